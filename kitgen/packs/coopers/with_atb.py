"""Coopers World laid over Against the Bot, whose contracts and battles are served out.

Read only when both packs are on.
"""

from collections.abc import Callable
from dataclasses import replace

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.company import Company
from kitgen.model.messages import Command, Message
from kitgen.packs.atb.points import Equipment, Personnel
from kitgen.packs.base.roster import person_commands
from kitgen.packs.base.system import Assessment, CampaignSystem
from kitgen.packs.coopers import (
    founding,
    state,
)
from kitgen.packs.coopers.pack import OLD_NEWS
from kitgen.packs.pack import Pack

# A contract that was running, or that the umpire writes, still has its battles and its pay.
DROPS = [
    *("first-offers", "offers", "open-offers", "find-work", "subcontract", "events", "morale"),
    *("emergency", "follow-up", "repeat-offer", "retainer"),
    *("monthly-xp", "training", "admin-xp"),
    *("retention", "closing-retention", "retention-call", "yearly-retention", "fatigue"),
    *("dependents", "recruits", "manning", "first-markets", "markets", "caretaker"),
]


def _barred(cause: str, instead: str) -> Callable[..., None]:
    def run(usual: Callable[..., None], turn: Turn, company: Company, arguments: Arguments) -> None:
        turn.forbid(company, cause, Message("See {}.", Command(instead, help=True)))
        usual(turn, company, arguments)

    return run


_NO_MARKET = _barred("Equipment comes only from suppliers (coopers.suppliers).", "supplier.order")


PACK = Pack(
    id=state.ID,
    steps=[replace(OLD_NEWS, before="rating", replaces=True)],
    drops=DROPS,
    # The news sheet and the packet take their place in the sets.
    not_in_kit=["offers", "month"],
    fills=[
        CampaignSystem(rating=lambda *_: Assessment(founding.LETTER, [])),
        Personnel(usual_salaries=False, seats_matter=False),  # the latter is a retention roll
        Equipment(parts_are_sought=False),
    ],
    around={
        "person.dismiss": lambda _, *given: person_commands.dismiss(*given),
        "person.recruit": _barred(
            "Troops come by the wire or the market (coopers.wire).", "troop.hire"
        ),
        "market.buy": _NO_MARKET,
        "market.order": _NO_MARKET,
        "market.sell": _barred("There is no market to sell on (coopers.selling).", "unit.sell"),
        "unit.refit": _barred(
            "A company cannot modify its own vehicles (coopers.modifications).", "workshop.modify"
        ),
    },
)
