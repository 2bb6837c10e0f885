"""What a result does to the company's units, people and cash, apart from salvage."""

from datetime import timedelta

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Fate, UnitResult
from kitgen.model.company import Casualty
from kitgen.model.money import ZERO, percent_of
from kitgen.model.record_sheet import joined
from kitgen.model.units import Damage, Unit, UnitKind
from kitgen.model.wording import cbills, counted, plain, signed
from kitgen.packs.base.battles.accounts import (
    Participant,
    company_of,
    on_the_report,
    participants,
    post_for,
    remark,
    result_of,
)
from kitgen.packs.base.battles.system import BattleRules
from kitgen.packs.base.game import Game
from kitgen.packs.base.money.costs import store_factor
from kitgen.packs.base.money.value import damaged_parts, sale_value, value_in
from kitgen.packs.base.roster.healing import roll_injury
from kitgen.packs.base.universe.machines import weight_class
from kitgen.packs.base.workshop.repairs import needs_repair, repair_cost, workshop_of
from kitgen.rules.rulebook import Rules


def reform_platoons(turn: Turn, battle: Battle) -> None:
    """`infantry.deployment`: a platoon is either wiped out or made whole again.

    So are a squad's troopers, but its suits must be replaced.
    """
    game = Game.of(turn.rules)
    for _key, before, unit_result in participants(battle):
        if before.kind is UnitKind.INFANTRY:
            is_wiped_out = unit_result.state is Damage.DESTROYED or game.is_fatal(unit_result.hits)
            unit_result.state = Damage.DESTROYED if is_wiped_out else before.state
            unit_result.hits = game.fatal_hits if is_wiped_out else before.hits
        elif before.suits:
            unit_result.suits_lost = max(unit_result.suits_lost, before.suits_lost)
            if game.is_fatal(unit_result.hits):
                unit_result.state = Damage.DESTROYED
            unit_result.settle_losses(before.suits)
            if unit_result.state is Damage.DESTROYED:
                unit_result.hits = game.fatal_hits


def compensate(turn: Turn, battle: Battle) -> None:
    """`money.battle-loss`, on what this battle added to each unit's damage."""
    rules, company = turn.rules, company_of(turn, battle)
    contract = turn.campaign.contract_of(battle)
    percent = contract.clauses.battle_loss if contract else 0
    if not percent:
        return
    losses = {}
    for participant in participants(battle):
        unit, state = company.units[participant.key], participant.unit_result.state
        if _is_lost(battle, participant):
            loss = sale_value(rules, unit)
        elif state is Damage.DESTROYED:
            loss = sale_value(rules, unit) - value_in(rules, unit, state, unit.condition)
        else:
            after = damaged_parts(rules, unit, state, participant.unit_result.suits_lost)
            loss = after - damaged_parts(rules, unit, unit.state)
        if loss > 0:
            losses[participant.before.tag] = loss
    working = f"{percent}% of " + " + ".join(f"{tag} {cbills(v)}" for tag, v in losses.items())
    amount = percent_of(sum(losses.values(), ZERO), percent)
    post_for(turn, battle, amount, "compensation", f"Battle-loss compensation, {percent}%", working)


def count_the_cost(turn: Turn, battle: Battle) -> None:
    """Damage, wounds and experience, unit by unit."""
    rules, company = turn.rules, company_of(turn, battle)
    for participant in participants(battle):
        key, before, unit_result = participant
        pilot = company.people[participant.pilot]
        for_kills = unit_result.kills * rules.integer("xp.awards", "kill")
        unit_result.xp = rules.integer("xp.awards", "battle") + for_kills
        pilot.xp += unit_result.xp
        pilot.kills += unit_result.kills
        changes = [unit_result.state.value] if unit_result.state is not before.state else []
        if unit_result.suits_lost > before.suits_lost and not unit_result.state.is_out:
            changes.append(f"{counted(unit_result.suits_lost, 'suit')} lost")
        if _is_lost(battle, participant):
            unit_result.fate = Fate.LOST
            changes.append("lost")
            del company.units[key]
        else:
            _take_damage(turn, battle, company.units[key], unit_result)
        is_wiped_out = before.kind.is_troops and Game.of(rules).is_fatal(unit_result.hits)
        if unit_result.hits > before.hits and not is_wiped_out:
            changes.append(counted(unit_result.hits, "hit"))
        earned = [counted(unit_result.kills, "kill")] * bool(unit_result.kills) + [
            f"{signed(unit_result.xp)} XP"
        ]
        outcome = ", ".join([*(changes or ["unchanged"]), *earned])
        turn.report(f"{before.tag} {before.name}, {pilot.name}: {outcome}.", company)
        if before.hits < unit_result.hits < Game.of(rules).fatal_hits:
            pilot.hits, pilot.healing_since = unit_result.hits, turn.today
            with on_the_report(turn, battle):
                roll_injury(
                    turn,
                    company,
                    participant.pilot,
                    f"{battle.id}.{participant.pilot}",
                    unit_result.hits,
                )


def bury_the_dead(turn: Turn, battle: Battle) -> None:
    company = company_of(turn, battle)
    for participant in participants(battle):
        if (
            not Game.of(turn.rules).is_fatal(participant.unit_result.hits)
            or participant.pilot not in company.people
        ):
            continue
        name = participant.before.pilot_name
        company.fallen.append(Casualty(name=name, died=turn.today, battle=battle.id))
        fate = "wiped out" if participant.before.kind.is_troops else "killed in action"
        remark(turn, battle, f"{name} was {fate}.")
        with on_the_report(turn, battle):
            subject = f"{battle.id}.{participant.pilot}"
            BattleRules.of(turn.rules).settle_death(turn, company, participant.pilot, subject)


def rearm(turn: Turn, battle: Battle) -> None:
    rules, company = turn.rules, company_of(turn, battle)
    workshop = workshop_of(rules, turn.campaign, company)
    tons = 0
    for key, before, unit_result in participants(battle):
        unit = company.units.get(key)
        if unit is None or unit_result.fate is Fate.LOST or unit_result.state is Damage.DESTROYED:
            unit_result.ammo = 0
            continue
        if unit_result.ammo is None:
            unit_result.ammo = full_load(rules, unit)
        tons += unit_result.ammo
        is_worse = unit.state is not before.state or unit.suits_lost > before.suits_lost
        if needs_repair(unit) and is_worse:
            result_of(battle).repair_estimate += repair_cost(rules, workshop, unit)
    price, factor = rules.number("repair.job", "rearm"), store_factor(rules, turn.campaign, company)
    working = f"{tons} × {cbills(price)}" + f" × {plain(factor)}, Company Store" * (factor != 1)
    memo = f"Ammunition, {counted(tons, 'ton')}"
    post_for(turn, battle, -tons * price * factor, "ammunition", memo, working)


def _is_lost(battle: Battle, participant: Participant) -> bool:
    leaves_no_wreck = participant.before.kind is UnitKind.INFANTRY
    return participant.unit_result.state.is_out and (
        leaves_no_wreck or not result_of(battle).field_held
    )


def full_load(rules: Rules, unit: Unit) -> int:
    if unit.ammo is not None or unit.kind.is_troops:
        return unit.ammo or 0
    if (listed_tons := rules.catalogue.ammo_of(unit.name)) is not None:
        return listed_tons
    return rules.row("unit.estimates", weight_class(rules, unit)).integer("ammo")


def _take_damage(turn: Turn, battle: Battle, unit: Unit, unit_result: UnitResult) -> None:
    if unit_result.state is not unit.state or unit_result.suits_lost > unit.suits_lost:
        unit.lose_suits(unit_result.suits_lost)
        unit.set_state(unit_result.state)
        unit.damaged, unit.damaged_in = turn.today, battle.id
    elif unit.repair:
        unit.repair.ready += timedelta(days=1)  # the job paused while it fought
    if unit_result.state is not Damage.UNDAMAGED:
        unit.detail, unit.marks = (
            joined(unit.detail, unit_result.detail),
            unit_result.marks or unit.marks,
        )
