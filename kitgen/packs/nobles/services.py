"""What a title and its land change: rating, markets, people, loans and the workshop."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from kitgen.engine.turn import Turn
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company, Rating
from kitgen.model.contract import Contract, Stage, Upshot
from kitgen.model.dates import last_day
from kitgen.model.holdings import Market
from kitgen.model.money import ZERO
from kitgen.model.people import Person
from kitgen.model.units import Unit
from kitgen.model.wording import cbills, listed
from kitgen.model.working import Modifier
from kitgen.packs.atb.materiel.parts import workshop_for
from kitgen.packs.atb.people.recruits import roll_applicant
from kitgen.packs.base.money.costs import store_factor
from kitgen.packs.base.money.loans import REPAY, Bank, meet_instalment
from kitgen.packs.base.money.value import sale_value
from kitgen.packs.base.roster.personnel import appoint_the_senior, take_command
from kitgen.packs.base.system import Assessment, Workshop
from kitgen.packs.base.workshop.repairs import workshop_of
from kitgen.packs.nobles import land
from kitgen.packs.nobles.duty import GARRISON
from kitgen.packs.nobles.fronts import changing, detachment
from kitgen.packs.nobles.household import LORDS, mounts, standing_of, those
from kitgen.packs.nobles.limits import guarded, muster_garrisons, review
from kitgen.packs.nobles.state import (
    PACK,
    Standing,
    Tenure,
    has_house,
    house_of,
    station_of,
    tenure_of,
)
from kitgen.packs.nobles.steward import nobles_own
from kitgen.rules.rulebook import Rules


def own_units(company: Company, key: str) -> list[str] | None:
    """A knight who leaves takes their 'Mech. A dead one's goes back to the noble."""
    if standing_of(company, key) is not Standing.KNIGHT:
        return None
    mount = mounts(company).get(key)
    return [mount] if mount else []


def succeed(turn: Turn, company: Company) -> None:
    """The title passes to a knight, of the family if there is one."""
    company.commander = None
    knights = those(company, Standing.KNIGHT)
    if knights:
        take_command(turn, company, max(knights, key=lambda key: station_of(knights[key]).family))
    else:
        appoint_the_senior(turn, company)
    if has_house(company):
        review(turn, company)


def officer_limit(company: Company, usual: int) -> int:
    """The noble and the knights are free of the cap."""
    return usual + len(those(company, *LORDS))


def styled(_: Rules, person: Person) -> str | None:
    title = station_of(person).title
    return f"{title} {person.name}" if title else None


def workshop(rules: Rules, campaign: CampaignState, company: Company, shop: Workshop) -> Workshop:
    """At home, for a unit with no facility place. Both fronts share their bonus parts."""
    active = campaign.contracts_of(company, Stage.ACTIVE, standing=True)
    duty, today = campaign.standing_duty(company), campaign.clock.date
    if duty and has_house(company):
        shop = workshop_for(rules, company, GARRISON, today.year)
        supply = [*shop.supply, *duty.effects_on(Upshot.PARTS, today)]
        if land.has_facility(house_of(company), land.FACTORY):
            supply.append(Modifier(label="Factory", value=land.effect(rules, "factory-parts")))
        step = rules.integer("nobles.land", "workshop")
        shop = _at_step(rules, replace(shop, supply=tuple(supply)), step)
    parts = sum(contract.bonus_parts for contract in active)
    return replace(shop, bonus_parts=parts, prices=store_factor(rules, campaign, company))


def _at_step(rules: Rules, shop: Workshop, step: int) -> Workshop:
    location = rules.row("repair.location", step)
    return replace(shop, name=location.label, step=step, pace=location.number("days"))


def repair_places(rules: Rules, company: Company) -> Counter[int]:
    """How many there are at each workshop step."""
    places: Counter[int] = Counter()
    for region in house_of(company).regions.values():
        for row in (land.facility(rules, key) for key in region.facilities):
            places[row.integer("workshop", 0)] += row.integer("places", 0)
    return +places


def _best_place(rules: Rules, company: Company, unit: Unit) -> int:
    busy = (other for other in company.units.values() if other.repair and other is not unit)
    taken = Counter(tenure_of(other).workshop for other in busy)
    return 0 if tenure_of(unit).away else max(repair_places(rules, company) - taken, default=0)


def place_for(
    rules: Rules, campaign: CampaignState, company: Company, unit: Unit, shop: Workshop
) -> Workshop:
    if tenure_of(unit).away:
        shop = workshop_of(rules, campaign, detachment(company))
    elif (step := _best_place(rules, company, unit)) > shop.step:
        shop = _at_step(rules, shop, step)
    return shop


def take_place(rules: Rules, company: Company, unit: Unit) -> None:
    unit.kept_by(PACK, Tenure).workshop = _best_place(rules, company, unit)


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


def sell_lawfully(usual: Usual, turn: Turn, company: Company, arguments: Any) -> None:
    if arguments.market is Market.BLACK:
        turn.forbid(company, "The black market does not deal with a noble house (nobles.standing).")
    guarded(usual, turn, company, arguments)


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
