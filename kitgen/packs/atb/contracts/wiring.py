"""The steps, commands and listings for contracts and events."""

from kitgen.engine.actions import Action
from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Turn
from kitgen.packs.atb.contracts import (
    adjusting,
    clauses,
    entering,
    eras,
    listings,
    offers,
    retainers,
    sequels,
    serving,
    signing,
    subcontracts,
)
from kitgen.packs.atb.events import effects, monthly
from kitgen.views.listing import Listing

STEPS: list[Step[Turn]] = [
    Step("first-era", Phase.FOUNDED, eras.note_first_year, before="first-offers"),
    Step("era", Phase.YEAR_START, eras.note_new_year, once=True),
    Step("effects-expire", Phase.MONTH_START, effects.expire_effects, before="rating"),
    Step("events", Phase.MONTH_START, monthly.roll_events, before="monthly-xp"),
    Step("subcontract", Phase.MONTH_START, subcontracts.roll_subcontract, before="offers"),
    Step("emergency", Phase.CONTRACT_ENDED, sequels.roll_extension, before="admin-xp"),
    Step("follow-up", Phase.CONTRACT_ENDED, sequels.roll_follow_up, before="admin-xp"),
    Step("repeat-offer", Phase.CONTRACT_ENDED, sequels.roll_corporate_repeat, before="admin-xp"),
    Step("retainer", Phase.CONTRACT_ENDED, retainers.review_after, before="admin-xp"),
]

ACTIONS: list[Action] = [
    Action("contract.negotiate", clauses.Negotiate, clauses.negotiate),
    Action(offers.SIGN, signing.Sign, signing.sign, policy=signing.sign_the_best),
    Action("contract.decline", offers.Decline, offers.decline),
    Action(
        retainers.RETAINER,
        retainers.Retain,
        retainers.answer_retainer,
        policy=retainers.answer_by_default,
    ),
    Action("contract.add", entering.Add, entering.add),
    Action("contract.past", entering.Past, entering.add_past),
    Action("contract.adjust", adjusting.Adjust, adjusting.adjust),
    Action("contract.event", monthly.Stir, monthly.stir),
    Action("contract.close", serving.Close, serving.close),
]

LISTINGS: list[Listing] = [*listings.LISTINGS]
