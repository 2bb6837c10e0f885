"""An action tried on a copy of the campaign that has no seed, so nothing of the real dice shows."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum, auto
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from kitgen.app.arguments import validated
from kitgen.app.outcome import Handling
from kitgen.app.queries.status import addressed
from kitgen.app.watching import Opened
from kitgen.engine.rolling import Rolled, Roller, Throw
from kitgen.engine.turn import Turn
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError, Problem
from kitgen.model.journal import GM, Origin
from kitgen.model.working import Modifier, total_value
from kitgen.rules.dice import Dice, parse_dice
from kitgen.rules.odds import chances, ways_to_show
from kitgen.rules.tables import Facts, Row

_STAND_IN = "rehearsal"


class Luck(Enum):
    """How the stand-in dice fall."""

    NONE = auto()  # the rehearsal ends where the first would be rolled
    LOWEST = auto()
    HIGHEST = auto()
    MIXED = auto()


class Branch(NamedTuple):
    chance: Fraction
    naturals: tuple[int, ...]  # the least and the most that the dice show for it


@dataclass(frozen=True)
class Wager:
    """A roll whose results have names."""

    key: str
    dice: Dice
    modifiers: tuple[tuple[str, int], ...]
    branches: Callable[[], dict[str, Branch]] = field(compare=False)

    @property
    def rule(self) -> str:
        return self.key.split("/")[1]


@dataclass(frozen=True)
class Rehearsed:
    problems: tuple[Problem, ...]  # which no ruling mends
    forbidden: list[Problem]
    dice: list[str]  # the keys of the rolls that the seed would decide
    wagers: list[Wager]
    later: list[Wager]  # that it leads to, on another day
    report: list[str]
    warnings: list[str]
    cash: Decimal  # that the company gained


class _ReachedDice(Exception):  # noqa: N818 (it is no error)
    pass


class _StandInDice(Roller):
    def __init__(self, used: Iterable[str], handling: Handling, luck: Luck) -> None:
        super().__init__(
            _STAND_IN, used_keys=used, overrides=handling.rolls, reason=handling.reason
        )
        self.luck = luck
        self.open: list[str] = []
        self.every: list[str] = []
        self._met: set[str] = set()

    def throw(self, key: str, dice: Dice, title: str) -> Throw:
        throw = super().throw(key, dice, title)
        self.every.append(throw.key)
        if throw.origin is not Origin.SEED or dice.sides == 1:
            return throw
        self.open.append(throw.key)
        if self.luck is Luck.NONE:
            raise _ReachedDice
        # A reroll has to be able to fall otherwise.
        if self.luck is Luck.MIXED or key in self._met:
            return throw
        self._met.add(key)
        return throw._replace(natural=dice.naturals[0 if self.luck is Luck.LOWEST else -1])


class _Rehearsal(Turn):
    def __init__(
        self, opened: Opened, campaign: CampaignState, handling: Handling, luck: Luck
    ) -> None:
        session, today = opened.session, campaign.clock.date
        used = opened.keep("roll keys", lambda: list(opened.history.roll_keys_on(today)))
        self.dice = _StandInDice(used, handling, luck)
        self.wagers: list[Wager] = []
        self.later: list[Wager] = []
        self.forbidden: list[Problem] = []  # it plays on, as if each had been overruled
        super().__init__(
            campaign,
            session.rules,
            session.playbook.steps,
            self.dice,
            history=session.history,
            actions=session.playbook.actions,
        )

    def forbid(self, company: Company | None, cause: str, fix: str = "") -> None:
        try:
            super().forbid(company, cause, fix)
        except KitgenError as refusal:
            self.forbidden += refusal.problems

    def roll(
        self,
        table: str,
        subject: str,
        facts: Facts | None = None,
        *,
        plus: Iterable[Modifier] = (),
        reroll: Callable[[Row], bool] | None = None,
        audience: str = GM,
        means: Callable[[Row], str] | None = None,
    ) -> Rolled:
        plus, place = list(plus), len(self.dice.every)
        rolled = super().roll(table, subject, facts, plus=plus, reroll=reroll, audience=audience)
        known = {"year": self.today.year, **(facts or {})}
        found, column = self.rules.resolve(table, known)
        assert found.dice
        modifiers = found.modifiers(known) + plus
        allowed = [not (reroll and reroll(row)) for row in column.rows]

        def branches(dice: Dice) -> dict[str, Branch]:
            shift = total_value(modifiers)
            odds = zip(column.rows, chances(dice, column, shift), allowed, strict=True)
            shown = {id(column.row(n + dice.plus + shift)): n for n in dice.naturals}
            return _merged(
                (means(row) if means else row.label, chance, shown[id(row)])
                for row, chance, ok in odds
                if chance and ok
            )

        self._note(place, found.dice, modifiers, branches)
        return rolled

    def throw(
        self,
        rule: str,
        subject: str,
        dice: str,
        *,
        plus: Iterable[Modifier] = (),
        means: Callable[[int], str] | None = None,
    ) -> int:
        plus, place = list(plus), len(self.dice.every)
        if not means or self.dice.luck is Luck.NONE:
            return super().throw(rule, subject, dice, plus=plus)
        meant = _meant(parse_dice(dice), plus, means)  # before the action changes what it reads
        total = super().throw(rule, subject, dice, plus=plus)
        self._note(place, parse_dice(dice), plus, lambda _: meant)
        return total

    def expect(
        self, rule: str, subject: str, dice: str, plus: list[Modifier], means: Callable[[int], str]
    ) -> None:
        thrown = parse_dice(dice)
        meant = _meant(thrown, plus, means)
        self.later.append(Wager(self._key(rule, subject), thrown, _named(plus), lambda: meant))

    def _note(
        self,
        place: int,
        dice: Dice,
        modifiers: list[Modifier],
        branches: Callable[[Dice], dict[str, Branch]],
    ) -> None:
        keys = self.dice.every[place:]  # none, while an action plays by dice of its own
        if keys and keys[0] in self.dice.open:
            self.wagers.append(Wager(keys[0], dice, _named(modifiers), partial(branches, dice)))


def _named(modifiers: list[Modifier]) -> tuple[tuple[str, int], ...]:
    return tuple((each.label, each.value) for each in modifiers if each.value)


def _meant(dice: Dice, plus: list[Modifier], means: Callable[[int], str]) -> dict[str, Branch]:
    shift = dice.plus + total_value(plus)
    return _merged((means(n + shift), ways, n) for n, ways in ways_to_show(dice).items())


def _merged(results: Iterable[tuple[str, Fraction | int, int]]) -> dict[str, Branch]:
    """From each result's name, its weight and a natural that gives it."""
    weights: dict[str, Fraction] = {}
    naturals: dict[str, list[int]] = {}
    for name, weight, natural in results:
        weights[name] = weights.get(name, Fraction(0)) + weight
        naturals.setdefault(name, []).append(natural)
    whole = sum(weights.values())
    return {
        name: Branch(weight / whole, tuple(sorted({min(naturals[name]), max(naturals[name])})))
        for name, weight in weights.items()
    }


def rehearse(
    opened: Opened,
    company: str,
    action_id: str,
    typed: Mapping[str, Any],
    handling: Handling,
    luck: Luck = Luck.NONE,
) -> Rehearsed:
    seedless = opened.campaign.model_copy(
        update={"seed": _STAND_IN, "revision": opened.campaign.revision + 1}
    )
    action = opened.session.playbook.actions[action_id]
    turn = _Rehearsal(opened, seedless.model_copy(deep=True), handling, luck)
    actor, problems = turn.campaign.companies[company], tuple[Problem, ...]()
    posted = len(turn.campaign.ledger.entries)
    try:
        action.run(turn, actor, validated(action.arguments, typed))
    except KitgenError as refusal:
        problems = refusal.problems
    except _ReachedDice:
        pass
    has_paid = len(turn.campaign.ledger.entries) != posted
    return Rehearsed(
        problems,
        turn.forbidden,
        turn.dice.open,
        turn.wagers,
        turn.later,
        [addressed(line, turn.campaign) for line in turn.lines],
        turn.warnings,
        turn.campaign.cash(actor) - opened.campaign.cash(actor) if has_paid else Decimal(0),
    )
