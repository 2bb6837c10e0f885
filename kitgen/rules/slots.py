"""How a pack asks something of the packs after it, without knowing which they are."""

from dataclasses import dataclass, fields, replace
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from kitgen.rules.rulebook import Rules


def nothing(*_: object, **__: object) -> None:
    return None


def never(*_: object) -> bool:
    return False


@dataclass(frozen=True)
class Slot:
    """A set of questions, each with a default answer. A pack gives its own in `Pack.fills`."""

    @classmethod
    def of(cls, rules: "Rules") -> Self:
        """The answers in force."""
        if cls not in rules.answers:
            rules.answers[cls] = rules.formulas.slots.get(cls.__name__, cls)()
        answers: Self = rules.answers[cls]
        return answers

    def overlaid(self, later: Self) -> Self:
        """A later pack's answer takes the place of an earlier one's. In a tuple, it joins them."""
        blank, changes = type(self)(), {}
        for name in (each.name for each in fields(self)):
            answer = getattr(later, name)
            if answer != getattr(blank, name):
                joins = getattr(blank, name) == ()
                changes[name] = (*getattr(self, name), *answer) if joins else answer
        return replace(self, **changes)
