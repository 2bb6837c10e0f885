"""What lies on the field after a mission, and how a find is booked against the contract."""

from collections.abc import Callable
from decimal import Decimal

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Fate, Method, UnitResult
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.money import ZERO
from kitgen.model.names import find
from kitgen.model.wording import cbills, counted, listed
from kitgen.packs.base.battles.accounts import company_of, remark, result_of
from kitgen.packs.base.battles.salvage import allowance
from kitgen.packs.pbp.points import is_mission
from kitgen.packs.pbp.state import PACK, Haul, Mission, Outfit, read

AUTO = "salvage.auto"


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
    contract = campaign.contracts[battle.contract]
    if contract.clauses.exchange:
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
