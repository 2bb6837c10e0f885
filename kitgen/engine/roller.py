"""Where a roll's number comes from: the seed, the table's own dice, or the GM's word."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from kitgen.model.errors import KitgenError, Problem
from kitgen.model.journal import Origin, RollRecord
from kitgen.model.messages import Message
from kitgen.model.names import suggest
from kitgen.rules.dice import Dice


@dataclass(frozen=True)
class DiceRequest:
    key: str
    title: str
    dice: str
    lowest: int
    highest: int


# Asks a person for the total that their dice show. None leaves the roll to the seed.
AskDice = Callable[[DiceRequest], int | None]


class Throw(NamedTuple):
    key: str
    natural: int
    faces: list[int]
    origin: Origin
    ruling: str | None = None  # a result named outright, in place of the dice
    stands: bool = False  # made by an earlier command


class Roller:
    def __init__(
        self,
        seed: str,
        *,
        used_keys: Iterable[str] = (),
        overrides: Mapping[str, int | str] | None = None,
        reason: str = "",
        ask: AskDice | None = None,
    ) -> None:
        self.reason = reason
        self._seed = seed
        self._uses = Counter(key for key in map(_without_repeat, used_keys))
        self._overrides = dict(overrides or {})
        self._ask = ask
        self._thrown: list[str] = []
        self._standing: dict[str, RollRecord] = {}

    def again(
        self, earlier: Iterable[RollRecord], used_keys: Iterable[str] = (), *, takes_dice: bool
    ) -> "Roller":
        """For going over the same ground: earlier rolls stand, however they were made."""
        roller = Roller(self._seed, used_keys=used_keys, reason=self.reason or "as before")
        roller._standing = {roll.key: roll for roll in earlier}
        if takes_dice:
            roller._overrides, roller._ask, roller._thrown = (
                self._overrides,
                self._ask,
                self._thrown,
            )
            roller.reason = self.reason
        return roller

    def throw(self, key: str, dice: Dice, title: str) -> Throw:
        uses = self._uses[key] = self._uses.get(key, 0) + 1
        if uses > 1:
            key = f"{key}#{uses}"
        if (roll := self._standing.get(key)) and roll.dice == str(dice):
            ruling = roll.result if roll.origin is Origin.OVERRULED else None
            return Throw(key, roll.natural, roll.faces, roll.origin, ruling, stands=True)
        self._thrown.append(key)
        faces = dice.faces(self._seed, key)
        seeded = Throw(key, dice.natural(faces), faces, Origin.SEED)
        if not (self._overrides or self._ask):
            return seeded

        typed = self._take_override(key)
        bare, naturals = replace(dice, plus=0), dice.naturals
        if typed is None and self._ask and len(naturals) > 1:
            typed = self._ask(DiceRequest(key, title, str(bare), naturals[0], naturals[-1]))
        if typed is None:
            return seeded
        if isinstance(typed, str):
            return seeded._replace(origin=Origin.OVERRULED, ruling=typed)
        if typed not in naturals:
            raise KitgenError(
                f"Roll {key} is {bare}, which cannot show {typed}.",
                f"Give what the dice show, from {naturals[0]} to {naturals[-1]}. "
                "kitgen adds the modifiers.",
            )
        return Throw(key, typed, [], Origin.TYPED)

    def _take_override(self, key: str) -> int | str | None:
        # A key typed without its date, or as its table alone, means the first such roll.
        undated = key.partition("/")[2]
        spellings = (key, undated, undated.partition("/")[0])
        typed = next((each for each in spellings if each in self._overrides), key)
        return self._overrides.pop(typed, None)

    def unused_overrides(self) -> Iterator[Problem]:
        for key in self._overrides:
            near = suggest(key, self._thrown) if self._thrown else "It rolls no dice."
            yield Problem(
                f"This command made no roll with the key '{key}'.",
                Message("{} {dry_run} lists the keys.", near),
            )


def _without_repeat(key: str) -> str:
    stem, mark, count = key.rpartition("#")
    return stem if mark and count.isdigit() else key
