"""Settling a battle with dice instead of miniatures, and the odds of it (`auto.*`)."""

from collections.abc import Collection, Iterable, Mapping
from decimal import ROUND_HALF_UP, Decimal
from math import ceil, floor, prod
from operator import attrgetter
from typing import Annotated

from pydantic import Field

from kitgen.engine.steps import Phase
from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Shown
from kitgen.model.battle import Battle, BattleResult, Combatant, Fate, Method, Part, UnitResult
from kitgen.model.company import Company
from kitgen.model.fields import Text
from kitgen.model.names import find
from kitgen.model.units import Damage, UnitKind
from kitgen.model.working import Modifier
from kitgen.packs.base.battles.opening import nobody_can_fight
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.battles.reporting import Which, conclude, find_waiting, forfeit, holds_field
from kitgen.packs.base.battles.salvage import claim_the_best
from kitgen.packs.base.battles.scenario import Scenario, read_fraction
from kitgen.packs.base.battles.system import BattleRules
from kitgen.packs.base.game import Game
from kitgen.packs.base.roster.healing import at_worst, is_spared
from kitgen.rules.dice import is_dice
from kitgen.rules.rulebook import Rules, per_rules
from kitgen.rules.tables import Facts, Row

_LEFT_OUT = (Part.CIVILIAN, Part.DROPSHIP)
_is_rival = attrgetter("rival")


def strength_factors(
    rules: Rules, unit: Combatant, side: Collection[Combatant]
) -> Mapping[str, Decimal]:
    """What a unit's strength with its crew is multiplied by."""
    return _factors(rules, unit.state, unit.reinforcement, any(map(_is_rival, side)))


@per_rules
def _factors(rules: Rules, state: Damage, is_late: bool, has_rivals: bool) -> Mapping[str, Decimal]:
    applies = {
        "damaged": state is Damage.HEAVY,
        "reinforcement": is_late and not rules.is_on("early-entry"),
        "rivals": has_rivals,
    }
    return {name: rules.number("auto.factors", name) for name, is_so in applies.items() if is_so}


def unit_strength(rules: Rules, unit: Combatant, side: Collection[Combatant]) -> Decimal:
    if unit.part in _LEFT_OUT:
        return Decimal(0)
    game = Game.of(rules)
    rated = game.rated(rules, unit, game.skills_of(unit))
    return prod(strength_factors(rules, unit, side).values(), start=rated)


def strength(rules: Rules, units: Iterable[Combatant]) -> int:
    side = list(units)
    rivals = list(filter(_is_rival, side))  # all that a unit's strength asks of its side
    total = sum((unit_strength(rules, unit, rivals) for unit in side), Decimal(0))
    return int(total.to_integral_value(ROUND_HALF_UP))


def odds(rules: Rules, battle: Battle) -> int:
    """The company's strength as a percentage of the enemy's, in a mustered battle."""
    ours, theirs = (strength(rules, side.values()) for side in (battle.friends, battle.enemies))
    return 100 * ours // max(1, theirs)


def outcome_modifiers(rules: Rules, battle: Battle) -> list[Modifier]:
    """Everything that is added to `auto.result`, in a mustered battle."""
    orders, percent = battle.orders, odds(rules, battle)
    assert orders
    able = rules.integer("auto.factors", "able-commander")
    facts: Facts = {
        "able-commander": orders.tactics + orders.leadership >= able,
        "opfor-limit": rules.is_on("opfor-limit"),
    }
    return [
        Modifier(label=f"Odds {percent}", value=rules.integer("auto.odds", percent)),
        Modifier(label=battle.summary, value=Scenario.of(rules, battle).integer("odds")),
        *rules.table("auto.result").modifiers(facts),
    ]


class Resolve(Arguments):
    battle: Which = None
    salvage: Annotated[list[str], Shown("ENEMY")] = Field(
        default_factory=list,
        description="A wreck to take, or 'none'. Default: the best that the clause allows.",
    )
    notes: Text = Field(default="", description="The story, in Markdown. Players read it.")


def resolve_battle(turn: Turn, company: Company, arguments: Resolve) -> None:
    """Settle a battle off the table."""
    rules = turn.rules
    waiting = find_waiting(turn, company, arguments.battle)
    turn.announce(Phase.FORCES_CHANGED, turn.campaign)  # help may have come in this very command
    if nobody_can_fight(rules, company, waiting):
        turn.report(f"{waiting.lance_name} has no unit left that is fit to fight.", company)
        forfeit(turn, company, waiting)
        return
    battle = mustered(rules, company, waiting)
    outcome = turn.roll("auto.result", battle.id, plus=outcome_modifiers(rules, battle)).row
    victory = outcome.flag("wins")
    fighters = battle.friends_of(Part.OWN, Part.ATTACHED, Part.CACHE)
    unit_results = {key: _roll_unit_result(turn, battle, key, outcome) for key in fighters}
    for key, unit_result in unit_results.items():
        if is_spared(rules, company, fighters[key].pilot):
            unit_result.state, unit_result.hits = at_worst(
                rules, unit_result.state, unit_result.hits
            )
            if fighters[key].kind is UnitKind.INFANTRY:  # wiped out or unharmed
                unit_result.state, unit_result.hits = fighters[key].state, fighters[key].hits
    civilians = len(battle.friends_of(Part.CIVILIAN))
    result = BattleResult(
        method=Method.RESOLVED,
        victory=victory,
        field_held=holds_field(battle, victory),
        outcome=outcome.label.capitalize(),
        civilians_saved=ceil(civilians * read_fraction(outcome, "civilians")),
        met=list(battle.objectives) if victory else [],
        notes=arguments.notes,
        unit_results=unit_results,
    )
    _roll_enemy_losses(turn, battle, outcome, result.unit_results)

    wrecks = {
        key: [battle.enemies[key].name] for key in result.unit_results if key in battle.enemies
    }
    for typed in arguments.salvage:
        if typed.lower() != "none":
            result.unit_results[find(typed, wrecks, "wreck")].fate = Fate.SALVAGED
    if not arguments.salvage:
        claim_the_best(rules, turn.campaign.contract_of(battle), battle, result)
    conclude(turn, company, battle, result)


def resolve_by_default(turn: Turn, company: Company, battle: str) -> None:
    if battle in turn.campaign.battles and turn.campaign.battles[battle].is_waiting:
        BattleRules.of(turn.rules).prepare_unattended(turn, company, turn.campaign.battles[battle])
        resolve_battle(turn, company, Resolve(battle=battle))


def _roll_unit_result(turn: Turn, battle: Battle, key: str, outcome: Row) -> UnitResult:
    unit, subject = battle.friends[key], f"{battle.id}.{key}"
    plus = [Modifier(label=outcome.label, value=outcome.integer("damage"))]
    rolled = turn.roll("auto.damage", subject, {"reinforcement": unit.reinforcement}, plus=plus)
    state = rolled.row.choice(Damage)
    if outcome.flag("wins") and state.is_out:
        state = Damage.CRIPPLED
    if unit.kind is UnitKind.INFANTRY:
        is_wiped_out = state is Damage.DESTROYED
        return (
            UnitResult(state=state, hits=Game.of(turn.rules).fatal_hits)
            if is_wiped_out
            else UnitResult(state=unit.state, hits=unit.hits)
        )
    hits = unit.hits + (0 if unit.suits else roll_hits(turn, subject, state))
    return UnitResult(state=unit.state.worst(state), hits=min(hits, Game.of(turn.rules).fatal_hits))


def roll_hits(turn: Turn, subject: str, state: Damage) -> int:
    row = turn.rules.row("auto.hits", state)
    hits = turn.throw("auto.hits", subject, row.result) if is_dice(row.result) else row.integer()
    return min(max(hits, 0), Game.of(turn.rules).fatal_hits)


def _roll_enemy_losses(
    turn: Turn, battle: Battle, outcome: Row, unit_results: dict[str, UnitResult]
) -> None:
    assert battle.orders
    standing = [key for key, unit in battle.enemies.items() if unit.counts_for_victory]
    shooters = list(battle.friends_of(Part.OWN, Part.ATTACHED, Part.ALLY, Part.CACHE))
    out = floor(battle.orders.kills_needed * read_fraction(outcome, "kills"))
    for number in range(1, min(out + outcome.integer("extra"), len(standing)) + 1):
        key = turn.pick("auto.loss", f"{battle.id}.loss-{number}", standing)
        standing.remove(key)
        subject = f"{battle.id}.{key}"
        state = turn.roll("auto.wreck", subject).row.choice(Damage)
        unit_results[key] = UnitResult(state=state, hits=roll_hits(turn, subject, state))
        if shooters:
            unit_results.setdefault(
                turn.pick("auto.kill", subject, shooters), UnitResult()
            ).kills += 1
