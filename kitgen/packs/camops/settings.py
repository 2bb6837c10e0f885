"""The facts that these rules take from the players: halls, the force, traits, crimes, engines."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Count, Name, Price
from kitgen.model.messages import Command, Message
from kitgen.model.names import find
from kitgen.model.units import UnitKind
from kitgen.model.wording import cbills
from kitgen.packs.base.universe.factions import place_of
from kitgen.packs.camops import stages, state
from kitgen.packs.camops.career import brand_as_pirates
from kitgen.packs.camops.listings import describe_force, describe_reputation
from kitgen.packs.camops.offers import one_employer
from kitgen.packs.camops.peacetime import peacetime_cost, unit_fuel
from kitgen.packs.camops.reputation import reputation
from kitgen.packs.camops.state import CAMOPS, EngineType, ForceType, Profile

_MOST_CRIME = 1000


def _given(arguments: Arguments, *ignored: str) -> dict[str, object]:
    given = {name: v for name, v in arguments if v is not None and name not in ignored}
    if not given:
        raise KitgenError("There is nothing to change.", Message("{help} lists what may be given."))
    return given


def _report_reputation(turn: Turn, company: Company) -> None:
    standing = reputation(turn.rules, company, turn.today)
    turn.report(f"Reputation is {describe_reputation(standing)}.", company)


class SetHall(Arguments):
    grade: Annotated[state.Hall, Positional()] = Field(description="The hall’s class.")
    world: Name | None = Field(default=None, description="Default: where the company is.")


def set_hall(turn: Turn, company: Company, arguments: SetHall) -> None:
    """Class a world's hiring hall: {no-hall|none}, questionable, minor, standard or great."""
    stars, typed = turn.rules.star_map, arguments.world or company.place.world
    world = place_of(stars, typed, turn.today).world
    if arguments.world and stars.find(world) is None:
        turn.warn(f"{world} is not on the star map, and is taken as a world of your own.")
    halls = turn.campaign.kept_by(CAMOPS, state.Halls)
    others = {name: h for name, h in halls.classes.items() if name.casefold() != world.casefold()}
    halls.classes = others | {world: arguments.grade}
    turn.report(f"{world}: {arguments.grade.label.lower()}, from the next offers on.", company)


class SetForce(Arguments):
    kind: ForceType | None = Field(default=None, description="What kind of force the company is.")
    state: Name | None = Field(default=None, description="The faction of a government force.")
    covert: bool | None = Field(default=None, description="Look for covert work.")
    peacetime_cost: Price | None = Field(
        default=None, description="The monthly figure for contracts. 0 works it out again."
    )


def set_force(turn: Turn, company: Company, arguments: SetForce) -> None:
    """Say what kind of force the company is, what work it seeks and what it costs in peace."""
    _given(arguments)
    rules, profile = turn.rules, company.kept_by(CAMOPS, Profile)
    profile.force = arguments.kind or profile.force
    force = state.force_of(rules, company)
    if arguments.state:
        if force is not ForceType.GOVERNMENT:
            raise KitgenError(
                "Only a government force has a state.", Message("Add {kind=government}.")
            )
        profile.state = one_employer(turn, arguments.state)
    if force is ForceType.GOVERNMENT:
        stages.state_of(turn, company)
    elif force is ForceType.PIRATE:
        brand_as_pirates(turn, profile)
    if arguments.covert is not None:
        profile.seeks_covert = arguments.covert
    if arguments.peacetime_cost is not None:
        profile.peacetime_cost = arguments.peacetime_cost or None
    cost = cbills(peacetime_cost(rules, company))
    described = describe_force(rules, company, turn.today.year)
    turn.report(f"{described}, at a peacetime cost of {cost} a month.", company)


class SetTraits(Arguments):
    person: Annotated[str | None, Shown("PERSON")] = Field(
        default=None, description="Default: the commander."
    )
    connections: state.TraitLevel | None = Field(default=None, description="The trait’s level.")
    wealth: state.TraitLevel | None = Field(default=None, description="The trait’s level.")
    combat: state.Combat | None = Field(default=None, description="Combat Sense or Paralysis.")
    repute: state.Repute | None = Field(default=None, description="A good or a bad name.")


def set_traits(turn: Turn, company: Company, arguments: SetTraits) -> None:
    """Give the commander, or a future one, the traits that reputation counts."""
    person = (
        company.people[company.find_person(arguments.person)]
        if arguments.person
        else company.leader
    )
    if person is None:
        raise KitgenError("The company has no commander.", Message("Name someone with {person}."))
    traits = person.kept_by(CAMOPS, state.Traits)
    person.ext[CAMOPS] = traits.model_copy(update=_given(arguments, "person"))
    turn.report(f"{person.name}’s traits are noted.", company)
    _report_reputation(turn, company)


class SetShips(Arguments):
    berths: Count | None = Field(default=None, description="Room for staff, in all the ships.")
    short: Annotated[list[Name], Shown("SHIP")] = Field(
        default_factory=list, description="A ship that is short of crew."
    )
    crewed: Annotated[list[Name], Shown("SHIP")] = Field(
        default_factory=list, description="A ship that has its full crew again."
    )


def set_ships(turn: Turn, company: Company, arguments: SetShips) -> None:
    """Say how many passengers the company's ships take, and which are short of crew."""
    if arguments.berths is None and not arguments.short and not arguments.crewed:
        raise KitgenError(
            "There is nothing to change.", Message("Give {berths}, {short} or {crewed}.")
        )
    names = {key: [ship.name] for key, ship in company.holdings.ships.items()}
    if not names:
        raise KitgenError(
            "The company has no ship.", Message("See {}.", Command("ship", help=True))
        )
    profile = company.kept_by(CAMOPS, Profile)
    short = {*profile.short_crewed, *(find(typed, names, "ship") for typed in arguments.short)}
    profile.short_crewed = sorted(
        short - {find(typed, names, "ship") for typed in arguments.crewed}
    )
    profile.berths = profile.berths if arguments.berths is None else arguments.berths
    _report_reputation(turn, company)


class Crime(Arguments):
    points: Annotated[int, Field(ge=1, le=_MOST_CRIME)] | None = Field(
        default=None, description="How many it costs."
    )
    piracy: bool = Field(default=False, description="An act of piracy, at its fixed penalty.")
    pardon: bool = Field(default=False, description="First wipe out every earlier crime.")


def record_crime(turn: Turn, company: Company, arguments: Crime) -> None:
    """Hold a crime against the company's reputation, or pardon it."""
    if not (arguments.points or arguments.piracy or arguments.pardon):
        raise KitgenError(
            "There is nothing to record.", Message("Give {points}, {piracy} or {pardon}.")
        )
    profile = company.kept_by(CAMOPS, Profile)
    if arguments.pardon:
        profile.piracy, profile.other_crimes, profile.last_crime = 0, 0, None
    if arguments.piracy:
        brand_as_pirates(turn, profile)
    if arguments.points:
        profile.other_crimes = min(_MOST_CRIME, profile.other_crimes + arguments.points)
        profile.last_crime = turn.today
    _report_reputation(turn, company)


class SetEngine(Arguments):
    unit: Annotated[str, Positional()] = Field(description="A ’Mech, vehicle or fighter.")
    kind: Annotated[EngineType, Positional()] = Field(description="What its engine is.")
    tons: Annotated[state.FuelTons | None, Shown("TONS")] = Field(
        default=None, description="The engine’s weight, or the fuel in a fighter’s tanks."
    )


def set_engine(turn: Turn, company: Company, arguments: SetEngine) -> None:
    """Give a unit a fusion, combustion or fuel-cell engine, for the cost of its fuel."""
    unit = company.units[company.find_unit(arguments.unit)]
    if unit.kind in (UnitKind.INFANTRY, UnitKind.BATTLE_ARMOR):
        raise KitgenError(f"{unit.name} is infantry, whose fuel goes by its weight.")
    needs_weight = arguments.kind is not EngineType.FUSION and unit.kind is not UnitKind.FIGHTER
    if needs_weight and arguments.tons is None:
        raise KitgenError(
            "Fuel goes by the engine’s weight.", Message("Add {tons} from the record sheet.")
        )
    unit.ext[CAMOPS] = state.Engine(type=arguments.kind, tons=arguments.tons)
    if unit.ext[CAMOPS] == state.Engine():
        del unit.ext[CAMOPS]
    turn.report(f"{unit.name} burns {cbills(unit_fuel(turn.rules, unit))} a month.", company)
