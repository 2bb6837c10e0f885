"""Answers for `Document.tonight`: which of a document's editions the next game night needs."""

from kitgen.model.contract import Stage
from kitgen.views.request import Request


def always(request: Request) -> bool:
    """Every edition, or for a monthly document the latest month's."""
    return True


def until_it_closes(request: Request) -> bool:
    """For a contract's papers."""
    contract = request.live.contracts.get(request.subject or "")
    return contract is not None and (contract.stage is Stage.OFFER or contract.is_running)


def until_it_is_fought(request: Request) -> bool:
    """For a battle's papers."""
    battle = request.live.battles.get(request.subject or "")
    return battle is not None and battle.is_waiting
