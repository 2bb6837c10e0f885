"""`nobles.repairs`: the workshop at home, and the places that facilities add to it."""

from collections import Counter
from dataclasses import replace

from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Stage, Upshot
from kitgen.model.units import Unit
from kitgen.model.working import Modifier
from kitgen.packs.atb.materiel.parts import workshop_for
from kitgen.packs.base.money.costs import store_factor
from kitgen.packs.base.system import Workshop
from kitgen.packs.base.workshop.repairs import workshop_of
from kitgen.packs.nobles import land
from kitgen.packs.nobles.duty import GARRISON
from kitgen.packs.nobles.fronts import detachment
from kitgen.packs.nobles.state import PACK, Tenure, has_house, house_of, tenure_of
from kitgen.rules.rulebook import Rules


def workshop(rules: Rules, campaign: CampaignState, company: Company, shop: Workshop) -> Workshop:
    """At home, for a unit with no facility place. Both fronts share their bonus parts."""
    active = campaign.contracts_of(company, Stage.ACTIVE, standing=True)
    duty, today = campaign.standing_duty(company), campaign.clock.date
    if duty and has_house(company):
        shop = workshop_for(rules, company, GARRISON, today.year)
        supply = [*shop.supply, *duty.effects_on(Upshot.PARTS, today)]
        if land.has_facility(house_of(company), land.FACTORY):
            supply.append(Modifier(label="Factory", value=land.effect(rules, "factory-parts")))
        step = rules.integer("nobles.land", "workshop")
        shop = _at_step(rules, replace(shop, supply=tuple(supply)), step)
    parts = sum(contract.bonus_parts for contract in active)
    return replace(shop, bonus_parts=parts, prices=store_factor(rules, campaign, company))


def _at_step(rules: Rules, shop: Workshop, step: int) -> Workshop:
    location = rules.row("repair.location", step)
    return replace(shop, name=location.label, step=step, pace=location.number("days"))


def repair_places(rules: Rules, company: Company) -> Counter[int]:
    """How many there are at each workshop step."""
    places: Counter[int] = Counter()
    for region in house_of(company).regions.values():
        for row in (land.facility(rules, key) for key in region.facilities):
            places[row.integer("workshop", 0)] += row.integer("places", 0)
    return +places


def _best_place(rules: Rules, company: Company, unit: Unit) -> int:
    busy = (other for other in company.units.values() if other.repair and other is not unit)
    taken = Counter(tenure_of(other).workshop for other in busy)
    return 0 if tenure_of(unit).away else max(repair_places(rules, company) - taken, default=0)


def place_for(
    rules: Rules, campaign: CampaignState, company: Company, unit: Unit, shop: Workshop
) -> Workshop:
    if tenure_of(unit).away:
        shop = workshop_of(rules, campaign, detachment(company))
    elif (step := _best_place(rules, company, unit)) > shop.step:
        shop = _at_step(rules, shop, step)
    return shop


def take_place(rules: Rules, company: Company, unit: Unit) -> None:
    unit.kept_by(PACK, Tenure).workshop = _best_place(rules, company, unit)
