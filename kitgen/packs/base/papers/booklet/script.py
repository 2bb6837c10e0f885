"""A chapter line by line: its heading, what the options hide, and what is for the reference."""

import re
from dataclasses import dataclass, field

from kitgen.model.errors import KitgenError, Problem
from kitgen.model.names import suggest, title
from kitgen.packs.base.papers.booklet.placeholders import Placeholder, placeholders_in
from kitgen.rules.rulebook import Chapter, Rules

_HEADING = re.compile(r"\s*#(?!#) *(?P<title>[^\n]+?)[ #]*(\n\s*> *(?P<deck>[^\n]*))?(\n|$)")


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    is_shown: bool  # a hidden line is still checked


@dataclass
class Script:
    chapter: Chapter
    title: str
    deck: str
    book: list[Line] = field(default_factory=list)
    reference: list[Line] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def note(self, error: KitgenError, line: int) -> None:
        self.problems += (
            found if found.file else Problem(found.cause, found.fix, (), self.chapter.file, line)
            for found in error.problems
        )


def read_script(rules: Rules, chapter: Chapter) -> Script:
    text = chapter.markdown
    heading = _HEADING.match(text)
    name, deck = (heading["title"], heading["deck"]) if heading else (title(chapter.id), "")
    script = Script(chapter, name, deck or "")
    start = heading.end() if heading else 0
    lines = script.book
    conditions: dict[int, bool] = {}  # those still open, by line
    for number, line in enumerate(text[start:].split("\n"), start=text[:start].count("\n") + 1):
        try:
            placeholders = list(placeholders_in(line))
            for placeholder in placeholders:
                placeholder.check_form()
            kind = placeholders[0].kind if placeholders else ""
            if kind == "if":
                conditions[number] = True  # so that its [[end]] is not a second mistake
                conditions[number] = _holds(rules, placeholders[0])
            elif kind == "end" and not conditions:
                raise KitgenError("This [[end]] has no [[if]] before it.", "Remove it.")
            elif kind == "end":
                conditions.popitem()
            elif kind == "reference":
                lines = script.reference
            else:
                lines.append(Line(number, line, all(conditions.values())))
        except KitgenError as error:
            script.note(error, number)
    for number in conditions:
        script.note(KitgenError("This [[if]] never ends.", "Add a line [[end]] after it."), number)
    return script


def _holds(rules: Rules, condition: Placeholder) -> bool:
    name, _, typed = condition.target.replace("=", " ").partition(" ")
    if name not in rules.option_specs:
        raise KitgenError(f"There is no option '{name}'.", suggest(name, rules.option_specs))
    spec = rules.option_specs[name]
    setting = spec.read(typed or "on")
    if setting is None:
        raise KitgenError(
            f"Option {name} cannot be '{typed.strip() or 'on'}'.", f"Name {spec.allowed} after it."
        )
    return rules.option(name) == setting
