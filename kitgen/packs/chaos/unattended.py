"""What a command does by itself when nobody is at the table."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.units import UnitKind
from kitgen.model.working import total_amount
from kitgen.packs.base.game import Game
from kitgen.packs.base.universe.machines import GENERAL, models_of
from kitgen.packs.base.universe.powers import hiring_halls
from kitgen.packs.chaos import contracts, forces, market, money, pilots, workshop
from kitgen.packs.chaos.aftermath import combat_pay
from kitgen.packs.chaos.bargaining import bargain_by_default
from kitgen.packs.chaos.offers import opposing
from kitgen.packs.chaos.state import deal_of, standing_of
from kitgen.packs.chaos.upkeep import maintenance_at, running_costs
from kitgen.rules.rulebook import Rules


def reserve_of(rules: Rules, company: Company) -> int:
    return standing_of(company).scale * rules.integer("chaos.unattended", "reserve")


def _do(turn: Turn, company: Company, command: str, **given: object) -> None:
    """Through the action, so that an amendment can give it again."""
    action = turn.actions[command]
    action.run(turn, company, action.arguments.model_validate(given))


def manage(turn: Turn, company: Company) -> None:
    rules, cash = turn.rules, turn.campaign.cash
    contract = workshop.employed_on(turn.campaign, company)
    for key, unit in company.units.items():
        is_held = unit.repair_held and workshop.needs_repair(unit)
        if is_held and workshop.repair_bill(rules, company, contract, unit).due <= cash(company):
            _do(turn, company, "unit.repair", unit=key)
    if not (company.journey or turn.campaign.running_contract(company)):
        _shop(turn, company)
    pilots.seat_the_idle(company)
    for key, unit in company.active_units.items():
        if not unit.pilot and money.cost_of(rules, "crew") <= cash(company):
            has_room = len(pilots.named_pilots(company)) < rules.integer("chaos.pilots", "most")
            is_named = has_room and money.cost_of(rules, "named") <= cash(company)
            _do(turn, company, "person.hire", unit=key, named=is_named)
    for key, person in pilots.named_pilots(company).items() if cash(company) >= 0 else ():
        skills = [each for each in pilots.ladders_of(rules, person).values() if each.field]
        cheapest = min((s for s in skills if s.ahead), key=lambda s: s.next_cost or 0, default=None)
        if cheapest and (cheapest.next_cost or 0) <= person.xp:
            _do(turn, company, "person.train", person=key, subject=cheapest.id)


def _shop(turn: Turn, company: Company) -> None:
    """One unit a month, the best that leaves the reserve whole. With none, it spends it all."""
    rules, cash = turn.rules, turn.campaign.cash(company)
    if len(company.units) >= rules.integer("chaos.unattended", "units"):
        return
    is_weak, is_there = not forces.fills(rules, company, 1), market.can_shop(turn, company)
    fare = 0 if is_there else standing_of(company).scale * rules.number("chaos.transport", "flat")
    budget = cash - fare - reserve_of(rules, company) * (1 if is_weak else 2) * bool(company.units)
    most = forces.limits_at(rules, 1).points // 2
    worth = Game.of(rules).strength
    stock = [
        design
        for design in models_of(rules, GENERAL, turn.today.year)
        if design.kind is UnitKind.MECH and worth(design) <= most
        if money.price_of(rules, design) <= budget
    ]
    if not is_weak:  # only a good one is worth the trip
        stock = [design for design in stock if 3 * worth(design) >= 2 * most]
    if stock and not is_there and hiring_halls(rules, turn.today):
        _do(turn, company, "company.travel")
        cash = turn.campaign.cash(company)
        stock = [design for design in stock if money.price_of(rules, design) <= cash]
    if stock and market.can_shop(turn, company):
        _do(turn, company, "market.buy", model=max(stock, key=worth).name)
    elif not company.units and not company.journey:
        _do(turn, company, "company.restart")


def sign_by_default(turn: Turn, company: Company, _: str) -> None:
    """The offer with the most tracks and pay. A command with no unit stays at home."""
    rules, offers = turn.rules, list(turn.campaign.contracts_of(company, Stage.OFFER))
    if not (offers and company.units) or company.journey or turn.campaign.running_contract(company):
        return
    for offer in offers:
        bargain_by_default(turn, company, offer)
    offers = [offer for offer in offers if is_worth_signing(turn, company, offer)]
    if offers:
        best = max(offers, key=lambda offer: expected_profit(rules, offer))
        rival = opposing(turn.campaign, best)
        scale = deal_of(rival).scale if rival and rival.is_running else deal_of(best).scale
        if scale != deal_of(best).scale:
            deal_of(best).scale, deal_of(best).agreed = scale, dict(deal_of(best).offered)
            bargain_by_default(turn, company, best)
        contracts.sign(turn, company, contracts.Sign(offer=best.id))


def expected_profit(rules: Rules, offer: Contract) -> int:
    """If it wins half of its tracks, and before repairs and salvage."""
    deal, (fare, cover) = deal_of(offer), contracts.transport(rules, offer)
    a_month = contracts.base_pay(rules, offer) - maintenance_at(rules, deal.scale)
    a_track = sum(combat_pay(rules, offer, deal.scale, tier) for tier in ("win", "other")) // 2
    return offer.months * a_month + sum(map(int, deal.schedule)) * a_track - fare + cover


def is_worth_signing(turn: Turn, company: Company, offer: Contract) -> bool:
    """Whether it beats a month's wait for the next offer."""
    waiting = total_amount(running_costs(turn.rules, company))
    return expected_profit(turn.rules, offer) > -waiting
