"""Against the Bot's steps, in the order of `cycle.calendar`, and its actions."""

from kitgen.engine.steps import Phase, Step
from kitgen.packs.atb.battles import schedule
from kitgen.packs.atb.battles import wiring as battles
from kitgen.packs.atb.company import caretaker, deployment, experience, rating, travel
from kitgen.packs.atb.contracts import morale, offers, serving, signing
from kitgen.packs.atb.contracts import wiring as contracts
from kitgen.packs.atb.field import wiring as field
from kitgen.packs.atb.materiel import wiring as materiel
from kitgen.packs.atb.people import wiring as people
from kitgen.packs.base.battles.opening import open_battles
from kitgen.packs.base.money import costs
from kitgen.packs.base.roster import healing
from kitgen.packs.base.workshop import approvals, repairs

_STEPS = [
    Step("first-rating", Phase.FOUNDED, rating.update_rating),
    Step("first-offers", Phase.FOUNDED, offers.make_first_offers),
    # Whoever is ready on a date is ready for that date's battle.
    Step("repairs-finish", Phase.DAY_START, repairs.finish_repairs),
    Step("healing", Phase.DAY_START, healing.heal),
    Step("offers-lapse", Phase.DAY_START, offers.withdraw_lapsed_offers),
    Step("contract-end", Phase.DAY_START, serving.end_contracts),
    Step("travel", Phase.DAY_START, travel.travel_on),
    Step("contract-start", Phase.DAY_START, serving.start_contracts),
    #
    Step("rating", Phase.MONTH_START, rating.update_rating),
    Step("morale", Phase.MONTH_START, morale.check_morale),
    Step("monthly-xp", Phase.MONTH_START, experience.roll_monthly_xp),
    Step("contract-pay", Phase.MONTH_START, serving.pay_instalments),
    Step("payroll", Phase.MONTH_START, costs.pay_running_costs),
    # Last, so that players choose with the month's bills behind them.
    Step("offers", Phase.MONTH_START, offers.make_monthly_offers),
    #
    Step("caretaker", Phase.WEEK_START, caretaker.take_care, unattended_only=True),
    Step("find-work", Phase.WEEK_START, signing.sign_the_best, unattended_only=True),
    Step("muster", Phase.WEEK_START, deployment.call_muster),
    Step("breaches", Phase.WEEK_START, deployment.count_breaches),
    Step("training", Phase.WEEK_START, deployment.train),
    Step("battle-rolls", Phase.WEEK_START, schedule.roll_battles),
    #
    Step("battles", Phase.DAY, open_battles),
    Step("repairs", Phase.DAY, repairs.start_repairs),
    Step("costly-repairs", Phase.DAY, approvals.ask_about_repairs),
    Step("debt", Phase.DAY, costs.watch_debt),
    #
    Step("admin-xp", Phase.CONTRACT_ENDED, experience.reward_contract_end),
    Step("closing-rating", Phase.CONTRACT_ENDED, rating.update_rating_after),
    Step("open-offers", Phase.CONTRACT_ENDED, offers.ask_to_sign_after),
]

_AREAS = (contracts, people, materiel, field, battles)

STEPS = [*_STEPS, *(step for area in _AREAS for step in area.STEPS)]
ACTIONS = [action for area in _AREAS for action in area.ACTIONS]
LISTINGS = [listing for area in _AREAS for listing in area.LISTINGS]
REPLAYED = [
    *("repairs-finish", "repairs", "unit.repair", "market.use", "healing"),
    *("costly-repairs", "unit.approve"),
    *("payroll", "debt", "monthly-xp", "training"),
    *("unit.sell", "market.sell"),
    *("recruits-lapse", "person.hire", "person.decline", "claims", "person.settle"),
    *("unclaimed-bonuses", "company.claim"),
    *("cache-claims", "last-cache-claims", "battle.cache"),
]
