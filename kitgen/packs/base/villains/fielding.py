"""Bringing a villain to a battle, in the state that the last one left them."""

from collections.abc import Iterator, Sequence

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, BattleKind, Combatant, Part
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.script import Script, WrittenEnemy
from kitgen.model.units import Damaged, Machine, UnitKind
from kitgen.model.villain import Returns
from kitgen.model.working import Modifier
from kitgen.packs.base.battles.accounts import company_of
from kitgen.packs.base.battles.forces import own_force
from kitgen.packs.base.battles.resolving import strength
from kitgen.packs.base.battles.scenario import Scenario
from kitgen.packs.base.battles.system import BattleRules
from kitgen.packs.base.fitting.drafts import suiting
from kitgen.packs.base.fitting.refitting import follow_new_enemy
from kitgen.packs.base.game import Game
from kitgen.packs.base.villains.casting import (
    NONE,
    appoint_commander,
    are_alike,
    cast,
    commander_of,
    is_on_the_field,
    known_as,
    officer_skills,
)
from kitgen.packs.base.villains.recovery import follow_the_record
from kitgen.rules.rulebook import Rules


def follow_villains(turn: Turn, campaign: CampaignState) -> None:
    """An amendment or a ruling can change a villain who is in a waiting battle."""
    for battle in (each for each in campaign.battles.values() if each.is_waiting):
        villains = campaign.companies[battle.company].villains
        units = [unit for unit in copies_in(battle) if unit.villain in villains]
        before = [unit.model_copy() for unit in units]
        for unit in units:
            follow_the_record(turn.rules, villains[unit.villain or ""], battle, unit)
        if units != before:
            states = [[unit.state for unit in each] for each in (units, before)]
            if states[0] != states[1] and not (battle.fit and battle.fit.is_held):
                follow_new_enemy(turn, battle)
            turn.report(f"A villain at {battle.name} has changed. Print its papers again.")


def copies_in(battle: Battle) -> list[Combatant]:
    """The enemy on the field, and as a refit would start from."""
    return [*battle.enemies.values(), *(battle.fit.enemies if battle.fit else ())]


def bring_villains(turn: Turn, battle: Battle) -> None:
    """Once the enemy is rolled, and before it is fitted."""
    company, units = company_of(turn, battle), list(battle.enemies.values())
    bring_those_written(turn, battle, units)
    if battle.hand_picked or battle.written("villain"):
        return
    if battle.kind is not BattleKind.STANDARD or battle.raiders:
        return
    if contract := turn.campaign.contract_of(battle):
        appoint_commander(turn, contract)
    for key in _who_might_come(turn, company, battle):
        if (seat := _seat_for(turn, battle, key, units)) and _comes(turn, company, battle, key):
            _take_the_seat(turn, battle, key, seat)
            return


def bring_those_written(turn: Turn, battle: Battle, units: Sequence[Combatant]) -> None:
    company, script = company_of(turn, battle), battle.script or Script()
    fighters = [unit for unit in units if unit.part is Part.OPFOR]
    for unit, row in zip(fighters, script.enemies, strict=False):
        if row.pilot and not unit.villain:
            _take_the_seat(turn, battle, cast(turn, company, row.pilot), unit, row)
    if script.villain.lower() in ("", NONE):
        return
    key = cast(turn, company, script.villain)
    if any(unit.villain == key for unit in units):
        return
    name, standing = company.villains[key].name, company.villains[key].standing()
    free = _free(units) or [unit for unit in fighters if not unit.villain]
    if not (free and standing.is_at_large):
        why = "there is no unit for them" if standing.is_at_large else f"they were {standing.fate}"
        turn.report(f"{name} cannot be at {battle.name}, since {why}.")
    elif battle.hand_picked:
        _take_the_seat(turn, battle, key, free[0], WrittenEnemy(unit=free[0].name))
    else:
        weakest = min(free, key=Game.of(turn.rules).strength)
        _take_the_seat(turn, battle, key, _seat_for(turn, battle, key, units) or weakest)


def change_villain(turn: Turn, battle: Battle) -> None:
    """The GM has named another for a waiting battle, or nobody."""
    rows = battle.script.enemies if battle.script else ()
    company = company_of(turn, battle)
    stay = {known_as(turn.rules, company, row.pilot) for row in rows if row.pilot}
    for unit in (each for each in copies_in(battle) if each.villain not in (None, *stay)):
        unit.villain, unit.keeps_model = None, False
        unit.pilot_name, unit.abilities, unit.hits = "", [], 0
        unit.take_damage_from(Damaged())
    units = battle.fit.enemies if battle.fit else list(battle.enemies.values())
    bring_those_written(turn, battle, units)
    follow_new_enemy(turn, battle)


def forget_misspelt(turn: Turn, battle: Battle, before: Battle) -> None:
    """A correction of a name leaves behind no villain who was only that slip."""
    company = company_of(turn, battle)
    villains = company.villains
    here = {unit.villain for unit in copies_in(battle) if unit.villain in villains}
    for key in {unit.villain for unit in copies_in(before)} - here:
        if not (key and (old := villains.get(key))) or key in turn.rules.villains:
            continue
        has_a_story = old.meetings or old.commands or old.notes or old.reputation or old.bounty
        is_corrected = any(are_alike(old.name, villains[new or ""].name) for new in here)
        if is_corrected and not (has_a_story or old.rulings or is_on_the_field(turn, company, key)):
            del villains[key]


def _who_might_come(turn: Turn, company: Company, battle: Battle) -> Iterator[str]:
    """The opposing commander, and then the bitterest of the others who got away from this side."""
    contract = turn.campaign.contract_of(battle)
    if battle.written("against"):  # the GM has some other force in mind
        return
    waiting = (b for b in turn.campaign.battles_of(company) if b.is_waiting)
    busy = {unit.villain for other in waiting for unit in other.enemies.values()}
    grudges = {
        key: standing.grudge
        for key, villain in company.villains.items()
        if villain.returns is Returns.DICE
        and key not in busy
        and villain.side == (contract.enemy.id if contract else None)
        and (standing := villain.standing()).is_at_large
        and all(meeting.date < battle.date for meeting in standing.meetings)
    }
    commander = commander_of(company, battle.contract)
    if commander in grudges:
        yield commander
    others = [key for key in grudges if key != commander and company.villains[key].meetings]
    if others:
        yield max(others, key=grudges.__getitem__)


def _comes(turn: Turn, company: Company, battle: Battle, key: str) -> bool:
    villain = company.villains[key]
    grudge = turn.rules.row("villain.grudge", villain.standing().grudge)
    facts = {"commander": battle.contract in villain.commands}
    plus = [Modifier(label="Grudge", value=grudge.integer("returns"))]
    return turn.roll("villain.appears", f"{battle.id}.{key}", facts, plus=plus).result == "appears"


def _free(units: Sequence[Combatant]) -> list[Combatant]:
    """A Star League machine may be the prize, and stays as it is."""
    main = (u for u in units if u.part is Part.OPFOR and u.counts_for_victory and not u.rival)
    return [unit for unit in main if not (unit.villain or unit.lostech)]


def _seat_for(turn: Turn, battle: Battle, key: str, units: Sequence[Combatant]) -> Combatant | None:
    """The unit whose place they can take, and leave the fight one that can be made fair."""
    rules, company, game = turn.rules, company_of(turn, battle), Game.of(turn.rules)
    villain = company.villains[key]
    skills = tuple(villain.skills) or officer_skills(rules, turn.campaign.contract_of(battle))
    ours = strength(rules, own_force(rules, company, battle).values())
    most = ours * rules.integer("villain.terms", "most") // 100
    machine = villain.standing().unit
    if machine is None:
        mechs = [unit for unit in _free(units) if unit.kind is UnitKind.MECH]
        within = [unit for unit in mechs if game.rated(rules, unit, skills) <= most]
        return max(within, key=game.strength, default=None)
    if game.rated(rules, machine, skills) > most:
        return None
    scenario = Scenario.of(rules, battle)
    seats = [unit for unit in _free(units) if suiting(rules, scenario, unit)(machine)]
    return min(seats, key=lambda u: abs(game.strength(u) - game.strength(machine)), default=None)


def _take_the_seat(
    turn: Turn, battle: Battle, key: str, unit: Combatant, row: WrittenEnemy | None = None
) -> None:
    """What the GM's row says of them wins over their record, and goes into it."""
    rules, game, contract = turn.rules, Game.of(turn.rules), turn.campaign.contract_of(battle)
    villain = company_of(turn, battle).villains[key]
    standing = villain.standing()
    unit.villain = key
    if not standing.is_at_large:
        turn.report(f"{villain.name} was {standing.fate}, so a stand-in pilots the {unit.name}.")
    else:
        if row and row.skills:
            villain.skills = list(game.skills_of(unit))
        villain.skills = villain.skills or list(officer_skills(rules, contract))
        villain.abilities = (row and list(row.abilities)) or villain.abilities
        villain.side = contract.enemy.id if contract else villain.side
        game.train(unit, tuple(villain.skills))
        if standing.unit and not (row and row.unit):
            mount(rules, battle, unit, standing.unit)
        turn.report(f"{villain.name} is with the enemy at {battle.name}.")
    follow_the_record(rules, villain, battle, unit)


def mount(rules: Rules, battle: Battle, unit: Combatant, machine: Machine) -> None:
    for field, value in machine.specification().items():
        setattr(unit, field, value)
    unit.keeps_model = True
    unit.turn = BattleRules.of(rules).enemy_arrival(rules, battle, unit)
