"""What a reader of a user's file keeps as it goes: the cells found, and what is wrong."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn

from kitgen.importers.text import WINDOWS, decode
from kitgen.model.errors import KitgenError, Problem, refuse_if_any
from kitgen.model.validation import shown
from kitgen.user_files import MEGABYTE, read_head

MOST_MEGABYTES = 2
SAVE_AGAIN = "In your spreadsheet, choose Save As and then xlsx or CSV UTF-8."
# Stands for a workbook's formula that was saved without its result.
UNCALCULATED = "\0formula"
TOTAL = re.compile(r"((sub|grand) ?)?totals?:?", re.IGNORECASE)

_FENCED = re.compile(r"\A```\w*(\n.*\n)```\s*\Z", re.DOTALL)  # as copied from a chat
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Excel workbook",
    b"%PDF": "a PDF",
    b"\x1f\x8b": "a gzip archive, such as a MekHQ save",
    b"<?xml": "XML, such as a MekHQ save or a MegaMek unit list",
}

Line = tuple[int, list[str]]  # its number in the file, and its cells


class Marked(str):
    """A workbook's cell whose look says something that its text does not."""

    is_merged = False  # it repeats the cell above, being part of it
    look = ""  # `struck through` or `hidden`
    is_red = False


class Number(Marked):
    """A cell that its file stores as a number, so that a point in it is a decimal point."""


@dataclass(frozen=True)
class Page:
    """A CSV file or one worksheet."""

    lines: list[Line]  # from the headings down
    above: list[Line] = field(default_factory=list)
    name: str = ""
    separator: str = ""  # of a CSV file


@dataclass
class Reading:
    file: str
    problems: list[Problem] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def object_to(self, line: int | None, cause: str, fix: str) -> None:
        self.problems.append(Problem(cause, fix, file=self.file, line=line))

    def refuse(self, line: int | None, cause: str, fix: str) -> NoReturn:
        self.object_to(line, cause, fix)
        raise KitgenError(self.problems)

    def refuse_if_faulty(self) -> None:
        refuse_if_any(sorted(self.problems, key=lambda problem: problem.line or 0))

    def warn(self, line: int | None, text: str) -> None:
        self.warnings.append((f"{self.file}:{line}: " if line else f"{self.file}: ") + text)

    def object_to_formula(self, line: int) -> None:
        fix = "Open the workbook in a spreadsheet, and save it again."
        self.object_to(line, "A formula in this row was saved without its result.", fix)

    def content(self, path: Path) -> bytes:
        content = read_head(path, MOST_MEGABYTES * MEGABYTE + 1, self.file)
        for start, kind in _OTHER_KINDS.items():
            if content.startswith(start):
                self.refuse(None, f"The file is {kind}.", SAVE_AGAIN)
        if len(content) > MOST_MEGABYTES * MEGABYTE:
            self.refuse(None, "The file is too large.", f"Keep it under {MOST_MEGABYTES} MB.")
        return content

    def text(self, content: bytes) -> str:
        decoded = decode(content)
        if decoded is None or "\0" in decoded.text:
            cause = "The file is not text in an encoding that kitgen reads."
            self.refuse(None, cause, "Save it again as UTF-8, which a spreadsheet calls CSV UTF-8.")
        text = decoded.text
        if decoded.encoding == WINDOWS and (word := re.search(r"\w{0,20}[^\0-\x7f]\w*", text)):
            line = text.count("\n", 0, word.start()) + 1
            doubt = f"If {shown(word[0])} looks wrong, save it as CSV UTF-8."
            self.warn(line, f"The file is not UTF-8, and was read as Windows-1252. {doubt}")
        return _FENCED.sub(r"\1", re.sub("\r\n?", "\n", text))
