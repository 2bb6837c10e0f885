"""The choices that players make for themselves, made for them in unattended play.

Units are only ever sold outright, so that no gap between two markets' prices is farmed.
"""

from decimal import Decimal

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.holdings import Market
from kitgen.model.people import Role
from kitgen.model.units import Damage, Technology, Unit, UnitKind
from kitgen.model.working import total_amount
from kitgen.packs.atb.company.travel import fare_per_jump
from kitgen.packs.atb.materiel.markets import Buy, buy, machine_of, why_closed
from kitgen.packs.atb.points import Personnel
from kitgen.packs.base.money.costs import running_costs, store_factor
from kitgen.packs.base.money.credit import amount_due, credit_of
from kitgen.packs.base.money.loans import Repay, TakeLoan, repay, take_loan
from kitgen.packs.base.money.value import sale_value
from kitgen.packs.base.roster.crews import can_crew
from kitgen.packs.base.roster.personnel import raise_rank
from kitgen.packs.base.roster.skills import level_of, officer_limit
from kitgen.packs.base.roster.unit_commands import SellUnit, sell_unit
from kitgen.packs.base.workshop.repairs import needs_repair, repair_cost, workshop_of

_MONTHS_IN_HAND = 6
_JUMPS_IN_HAND = 4
_REPAIRS_IN_HAND = 1_000_000
_LANCE, _COMPANY = 4, 12  # 'Mechs
_LOAN_STEP = 100_000


def take_care(turn: Turn, company: Company) -> None:
    for key, unit in list(company.units.items()):
        if unit.state is Damage.DESTROYED or (
            unit.repair_held and not _restore(turn, company, unit)
        ):
            sell_unit(turn, company, SellUnit(unit=key))
    _sell_surplus(turn, company)
    if turn.campaign.cash(company) < 0:
        _borrow(turn, company)
        _raise_cash(turn, company, Decimal(0), _idle_units(company))
    else:
        _repay_early(turn, company)
        _buy_mechs(turn, company)
    if Personnel.of(turn.rules).commissions_are_free:
        _fill_commissions(turn, company)


def meet_instalment(turn: Turn, company: Company, _: str) -> None:
    """Sell whatever it takes, since a default is the end of a company."""
    cheapest = sorted(company.units, key=lambda key: company.units[key].price)
    order = list(dict.fromkeys([*_idle_units(company), *cheapest]))
    _raise_cash(turn, company, amount_due(company, turn.today), order)


def _monthly_costs(turn: Turn, company: Company) -> Decimal:
    return total_amount(running_costs(turn.rules, company))


def _dispossessed(company: Company) -> list[str]:
    seated = {unit.pilot for unit in company.units.values()}
    return [key for key, p in company.people.items() if p.role.fights and key not in seated]


def _restore(turn: Turn, company: Company, wreck: Unit) -> bool:
    """Keep a wreck for a dispossessed warrior, if that beats buying one and leaves some money."""
    rules = turn.rules
    waiting = [key for key in _dispossessed(company) if can_crew(company.people[key], wreck)]
    if not (waiting or wreck.pilot) or not needs_repair(wreck):
        return False
    reserve = _monthly_costs(turn, company) * _MONTHS_IN_HAND
    cost = repair_cost(rules, workshop_of(rules, turn.campaign, company), wreck)
    if cost + sale_value(rules, wreck) > wreck.price or cost + reserve > turn.campaign.cash(
        company
    ):
        return False
    wreck.repair_held = False
    wreck.pilot = wreck.pilot or waiting[0]
    turn.report(f"The {wreck.name} is kept for {company.people[wreck.pilot].name}.", company)
    return True


def _sell_surplus(turn: Turn, company: Company) -> None:
    """A unit that nobody can crew still raises the lances that a contract requires."""
    empty = {key: unit for key, unit in company.active_units.items() if not unit.pilot}
    waiting = [company.people[key] for key in _dispossessed(company)]
    mechs = sum(unit.kind is UnitKind.MECH for unit in company.units.values())
    for key, unit in sorted(empty.items(), key=lambda item: -item[1].bv):
        if crew := next((person for person in waiting if can_crew(person, unit)), None):
            waiting.remove(crew)
            del empty[key]
    for key, unit in sorted(empty.items(), key=lambda item: item[1].bv):
        is_mech = unit.kind is UnitKind.MECH
        if not is_mech or unit.tech is Technology.PRIMITIVE or mechs > _COMPANY:
            sell_unit(turn, company, SellUnit(unit=key))
            mechs -= is_mech


def _reserve(turn: Turn, company: Company) -> Decimal:
    """What to keep for wages, fares and repairs."""
    fares = fare_per_jump(turn.rules, company) * _JUMPS_IN_HAND
    return _monthly_costs(turn, company) * _MONTHS_IN_HAND + fares + _REPAIRS_IN_HAND


def _buy_mechs(turn: Turn, company: Company) -> None:
    """For each warrior on foot, the strongest within a fair share of the money, or the cheapest."""
    rules, market = turn.rules, company.holdings.market
    mechs = [unit for unit in company.units.values() if unit.kind is UnitKind.MECH]
    on_foot = [k for k in _dispossessed(company) if company.people[k].role is Role.MECHWARRIOR]
    wanted = min(len(on_foot) - sum(not unit.pilot for unit in mechs), _COMPANY - len(mechs))
    if wanted <= 0 or company.holdings.loans or store_factor(rules, turn.campaign, company) > 1:
        return
    # Without a lance there is no work, and so nothing to save for.
    is_desperate = len(mechs) < _LANCE
    reserve = _monthly_costs(turn, company) if is_desperate else _reserve(turn, company)
    budget = turn.campaign.cash(company) - reserve
    strength = {
        key: machine.bv
        for key, offer in market.items()
        if offer.price <= budget and offer.market not in (Market.BLACK, Market.CIVILIAN)
        if not why_closed(turn.rules, turn.campaign, company, offer.market)
        and (machine := machine_of(rules, offer)).kind is UnitKind.MECH
    }
    for left in range(wanted, 0, -1):
        budget = turn.campaign.cash(company) - reserve
        prices = {key: market[key].price for key in strength if key in market}
        if not prices or min(prices.values()) > budget:
            return
        most = max(budget / left, min(prices.values()))
        best = max((key for key in prices if prices[key] <= most), key=strength.__getitem__)
        buy(turn, company, Buy(listing=best))
        next(reversed(company.units.values())).pilot = on_foot.pop(0)


def _borrow(turn: Turn, company: Company) -> None:
    """Bridge the gap to the next pay, if what the contract still owes covers all loans twice."""
    contract = turn.campaign.running_contract(company)
    if not (contract and contract.pay):
        return
    cash, costs = turn.campaign.cash(company), _monthly_costs(turn, company)
    amount = ((costs - cash) // _LOAN_STEP + 1) * _LOAN_STEP
    coming = sum(p.amount - p.shareholders - costs for p in contract.pay.schedule if not p.paid)
    owed = amount + sum(loan.balance for loan in company.holdings.loans.values())
    if amount <= credit_of(turn.rules, company, cash).room and coming >= 2 * owed:
        take_loan(turn, company, TakeLoan(amount=amount))


def _repay_early(turn: Turn, company: Company) -> None:
    for key, loan in list(company.holdings.loans.items()):
        in_hand = _monthly_costs(turn, company) * _MONTHS_IN_HAND
        if loan.balance + in_hand <= turn.campaign.cash(company):
            repay(turn, company, Repay(loan=key))


def _idle_units(company: Company) -> list[str]:
    """What is not fighting anyway, the worst damaged first."""
    idle = {
        key: unit
        for key, unit in company.units.items()
        if not unit.repair and (not unit.pilot or unit.state.step >= Damage.CRIPPLED.step)
    }
    return sorted(idle, key=lambda key: -idle[key].state.step)


def _raise_cash(turn: Turn, company: Company, needed: Decimal, units: list[str]) -> None:
    for key in units:
        if turn.campaign.cash(company) < needed:
            sell_unit(turn, company, SellUnit(unit=key))


def _fill_commissions(turn: Turn, company: Company) -> None:
    people = company.people
    candidates = [u.pilot for u in company.units.values() if u.pilot and not people[u.pilot].rank]
    officers = sum(person.is_officer for person in people.values())
    if candidates and officers < min(officer_limit(turn.rules, company), len(company.lances)):
        best = max(candidates, key=lambda key: level_of(turn.rules, people[key]).step)
        raise_rank(turn, company, best, 1)
