"""Questions that change nothing: the `list` and `show` commands, and quotes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Annotated

from pydantic import Field

from kitgen.app.arguments import validated
from kitgen.app.session import open_session
from kitgen.model.arguments import Arguments
from kitgen.model.contract import Jumps, Months
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name, Price
from kitgen.model.journal import GM
from kitgen.model.messages import Message
from kitgen.model.money import ZERO
from kitgen.packs.base.system import CampaignSystem, QuoteTerms
from kitgen.views.listing import Facts, Rows
from kitgen.views.request import Request


def look_up(path: Path, listing: str, subject: str | None, company: str | None) -> Rows | Facts:
    session = open_session(path)
    request = Request(session.rules, session.campaign, session.history, GM, company, subject)
    return session.playbook.listings[listing].view(request)


def ledger_lines(path: Path, month: str | None, company: str | None) -> Facts:
    session = open_session(path)
    request = Request(session.rules, session.campaign, session.history, GM, company)
    request = replace(request, month=month or request.months()[-1])
    ledger, owner = request.books().ledger, request.find_company().id
    return {
        "month": request.month,
        "opening": ledger.opening.get(owner, ZERO),
        "closing": ledger.cash(owner),
        "entries": [
            {
                "number": posting.number,
                "date": posting.entry.date,
                "category": posting.entry.category,
                "description": posting.entry.memo,
                "amount": posting.amount,
                "balance": posting.balance,
            }
            for posting in ledger.postings(owner)
        ],
    }


class Terms(Arguments):
    base: Price = Field(description="The monthly base pay.")
    mission: Name = Field(description="Such as objective-raid.")
    employer: Name = Field(description="A faction, or a class such as is-house.")
    rating: Name | None = Field(default=None, description="A to F. Default: C.")
    reputation: Annotated[Decimal, Field(ge=-100, le=100)] | None = Field(
        default=None, description="For rule sets that pay by reputation."
    )
    months: Months | None = Field(default=None, description="Default: the mission’s usual length.")
    jumps: Jumps | None = Field(default=None, description="For rule sets that pay for travel.")
    travel_months: Annotated[int, Field(ge=0, le=120)] | None = Field(
        default=None, description=Message("In place of {jumps}.")
    )


def quote(path: Path, packs: Sequence[str], typed: Mapping[str, object]) -> Facts:
    terms = validated(Terms, typed)
    rules = open_session(path, packs=packs, required=False).rules
    formula = CampaignSystem.of(rules).quote
    if formula is None:
        raise KitgenError("These rules have no formula for contract pay.")
    quoted = formula(rules, QuoteTerms(**dict(terms)))
    return {
        "total": quoted.total,
        "notes": " ".join(quoted.notes),
        "lines": [
            {"label": line.label, "working": line.working, "amount": line.amount}
            for line in quoted.lines
        ],
    }
