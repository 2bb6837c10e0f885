"""`money.salvage`: sharing out the wrecks."""

from decimal import Decimal

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, BattleResult, Fate, Part, SalvageTally
from kitgen.model.company import Company
from kitgen.model.contract import Clause, Contract
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message, drop
from kitgen.model.money import ZERO, percent_of, to_cents
from kitgen.model.names import new_id
from kitgen.model.units import Damage, Unit, UnitKind
from kitgen.model.wording import cbills, listed
from kitgen.packs.base.battles.accounts import company_of, post_for, remark, result_of
from kitgen.packs.base.game import Game
from kitgen.packs.base.money.value import value_in
from kitgen.rules.rulebook import Rules


def wreck_values(rules: Rules, battle: Battle, result: BattleResult) -> dict[str, Decimal]:
    return {
        key: to_cents(value_in(rules, battle.enemies[key], unit_result.state))
        for key, unit_result in result.unit_results.items()
        if key in battle.enemies and battle.enemies[key].part in (Part.OPFOR, Part.CIVILIAN)
        if battle.enemies[key].kind not in (UnitKind.INFANTRY, UnitKind.BATTLE_ARMOR)
        if unit_result.state.is_out or unit_result.fate is Fate.SALVAGED
    }


def allowance(contract: Contract, on_the_field: Decimal) -> Decimal:
    """For the whole contract, counting all of this battle, so what is unused carries forward."""
    total = contract.salvage_taken + contract.salvage_left + on_the_field
    return to_cents(percent_of(total, contract.clauses.salvage))


def claim_the_best(
    rules: Rules, contract: Contract | None, battle: Battle, result: BattleResult
) -> None:
    if not result.field_held or (contract and contract.clauses.exchange):
        return
    values = wreck_values(rules, battle, result)
    room = sum(values.values(), ZERO)
    if contract:
        room = allowance(contract, room) - contract.salvage_taken
    for key in sorted(values, key=lambda key: -values[key]):
        if values[key] <= room:
            result.unit_results[key].fate = Fate.SALVAGED
            room -= values[key]


def share_salvage(turn: Turn, battle: Battle) -> None:
    """With no contract, the company takes whatever it claims."""
    result, company = result_of(battle), company_of(turn, battle)
    values = wreck_values(turn.rules, battle, result)
    claimed = [
        key for key, unit_result in result.unit_results.items() if unit_result.fate is Fate.SALVAGED
    ]
    if unusable := [key for key in claimed if key not in values]:
        raise KitgenError(f"The {battle.enemies[unusable[0]].name} cannot be salvaged.")
    if not result.field_held:
        if claimed:
            raise KitgenError(
                "Only the side that holds the field takes salvage (money.salvage).",
                Message("Drop {salvage}, or give {field=held}."),
            )
        return

    for key in claimed:
        tag, unit_result = battle.enemies[key].tag, result.unit_results[key]
        if not (
            unit_result.state.is_out
            or unit_result.ejected
            or Game.of(turn.rules).is_fatal(unit_result.hits)
        ):
            turn.forbid(
                company,
                f"{tag} is only {unit_result.state}, so it withdrew (battle.aftermath).",
                "Report it as inoperable if it was left on the field.",
            )
    if contract := turn.campaign.contract_of(battle):
        _share_with_the_employer(turn, battle, contract, values, claimed)
    else:
        _take(turn, battle, {key: values[key] for key in claimed}, claimed)


def _take(turn: Turn, battle: Battle, values: dict[str, Decimal], claimed: list[str]) -> None:
    """The employer gets those of these wrecks that are not claimed."""
    for key, value in values.items():
        unit_result = result_of(battle).unit_results[key]
        unit_result.value, unit_result.fate = (
            value,
            Fate.SALVAGED if key in claimed else Fate.EMPLOYER,
        )
        if key in claimed:
            recover(turn, company_of(turn, battle), battle, key, unit_result.state)


def _share_with_the_employer(
    turn: Turn, battle: Battle, contract: Contract, values: dict[str, Decimal], claimed: list[str]
) -> None:
    result, company, clauses = result_of(battle), company_of(turn, battle), contract.clauses
    on_the_field = sum(values.values(), ZERO)
    taken = sum((values[key] for key in claimed), ZERO)
    limit = allowance(contract, on_the_field)
    if claimed:
        worth = {battle.enemies[key].tag: values[key] for key in claimed}
        _check_claim(turn, company, contract, worth, limit)
    contract.salvage_taken += taken
    contract.salvage_left += on_the_field - taken
    _take(turn, battle, values, claimed)
    if clauses.exchange:
        cash = percent_of(on_the_field - taken, clauses.salvage)
        working = f"{clauses.salvage}% of {cbills(on_the_field - taken)}"
        post_for(turn, battle, cash, "salvage", f"Salvage exchange, {clauses.salvage}%", working)

    total = contract.salvage_taken + contract.salvage_left
    result.salvage = SalvageTally(
        percent=clauses.salvage,
        exchange=clauses.exchange,
        taken=contract.salvage_taken,
        total=total,
        allowance=limit,
    )
    if values and total and not clauses.exchange and (clauses.salvage or contract.salvage_taken):
        share = f"{100 * contract.salvage_taken / total:.1f}%"
        standing = "over" if contract.salvage_taken > limit else "within"
        remark(
            turn, battle, f"Salvage stands at {share}, {standing} the {clauses.salvage}% allowance."
        )


def _check_claim(
    turn: Turn, company: Company, contract: Contract, worth: dict[str, Decimal], limit: Decimal
) -> None:
    taken = sum(worth.values(), ZERO)
    if contract.clauses.exchange:
        clause = contract.clauses.label(Clause.SALVAGE)
        turn.forbid(
            company,
            f"Under {clause} the employer takes every wreck (money.salvage).",
            drop("salvage"),
        )
    elif contract.salvage_taken + taken > limit:
        room = max(ZERO, limit - contract.salvage_taken)
        each = listed(f"{tag} is worth {cbills(value)}" for tag, value in worth.items())
        turn.forbid(
            company,
            f"Those wrecks are worth {cbills(taken)}, and the {contract.clauses.salvage}% clause "
            f"leaves room for {cbills(room)} (money.salvage)." + f" {each}." * (len(worth) > 1),
            "Take less. Each wreck that you leave adds to the room, so check that every enemy "
            "unit has its damage entered.",
        )


def recover(turn: Turn, company: Company, battle: Battle, key: str, state: Damage) -> str:
    # Rebuilding a wreck can cost more than it is worth, so the techs wait for the word.
    own = {"state": state, "damaged": turn.today, "damaged_in": battle.id, "repair_held": True}
    unit = Unit.model_validate(battle.enemies[key].specification() | own)
    if battle.result and (unit_result := battle.result.unit_results.get(key)):
        unit.detail, unit.marks = unit_result.detail, unit_result.marks
    unit_id = new_id(unit.name, {*company.units, *battle.friends})
    company.units[unit_id] = unit
    turn.report(f"Salvaged the {unit.name} ({unit_id}), {state}, to repair or sell.", company)
    return unit_id
