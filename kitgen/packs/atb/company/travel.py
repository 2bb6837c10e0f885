"""Travel: the company's ships and what fits in them, how long it takes and what it costs."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from itertools import accumulate
from math import ceil
from typing import Annotated

from pydantic import Field

from kitgen.engine.steps import Phase
from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.campaign import CampaignState, Outlook
from kitgen.model.company import Company, Journey, Place
from kitgen.model.contract import Jumps, Stage
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name
from kitgen.model.holdings import Ship, ShipKind
from kitgen.model.messages import Message, sentences
from kitgen.model.money import ZERO, to_cents
from kitgen.model.names import suggest
from kitgen.model.units import Damage, Unit, UnitKind
from kitgen.model.wording import cbills, counted, listed
from kitgen.model.working import MoneyLine, total_amount
from kitgen.packs.atb.points import Contracts, Lances
from kitgen.packs.base.money.costs import outlook, require_cash
from kitgen.packs.base.universe.factions import distance, place_of, remeasure, stops
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row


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
    platoons: int  # and squads of battle armor, which share their bays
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
    bays = sum(ship.infantry_bays for ship in ships)
    room = max(0, bays - kinds[UnitKind.INFANTRY]) * rules.integer("battle-armor.terms", "bay")
    suits = accumulate(sorted(unit.suits for unit in units if unit.suits))
    return Overflow(
        mechs=max(0, kinds[UnitKind.MECH] - sum(ship.mech_bays for ship in ships)),
        vehicles=max(0, left),
        fighters=max(0, kinds[UnitKind.FIGHTER] - sum(ship.fighter_bays for ship in ships)),
        platoons=max(0, kinds[UnitKind.INFANTRY] - bays) + sum(total > room for total in suits),
        cargo=max(0, cargo - sum(ship.cargo for ship in ships)),
    )


def jump_dates(rules: Rules, left: date, jumps: int) -> list[date]:
    leg = timedelta(days=rules.integer("money.travel-time", "leg"))
    return [left + leg * number for number in range(1, jumps + 1)]


def arrival(rules: Rules, left: date, jumps: int) -> date:
    return jump_dates(rules, left, jumps + 1)[-1] if jumps else left


def fare_per_jump(rules: Rules, company: Company) -> Decimal:
    return total_amount(fare_lines(rules, company))


def fare_lines(rules: Rules, company: Company) -> list[MoneyLine]:
    """Leases for what the company's own bays cannot hold, and a collar for every DropShip."""
    units = [unit for unit in company.units.values() if unit.state is not Damage.DESTROYED]
    load = overflow(rules, company, units)
    leases: list[tuple[Row, int]] = []

    def lease(amount: int, *ships: str) -> None:
        if amount > 0:
            rows = [rules.row("money.transport-cost", ship) for ship in ships]
            row = next((row for row in rows if amount <= row.integer("carries")), rows[-1])
            leases.append((row, amount))

    def spare(room: str) -> int:
        return sum(row.integer(room, 0) * used // row.integer("carries") for row, used in leases)

    lease(load.mechs, "union", "overlord")
    lease(load.vehicles, "gazelle", "triumph")
    lease(load.fighters - spare("fighters"), "leopard-cv")
    lease(load.cargo - spare("cargo"), "buccaneer", "mule")
    collars = sum(ceil(used / row.number("carries")) for row, used in leases)
    collars += len(company.holdings.dropships) - sum(
        s.collars for s in company.holdings.ships.values()
    )
    lease(collars, "collar")
    return [
        MoneyLine(
            label=row.label,
            amount=to_cents(_rate(rules, row) * used / row.number("carries")),
            working=f"{cbills(_rate(rules, row))} × {used} ÷ {row.text('carries')}",
        )
        for row, used in leases
    ]


def _rate(rules: Rules, row: Row) -> Decimal:
    if (Contracts.of(rules).transport_rate or rules.option("transport-rate")) == "camops":
        return row.number("camops") / row.number("jumps")
    return row.number("standard")


def set_out(turn: Turn, company: Company, to: Place, jumps: int, contract: str | None) -> None:
    if not jumps:
        _land(turn, company, to)
        return
    between = stops(turn.rules.star_map, company.place.world, to.world, jumps)[1:-1]
    way = f" by way of {listed(world.name for world in between)}" if between else ""
    company.journey = Journey(to=to, left=turn.today, jumps=jumps, contract=contract)
    turn.report(
        f"Lifted for {to.world}{way}: {counted(jumps, 'jump')} at "
        f"{cbills(fare_per_jump(turn.rules, company))} each, landing on "
        f"{long_date(arrival(turn.rules, turn.today, jumps))}.",
        company,
    )


def travel_on(turn: Turn, company: Company) -> None:
    journey = company.journey
    if journey is None:
        return
    due = sum(day <= turn.today for day in jump_dates(turn.rules, journey.left, journey.jumps))
    while journey.jumps_made < due:
        journey.jumps_made += 1
        memo = f"Jump {journey.jumps_made} of {journey.jumps} to {journey.to.world}"
        fare = fare_per_jump(turn.rules, company)
        if not journey.prepaid:
            turn.post(company, -fare, "transport", memo, journey.contract)
    if arrival(turn.rules, journey.left, journey.jumps) <= turn.today:
        _land(turn, company, journey.to)
        turn.report(f"Landed on {company.place.world}.", company)
        turn.announce(Phase.ARRIVED, company)


def fares_to_come(rules: Rules, company: Company) -> list[tuple[date, Decimal]]:
    company = Lances.of(rules).serving(company, None)
    journey = company.journey
    if journey is None or journey.prepaid:
        return []
    fare, days = fare_per_jump(rules, company), jump_dates(rules, journey.left, journey.jumps)
    return [(day, fare) for day in days[journey.jumps_made :] if fare]


def outlook_with_fares(rules: Rules, campaign: CampaignState, company: Company) -> Outlook:
    coming = outlook(rules, campaign, company)
    if fares := fares_to_come(rules, company):
        coming.fares = sum((fare for _, fare in fares), ZERO)
        label = f"Fares, {counted(len(fares), 'jump')}"
        coming.debts.append(MoneyLine(label=label, amount=coming.fares))
    return coming


def _land(turn: Turn, company: Company, place: Place) -> None:
    company.place, company.journey = place, None
    for offer in turn.campaign.contracts_of(company, Stage.OFFER):
        remeasure(offer, turn.rules.star_map, turn.rules.star_map, place.world)


def require_free(turn: Turn, company: Company) -> None:
    if contract := turn.campaign.running_contract(company):
        raise KitgenError(
            f"The company is under contract until {long_date(contract.term[1])}.",
            Message("Advance to its end, or end it now with {contract.close}."),
        )
    if journey := company.journey:
        landing = long_date(arrival(turn.rules, journey.left, journey.jumps))
        raise KitgenError(f"The company is in transit until {landing}.", "Advance until it lands.")


class Travel(Arguments):
    world: Annotated[Name, Positional()]
    jumps: Jumps | None = Field(default=None, description="Default: from the star map.")
    backwater: bool = Field(default=False, description="No other faction’s world is within a jump.")


def travel(turn: Turn, company: Company, trip: Travel) -> None:
    """Move between contracts at the company's own cost, to a hiring hall for instance."""
    require_free(turn, company)
    place = place_of(turn.rules.star_map, trip.world, turn.today)
    place.backwater = trip.backwater
    jumps = _mapped_jumps(turn, company, place.world) if trip.jumps is None else trip.jumps
    fare = fare_per_jump(turn.rules, company) * jumps
    require_cash(turn, company, fare, "The trip (money.transport-cost)")
    set_out(turn, company, place, jumps, None)
    if not jumps:
        turn.report(f"The company is on {place.world}.", company)
    turn.answered(company, "contract.sign")


def _mapped_jumps(turn: Turn, company: Company, world: str) -> int:
    stars, here = turn.rules.star_map, company.place.world
    if (jumps := distance(stars, here, world)) is None:
        unknown = world if stars.find(world) is None else here
        near = suggest(unknown, (world.name for world in stars.worlds))
        hint = near if near.startswith("Did you mean") else ""
        raise KitgenError(
            f"{unknown} is not on the star map.",
            sentences(Message("Give the distance with {jumps}."), hint),
        )
    if jumps and not stops(stars, here, world, jumps):
        turn.report(f"The distance to {world} is an estimate.", company)
    return jumps
