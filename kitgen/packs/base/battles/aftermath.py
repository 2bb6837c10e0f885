"""What a result does to the company's units, people and cash, apart from salvage."""

from datetime import timedelta

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Fate, Toll
from kitgen.model.company import Casualty
from kitgen.model.money import ZERO, percent_of
from kitgen.model.record_sheet import joined
from kitgen.model.units import Damage, Unit, UnitKind
from kitgen.model.wording import cbills, counted, plain, signed
from kitgen.packs.base.battles.accounts import (
    Veteran,
    company_of,
    on_the_report,
    post_for,
    remark,
    result_of,
    veterans,
)
from kitgen.packs.base.battles.system import BattleRules
from kitgen.packs.base.game import Game
from kitgen.packs.base.money.costs import store_factor
from kitgen.packs.base.money.value import damaged_parts, sale_value, value_in
from kitgen.packs.base.roster.injuries import roll_injury
from kitgen.packs.base.universe.machines import weight_class
from kitgen.packs.base.workshop.repairs import needs_repair, repair_cost
from kitgen.packs.base.workshop.workshop import workshop_of
from kitgen.rules.rulebook import Rules


def reform_platoons(turn: Turn, battle: Battle) -> None:
    """`infantry.deployment`: a platoon is either wiped out or made whole again."""
    game = Game.of(turn.rules)
    for _key, before, toll in veterans(battle):
        if before.kind is UnitKind.INFANTRY:
            is_wiped_out = toll.state is Damage.DESTROYED or game.is_fatal(toll.hits)
            toll.state = Damage.DESTROYED if is_wiped_out else before.state
            toll.hits = game.fatal_hits if is_wiped_out else before.hits


def compensate(turn: Turn, battle: Battle) -> None:
    """`money.battle-loss`, on what this battle added to each unit's damage."""
    rules, company = turn.rules, company_of(turn, battle)
    contract = turn.campaign.contract_of(battle)
    percent = contract.clauses.battle_loss if contract else 0
    if not percent:
        return
    losses = {}
    for veteran in veterans(battle):
        unit, state = company.units[veteran.key], veteran.toll.state
        if _is_lost(battle, veteran):
            loss = sale_value(rules, unit)
        elif state is Damage.DESTROYED:
            loss = sale_value(rules, unit) - value_in(rules, unit, state, unit.condition)
        else:
            loss = damaged_parts(rules, unit, state) - damaged_parts(rules, unit, unit.state)
        if loss > 0:
            losses[veteran.before.tag] = loss
    working = f"{percent}% of " + " + ".join(f"{tag} {cbills(v)}" for tag, v in losses.items())
    amount = percent_of(sum(losses.values(), ZERO), percent)
    post_for(turn, battle, amount, "compensation", f"Battle-loss compensation, {percent}%", working)


def count_the_cost(turn: Turn, battle: Battle) -> None:
    """Damage, wounds and experience, unit by unit."""
    rules, company = turn.rules, company_of(turn, battle)
    for veteran in veterans(battle):
        key, before, toll = veteran
        pilot = company.people[veteran.pilot]
        for_kills = toll.kills * rules.integer("xp.awards", "kill")
        toll.xp = rules.integer("xp.awards", "battle") + for_kills
        pilot.xp += toll.xp
        pilot.kills += toll.kills
        changes = [toll.state.value] if toll.state is not before.state else []
        if _is_lost(battle, veteran):
            toll.fate = Fate.LOST
            changes.append("lost")
            del company.units[key]
        else:
            _take_damage(turn, battle, company.units[key], toll)
        if toll.hits > before.hits and before.kind is not UnitKind.INFANTRY:
            changes.append(counted(toll.hits, "hit"))
        earned = [counted(toll.kills, "kill")] * bool(toll.kills) + [f"{signed(toll.xp)} XP"]
        outcome = ", ".join([*(changes or ["unchanged"]), *earned])
        turn.report(f"{before.tag} {before.name}, {pilot.name}: {outcome}.", company)
        if before.hits < toll.hits < Game.of(rules).fatal_hits:
            pilot.hits, pilot.healing_since = toll.hits, turn.today
            with on_the_report(turn, battle):
                roll_injury(turn, company, veteran.pilot, f"{battle.id}.{veteran.pilot}", toll.hits)


def bury_the_dead(turn: Turn, battle: Battle) -> None:
    company = company_of(turn, battle)
    for veteran in veterans(battle):
        if (
            not Game.of(turn.rules).is_fatal(veteran.toll.hits)
            or veteran.pilot not in company.people
        ):
            continue
        name = veteran.before.pilot_name
        company.fallen.append(Casualty(name=name, died=turn.today, battle=battle.id))
        fate = "wiped out" if veteran.before.kind is UnitKind.INFANTRY else "killed in action"
        remark(turn, battle, f"{name} was {fate}.")
        with on_the_report(turn, battle):
            subject = f"{battle.id}.{veteran.pilot}"
            BattleRules.of(turn.rules).settle_death(turn, company, veteran.pilot, subject)


def rearm(turn: Turn, battle: Battle) -> None:
    rules, company = turn.rules, company_of(turn, battle)
    workshop = workshop_of(rules, turn.campaign, company)
    tons = 0
    for key, before, toll in veterans(battle):
        unit = company.units.get(key)
        if unit is None or toll.fate is Fate.LOST or toll.state is Damage.DESTROYED:
            toll.ammo = 0
            continue
        if toll.ammo is None:
            toll.ammo = full_load(rules, unit)
        tons += toll.ammo
        if needs_repair(unit) and unit.state is not before.state:
            result_of(battle).repair_estimate += repair_cost(rules, workshop, unit)
    price, factor = rules.number("repair.job", "rearm"), store_factor(rules, turn.campaign, company)
    working = f"{tons} × {cbills(price)}" + f" × {plain(factor)}, Company Store" * (factor != 1)
    memo = f"Ammunition, {counted(tons, 'ton')}"
    post_for(turn, battle, -tons * price * factor, "ammunition", memo, working)


def _is_lost(battle: Battle, veteran: Veteran) -> bool:
    leaves_no_wreck = veteran.before.kind is UnitKind.INFANTRY
    return veteran.toll.state.is_out and (leaves_no_wreck or not result_of(battle).field_held)


def full_load(rules: Rules, unit: Unit) -> int:
    if unit.ammo is not None or unit.kind is UnitKind.INFANTRY:
        return unit.ammo or 0
    if (listed_tons := rules.catalogue.ammo_of(unit.name)) is not None:
        return listed_tons
    return rules.row("unit.estimates", weight_class(rules, unit)).integer("ammo")


def _take_damage(turn: Turn, battle: Battle, unit: Unit, toll: Toll) -> None:
    if toll.state is not unit.state:
        unit.set_state(toll.state)
        unit.damaged, unit.damaged_in = turn.today, battle.id
    elif unit.repair:
        unit.repair.ready += timedelta(days=1)  # the job paused while it fought
    if toll.state is not Damage.UNDAMAGED:
        unit.detail, unit.marks = joined(unit.detail, toll.detail), toll.marks or unit.marks
