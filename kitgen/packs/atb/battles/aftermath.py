"""`battle.aftermath`: the score, the bonuses, and what follows a Base Attack."""

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, BattleKind, Method, Part
from kitgen.model.company import Company
from kitgen.model.contract import ScoreLine, Stage, Upshot, Verdict
from kitgen.model.units import UnitKind
from kitgen.model.wording import signed
from kitgen.model.working import Modifier
from kitgen.packs.atb.battles.schedule import BASE_ATTACK
from kitgen.packs.atb.contracts.morale import rout
from kitgen.packs.atb.contracts.score import add_score
from kitgen.packs.atb.contracts.serving import end_early
from kitgen.packs.atb.points import Lances
from kitgen.packs.base.battles import reporting
from kitgen.packs.base.battles.accounts import company_of, participants, remark, result_of
from kitgen.packs.base.roster.protection import is_spared


def _note_score(battle: Battle, line: ScoreLine | None) -> None:
    if line:
        result_of(battle).score_lines.append(Modifier(label=line.label, value=line.points))


def score_battle(turn: Turn, battle: Battle) -> None:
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
