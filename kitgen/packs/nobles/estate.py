"""What the land does by itself: taxes, growth, cures and training."""

from kitgen.engine.turn import Turn
from kitgen.model.campaign import CampaignState, Outlook
from kitgen.model.company import Company
from kitgen.model.people import Level
from kitgen.model.wording import cbills
from kitgen.model.working import MoneyLine, total_amount
from kitgen.packs.base.roster.skills import level_of
from kitgen.packs.nobles import land
from kitgen.packs.nobles.limits import review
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
