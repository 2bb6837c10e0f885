"""Whether a choice can succeed, found by rehearsing its action as far as the first die."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from enum import IntEnum
from itertools import islice
from typing import Any, NamedTuple

from kitgen.app.for_desk.rehearsal import rehearse
from kitgen.app.outcome import Handling
from kitgen.app.watching import Opened
from kitgen.model.errors import Code, Problem

_MOST_TRIES = 80  # for one choice, which after that has the benefit of the doubt
_MOST_ALIKE = 3  # after so many of one objection, it is taken to be about the choice itself


class Standing(IntEnum):
    OPEN = 0
    FORBIDDEN = 1  # but the GM may overrule that
    REFUSED = 2


class Verdict(NamedTuple):
    standing: Standing = Standing.OPEN
    problem: Problem | None = None
    cash: Decimal = Decimal(0)  # gained, where no dice have a say


def try_out(opened: Opened, company: str, action: str, typed: Mapping[str, Any]) -> Verdict:
    def tried() -> Verdict:
        run = rehearse(opened, company, action, typed, Handling())
        if run.problems:
            is_forbidden = all(problem.code is Code.FORBIDDEN for problem in run.problems)
            return Verdict(
                Standing.FORBIDDEN if is_forbidden else Standing.REFUSED, run.problems[0]
            )
        cash = Decimal(0) if run.dice else run.cash
        return (
            Verdict(Standing.FORBIDDEN, run.forbidden[0], cash)
            if run.forbidden
            else Verdict(cash=cash)
        )

    return opened.keep(("trial", company, action, repr(sorted(typed.items()))), tried)


def best_of(
    verdicts: Iterable[Verdict], enough: Standing = Standing.OPEN, *, differ_in_one: bool = False
) -> Verdict:
    """Of the ways to complete a form. If there is none, it is refused.

    Ways that `differ_in_one` box are not all tried, so a list should have its cheapest first.
    """
    seen = []
    for verdict in islice(verdicts, _MOST_TRIES):
        if verdict.standing <= enough:
            return verdict
        seen.append(verdict)
        forbidden = sum(each.standing is Standing.FORBIDDEN for each in seen)
        if differ_in_one and max(forbidden, seen.count(verdict)) >= _MOST_ALIKE:
            break
    if len(seen) == _MOST_TRIES and all(each.standing is Standing.REFUSED for each in seen):
        return Verdict()
    return min(seen, key=lambda each: each.standing, default=Verdict(Standing.REFUSED))
