"""`pbp.salvage` and `pbp.mission-salvage`: a mission's wrecks, and the two ways to win one."""

from collections.abc import Callable
from decimal import Decimal
from math import ceil
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.battle import Battle, Fate, Method, UnitResult
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name, Price
from kitgen.model.holdings import Load, Market, Spares
from kitgen.model.messages import Command, Message
from kitgen.model.money import ZERO, to_cents
from kitgen.model.names import find, new_id
from kitgen.model.units import Machine, UnitKind
from kitgen.model.wording import cbills, counted, listed, plain
from kitgen.packs.atb.materiel.markets import unit_offer
from kitgen.packs.base.amending.records import AmendingRules, Before
from kitgen.packs.base.battles.accounts import company_of, participants, post_for, remark, result_of
from kitgen.packs.base.battles.salvage import allowance, recover
from kitgen.packs.base.money.value import spares_value
from kitgen.packs.base.workshop.stores import put_in_store
from kitgen.packs.pbp import buying
from kitgen.packs.pbp.buying import Number, find_part, number_for, part_name
from kitgen.packs.pbp.characters import (
    Check,
    best_roll,
    find_member,
    make_check,
    members,
    ratings_of,
    target_of,
    unit_roll,
)
from kitgen.packs.pbp.state import PACK, Haul, Mission, Outfit, read
from kitgen.packs.pbp.unit_points import is_mission, require_points
from kitgen.rules.rulebook import Rules

AUTO = "salvage.auto"
Wreck = Annotated[str, Positional(), Shown("WRECK")]
Fought = Annotated[str | None, Shown("BATTLE"), Field(description="Default: the latest.")]
Searcher = Annotated[str, Shown("PERSON"), Field(description="The member who tries.")]

_RULE, _CLAIM = "pbp.salvage", "pbp.mission-salvage"


def hold_back(usual: Callable[[Turn, Battle], None], turn: Turn, battle: Battle) -> None:
    """A wreck is the employer's until a roll wins it."""
    if not is_mission(battle):
        usual(turn, battle)
        return
    result, haul = result_of(battle), read(battle, Mission).haul
    wanted = [
        key
        for key, unit_result in result.unit_results.items()
        if unit_result.fate is Fate.SALVAGED and key not in haul.recovered
    ]
    for key in wanted:
        result.unit_results[key].fate = Fate.KEPT
    if wanted and result.method is Method.PLAYED:
        tags = listed(battle.enemies[key].tag for key in wanted)
        way = "rolled for" if result.victory else "claimed with unit points, after a defeat"
        turn.warn(Message("{} must be {} (pbp.salvage). See {salvage.list}.", tags, way))
    said = len(result.remarks), len(turn.lines)
    usual(turn, battle)
    # The tally would be out of date with the first find.
    stale = [text for text in result.remarks[said[0] :] if text.startswith("Salvage stands")]
    result.remarks = [text for text in result.remarks if text not in stale] + haul.remarks
    turn.lines[said[1] :] = [line for line in turn.lines[said[1] :] if line.text not in stale]
    result.cash_lines += haul.payouts
    for key in result.unit_results.keys() & haul.claimed:
        result.unit_results[key].sold = True


def lying(battle: Battle) -> dict[str, UnitResult]:
    claimed = read(battle, Mission).haul.claimed
    unit_results = result_of(battle).unit_results.items()
    return {
        key: unit_result
        for key, unit_result in unit_results
        if unit_result.fate is Fate.EMPLOYER and key not in claimed
    }


def room_in(campaign: CampaignState, battle: Battle) -> Decimal:
    """What the contract's salvage share still allows."""
    contract = campaign.contract_of(battle)
    if contract is None or contract.clauses.exchange:
        return ZERO
    return max(ZERO, allowance(contract, ZERO) - contract.salvage_taken)


def prompt_id(battle: Battle) -> str:
    return f"salvage-{battle.id}"


def call_for_salvage(turn: Turn, battle: Battle) -> None:
    if not is_mission(battle):
        return
    company, room = company_of(turn, battle), room_in(turn.campaign, battle)
    within = [unit_result for unit_result in lying(battle).values() if unit_result.value <= room]
    roll = Command("salvage.roll", "WRECK", by="PERSON")
    rolls = {"roll for one": roll} if result_of(battle).victory else {}
    if within and (rolls or read(company, Outfit).points > 0):
        turn.ask(
            prompt_id(battle),
            company,
            AUTO,
            f"{battle.name} has {counted(len(within), 'wreck')} to try for today, and the "
            f"contract leaves room for {cbills(room)}.",
            optional=True,
            answers={
                "see the targets": Command("salvage.list"),
                **rolls,
                "spend unit points": Command("salvage.claim", "WRECK"),
                "let kitgen choose": Command("salvage.auto"),
            },
        )


def find_fought(campaign: CampaignState, company: Company, typed: str | None) -> Battle:
    """The latest, unless one is named."""
    fought = {b.id: b for b in campaign.battles_of(company) if b.result and is_mission(b)}
    if not fought:
        raise KitgenError("No mission has a result this month.", "Salvage follows a result.")
    if typed is None:
        return max(reversed(fought.values()), key=lambda battle: battle.date)
    return fought[find(typed, {key: b.other_names for key, b in fought.items()}, "mission")]


def open_field(turn: Turn, company: Company, typed: str | None, rule: str) -> tuple[Battle, Haul]:
    battle = find_fought(turn.campaign, company, typed)
    mission = battle.kept_by(PACK, Mission)
    if not result_of(battle).field_held:
        raise KitgenError(f"The enemy holds the field at {battle.name} (money.salvage).")
    if mission.day != turn.today:
        turn.forbid(company, f"Salvage is taken on the day of the mission ({rule}).")
    return battle, mission.haul


def find_wreck(battle: Battle, typed: str) -> str:
    return find(typed, {key: [battle.enemies[key].name] for key in lying(battle)}, "wreck")


def require_room(turn: Turn, battle: Battle, name: str, value: Decimal) -> None:
    clauses, room = turn.campaign.contracts[battle.contract].clauses, room_in(turn.campaign, battle)
    if clauses.exchange:
        cause = "Under an exchange clause the employer takes every wreck"
    elif value > room or not clauses.salvage:
        cause = (
            f"{name} is worth {cbills(value)}, and the {clauses.salvage}% clause leaves room for "
            f"{cbills(room)}"
        )
    else:
        return
    turn.forbid(company_of(turn, battle), f"{cause} (money.salvage).")


def book(turn: Turn, battle: Battle, value: Decimal) -> None:
    """Move a find from the employer's share to the company's."""
    contract, tally = turn.campaign.contracts[battle.contract], result_of(battle).salvage
    contract.salvage_taken += value
    contract.salvage_left = max(ZERO, contract.salvage_left - value)
    if tally:
        tally.taken += value
    if turn.campaign.prompts.pop(prompt_id(battle), None):
        call_for_salvage(turn, battle)  # with what is left


def note(turn: Turn, battle: Battle, text: str) -> None:
    battle.kept_by(PACK, Mission).haul.remarks.append(text)
    remark(turn, battle, text)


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
    if haul.tons + tons > (most := buying.transport_allowance(company)):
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
    note(turn, battle, f"{name} {verb} {item}: {attempt}.")
    return attempt.passed


class RollForWreck(Arguments):
    wreck: Wreck
    by: Searcher
    number: Number = Field(default=None, description="The GM’s own availability number.")
    battle: Fought = None


def roll_for_wreck(turn: Turn, company: Company, arguments: RollForWreck) -> None:
    """After a victory, have a member who fought try to bring in a wreck, such as E3."""
    battle, haul = open_field(turn, company, arguments.battle, _RULE)
    key = find_wreck(battle, arguments.wreck)
    wreck, unit_result = battle.enemies[key], result_of(battle).unit_results[key]
    require_room(turn, battle, f"The {wreck.name}", unit_result.value)
    number = number_for(turn.rules, wreck, arguments.number)
    if _try_for(turn, company, battle, arguments.by, wreck.tag, Decimal(wreck.tons), number):
        unit_result.fate = Fate.SALVAGED
        haul.recovered.append(key)
        book(turn, battle, unit_result.value)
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


def roll_for_part(turn: Turn, company: Company, arguments: RollForPart) -> None:
    """After a victory, have a member try to strip a part, from {market.parts}, off a wreck."""
    rules, part = turn.rules, find_part(turn.rules, arguments.part)
    battle, _ = open_field(turn, company, arguments.battle, _RULE)
    name = part_name(rules, part, arguments.name, ammunition=arguments.ammunition)
    spares = Spares(name=name, price=arguments.price, tons=arguments.tons)
    value = to_cents(spares_value(rules, spares))
    require_room(turn, battle, name, value)
    number = arguments.number
    if number is None:
        level = part.integer("level")
        level += arguments.ammunition * rules.integer("parts.adjustments", "ammunition")
        number = max(0, level) + rules.integer("pbp.supply", "part")
    if not _try_for(turn, company, battle, arguments.by, name, arguments.tons, number):
        return
    book(turn, battle, value)
    if arguments.fit:
        turn.report(f"{name} is fitted at once.", company)
    elif cause := buying.over_cap(rules, company, name, arguments.tons):
        turn.report(f"{cause} It is sold.", company)
        _pay_out(turn, battle, value, f"Sold salvaged {name}", "")
    else:
        turn.report(f"The stores gain {name} ({put_in_store(company, spares)}).", company)


class ClaimWreck(Arguments):
    wreck: Wreck
    battle: Fought = None


def claim_wreck(turn: Turn, company: Company, arguments: ClaimWreck) -> None:
    """Spend unit points on a wrecked 'Mech, for a payout of up to twice its value."""
    rules = turn.rules
    battle, haul = open_field(turn, company, arguments.battle, _CLAIM)
    key = find_wreck(battle, arguments.wreck)
    wreck, value = battle.enemies[key], result_of(battle).unit_results[key].value
    if wreck.kind is not UnitKind.MECH:
        turn.forbid(company, f"The {wreck.name} is not a ’Mech ({_CLAIM}).")
    blocks, each = blocks_in(rules, wreck), rules.integer("pbp.supply", "block-points")
    require_points(turn, company, blocks * each, f"Claiming {wreck.tons} tons ({_CLAIM})")
    require_room(turn, battle, f"The {wreck.name}", value)

    attempt = unit_roll(turn, company)
    won = min(max(attempt.roll - attempt.target, 0), blocks)
    outfit = company.kept_by(PACK, Outfit)
    outfit.points_spent += won * each
    haul.claimed.append(key)
    result_of(battle).unit_results[key].sold = True
    book(turn, battle, value)
    note(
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
    market[key] = unit_offer(turn.rules, Market.PRIVATE, machine, machine.price)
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
