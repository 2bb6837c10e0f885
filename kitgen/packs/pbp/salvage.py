"""`pbp.salvage` and `pbp.mission-salvage`: the two ways to win a wreck."""

from decimal import Decimal
from math import ceil
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.battle import Battle, Fate
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name, Price
from kitgen.model.holdings import Load, Market, Spares
from kitgen.model.messages import Command, Message
from kitgen.model.money import to_cents
from kitgen.model.names import new_id
from kitgen.model.units import Machine, UnitKind
from kitgen.model.wording import cbills, counted, plain
from kitgen.packs.atb.materiel.stock import listing
from kitgen.packs.base.amending.records import Before
from kitgen.packs.base.amending.system import AmendingRules
from kitgen.packs.base.battles.accounts import participants, post_for, result_of
from kitgen.packs.base.battles.salvage import recover
from kitgen.packs.base.money.value import spares_value
from kitgen.packs.base.workshop.stores import put_in_store
from kitgen.packs.pbp import stock, wrecks
from kitgen.packs.pbp.buying import Number, find_part, number_for, part_name
from kitgen.packs.pbp.points import require_points
from kitgen.packs.pbp.ratings import (
    Check,
    best_roll,
    find_member,
    make_check,
    members,
    ratings_of,
    target_of,
    unit_roll,
)
from kitgen.packs.pbp.state import PACK, Mission, Outfit, read
from kitgen.rules.rulebook import Rules

Wreck = Annotated[str, Positional(), Shown("WRECK")]
Fought = Annotated[str | None, Shown("BATTLE"), Field(description="Default: the latest.")]
Searcher = Annotated[str, Shown("PERSON"), Field(description="The member who tries.")]

_RULE, _CLAIM = "pbp.salvage", "pbp.mission-salvage"


def searchers(rules: Rules, company: Company, battle: Battle) -> dict[str, int]:
    """Members who fought and have an attempt left, with their Tech targets, the best first."""
    spent, most = read(battle, Mission).haul.searchers, rules.integer("pbp.supply", "attempts")
    present = members(company)
    targets = {
        v.pilot: target_of(rules, ratings_of(rules, company, v.pilot), Check.TECH)
        for v in participants(battle)
        if v.pilot in present and spent.count(v.pilot) < most
    }
    return dict(sorted(targets.items(), key=lambda item: item[1]))


def difficulty(rules: Rules, number: int) -> int:
    return number - rules.integer("pbp.supply", "commonplace")


def blocks_in(rules: Rules, machine: Machine) -> int:
    return ceil(machine.tons / rules.number("pbp.supply", "block"))


def _try_for(
    turn: Turn, company: Company, battle: Battle, by: str, item: str, tons: Decimal, number: int
) -> bool:
    rules, key, haul = turn.rules, find_member(company, by), battle.kept_by(PACK, Mission).haul
    name, harder = company.people[key].name, difficulty(rules, number)
    if not result_of(battle).victory:
        turn.forbid(company, f"Members roll for salvage only after a victory ({_RULE}).")
    if key not in searchers(rules, company, battle):
        why = "has had an attempt" if key in haul.searchers else "did not fight"
        turn.forbid(company, f"{name} {why} at {battle.name} ({_RULE}).")
    if item in haul.tried:
        turn.forbid(company, f"{item} has been tried once ({_RULE}).")
    if haul.tons + tons > (most := stock.transport_allowance(company)):
        turn.forbid(
            company,
            f"That makes a haul of {plain(haul.tons + tons)} tons, and the transports carry "
            f"{most} ({_RULE}).",
        )
    target = target_of(rules, ratings_of(rules, company, key), Check.TECH) + harder
    if target > best_roll(rules, Check.TECH):
        raise KitgenError(
            f"{name} would need {target} for {item}, which no roll reaches ({_RULE}).",
            Message("Send someone else, or spend unit points. The GM may give another {number}."),
        )
    haul.searchers.append(key)
    haul.tried.append(item)
    attempt = make_check(turn, company, key, Check.TECH, _RULE, harder)
    haul.tons += tons * attempt.passed
    verb = "recovers" if attempt.passed else "fails to recover"
    wrecks.note(turn, battle, f"{name} {verb} {item}: {attempt}.")
    return attempt.passed


class RollForWreck(Arguments):
    wreck: Wreck
    by: Searcher
    number: Number = Field(default=None, description="The GM’s own availability number.")
    battle: Fought = None


def roll_for_wreck(turn: Turn, company: Company, order: RollForWreck) -> None:
    """After a victory, have a member who fought try to bring in a WRECK, such as E3."""
    battle, haul = wrecks.open_field(turn, company, order.battle, _RULE)
    key = wrecks.find_wreck(battle, order.wreck)
    wreck, unit_result = battle.enemies[key], result_of(battle).unit_results[key]
    wrecks.require_room(turn, battle, f"The {wreck.name}", unit_result.value)
    number = number_for(turn.rules, wreck, order.number)
    if _try_for(turn, company, battle, order.by, wreck.tag, Decimal(wreck.tons), number):
        unit_result.fate = Fate.SALVAGED
        haul.recovered.append(key)
        wrecks.book(turn, battle, unit_result.value)
        result_of(battle).entry_for(key).fate = Fate.SALVAGED
        gained = battle.kept_by(AmendingRules.of(turn.rules).kept_under, Before).gained
        gained.setdefault("units", []).append(
            recover(turn, company, battle, key, unit_result.state)
        )


class RollForPart(Arguments):
    part: Annotated[Name, Positional()]
    by: Searcher
    price: Price = Field(description="Its list price.")
    tons: Annotated[Load, Shown("TONS")] = Field(description="Its weight.")
    name: Name | None = Field(default=None, description="What to call it, such as “LRM 20”.")
    ammunition: bool = Field(default=False, description="Ordinary ammunition for that weapon.")
    number: Number = Field(default=None, description="The GM’s own availability number.")
    fit: bool = Field(
        default=False, description="Fit it at once. Over a cap, it is otherwise sold."
    )
    battle: Fought = None


def roll_for_part(turn: Turn, company: Company, order: RollForPart) -> None:
    """After a victory, have a member try to strip a PART, from {market.parts}, off a wreck."""
    rules, part = turn.rules, find_part(turn.rules, order.part)
    battle, _ = wrecks.open_field(turn, company, order.battle, _RULE)
    name = part_name(rules, part, order.name, ammunition=order.ammunition)
    spares = Spares(name=name, price=order.price, tons=order.tons)
    value = to_cents(spares_value(rules, spares))
    wrecks.require_room(turn, battle, name, value)
    number = order.number
    if number is None:
        level = part.integer("level")
        level += order.ammunition * rules.integer("parts.adjustments", "ammunition")
        number = max(0, level) + rules.integer("pbp.supply", "part")
    if not _try_for(turn, company, battle, order.by, name, order.tons, number):
        return
    wrecks.book(turn, battle, value)
    if order.fit:
        turn.report(f"{name} is fitted at once.", company)
    elif cause := stock.over_cap(rules, company, name, order.tons):
        turn.report(f"{cause} It is sold.", company)
        _pay_out(turn, battle, value, f"Sold salvaged {name}", "")
    else:
        turn.report(f"The stores gain {name} ({put_in_store(company, spares)}).", company)


class ClaimWreck(Arguments):
    wreck: Wreck
    battle: Fought = None


def claim_wreck(turn: Turn, company: Company, order: ClaimWreck) -> None:
    """Spend unit points on a wrecked 'Mech, for a payout of up to twice its value."""
    rules = turn.rules
    battle, haul = wrecks.open_field(turn, company, order.battle, _CLAIM)
    key = wrecks.find_wreck(battle, order.wreck)
    wreck, value = battle.enemies[key], result_of(battle).unit_results[key].value
    if wreck.kind is not UnitKind.MECH:
        turn.forbid(company, f"The {wreck.name} is not a ’Mech ({_CLAIM}).")
    blocks, each = blocks_in(rules, wreck), rules.integer("pbp.supply", "block-points")
    require_points(turn, company, blocks * each, f"Claiming {wreck.tons} tons ({_CLAIM})")
    wrecks.require_room(turn, battle, f"The {wreck.name}", value)

    attempt = unit_roll(turn, company)
    won = min(max(attempt.roll - attempt.target, 0), blocks)
    outfit = company.kept_by(PACK, Outfit)
    outfit.points_spent += won * each
    haul.claimed.append(key)
    result_of(battle).unit_results[key].sold = True
    wrecks.book(turn, battle, value)
    wrecks.note(
        turn,
        battle,
        f"The claim on {wreck.tag} wins {won} of {counted(blocks, 'block')}, for "
        f"{counted(won * each, 'unit point')}: a Unit Roll of {attempt.roll}, "
        f"less {attempt.target}.",
    )
    working = f"{cbills(value)} × (1 + {won}/{blocks})"
    _pay_out(
        turn, battle, value * (blocks + won) / blocks, f"Mission salvage, {wreck.name}", working
    )
    if won == blocks:
        _make_available(turn, company, Machine.model_validate(wreck.specification()))


def _make_available(turn: Turn, company: Company, machine: Machine) -> None:
    outfit, market = company.kept_by(PACK, Outfit), company.holdings.market
    key = new_id("claimed", market)
    market[key] = listing(turn.rules, Market.PRIVATE, machine, machine.price)
    outfit.available.append(key)
    turn.report(
        f"Until the next bookkeeping closes, the {machine.name} can be had rebuilt, with no roll, "
        f"for {cbills(machine.price)} "
        + Message("({}).", Command("market.buy", key), spelling="bare"),
        company,
    )


def _pay_out(turn: Turn, battle: Battle, amount: Decimal, memo: str, working: str) -> None:
    lines = result_of(battle).cash_lines
    before = len(lines)
    post_for(turn, battle, amount, "salvage", memo, working)
    battle.kept_by(PACK, Mission).haul.payouts += lines[before:]
