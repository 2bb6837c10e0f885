"""Every point at which a variant changes Coopers World."""

from collections.abc import Callable
from dataclasses import dataclass

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.units import Machine, Unit
from kitgen.packs.coopers.state import Item, Mission, Tally, TroopResult
from kitgen.rules.slots import Slot, nothing


@dataclass(frozen=True)
class Supplies(Slot):
    # Forbids an order, given its items and what is to be fitted to its vehicles.
    check_order: Callable[[Turn, Company, list[Item], list[Item]], None] = nothing
    # Forbids fitting this part to a unit, given the model that it would become.
    check_work: Callable[[Turn, Company, Unit, str, Machine | None], None] = nothing
    # Takes a mission's losses, given its id and what became of each unit.
    take_losses: Callable[[Turn, Company, str, Mission, dict[str, TroopResult]], None] | None = None
    # Undoes its own part of those losses, for an amendment.
    rewind: Callable[[Company, Tally], None] = nothing
