"""The few things about a company that need the GM's attention, the most pressing first."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitgen.app.watching import Opened
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.dates import short_date
from kitgen.model.people import Role
from kitgen.model.units import Consent, Damage
from kitgen.model.wording import counted, listed
from kitgen.packs.base.money.costs import look_ahead
from kitgen.packs.base.roster.fitness import can_fight, is_fit
from kitgen.packs.base.system import CampaignSystem
from kitgen.rules.rulebook import Rules

_MOST_NAMED = 2


class Concern(NamedTuple):
    text: str
    tab: str  # where it is dealt with


def concerns_of(opened: Opened, company: Company) -> list[Concern]:
    rules = opened.session.rules
    return [
        *_money(rules, opened.campaign, company),
        *_repairs(rules, company),
        *_crews(rules, company),
    ]


def units_ready(opened: Opened, company: Company) -> str:
    units = company.active_units.values()
    ready = sum(is_fit(opened.session.rules, company, unit) for unit in units)
    return f"{ready} of {counted(len(units), 'unit')} can fight"


def _money(rules: Rules, campaign: CampaignState, company: Company) -> Iterator[Concern]:
    cash, amount = campaign.cash(company), rules.currency.amount
    if cash < 0:
        yield Concern(f"The company is {amount(-cash)} in debt.", "money")
        return
    coming = look_ahead(rules, campaign, company)
    bills = sum(line.amount for line in (*coming.running_costs, *coming.other_bills))
    if (short := bills - sum(line.amount for line in coming.income) - cash) > 0:
        day = short_date(campaign.clock.next_bills)
        yield Concern(f"Cash falls {amount(short)} short of the bills of {day}.", "money")


def _repairs(rules: Rules, company: Company) -> Iterator[Concern]:
    wrecks: list[str] = []
    undecided: list[str] = []
    in_hand: list[str] = []
    mends_itself = bool(CampaignSystem.of(rules).work_in_hand)  # with no tech, once it is paid for
    for unit in company.units.values():
        if unit.state is Damage.DESTROYED:
            wrecks.append(unit.name)
        elif unit.state is not Damage.UNDAMAGED and not (mends_itself and unit.is_paid_for):
            waits = not unit.repair and (unit.repair_held or unit.consent is Consent.ASKED)
            (undecided if waits else in_hand).append(unit.name)
    has_repairers = mends_itself or any(
        person.role is Role.TECH for person in company.people.values()
    )
    if undecided:
        yield Concern(f"Decide whether to repair {_some(undecided, 'unit')}.", "repairs")
    if in_hand and has_repairers:
        yield Concern(f"Repairs are still to be done on {_some(in_hand, 'unit')}.", "repairs")
    elif in_hand:
        yield Concern(f"The company has no tech to repair {_some(in_hand, 'unit')}.", "people")
    if wrecks:
        yield Concern(f"Nothing can repair {_some(wrecks, 'wreck')}.", "repairs")


def _crews(rules: Rules, company: Company) -> Iterator[Concern]:
    units = company.active_units.values()
    if empty := [u.name for u in units if not u.pilot and u.state is not Damage.DESTROYED]:
        yield Concern(f"There is no pilot for {_some(empty, 'unit')}.", "toe")
    wounded = [person for person in company.people.values() if person.role.fights and person.hits]
    if hurt := [person.name for person in wounded if not can_fight(rules, person)]:
        yield Concern(f"Wounds keep {_some(hurt, 'pilot')} from fighting.", "people")
    if walking := [person.name for person in wounded if can_fight(rules, person)]:
        yield Concern(f"Until they heal, {_some(walking, 'pilot')} would fight wounded.", "people")


def _some(names: Sequence[str], kind: str) -> str:
    is_few = len(set(names)) == len(names) <= _MOST_NAMED
    return listed(names) if is_few else counted(len(names), kind)
