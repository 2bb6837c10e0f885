"""Reading a YAML file as text values, and tracing a problem back to its line."""

import json
import marshal
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from yaml.reader import Reader, ReaderError

from kitgen.model.errors import KitgenError, Location, Problem, refuse_file, refuse_if_any
from kitgen.model.validation import shown, validation_problems
from kitgen.user_files import MEGABYTE, read_head

MOST_MEGABYTES = 20
_MOST_MENDS = 20
_LARGEST_REMEMBERED = MEGABYTE // 4
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")  # as YAML counts lines

ModelT = TypeVar("ModelT", bound=BaseModel)
MOST_DEPTH = 40
BLANKS = ("", "~", "null")  # unless in quotes
TOO_DEEP = "The nesting is too deep.", f"Keep to {MOST_DEPTH} levels."
QUOTE_IT = "Put the whole value in double quotes."
_NUMBERED = re.compile(r" +#\d+ *$")
_STEP = 2
_ODD_INDENT = re.compile(r" *[\t\xa0][ \t\xa0]*")
_NO_SPACE = re.compile(r"( *[\w.-]+:)(?:\xa0|(?=\S))")
_KEY_AND_VALUE = re.compile(r"( *(?:- +)?[^\s:#{\[\"'][^:#]*: +)(\S.*?)\s*")


@dataclass(frozen=True)
class YamlFile:
    name: str  # as messages give it
    rows: list[str]
    data: Any = None  # text, lists, mappings, and None for a blank
    lines: dict[Location, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)  # of the YAML itself
    is_parsed: bool = True

    def locate(self, problems: Iterable[Problem]) -> list[Problem]:
        """Give file and line to each problem that has a place in the data and no file yet."""
        return [self._placed(p) if p.at and not p.file else p for p in problems]

    def with_own_problems(self, problems: Iterable[Problem]) -> list[Problem]:
        """The YAML's problems and these, which are all in this file, in the order of their lines.

        What was guessed in order to read past a broken line is not held against it.
        """
        broken = {problem.line for problem in self.problems}
        placed = (p if p.file else self._placed(p) for p in problems)
        found = [*self.problems, *(p for p in placed if p.line not in broken)]
        return sorted(found, key=lambda problem: problem.line or 0)

    def validated(self, model: type[ModelT], also: Iterable[Problem] = ()) -> ModelT:
        """The file as a record, or a refusal with every problem, those in `also` included."""
        if not self.is_parsed:
            raise KitgenError(self.problems)
        try:
            record = model.model_validate(self.data)
        except ValidationError as error:
            found = [*validation_problems(error, model), *also]
            raise KitgenError(self.with_own_problems(found)) from None
        refuse_if_any(self.with_own_problems(also))
        return record

    def _placed(self, problem: Problem) -> Problem:
        at = problem.at
        while at and at not in self.lines:
            at = at[:-1]  # a missing key is blamed on its record
        return replace(problem, file=self.name, line=self.lines.get(at, 1))


def read_yaml(path: Path, name: str = "") -> YamlFile:
    """A file that is sound YAML, or a refusal. Messages call it `name`, or else by its path."""
    name = name or str(path)
    file = parse_yaml(read_bytes(path, name), name)
    refuse_if_any(file.problems)
    return file


def read_bytes(path: Path, name: str) -> bytes:
    """The file's content, or just enough of it for `decode` to find it too large."""
    return read_head(path, MOST_MEGABYTES * MEGABYTE + 1, name)


def decode(content: bytes, name: str) -> str:
    if len(content) > MOST_MEGABYTES * MEGABYTE:
        refuse_file(name, "The file is too large.", f"Keep it under {MOST_MEGABYTES} MB.")
    try:
        return str(Reader(content).prefix(len(content))).rstrip("\0").removeprefix("\ufeff")
    except ReaderError as error:
        refuse_file(
            name,
            "The file is not UTF-8 text, or holds a character that cannot be printed.",
            "Save it again from your editor, with the encoding UTF-8.",
            line=content.count(b"\n", 0, error.position) + 1,
        )


def rows_of(text: str) -> list[str]:
    is_plain = not any(mark in text for mark in "\r\x85\u2028\u2029")
    return text.split("\n") if is_plain else _LINE_BREAK.split(text)


def parse_yaml(content: bytes, name: str) -> YamlFile:
    """As much as can be read, with what is wrong in `problems`. The data is the caller's own."""
    if len(content) > _LARGEST_REMEMBERED:
        return _parsed(content, name)
    file, data = _remembered(content, name)
    return replace(file, data=marshal.loads(data))


@lru_cache(maxsize=16)
def _remembered(content: bytes, name: str) -> tuple[YamlFile, bytes]:
    """A file is read back as it is saved, and the desk then opens those very bytes again."""
    file = _parsed(content, name)
    return replace(file, data=None), marshal.dumps(file.data)


def _parsed(content: bytes, name: str) -> YamlFile:
    text = decode(content, name)
    rows = rows_of(text)
    problems = mend_indents(rows) if "\t" in text or "\xa0" in text else []
    for _ in range(_MOST_MENDS):
        tree = Tree(rows)
        try:
            data = tree.read()
        except KitgenError:
            break
        except yaml.MarkedYAMLError as error:
            problem, is_mended = mend_syntax(rows, tree.reached, error)
            problems.append(problem)
            if not is_mended:
                break
        else:
            return YamlFile(name, rows, data, tree.lines, _named(problems + tree.problems, name))
    return YamlFile(name, rows, problems=_named(problems + tree.problems, name), is_parsed=False)


def _named(problems: list[Problem], name: str) -> list[Problem]:
    return [replace(p, file=name) for p in sorted(problems, key=lambda p: p.line or 0)]


class Tree:
    def __init__(self, rows: list[str]) -> None:
        self.lines: dict[Location, int] = {}
        self.problems: list[Problem] = []
        self._last: Any = None
        self._rows = rows
        self._parser = yaml.CBaseLoader("\n".join(rows))

    def read(self) -> Any:
        """The data, or None for a file with nothing in it. Raises PyYAML's syntax errors."""
        self._next()
        if isinstance(self._next(), yaml.StreamEndEvent):
            return None
        data = self._value(self._next(), ())
        self._next()
        if isinstance(event := self._next(), yaml.DocumentStartEvent):
            self._note(event, "'---' starts a second document here.", "Remove that line.")
            raise KitgenError(self.problems)
        return data

    @property
    def reached(self) -> int:
        """The first row that may yet hold a mistake of syntax."""
        if (event := self._last) is None:
            return 0
        is_block = getattr(event, "style", None) in ("|", ">")
        return int((event.end_mark if is_block else event.start_mark).line)

    def _next(self) -> Any:
        event = self._last = self._parser.get_event()
        return event

    def _note(self, event: Any, cause: str, fix: str) -> None:
        self.problems.append(Problem(cause, fix, line=event.start_mark.line + 1))

    def _value(self, event: Any, at: Location) -> Any:
        kind = type(event)
        if event.anchor or event.tag:  # an alias always has an anchor
            self._refuse_mark(event)
            if kind is yaml.AliasEvent:
                return None
        if kind is yaml.ScalarEvent:
            return event.value if event.style or event.value not in BLANKS else None
        if len(at) >= MOST_DEPTH:
            self._note(event, *TOO_DEEP)
            raise KitgenError(self.problems)
        return self._mapping(event, at) if kind is yaml.MappingStartEvent else self._list(at)

    def _refuse_mark(self, event: Any) -> None:
        mark = self._rows[event.start_mark.line][event.start_mark.column :].split()[0]
        self._note(
            event,
            f"{shown(mark)} starts with {mark[0]}, which YAML takes for a reference or a tag.",
            "If it is text, put it in double quotes. Otherwise write the value out in full.",
        )

    def _list(self, at: Location) -> list[Any]:
        items: list[Any] = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            place = (*at, len(items))
            self.lines.setdefault(place, event.start_mark.line + 1)
            items.append(self._value(event, place))
        return items

    def _mapping(self, start: Any, at: Location) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while type(key := self._next()) is not yaml.MappingEndEvent:
            if key.anchor or type(key) is not yaml.ScalarEvent or key.tag:
                self._value(key, (*at, ""))  # to note what is wrong with it
            if not hasattr(key, "value"):
                self._note(key, "A key must be plain text.", "Put it in double quotes.")
                self._value(self._next(), (*at, ""))
                continue
            place = (*at, key.value)
            first_line = self.lines.setdefault(place, key.start_mark.line + 1)
            value = self._value(event := self._next(), place)
            if value is None and start.flow_style and not self._after(key).lstrip().startswith(":"):
                self._note(key, f"A comma cuts {shown(key.value)} off from its value.", QUOTE_IT)
            elif key.value in mapping:
                self._note(
                    key,
                    f"{shown(key.value)} is given twice, here and on line {first_line}.",
                    "Remove or rename one of them.",
                )
            else:
                mapping[key.value] = value
                if type(value) is str and "#" in self._rows[event.start_mark.line]:
                    self._check_number_sign(event)
        return mapping

    def _check_number_sign(self, event: Any) -> None:
        """`name: Unit #2` would quietly become `Unit`."""
        if not event.style and event.value[-1].isalpha() and _NUMBERED.match(self._after(event)):
            self._note(
                event,
                f"{shown(self._after(event))} would be lost from the value as a comment.",
                f"{QUOTE_IT} If it is a comment, put a space after the #.",
            )

    def _after(self, event: Any) -> str:
        row: str = self._rows[event.end_mark.line]
        return row[event.end_mark.column :]


def indent_of(row: str) -> int:
    return len(row) - len(row.lstrip())


def mend_indents(rows: list[str]) -> list[Problem]:
    """Replace tabs and no-break spaces at the start of rows. One problem for each run of them."""
    problems = []
    guesses: dict[str, int] = {}  # within the current run
    for number, row in enumerate(rows):
        odd = _ODD_INDENT.match(row)
        if not odd:
            if guesses and _has_data(row):
                guesses = {}
            continue
        indent = odd[0]
        if _has_data(row):
            if not guesses:
                what = "a tab" if "\t" in indent else "no-break spaces"
                cause = f"This line is indented with {what}."
                fix = "Indent it, and any lines like it below, with ordinary spaces."
                problems.append(Problem(cause, fix, line=number + 1))
            if indent not in guesses:
                guesses[indent] = _likely_indent(rows, number) if "\t" in indent else len(indent)
        rows[number] = " " * guesses.get(indent, 0) + row[odd.end() :]
    return problems


def _has_data(row: str) -> bool:
    return row.lstrip()[:1] not in ("", "#")


def _opens_block(row: str) -> bool:
    return row.partition(" #")[0].rstrip(" \t|>+-").endswith(":")


def _likely_indent(rows: list[str], number: int) -> int:
    above = next((rows[n] for n in range(number - 1, -1, -1) if _has_data(rows[n])), "")
    below = next((rows[n] for n in range(number + 1, len(rows)) if _has_data(rows[n])), "")
    row = rows[number]
    if _opens_block(above):
        is_list_at_its_key = row.lstrip()[0] == "-" and below.startswith(
            " " * indent_of(above) + "-"
        )
        return indent_of(above) + (0 if is_list_at_its_key else _STEP)
    if not _opens_block(row):
        return indent_of(above)
    if _ODD_INDENT.match(below):
        return max(indent_of(above) - _STEP, 0)
    return max(indent_of(below) - (0 if below.lstrip().startswith("-") else _STEP), 0)


def mend_syntax(rows: list[str], first: int, error: yaml.MarkedYAMLError) -> tuple[Problem, bool]:
    """The problem that stopped the parser at or after row `first`, and whether it is mended."""
    assert error.problem_mark
    last = min(error.problem_mark.line, len(rows) - 1)
    opened = min(error.context_mark.line, last) if error.context_mark else last
    if "depth" in (error.problem or ""):  # the scanner reads ahead, and has a limit of its own
        return Problem(*TOO_DEEP, line=last + 1), False
    if "flow" in (error.context or ""):
        cause = "The brackets that open on this line do not close properly."
        fix = "Close them, put commas between the values, and put text with punctuation in quotes."
        return Problem(cause, fix, line=opened + 1), False
    for number in range(first, last + 1):
        if key := _NO_SPACE.match(rows[number]):
            rows[number] = f"{key[1]} {rows[number][key.end() :]}"
            cause = "The colon on this line has no ordinary space after it."
            return Problem(cause, "Type one, as in 'key: value'.", line=number + 1), True
        pair = _KEY_AND_VALUE.fullmatch(rows[number])
        if pair and pair[2][0] not in "{[" and not _parses(f"key: {pair[2]}"):
            rows[number] = pair[1] + json.dumps(pair[2], ensure_ascii=False)
            cause = f"{shown(pair[2])} has punctuation that YAML reads as its own."
            fix = "Write each backslash twice." if "escape" in str(error) else QUOTE_IT
            return Problem(cause, fix, line=number + 1), True
    if "simple key" in (error.context or ""):
        return _no_colon(opened), False
    if first < last and not re.search(r":(\s|$)", rows[first]) and "mapping values" in str(error):
        return _no_colon(first), False
    cause = "This line does not fit with the lines above it."
    fix = "Line it up with its neighbours, and write each as 'key: value'."
    return Problem(cause, fix, line=last + 1), False


def _no_colon(number: int) -> Problem:
    fix = "Write it as 'key: value', with a space after the colon, or start it with # for a note."
    return Problem("This line has no key.", fix, line=number + 1)


def _parses(text: str) -> bool:
    try:
        for _ in yaml.parse(text, yaml.CBaseLoader):
            pass
    except yaml.YAMLError:
        return False
    return True
