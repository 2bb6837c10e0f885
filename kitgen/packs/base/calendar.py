"""The steps that a campaign system may put in its calendar. It gets only those that it lists."""

from kitgen.engine.steps import Phase, Step
from kitgen.packs.base.battles import opening
from kitgen.packs.base.money import costs, loans
from kitgen.packs.base.roster import healing, ships, training
from kitgen.packs.base.workshop import approvals, repairs, stores

PARTS_ARRIVE = Step("parts-arrive", Phase.DAY_START, stores.deliver_parts)
REPAIRS_FINISH = Step("repairs-finish", Phase.DAY_START, repairs.finish_repairs)
HEALING = Step("healing", Phase.DAY_START, healing.heal)
HIRE_ENDS = Step("hire-ends", Phase.DAY_START, ships.return_hired_ships)
XP_SPENDING = Step("xp-spending", Phase.MONTH_START, training.spend_xp)
PAYROLL = Step("payroll", Phase.MONTH_START, costs.pay_running_costs)
LOAN_WARNING = Step("loan-warning", Phase.MONTH_START, loans.warn_of_default)
LOANS = Step("loans", Phase.MONTH_START, loans.collect_instalments)
SHIP_HIRE = Step("ship-hire", Phase.WEEK_START, ships.pay_for_hired_ships)
BATTLES = Step("battles", Phase.DAY, opening.open_battles)
REPAIRS = Step("repairs", Phase.DAY, repairs.start_repairs)
COSTLY_REPAIRS = Step("costly-repairs", Phase.DAY, approvals.ask_about_repairs)
DEBT = Step("debt", Phase.DAY, costs.watch_debt)
