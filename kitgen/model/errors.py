"""Mistakes that a user can mend. Any other exception is a bug."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NoReturn

from kitgen.model.messages import Argument, Drop, Remedy, remedies_in

Location = tuple[str | int, ...]


class Code(Enum):
    """The kinds of problem that a shell treats differently."""

    REFUSED = auto()
    FORBIDDEN = auto()  # by a rule, which the GM may overrule with a reason
    UNCLEAR = auto()  # a spreadsheet can be read in several ways, and the GM has to say which
    STALE = auto()  # the change was asked of a campaign that has moved on


@dataclass(frozen=True)
class Problem:
    """One mistake. Code that sees only data sets `at`; storage turns that into file and line."""

    cause: str
    fix: str = ""
    at: Location = ()
    file: str = ""
    line: int | None = None
    code: Code = Code.REFUSED

    @property
    def remedies(self) -> list[Remedy]:
        return remedies_in(self.fix)

    @property
    def field(self) -> str | None:
        """The argument at fault: where the mistake is, or else the only one that the fix names."""
        if self.at:
            return str(self.at[0])
        names = {each.name for each in self.remedies if isinstance(each, Argument)}
        names.update(*(each.names for each in self.remedies if isinstance(each, Drop)))
        return names.pop() if len(names) == 1 else None

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        text = f"{place}: {self.cause}" if place else self.cause
        return f"{text}\n  {self.fix}" if self.fix else str(text)


class KitgenError(Exception):
    """A refusal. Nothing was changed, and the message gives every cause with its fix."""

    def __init__(
        self, cause: str | Iterable[Problem], fix: str = "", code: Code = Code.REFUSED
    ) -> None:
        self.problems = (
            (Problem(cause, fix, code=code),) if isinstance(cause, str) else tuple(cause)
        )
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refuse_file(file: object, cause: str, fix: str, line: int | None = None) -> NoReturn:
    """`file` is its name or its path."""
    raise KitgenError([Problem(cause, fix, file=str(file), line=line)]) from None


def refuse_if_any(problems: Iterable[Problem]) -> None:
    if found := list(problems):
        raise KitgenError(found)
