"""What an amendment does to a contract: its score and salvage, and its verdict if it has ended."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from decimal import Decimal

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage, Verdict
from kitgen.model.dates import add_months
from kitgen.model.wording import cbills, signed
from kitgen.packs.atb.contracts.score import verdict_by_score
from kitgen.packs.atb.contracts.serving import cancel_battles
from kitgen.packs.base.amending.differences import carry_over, differences
from kitgen.packs.base.amending.records import Change
from kitgen.packs.base.amending.replay import Replay
from kitgen.packs.base.amending.timeline import books_since, contracts_in, journal_since
from kitgen.rules.adjusting import adjustable

_OVER_WITH_IT = ("end", "secret", "bonus_parts")


def apply_to_contracts(
    replay: Replay, company: Company, sums: Mapping[str, list[Decimal]]
) -> Iterator[Change]:
    """One that a closed month holds comes back to the open month's books."""
    turn = replay.turn
    for key, old in contracts_in(books_since(turn, replay.amended.date)).items():
        was, now = (each.campaign.contracts[key] for each in (replay.was, replay.now))
        if old.company != company.id or was == now:
            continue
        live = turn.campaign.contracts.setdefault(key, deepcopy(old))
        old = deepcopy(old)
        for difference in differences(was, now):
            if live.stage is not Stage.ENDED or difference.at[0] not in _OVER_WITH_IT:
                carry_over(live, difference)
        if live.stage is Stage.ENDED:
            _judge_again(turn, company, old, live, sums)
        elif live.ends_early != old.ends_early or live.secret.routed_until:
            _follow_the_rout(turn, old, live, now)
        yield from _changes(old, live)


def _follow_the_rout(turn: Turn, old: Contract, live: Contract, now: Contract) -> None:
    is_routed = live.secret.routed_until and not old.secret.routed_until
    if live.ends_early or is_routed:
        live.secret.morale = now.secret.morale
        cancel_battles(turn, live)


def _changes(old: Contract, new: Contract) -> Iterator[Change]:
    was, now = (
        {
            "Contract score": signed(each.score),
            "Verdict": each.verdict.label if each.verdict else "",
            "Early end": each.ends_early.label if each.ends_early else "",
            "Salvage taken": cbills(each.salvage_taken),
            "Salvage left to the employer": cbills(each.salvage_left),
            "Bonus parts": str(each.bonus_parts),
        }
        for each in (old, new)
    )
    return (Change(item=k, was=was[k], now=now[k]) for k in was if was[k] != now[k])


def _earned(turn: Turn, contract: Contract) -> Verdict:
    is_lost = contract.ends_early is Verdict.FAILURE
    return Verdict.FAILURE if is_lost else verdict_by_score(turn.rules, contract)


def _judge_again(
    turn: Turn, company: Company, old: Contract, live: Contract, sums: Mapping[str, list[Decimal]]
) -> None:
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
    follow_new_verdict(turn, company, live)


def _was_ruled(turn: Turn, contract: Contract) -> bool:
    """A verdict that the GM gave stands."""
    end = contract.term[1]
    closings = (
        e for e in journal_since(turn, end) if (e.command, e.date) == ("contract.close", end)
    )
    given = (entry.arguments.get("verdict") for entry in closings)
    return contract.verdict is not _earned(turn, contract) or contract.verdict in given


def _settle_instalments(old: Contract, live: Contract, sums: Mapping[str, list[Decimal]]) -> None:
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


@adjustable
def follow_new_verdict(_turn: Turn, _company: Company, _contract: Contract) -> None:
    """For a pack in which a verdict earns more than pay."""
