"""Settling a track with dice instead of miniatures."""

from kitgen.engine.steps import Phase
from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Method
from kitgen.model.company import Company
from kitgen.model.units import Damage
from kitgen.model.working import Modifier
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.battles.reporting import find_waiting
from kitgen.packs.base.battles.resolving import Resolve, odds, roll_hits
from kitgen.packs.base.game import Game
from kitgen.packs.base.roster.healing import at_worst, is_spared
from kitgen.packs.chaos import goals, terms
from kitgen.packs.chaos.aftermath import most_for_each
from kitgen.packs.chaos.results import Report, filled_in, give_up, settle, twin_of
from kitgen.packs.chaos.state import Outcome, Sheet, is_named, track_of
from kitgen.packs.chaos.unattended import reserve_of
from kitgen.rules.rulebook import Rules

_OUTCOMES = {"rout": Outcome.DEFEAT, "sweep": Outcome.VICTORY}


def odds_modifier(rules: Rules, battle: Battle) -> Modifier:
    percent = odds(rules, battle)
    return Modifier(label=f"Odds {percent}", value=rules.integer("auto.odds", percent))


def resolve_track(turn: Turn, company: Company, arguments: Resolve) -> None:
    """Settle a track off the table."""
    rules, waiting = turn.rules, find_waiting(turn, company, arguments.battle)
    turn.announce(Phase.FORCES_CHANGED, turn.campaign)
    battle, twin = mustered(rules, company, waiting), twin_of(turn, waiting)
    if not (battle.friends and battle.enemies):
        give_up(
            turn,
            twin if twin and battle.friends else waiting,
            both=not battle.enemies and not battle.friends,
        )
        return
    track = track_of(battle)
    row = turn.roll("chaos.auto", battle.id, plus=[odds_modifier(rules, battle)]).row
    sheet = Sheet(result=_OUTCOMES.get(row.result) or row.choice(Outcome))
    if row.result in _OUTCOMES:
        sheet.scored = list(
            goals.of_side(track, goals.OURS if row.result == "sweep" else goals.THEIRS)
        )
    rival = turn.campaign.companies[twin.company] if twin else None
    pilots = {key: (company, unit.pilot) for key, unit in battle.friends.items()}
    if rival:
        pilots |= {tag: (rival, rival.units[key].pilot) for tag, key in track.rival_units.items()}
    for key, unit in (battle.friends | battle.enemies).items():
        subject, side = f"{battle.id}.{key}", "ours" if key in battle.friends else "theirs"
        plus = [Modifier(label=row.label, value=row.integer(side))]
        state = turn.roll("auto.damage", subject, plus=plus).row.choice(Damage)
        hits = min(unit.hits + roll_hits(turn, subject, state), Game.of(rules).fatal_hits)
        if key in pilots and is_spared(rules, *pilots[key]):
            state, hits = at_worst(rules, state, hits)
        sheet.damage[key] = state.worst(unit.state)
        if key in pilots:
            sheet.hits[key] = unit.hits if unit.suits else hits
    for owner in filter(None, (company, rival)):
        _reward(turn, battle, sheet, owner, {k: p for k, (c, p) in pilots.items() if c is owner})
    typed = Report(result=sheet.result, salvage=arguments.salvage, notes=arguments.notes)
    typed.met = [str(number) for number in battle.objectives if sheet.result is Outcome.VICTORY]
    settle(turn, battle, filled_in(rules, battle, sheet, typed), typed, Method.RESOLVED)


def _reward(
    turn: Turn, battle: Battle, sheet: Sheet, company: Company, pilots: dict[str, str | None]
) -> None:
    """The least hurt named pilot is the best. Only a command that nobody runs pays them unasked."""
    is_fatal = Game.of(turn.rules).is_fatal
    named = [k for k, p in pilots.items() if p and is_named(company.people[p])]
    if not (named := [key for key in named if not is_fatal(sheet.hits[key])]):
        return
    sheet.best.append(min(named, key=lambda key: sheet.damage[key].step))
    is_ours = company.id == battle.company
    has_won = sheet.result is (Outcome.VICTORY if is_ours else Outcome.DEFEAT)
    contract = turn.campaign.running_contract(company)
    is_paid = contract and has_won and not terms.variant_of(turn.rules, contract)
    if (
        turn.unattended
        and is_paid
        and turn.campaign.cash(company) > reserve_of(turn.rules, company)
    ):
        scale = track_of(battle).scale
        pay = int(scale * turn.rules.number("chaos.combat-pay", "win"))
        each = most_for_each(turn.rules, scale, pay, len(named))
        setattr(sheet, "pilot_pay" if is_ours else "rival_pilot_pay", each)


def resolve_by_default(turn: Turn, company: Company, battle: str) -> None:
    if battle in turn.campaign.battles and turn.campaign.battles[battle].is_waiting:
        resolve_track(turn, company, Resolve(battle=battle))
