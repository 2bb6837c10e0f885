"""What may not be built, fitted or fielded."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.battle import Battle
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name
from kitgen.model.holdings import Load
from kitgen.model.messages import Message
from kitgen.model.units import Machine, Unit, UnitKind
from kitgen.model.wording import listed
from kitgen.packs.base.roster.lances import LINE_UNITS
from kitgen.packs.base.roster.unit_commands import AddUnit, AssignUnit
from kitgen.packs.keep import bays, equipment
from kitgen.packs.keep.state import fittings_of, refitting
from kitgen.rules.rulebook import Rules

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
    usual: Callable[[Turn, Company, AddUnit], None], turn: Turn, company: Company, order: AddUnit
) -> None:
    usual(turn, company, order)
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


def fit(turn: Turn, company: Company, order: Fit) -> None:
    """Record a unit's infantry bay, Artemis or myomer. {unit.refit} pays for any work."""
    rules, key = turn.rules, company.find_unit(order.unit)
    unit = company.units[key]
    if (order.bay, order.artemis, order.tsm) == (None, [], None):
        raise KitgenError("Nothing is given to record.", Message("Add {bay}, {artemis} or {tsm}."))
    if unit.kind is UnitKind.INFANTRY or (order.tsm and unit.kind is not UnitKind.MECH):
        raise KitgenError(f"The {unit.name} cannot have that.", "Name another unit.")
    if order.tsm is None and equipment.has_tsm(rules, unit):
        forbid_modifying(turn, company, unit.name)
    fittings = refitting(unit)
    if order.tsm is not None:
        fittings.has_tsm = order.tsm
        has = "came with" if order.tsm else "has no"
        turn.report(f"The {unit.name} {has} triple-strength myomer.", company)
    if order.artemis:
        named = [equipment.weapon_name(rules, n) for n in order.artemis if n.lower() != "none"]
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
    if order.bay is not None:
        fittings.infantry_bay_tons = order.bay
        turn.report(bays.check_bay(turn, company, key), company)


def is_grounded(rules: Rules, unit: Unit) -> bool:
    return unit.kind is UnitKind.FIGHTER and not rules.is_on("aerospace")


def _grounded(unit: Unit) -> str:
    return f"The {unit.name} is an aerospace fighter, which may not be fielded (keep.aerospace)."


def assign_unit(
    usual: Callable[[Turn, Company, AssignUnit], None],
    turn: Turn,
    company: Company,
    order: AssignUnit,
) -> None:
    usual(turn, company, order)
    unit = company.units[company.find_unit(order.unit)]
    if order.lance and unit.lance and is_grounded(turn.rules, unit):
        turn.forbid(company, _grounded(unit), _TURN_ON)
        turn.warn(f"It stays on the ground all the same. {_TURN_ON}")


def check_force(turn: Turn, company: Company, _: Battle, force: list[str]) -> None:
    for unit in (company.units[key] for key in force):
        if is_grounded(turn.rules, unit):
            raise KitgenError(_grounded(unit), _TURN_ON)
