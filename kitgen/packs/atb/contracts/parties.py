"""Who hires the company, for what and against whom."""

from dataclasses import dataclass

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Party
from kitgen.packs.base.universe.assignment_tables import GENERAL
from kitgen.packs.base.universe.factions import CLAN, MINOR, PIRATES, REBELS, party
from kitgen.rules.rulebook import Rules

_OTHERS = "others"
_INDEPENDENT = "independent"
_REGIONAL = "regional-government"
_PLANETARY = "planetary-government"
_RASALHAGUE = "free-rasalhague-republic"


@dataclass(frozen=True)
class Employer:
    party: Party
    host: str | None = None  # the faction whose quarrels and worlds it shares


def roll_employer(turn: Turn, subject: str, faction: str | None = None) -> Employer:
    rules, year = turn.rules, turn.today.year
    faction = faction or turn.roll("contract.employer", subject).result
    if faction == _OTHERS:
        faction = turn.roll("contract.employer-others", subject).result
    employer = party(rules, faction, year)

    if rules.column("contract.enemy").get(faction) or faction == _REGIONAL:
        return Employer(employer, faction)
    if faction == MINOR:
        rasalhague = party(rules, _RASALHAGUE, year)
        employer.units = rasalhague.units = GENERAL
        if rasalhague.kind == MINOR:
            return Employer(rasalhague, _RASALHAGUE)
    if faction == _PLANETARY and _is_independent(turn, f"{subject}.employer"):
        return Employer(employer)
    host = _roll_faction(turn, f"{subject}.host")
    if faction == _PLANETARY:
        employer.units = party(rules, host, year).units
    return Employer(employer, host)


def roll_mission(turn: Turn, subject: str, company: Company, employer: Party) -> str:
    column = turn.rules.row("contract.employer-class", employer.kind).text("missions")
    facts = {"employer": column, "rating": company.rating.value}
    return turn.roll("contract.mission-type", subject, facts).result


def roll_enemy(turn: Turn, subject: str, employer: Employer, mission: str) -> str:
    if mission == "pirate-hunting":
        return PIRATES
    if employer.party.id == _REGIONAL:
        return _REGIONAL
    if employer.party.id == _PLANETARY and _is_independent(turn, f"{subject}.enemy"):
        return _PLANETARY
    table = turn.rules.column("contract.enemy").get(employer.host or "")
    if table is None:
        return _roll_faction(turn, f"{subject}.enemy")
    shuns_rebels = turn.rules.row("contract.missions", mission).text("rebels") == "reroll"
    enemy = turn.roll(
        table.result, subject, reroll=lambda row: shuns_rebels and row.result == REBELS
    ).result
    if enemy == _OTHERS:
        return turn.roll("contract.employer-others", f"{subject}.enemy").result
    return enemy


def mission_against(turn: Turn, mission: str, enemy: str) -> str:
    """Garrison Duty against rebels is Riot Duty."""
    instead = turn.rules.row("contract.missions", mission).text("rebels")
    return instead if enemy == REBELS and instead not in ("stand", "reroll") else mission


def enemy_party(turn: Turn, subject: str, faction: str, mission: str, employer: Party) -> Party:
    enemy = party(turn.rules, faction, turn.today.year)
    if enemy.id == employer.id:
        enemy.name = f"Rival {enemy.name}"
    if enemy.kind == CLAN:
        line = turn.rules.row("contract.missions", mission).text("clans")
        if line == "roll":
            line = turn.roll("contract.clan-line", subject).result
        enemy.units = f"clan-{line}"
    return enemy


def _is_independent(turn: Turn, subject: str) -> bool:
    return turn.roll("contract.planetary-government", subject).result == _INDEPENDENT


def _roll_faction(turn: Turn, subject: str) -> str:
    rolled = turn.roll("contract.employer", subject, reroll=lambda row: row.result == _OTHERS)
    return rolled.result


def is_nameless(rules: Rules, employer: Party) -> bool:
    """One of the Others, who is somebody new each time."""
    return any(row.result == employer.id for row in rules.column("contract.employer-others").rows)
