"""Which offer a company takes when nobody is at the table."""

from decimal import Decimal

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.units import LanceRole
from kitgen.packs.atb.company.lances import muster, required_role, size_range
from kitgen.packs.atb.contracts.offers import signable
from kitgen.packs.atb.contracts.pay import as_if_signed, prospect
from kitgen.packs.atb.points import Offers


def best_offer(turn: Turn, company: Company) -> Contract | None:
    """The one that pays most for each month away, of those that the company can serve."""
    worth = {
        offer.id: worth_of(turn, company, offer)
        for offer in signable(turn, company)
        if _can_serve(turn, company, offer)
    }
    best = max(worth, key=worth.__getitem__, default=None)
    return turn.campaign.contracts[best] if best and worth[best] > 0 else None


def worth_of(turn: Turn, company: Company, offer: Contract) -> Decimal:
    if (worth := Offers.of(turn.rules).worth(offer)) is not None:
        return worth
    draft = as_if_signed(turn.rules, company, offer, turn.today)
    expected = prospect(turn.rules, company, draft, turn.today)
    return expected.profit / expected.months_away


def _can_serve(turn: Turn, company: Company, offer: Contract) -> bool:
    rules = turn.rules
    musters = [muster(rules, company, lance, offer) for lance in company.lances]
    if sum(len(lance.units) for lance in musters) < size_range(rules, offer).start:
        return False
    if offer.parent:  # only with a lance to spare
        running = turn.campaign.contracts_of(company, Stage.ACTIVE)
        ready = sum(not lance.problem for lance in musters)
        if ready <= sum(contract.required_lances for contract in running):
            return False
    needs_teacher = required_role(rules, offer) is LanceRole.TRAINING
    return not needs_teacher or any(lance.can_train for lance in musters)
