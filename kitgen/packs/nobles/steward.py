"""The noble's choices, made for them in unattended play."""

from collections.abc import Callable

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.people import Role
from kitgen.model.staffing import Recruit
from kitgen.model.units import Damage, Unit
from kitgen.model.working import total_amount
from kitgen.packs.base.money.costs import running_costs
from kitgen.packs.base.roster.crews import can_crew
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.nobles import crusade, household, knighting, land
from kitgen.packs.nobles.fronts import at_home, changing, only
from kitgen.packs.nobles.household import LORDS, crew_standing, mounts, owner_of, those, unhorsed
from kitgen.packs.nobles.land_commands import Works, build
from kitgen.packs.nobles.limits import muster_garrisons, unled_squires
from kitgen.packs.nobles.state import Standing, house_of, station_of
from kitgen.rules.rulebook import Rules

_MONTHS_IN_HAND = 12
_SPARE_SQUIRES = 2  # kept on foot, until there is money for their 'Mechs
_STAY_FOR_EACH_SENT = 2


def nobles_own(company: Company) -> Company:
    """What is at home and is no knight's, with those who may ride it."""
    home, mounted = at_home(company), mounts(company)
    people = home.people.keys() - mounted.keys()
    units = {key for key, unit in home.units.items() if not unit.pilot or unit.pilot in people}
    return only(company, units - set(mounted.values()), people, ())


def take_care(usual: Callable[..., None], turn: Turn, company: Company) -> None:
    own = nobles_own(company)
    for key in those(company, Standing.CIVILIAN):
        if not company.unit_of(key):
            own.people.pop(key, None)  # nobody buys them a BattleMech
    with changing(company, own) as part:
        usual(turn, part)
    remount(turn, company)
    _seat_the_idle(turn.rules, company)
    _knight_the_best(turn, company)
    _build_a_base(turn, company)
    post_garrisons(turn, company)


def remount(turn: Turn, company: Company, _: str = "") -> None:
    """A knight on foot is given the best 'Mech that no lord rides."""
    home = at_home(company)
    for key in (key for key in unhorsed(company) if key in home.people):
        spare = {
            each: unit
            for each, unit in home.units.items()
            if household.is_knightly(turn.rules, unit) and not owner_of(company, unit)
            if unit.pilot == key or crew_standing(company, unit) not in LORDS
        }
        if spare:
            best = max(spare, key=lambda each: (-spare[each].state.step, spare[each].bv))
            knighting.hand_over(company, key, best)
            turn.report(f"{company.people[key].name} now owns the {spare[best].name}.", company)


def _seat_the_idle(rules: Rules, company: Company) -> None:
    home = at_home(company)
    for key, person in those(home, Standing.NOBLE, Standing.SQUIRE, Standing.CREW).items():
        seats = (
            unit
            for unit in home.units.values()
            if not (unit.pilot or unit.repair_held or owner_of(company, unit))
            if can_crew(person, unit) and not land.working_terrain(rules, unit)
        )
        if not company.unit_of(key) and (seat := max(seats, key=lambda u: u.bv, default=None)):
            seat.pilot = key


def _knight_the_best(turn: Turn, company: Company) -> None:
    rules = turn.rules
    riders = [
        (sum(person.skills), key)
        for key, person in those(at_home(company), Standing.SQUIRE).items()
        if (unit := company.unit_of(key)) and household.is_knightly(rules, unit)
        if not owner_of(company, unit)
    ]
    has_room = len(those(company, Standing.KNIGHT)) < household.knight_limit(rules, company)
    if riders and has_room and not unhorsed(company):
        knighting.knight(turn, company, knighting.Grant(person=min(riders)[1]))


def _build_a_base(turn: Turn, company: Company) -> None:
    """For units that have no slot, once the house can well afford it."""
    rules, regions = turn.rules, house_of(company).regions
    base = rules.row("nobles.land", "free-base").text()
    cost = land.facility(rules, base).number("cost")
    crewed = sum(bool(unit.pilot) for unit in company.units.values())
    if not regions or crewed <= sum(land.slots_of(rules, region) for region in regions.values()):
        return
    reserve = total_amount(running_costs(rules, company)) * _MONTHS_IN_HAND
    if cost + reserve <= turn.campaign.cash(company):
        key = min(regions, key=lambda key: land.base_slots(rules, regions[key]))
        build(turn, company, Works(region=key, facility=base))


def post_garrisons(turn: Turn, company: Company) -> None:
    """The fittest hold the Capitol, where a defeat is sure to cost land. Then the richest."""
    rules, house, home = turn.rules, house_of(company), at_home(company)
    capitol = land.capitol_of(rules, house)
    if capitol is None:
        return
    placed = sum(region.strategy_slots for region in house.regions.values())
    house.regions[capitol].strategy_slots += max(
        0, land.noble_bonus(rules, company, "strategy") - placed
    )

    def worth(key: str) -> tuple[bool, int]:
        return key == capitol, land.terrain_of(rules, house.regions[key].terrain).integer("tax")

    def merit(unit: Unit) -> tuple[bool, bool, int]:
        return is_fit(rules, company, unit), crew_standing(company, unit) in LORDS, unit.bv

    order = sorted(house.regions, key=worth, reverse=True)
    for unit in home.units.values():
        unit.lance = None
    for unit in sorted(home.units.values(), key=merit, reverse=True):
        suits = land.working_terrain(rules, unit)
        if unit.state is Damage.DESTROYED or unit.mothballed or not (unit.pilot or suits):
            continue
        for key in sorted(order, key=lambda key: house.regions[key].terrain not in suits):
            unit.lance = key
            held = company.units_in(key)
            if len(held) <= land.slots_of(rules, house.regions[key]) and not unled_squires(
                company, held
            ):
                break
            unit.lance = None
    muster_garrisons(turn, company)


def call_crusade(turn: Turn, company: Company) -> None:
    """A knight goes with a third of the fit units, if that is enough for the liege."""
    rules, house = turn.rules, house_of(company)
    fit = {key: unit for key, unit in company.units.items() if is_fit(rules, company, unit)}
    size = len(fit) // (1 + _STAY_FOR_EACH_SENT)
    if house.crusade or not house.regions or size < max(1, crusade.least_units(rules, company)):
        return

    def of(*standings: Standing) -> list[str]:
        found = (key for key, unit in fit.items() if crew_standing(company, unit) in standings)
        return sorted(found, key=lambda key: -fit[key].bv)

    knights = of(Standing.KNIGHT)
    going = [*knights[:1], *of(Standing.SQUIRE, Standing.CREW), *knights[1:]][:size]
    if knights and len(going) == size:
        crusade.start(turn, company, crusade.Start(unit=going))


def is_useful(rules: Rules, company: Company, recruit: Recruit) -> bool | None:
    if recruit.person.role is not Role.MECHWARRIOR:
        return None
    squires = those(company, Standing.SQUIRE)
    on_foot = sum(not company.unit_of(key) for key in squires)
    return on_foot < _SPARE_SQUIRES and len(squires) < household.squire_limit(rules, company)


def keep_up_strength(usual: Callable[..., None], turn: Turn, company: Company) -> None:
    """A newcomer is seated in any empty 'Mech, which must be neither a knight's nor abroad."""
    usual(turn, company)
    home = at_home(company)
    for key, unit in company.units.items():
        if pilot := company.pilot_of(unit):
            is_apart = station_of(pilot).away == (key in home.units)
            if is_apart or owner_of(company, unit) not in (None, unit.pilot):
                unit.pilot = None
