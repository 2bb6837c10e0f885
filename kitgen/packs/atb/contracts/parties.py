"""Who hires the company, for what and against whom, and how good their forces are."""

from dataclasses import dataclass

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Force, Party, Quality
from kitgen.model.people import Level
from kitgen.model.working import Modifier
from kitgen.packs.base.universe.factions import (
    CLAN,
    HOUSE,
    MINOR,
    OTHERS,
    PIRATES,
    REBELS,
    exists,
    is_out_of_time,
    party,
)
from kitgen.packs.base.universe.machines import GENERAL
from kitgen.packs.base.universe.powers import as_employer, foes_table
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

ALLY = "ally"
ENEMY = "enemy"


def roll_forces(
    turn: Turn, subject: str, employer: Party, enemy: Party, mission: str
) -> tuple[Force, Force]:
    """The allies, and the enemy as reported."""
    allies = roll_force(turn, subject, ALLY, employer, enemy, mission)
    return allies, roll_force(turn, subject, ENEMY, employer, enemy, mission)


def roll_force(
    turn: Turn, subject: str, side: str, employer: Party, enemy: Party, mission: str
) -> Force:
    table = turn.rules.column("contract.force-modifiers")
    conditions = [
        _enemy_condition(enemy),
        mission,
        turn.rules.row("contract.employer-class", employer.kind).text("forces", ""),
    ]
    both = [row for condition in conditions if (row := table.get(condition))]
    early = table.get("early")
    quality_only = [early] if early and turn.today.year <= early.integer("through") else []

    def roll(column: str, rows: list[Row]) -> Row:
        plus = [Modifier(label=row.label, value=row.integer(side)) for row in rows]
        key = f"{subject}.{side}-{column}"
        return turn.roll("contract.force-rating", key, {"roll": column}, plus=plus).row

    skill = roll("skill", both).choice(Level)
    quality = roll("quality", both + quality_only)
    if quality.result == "primitive":
        return Force(skill=skill, quality=Quality.F, primitive=True)
    return Force(skill=skill, quality=quality.choice(Quality))


def _enemy_condition(enemy: Party) -> str:
    if enemy.kind == CLAN:
        return enemy.units
    if enemy.kind in (REBELS, PIRATES):
        return enemy.kind
    return "" if enemy.kind == HOUSE else "minor-enemy"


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
    faction = faction or roll_side(turn, "contract.employer", subject)
    if faction == OTHERS:
        faction = turn.roll("contract.employer-others", subject).result
    employer = as_employer(party(rules, faction, year))

    if enemy_table(rules, faction, year) or faction == _REGIONAL:
        return Employer(employer, faction)
    if faction == MINOR:
        rasalhague = party(rules, _RASALHAGUE, year)
        employer.units = rasalhague.units = GENERAL
        if rasalhague.kind == MINOR and exists(rules, _RASALHAGUE, year):
            return Employer(rasalhague, _RASALHAGUE)
    if faction == _PLANETARY and _is_independent(turn, f"{subject}.employer"):
        return Employer(employer)
    host = _roll_faction(turn, f"{subject}.host")
    if faction == _PLANETARY:
        employer.units = party(rules, host, year).units
    return Employer(employer, host)


def enemy_table(rules: Rules, faction: str, year: int) -> str | None:
    row = rules.column("contract.enemy").get(faction)
    return row.result if row else foes_table(rules, faction, year)


def roll_foe_of(turn: Turn, faction: str, subject: str, *barred: str) -> str:
    table = enemy_table(turn.rules, faction, turn.today.year)
    return roll_side(turn, table, subject, *barred) if table else MINOR


def roll_side(turn: Turn, table: str, subject: str, *barred: str) -> str:
    """An employer or an enemy. A column may name a faction that is not there in all its years."""
    rules, year = turn.rules, turn.today.year

    def is_unfit(row: Row) -> bool:
        return row.result in barred or is_out_of_time(rules, row.result, year)

    rows = rules.column(table, year=year).rows
    if all(map(is_unfit, rows)) and any(row.result not in barred for row in rows):
        return MINOR
    return turn.roll(table, subject, reroll=is_unfit).result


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
    table = enemy_table(turn.rules, employer.host or "", turn.today.year)
    if table is None:
        return _roll_faction(turn, f"{subject}.enemy")
    shuns_rebels = turn.rules.row("contract.missions", mission).text("rebels") == "reroll"
    enemy = roll_side(turn, table, subject, *[REBELS] * shuns_rebels)
    if enemy == OTHERS:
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
    return roll_side(turn, "contract.employer", subject, OTHERS)


def is_nameless(rules: Rules, employer: Party) -> bool:
    """One of the Others, who is somebody new each time."""
    return any(row.result == employer.id for row in rules.column("contract.employer-others").rows)
