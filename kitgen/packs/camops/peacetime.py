"""`camops.peacetime-cost` and `camops.government-garrison`."""

from decimal import Decimal

from kitgen.engine.turn import Turn
from kitgen.model.campaign import CampaignState, Outlook
from kitgen.model.company import Company
from kitgen.model.holdings import Ship, ShipKind
from kitgen.model.money import ZERO, percent_of, to_cents
from kitgen.model.units import Unit, UnitKind
from kitgen.model.wording import cbills, counted, plain
from kitgen.model.working import MoneyLine, total_amount
from kitgen.packs.atb.people.salaries import payroll
from kitgen.packs.base.battles.aftermath import full_load
from kitgen.packs.base.money.costs import running_costs
from kitgen.packs.base.money.value import in_service, owned_ships
from kitgen.packs.camops.state import Engine, EngineType, ForceType, Profile, force_of, read
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

_RATES = "camops.peacetime-cost"
_SUPPLIES = "camops.supplies"


def peacetime_cost(rules: Rules, company: Company) -> Decimal:
    """As contracts count it."""
    return read(company, Profile).peacetime_cost or total_amount(peacetime_lines(rules, company))


def peacetime_lines(rules: Rules, company: Company) -> list[MoneyLine]:
    return [payroll(rules, company), *_supplies(rules, company)]


def _supplies(rules: Rules, company: Company) -> list[MoneyLine]:
    units, ships = in_service(company), owned_ships(company)
    parts = sum((spare_parts(rules, unit) for unit in units), ZERO)
    parts += sum(rules.row(_RATES, ship.kind).number("parts") * ship.tons for ship in ships)
    fuel = sum((unit_fuel(rules, unit) for unit in units), ZERO)
    fuel += sum(ship_fuel(rules, ship) for ship in ships)
    tons = sum(full_load(rules, unit) for unit in units)
    price, percent = rules.number("repair.job", "rearm"), rules.number(_SUPPLIES, "ammunition")
    fleet = counted(len(units), "unit") + (f" and {counted(len(ships), 'ship')}" if ships else "")
    return [
        MoneyLine(label="Spare parts", amount=to_cents(parts), working=fleet),
        MoneyLine(
            label="Ammunition",
            amount=to_cents(percent_of(price * tons, percent)),
            working=f"{counted(tons, 'ton')} × {cbills(price)} × {plain(percent)}%",
        ),
        MoneyLine(
            label="Fuel", amount=to_cents(fuel), working=fleet if fuel else "Nothing burns any"
        ),
    ]


def _rates_for(rules: Rules, unit: Unit) -> Row:
    rates = rules.column(_RATES)
    if unit.kind is UnitKind.INFANTRY:
        return rates.get(unit.motive or "") or rates.row("foot")
    return rates.get(unit.kind) or rates.row(UnitKind.VEHICLE)


def spare_parts(rules: Rules, unit: Unit) -> Decimal:
    rates = _rates_for(rules, unit)
    quirks = (row for row in rules.column("camops.parts-quirks").rows if row.key in unit.quirks)
    factor = next((row.number() for row in quirks), Decimal(1))
    return (rates.number("platoon", 0) + rates.number("parts", 0) * unit.tons) * factor


def unit_fuel(rules: Rules, unit: Unit) -> Decimal:
    if unit.kind is UnitKind.INFANTRY or (unit.kind is UnitKind.BATTLE_ARMOR and unit.jump):
        return _rates_for(rules, unit).number("fuel", 0) * unit.tons
    engine = read(unit, Engine)
    if unit.kind is UnitKind.FIGHTER:
        fill = engine.tons or rules.number(_SUPPLIES, "tanks")
    elif engine.type is EngineType.FUSION:
        return ZERO
    else:
        fill = percent_of(engine.tons or ZERO, rules.number(_SUPPLIES, "fill"))
    fuel = "combustion" if engine.type is EngineType.COMBUSTION else "hydrogen"
    return fill * rules.number(_SUPPLIES, "fills") * rules.number(_SUPPLIES, fuel)


def ship_fuel(rules: Rules, ship: Ship) -> Decimal:
    if ship.kind is not ShipKind.DROPSHIP:
        daily = rules.number("camops.jumpship-fuel", ship.tons)
    elif ship.mech_bays or ship.vehicle_bays or ship.fighter_bays or ship.infantry_bays:
        daily = rules.number(_SUPPLIES, "military")
    else:
        daily = rules.number("camops.dropship-fuel", ship.tons)
    return daily * rules.number(_SUPPLIES, ship.kind) * rules.number(_SUPPLIES, "hydrogen")


def monthly_bills(rules: Rules, company: Company) -> list[MoneyLine]:
    """The peacetime cost takes the place of overhead and maintenance."""
    supplies = MoneyLine(
        label="Maintenance",
        amount=total_amount(_supplies(rules, company)),
        working="parts, ammunition and fuel",
    )
    return [payroll(rules, company), supplies]


def is_on_garrison(rules: Rules, campaign: CampaignState, company: Company) -> bool:
    is_free = not campaign.running_contract(company) and not company.rogue_since
    return is_free and force_of(rules, company) is ForceType.GOVERNMENT


def pay_garrison(turn: Turn, company: Company) -> None:
    if is_on_garrison(turn.rules, turn.campaign, company):
        cost = total_amount(running_costs(turn.rules, company))
        turn.post(company, cost, "contract-pay", "Garrison duty, peacetime costs")
        turn.report(f"On garrison duty: the state pays {cbills(cost)} in costs.", company)


def expect_garrison_pay(
    rules: Rules, campaign: CampaignState, company: Company, coming: Outlook
) -> None:
    if is_on_garrison(rules, campaign, company):
        cost = total_amount(running_costs(rules, company))
        coming.income.append(MoneyLine(label="Garrison duty", amount=cost))
