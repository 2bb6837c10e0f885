"""Founding a house, and taking up its land then or when the pack is switched on."""

from decimal import Decimal

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Stage
from kitgen.model.messages import Command, Message
from kitgen.model.money import ZERO
from kitgen.model.people import Role
from kitgen.model.wording import counted
from kitgen.model.working import Modifier
from kitgen.packs.atb.company.founding import commission, roll_mech
from kitgen.packs.atb.company.rating import update_rating
from kitgen.packs.atb.contracts.offers import withdraw_offers
from kitgen.packs.atb.contracts.serving import cancel_battles
from kitgen.packs.atb.people.recruits import roll_starting_abilities
from kitgen.packs.base.roster.enlisting import receive_unit
from kitgen.packs.base.roster.lances import form_lances
from kitgen.packs.base.universe.factions import distance
from kitgen.packs.nobles import crusade, household, land, regions
from kitgen.packs.nobles.duty import liege_of, open_year
from kitgen.packs.nobles.fronts import at_home
from kitgen.packs.nobles.knighting import dub
from kitgen.packs.nobles.limits import review
from kitgen.packs.nobles.state import (
    PACK,
    Crusade,
    LaidUp,
    Station,
    house_of,
    station_of,
    tenure_of,
)
from kitgen.packs.nobles.steward import post_garrisons
from kitgen.rules.rulebook import Rules

BARONET, KNIGHT = "baronet", "knight"


def headcount(rules: Rules, row: str) -> int:
    posts = ("staff",) if row == "staff" else (BARONET, KNIGHT)
    return sum(rules.row("nobles.creation", post).integer("people") for post in posts)


def outfit_founders(turn: Turn, company: Company, warriors: dict[str, str]) -> None:
    """The first is the Baronet. `warriors` holds the subject of each one's rolls."""
    company.commander = next(iter(warriors), None)
    for key, subject in warriors.items():
        person = company.people[key]
        post = turn.rules.row("nobles.creation", BARONET if key == company.commander else KNIGHT)
        is_tied = person.gunnery == person.piloting
        commission(turn, subject, person, post)
        if is_tied and turn.rules.option("baronet-tie") == "piloting":
            person.gunnery, person.piloting = person.piloting, person.gunnery
        roll_starting_abilities(turn, subject, person)
        bonus = [Modifier(label=post.label, value=post.integer("mech-bonus"))]
        if mech := roll_mech(turn, subject, person, bonus, must_ride=True):
            unit = company.units[receive_unit(turn, company, mech)]
            unit.pilot, unit.notes = key, mech.notes


def start(turn: Turn, company: Company) -> None:
    """A company that is under contract or in transit finishes that as a crusade, for no land."""
    campaign, house = turn.campaign, house_of(company)
    withdraw_offers(turn, company, campaign.contracts_of(company, Stage.OFFER))
    is_new, contract = house.seat is None, campaign.running_contract(company)
    if is_new:
        house.liege, house.granted = turn.rules.option("liege"), turn.today
        liege = liege_of(turn.rules, company, turn.today.year)
        house.seat = company.place.model_copy(update={"owner": liege.id})
        turn.report(f"{company.name} holds its land of the {liege.name}.", company)
    assert house.seat
    if contract or company.journey or company.place.world != house.seat.world:
        bound = company.journey.to if company.journey else company.place
        jumps = distance(turn.rules.star_map, bound.world, house.seat.world)
        _stay_abroad(company, contract.id if contract else None, 1 if jumps is None else jumps)
    else:
        crusade.disband(company)
    company.place, company.journey = house.seat.model_copy(), None
    if is_new:
        _grant_land(turn, company)
        _name_knights(turn, company)
    review(turn, company)
    if house.laid_up:
        _take_up_again(turn, company, house.laid_up)
    elif is_new:
        post_garrisons(turn, company)
    house.laid_up = None
    open_year(turn, company)
    update_rating(turn, company)


def _stay_abroad(company: Company, contract: str | None, jumps: int) -> None:
    house, was = house_of(company), house_of(company).crusade
    is_same = was is not None and was.contract == contract
    house.crusade = Crusade(
        contract=contract,
        place=company.place,
        journey=company.journey,
        jumps=was.jumps if was and is_same else jumps,
        for_land=bool(was and is_same and was.for_land),
    )
    if not is_same:
        warriors = [key for key, person in company.people.items() if person.role.fights]
        crusade.send_away(company, list(company.units), warriors)
    for key, unit in company.units.items():  # seats and lances changed freely while it was off
        pilot = company.pilot_of(unit)
        if unit.lance or tenure_of(unit).away or (pilot and station_of(pilot).away):
            crusade.send_away(company, [key], [unit.pilot] if unit.pilot else [])


def _grant_land(turn: Turn, company: Company) -> None:
    rules, house, total = turn.rules, house_of(company), ZERO
    while total < rules.number("nobles.land", "starting-tax"):
        subject = f"{company.id}.region-{len(house.regions) + 1}"
        terrain = regions.roll_region(turn, subject, land.URBAN)
        regions.add_region(turn, company, subject, terrain)
        total += max(land.terrain_of(rules, terrain).number("tax"), Decimal(1))
    if not house.regions:
        return
    richest = max(
        house.regions.values(), key=lambda r: land.terrain_of(rules, r.terrain).number("tax")
    )
    richest.facilities.append(base := rules.row("nobles.land", "free-base").text())
    choice = Message(" {} moves it, today.", Command("landhold.base", "REGION")) * (
        len(house.regions) > 1
    )
    turn.report(f"{richest.name} has the {land.facility(rules, base).label}.{choice}", company)


def _name_knights(turn: Turn, company: Company) -> None:
    """The senior officers who ride a BattleMech. Other MechWarriors are squires."""
    rules, people = turn.rules, company.people
    riders = {
        unit.pilot: key
        for key, unit in company.units.items()
        if unit.pilot and unit.pilot != company.commander and household.is_knightly(rules, unit)
        if people[unit.pilot].is_officer and people[unit.pilot].role is Role.MECHWARRIOR
    }
    chosen = sorted(riders, key=lambda key: -people[key].rank)[
        : household.knight_limit(rules, company)
    ]
    for place, key in enumerate(chosen):
        dub(rules, company, key, riders[key])
        people[key].kept_by(PACK, Station).family = place < int(rules.option("family-knights"))
    if noble := company.leader:
        noble.kept_by(PACK, Station).family, noble.brought = True, None
        noble.rank = max([noble.rank, *(people[key].rank + 1 for key in chosen)])
        title = land.title_name(rules, house_of(company), house_of(company).title)
        turn.report(f"{title} {noble.name} has {counted(len(chosen), 'knight')}.", company)


def _take_up_again(turn: Turn, company: Company, laid_up: LaidUp) -> None:
    if laid_up.duty.term[0].year == turn.today.year:
        laid_up.duty.id = laid_up.id
        turn.campaign.contracts[laid_up.id] = laid_up.duty
    home = at_home(company).units
    for key, units in laid_up.garrisons.items():
        for unit in home.keys() & set(units):
            home[unit].lance = key


def stop(turn: Turn, company: Company) -> None:
    """The land waits. A crusade goes on as the whole company's contract."""
    house, duty = house_of(company), turn.campaign.standing_duty(company)
    garrisons = {key: list(company.units_in(key)) for key in house.regions}
    if duty:
        cancel_battles(turn, duty)
        house.laid_up = LaidUp(id=duty.id, duty=duty.model_copy(deep=True), garrisons=garrisons)
        duty.stage, duty.end = Stage.ENDED, turn.today
    for key, units in garrisons.items():
        company.lances.pop(key, None)
        for unit in units:
            company.units[unit].lance = None
    if house.crusade:
        company.place, company.journey = house.crusade.place, house.crusade.journey
    elif not company.lances:
        form_lances(turn.rules, company)
