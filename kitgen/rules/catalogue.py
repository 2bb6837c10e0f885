"""The unit models that kitgen knows."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Annotated, NamedTuple, TypeVar

from pydantic import Field

from kitgen.model.alpha_strike import AlphaStrike
from kitgen.model.fields import Name
from kitgen.model.names import slug
from kitgen.model.units import Machine

ValueT = TypeVar("ValueT")

_NICKNAME = re.compile(r"(?<=\w) '[^']+'$")


class Design(Machine):
    chassis: Name
    year: int
    ammo: Annotated[int, Field(ge=0, le=100)] | None = None  # tons carried, where that is known
    aliases: list[Name] = Field(default_factory=list)


class Unread(NamedTuple):
    """Enough of a design to find it by. A command reads only the few that it uses."""

    name: str
    chassis: str
    aliases: Sequence[str]
    read: Callable[[], Design]


class OnDemand(Mapping[str, ValueT]):
    """Each value is made once, when it is first asked for."""

    def __init__(self, names: Mapping[str, object], make: Callable[[str], ValueT]) -> None:
        self._names, self._make = names, make
        self._made: dict[str, ValueT] = {}

    def __getitem__(self, name: str) -> ValueT:
        if name not in self._made:
            if name not in self._names:
                raise KeyError(name)
            self._made[name] = self._make(name)
        return self._made[name]

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


class Cards(NamedTuple):
    """Alpha Strike's figures by name, in layers from the first pack's to the house's."""

    load: Callable[[], Sequence[Mapping[str, AlphaStrike]]] = tuple
    are_in_play: bool = False  # so that designs, and the machines made from them, carry theirs


_NO_CARDS = Cards()


class Catalogue:
    is_imported = False  # and so perhaps absent where the campaign is next opened

    def __init__(self, designs: Iterable[Design | Unread], cards: Cards = _NO_CARDS) -> None:
        self.cards = cards
        self._listed = {design.name: design for design in designs}
        self.designs: Mapping[str, Design] = OnDemand(self._listed, self._read)

    def get(self, name: str) -> Design | None:
        """By name or alias, ignoring case and punctuation. `GRF-1N Griffin` is found too."""
        exact = name if name in self._listed else self._by_alias.get(name)
        meant = exact or self.by_spelling.get(spelling(name))
        return self.designs[meant] if meant else None

    def alpha_strike_of(self, name: str) -> AlphaStrike | None:
        """In either game, and whether or not the model's other figures are known."""
        design = self.get(name)
        return self._card_of(design) if design else self._card_named([name])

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
        return [self.designs[name] for name in self.by_chassis.get(spelling(chassis), ())]

    @cached_property
    def by_chassis(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for design in self._listed.values():
            for key in {*map(spelling, _chassis_names(design.chassis))}:
                index.setdefault(key, []).append(design.name)
        return index

    @cached_property
    def by_spelling(self) -> dict[str, str]:
        index: dict[str, str] = {}
        for design in self._listed.values():
            index |= dict.fromkeys(_spellings(design), design.name)
        index |= {spelling(alias): name for alias, name in self._by_alias.items()}
        index |= {spelling(name): name for name in self._listed}
        index.pop("", None)
        return index

    @cached_property
    def _by_alias(self) -> dict[str, str]:
        return {alias: design.name for design in self._listed.values() for alias in design.aliases}

    def _read(self, name: str) -> Design:
        listed = self._listed[name]
        return self._for_the_game(listed.read() if isinstance(listed, Unread) else listed)

    def _for_the_game(self, design: Design) -> Design:
        if not self.cards.are_in_play:
            return design
        return design.model_copy(update={"alpha_strike": self._card_of(design)})

    def _card_of(self, design: Design) -> AlphaStrike | None:
        names = [design.name, *design.aliases, *_spellings(design)]
        return design.alpha_strike or self._card_named(names)

    def _card_named(self, names: Sequence[str]) -> AlphaStrike | None:
        for layer, spelt in self._card_layers:
            if meant := next(filter(None, map(spelt.get, map(spelling, names))), None):
                return layer[meant]
        return None

    @cached_property
    def _card_layers(self) -> list[tuple[Mapping[str, AlphaStrike], dict[str, str]]]:
        layers = reversed(self.cards.load())
        return [(layer, {spelling(n) or n: n for n in layer}) for layer in layers]


def spelling(name: str) -> str:
    """MegaMek once gave plain models the name `(Standard)`."""
    return slug(name.lower().replace("(standard)", "")).replace("-", "")


def _spellings(design: Design | Unread) -> list[str]:
    """With the model after the chassis or before it, and with or without its nickname."""
    model = design.name.removeprefix(design.chassis)
    return [
        both
        for chassis in map(spelling, _chassis_names(design.chassis))
        for each in {spelling(model), spelling(_NICKNAME.sub("", model))}
        for both in (chassis + each, each + chassis)
    ]


def _chassis_names(chassis: str) -> list[str]:
    """`Mad Cat (Timber Wolf)` goes by either name too, and by both the other way round."""
    first, _, second = chassis.replace("(Standard)", "").removesuffix(")").partition("(")
    return [chassis, first, second, second + first] if second else [chassis]
