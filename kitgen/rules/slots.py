"""How a pack asks something of the packs after it, without knowing which they are."""

from dataclasses import dataclass, fields, replace
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from kitgen.rules.rulebook import Rules


@dataclass(frozen=True)
class Slot:
    """A set of questions, each with a default answer. A pack gives its own in `Pack.fills`."""

    @classmethod
    def of(cls, rules: "Rules") -> Self:
        """The answers in force."""
        filled: Self = rules.formulas.slots.get(cls, cls)()
        return filled

    def overlaid(self, later: Self) -> Self:
        """These answers, but for those in which a later pack departs from the default."""
        blank = type(self)()
        given = {each.name: getattr(later, each.name) for each in fields(self)}
        return replace(self, **{k: v for k, v in given.items() if v != getattr(blank, k)})
