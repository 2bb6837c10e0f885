"""What becomes of a villain in a battle, and what they hold against the company for it."""

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Combatant, Fate, Method, Part, UnitResult
from kitgen.model.units import Damage, Machine
from kitgen.model.villain import Meeting, PilotFate, Villain
from kitgen.model.wording import counted
from kitgen.packs.base.battles.accounts import company_of, participants, post_for, remark, result_of
from kitgen.packs.base.game import Game
from kitgen.packs.base.villains.wording import chassis, grudge_in_words, machine_in_words


def remember_villains(turn: Turn, battle: Battle) -> None:
    if result_of(battle).method is Method.REFUSED:
        return
    villains = company_of(turn, battle).villains
    for key, unit in battle.enemies.items():
        if unit.pilot_name and (villain := villains.get(unit.villain or "")):
            meeting = villain.meetings[battle.id] = _meeting(turn, battle, key, unit, villain)
            _tell(turn, battle, villain, meeting)


def forget_meetings(turn: Turn, battle: Battle) -> None:
    for villain in company_of(turn, battle).villains.values():
        villain.meetings.pop(battle.id, None)


def _meeting(turn: Turn, battle: Battle, key: str, unit: Combatant, villain: Villain) -> Meeting:
    rules, result = turn.rules, result_of(battle)
    after = result.unit_results.get(key, UnitResult())
    state, hits = unit.state.worst(after.state), max(unit.hits, after.hits)
    fate = _fate(turn, battle, key, after, hits)
    is_mauled = state.step >= Damage.CRIPPLED.step
    causes = {"beaten": result.victory, "mauled": is_mauled}
    grudge = sum(rules.integer("villain.terms", cause) for cause, is_so in causes.items() if is_so)
    grudge *= fate is not PilotFate.KILLED
    is_taken = result.field_held or after.fate in (Fate.SALVAGED, Fate.EMPLOYER)
    details = dict.fromkeys(filter(None, (unit.detail, after.detail)))
    return Meeting(
        date=battle.date,
        battle=battle.name or battle.scenario_name,
        unit=Machine.model_validate(unit.specification()),
        unit_lost=state is Damage.DESTROYED or (state.is_out and is_taken),
        state=state,
        detail="; ".join(details),
        marks=after.marks or (unit.marks if state is unit.state else ""),
        hits=hits,
        kills=after.kills or _kills_by_default(turn, battle, key),
        was_beaten=result.victory,
        fate=fate,
        grudge=grudge,
        blames=_most_to_blame(turn, battle, villain) if grudge else "",
    )


def _fate(turn: Turn, battle: Battle, key: str, after: UnitResult, hits: int) -> PilotFate:
    if Game.of(turn.rules).is_fatal(hits):
        return PilotFate.KILLED
    if after.pilot_fate or not (after.state.is_out or after.ejected):
        return after.pilot_fate or PilotFate.ESCAPED
    facts: dict[str, str | bool] = {
        "field": "held" if result_of(battle).field_held else "lost",
        "trapped": after.state is Damage.DESTROYED and not after.ejected,
    }
    return turn.roll("villain.fate", f"{battle.id}.{key}", facts).row.choice(PilotFate)


def _kills_by_default(turn: Turn, battle: Battle, key: str) -> int:
    """Dice share out the company's losses. At the table, only a lone enemy's are certain."""
    result = result_of(battle)
    shooters = [each for each, unit in battle.enemies.items() if unit.part is not Part.CIVILIAN]
    if result.method is Method.PLAYED and shooters[1:]:
        return 0
    lost = [
        each
        for each in battle.friends_of(Part.OWN, Part.ATTACHED)
        if result.unit_results.get(each, UnitResult()).state.is_out
    ]
    return sum(turn.pick("villain.kill", f"{battle.id}.{each}", shooters) == key for each in lost)


def _most_to_blame(turn: Turn, battle: Battle, villain: Villain) -> str:
    """The survivor with the most kills. With no kills, an older grudge stands."""
    game, people = Game.of(turn.rules), company_of(turn, battle).people
    alive = [
        each
        for each in participants(battle)
        if each.pilot in people and not game.is_fatal(each.unit_result.hits)
    ]
    best = max(alive, key=lambda each: each.unit_result.kills, default=None)
    blamed = villain.standing(battle.id).blames
    if best and not best.unit_result.kills and any(p.name == blamed for p in people.values()):
        return blamed
    return people[best.pilot].name if best else ""


def _tell(turn: Turn, battle: Battle, villain: Villain, meeting: Meeting) -> None:
    rules, name = turn.rules, villain.name
    kills = f", after {counted(meeting.kills, 'kill')}" * bool(meeting.kills)
    if meeting.fate is not PilotFate.ESCAPED:
        remark(turn, battle, f"{name} was {meeting.fate}{kills}.")
        post_for(turn, battle, villain.bounty, "events", f"Bounty on {name}")
        return
    if meeting.unit_lost:
        how = f"lost the {chassis(rules, meeting.unit)} but got away"
    else:
        how = f"got away in {machine_in_words(rules, meeting.unit, meeting.state)}"
    known = villain.standing(as_known=True)
    grudge = f" {grudge_in_words(rules, name, known)}" * bool(meeting.grudge)
    remark(turn, battle, f"{name} {how}{kills}.{grudge}")
