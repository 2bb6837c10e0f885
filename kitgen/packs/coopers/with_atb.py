"""Coopers World laid over Against the Bot, whose contracts and battles are served out.

Read only when both packs are on.
"""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.company import Company
from kitgen.model.messages import Command, Message
from kitgen.model.money import ZERO
from kitgen.model.people import Person
from kitgen.packs.atb.materiel import parts
from kitgen.packs.atb.people import leaving, salaries
from kitgen.packs.atb.views import DOCUMENTS
from kitgen.packs.base.money import costs
from kitgen.packs.base.roster import person_commands
from kitgen.packs.base.system import Assessment, CampaignSystem
from kitgen.packs.coopers import (
    founding,
    state,
    troops,
)
from kitgen.packs.coopers.pack import OLD_NEWS
from kitgen.packs.pack import Pack
from kitgen.rules.adjusting import adjust
from kitgen.rules.rulebook import Rules

# A contract that was running, or that the umpire writes, still has its battles and its pay.
DROPS = [
    *("first-offers", "offers", "open-offers", "find-work", "subcontract", "events", "morale"),
    *("emergency", "follow-up", "repeat-offer", "retainer"),
    *("monthly-xp", "training", "admin-xp"),
    *("retention", "closing-retention", "retention-call", "yearly-retention", "fatigue"),
    *("dependents", "recruits", "manning", "first-markets", "markets", "caretaker"),
]


def _barred(cause: str, instead: str) -> Callable[..., None]:
    def run(usual: Callable[..., None], turn: Turn, company: Company, order: Arguments) -> None:
        turn.forbid(company, cause, Message("See {}.", Command(instead, help=True)))
        usual(turn, company, order)

    return run


_NO_MARKET = _barred("Equipment comes only from suppliers (coopers.suppliers).", "supplier.order")


def _salary_parts(_: object, rules: Rules, person: Person) -> list[list[Decimal]]:
    return [[troops.salary(rules, person)], *[[ZERO]] * bool(person.second_role)]


PACK = Pack(
    id=state.ID,
    steps=[replace(OLD_NEWS, before="rating", replaces=True)],
    drops=DROPS,
    # The news sheet and the packet take their place in the sets.
    documents=[
        replace(d, in_kit=False, replaces=True) for d in DOCUMENTS if d.id in ("offers", "month")
    ],
    fills=[CampaignSystem(rating=lambda *_: Assessment(founding.LETTER, []))],
    adjustments=[
        adjust(costs.running_costs, lambda _, rules, company: troops.running_costs(rules, company)),
        adjust(salaries.salary_parts, _salary_parts),
        adjust(parts.can_be_sought, lambda *_: False),
        adjust(leaving.check_assignment, lambda *_: None),  # it is a retention roll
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
