"""The unplayed victory that a platoon on Patrol can earn (`infantry.support`)."""

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.battle import Battle, BattleKind, BattleResult, Method
from kitgen.model.company import Company
from kitgen.model.messages import Command, Message
from kitgen.packs.atb.battles.schedule import BASE_ATTACK
from kitgen.packs.base.battles.accounts import company_of
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.battles.reporting import Which, conclude, find_waiting
from kitgen.packs.base.battles.resolving import resolve_by_default

PATROL = "battle.patrol"


def _can_be_skipped(battle: Battle) -> bool:
    return battle.kind is BattleKind.STANDARD and battle.scenario != BASE_ATTACK


def offer_patrol_victory(turn: Turn, battle: Battle) -> None:
    company = company_of(turn, battle)
    if not (company.spoils.patrol_victories and _can_be_skipped(battle)):
        return
    if prompt := turn.campaign.prompts.get(battle.id):
        prompt.question += Message(
            " The patrol’s work can win it unplayed: {}",
            Command(PATROL, battle.id),
            spelling="bare",
        )
        if turn.unattended:
            prompt.action = PATROL


class Patrol(Arguments):
    battle: Which = None


def win_by_patrol(turn: Turn, company: Company, order: Patrol) -> None:
    """Count a battle as won, unplayed, after a patrol's success. It brings no salvage or XP."""
    battle = find_waiting(turn, company, order.battle)
    if not company.spoils.patrol_victories:
        turn.forbid(company, "No patrol has a victory in hand this week (infantry.support).")
    if not _can_be_skipped(battle):
        turn.forbid(company, f"A patrol cannot win this {battle.scenario_name} (infantry.support).")
    company.spoils.patrol_victories = max(0, company.spoils.patrol_victories - 1)
    result = BattleResult(
        method=Method.RESOLVED,
        victory=True,
        field_held=True,
        outcome="Victory",
        remarks=["The infantry’s patrols won this battle before a shot was fired."],
    )
    conclude(turn, company, mustered(turn.rules, company, battle), result)


def win_by_default(turn: Turn, company: Company, battle: str) -> None:
    waiting = turn.campaign.battles.get(battle)
    if waiting and waiting.is_waiting:
        if company.spoils.patrol_victories:
            win_by_patrol(turn, company, Patrol(battle=battle))
        else:
            resolve_by_default(turn, company, battle)
