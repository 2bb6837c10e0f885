"""A filled PDF form, read into the same values as the typed flags."""

import logging
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from io import BytesIO
from pathlib import Path
from typing import Any

from kitgen.model.errors import Location, Problem, refuse_file, refuse_if_any
from kitgen.model.form_fields import FORM, IN_ROW, LAST, ROW_TAG, SEAL, is_spare
from kitgen.model.messages import IN_FIELDS, Command, Message
from kitgen.model.wording import listed
from kitgen.user_files import read_within

MOST_MEGABYTES = 30
MOST_PAGES = 1000  # a form may be inside a whole kit
_FIXED, _REQUIRED = 1, 2  # among a field's flags
_OFF = "/Off"
_INSTEAD = Message("or give the answers {}.", IN_FIELDS)


@dataclass(frozen=True)
class _Answer:
    label: str
    value: str
    is_tick: bool
    flags: int


_Page = list[tuple[str, _Answer]]


@dataclass(frozen=True)
class FilledForm:
    name: str  # as messages give it
    document: str
    printed_for: dict[str, str] = field(default_factory=dict)  # a blank form has none
    seal: str = ""
    data: dict[str, Any] = field(default_factory=dict)
    labels: dict[Location, str] = field(default_factory=dict)
    questions: set[str] = field(default_factory=set)  # answered or not
    faults: list[Problem] = field(default_factory=list)  # not worth mending on the wrong form

    @property
    def is_filled_in(self) -> bool:
        return bool(self.data.keys() - self.printed_for.keys())

    def check_named(self, typed: Mapping[str, object]) -> None:
        """Flags win over the file, but none may move a form's answers to another subject.

        Only a form that is the right one is then refused for how it was filled in.
        """
        for what, printed in self.printed_for.items():
            if typed.get(what) not in (None, printed):
                cause = f"The form is for {printed}, and the command names '{typed[what]}'."
                refuse_file(self.name, cause, f"Leave the {what} out of the command.")
        refuse_if_any(self.faults)

    def locate(self, problem: Problem) -> Problem:
        """Name the box that a problem comes from, if it comes from the form."""
        if problem.at not in self.labels:
            return replace(problem, at=())
        return replace(
            problem, cause=f"{self.labels[problem.at]}: " + problem.cause, file=self.name
        )


def read_forms(path: Path) -> list[FilledForm]:
    """One for a form that was printed alone. A set in one PDF may hold several."""
    name = str(path)
    if_too_large = "Use the form as it was filled in, not a scan, " + _INSTEAD
    forms = _forms_in(read_within(path, MOST_MEGABYTES, if_too_large), name)
    if not forms:
        refuse_file(
            name,
            "This PDF has no boxes to read. It is another document, or a form that was flattened, "
            "scanned or printed to PDF.",
            "Fill in the form and use the viewer's Save, " + _INSTEAD,
        )
    return [_read(name, pages) for pages in forms]


def _read(name: str, pages: list[_Page]) -> FilledForm:
    answers: dict[str, _Answer] = {}
    for key, answer in (box for page in pages for box in page):
        if key not in answers or not answers[key].value:  # a choice has several boxes
            answers[key] = answer
    if FORM not in answers and not any(IN_ROW in key for key in answers):
        refuse_file(
            name,
            "This is not one of kitgen's forms.",
            Message("{} makes one.", Command("print", "form")),
        )
    document, _, printed = answers.pop(FORM).value.partition(" ") if FORM in answers else ("",) * 3
    if not (printed.isdecimal() and int(printed[:9]) <= len(pages) and LAST in answers):
        refuse_file(name, "A page of the form is missing.", "Save all of its pages, " + _INSTEAD)

    seal = answers.pop(SEAL).value if SEAL in answers else ""
    fixed = {key: answer.value for key, answer in answers.items() if answer.flags & _FIXED}
    form = FilledForm(name, document, fixed, seal)
    problems = [*_unanswered(answers), *_enter(form, answers)]
    form.faults.extend(replace(problem, file=name) for problem in dict.fromkeys(problems))
    return form


def _forms_in(content: bytes, name: str) -> list[list[_Page]]:
    """A form runs from the page that names it until the next one's."""
    from pypdf import PdfReader
    from pypdf.errors import DependencyError, FileNotDecryptedError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it narrates every repair
    forms: list[list[_Page]] = []
    try:
        pages = PdfReader(BytesIO(content)).pages
        if (count := len(pages)) <= MOST_PAGES:
            for boxes in (list(_boxes_on(page)) for page in pages):
                if boxes and (not forms or any(key == FORM for key, _ in boxes)):
                    forms.append([])
                if forms:
                    forms[-1].append(boxes)
    except (DependencyError, FileNotDecryptedError):
        refuse_file(name, "The PDF is locked with a password.", "Save it without one, " + _INSTEAD)
    except Exception:  # a damaged file can make pypdf raise almost anything
        refuse_file(name, "The file is damaged, or is not a PDF.", "Get a fresh copy, " + _INSTEAD)
    if count > MOST_PAGES:
        cause = f"This PDF has {count:,} pages, and kitgen reads at most {MOST_PAGES:,}."
        refuse_file(name, cause, "Give the form alone.")
    return forms


def _boxes_on(page: Any) -> Iterator[tuple[str, _Answer]]:
    """From the page and not the PDF's list of fields, so that what is read is what is seen."""
    for box in (entry.get_object() for entry in page.annotations or ()):
        if box.get("/Subtype") != "/Widget":
            continue
        owner = box if "/T" in box or "/Parent" not in box else box["/Parent"]
        is_button, flags = owner.get("/FT") == "/Btn", int(owner.get("/Ff", 0))
        if is_button:
            state = str(box["/AS"]) if "/AS" in box else _OFF
            value = "" if state == _OFF else state.removeprefix("/")
        else:
            value = "\n".join(_text(owner).splitlines()).strip()
        label = str(owner.get("/TU", ""))
        is_tick = is_button and "/Kids" not in owner
        yield str(owner.get("/T")), _Answer(label, value, is_tick, flags)


def _text(owner: Any) -> str:
    value = owner["/V"] if "/V" in owner else ""  # noqa: SIM401 (`get` leaves a reference)
    return value if isinstance(value, str) else ""


def _unanswered(answers: dict[str, _Answer]) -> Iterator[Problem]:
    if missing := [a.label for a in answers.values() if a.flags & _REQUIRED and not a.value]:
        yield Problem(
            f"The form is not finished. Nothing is ticked for {listed(missing)}.",
            "Tick one box for each, even if that is None, and save it again.",
        )


def _enter(form: FilledForm, answers: dict[str, _Answer]) -> Iterator[Problem]:
    for key, answer in answers.items():
        question, _, row = key.partition(IN_ROW)
        form.questions.add(question)
        if not answer.value or question == ROW_TAG:
            continue
        if not row:
            form.data[question], form.labels[question,] = answer.value, answer.label
            continue
        label = answer.label
        if is_spare(row):
            tag = answers.get(f"{ROW_TAG}{IN_ROW}{row}")
            if not (tag and tag.value):
                cause = "A spare row has answers but no ID."
                yield Problem(cause, "Write in its ID, and save it again.")
                continue
            row, label = tag.value, f"{tag.value} {label}"
        if (question, row) in form.labels:
            yield Problem(f"{row} has two rows.", "Keep one of them.")
        form.labels[question, row] = label
        if answer.is_tick:
            form.data.setdefault(question, []).append(row)
        else:
            form.data.setdefault(question, {})[row] = answer.value
