"""How a pack asks something of the packs after it, without knowing which they are."""

from dataclasses import dataclass, fields, replace
from typing import TYPE_CHECKING, Any, Self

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
        answers: Self | None = rules.answers.get(cls)
        if answers is None:
            filled = rules.formulas.slots.get(cls.__name__)
            answers = rules.answers[cls] = filled() if filled else _defaults(cls)
        return answers

    def overlaid(self, later: Self) -> Self:
        """A later pack's answer takes the place of an earlier one's. In a tuple, it joins them."""
        blank, changes = _defaults(type(self)), {}
        for name in (each.name for each in fields(self)):
            answer = getattr(later, name)
            if answer != getattr(blank, name):
                joins = getattr(blank, name) == ()
                changes[name] = (*getattr(self, name), *answer) if joins else answer
        return replace(self, **changes)


_DEFAULTS: dict[type, Any] = {}


def _defaults(kind: type) -> Any:
    """Made once, since the engine asks some questions of every unit every day."""
    return _DEFAULTS.get(kind) or _DEFAULTS.setdefault(kind, kind())
