"""`battle.aftermath`: score, bonuses, Star League caches and what follows a Base Attack."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.battle import Battle, BattleKind, Combatant, Method, Part, UnitResult
from kitgen.model.company import Company
from kitgen.model.contract import ScoreLine, Stage, Upshot, Verdict
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Choice
from kitgen.model.messages import Command
from kitgen.model.units import Damage, UnitKind
from kitgen.model.wording import signed
from kitgen.model.working import Modifier
from kitgen.packs.atb.battles.schedule import BASE_ATTACK
from kitgen.packs.atb.battles.stakes import is_claimed
from kitgen.packs.atb.contracts.morale import rout
from kitgen.packs.atb.contracts.score import add_score
from kitgen.packs.atb.contracts.serving import end_early
from kitgen.packs.atb.points import Battles, Lances
from kitgen.packs.base.battles import reporting
from kitgen.packs.base.battles.accounts import company_of, participants, remark, result_of
from kitgen.packs.base.roster.enlisting import receive_unit
from kitgen.packs.base.roster.healing import is_spared
from kitgen.packs.base.universe.machines import roll_model, weight_class

CACHE = "battle.cache"


def win_cache(turn: Turn, battle: Battle) -> None:
    assert battle.result
    found = find_in(battle)
    if found is None or not battle.result.victory:
        return
    find, state = found
    company = turn.campaign.companies[battle.company]
    keeps = Battles.of(turn.rules).keeps_cache
    if keeps and not keeps(turn.rules, company):
        settle_claim(turn, company, battle, Answer.HAND_OVER)
        return
    is_wanted = find in battle.enemies.values() or not state.is_out
    if keeps or not is_wanted or not is_claimed(turn.rules, battle):
        keep_find(turn, company, battle, find, state)
        return
    battle.cache_claimed = True
    turn.ask(
        f"{battle.id}-cache",
        company,
        CACHE,
        f"The employer claims the {find.name} ({state}), and offers one of its own ’Mechs. "
        "Keeping it is a minor breach. Advancing hands it over.",
        optional=True,
        answers={
            "Hand it over": Command("battle.cache", "hand-over"),
            "Keep it": Command("battle.cache", "keep"),
        },
    )


class Answer(Choice):
    KEEP = "keep"
    HAND_OVER = "hand-over"


class AnswerClaim(Arguments):
    answer: Annotated[Answer, Positional()] = Field(description="keep or hand-over.")


def answer_claim(turn: Turn, company: Company, arguments: AnswerClaim) -> None:
    """Keep a cache's Star League 'Mech as a minor breach, or swap it for one of the employer's."""
    claimed = [battle for battle in turn.campaign.battles_of(company) if battle.cache_claimed]
    if not claimed:
        raise KitgenError("The employer is not claiming a Star League ’Mech.")
    settle_claim(turn, company, claimed[0], arguments.answer)


def hand_over_by_default(turn: Turn, company: Company, _prompt: str = "") -> None:
    for battle in turn.campaign.battles_of(company):
        if battle.cache_claimed:
            settle_claim(turn, company, battle, Answer.HAND_OVER)


def settle_claim(turn: Turn, company: Company, battle: Battle, answer: Answer) -> None:
    battle.cache_claimed = False
    turn.campaign.prompts.pop(f"{battle.id}-cache", None)
    found, contract = find_in(battle), turn.campaign.contracts[battle.contract]
    if found is None or battle.result is None:
        return
    find, state = found
    if answer is Answer.KEEP:
        keep_find(turn, company, battle, find, state)
        times = turn.rules.integer("special.claim", "breaches")
        label = f"Breach: kept the {find.name}"
        line = add_score(turn, contract, "breach", label, times=times, battle=battle.id)
        battle.result.score_lines.append(Modifier(label=line.label, value=line.points))
        turn.report(f"That is a minor breach. The score is {contract.score}.", company)
        return
    subject = f"{battle.id}.exchange"
    weight = weight_class(turn.rules, find)
    model = roll_model(turn, subject, contract.employer.units, weight, contract.allies.quality)
    key = receive_unit(turn, company, model)
    remark(turn, battle, f"The employer took the {find.name}, and gave a {model.name} ({key}).")


def find_in(battle: Battle) -> tuple[Combatant, Damage] | None:
    """The Star League 'Mech and its state. An enemy's must have been put out to be won."""
    for key, unit in (battle.friends | battle.enemies).items():
        if unit.part is Part.CACHE and battle.result:
            state = battle.result.unit_results.get(key, UnitResult()).state
            is_unreported = key in battle.enemies and state is Damage.UNDAMAGED
            return unit, Damage.INOPERABLE if is_unreported else state
    return None


def keep_find(turn: Turn, company: Company, battle: Battle, find: Combatant, state: Damage) -> None:
    key = receive_unit(turn, company, find)
    if state is not Damage.UNDAMAGED:
        unit = company.units[key]
        unit.set_state(state)
        unit.damaged, unit.damaged_in, unit.repair_held = turn.today, battle.id, state.is_out
    remark(turn, battle, f"The company keeps the {find.name} ({key}), {state}.")


def _note_score(battle: Battle, line: ScoreLine | None) -> None:
    if line:
        result_of(battle).score_lines.append(Modifier(label=line.label, value=line.points))


def score_battle(turn: Turn, battle: Battle) -> None:
    if not battle.contract:
        return
    result, contract = result_of(battle), turn.campaign.contracts[battle.contract]
    result.score_before = contract.score
    outcome = "victory" if result.victory else "defeat"
    events = [(f"special-{outcome}" if battle.kind is BattleKind.SPECIAL else outcome, "")]
    if result.method is Method.REFUSED:
        events.append(("breach", "Breach: did not deploy"))
    for key, unit in battle.friends_of(Part.ATTACHED).items():
        if key in result.unit_results and result.unit_results[key].state.is_out:
            events.append(("breach", f"Breach: {unit.tag} lost"))
    for event, label in events:
        _note_score(battle, add_score(turn, contract, event, label, battle=battle.id))
    lines = ", ".join(f"{line.label} {signed(line.value)}" for line in result.score_lines)
    turn.report(f"{lines}. The score is {contract.score}.", company_of(turn, battle))


def abandon_the_workshop(turn: Turn, battle: Battle) -> None:
    """The Transport betrayal: with no ship to take them, 'Mechs under repair fall with a base."""
    if battle.scenario != BASE_ATTACK or result_of(battle).victory:
        return
    company, own = company_of(turn, battle), turn.campaign.contracts[battle.contract]
    contracts = [own] if own.standing else turn.campaign.contracts_of(company, Stage.ACTIVE)
    if not any(contract.effects_on(Upshot.STRANDED, turn.today) for contract in contracts):
        return
    fought = {participant.key for participant in participants(battle)}
    there = Lances.of(turn.rules).serving(company, own)
    for key, unit in list(there.units.items()):
        is_safe = key in fought or is_spared(turn.rules, there, unit.pilot)
        if unit.kind is UnitKind.MECH and unit.repair and not is_safe:
            del company.units[key]
            remark(turn, battle, f"With no transport, the {unit.name} was lost in the repair bay.")


def settle_base_attack(turn: Turn, battle: Battle) -> None:
    if battle.scenario != BASE_ATTACK:
        return
    contract = turn.campaign.contracts[battle.contract]
    if battle.attacking and result_of(battle).victory:
        _note_score(battle, rout(turn, company_of(turn, battle), contract))
    elif not battle.attacking and not result_of(battle).victory:
        remark(turn, battle, "The base is lost, and the contract with it.")
        end_early(turn, contract, Verdict.FAILURE)


def refuse_battle(turn: Turn, company: Company, arguments: reporting.Refuse) -> None:
    """Refuse to deploy. It counts as a defeat and a minor breach."""
    reporting.refuse_battle(turn, company, arguments)
