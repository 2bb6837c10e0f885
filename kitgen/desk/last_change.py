"""What the last change did to the cash, and the papers that it has made worth printing."""

from dataclasses import dataclass, field
from decimal import Decimal

from kitgen.app.watching import Opened
from kitgen.desk.listings import Link
from kitgen.desk.state import company, opened
from kitgen.desk.wording import link
from kitgen.model.campaign import CampaignState
from kitgen.model.dates import first_day, month_name, month_of
from kitgen.model.money import ZERO


@dataclass(frozen=True)
class LastChange:
    cash: Decimal = ZERO
    papers: list[Link] = field(default_factory=list)


def change_since(before: Opened | None) -> LastChange:
    if before is None or company().id not in before.campaign.companies:
        return LastChange()
    then, now = before.campaign, opened().campaign
    if now.revision != then.revision + 1:  # an undo, or a terminal has changed it further
        return LastChange()
    moved = now.cash(company()) - then.cash(then.companies[company().id])
    return LastChange(moved, [*_reports(then, now), *_ledger(then, now)])


def _reports(then: CampaignState, now: CampaignState) -> list[Link]:
    return [
        Link(
            f"Report of {battle.name or battle.summary}",
            link("papers.paper", name="report", format="html", subject=battle.id),
        )
        for battle in now.battles_of(company())
        if battle.result and battle.id in then.battles and not then.battles[battle.id].result
    ]


def _ledger(then: CampaignState, now: CampaignState) -> list[Link]:
    if month_of(then.clock.date) == month_of(now.clock.date):
        return []
    return [
        Link(
            f"Ledger of {month_name(first_day(month))}, as PDF",
            link("papers.paper", name="ledger", format="pdf", month=month),
        )
        for month in opened().history.months()[-1:]
    ]
