"""The landhold and the household on the GM's screen."""

from collections.abc import Iterator

from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.dates import long_date
from kitgen.model.messages import Message, by_id, with_commas
from kitgen.model.names import title
from kitgen.model.wording import cbills, counted, listed
from kitgen.model.working import total_amount
from kitgen.packs.atb.company.travel import arrival
from kitgen.packs.base.game import skills_text
from kitgen.packs.nobles import household, land
from kitgen.packs.nobles.duty import describe_enemy, liege_of
from kitgen.packs.nobles.fronts import detachment
from kitgen.packs.nobles.household import those
from kitgen.packs.nobles.state import Crusade, Standing, house_of, station_of
from kitgen.rules.rulebook import Rules
from kitgen.views.listing import Listing, Rows
from kitgen.views.request import Request


def _facility(rules: Rules, key: str) -> str:
    return by_id(key, rules.row("nobles.facilities", key).label)


def _unit(company: Company, key: str) -> str:
    return by_id(key, company.units[key].name)


def list_regions(request: Request) -> Rows:
    """The regions, with their taxes, facilities and garrisons."""
    rules, company = request.rules, request.find_company()
    house = house_of(company)
    capitol = land.capitol_of(rules, house)
    return [
        {
            "id": by_id(key, region.name),
            "terrain": by_id(region.terrain, title(region.terrain)),
            "capitol": "yes" if key == capitol else None,
            "tax": land.region_tax(rules, company, key).total,
            "facilities": with_commas(_facility(rules, each) for each in region.facilities) or None,
            "militia": land.militia_of(rules, company, region),
            "slots": land.slots_of(rules, region),
            "garrison": with_commas(_unit(company, each) for each in company.units_in(key)) or None,
        }
        for key, region in house.regions.items()
    ]


def list_facilities(request: Request) -> Rows:
    """What can be built, for how much, and where."""
    rules, house = request.rules, house_of(request.find_company())
    return [
        {
            "id": by_id(row.key, row.label),
            "cost": row.number("cost"),
            "upkeep": land.upkeep_of(rules, row.key),
            "needs": land.needs_of(rules, "nobles.facilities", row.key) or None,
            "where": with_commas(
                by_id(key, r.name)
                for key, r in house.regions.items()
                if land.can_build(rules, house, r, row.key)
            )
            or None,
        }
        for row in rules.column("nobles.facilities").rows
    ]


def list_household(request: Request) -> Rows:
    """The warriors, with their standing, their posts and the 'Mechs that knights own."""
    company = request.find_company()
    mounts, seats = household.mounts(company), {u.pilot: k for k, u in company.units.items()}
    return [
        {
            "id": key,
            "standing": household.standing_of(company, key),
            "family": "yes" if station_of(person).family else None,
            "skills": skills_text(person.skills),
            "pilots": _unit(company, seats[key]) if key in seats else None,
            "owns": _unit(company, mounts[key]) if key in mounts else None,
            "post": post_of(company, key),
        }
        for key, person in company.people.items()
        if person.role.fights
    ]


def post_of(company: Company, key: str) -> str:
    if station_of(company.people[key]).away:
        return "On crusade"
    unit = company.unit_of(key)
    region = house_of(company).regions.get(unit.lance or "") if unit else None
    return region.name if region else "Reserve"


def whereabouts(rules: Rules, crusade: Crusade) -> str:
    if journey := crusade.journey:
        landing = long_date(arrival(rules, journey.left, journey.jumps))
        return f"bound for {journey.to.world}, landing on {landing}"
    return f"on {crusade.place.world}"


def summary(rules: Rules, campaign: CampaignState, company: Company) -> Iterator[tuple[str, str]]:
    house, today = house_of(company), campaign.clock.date
    if not house.regions:
        yield "Landhold", "Lost, and the campaign with it"
        return
    liege = liege_of(rules, company, today.year)
    yield "Title", f"{land.title_name(rules, house, house.title)}, of the {liege.name}"
    roll, capitol = land.tax_roll(rules, company, today), land.capitol_of(rules, house)
    net = cbills(land.income_of(roll) - total_amount(roll.upkeep))
    names = listed(r.name + " (Capitol)" * (key == capitol) for key, r in house.regions.items())
    yield "Landhold", f"{names}; {net} a month after upkeep"
    knights, squires = (len(those(company, each)) for each in (Standing.KNIGHT, Standing.SQUIRE))
    yield (
        "Household",
        f"{knights} of {counted(household.knight_limit(rules, company), 'knight')}, "
        f"{squires} of {counted(household.squire_limit(rules, company), 'squire')}",
    )
    if waiting := household.unhorsed(company):
        yield "Owed", f"A ’Mech, to {listed(company.people[key].name for key in waiting)}"
    placed = sum(region.strategy_slots for region in house.regions.values())
    if (spare := land.noble_bonus(rules, company, "strategy") - placed) > 0:
        yield "Spare", Message("{}, for {landhold.slot}", counted(spare, "Strategy slot"))
    if duty := campaign.standing_duty(company):
        yield "Enemy", describe_enemy(duty)
    if house.crusade:
        units = counted(len(detachment(company).units), "unit")
        yield "Crusade", f"{units} {whereabouts(rules, house.crusade)}"


LISTINGS = [
    Listing("landhold.list", list_regions),
    Listing("landhold.facilities", list_facilities),
    Listing("household.list", list_household),
]
