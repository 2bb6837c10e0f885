"""Dice, and the keyed function that rolls them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from itertools import product

MOST_DICE = 20
MOST_SIDES = 1000
MOST_SIDES_ALONE = 50_000  # a table of weights is rolled on one die with their sum for its sides
_NOTATION = re.compile(r"(\d{0,4})d(\d{1,5})([-+]\d{1,4})?")
_DIGITS = re.compile(r"([468])\1{1,2}")  # the 66 of d66


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int
    plus: int = 0
    are_digits: bool = False  # read as tens and units, as d66 is, and not added up

    def __str__(self) -> str:
        dice = f"d{self.naturals[-1]}" if self.are_digits else f"{self.count}d{self.sides}"
        return dice + (f"{self.plus:+d}" if self.plus else "")

    @property
    def naturals(self) -> Sequence[int]:
        """What the dice themselves can show, before `plus`."""
        if self.are_digits:
            return list(map(self.natural, product(range(1, self.sides + 1), repeat=self.count)))
        return range(self.count, self.count * self.sides + 1)

    def natural(self, faces: Sequence[int]) -> int:
        return int("".join(map(str, faces))) if self.are_digits else sum(faces)

    def can_show(self, low: int, high: int) -> bool:
        """Whether any total from `low` to `high` can come up."""
        return any(low <= natural + self.plus <= high for natural in self.naturals)

    def starting_at(self, lowest: int | None) -> "Dice":
        """A table's first row tells d66, which starts at 11, from one die of 66 sides."""
        top = str(self.naturals[-1])
        if self.plus or not (_DIGITS.fullmatch(top) and (self.are_digits or self.count == 1)):
            return self
        readings = {dice.naturals[0]: dice for dice in (Dice(1, int(top)), parse_dice(f"d{top}"))}
        return readings.get(lowest or 0, self)

    def faces(self, seed: str, key: str) -> list[int]:
        """Each die is a hash of seed, key and index, so no roll disturbs another.

        Campaigns depend on this function: test vectors pin it for good.
        """
        return [
            int.from_bytes(sha256(f"{seed}\n{key}\n{n}".encode()).digest(), "big") % self.sides + 1
            for n in range(self.count)
        ]


def _match(text: str) -> re.Match[str] | None:
    return _NOTATION.fullmatch(text.lower().replace(" ", "").replace("−", "-").replace("%", "100"))


def is_dice(text: str) -> bool:
    return _match(text) is not None


@lru_cache(maxsize=256)
def parse_dice(text: str) -> Dice:
    match = _match(text)
    if not match:
        raise ValueError(f"'{text}' is not a roll of dice. Write it as 2d6, d20 or 1d6-2.")
    if not match[1] and _DIGITS.fullmatch(match[2]):
        return Dice(len(match[2]), int(match[2][0]), int(match[3] or 0), are_digits=True)
    dice = Dice(int(match[1] or 1), int(match[2]), int(match[3] or 0))
    most_sides = MOST_SIDES_ALONE if dice.count == 1 else MOST_SIDES
    if not (1 <= dice.count <= MOST_DICE and 1 <= dice.sides <= most_sides):
        raise ValueError(
            f"'{text}' is out of range. Use 1 to {MOST_DICE} dice of 1 to {most_sides} sides."
        )
    return dice
