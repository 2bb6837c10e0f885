"""Chaos Campaign's steps and actions."""

from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Action, Turn
from kitgen.model.arguments import Arguments
from kitgen.packs.base.battles.reporting import REPORT, Refuse
from kitgen.packs.base.battles.resolving import Resolve
from kitgen.packs.base.fitting.refitting import Refit
from kitgen.packs.chaos import (
    aftermath,
    amending,
    bargaining,
    contracts,
    dice,
    founding,
    market,
    month,
    offers,
    pilots,
    reputation,
    results,
    tracks,
    unattended,
    workshop,
)

STEPS: list[Step[Turn]] = [
    Step("first-offers", Phase.FOUNDED, offers.offer_work),
    Step("repairs-finish", Phase.DAY_START, workshop.finish_work),
    Step("arrival", Phase.DAY_START, month.arrive),
    Step("debt-due", Phase.MONTH_START, month.call_in_debt),
    Step("commanders", Phase.MONTH_START, unattended.manage, unattended_only=True),
    Step("offers", Phase.MONTH_START, offers.make_offers, once=True),
    Step("offers-open", Phase.MONTH_START, offers.ask_about_offers),
    Step("contract-start", Phase.MONTH_START, contracts.begin_contracts),
    Step("payroll", Phase.MONTH_START, month.pay_maintenance),
    Step("base-pay", Phase.MONTH_START, contracts.take_base_pay),
    Step("battles", Phase.DAY, tracks.open_tracks, once=True),
    Step("repairs", Phase.DAY, workshop.pay_what_waits),
    Step("debt", Phase.DAY, month.watch_debt),
    Step("contract-end", Phase.MONTH_END, contracts.end_contracts),
    Step("refit", Phase.FORCES_CHANGED, tracks.follow_forces, replaces=True),
    Step("casualties", Phase.BATTLE_REPORTED, aftermath.settle_accounts, replaces=True),
]

ACTIONS = [
    Action(offers.SIGN, contracts.Sign, contracts.sign, unattended.sign_by_default),
    Action("contract.negotiate", bargaining.Negotiate, bargaining.negotiate),
    Action("contract.add", offers.AddOffer, offers.add_offer),
    Action("contract.oppose", offers.Oppose, offers.oppose),
    Action("contract.close", contracts.Close, contracts.close),
    Action(REPORT, results.Report, results.report_track, dice.resolve_by_default, replaces=True),
    Action("battle.resolve", Resolve, dice.resolve_track, replaces=True),
    Action("battle.refuse", Refuse, results.refuse_track, replaces=True),
    Action("battle.refit", Refit, tracks.refit, replaces=True),
    Action("battle.amend", amending.Amend, amending.amend_track, replaces=True),
    Action("battle.pick", tracks.Pick, tracks.pick),
    Action("battle.goals", tracks.Goals, tracks.set_goals),
    Action("battle.add", tracks.Add, tracks.add_track),
    Action("person.hire", pilots.Hire, pilots.hire),
    Action("person.promote", pilots.NamePilot, pilots.name_pilot, replaces=True),
    Action("person.train", pilots.Train, pilots.train, replaces=True),
    Action("market.buy", market.Buy, market.buy_unit),
    Action("unit.sell", market.Sell, market.sell_unit, replaces=True),
    Action("unit.repair", workshop.Repair, workshop.repair, replaces=True),
    Action("unit.reconfigure", market.Reconfigure, market.reconfigure),
    Action("company.travel", month.Travel, month.travel),
    Action("company.train", market.TrainCommand, market.train_command),
    Action("company.reputation", reputation.SetReputation, reputation.set_reputation),
    Action(month.SETTLE, Arguments, month.settle, month.settle_by_default),
    Action("company.restart", Arguments, founding.start_again),
]
