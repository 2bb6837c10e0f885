"""Every point at which a variant changes Coopers World."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.packs.coopers.state import Item, Mission, Tally, TroopResult
from kitgen.rules.slots import Slot, nothing

if TYPE_CHECKING:
    from kitgen.packs.coopers.vehicles import Modify


@dataclass(frozen=True)
class Supplies(Slot):
    # Forbids an order, given its items and what is to be fitted to its vehicles.
    check_order: Callable[[Turn, Company, list[Item], list[Item]], None] = nothing
    # Forbids work that a workshop is asked to do.
    check_work: Callable[[Turn, Company, "Modify"], None] = nothing
    # Takes a mission's losses, given its id and what became of each unit.
    take_losses: Callable[[Turn, Company, str, Mission, dict[str, TroopResult]], None] | None = None
    # Undoes its own part of those losses, for an amendment.
    rewind: Callable[[Company, Tally], None] = nothing
