"""The words that open a briefing: what is at stake, and what has gone before."""

from kitgen.model.battle import Battle, Method, Part
from kitgen.model.contract import Contract
from kitgen.packs.base.papers.story.facts import Record, facts_of, place_of, scenario_rows
from kitgen.packs.base.papers.story.phrases import Phrases, in_words, some
from kitgen.rules.rulebook import Rules

_TABLE = "story.briefing"
_LEAST_RUN, _LEAST_TALLY = 2, 4  # of battles and of kills, to be worth a remark


def situation(
    rules: Rules, phrases: Phrases, battle: Battle, contract: Contract | None, past: Record
) -> list[str]:
    """It reads nothing of the enemy's force, or of this battle's result."""
    facts = facts_of(rules, battle, contract)
    own = battle.friends_of(Part.OWN).values()
    pilots = [unit.pilot_name for unit in own if unit.pilot_name]
    rows = ["first"] if battle.number == 1 else []

    for ending in ("won", "lost"):
        if (run := past.run_of(victories=ending == "won")) >= _LEAST_RUN:
            rows.append(f"run-{ending}")
            facts["COUNT"] = in_words(run)
    if facts["LANCE"] and past.battles:
        outings = [b for b in past.battles if _took_part(b, battle.lance_name)]
        if not outings:
            rows.append("lance-new")
        elif last := outings[-1].result:
            rows.append("lance-won" if last.victory else "lance-lost")
            facts["LAST"] = place_of(outings[-1])
    if pilots and (kills := past.kills_of(ace := max(pilots, key=past.kills_of))) >= _LEAST_TALLY:
        rows.append("ace")
        facts |= {"PILOT": ace, "KILLS": some(kills, "kill")}

    stake = phrases.state("story.scenario", facts, *scenario_rows(battle, "orders"))
    told = [stake or phrases.state(_TABLE, facts, "orders"), phrases.remark(_TABLE, facts, *rows)]
    return list(filter(None, told))


def _took_part(battle: Battle, lance: str) -> bool:
    if battle.picked or battle.result is None or battle.result.method is Method.REFUSED:
        return False
    return any(unit.group == lance for unit in battle.friends_of(Part.OWN).values())
