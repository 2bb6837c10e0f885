"""`contract.score`."""

from kitgen.engine.turn import Turn
from kitgen.model.contract import Contract, ScoreLine, Verdict
from kitgen.packs.atb.points import Contracts
from kitgen.rules.rulebook import Rules

VICTORIES = ("victory", "special-victory")
DEFEATS = ("defeat", "special-defeat")


def points_for(rules: Rules, event: str) -> int:
    row = rules.row("contract.score", event)
    return row.integer("even", row.integer()) if rules.is_on("even-score") else row.integer()


def add_score(
    turn: Turn,
    contract: Contract,
    event: str,
    label: str = "",
    *,
    times: int = 1,
    battle: str | None = None,
) -> ScoreLine:
    if contract.own_account and event in ("breach", "employer-breach"):
        return ScoreLine(date=turn.today, event=event, points=0, label="No employer, so no breach")
    row = turn.rules.row("contract.score", event)
    points = points_for(turn.rules, event) * times
    line = ScoreLine(
        date=turn.today, event=event, points=points, label=label or row.label, battle=battle
    )
    contract.score_lines.append(line)
    return line


def verdict_by_score(rules: Rules, contract: Contract) -> Verdict:
    own = Contracts.of(rules).verdict(rules, contract)
    return own or rules.row("contract.verdict", contract.score).choice(Verdict)


def final_verdict(turn: Turn, contract: Contract, *, served: bool) -> Verdict:
    """On its last day. One that was `served` with no battle at all scores for that first."""
    if served and not battles_fought(contract):
        add_score(turn, contract, "no-battles")
    is_lost = contract.ends_early is Verdict.FAILURE
    return Verdict.FAILURE if is_lost else verdict_by_score(turn.rules, contract)


def battles_fought(contract: Contract) -> list[ScoreLine]:
    """Standard and big battles."""
    return [line for line in contract.score_lines if line.event in (VICTORIES[0], DEFEATS[0])]


def all_battles(contract: Contract) -> list[ScoreLine]:
    """Special missions too."""
    return [line for line in contract.score_lines if line.event in (*VICTORIES, *DEFEATS)]
