"""Games in which only the contract rules run, so that no battle or resignation gets in the way."""

from datetime import date

from kitgen.model.company import Rating
from kitgen.model.contract import Clause, Stage
from kitgen.packs.atb.contracts.drafting import draft_offer
from kitgen.packs.atb.contracts.score import add_score
from kitgen.packs.atb.records import OfferTerms
from kitgen.views.request import Request
from tests.playing import PLAYBOOK, Table

STEPS = {
    *("offers-lapse", "contract-end", "travel", "contract-start", "contract-pay", "effects-expire"),
    *("emergency", "follow-up", "repeat-offer", "retainer"),
}


def game(today=date(3025, 1, 1), *, rating="C", units=12, also=(), **options):
    """`also` names further steps to run."""
    table = Table(today, **options)
    table.turn.steps = [step for step in table.turn.steps if step.id in {*STEPS, *also}]
    table.company.rating = Rating(rating)
    for number in range(units // 4):
        table.lance(f"lance{number}", role="defend")
    for number in range(units % 4):
        table.unit(f"spare-{number}")
    return table


def admin(table, function, skill="regular", **facts):
    return table.person(f"{function}-admin", "admin", function=function, skill=skill, **facts)


def rolled(table, **terms):
    return draft_offer(table.turn, table.company, OfferTerms(**terms))


def offers(table):
    return list(table.campaign.contracts_of(table.company, Stage.OFFER))


def running(table):
    return table.campaign.running_contract(table.company)


def clauses(contract):
    return [contract.clauses.label(clause) for clause in Clause]


def modifiers(contract):
    return [sum(m.value for m in found) for found in contract.clause_modifiers.values()]


def score(table, contract, **events):
    for event, times in events.items():
        for _ in range(times):
            add_score(table.turn, contract, event.replace("_", "-"))


def finish(table, contract):
    """Through the day on which it ends."""
    table.advance((contract.end - table.turn.today).days + 1)


def said(table, audience=None):
    return "\n".join(line.text for line in table.turn.lines if audience in (None, line.audience))


def look(table, listing, subject=None, audience="gm"):
    request = Request(table.rules, table.campaign, None, audience, subject=subject)
    return PLAYBOOK.listings[listing].view(request)
