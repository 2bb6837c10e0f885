"""What an amendment does to a contract: its score, and its verdict if it has ended."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage, Verdict
from kitgen.model.dates import add_months
from kitgen.model.wording import signed
from kitgen.packs.atb.contracts.before_battle import Standing
from kitgen.packs.atb.contracts.score import verdict_by_score
from kitgen.packs.atb.contracts.serving import cancel_battles
from kitgen.packs.atb.points import Contracts
from kitgen.packs.base.amending.records import AmendedContract, Change, Sums, changes_between
from kitgen.packs.base.amending.timeline import journal_since


def standing_of(contract: Contract) -> Standing:
    return Standing(end=contract.end, morale=contract.secret.morale)


def rewind(contract: Contract, battle: Battle, kept: Any) -> None:
    contract.score_lines = [*takewhile(lambda line: line.battle != battle.id, contract.score_lines)]
    battle.cache_claimed = False
    if kept:
        standing = Standing.model_validate(kept)
        contract.end, contract.secret.morale = standing.end, standing.morale
        contract.ends_early = contract.secret.routed_until = None


def settle(turn: Turn, company: Company, amended: AmendedContract, sums: Sums) -> Iterator[Change]:
    old, live, replayed = amended
    if live.stage is Stage.ENDED:
        _judge_again(turn, company, old, live, sums)
    elif live.ends_early != old.ends_early or live.secret.routed_until:
        _follow_the_rout(turn, old, live, replayed)
    return changes_between(_facts(old), _facts(live))


def _facts(contract: Contract) -> dict[str, str]:
    return {
        "Contract score": signed(contract.score),
        "Verdict": contract.verdict.label if contract.verdict else "",
        "Early end": contract.ends_early.label if contract.ends_early else "",
    }


def _follow_the_rout(turn: Turn, old: Contract, live: Contract, now: Contract) -> None:
    is_routed = live.secret.routed_until and not old.secret.routed_until
    if live.ends_early or is_routed:
        live.secret.morale = now.secret.morale
        cancel_battles(turn, live)


def _earned(turn: Turn, contract: Contract) -> Verdict:
    is_lost = contract.ends_early is Verdict.FAILURE
    return Verdict.FAILURE if is_lost else verdict_by_score(turn.rules, contract)


def _judge_again(turn: Turn, company: Company, old: Contract, live: Contract, sums: Sums) -> None:
    if old.ends_early and not live.ends_early:
        cause = f"{live.title} ended early because of this result."
        turn.forbid(company, cause, "If you overrule, it stays ended, and its score judges it.")
    verdict = _earned(turn, live)
    if verdict is old.verdict or _was_ruled(turn, old):
        return
    live.verdict = verdict
    for past in company.record:
        past.verdict = verdict if past.contract == live.id else past.verdict
    _settle_instalments(old, live, sums)
    Contracts.of(turn.rules).verdict_amended(turn, company, live)


def _was_ruled(turn: Turn, contract: Contract) -> bool:
    """A verdict that the GM gave stands."""
    end = contract.term[1]
    closings = (
        e for e in journal_since(turn, end) if (e.command, e.date) == ("contract.close", end)
    )
    given = (entry.arguments.get("verdict") for entry in closings)
    return contract.verdict is not _earned(turn, contract) or contract.verdict in given


def _settle_instalments(old: Contract, live: Contract, sums: Sums) -> None:
    """Of a contract that ends before its term, only a success earns those still to come."""
    start, end = live.term
    ran_its_term = not old.ends_early and add_months(start, live.months) <= end
    for payment in live.pay.schedule if live.pay and not ran_its_term else ():
        if live.verdict is Verdict.SUCCESS and not payment.paid:
            payment.paid, side = end, 1
        elif live.verdict is not Verdict.SUCCESS and payment.paid and payment.due > end:
            payment.paid, side = None, 0
        else:
            continue
        sums["contract-pay"][side] += payment.amount
        sums["shareholders"][side] -= payment.shareholders
