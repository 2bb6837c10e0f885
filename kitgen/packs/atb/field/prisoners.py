"""`prisoner.*`: captures, defections and ransoms, whichever side holds the field."""

from decimal import Decimal

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, BattleKind, Combatant, Part
from kitgen.model.company import Company
from kitgen.model.contract import Force, Morale
from kitgen.model.people import FATAL_HITS, Level, Person, Role
from kitgen.model.units import UnitKind
from kitgen.packs.atb.battles.sides import Side
from kitgen.packs.atb.people.joining import offer_person
from kitgen.packs.base.battles.accounts import company_of, participants, post_for, remark, result_of
from kitgen.packs.base.battles.scenario import Scenario
from kitgen.packs.base.roster.crews import crew_for
from kitgen.packs.base.roster.personnel import roll_name, strike_off
from kitgen.packs.base.roster.protection import is_spared
from kitgen.packs.base.roster.skills import combat_level, level_of
from kitgen.packs.base.universe.factions import CLAN
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Facts

_CREWED = (UnitKind.MECH, UnitKind.VEHICLE, UnitKind.VTOL, UnitKind.FIGHTER)


def take_prisoners(turn: Turn, battle: Battle) -> None:
    if result_of(battle).field_held:
        _capture_enemies(turn, battle)
    else:
        _lose_captives(turn, battle)


def ransom_for(rules: Rules, role: Role, level: Level) -> Decimal:
    is_pilot = role in (Role.MECHWARRIOR, Role.AEROSPACE_PILOT)
    return rules.row("prisoner.ransom", _listed(level)).number("pilot" if is_pilot else "other")


def _capture_enemies(turn: Turn, battle: Battle) -> None:
    company, unit_results = company_of(turn, battle), result_of(battle).unit_results
    for key, unit in battle.enemies.items():
        unit_result, subject = unit_results.get(key), f"{battle.id}.{key}"
        if not (unit_result and unit_result.state.is_out and unit.kind in _CREWED):
            continue
        if unit.part is Part.CIVILIAN or not _is_captured(turn, subject, unit_result.hits):
            continue
        role, level = crew_for(unit), combat_level(turn.rules, unit.gunnery, unit.piloting)
        who = f"the {level.label} {'crew' if role is Role.VEHICLE_CREW else 'pilot'} of {unit.tag}"
        force, is_clan = _opponent(turn, battle, rival=unit.rival)
        may_turn = not (is_clan and company.spoils.broke_a_bond)
        if may_turn and _defects(
            turn, subject, force.skill, company.rating.letter, is_clan=is_clan
        ):
            defector = _defector(turn, company, subject, unit, unit_result.hits, is_clan=is_clan)
            terms = "as a bondsman" if is_clan else "the company"
            remark(turn, battle, f"Captured {who}, {defector.name}, who offers to join {terms}.")
            offer_person(turn, company, defector, f"Captured at {battle.name}")
        elif is_clan:
            remark(turn, battle, f"Captured {who}. The Clans pay no ransom.")
        else:
            post_for(
                turn, battle, ransom_for(turn.rules, role, level), "ransom", f"Ransom for {who}"
            )


def _defector(
    turn: Turn, company: Company, subject: str, unit: Combatant, hits: int, *, is_clan: bool
) -> Person:
    return Person(
        name=roll_name(turn, company, subject),
        role=crew_for(unit),
        gunnery=unit.gunnery,
        piloting=unit.piloting,
        hits=hits,
        clan=is_clan,
        # The contract of capture has to end first.
        bondsman=turn.rules.integer("contract.bond", "contracts") + 1 if is_clan else None,
    )


def _lose_captives(turn: Turn, battle: Battle) -> None:
    rules, company = turn.rules, company_of(turn, battle)
    downed = [
        v for v in participants(battle) if v.unit_result.state.is_out and v.before.kind in _CREWED
    ]
    if not downed:
        return
    force, is_clan = _opponent(turn, battle)
    skill = _average_skill(rules, company)
    for participant in downed:
        subject = f"{battle.id}.{participant.pilot}"
        if not _is_captured(turn, subject, participant.unit_result.hits):
            continue
        person = company.people[participant.pilot]
        comes_back = is_spared(rules, company, participant.pilot)
        may_turn = not ((person.player or comes_back) and rules.is_on("players-stay"))
        if is_clan and not comes_back:
            remark(turn, battle, f"{person.name} was captured, and the Clans return nobody.")
            strike_off(turn, company, participant.pilot)
        elif may_turn and _defects(turn, subject, skill, force.quality, is_clan=person.clan):
            remark(turn, battle, f"{person.name} was captured, and has gone over to the enemy.")
            strike_off(turn, company, participant.pilot)
        else:
            price = ransom_for(rules, person.role, level_of(rules, person))
            remark(turn, battle, f"{person.name} was captured, and has been bought back.")
            post_for(turn, battle, -price, "ransom", f"Ransom for {person.name}")


def _opponent(turn: Turn, battle: Battle, *, rival: bool = False) -> tuple[Force, bool]:
    """The force that was met, which is not always the contract's enemy, and if it is a Clan's."""
    contract, scenario = turn.campaign.contracts[battle.contract], Scenario.of(turn.rules, battle)
    enemy = Side.enemy(turn, battle, contract)
    if battle.raiders:
        return battle.raiders, False
    if scenario.text("enemy-from") == "allies":
        return contract.allies, False
    if rival or scenario.integer("rebel-lances"):
        return enemy.as_irregulars("pirates" if rival else "rebels").force, False
    if battle.kind is BattleKind.SPECIAL and contract.secret.morale is Morale.ROUT:
        return enemy.as_irregulars("rout").force, False
    return enemy.force, contract.enemy.kind == CLAN


def _is_captured(turn: Turn, subject: str, hits: int) -> bool:
    if hits >= FATAL_HITS:
        return False
    return turn.roll("prisoner.capture", subject, {"hits": hits}).result == "captured"


def _defects(turn: Turn, subject: str, force: Level, rating: str, *, is_clan: bool) -> bool:
    facts: Facts = {"force": _listed(force), "rating": rating, "clan": is_clan}
    return turn.roll("prisoner.defect", subject, facts).result == "defects"


def _average_skill(rules: Rules, company: Company) -> Level:
    """The nearest level to the mean of the combat staff."""
    steps = [level_of(rules, p).step for p in company.people.values() if p.role.fights]
    return Level.ULTRA_GREEN.shifted((2 * sum(steps) + len(steps)) // (2 * len(steps)))


def _listed(level: Level) -> Level:
    return Level.GREEN if level is Level.ULTRA_GREEN else level
