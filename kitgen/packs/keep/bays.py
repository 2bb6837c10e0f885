"""`keep.squad-weights`: infantry as passengers and as cargo."""

from collections.abc import Callable
from decimal import Decimal
from math import ceil
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.names import find
from kitgen.model.units import Unit, UnitKind
from kitgen.packs.base.roster.crews import full_strength, movement_of
from kitgen.packs.base.workshop.equipping import Mount, find_platoon
from kitgen.packs.keep.equipment import spelt, tons_in_words
from kitgen.packs.keep.state import Passenger, fittings_of, refitting
from kitgen.rules.rulebook import Rules

_SQUADS = "keep.squad-weights"


def platoon_tons(rules: Rules, company: Company, platoon: Unit) -> Decimal:
    """One that cannot be carried ships at its own tonnage."""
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


def load_squad(turn: Turn, company: Company, order: LoadSquad) -> None:
    """Put squads in a carrier's infantry bay. For a whole platoon, use {unit.mount}."""
    carrier, table = company.find_unit(order.unit), turn.rules.column(_SQUADS)
    unit = company.units[carrier]
    if spelt(order.squad) in ("mechanized", "mechanised") and not table.get("mechanized"):
        raise KitgenError("Mechanized infantry cannot be carried (keep.squad-weights).")
    if unit.kind is UnitKind.INFANTRY:
        raise KitgenError(f"The {unit.name} has no infantry bay.", "Name the carrier first.")
    squad = find(order.squad, {row.key: [row.label] for row in table.rows}, "kind of squad")
    fittings = refitting(unit)
    counts = {riders.squad: riders.count for riders in fittings.passengers}
    held = counts.get(squad, 0)
    if order.off and order.count > held:
        raise KitgenError(f"The {unit.name} has {held} of those aboard, not {order.count}.")
    counts[squad] = held + (-order.count if order.off else order.count)
    fittings.passengers = [Passenger(squad=key, count=n) for key, n in counts.items() if n]
    if order.off:
        turn.report(f"The {unit.name} unloads {order.count}, and keeps {counts[squad]}.", company)
    else:
        turn.report(check_bay(turn, company, carrier), company)


def mount(
    usual: Callable[[Turn, Company, Mount], None], turn: Turn, company: Company, order: Mount
) -> None:
    usual(turn, company, order)
    if carrier := company.spoils.carriers.get(find_platoon(company, order.platoon)):
        turn.report(check_bay(turn, company, carrier), company)
