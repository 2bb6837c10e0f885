"""Reputation: the sum of a company's marks, less the shame of any debt."""

from datetime import date
from fractions import Fraction
from math import floor
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.dates import add_months
from kitgen.model.fields import Points
from kitgen.model.wording import signed
from kitgen.packs.base.battles.scenario import read_fraction
from kitgen.packs.chaos.state import Mark, standing_of
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

BROKEN, BROKEN_WEAK, RULING = "broken", "broken-weak", "ruling"


def figure(rules: Rules, key: str) -> Row:
    return rules.row("chaos.reputation", key, book=rules.option("book"))


def earned(company: Company) -> int:
    return sum(mark.points for mark in standing_of(company).marks)


def months_in_debt(company: Company, today: date) -> int:
    """Full ones."""
    since = company.in_debt_since
    if since is None:
        return 0
    months = 12 * (today.year - since.year) + today.month - since.month
    return max(0, months - (add_months(since, months) > today))


def reputation_of(rules: Rules, company: Company, today: date) -> int:
    if company.in_debt_since is None:
        return earned(company)
    spells = 1 + months_in_debt(company, today) // max(1, figure(rules, "debt-months").integer())
    return earned(company) + spells * figure(rules, "debt").integer()


def points_for(rules: Rules, event: str, before: int) -> int:
    points = figure(rules, event).integer()
    if event != BROKEN:
        return points
    share = floor(before * read_fraction(figure(rules, "broken-share")) + Fraction(1, 2))
    return min(points, -share)


def add_mark(turn: Turn, company: Company, event: str, label: str, contract: Contract) -> None:
    points = points_for(turn.rules, event, earned(company))
    mark = Mark(date=turn.today, event=event, label=label, points=points, contract=contract.id)
    standing_of(company).marks.append(mark)
    now = reputation_of(turn.rules, company, turn.today)
    turn.report(
        f"{label}. Reputation is {now}" + f" ({signed(points)})" * bool(points) + ".", company
    )


def count_again(rules: Rules, company: Company) -> None:
    """What a broken contract costs depends on all that went before it."""
    total = 0
    for mark in standing_of(company).marks:
        if mark.contract:
            mark.points = points_for(rules, mark.event, total)
        total += mark.points


class SetReputation(Arguments):
    reputation: Annotated[Points, Field(description="What it is from now on, before any debt.")]


def set_reputation(turn: Turn, company: Company, arguments: SetReputation) -> None:
    """Set the command’s Reputation by a ruling, as for one that has a past."""
    points = arguments.reputation - earned(company)
    mark = Mark(date=turn.today, event=RULING, label="By the GM’s ruling", points=points)
    standing_of(company).marks.append(mark)
    turn.report(f"Reputation is {reputation_of(turn.rules, company, turn.today)}.", company)


def summary(rules: Rules, campaign: CampaignState, company: Company) -> list[tuple[str, str]]:
    reputation = reputation_of(rules, company, campaign.clock.date)
    return [("Reputation", f"{reputation}, at Scale {standing_of(company).scale}")]
