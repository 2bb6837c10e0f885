"""What every step of the aftermath uses: who fought, and the lines of the battle's report."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import NamedTuple

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, BattleResult, Combatant, Part, UnitResult
from kitgen.model.company import Company
from kitgen.model.wording import cbills
from kitgen.model.working import MoneyLine


class Participant(NamedTuple):
    """One of the company's units that fought."""

    key: str
    before: Combatant
    unit_result: UnitResult

    @property
    def pilot(self) -> str:
        return self.before.pilot or ""


def result_of(battle: Battle) -> BattleResult:
    assert battle.result
    return battle.result


def company_of(turn: Turn, battle: Battle) -> Company:
    return turn.campaign.companies[battle.company]


def participants(battle: Battle) -> Iterator[Participant]:
    unit_results = result_of(battle).unit_results
    for key, unit in battle.friends_of(Part.OWN).items():
        if unit.pilot and key in unit_results:
            yield Participant(key, unit, unit_results[key])


def post_for(
    turn: Turn, battle: Battle, amount: Decimal, category: str, memo: str, working: str = ""
) -> None:
    company = company_of(turn, battle)
    if posted := turn.post(company, amount, category, memo, battle.id):
        result_of(battle).cash_lines.append(MoneyLine(label=memo, amount=posted, working=working))
        shown = f" ({working})" if working else ""
        turn.report(f"{memo}: {cbills(posted)}{shown}.", company)


def remark(turn: Turn, battle: Battle, text: str) -> None:
    result_of(battle).remarks.append(text)
    turn.report(text, company_of(turn, battle))


@contextmanager
def on_the_report(turn: Turn, battle: Battle) -> Iterator[None]:
    """Copy to the battle's report what rules that know nothing of battles tell and charge."""
    entries, result = turn.campaign.ledger.entries, result_of(battle)
    told, posted = len(turn.lines), len(entries)
    yield
    result.remarks += [line.text for line in turn.lines[told:] if line.audience == battle.company]
    for entry in entries[posted:]:
        entry.ref = entry.ref or battle.id
        amount = entry.change_for(battle.company)
        result.cash_lines.append(MoneyLine(label=entry.memo, amount=amount))
