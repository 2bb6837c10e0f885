"""Where the campaign stands. It reads campaign.yaml and no rules, so that it is quick."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from kitgen.model.campaign import CampaignState, Prompt
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.journal import GM, ReportLine
from kitgen.model.messages import Command
from kitgen.model.people import Person
from kitgen.model.units import Unit
from kitgen.packs import declared_by
from kitgen.storage.folder import CampaignFolder
from kitgen.storage.shipped_points import shipped_points
from kitgen.views.status import StatusParts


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
    listed_points = shipped_points()
    return {
        "name": company.name,
        "cash": str(campaign.cash(company)),
        "rating": company.rating.value,
        "world": company.place.world,
        "people": [{"id": key, **_person(person)} for key, person in company.people.items()],
        "units": [{"id": key, **_unit(unit, listed_points)} for key, unit in company.units.items()],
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


def _person(person: Person) -> dict[str, Any]:
    about = {"name", "callsign", "role", "gunnery", "piloting", "skill", "hits", "xp"}
    facts = person.model_dump(mode="json", include=about)
    return facts | {"skill": person.skills[0]} if len(person.skills) == 1 else facts


def _unit(unit: Unit, listed_points: Mapping[str, int]) -> dict[str, Any]:
    about = {"name", "tons", "bv", "state", "pilot", "lance", "estimated"}
    points = unit.alpha_strike.pv if unit.alpha_strike else listed_points.get(unit.name)
    return unit.model_dump(mode="json", include=about) | {"pv": points}


def _terms(contract: Contract) -> dict[str, Any]:
    return {
        "id": contract.id,
        "employer": contract.employer.id,
        "mission": contract.mission_id,
        "enemy": contract.enemy.id,
        "world": contract.world,
        "months": contract.months,
    }


def next_commands(campaign: CampaignState) -> list[tuple[str, Command]]:
    """What to do next, each with its purpose."""
    if not campaign.prompts:
        return [("Go on", Command("advance"))]
    prompts = campaign.prompts
    if key := next((key for key, prompt in prompts.items() if not prompt.optional), None):
        return _answers(campaign, key)
    commands = (command for key in prompts for command in _answers(campaign, key))
    return [*dict.fromkeys(commands), ("Or let it pass", Command("advance"))]


def _answers(campaign: CampaignState, key: str) -> list[tuple[str, Command]]:
    prompt = campaign.prompts[key]
    commands = prompt.commands or _usual_answers(campaign, key)
    if prompt.company != GM and len(campaign.companies) > 1:
        for purpose, command in commands.items():
            field = "audience" if command.id == "print" else "company"
            commands[purpose] = command.given(**{field: prompt.company})
    return list(commands.items())


def _usual_answers(campaign: CampaignState, key: str) -> dict[str, Command]:
    prompt = campaign.prompts[key]
    company = campaign.companies.get(prompt.company)
    if company and prompt.action == "battle.report":
        papers = {"Print the papers": Command("print", "tonight", audience=GM, out="tonight.pdf")}
        if len(campaign.companies) > 1:
            papers = {"Print the briefing": Command("print", "briefing", key)}
        example = status_parts(campaign.packs).result or {"result": "victory", "field": "held"}
        return papers | {
            "Enter the result": Command("battle.report", key).given(**example),
            "Or settle it by dice": Command("battle.resolve", key),
        }
    return status_parts(campaign.packs).answers(campaign, prompt) or {
        "Answer": Command(prompt.action)
    }


def status_parts(packs: Sequence[str]) -> StatusParts:
    """Those of the last pack that has any."""
    declared = (declared_by(pack, "status", "STATUS") for pack in reversed(packs))
    return next(filter(None, declared), StatusParts())
