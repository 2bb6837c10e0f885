"""Against the Bot's steps, in the order of `cycle.calendar`, and its actions."""

from kitgen.engine.steps import Phase, Step
from kitgen.packs.atb.amending import wiring as amending
from kitgen.packs.atb.battles import schedule, setup
from kitgen.packs.atb.battles import wiring as battles
from kitgen.packs.atb.company import caretaker, deployment, experience, rating, travel
from kitgen.packs.atb.contracts import morale, offers, serving, signing
from kitgen.packs.atb.contracts import wiring as contracts
from kitgen.packs.atb.field import wiring as field
from kitgen.packs.atb.materiel import wiring as materiel
from kitgen.packs.atb.people import wiring as people
from kitgen.packs.atb.tabletop import wiring as tabletop
from kitgen.packs.base.battles import aftermath, salvage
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
    Step("battles", Phase.DAY, setup.open_battles),
    Step("repairs", Phase.DAY, repairs.start_repairs),
    Step("costly-repairs", Phase.DAY, approvals.ask_about_repairs),
    Step("debt", Phase.DAY, costs.watch_debt),
    #
    Step("battle-score", Phase.BATTLE_REPORTED, aftermath.score_battle),
    # While the roster still holds each unit as it went in.
    Step("compensation", Phase.BATTLE_REPORTED, aftermath.compensate),
    Step("casualties", Phase.BATTLE_REPORTED, aftermath.count_the_cost),
    Step("salvage", Phase.BATTLE_REPORTED, salvage.share_salvage),
    Step("bonuses", Phase.BATTLE_REPORTED, aftermath.roll_bonuses),
    Step("deaths", Phase.BATTLE_REPORTED, aftermath.bury_the_dead),
    Step("rearm", Phase.BATTLE_REPORTED, aftermath.rearm),
    Step("base-attack", Phase.BATTLE_REPORTED, aftermath.settle_base_attack),
    Step("repair-bills", Phase.BATTLE_REPORTED, approvals.ask_after_battle),
    #
    Step("admin-xp", Phase.CONTRACT_ENDED, experience.reward_contract_end),
    Step("closing-rating", Phase.CONTRACT_ENDED, rating.update_rating_after),
    Step("open-offers", Phase.CONTRACT_ENDED, offers.ask_to_sign_after),
]

_AREAS = (contracts, people, materiel, field, battles, tabletop, amending)

STEPS = [*_STEPS, *(step for area in _AREAS for step in area.STEPS)]
ACTIONS = [action for area in _AREAS for action in area.ACTIONS]
LISTINGS = [listing for area in _AREAS for listing in area.LISTINGS]
REPLAYED = amending.REPLAYED
