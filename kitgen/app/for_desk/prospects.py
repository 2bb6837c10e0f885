"""What an action that rolls dice would cost, and the chance of each way that it can turn out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple, TypeVar

from kitgen.app.for_desk.rehearsal import Luck, Rehearsed, Wager
from kitgen.app.outcome import Handling
from kitgen.model.errors import Problem

T = TypeVar("T")
Rehearse = Callable[[Handling, Luck], Rehearsed]

_LUCKS = (Luck.LOWEST, Luck.HIGHEST, Luck.MIXED)
_FEW_DICE = 4
_MOST_RESULTS = 16  # a longer table is a list of names, and decides nothing


class Chance(NamedTuple):
    result: str
    chance: Fraction
    cash: Decimal | None = None  # gained; None where further dice decide it


@dataclass(frozen=True)
class Odds:
    key: str
    dice: str
    modifiers: Sequence[tuple[str, int]]
    chances: Sequence[Chance]
    after: str = ""  # the result of the first roll that leads to this one

    @property
    def has_prices(self) -> bool:
        return len({each.cash for each in self.chances}) > 1


@dataclass(frozen=True)
class Prospect:
    problems: Sequence[Problem] = ()
    report: Sequence[str] = ()  # whatever the dice show
    warnings: Sequence[str] = ()
    cash: Decimal | None = None  # gained, whatever the dice show
    odds: Sequence[Odds] = ()
    later: Sequence[Odds] = ()  # of rolls that it leads to, on another day
    has_dice: bool = False  # that the seed would roll
    has_further_dice: bool = False  # besides those in `odds`


def prospect_of(rehearse: Rehearse, handling: Handling, *, has_odds: bool) -> Prospect:
    """The chances are exact. What holds whatever the dice show is what held with every die at its
    lowest, at its highest and mixed, for each result of the first roll.
    """
    first = rehearse(handling, Luck.NONE)
    if not first.dice:
        problems = first.problems or first.forbidden
        later = list(map(_odds_of, first.later))
        return Prospect(problems, first.report, first.warnings, first.cash, later=later)
    runs = [rehearse(handling, luck) for luck in _LUCKS]
    if all(run.problems for run in runs):
        return Prospect(
            problems=_in_all([run.problems for run in runs]) or runs[-1].problems, has_dice=True
        )
    runs = [run for run in runs if not run.problems]
    is_short = all(len(run.dice) <= _FEW_DICE for run in runs)
    wagers = _wagers_in_all(runs) if has_odds else []
    # Of a long series, only the first roll and its like for other subjects decide anything.
    wagers = [each for each in wagers if is_short or each.rule == wagers[0].rule]
    odds = [_odds_of(wager) for wager in wagers]
    if wagers:
        branches = _runs_by_result(rehearse, handling, wagers[0])
        is_alone = [each.rule for each in wagers].count(wagers[0].rule) == 1
        odds[0] = _odds_of(wagers[0], branches if is_short and is_alone else {})
        for result, own in branches.items():
            runs += own
            following = [each for each in _wagers_in_all(own) if each not in wagers] * is_short
            for wager in following[:1]:
                forced = _forced(handling, wagers[0], wagers[0].branches()[result].naturals[0])
                then = _odds_of(wager, _runs_by_result(rehearse, forced, wager))
                odds.append(replace(then, after=result))
    shown = {each.key for each in odds}
    return Prospect(
        problems=_in_all([run.forbidden for run in runs]),
        # A few runs cannot vouch for what follows a long series of deciding rolls.
        report=first.report if wagers and not is_short else _in_all([run.report for run in runs]),
        warnings=_in_all([run.warnings for run in runs]),
        cash=_cash_in_all(runs),
        odds=odds,
        later=list(map(_odds_of, _in_all([run.later for run in runs]))),
        has_dice=True,
        has_further_dice=any(set(run.dice) - shown for run in runs),
    )


def _wagers_in_all(runs: Sequence[Rehearsed]) -> list[Wager]:
    wagers = _in_all([run.wagers for run in runs]) if runs else []
    # A reroll's odds are in those of the roll that it repeats.
    firsts = {each.key.partition("#")[0]: each for each in reversed(wagers)}.values()
    return [each for each in wagers if each in firsts and len(each.branches()) <= _MOST_RESULTS]


def _odds_of(wager: Wager, runs: Mapping[str, Sequence[Rehearsed]] = {}) -> Odds:
    chances = [
        Chance(result, branch.chance, _cash_in_all(runs.get(result, ())))
        for result, branch in wager.branches().items()
    ]
    return Odds(wager.key, str(wager.dice), wager.modifiers, chances)


def _forced(handling: Handling, wager: Wager, natural: int) -> Handling:
    return replace(handling, rolls={**handling.rolls, wager.key: natural})


def _runs_by_result(
    rehearse: Rehearse, handling: Handling, wager: Wager
) -> dict[str, list[Rehearsed]]:
    def runs_with(natural: int) -> list[Rehearsed]:
        forced = _forced(handling, wager, natural)
        first = rehearse(forced, Luck.NONE)
        return [rehearse(forced, luck) for luck in _LUCKS] if first.dice else [first]

    return {
        result: [run for n in branch.naturals for run in runs_with(n) if not run.problems]
        for result, branch in wager.branches().items()
    }


def _cash_in_all(runs: Sequence[Rehearsed]) -> Decimal | None:
    sums = {run.cash for run in runs}
    return sums.pop() if len(sums) == 1 else None


def _in_all(lists: Sequence[Sequence[T]]) -> list[T]:
    return [item for item in lists[0] if all(item in other for other in lists[1:])]
