"""`infantry.support`: what platoons do outside the lances, such as patrols."""

from typing import Annotated

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.battle import Battle, BattleKind, BattleResult, Method
from kitgen.model.company import Casualty, Company
from kitgen.model.contract import Contract
from kitgen.model.messages import Command, Message
from kitgen.model.people import FATAL_HITS
from kitgen.model.spoils import Operation
from kitgen.model.units import UnitKind
from kitgen.model.wording import counted, listed
from kitgen.packs.atb.battles.schedule import BASE_ATTACK
from kitgen.packs.atb.company.lances import serving
from kitgen.packs.atb.field.bonuses import award_bonuses
from kitgen.packs.atb.people.leaving import settle_death
from kitgen.packs.base.battles.accounts import company_of, participants, remark
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.battles.reporting import Which, conclude, find_waiting
from kitgen.packs.base.battles.resolving import resolve_by_default
from kitgen.packs.base.roster.crews import movement_of
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.base.roster.healing import is_spared
from kitgen.packs.base.workshop.equipping import find_platoon
from kitgen.rules.rulebook import Rules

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


def win_by_patrol(turn: Turn, company: Company, arguments: Patrol) -> None:
    """Count a battle as won, unplayed, after a patrol's success. It brings no salvage or XP."""
    battle = find_waiting(turn, company, arguments.battle)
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


_WHEELED = ("motorized", "mechanized")


def operation_limit(rules: Rules, company: Company) -> int:
    strategy = company.leader.strategy if company.leader else 0
    return strategy * rules.integer("infantry.limits", "per-strategy")


def hindrance(rules: Rules, company: Company, key: str) -> str:
    """Why a posted platoon is not at work, or nothing."""
    platoon = company.units[key]
    if platoon.lance:
        return "is in a lance"
    return "" if is_fit(rules, company, platoon) else "has no soldiers fit for duty"


def at_work(rules: Rules, company: Company, operation: Operation) -> list[str]:
    return [
        key
        for key, posted in company.spoils.operations.items()
        if posted is operation and key in company.units and not hindrance(rules, company, key)
    ]


class Support(Arguments):
    platoon: Annotated[str, Positional()]
    operation: Annotated[Operation, Positional()]


def support(turn: Turn, company: Company, arguments: Support) -> None:
    """Post a platoon to an operation, which takes it out of its lance, or recall it."""
    key = find_platoon(company, arguments.platoon)
    _forget_the_gone(company)
    platoon, operations = company.units[key], company.spoils.operations
    if arguments.operation is not Operation.NONE:
        for cause in _objections(turn.rules, company, key, arguments.operation)[:1]:
            turn.forbid(company, f"{cause} (infantry.support).")
    if operations.pop(key, None) is Operation.GUARD and arguments.operation is not Operation.GUARD:
        for battle in turn.campaign.battles_of(company):
            if not battle.result and key in battle.also:
                battle.also.remove(key)
    if arguments.operation is Operation.NONE:
        turn.report(f"The {platoon.name} has no operation.", company)
        return
    operations[key], platoon.lance = arguments.operation, None
    turn.report(f"The {platoon.name} is posted to {arguments.operation.label}.", company)


def _objections(rules: Rules, company: Company, key: str, operation: Operation) -> list[str]:
    platoon, causes = company.units[key], []
    soldiers = company.pilot_of(platoon)
    squad = rules.integer("infantry.limits", "squad")
    if soldiers is None or soldiers.crew <= squad:
        strength = counted(soldiers.crew if soldiers else 0, "soldier")
        causes.append(f"The {platoon.name} has {strength}, and an operation takes over {squad}")
    if operation is Operation.RESCUE and movement_of(rules, platoon) not in _WHEELED:
        causes.append("Search and Rescue takes a motorized or mechanized platoon")
    others = len(company.spoils.operations.keys() - {key})
    if others >= (limit := operation_limit(rules, company)):
        allowed = counted(limit, "operation")
        causes.append(f"The commander’s Strategy allows {allowed}, and the company has {others}")
    return causes


def _forget_the_gone(company: Company) -> None:
    spoils, units = company.spoils, company.units
    spoils.operations = {
        key: posted
        for key, posted in spoils.operations.items()
        if key in units and not units[key].lance
    }
    spoils.carriers = {p: c for p, c in spoils.carriers.items() if p in units and c in units}


def post_platoons(turn: Turn, company: Company) -> None:
    """Unattended, idle platoons take the operations that risk nothing."""
    spoils = company.spoils
    for key, unit in company.units.items():
        if unit.kind is not UnitKind.INFANTRY or unit.lance or key in spoils.operations:
            continue
        choices = [Operation.RESCUE] * (Operation.RESCUE not in spoils.operations.values())
        for choice in [*choices, Operation.PATROL]:
            if not _objections(turn.rules, company, key, choice):
                support(turn, company, Support(platoon=key, operation=choice))
                break


def run_operations(turn: Turn, company: Company) -> None:
    rules, spoils = turn.rules, company.spoils
    spoils.patrol_victories = spoils.rescues_made = 0
    if not (spoils.operations or spoils.carriers):
        return
    _forget_the_gone(company)
    contract = serving(turn.campaign, company) or turn.campaign.standing_duty(company)
    if contract is None:
        return
    for key in at_work(rules, company, Operation.PATROL):
        if _roll(turn, company, key, Operation.PATROL) == "victory":
            spoils.patrol_victories += 1
            name = company.units[key].name
            turn.report(f"The {name} scouts so well that a battle this week is won.", company)
    for key in at_work(rules, company, Operation.SABOTAGE):
        _sabotage(turn, company, contract, key)


def _roll(turn: Turn, company: Company, key: str, operation: Operation) -> str:
    return turn.roll("infantry.support", f"{company.id}.{key}", {"operation": operation}).result


def _sabotage(turn: Turn, company: Company, contract: Contract, key: str) -> None:
    platoon, subject = company.units[key], f"{company.id}.{key}"
    match _roll(turn, company, key, Operation.SABOTAGE):
        case "bonus":
            won = listed(award_bonuses(turn, company, contract, subject, 1))
            turn.report(f"The {platoon.name} brings back {won}.", company)
        case "lost" if is_spared(turn.rules, company, platoon.pilot):
            turn.report(f"The {platoon.name} barely gets back, with nothing.", company)
        case "lost":
            assert platoon.pilot
            turn.report(f"The {platoon.name} is lost behind enemy lines.", company)
            company.fallen.append(
                Casualty(name=company.people[platoon.pilot].name, died=turn.today)
            )
            del company.units[key], company.spoils.operations[key]
            settle_death(turn, company, platoon.pilot, subject)


def post_guards(turn: Turn, battle: Battle) -> None:
    if not battle.attacking and battle.kind is BattleKind.STANDARD:
        guards = at_work(turn.rules, company_of(turn, battle), Operation.GUARD)
        battle.also += [key for key in guards if key not in battle.also]


def search_and_rescue(turn: Turn, battle: Battle) -> None:
    """Players' characters are found first, and then the most senior."""
    company = company_of(turn, battle)
    teams = at_work(turn.rules, company, Operation.RESCUE)[company.spoils.rescues_made :]
    killed = [
        v
        for v in participants(battle)
        if v.unit_result.hits >= FATAL_HITS and v.before.kind is UnitKind.MECH
    ]
    people = company.people
    killed.sort(key=lambda v: (not people[v.pilot].player, -people[v.pilot].rank))
    for team, saved in zip(teams, killed, strict=False):
        company.spoils.rescues_made += 1
        saved.unit_result.hits = min(
            turn.rules.integer("infantry.limits", "rescued-hits"), FATAL_HITS - 1
        )
        name = company.units[team].name
        remark(turn, battle, f"The {name} found {saved.before.pilot_name} barely alive.")
