"""The steps, commands and listings for the company's people."""

from kitgen.engine.actions import Action
from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Turn
from kitgen.packs.atb.people import (
    cures,
    hiring,
    joining,
    leaving,
    listings,
    manning,
    payouts,
    retention,
    training,
)
from kitgen.packs.base.roster import person_commands
from kitgen.views.listing import Listing

STEPS: list[Step[Turn]] = [
    Step("retention-clock", Phase.FOUNDED, retention.start_the_clock),
    # Calling a round stops the calendar, so rolling it is a step of its own.
    Step(
        "closing-retention", Phase.CONTRACT_ENDED, retention.call_round_after, before="open-offers"
    ),
    Step("retention", Phase.DAY_START, retention.roll_if_called, before="travel"),
    Step("recruits-lapse", Phase.DAY_START, hiring.withdraw_lapsed_recruits),
    #
    Step("dependents", Phase.YEAR_START, joining.roll_dependents),
    #
    Step("cures-lapse", Phase.MONTH_START, cures.forget_treatments, before="rating"),
    Step("fatigue", Phase.MONTH_START, retention.tire, before="monthly-xp"),
    Step("xp-spending", Phase.MONTH_START, training.spend_xp, before="contract-pay"),
    Step("retention-call", Phase.MONTH_START, retention.call_yearly_round, before="offers"),
    Step("yearly-retention", Phase.MONTH_START, retention.roll_if_called, before="offers"),
    #
    Step("recruits", Phase.WEEK_START, hiring.recruit_weekly),
    Step("manning", Phase.WEEK_START, manning.keep_up_strength, unattended_only=True),
    #
    Step("claims", Phase.DAY, payouts.settle_claims, before="battles"),
]

ACTIONS: list[Action] = [
    Action("person.recruit", hiring.Search, hiring.recruit_paid),
    Action(hiring.HIRE, hiring.Hire, hiring.hire, manning.keep_up_strength),
    Action("person.decline", hiring.Decline, hiring.decline),
    Action("person.train", training.Train, training.train),
    Action("person.promote", person_commands.Promote, person_commands.promote),
    Action("person.reassign", retention.Reassign, retention.reassign),
    Action(retention.RETAIN, retention.Retain, retention.retain, retention.retain_prudently),
    Action(payouts.SETTLE, payouts.Settle, payouts.settle, payouts.settle_claims),
    Action("person.dismiss", leaving.Dismiss, leaving.dismiss),
    Action("person.seek-cure", cures.Patient, cures.seek_cure),
    Action("person.treat", cures.Patient, cures.treat),
    Action("person.add", person_commands.AddPerson, person_commands.add_person),
    Action("person.set", person_commands.SetPerson, person_commands.set_person),
    Action("person.remove", person_commands.RemovePerson, person_commands.remove_person),
]

LISTINGS: list[Listing] = [
    Listing("person.show", listings.show_person, subject="PERSON"),
    Listing("person.recruits", listings.list_recruits, subject="RECRUIT"),
    Listing("person.retention", listings.show_retention),
    Listing("person.claims", listings.list_claims),
]
