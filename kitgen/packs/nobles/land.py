"""What follows from the regions and their facilities: taxes, slots, the Capitol and the title."""

from collections import Counter
from datetime import date
from decimal import Decimal

from kitgen.model.company import Company
from kitgen.model.dates import month_of
from kitgen.model.errors import KitgenError
from kitgen.model.money import ZERO, percent_of, to_cents
from kitgen.model.names import slug, suggest
from kitgen.model.people import AdminFunction
from kitgen.model.units import Damage, Machine, UnitKind, Weight
from kitgen.model.wording import signed
from kitgen.model.working import MoneyLine
from kitgen.packs.base.roster.skills import admin_for, level_of
from kitgen.packs.nobles.state import House, Region, RegionTax, TaxRoll, house_of
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

LIGHT_URBAN, HEAVY_URBAN = "light-urban", "heavy-urban"
URBAN = (LIGHT_URBAN, HEAVY_URBAN)
HOSPITAL, FACTORY, STARPORT = "hospital", "factory", "starport"
TRAINING_GROUNDS = "training-grounds"


def terrains(rules: Rules) -> dict[str, Row]:
    return {row.result: row for row in rules.column("nobles.terrain").rows}


def terrain_of(rules: Rules, terrain: str) -> Row:
    known = terrains(rules)
    if terrain not in known:
        raise KitgenError(f"A region cannot have the terrain '{terrain}'.", suggest(terrain, known))
    return known[terrain]


def facility(rules: Rules, key: str) -> Row:
    return rules.row("nobles.facilities", key)


def effect(rules: Rules, name: str) -> int:
    return rules.integer("nobles.facility-effects", name)


def upkeep_of(rules: Rules, key: str) -> Decimal:
    cost = facility(rules, key).number("cost")
    return to_cents(percent_of(cost, rules.number("nobles.land", "upkeep")))


def refund_of(rules: Rules, key: str) -> Decimal:
    cost = facility(rules, key).number("cost")
    return to_cents(percent_of(cost, rules.number("nobles.land", "refund")))


def has_facility(house: House, key: str) -> bool:
    return any(key in region.facilities for region in house.regions.values())


def base_slots(rules: Rules, region: Region) -> int:
    return sum(facility(rules, key).integer("slots", 0) for key in region.facilities)


def slots_of(rules: Rules, region: Region) -> int:
    own = base_slots(rules, region) or rules.integer("nobles.land", "slots")
    return own + region.strategy_slots


def noble_bonus(rules: Rules, company: Company, skill: str) -> int:
    """`nobles.officer-skills`."""
    levels: int = getattr(company.leader, skill, 0)
    return levels * rules.integer("nobles.officer-skills", skill)


def militia_of(rules: Rules, company: Company, region: Region) -> int:
    own = terrain_of(rules, region.terrain).integer("militia")
    return own + noble_bonus(rules, company, "tactics")


def weight_of(rules: Rules, region: Region) -> Weight:
    marks = (region.terrain in URBAN) + bool(region.facilities)
    return rules.row("nobles.battles", ("neither", "one", "both")[marks]).choice(Weight)


def further_facilities(region: Region) -> int:
    return max(0, len(region.facilities) - 1)


def capitol_of(rules: Rules, house: House) -> str | None:
    def claim(key: str) -> tuple[int, Decimal, int]:
        region = house.regions[key]
        cost = sum((facility(rules, each).number("cost") for each in region.facilities), ZERO)
        return len(region.facilities), cost, -region.acquired.toordinal()

    return max(house.regions, key=claim, default=None)


def title_earned(rules: Rules, house: House) -> str:
    held: Counter[str] = Counter()
    for region in house.regions.values():
        held.update(["region", region.terrain, *region.facilities])
    rows = rules.column("nobles.titles").rows
    return next((r for r in reversed(rows) if Counter(r.words("needs")) <= held), rows[0]).key


def title_name(rules: Rules, house: House, title: str) -> str:
    return rules.row("nobles.lieges", house.liege).text(
        title, rules.row("nobles.titles", title).label
    )


def can_build(rules: Rules, house: House, region: Region, key: str) -> bool:
    titles = [row.key for row in rules.column("nobles.titles").rows]
    met = {region.terrain, *region.facilities, *titles[: titles.index(house.title) + 1]}
    met.update(["urban"] * (region.terrain in URBAN), ["base"] * bool(base_slots(rules, region)))
    return met.issuperset(facility(rules, key).words("needs"))


def needs_of(rules: Rules, table: str, key: str) -> str:
    """In words."""
    needs, spec = rules.row(table, key).text("needs", ""), rules.table(table)
    return spec.spec.labels.get(f"needs.{needs}") or spec.label(needs)


def working_terrain(rules: Rules, unit: Machine) -> list[str]:
    """Where a civilian 'Mech earns. Empty for any other unit."""
    if unit.kind is not UnitKind.MECH:
        return []
    name = f"{slug(unit.name)}-"
    rows = rules.column("nobles.civilian-mechs").rows
    return next((row.words("terrain") for row in rows if name.startswith(f"{row.key}-")), [])


def admin_row(rules: Rules, company: Company, function: AdminFunction) -> Row:
    admin = admin_for(rules, company, function)
    return rules.row("nobles.admins", level_of(rules, admin) if admin else "none")


def region_tax(rules: Rules, company: Company, key: str) -> RegionTax:
    region = house_of(company).regions[key]
    base = terrain_of(rules, region.terrain).number("tax")
    mechs = sum(
        region.terrain in working_terrain(rules, unit)
        for unit in company.units_in(key).values()
        if unit.state is not Damage.DESTROYED and not unit.mothballed
    )
    port = effect(rules, "starport-tax") if STARPORT in region.facilities else 0
    return RegionTax(
        name=region.name,
        terrain=region.terrain,
        base=base,
        starport=percent_of(base, port),
        mechs=mechs,
        from_mechs=percent_of(base, mechs * rules.number("nobles.land", "working-mech")),
    )


def tax_roll(rules: Rules, company: Company, today: date) -> TaxRoll:
    """`nobles.taxes`, as things stand."""
    regions = house_of(company).regions
    taxes = [region_tax(rules, company, key) for key in regions]
    admin = admin_row(rules, company, AdminFunction.COMMAND)
    percent = admin.integer("taxes")
    return TaxRoll(
        month=month_of(today),
        regions=taxes,
        admin=MoneyLine(
            label=f"{'No' if admin.key == 'none' else admin.label} Command admin",
            amount=to_cents(percent_of(sum((tax.total for tax in taxes), ZERO), percent)),
            working=f"{signed(percent)}%",
        ),
        upkeep=[
            MoneyLine(
                label=f"{facility(rules, key).label}, {region.name}", amount=upkeep_of(rules, key)
            )
            for region in regions.values()
            for key in region.facilities
        ],
    )


def income_of(roll: TaxRoll) -> Decimal:
    return sum((tax.total for tax in roll.regions), roll.admin.amount)
