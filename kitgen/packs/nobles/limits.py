"""What no command may bring about in a house, and what follows from each by itself."""

from calendar import MONDAY
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.model.people import Level, Person, Role
from kitgen.model.units import Lance, LanceRole, Unit
from kitgen.model.wording import counted, listed
from kitgen.packs.atb.people.recruits import roll_birth
from kitgen.packs.base.game import Game
from kitgen.packs.base.roster.personnel import enrol, roll_name
from kitgen.packs.nobles import household, land
from kitgen.packs.nobles.household import LORDS, crew_standing, owner_of, those
from kitgen.packs.nobles.state import (
    PACK,
    Region,
    Standing,
    Station,
    defence_of,
    house_of,
    station_of,
    tenure_of,
)
from kitgen.rules.rulebook import Rules


class Fault(NamedTuple):
    rule: str
    at: str  # a region, unit or person
    cause: str
    fix: str = ""
    size: int = 1


@contextmanager
def within_limits(turn: Turn, company: Company) -> Iterator[None]:
    """Refuse a command that makes a new fault or a greater one. Old faults may stay."""
    rules, regions = turn.rules, house_of(company).regions
    before = {(fault.rule, fault.at): fault.size for fault in _faults(rules, company)}
    posts = {key: unit.lance for key, unit in company.units.items()}
    yield
    _keep_from_the_fight(turn, company, posts)
    for key, region in regions.items():
        if key not in company.lances or company.lances[key].role is not LanceRole.DEFEND:
            raise KitgenError(
                f"The garrison of {region.name} always stands, and defends (nobles.garrison).",
                Message("Move its units with {landhold.garrison} or {landhold.recall}."),
            )
    for fault in list(_faults(rules, company)):
        if fault.size > before.get((fault.rule, fault.at), 0):
            turn.forbid(company, f"{fault.cause} (nobles.{fault.rule}).", fault.fix)
            if fault.at in regions:
                regions[fault.at].excused = True
    review(turn, company)
    crew_working_mechs(turn, company)


def _keep_from_the_fight(turn: Turn, company: Company, before: dict[str, str | None]) -> None:
    """Once a battle waits, units reach it only as reinforcements."""
    for battle in turn.campaign.battles_of(company):
        if battle.is_waiting and defence_of(battle):
            for key, unit in company.units_in(battle.lance).items():
                if before.get(key) != battle.lance:
                    turn.forbid(
                        company,
                        f"The enemy is at {battle.name} already, so the {unit.name} is too late "
                        "for that garrison (nobles.garrison).",
                        Message("Try {landhold.reinforce}."),
                    )


def guarded(usual: Callable[..., None], turn: Turn, company: Company, arguments: Any) -> None:
    with within_limits(turn, company):
        usual(turn, company, arguments)


def _faults(rules: Rules, company: Company) -> Iterator[Fault]:
    for key, unit in company.units.items():
        yield from _unit_faults(rules, company, key, unit)
    for key, region in house_of(company).regions.items():
        yield from _garrison_faults(rules, company, key, region)
    for key in household.unhorsed(company):
        cause = f"{company.people[key].name} is a knight, and must own a ’Mech"
        yield Fault("knights", key, cause, Message("Give another first, with {household.grant}."))
    squires, limit = len(those(company, Standing.SQUIRE)), household.squire_limit(rules, company)
    if squires > limit:
        cause = f"That makes {counted(squires, 'squire')}, and the house may have {limit}"
        yield Fault("squires", "", cause, size=squires)


def _unit_faults(rules: Rules, company: Company, key: str, unit: Unit) -> Iterator[Fault]:
    house, pilot, is_away = house_of(company), company.pilot_of(unit), tenure_of(unit).away
    if pilot and (owner := owner_of(company, unit)) and owner != unit.pilot:
        cause = f"The {unit.name} belongs to {company.people[owner].name}, who alone may pilot it"
        yield Fault("knights", f"{key} {unit.pilot}", cause)
    is_civilian = crew_standing(company, unit) is Standing.CIVILIAN
    if pilot and is_civilian and not land.working_terrain(rules, unit):
        cause = f"{pilot.name} is a civilian, and pilots only civilian ’Mechs"
        yield Fault("civilian-mechs", key, cause, Message("See {household.squire}."))
    is_abroad = unit.lance not in house.regions
    if (pilot and station_of(pilot).away != is_away) or (
        house.crusade and unit.lance and is_abroad != is_away
    ):
        where = "on crusade" if is_away else "at home"
        yield Fault("crusade", key, f"The {unit.name} is {where}, and its pilot and lance must be")


def _garrison_faults(rules: Rules, company: Company, key: str, region: Region) -> Iterator[Fault]:
    units, slots = company.units_in(key), land.slots_of(rules, region)
    if len(units) > slots:
        cause = f"{region.name} has {counted(slots, 'garrison slot')}, for {len(units)} units"
        yield Fault("garrison", key, cause, "Build a base, or recall a unit.", len(units))
    if alone := unled_squires(company, units):
        names = listed(company.people[units[unit].pilot or ""].name for unit in alone)
        cause = f"{region.name} holds no knight or noble to stand beside {names}"
        yield Fault("squires", key, cause, "Station one there, or recall them.", len(alone))


def unled_squires(company: Company, units: dict[str, Unit]) -> list[str]:
    standings = {key: crew_standing(company, unit) for key, unit in units.items()}
    if any(standing in LORDS for standing in standings.values()):
        return []
    return [key for key, standing in standings.items() if standing is Standing.SQUIRE]


def muster_when_due(turn: Turn, company: Company) -> None:
    """Each Monday, and on the day of a battle."""
    battles = turn.campaign.battles_of(company)
    if turn.today.weekday() == MONDAY or any(battle.date == turn.today for battle in battles):
        muster_garrisons(turn, company)


def muster_garrisons(turn: Turn, company: Company) -> None:
    """Whoever has lost their slot, or the knight that they served, goes to the reserve."""
    rules = turn.rules
    review(turn, company)
    for key, region in house_of(company).regions.items():
        if not any(_garrison_faults(rules, company, key, region)):
            region.excused = False
        elif not region.excused:
            units = company.units_in(key)
            alone = unled_squires(company, units)
            rest = [unit for unit in units if unit not in alone]
            rest.sort(key=lambda unit: crew_standing(company, units[unit]) not in LORDS)
            for unit in map(units.__getitem__, [*alone, *rest[land.slots_of(rules, region) :]]):
                unit.lance = None
                turn.report(f"The {unit.name} leaves {region.name} for the reserve.", company)
    crew_working_mechs(turn, company)


def review(turn: Turn, company: Company) -> None:
    """Bring the title, the garrisons' lances and the Strategy slots into line with the land."""
    rules, house = turn.rules, house_of(company)
    spare = land.noble_bonus(rules, company, "strategy")
    for key, region in house.regions.items():
        if key not in company.lances:
            company.lances[key] = Lance(name=f"{region.name} Garrison", role=LanceRole.DEFEND)
        region.strategy_slots = min(region.strategy_slots, spare)
        spare -= region.strategy_slots
    was, house.title = house.title, land.title_earned(rules, house)
    if noble := company.leader:
        title = land.title_name(rules, house, house.title)
        if station_of(noble).title != title:
            _restyle(rules, company)
        noble.kept_by(PACK, Station).title = title
        if house.title != was:
            turn.report(f"{noble.name} is now a {title}.", company)


def _restyle(rules: Rules, company: Company) -> None:
    """A noble who steps down gives up the title."""
    knights, style = (
        those(company, Standing.KNIGHT),
        land.title_name(rules, house_of(company), "knight"),
    )
    for key, person in company.people.items():
        if station_of(person).title:
            person.kept_by(PACK, Station).title = style if key in knights else None


def crew_working_mechs(turn: Turn, company: Company) -> None:
    """`nobles.civilian-mechs`: each one in a garrison gets a civilian MechWarrior."""
    rules, house = turn.rules, house_of(company)
    for key, unit in company.units.items():
        if unit.pilot or unit.lance not in house.regions or not land.working_terrain(rules, unit):
            continue
        idle = (
            each
            for each, person in those(company, Standing.CIVILIAN).items()
            if not company.unit_of(each) and not station_of(person).away
        )
        unit.pilot = next(idle, None) or _hire_civilian(turn, company, f"{company.id}.{key}")


def _hire_civilian(turn: Turn, company: Company, subject: str) -> str:
    skill = turn.rules.integer("nobles.household", "civilian-skill")
    if land.has_facility(house_of(company), land.TRAINING_GROUNDS):
        skill = land.effect(turn.rules, "trained-skill")
    person = Person(
        name=roll_name(turn, company, subject),
        role=Role.MECHWARRIOR,
        born=roll_birth(turn, subject, Level.GREEN),
    )
    game = Game.of(turn.rules)
    game.train(person, (skill,) * len(game.skills))
    person.kept_by(PACK, Station).standing = Standing.CIVILIAN
    return enrol(turn, company, person)
