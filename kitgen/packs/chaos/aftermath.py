"""What a track's sheet does to one company, in the order of the rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from math import floor

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Combatant, Fate, Method
from kitgen.model.contract import Clause, Contract, ScoreLine
from kitgen.model.errors import KitgenError, Problem
from kitgen.model.messages import drop
from kitgen.model.record_sheet import joined
from kitgen.model.units import Damage, Machine, Unit
from kitgen.model.wording import counted, listed
from kitgen.model.working import MoneyLine
from kitgen.packs.base.battles.accounts import company_of, participants, remark, result_of
from kitgen.packs.base.battles.aftermath import full_load
from kitgen.packs.base.battles.salvage import recover
from kitgen.packs.base.game import Game
from kitgen.packs.chaos import goals, money, terms, workshop
from kitgen.packs.chaos.contracts import DRAWN, LOST, WON
from kitgen.packs.chaos.money import sp
from kitgen.packs.chaos.state import Outcome, Salvagers, Sheet, is_named, track_of
from kitgen.rules.rulebook import Rules

_EVENTS = {Outcome.VICTORY: WON, Outcome.DRAW: DRAWN, Outcome.DEFEAT: LOST}


def settle_accounts(turn: Turn, battle: Battle) -> None:
    company, contract = company_of(turn, battle), turn.campaign.contract_of(battle)
    track, result = track_of(battle), result_of(battle)
    sheet = track.sheet or Sheet(result=Outcome.VICTORY if result.victory else Outcome.DEFEAT)
    outcome = goals.outcome_of(track, sheet)
    if contract:
        line = ScoreLine(
            date=battle.date,
            event=_EVENTS[outcome],
            points=int(outcome is Outcome.VICTORY),
            label=f"{outcome.label} at {battle.name}",
            battle=battle.id,
        )
        contract.score_lines.append(line)
    if result.method is Method.REFUSED:
        with _on_the_report(turn, battle):
            _earn_combat_pay(turn, battle, contract, "forfeit")
        return
    is_simulated = terms.is_simulated(turn.rules, contract)
    if is_simulated:
        _clear_the_damage(turn, battle)
    else:
        _recover_wrecks(turn, battle, sheet)
    with _on_the_report(turn, battle):
        tier = "win" if outcome is Outcome.VICTORY else "other"
        pay = _earn_combat_pay(
            turn, battle, contract, "every" if goals.met_every(track, sheet) else tier
        )
        _reward_pilots(turn, battle, sheet, pay)
        if not is_simulated:
            _share_salvage(turn, battle, contract, outcome)
            _strike_off_the_lost(turn, battle, contract)
            _repair_and_heal(turn, battle, contract, sheet)
    turn.report(f"The warchest holds {sp(turn.campaign.cash(company))}.", company)


@contextmanager
def _on_the_report(turn: Turn, battle: Battle) -> Iterator[None]:
    entries = turn.campaign.ledger.entries
    posted = len(entries)
    yield
    for entry in entries[posted:]:
        entry.ref, amount = battle.id, entry.change_for(battle.company)
        result_of(battle).cash_lines.append(MoneyLine(label=entry.memo, amount=amount))


def _clear_the_damage(turn: Turn, battle: Battle) -> None:
    for _, before, after in participants(battle):
        after.take_damage_from(before)
        after.hits, after.ammo = before.hits, 0
    for after in result_of(battle).unit_results.values():
        after.fate = Fate.KEPT
    remark(turn, battle, "The damage was simulated, so there is nothing to repair or salvage.")


def recovered_on(rules: Rules, machine: Machine) -> int:
    figures = rules.column("chaos.salvage")
    return (figures.get(machine.kind) or figures.row("vehicle")).integer()


def _recover_wrecks(turn: Turn, battle: Battle, sheet: Sheet) -> None:
    everyone = battle.friends | battle.enemies
    for key, after in result_of(battle).unit_results.items():
        unit, needed = everyone[key], recovered_on(turn.rules, everyone[key])
        if after.state is not Damage.INOPERABLE:
            continue
        if key not in sheet.recovery:  # it is kept there for the other side, and for any amendment
            sheet.recovery[key] = turn.throw("chaos.salvage", f"{battle.id}.{key}", "2d6")
        if (roll := sheet.recovery[key]) < needed:
            after.state = Damage.DESTROYED
            remark(
                turn,
                battle,
                f"The {unit.name} is past recovery: it needed {needed}, and rolled {roll}.",
            )


def combat_pay(rules: Rules, contract: Contract | None, scale: int, tier: str) -> int:
    cut = terms.variant_figure(rules, contract, "combat-pay", 1)
    return floor(scale * rules.number("chaos.combat-pay", tier) * cut) if contract else 0


def _earn_combat_pay(turn: Turn, battle: Battle, contract: Contract | None, tier: str) -> int:
    company = company_of(turn, battle)
    pay = combat_pay(turn.rules, contract, track_of(battle).scale, tier)
    why = turn.rules.row("chaos.combat-pay", tier).label.lower()
    if money.credit(turn, company, pay, "combat-pay", f"Combat pay, {battle.name}"):
        turn.report(f"Combat pay: {sp(pay)} ({why}).", company)
    return pay


def most_for_each(rules: Rules, scale: int, pay: int, pilots: int) -> int:
    pool = min(pay, scale * rules.integer("chaos.pilots", "pool"))
    return min(rules.integer("chaos.pilots", "each"), pool // max(1, pilots))


def _reward_pilots(turn: Turn, battle: Battle, sheet: Sheet, pay: int) -> None:
    rules, company = turn.rules, company_of(turn, battle)
    named = {}
    for each in participants(battle):
        pilot = company.people[each.pilot]
        pilot.kills += each.unit_result.kills
        if is_named(pilot) and not Game.of(rules).is_fatal(each.unit_result.hits):
            named[each.key] = pilot, each.unit_result
        elif each.key in sheet.best:
            remark(turn, battle, f"{pilot.name} was the best, but only living named pilots gain.")
    most = most_for_each(rules, track_of(battle).scale, pay, len(named))
    if named and sheet.pilot_pay > most:
        turn.forbid(
            company,
            f"Each of {company.name}’s named pilots can take at most {sp(most)} from this track.",
            "Give them less.",
        )
    for key, (pilot, after) in named.items():
        after.xp = sheet.pilot_pay + rules.integer("chaos.pilots", "best") * (key in sheet.best)
        pilot.xp += after.xp
        if after.xp:
            bonus = after.xp - sheet.pilot_pay
            why = f", {bonus} of them for being the best" * bool(bonus)
            turn.report(f"{pilot.name} gains {sp(after.xp)} to place{why}.", company)
    memo = f"Shares for {counted(len(named), 'named pilot')}"
    if paid := money.charge(turn, company, sheet.pilot_pay * len(named), "pilots", memo):
        turn.report(f"{memo}: {sp(paid)} from the warchest.", company)


def _wrecks(
    rules: Rules, battle: Battle, side: dict[str, Combatant], wanted: list[str]
) -> list[str]:
    """Those that someone wants to keep come first, and then the dearest."""
    results = result_of(battle).unit_results
    keys = [key for key in side if key in results and results[key].state is Damage.INOPERABLE]
    return sorted(keys, key=lambda key: (key not in wanted, -money.sale_price(rules, side[key])))


def _our_picks(rules: Rules, battle: Battle, outcome: Outcome) -> list[str]:
    """In a pool, a side with no enemy wreck left to pick drags one of its own clear."""
    track = track_of(battle)
    wanted = track.sheet.salvage if track.sheet else []
    theirs, ours = (_wrecks(rules, battle, s, wanted) for s in (battle.enemies, battle.friends))
    if track.salvagers is not Salvagers.POOL:
        return theirs * goals.may_salvage(track.salvagers, outcome, attacking=battle.attacking)
    picks = []
    is_our_turn = battle.attacking if outcome is Outcome.DRAW else outcome is Outcome.VICTORY
    while theirs:
        if is_our_turn:
            picks.append(theirs.pop(0))
        else:
            (ours or theirs).pop(0)
        is_our_turn = not is_our_turn
    return picks


def _share_salvage(turn: Turn, battle: Battle, contract: Contract | None, outcome: Outcome) -> None:
    rules, company, results = turn.rules, company_of(turn, battle), result_of(battle).unit_results
    percent = contract.clauses.salvage if contract else 100
    claimed = [
        key for key in battle.enemies if key in results and results[key].fate is Fate.SALVAGED
    ]
    if claimed:
        _check_claims(turn, battle, contract, claimed)
    picks = _our_picks(rules, battle, outcome)
    for key in picks:
        wreck, after = battle.enemies[key], results[key]
        after.value = Decimal(money.sale_price(rules, wreck))
        memo = f"Salvage, {percent}% of {after.value} for {wreck.name}"
        if earned := money.credit(turn, company, after.value * percent / 100, "salvage", memo):
            turn.report(f"{memo}: {sp(earned)}.", company)
        after.fate = Fate.EMPLOYER
    wrecks = _wrecks(rules, battle, battle.enemies, [])
    if missed := [battle.enemies[key].name for key in wrecks if key not in (*picks, *claimed)]:
        rule = goals.salvage_in_words(track_of(battle).salvagers, attacking=battle.attacking)
        turn.report(f"The company gets no salvage from the {listed(missed)}. {rule}", company)
    for key in claimed:
        wreck, after = battle.enemies[key], results[key]
        if key not in picks:
            after.fate = Fate.KEPT
            remark(
                turn, battle, f"The {wreck.name} did not fall to the company, so it is not kept."
            )
            continue
        memo = f"Keeping the wreck of {wreck.name}"
        paid = money.buy(turn, company, after.value, "purchases", memo)
        turn.report(f"{memo}: {sp(paid)}.", company)
        after.fate = Fate.SALVAGED
        unit = company.units[recover(turn, company, battle, key, after.state)]
        unit.lance = next(iter(company.lances), None)


def _check_claims(
    turn: Turn, battle: Battle, contract: Contract | None, claimed: list[str]
) -> None:
    company, results = company_of(turn, battle), result_of(battle).unit_results
    if standing := [battle.enemies[key].tag for key in claimed if not results[key].state.is_out]:
        cause = f"{listed(standing)} left the field, and only a wreck can be kept."
        raise KitgenError([Problem(cause, "Report it as inoperable, if it was.", ("salvage",))])
    if contract is None:
        return
    least = turn.rules.integer("chaos.salvage", "keep")
    if contract.clauses.exchange or contract.clauses.salvage < least:
        term = contract.clauses.label(Clause.SALVAGE)
        cause = f"{company.name} has Salvage {term}, and keeping a wreck takes a {least}% share."
        turn.forbid(company, cause, drop("salvage"))


def _strike_off_the_lost(turn: Turn, battle: Battle, contract: Contract | None) -> None:
    company, percent = company_of(turn, battle), contract.clauses.battle_loss if contract else 0
    for key, before, after in participants(battle):
        if after.state is Damage.DESTROYED:
            after.fate, after.ammo = Fate.LOST, 0
            del company.units[key]
            remark(turn, battle, f"The {before.name} is truly destroyed.")
            owed = money.share_of(money.sale_price(turn.rules, before), percent)
            memo = f"Battle loss, {percent}% for {before.name}"
            if money.credit(turn, company, owed, "compensation", memo):
                turn.report(f"{memo}: {sp(owed)}.", company)


def _repair_and_heal(turn: Turn, battle: Battle, contract: Contract | None, sheet: Sheet) -> None:
    rules, company = turn.rules, company_of(turn, battle)

    def can_pay(bill: workshop.Bill) -> bool:
        if is_met := money.can_afford(turn, company, bill.due):
            return is_met
        remark(turn, battle, f"{bill.memo}: it waits until the warchest can pay {sp(bill.due)}.")
        return False

    fought = [each for each in participants(battle) if each.key in company.units]
    for key, before, after in fought:
        unit = company.units[key]
        if (after.state, after.suits_lost) != (before.state, before.suits_lost):
            unit.lose_suits(after.suits_lost)
            unit.set_state(after.state)
            unit.damaged, unit.damaged_in = turn.today, battle.id
        if unit.state.step:
            unit.detail, unit.marks = joined(unit.detail, after.detail), after.marks or unit.marks
        if workshop.needs_repair(unit):
            unit.repair_held = key in sheet.leave
            if not unit.repair_held and can_pay(
                workshop.repair_bill(rules, company, contract, unit)
            ):
                workshop.start_repair(turn, company, contract, unit)
    _rearm(turn, battle, contract, sheet)
    for each in participants(battle):
        pilot, hits = company.people[each.pilot], each.unit_result.hits
        if hits > pilot.hits and not Game.of(rules).is_fatal(hits):
            paid_for, pilot.hits = workshop.treated(rules, pilot), hits
            bill = workshop.healing_bill(rules, company, contract, pilot, paid_for)
            if bill.cost and can_pay(bill):
                workshop.pay(turn, company, contract, bill)
                pilot.healing_since = turn.today
            elif bill.cost:
                pilot.healing_since = None


def _load(rules: Rules, unit: Unit) -> int:
    """On an Alpha Strike card, ENE says that it carries no ammunition."""
    if figures := unit.alpha_strike:
        return int("ENE" not in figures.specials and not unit.kind.is_troops)
    return full_load(rules, unit)


def _rearm(turn: Turn, battle: Battle, contract: Contract | None, sheet: Sheet) -> None:

    rules, company = turn.rules, company_of(turn, battle)
    tons = units = advanced = 0
    for key, _, after in participants(battle):
        if key in company.units:
            after.ammo = _load(rules, company.units[key]) if after.ammo is None else after.ammo
            tons, units = tons + after.ammo, units + bool(after.ammo)
            advanced += sheet.advanced.get(key, 0)
    a_ton, a_unit = (money.by_game(rules, "chaos.prices", f"rearm-{k}") for k in ("ton", "unit"))
    price = tons * a_ton + units * a_unit + advanced * money.cost_of(rules, "advanced")
    what = counted(tons + advanced, "ton") if a_ton else counted(units, "unit")
    bill = workshop.bill_for(rules, company, contract, price, "repairs", f"Rearming, {what}")
    if not bill.cost:
        return
    if money.can_afford(turn, company, bill.due):
        workshop.pay(turn, company, contract, bill)
    else:
        remark(
            turn,
            battle,
            f"The command cannot pay {sp(bill.due)} to rearm, so its bins stay as they are.",
        )
