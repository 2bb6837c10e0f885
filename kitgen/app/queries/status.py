"""Where the campaign stands. It reads campaign.yaml and no rules, so that it is quick."""

from pathlib import Path
from typing import Any

from kitgen.model.campaign import CampaignState, Prompt
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.journal import GM, ReportLine
from kitgen.storage.folder import CampaignFolder


def load_campaign(path: Path) -> CampaignState:
    return CampaignFolder(path).load().campaign


def addressed(line: ReportLine, campaign: CampaignState) -> str:
    """A line with its reader, unless that is everyone or the only company."""
    if line.audience == GM:
        return f"[GM] {line.text}"
    company = campaign.companies.get(line.audience) if len(campaign.companies) > 1 else None
    return f"[{company.name}] {line.text}" if company else line.text


def question_of(campaign: CampaignState, prompt: Prompt) -> str:
    company = campaign.companies.get(prompt.company) if len(campaign.companies) > 1 else None
    return f"[{company.name}] {prompt.question}" if company else prompt.question


def prompts_of(campaign: CampaignState) -> list[dict[str, str]]:
    return [
        {
            "id": key,
            "action": prompt.action,
            "company": prompt.company,
            "question": question_of(campaign, prompt),
        }
        for key, prompt in campaign.prompts.items()
    ]


def status_of(campaign: CampaignState) -> dict[str, Any]:
    return {
        "date": campaign.clock.date.isoformat(),
        "revision": campaign.revision,
        "prompts": prompts_of(campaign),
        "companies": {key: _company(campaign, c) for key, c in campaign.companies.items()},
    }


def _company(campaign: CampaignState, company: Company) -> dict[str, Any]:
    about_person = {"name", "callsign", "role", "gunnery", "piloting", "skill", "hits", "xp"}
    about_unit = {"name", "tons", "state", "pilot", "lance", "estimated"}
    return {
        "name": company.name,
        "cash": str(campaign.cash(company)),
        "rating": company.rating.value,
        "world": company.place.world,
        "people": [
            {"id": key, **person.model_dump(mode="json", include=about_person)}
            for key, person in company.people.items()
        ],
        "units": [
            {"id": key, **unit.model_dump(mode="json", include=about_unit)}
            for key, unit in company.units.items()
        ],
        "lances": [
            {"id": key, "name": lance.name, "role": lance.role.value}
            for key, lance in company.lances.items()
        ],
        "offers": [_terms(offer) for offer in campaign.contracts_of(company, Stage.OFFER)],
        "contracts": [
            {**_terms(c), "start": str(c.start), "end": str(c.end), "score": c.score}
            for c in campaign.contracts_of(company, Stage.SIGNED, Stage.ACTIVE)
        ],
    }


def _terms(contract: Contract) -> dict[str, Any]:
    return {
        "id": contract.id,
        "employer": contract.employer.id,
        "mission": contract.mission_id,
        "enemy": contract.enemy.id,
        "world": contract.world,
        "months": contract.months,
    }


def next_commands(campaign: CampaignState) -> list[tuple[str, str]]:
    """What to type next: a purpose, and the words after `kitgen`."""
    if not campaign.prompts:
        return [("Go on", "advance")]
    prompts = campaign.prompts
    if key := next((key for key, prompt in prompts.items() if not prompt.optional), None):
        return _answers(campaign, key)
    commands = (command for key in prompts for command in _answers(campaign, key))
    return [*dict.fromkeys(commands), ("Or let it pass", "advance")]


def _answers(campaign: CampaignState, key: str) -> list[tuple[str, str]]:
    prompt = campaign.prompts[key]
    if prompt.company == GM:
        return list(prompt.answers.items()) or [("Answer", prompt.action.replace(".", " "))]
    company = campaign.companies[prompt.company]
    is_shared = len(campaign.companies) > 1
    whose = f" --company {company.id}" if is_shared else ""
    readers = f" --for {company.id}" if is_shared else ""
    offer = next(campaign.contracts_of(company, Stage.OFFER), None)
    if prompt.answers:
        commands = [
            (purpose, words + (readers if words.startswith("print ") else whose))
            for purpose, words in prompt.answers.items()
        ]
    elif prompt.action == "battle.report":
        commands = [
            ("Print the briefing", f"print briefing {key}{readers}")
            if is_shared
            else ("Print the papers", "print tonight --for gm --out tonight.pdf"),
            ("Enter the result", f"battle report {key} --result victory --field held{whose}"),
            ("Or settle it by dice", f"battle resolve {key}{whose}"),
        ]
    elif prompt.action == "contract.sign" and offer:
        commands = [
            ("Read an offer", f"print dossier {offer.id}{readers}"),
            ("Sign it", f"contract sign {offer.id}{whose}"),
        ]
    else:
        commands = [("Answer", prompt.action.replace(".", " ") + whose)]
    return commands
