"""`nobles.standing`: rating, markets, recruits, leavers and loans."""

from collections.abc import Callable
from typing import Any

from kitgen.engine.turn import Turn
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company, Rating
from kitgen.model.contract import Contract
from kitgen.model.dates import last_day
from kitgen.model.holdings import Market
from kitgen.model.money import ZERO
from kitgen.model.wording import cbills, listed
from kitgen.model.working import Modifier
from kitgen.packs.atb.people.recruits import roll_applicant
from kitgen.packs.base.money.loans import REPAY, Bank, meet_instalment
from kitgen.packs.base.money.value import sale_value
from kitgen.packs.base.system import Assessment
from kitgen.packs.nobles import land
from kitgen.packs.nobles.fronts import changing
from kitgen.packs.nobles.limits import guarded, muster_garrisons
from kitgen.packs.nobles.state import house_of, station_of
from kitgen.packs.nobles.steward import nobles_own
from kitgen.rules.rulebook import Rules

Usual = Callable[..., None]


def rating(rules: Rules, _campaign: CampaignState, _company: Company) -> Assessment:
    fixed = rules.row("nobles.household", "rating").choice(Rating)
    return Assessment(fixed, [Modifier(label="Noble house", value=0, working=f"Always {fixed}")])


def why_closed(_: CampaignState, company: Company, market: Market) -> str | None:
    if market is Market.BLACK:
        return "The black market does not deal with a noble house"
    if market is Market.FACTORY:
        is_open = land.has_facility(house_of(company), land.FACTORY)
        return "" if is_open else "The factory line opens once the landhold has a Factory"
    return None


def sell_lawfully(usual: Usual, turn: Turn, company: Company, order: Any) -> None:
    if order.market is Market.BLACK:
        turn.forbid(company, "The black market does not deal with a noble house (nobles.standing).")
    guarded(usual, turn, company, order)


def recruit_monthly(turn: Turn, company: Company) -> None:
    roll_applicant(turn, company, company.id, last_day(turn.today))


def exemption(company: Company, key: str) -> str | None:
    called = company.staffing.next_round
    stayed = called and called.contract and not station_of(company.people[key]).away
    return "not back from a crusade" if stayed else None


def call_crusaders(usual: Usual, turn: Turn, contract: Contract) -> None:
    """Their roll leaves the rest of the house's yearly one where it was."""
    company = turn.campaign.companies[contract.company]
    house = house_of(company)
    house.settled_since = house.settled_since or company.staffing.settled_since
    usual(turn, contract)


def restore_the_clock(turn: Turn, company: Company) -> None:
    house = house_of(company)
    if house.settled_since and not company.staffing.next_round:
        company.staffing.settled_since, house.settled_since = house.settled_since, None


def warn_of_default(usual: Usual, turn: Turn, company: Company) -> None:
    """Unattended, only what is the noble's own is sold."""
    usual(turn, company)
    prompts = turn.campaign.prompts.values()
    if turn.unattended and any((p.company, p.action) == (company.id, REPAY) for p in prompts):
        with changing(company, nobles_own(company)) as part:
            meet_instalment(turn, part, "")
        turn.answered(company, REPAY)


def foreclose(turn: Turn, company: Company, key: str) -> None:
    """The collateral is the noble's own units, the cheapest first, and then the facilities."""
    rules, owed, taken = turn.rules, company.holdings.loans.pop(key).balance, []
    company.holdings.defaults += 1
    values = {each: sale_value(rules, unit) for each, unit in nobles_own(company).units.items()}
    for each in sorted(values, key=values.__getitem__):
        if owed > 0:
            owed -= values[each]
            taken.append(f"the {company.units.pop(each).name}")
    for region in house_of(company).regions.values():
        while owed > 0 and region.facilities:
            built = region.facilities.pop()
            owed -= land.refund_of(rules, built)
            taken.append(f"the {land.facility(rules, built).label} of {region.name}")
    back = turn.post(company, max(ZERO, -owed), "loans", f"Left from the collateral, {key}")
    turn.report(
        f"The house defaults on {key}. The bank takes {listed(taken) or 'nothing'}, "
        f"{f'returns {cbills(back)}, ' if back else ''}and closes the loan.",
        company,
    )
    muster_garrisons(turn, company)


BANK = Bank(
    foreclose=foreclose,
    warning="{shortfall} Raise the rest, or the next advance is a default and the bank forecloses.",
)
