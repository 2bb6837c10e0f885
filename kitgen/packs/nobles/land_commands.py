"""The landhold: what it does by itself, and the commands that build on it and correct it."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.campaign import CampaignState, Outlook
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name
from kitgen.model.messages import Command, Message
from kitgen.model.names import find
from kitgen.model.people import Level
from kitgen.model.wording import cbills, counted, listed
from kitgen.model.working import MoneyLine, total_amount
from kitgen.packs.base.money.costs import require_cash
from kitgen.packs.base.roster.skills import level_of
from kitgen.packs.base.universe.factions import MINOR, typed_party
from kitgen.packs.nobles import land, regions
from kitgen.packs.nobles.duty import describe_enemy
from kitgen.packs.nobles.limits import muster_garrisons, review, within_limits
from kitgen.packs.nobles.state import house_of, station_of
from kitgen.rules.rulebook import Rules

TAXES, UPKEEP = "taxes", "facilities"


def collect_taxes(turn: Turn, company: Company) -> None:
    roll = house_of(company).taxed = land.tax_roll(turn.rules, company, turn.today)
    for tax in roll.regions:
        turn.post(company, tax.total, TAXES, f"Taxes, {tax.name}")
    turn.post(company, roll.admin.amount, TAXES, f"{roll.admin.label}, {roll.admin.working}")
    for line in roll.upkeep:
        turn.post(company, -line.amount, UPKEEP, f"Upkeep, {line.label}")
    if roll.regions:
        upkeep = cbills(total_amount(roll.upkeep))
        turn.report(f"Taxes bring {cbills(land.income_of(roll))}, less {upkeep} upkeep.", company)


def expect_taxes(rules: Rules, campaign: CampaignState, company: Company, coming: Outlook) -> None:
    roll = land.tax_roll(rules, company, campaign.clock.date)
    if roll.regions:
        coming.income.append(MoneyLine(label="Taxes", amount=land.income_of(roll)))
    if roll.upkeep:
        coming.running_costs.append(MoneyLine(label="Facilities", amount=total_amount(roll.upkeep)))


def grow_towns(turn: Turn, company: Company) -> None:
    house = house_of(company)
    for key, region in house.regions.items() if house.granted != turn.today else ():
        is_town = region.terrain == land.LIGHT_URBAN
        if region.terrain == land.HEAVY_URBAN or not (is_town or region.facilities):
            continue
        facts = {"facilities": land.further_facilities(region)}
        if turn.roll("nobles.urban-growth", f"{company.id}.{key}", facts).result == "grows":
            region.terrain = land.HEAVY_URBAN if is_town else land.LIGHT_URBAN
            label = land.terrain_of(turn.rules, region.terrain).label
            turn.report(f"{region.name} has grown, and is now {label}.", company)
    review(turn, company)


def treat_injuries(turn: Turn, company: Company) -> None:
    if not land.has_facility(house_of(company), land.HOSPITAL):
        return
    for key, person in company.people.items():
        for injury in [] if station_of(person).away else list(person.injuries):
            if turn.roll("nobles.hospital", f"{company.id}.{key}.{injury}").result == "cured":
                person.injuries.remove(injury)
                turn.report(f"The Hospital restores {person.name}’s {injury.label}.", company)


def drill(turn: Turn, company: Company) -> None:
    if land.has_facility(house_of(company), land.TRAINING_GROUNDS):
        for person in company.people.values():
            if person.role.fights and level_of(turn.rules, person).step <= Level.GREEN.step:
                person.xp += land.effect(turn.rules, "training-xp")


Where = Annotated[str, Positional(), Shown("REGION")]
Units = Annotated[list[str], Shown("UNIT"), Field(min_length=1)]


class InRegion(Arguments):
    region: Where = Field(description="Its name, or its terrain.")


class Works(InRegion):
    facility: Annotated[str, Positional(), Shown("FACILITY")] = Field(
        description="Such as basic-base or hospital."
    )


def _find_facility(rules: Rules, typed: str) -> str:
    return find(typed, [row.key for row in rules.column("nobles.facilities").rows], "facility")


def build(turn: Turn, company: Company, arguments: Works) -> None:
    """Build a facility. It stands at once, and its upkeep starts on the next 1st."""
    rules, house = turn.rules, house_of(company)
    region, key = (
        house.regions[house.find_region(arguments.region)],
        _find_facility(rules, arguments.facility),
    )
    row = land.facility(rules, key)
    if not land.can_build(rules, house, region, key):
        turn.forbid(
            company,
            f"{row.label} needs: {land.needs_of(rules, 'nobles.facilities', key)}. {region.name} "
            f"is {land.terrain_of(rules, region.terrain).label}, with "
            f"{listed(land.facility(rules, f).label for f in region.facilities) or 'no facility'}, "
            f"under a {land.title_name(rules, house, house.title)} (nobles.facilities).",
        )
    require_cash(turn, company, row.number("cost"), f"The {row.label} (nobles.facilities)")
    paid = -turn.post(
        company, -row.number("cost"), "purchases", f"Built {row.label}, {region.name}"
    )
    region.facilities.append(key)
    upkeep = cbills(land.upkeep_of(rules, key))
    turn.report(
        f"{region.name} gains its {row.label}: {cbills(paid)}, and {upkeep} a month.", company
    )
    review(turn, company)


def scrap(turn: Turn, company: Company, arguments: Works) -> None:
    """Pull a facility down for part of its cost. Units that lose their slot go to the reserve."""
    rules, house = turn.rules, house_of(company)
    region, key = (
        house.regions[house.find_region(arguments.region)],
        _find_facility(rules, arguments.facility),
    )
    label = land.facility(rules, key).label
    if key not in region.facilities:
        raise KitgenError(f"{region.name} has no {label}.", Message("See {landhold.list}."))
    region.facilities.remove(key)
    paid = turn.post(
        company, land.refund_of(rules, key), "sales", f"Scrapped {label}, {region.name}"
    )
    turn.report(f"The {label} of {region.name} is scrapped for {cbills(paid)}.", company)
    muster_garrisons(turn, company)


def move_base(turn: Turn, company: Company, arguments: InRegion) -> None:
    """On the founding day, choose the region that has the free base. Its garrison moves too."""
    house, base = house_of(company), turn.rules.row("nobles.land", "free-base").text()
    key = house.find_region(arguments.region)
    old = next((each for each, region in house.regions.items() if base in region.facilities), None)
    if old is None or old == key:
        raise KitgenError("No other region has the free base.", Message("See {landhold.list}."))
    if turn.today != house.granted:
        turn.forbid(company, "The free base is placed at the founding (nobles.starting-landhold).")
    house.regions[old].facilities.remove(base)
    house.regions[key].facilities.append(base)
    for unit in company.units.values():
        unit.lance = {old: key, key: old}.get(unit.lance or "", unit.lance)
    turn.report(f"The base and its garrison are in {house.regions[key].name}.", company)
    muster_garrisons(turn, company)


class Garrison(InRegion):
    unit: Units = Field(description="A unit to station there.")


def garrison(turn: Turn, company: Company, arguments: Garrison) -> None:
    """Station units in a region. A squire needs a knight or the noble there."""
    house = house_of(company)
    key = house.find_region(arguments.region)
    with within_limits(turn, company):
        for typed in arguments.unit:
            company.units[company.find_unit(typed)].lance = key
    region, held = house.regions[key], company.units_in(key)
    turn.report(
        f"{region.name} holds {listed(unit.name for unit in held.values())}, in "
        f"{counted(land.slots_of(turn.rules, region), 'slot')}.",
        company,
    )


class Recall(Arguments):
    unit: Units = Field(description="A unit to take out of its garrison.")


def recall(turn: Turn, company: Company, arguments: Recall) -> None:
    """Take units out of their garrisons, and into the reserve."""
    with within_limits(turn, company):
        for unit in (company.units[company.find_unit(typed)] for typed in arguments.unit):
            if unit.lance not in house_of(company).regions:
                raise KitgenError(f"The {unit.name} is in no garrison.")
            unit.lance = None
            turn.report(f"The {unit.name} is in the reserve.", company)


class Slot(InRegion):
    take_from: Annotated[str | None, Shown("REGION")] = Field(
        default=None, description="Move that region’s slot. Default: place a spare one."
    )


def place_slot(turn: Turn, company: Company, arguments: Slot) -> None:
    """Give a region one of the garrison slots that the noble's Strategy earns."""
    house = house_of(company)
    region = house.regions[house.find_region(arguments.region)]
    earned = land.noble_bonus(turn.rules, company, "strategy")
    if arguments.take_from:
        source = house.regions[house.find_region(arguments.take_from)]
        if not source.strategy_slots:
            raise KitgenError(
                f"{source.name} has no Strategy slot.", Message("See {landhold.list}.")
            )
        if turn.today.day != 1:
            turn.forbid(company, "Strategy slots move only on the 1st (nobles.officer-skills).")
        source.strategy_slots -= 1
    elif sum(each.strategy_slots for each in house.regions.values()) >= earned:
        raise KitgenError(
            f"The noble’s Strategy earns {counted(earned, 'slot')}, and none is spare "
            "(nobles.officer-skills).",
            Message("Move one with {take_from}.") if earned else Message("See {person.train}."),
        )
    region.strategy_slots += 1
    slots = counted(land.slots_of(turn.rules, region), "garrison slot")
    turn.report(f"{region.name} has {slots}.", company)
    muster_garrisons(turn, company)


class NameEnemy(Arguments):
    name: Annotated[Name, Positional()] = Field(description="A faction, or a name of your own.")


def name_enemy(turn: Turn, company: Company, arguments: NameEnemy) -> None:
    """Name the minor faction that is this year's enemy."""
    duty = turn.campaign.standing_duty(company)
    if duty is None:
        raise KitgenError(
            "The year’s enemy is not rolled yet.", Message("Try {}.", Command("advance"))
        )
    named = typed_party(turn, arguments.name)
    if duty.enemy.kind != MINOR or named.kind != MINOR:
        turn.forbid(
            company,
            f"The enemy is {duty.enemy.name}, and the player names only one minor faction for "
            "another (nobles.enemy).",
        )
    duty.enemy = named
    turn.report(f"The enemy is {describe_enemy(duty)}.", company)


class AddRegion(Arguments):
    terrain: Annotated[str | None, Shown("TERRAIN")] = Field(
        default=None, description="Such as hills. Default: roll it."
    )
    name: Name | None = Field(default=None, description="Default: roll one.")


def add_region(turn: Turn, company: Company, arguments: AddRegion) -> None:
    """Give the house a region, as the GM's own ruling."""
    subject = f"{company.id}.gift"
    known = land.terrains(turn.rules).keys()
    terrain = find(arguments.terrain, known, "terrain") if arguments.terrain else None
    regions.add_region(
        turn, company, subject, terrain or regions.roll_region(turn, subject), arguments.name
    )
    turn.answered(company, regions.ADD)


def remove_region(turn: Turn, company: Company, arguments: InRegion) -> None:
    """Take a region away with its facilities, as the GM's own ruling."""
    lost = regions.give_up(turn, company, house_of(company).find_region(arguments.region))
    turn.report(f"The house no longer holds {lost.region.name}.", company)
    regions.drop_lost_battles(turn, company)


class Rename(InRegion):
    name: Annotated[Name, Positional()] = Field(description="The new name.")


def rename(turn: Turn, company: Company, arguments: Rename) -> None:
    """Give a region a name of your own."""
    house = house_of(company)
    key = house.find_region(arguments.region)
    review(turn, company)
    turn.report(f"{house.regions[key].name} is now called {arguments.name}.", company)
    house.regions[key].name, company.lances[key].name = arguments.name, f"{arguments.name} Garrison"
