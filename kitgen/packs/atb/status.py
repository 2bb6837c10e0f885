"""What Against the Bot adds to `status`. It imports no rules, so that `status` stays quick."""

from collections.abc import Iterator
from datetime import date

from kitgen.model.campaign import CampaignState, Prompt
from kitgen.model.company import Company
from kitgen.model.contract import Stage
from kitgen.model.messages import Command
from kitgen.model.wording import signed
from kitgen.views.status import StatusParts


def _due(campaign: CampaignState, company: Company) -> Iterator[tuple[date, str]]:
    staffing = company.staffing
    if staffing.next_round:
        yield staffing.next_round.date, "retention rolls"
    for claim in staffing.claims.values():
        yield campaign.clock.date, f"a 'Mech owed to {claim.name}"


def _answers(campaign: CampaignState, prompt: Prompt) -> dict[str, Command]:
    company = campaign.companies.get(prompt.company)
    offer = next(campaign.contracts_of(company, Stage.OFFER), None) if company else None
    if offer is None or prompt.action != "contract.sign":
        return {}
    return {
        "Read an offer": Command("print", "dossier", offer.id),
        "Sign it": Command("contract.sign", offer.id),
    }


STATUS = StatusParts(
    company=lambda company: f"{company.name}, rated {company.rating}",
    lance=lambda lance: f"{lance.name} ({lance.role})",
    contract=lambda contract: [("Score", signed(contract.score))],
    due=_due,
    answers=_answers,
)
