"""The company's ships, owned or on hire, and what fits in their bays."""

from collections import Counter
from dataclasses import dataclass
from math import ceil

from kitgen.model.company import Company
from kitgen.model.holdings import Ship, ShipKind
from kitgen.model.units import Unit, UnitKind
from kitgen.rules.rulebook import Rules


def can_support(ship: Ship) -> bool:
    has_bays = bool(ship.mech_bays or ship.vehicle_bays)
    return ship.kind is ShipKind.DROPSHIP and has_bays and not ship.hire


def support_dropship(company: Company) -> str | None:
    ships = company.holdings.ships
    return next((key for key, ship in ships.items() if ship.support and can_support(ship)), None)


@dataclass(frozen=True)
class Overflow:
    """What the company's own ships cannot carry."""

    mechs: int
    vehicles: int
    fighters: int
    platoons: int
    cargo: int  # tons

    @property
    def units(self) -> int:
        return self.mechs + self.vehicles + self.fighters + self.platoons


def overflow(rules: Rules, company: Company, units: list[Unit]) -> Overflow:
    ships = company.holdings.ships.values()
    kinds = Counter(unit.kind for unit in units)
    vehicles = [unit for unit in units if unit.kind in (UnitKind.VEHICLE, UnitKind.VTOL)]
    left = len(vehicles) - sum(ship.vehicle_bays for ship in ships if not ship.light_only)
    if light_bays := sum(ship.vehicle_bays for ship in ships if ship.light_only):
        limit = rules.integer("ship.terms", "light-bay")
        left -= min(light_bays, sum(unit.tons <= limit for unit in vehicles))
    cargo = ceil(sum(spares.tons * spares.count for spares in company.holdings.spares.values()))
    return Overflow(
        mechs=max(0, kinds[UnitKind.MECH] - sum(ship.mech_bays for ship in ships)),
        vehicles=max(0, left),
        fighters=max(0, kinds[UnitKind.FIGHTER] - sum(ship.fighter_bays for ship in ships)),
        platoons=max(0, kinds[UnitKind.INFANTRY] - sum(ship.infantry_bays for ship in ships)),
        cargo=max(0, cargo - sum(ship.cargo for ship in ships)),
    )
