"""The unit models that kitgen knows."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated

from pydantic import Field

from kitgen.model.fields import Name
from kitgen.model.names import slug
from kitgen.model.units import Machine


class Design(Machine):
    chassis: Name
    year: int
    ammo: Annotated[int, Field(ge=0, le=100)] | None = None  # tons carried, where that is known
    aliases: list[Name] = Field(default_factory=list)


class Catalogue:
    is_imported = False  # and so perhaps absent where the campaign is next opened

    def __init__(self, designs: Iterable[Design]) -> None:
        self.designs: Mapping[str, Design] = {design.name: design for design in designs}

    def get(self, name: str) -> Design | None:
        """By name or alias, ignoring case and punctuation. `GRF-1N Griffin` is found too."""
        exact = self.designs.get(name) or self._by_alias.get(name)
        return exact or self.by_spelling.get(spelling(name))

    def ammo_of(self, name: str) -> int | None:
        design = self.get(name)
        return design.ammo if design else None

    def is_built_by(self, name: str, year: int) -> bool:
        """A model that is not on the list is taken to exist."""
        design = self.get(name)
        return design is None or design.year <= year

    def variants(self, name: str) -> list[Design]:
        """Every model that a miniature of this name can show, such as each `Atlas`."""
        design = self.get(name)
        return self.of_chassis(design.chassis if design else name)

    def of_chassis(self, chassis: str) -> list[Design]:
        return self.by_chassis.get(spelling(chassis), [])

    @cached_property
    def by_chassis(self) -> dict[str, list[Design]]:
        index: dict[str, list[Design]] = {}
        for design in self.designs.values():
            for key in {*map(spelling, _chassis_names(design))}:
                index.setdefault(key, []).append(design)
        return index

    @cached_property
    def by_spelling(self) -> dict[str, Design]:
        index = {}
        for design in self.designs.values():
            model = design.name.removeprefix(design.chassis)
            for chassis in _chassis_names(design):
                index[spelling(f"{model} {chassis}")] = index[spelling(chassis + model)] = design
        for named in (self._by_alias, self.designs):
            index |= {spelling(name): design for name, design in named.items()}
        index.pop("", None)
        return index

    @cached_property
    def _by_alias(self) -> dict[str, Design]:
        return {alias: design for design in self.designs.values() for alias in design.aliases}


def spelling(name: str) -> str:
    """MegaMek once gave plain models the name `(Standard)`."""
    return slug(name.lower().replace("(standard)", "")).replace("-", "")


def _chassis_names(design: Design) -> set[str]:
    """`Mad Cat (Timber Wolf)` goes by either name too."""
    return {design.chassis, *design.chassis.removesuffix(")").split("(")}
