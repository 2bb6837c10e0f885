"""What may not be built, fitted or fielded, and what infantry weigh as passengers."""

from collections.abc import Callable
from decimal import Decimal
from math import ceil
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.battle import Battle
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name
from kitgen.model.holdings import Load
from kitgen.model.messages import Command, Message
from kitgen.model.names import find
from kitgen.model.units import Machine, Unit, UnitKind
from kitgen.model.wording import listed
from kitgen.packs.base.roster.crews import full_strength, movement_of
from kitgen.packs.base.roster.lances import LINE_UNITS
from kitgen.packs.base.roster.unit_commands import AddUnit, AssignUnit
from kitgen.packs.base.workshop.equipping import Mount, find_platoon
from kitgen.packs.keep import equipment
from kitgen.packs.keep.equipment import spelt, tons_in_words
from kitgen.packs.keep.state import Passenger, fittings_of, refitting
from kitgen.rules.rulebook import Rules

_SQUADS = "keep.squad-weights"


def platoon_tons(rules: Rules, company: Company, platoon: Unit) -> Decimal:
    """One that cannot be carried ships at its own tonnage."""
    if platoon.suits:
        return platoon.suits * rules.row(_SQUADS, platoon.kind).number("tons")
    movement, soldiers = movement_of(rules, platoon), company.pilot_of(platoon)
    squad = rules.column(_SQUADS).get(movement)
    if squad is None:
        return Decimal(platoon.tons)
    heads = soldiers.crew if soldiers else full_strength(rules, movement)
    return ceil(heads / max(1, squad.integer("troopers"))) * squad.number("tons")


def aboard(rules: Rules, company: Company, carrier: str) -> list[tuple[str, Decimal]]:
    """Each squad and platoon, with its weight."""
    load = []
    for riders in fittings_of(company.units[carrier]).passengers:
        row = rules.row(_SQUADS, riders.squad)
        noun = "trooper" if row.integer("troopers") == 1 else "squad"
        name = f"{riders.count} × {row.label.lower()} {noun}"
        load.append((name, riders.count * row.number("tons")))
    for key, ride in company.spoils.carriers.items():
        if ride == carrier and (platoon := company.units.get(key)):
            load.append((platoon.name, platoon_tons(rules, company, platoon)))
    return load


def check_bay(turn: Turn, company: Company, carrier: str) -> str:
    """Returns how full it is."""
    unit = company.units[carrier]
    load = sum((tons for _, tons in aboard(turn.rules, company, carrier)), Decimal(0))
    bay = fittings_of(unit).infantry_bay_tons
    if load > bay:
        turn.forbid(
            company,
            f"That makes {tons_in_words(load)} of infantry, and the {unit.name} has a bay of "
            f"{tons_in_words(bay)} (keep.squad-weights).",
            Message(
                "If its record sheet shows more, use {}.", Command("unit.fit", carrier, bay="TONS")
            ),
        )
    return f"The {unit.name} carries {tons_in_words(load)} in a bay of {tons_in_words(bay)}."


class LoadSquad(Arguments):
    unit: Annotated[str, Positional()] = Field(description="The carrier.")
    squad: Annotated[str, Positional()] = Field(
        description="foot, motorized, jump or battle-armor."
    )
    count: Annotated[int, Field(ge=1, le=100)] = Field(
        default=1, description="Squads, or troopers of battle armour."
    )
    off: bool = Field(default=False, description="Unload them instead.")


def load_squad(turn: Turn, company: Company, arguments: LoadSquad) -> None:
    """Put squads in a carrier's infantry bay. For a whole platoon, use {unit.mount}."""
    carrier, table = company.find_unit(arguments.unit), turn.rules.column(_SQUADS)
    unit = company.units[carrier]
    if spelt(arguments.squad) in ("mechanized", "mechanised") and not table.get("mechanized"):
        raise KitgenError("Mechanized infantry cannot be carried (keep.squad-weights).")
    if unit.kind.is_troops:
        raise KitgenError(f"The {unit.name} has no infantry bay.", "Name the carrier first.")
    squad = find(arguments.squad, {row.key: [row.label] for row in table.rows}, "kind of squad")
    fittings = refitting(unit)
    counts = {riders.squad: riders.count for riders in fittings.passengers}
    held = counts.get(squad, 0)
    if arguments.off and arguments.count > held:
        raise KitgenError(f"The {unit.name} has {held} of those aboard, not {arguments.count}.")
    counts[squad] = held + (-arguments.count if arguments.off else arguments.count)
    fittings.passengers = [Passenger(squad=key, count=n) for key, n in counts.items() if n]
    if arguments.off:
        turn.report(
            f"The {unit.name} unloads {arguments.count}, and keeps {counts[squad]}.", company
        )
    else:
        turn.report(check_bay(turn, company, carrier), company)


def mount(
    usual: Callable[[Turn, Company, Mount], None], turn: Turn, company: Company, arguments: Mount
) -> None:
    usual(turn, company, arguments)
    carrier = company.spoils.carriers.get(find_platoon(company, arguments.platoon, or_squad=True))
    if carrier and company.units[carrier].kind is not UnitKind.MECH:
        turn.report(check_bay(turn, company, carrier), company)


_TURN_ON = "The Campaign Master sets 'aerospace: on' under 'options' in campaign.yaml."


def forbid_modifying(turn: Turn, company: Company, model: str) -> None:
    turn.forbid(
        company,
        f"The {model} has triple-strength myomer, so it is never modified (keep.tsm).",
        "It may still be repaired.",
    )


def check_modification(turn: Turn, company: Company, unit: Unit, into: Machine) -> None:
    if equipment.has_tsm(turn.rules, unit):
        forbid_modifying(turn, company, unit.name)
    elif into is not unit and equipment.is_built_with_tsm(turn.rules, into.name):
        turn.forbid(
            company, f"{into.name} has triple-strength myomer, which cannot be fitted (keep.tsm)."
        )
    if unit.kind not in LINE_UNITS:
        turn.forbid(company, "Only a ’Mech or a vehicle is modified (keep.construction).")
    if (into.kind, into.tons) != (unit.kind, unit.tons):
        turn.forbid(
            company,
            f"The {unit.name} is a {unit.tons}-ton {unit.kind}, so a {into.tons}-ton {into.kind} "
            "would be a new machine, which nobody may build (keep.construction).",
        )
    fittings = fittings_of(unit)
    if fittings.bins or fittings.artemis:
        turn.warn("Its bins and Artemis stay as listed. Correct them when the refit is done.")


def add_unit(
    usual: Callable[[Turn, Company, AddUnit], None],
    turn: Turn,
    company: Company,
    arguments: AddUnit,
) -> None:
    usual(turn, company, arguments)
    unit = next(reversed(company.units.values()))
    if unit.kind in LINE_UNITS and turn.rules.catalogue.get(unit.name) is None:
        turn.warn(f"No new design may be built (keep.construction). Check that {unit.name} exists.")


class Fit(Arguments):
    unit: Annotated[str, Positional()]
    bay: Annotated[Load | None, Shown("TONS")] = Field(
        default=None, description="The tonnage of its infantry bay."
    )
    artemis: Annotated[list[Name], Shown("LAUNCHER")] = Field(
        default_factory=list,
        description="One that has Artemis IV. Give them all, or 'none'.",
    )
    tsm: bool | None = Field(default=None, description="It came with triple-strength myomer.")


def fit(turn: Turn, company: Company, arguments: Fit) -> None:
    """Record a unit's infantry bay, Artemis or myomer. {unit.refit} pays for any work."""
    rules, key = turn.rules, company.find_unit(arguments.unit)
    unit = company.units[key]
    if (arguments.bay, arguments.artemis, arguments.tsm) == (None, [], None):
        raise KitgenError("Nothing is given to record.", Message("Add {bay}, {artemis} or {tsm}."))
    if unit.kind.is_troops or (arguments.tsm and unit.kind is not UnitKind.MECH):
        raise KitgenError(f"The {unit.name} cannot have that.", "Name another unit.")
    if arguments.tsm is None and equipment.has_tsm(rules, unit):
        forbid_modifying(turn, company, unit.name)
    fittings = refitting(unit)
    if arguments.tsm is not None:
        fittings.has_tsm = arguments.tsm
        has = "came with" if arguments.tsm else "has no"
        turn.report(f"The {unit.name} {has} triple-strength myomer.", company)
    if arguments.artemis:
        named = [equipment.weapon_name(rules, n) for n in arguments.artemis if n.lower() != "none"]
        for launcher in named:
            if not equipment.takes_artemis(rules, launcher):
                turn.forbid(
                    company,
                    f"Artemis IV does not fit the {launcher} (keep.artemis).",
                    f"It fits {listed(equipment.artemis_launchers(rules))}, and their one-shots.",
                )
        fittings.artemis = list(dict.fromkeys(named))
        launchers = listed(fittings.artemis) or "no launcher"
        turn.report(f"The {unit.name} has Artemis IV on {launchers}.", company)
    if arguments.bay is not None:
        fittings.infantry_bay_tons = arguments.bay
        turn.report(check_bay(turn, company, key), company)


def is_grounded(rules: Rules, unit: Unit) -> bool:
    return unit.kind is UnitKind.FIGHTER and not rules.is_on("aerospace")


def _grounded(unit: Unit) -> str:
    return f"The {unit.name} is an aerospace fighter, which may not be fielded (keep.aerospace)."


def assign_unit(
    usual: Callable[[Turn, Company, AssignUnit], None],
    turn: Turn,
    company: Company,
    arguments: AssignUnit,
) -> None:
    usual(turn, company, arguments)
    unit = company.units[company.find_unit(arguments.unit)]
    if arguments.lance and unit.lance and is_grounded(turn.rules, unit):
        turn.forbid(company, _grounded(unit), _TURN_ON)
        turn.warn(f"It stays on the ground all the same. {_TURN_ON}")


def check_force(turn: Turn, company: Company, _: Battle, force: list[str]) -> None:
    for unit in (company.units[key] for key in force):
        if is_grounded(turn.rules, unit):
            raise KitgenError(_grounded(unit), _TURN_ON)
