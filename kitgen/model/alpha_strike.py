"""The figures that Alpha Strike gives a model of unit."""

import re
from typing import Annotated

from pydantic import BeforeValidator, ConfigDict, Field

from kitgen.model.fields import Name, Record

MINIMAL = "0*"
MOST_SPECIALS = 40
JUMPING = "j"

_MODE = re.compile(r"(\d{1,3})([a-z]{0,2}(?:\([a-z]\))?)")
_DAMAGE = re.compile(r"0\*|\d{1,2}")
_OUTSIDE_BRACKETS = re.compile(r"(?:[^,;(]|\([^()]*\))+|\(")
_LONGEST_SPECIALS = 1000
_TMM_STEPS, _IMMOBILE = (4, 8, 12, 18, 34), -4

Pips = Annotated[int, Field(ge=0, le=99)]


def _move(typed: object) -> str:
    text = re.sub(r"[\s\"”″']|inch(es)?|in\b", "", str(typed).lower())
    modes = text.split("/")
    if len(modes) > 3 or not all(map(_MODE.fullmatch, modes)):
        raise ValueError(f"'{typed}' is not a move. Write inches, as in 8, 10j, 12/6j or 8t.")
    return text


def _damage(typed: object) -> str:
    parts = typed if isinstance(typed, list | tuple) else str(typed).split("/")
    values = [str(part).strip() for part in parts]
    values = [{"-": "0", "–": "0", "—": "0", "*": MINIMAL}.get(each, each) for each in values]
    if len(values) not in (3, 4) or not all(map(_DAMAGE.fullmatch, values)):
        raise ValueError(f"'{typed}' is not damage. Write short/medium/long, as in 3/2/0*.")
    return "/".join(values)


def _specials(typed: object) -> object:
    """A turret lists its own in brackets, with commas between them."""
    if not isinstance(typed, str):
        return typed
    if len(typed) > _LONGEST_SPECIALS:
        raise ValueError(f"There are too many specials. Keep them to {MOST_SPECIALS}.")
    return [each.strip() for each in _OUTSIDE_BRACKETS.findall(typed) if each.strip(" -")]


def tmm_for(move: str) -> int:
    """The target movement modifier that goes with a move, for a list that gives none."""
    inches = int(_MODE.findall(move)[0][0])
    return sum(inches > most for most in _TMM_STEPS) if inches else _IMMOBILE


class AlphaStrike(Record):
    """Never changed in place, so that every machine of a model can share one."""

    model_config = ConfigDict(frozen=True)

    pv: Annotated[int, Field(ge=1, le=999)]  # at Skill 4
    size: Annotated[int, Field(ge=1, le=5)]
    move: Annotated[str, BeforeValidator(_move)]  # inches and mode, such as `12/6j` or `8t`
    tmm: Annotated[int, Field(ge=-4, le=5)]
    damage: Annotated[str, BeforeValidator(_damage)]  # such as `3/2/0*`; a fighter has a fourth
    overheat: Annotated[int, Field(ge=0, le=4)] = 0
    armor: Pips
    structure: Annotated[Pips, Field(ge=1)]
    role: Name | None = None
    specials: Annotated[
        tuple[Name, ...], Field(max_length=MOST_SPECIALS), BeforeValidator(_specials)
    ] = ()
    estimated: bool = False  # worked out by kitgen, and not published

    @property
    def short(self) -> str:
        return self.damage.split("/")[0]

    @property
    def medium(self) -> str:
        return self.damage.split("/")[1]

    @property
    def long(self) -> str:
        return self.damage.split("/")[2]

    @property
    def modes(self) -> dict[str, int]:
        """Inches by the letter of each way of moving. A 'Mech's walk has no letter."""
        return {letter: int(inches) for inches, letter in _MODE.findall(self.move)}

    @property
    def inches(self) -> int:
        """The first move listed. A lone `10j` is 10 inches on the ground too."""
        return next(iter(self.modes.values()))

    @property
    def jump_inches(self) -> int:
        return self.modes.get(JUMPING, 0)
