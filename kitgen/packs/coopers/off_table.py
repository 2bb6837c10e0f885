"""A company's tally from the dice, on Against the Bot's tables for battles off the table."""

from decimal import Decimal
from math import ceil, floor

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.company import Company
from kitgen.model.people import FATAL_HITS
from kitgen.model.units import Damage
from kitgen.model.working import Modifier
from kitgen.packs.base.battles.reporting import Result
from kitgen.packs.base.battles.resolving import roll_hits
from kitgen.packs.base.battles.scenario import read_fraction
from kitgen.packs.base.game import Game
from kitgen.packs.base.roster.protection import is_spared
from kitgen.packs.coopers.state import Mission, Tally, Victim
from kitgen.packs.coopers.tallies import Report, Waiting, find_waiting, report
from kitgen.rules.rulebook import Rules


class Resolve(Arguments):
    mission: Waiting = None


def _strength(rules: Rules, company: Company, tally: Tally) -> Decimal:
    total = Decimal(0)
    for key, fielded in tally.fielded.items():
        person, unit = company.people.get(key), company.units.get(fielded.unit or "")
        if person and person.role.fights:
            gunnery, piloting = Game.of(rules).field_skills(person)
            skill = rules.row("auto.strength", gunnery, piloting=piloting).number()
            total += skill * (unit.bv if unit else rules.number("coopers.off-table", "foot"))
    return total


def _enemy_faced(rules: Rules, mission: Mission) -> Decimal:
    whole = mission.valuation * rules.number("coopers.off-table", "enemy")
    return max(whole / len(mission.tallies), Decimal(1))


def resolve(turn: Turn, company: Company, order: Resolve) -> None:
    """Settle one company's part in a mission by dice."""
    rules = turn.rules
    key, mission = find_waiting(turn.campaign, company, order.mission)
    tally, subject, enemy = (
        mission.tallies[company.id],
        f"{key}.{company.id}",
        _enemy_faced(rules, mission),
    )
    typed = Report(mission=key, result=Result.DEFEAT)
    if not tally.fielded:
        report(turn, company, typed)
        return
    odds = int(100 * _strength(rules, company, tally) / enemy)
    plus = [Modifier(label=f"Odds {odds}", value=rules.integer("auto.odds", odds))]
    outcome = turn.roll("auto.result", subject, plus=plus).row
    wins, extra = outcome.flag("wins"), outcome.integer("extra")
    needed = ceil(enemy / rules.number("coopers.off-table", "kills"))
    typed.result = Result.VICTORY if wins else Result.DEFEAT
    typed.kills = {Victim.AFV: floor(needed * read_fraction(outcome, "kills")) + extra}
    typed.objectives = min(mission.objectives, wins + extra) if len(mission.tallies) == 1 else 0
    if (mishap := turn.roll("coopers.mishap", subject).result) != "none":
        typed.misdeed = {mishap: 1}
    harm = [Modifier(label=outcome.label, value=outcome.integer("damage"))]
    for troop, fielded in tally.fielded.items():
        state = turn.roll("auto.damage", f"{subject}.{troop}", plus=harm).row.choice(Damage)
        is_safe = is_spared(rules, company, troop)
        if is_safe and state.is_out:
            state = Damage.CRIPPLED
        # The tables' worst results are rare, so a unit that is put out counts as destroyed.
        typed.damage[troop] = Damage.DESTROYED if state.is_out else state
        if state.is_out and (wins or state is Damage.INOPERABLE):
            typed.recovered.append(troop)
        if fielded.unit and troop in company.people:
            hits = company.people[troop].hits + roll_hits(turn, f"{subject}.{troop}", state)
            typed.hits[troop] = min(hits, FATAL_HITS - is_safe)
    report(turn, company, typed)
