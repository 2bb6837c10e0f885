"""A roll table and its dice as another program's file gives them, before it has an id."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import gcd, lcm

from kitgen.importers.cells import Reading
from kitgen.rules.dice import MOST_SIDES_ALONE, Dice, parse_dice
from kitgen.rules.spans import Span

_TERM = re.compile(r"(?:(?P<before>100?)\*)?(?P<dice>\d*d\d+)(?:\*(?P<after>100?))?")
_BRACKETED = re.compile(r"\(([\dd*]+)\)")
_PLUS = re.compile(r"[-+]\d{1,4}$")


def read_formula(formula: str) -> Dice:
    text = re.sub("[x×]", "*", "".join(formula.lower().split())).replace("−", "-")
    text = _BRACKETED.sub(r"\1", re.sub(r"\[[^\]]{0,80}\]", "", text))  # [Foundry's labels]
    plus = "".join(_PLUS.findall(text))
    parts = text.removesuffix(plus).split("+")
    terms = [term for part in parts if (term := _TERM.fullmatch(part))]
    dice = [parse_dice(term["dice"]) for term in terms]
    places = sorted(int(term["before"] or term["after"] or 1) for term in terms)
    if 1 < len(terms) == len(parts) and len({die.sides for die in dice}) == 1:
        count, sides = sum(die.count for die in dice), dice[0].sides
        if places[-1] == 1 and not any(die.are_digits for die in dice):
            return parse_dice(f"{count}d{sides}{plus}")
        if places == [10**place for place in range(count)] and sides in (4, 6, 8):
            return parse_dice(f"d{str(sides) * count}{plus}")
    return parse_dice(text)


def foundry_formula(dice: Dice) -> str:
    """To Foundry, d66 is one die of 66 sides."""
    if not dice.are_digits:
        return str(dice)
    tens = [f"1d{dice.sides}*{10**place}" for place in range(dice.count - 1, 0, -1)]
    return "+".join([*tens, str(Dice(1, dice.sides, dice.plus))])


ROLL_ON = "Roll on "
_NAMES_A_TABLE = re.compile(rf"(?:@|{ROLL_ON})(.+)", re.IGNORECASE)


@dataclass(frozen=True)
class DraftRow:
    line: int | None
    span: Span
    label: str
    values: Mapping[str, str] = field(default_factory=dict)  # by their headings
    links: tuple[str, ...] = ()  # titles of the tables to roll next


@dataclass(frozen=True)
class Draft:
    reading: Reading
    line: int | None
    title: str
    dice: Dice
    rows: Sequence[DraftRow]
    when: str = ""
    heading: str = ""  # of the results


def table_named_by(label: str) -> str | None:
    match = _NAMES_A_TABLE.fullmatch(label)
    return match[1].strip() if match else None


def by_weight(
    weighted: Sequence[tuple[DraftRow, Fraction]], reading: Reading
) -> tuple[Dice, list[DraftRow]]:
    """One die with a side for each unit of weight, so that no chance is rounded."""
    scale = Fraction(lcm(*(weight.denominator for _, weight in weighted)))
    total = sum(weight for _, weight in weighted)
    if total * scale > MOST_SIDES_ALONE:
        scale /= gcd(*(int(weight * scale) for _, weight in weighted))
    if total * scale > MOST_SIDES_ALONE:
        cause = f"The weights need a die of {int(total * scale):,} sides."
        reading.refuse(None, cause, f"Scale them to add up to {MOST_SIDES_ALONE:,} or less.")
    rows, high = [], 0
    for row, weight in weighted:
        low, high = high + 1, high + int(weight * scale)
        rows.append(replace(row, span=Span(low, high)))
    return Dice(1, high), rows
