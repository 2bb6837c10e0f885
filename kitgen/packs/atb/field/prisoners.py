"""Captures, defections and ransoms, and a Clan bondsman's term of service."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.battle import Battle, BattleKind, Combatant, Part
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Force, Morale, Quality
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.people import FATAL_HITS, Level, Person, Role
from kitgen.model.units import Unit, UnitKind
from kitgen.model.villain import PilotFate, Villain
from kitgen.model.wording import counted
from kitgen.packs.atb.battles.sides import Side
from kitgen.packs.atb.people.recruits import offer_person
from kitgen.packs.base.battles.accounts import company_of, participants, post_for, remark, result_of
from kitgen.packs.base.battles.forces import level_of_enemy
from kitgen.packs.base.battles.scenario import Scenario
from kitgen.packs.base.game import Game
from kitgen.packs.base.money.value import sale_value
from kitgen.packs.base.roster.crews import crew_for
from kitgen.packs.base.roster.healing import is_spared
from kitgen.packs.base.roster.personnel import raise_rank, roll_name, strike_off
from kitgen.packs.base.roster.skills import combat_level, level_of, officer_limit
from kitgen.packs.base.roster.unit_commands import report_forfeit
from kitgen.packs.base.universe.factions import CLAN
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Facts

FREE = "person.free"


def count_contract(turn: Turn, contract: Contract) -> None:
    if contract.parent:
        return
    company = turn.campaign.companies[contract.company]
    waiting = [recruit.person for recruit in company.staffing.recruits.values()]
    for person in [*company.people.values(), *waiting]:
        if person.bondsman:
            person.bondsman -= 1
    for key in _due(company):
        gift = _cheapest_gift(turn.rules, company, key)
        default = f"the {company.units[gift].name}" if gift else "nothing, as none is working"
        turn.ask(
            f"bond-{company.id}-{key}",
            company,
            FREE,
            f"{company.people[key].name} has served out the bond, and is owed a working ’Mech. "
            f"Unless you choose, they get {default}.",
            optional=True,
            answers={
                "Hand one over": Command("person.free", key, unit=gift or "UNIT"),
                "Refuse, and lose every Clan warrior": Command("person.free", key, refuse=True),
            },
        )


class Free(Arguments):
    person: Annotated[str, Positional()]
    unit: Annotated[str | None, Shown("UNIT")] = Field(
        default=None, description="Default: the cheapest working ’Mech, a spare one if possible."
    )
    officer: bool | None = Field(
        default=None,
        description="Commission them if they ask for it. Default: if there is room.",
    )
    refuse: bool = Field(default=False, description="Give nothing. Every Clan warrior leaves.")


def free(turn: Turn, company: Company, arguments: Free) -> None:
    """Cut a bondsman's bond: hand over a working 'Mech, and see whether they stay."""
    key = company.find_person(arguments.person)
    person = company.people[key]
    if person.bondsman is None:
        raise KitgenError(f"{person.name} is not a bondsman.")
    if arguments.refuse and arguments.unit:
        raise KitgenError(
            Message("{unit} and {refuse} contradict each other."), "Give one of them."
        )
    if person.bondsman:
        left = counted(person.bondsman, "more contract")
        turn.forbid(company, f"{person.name} is bound until {left} end (contract.bondsman).")
    gift = (
        company.find_unit(arguments.unit)
        if arguments.unit
        else _cheapest_gift(turn.rules, company, key)
    )
    if arguments.refuse or gift is None:
        _break_faith(turn, company, key)
    else:
        _cut_bond(turn, company, key, gift, may_lead=_may_lead(turn, company, arguments.officer))
    due = {f"bond-{company.id}-{other}" for other in _due(company)}
    for prompt_id, prompt in list(turn.campaign.prompts.items()):
        if (prompt.company, prompt.action) == (company.id, FREE) and prompt_id not in due:
            del turn.campaign.prompts[prompt_id]


def free_by_default(turn: Turn, company: Company, _: str = "") -> None:
    while due := _due(company):
        free(turn, company, Free(person=due[0]))


def _may_lead(turn: Turn, company: Company, wanted: bool | None) -> bool:
    officers = sum(person.is_officer for person in company.people.values())
    limit = officer_limit(turn.rules, company)
    if wanted and officers >= limit:
        turn.forbid(company, f"The company has {officers} officers of {limit} (officer.limit).")
    return officers < limit if wanted is None else wanted


def _cut_bond(turn: Turn, company: Company, key: str, gift: str, *, may_lead: bool) -> None:
    person, mech = company.people[key], company.units[gift]
    if not _is_working(turn.rules, mech):
        turn.forbid(company, f"The {mech.name} is not a working ’Mech (contract.bondsman).")
    wish = turn.roll("contract.bondsman", f"{company.id}.{key}").result
    if wish == "officer" and may_lead and not person.is_officer:
        raise_rank(turn, company, key, 1)
    if wish == "stays" or (wish == "officer" and person.is_officer):
        person.bondsman = None
        if person.role is Role.MECHWARRIOR:
            if old := company.unit_of(key):
                old.pilot = None
            mech.pilot = key
        turn.report(f"{person.name} is free, and stays on with the {mech.name}.", company)
    else:
        turn.report(f"{person.name} is free, and leaves with the {mech.name}.", company)
        report_forfeit(turn, company, company.units.pop(gift))
        strike_off(turn, company, key)


def _break_faith(turn: Turn, company: Company, wronged: str) -> None:
    company.spoils.broke_a_bond = True
    turn.report("The bond is dishonoured. No Clan captive will defect again.", company)
    for key, person in list(company.people.items()):
        if not (person.clan or key == wronged):
            continue
        rides = [k for k, u in company.units.items() if u.pilot == key and u.kind is UnitKind.MECH]
        taken = "".join(f" with the {company.units.pop(ride).name}" for ride in rides)
        turn.report(f"{person.name} leaves{taken}.", company)
        strike_off(turn, company, key)


def _due(company: Company) -> list[str]:
    return [key for key, person in company.people.items() if person.bondsman == 0]


def _is_working(rules: Rules, unit: Unit) -> bool:
    return unit.kind is UnitKind.MECH and rules.row("repair.states", unit.state).flag("deploys")


def _cheapest_gift(rules: Rules, company: Company, bondsman: str) -> str | None:
    working = {key: unit for key, unit in company.units.items() if _is_working(rules, unit)}

    def loss(key: str) -> tuple[bool, bool, Decimal]:
        unit = working[key]
        pilot = None if unit.pilot == bondsman else company.pilot_of(unit)
        return bool(pilot and pilot.player), pilot is not None, sale_value(rules, unit)

    return min(working, key=loss, default=None)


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
        if (villain := company.villains.get(unit.villain or "")) and unit.pilot_name:
            _hand_over(turn, battle, villain, unit)
            continue
        if not (unit_result and unit_result.state.is_out and unit.kind in _CREWED):
            continue
        if unit.part is Part.CIVILIAN or not _is_captured(turn, subject, unit_result.hits):
            continue
        role, level = crew_for(unit), combat_level(turn.rules, *Game.of(turn.rules).skills_of(unit))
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


def _hand_over(turn: Turn, battle: Battle, villain: Villain, unit: Combatant) -> None:
    """A captured villain stays a prisoner. With no bounty on them, they fetch a ransom's worth."""
    meeting = villain.meetings.get(battle.id)
    if meeting and meeting.fate is PilotFate.CAPTURED and not villain.bounty:
        level = combat_level(turn.rules, *Game.of(turn.rules).skills_of(unit))
        price = ransom_for(turn.rules, crew_for(unit), level)
        post_for(turn, battle, price, "ransom", f"For handing over {villain.name}")


def _defector(
    turn: Turn, company: Company, subject: str, unit: Combatant, hits: int, *, is_clan: bool
) -> Person:
    return Person(
        name=roll_name(turn, company, subject),
        abilities=list(unit.abilities),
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
    if not battle.contract:
        return Force(skill=level_of_enemy(None), quality=Quality.C), False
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
