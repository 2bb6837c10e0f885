"""Dice as other programs spell them: `1d6+1d6` for 2d6, and `1d6*10+1d6` for d66."""

import re

from kitgen.rules.dice import Dice, parse_dice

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
