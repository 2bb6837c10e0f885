"""`company succession`."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.wording import listed
from kitgen.packs.pirates.settling import settle
from kitgen.packs.pirates.state import Verdict, band_of, peek
from kitgen.packs.pirates.succession import APPOINT, appointable, favourite, fill_posts


class Appoint(Arguments):
    person: Annotated[str | None, Positional(), Shown("PERSON")] = Field(
        default=None, description="Default: the most skilled warrior."
    )


def appoint(turn: Turn, company: Company, order: Appoint) -> None:
    """Name the officer for an empty post, when the commander has held order."""
    if not peek(company).appointing:
        raise KitgenError("No post is the commander’s to fill (pirates.hold-order).")
    candidates = appointable(company)
    key = company.find_person(order.person) if order.person else None
    if key and key not in candidates:
        raise KitgenError(
            f"{company.people[key].name} cannot take the post (pirates.hold-order).",
            f"Name a warrior who is not an officer: {listed(candidates, 'or') or 'there is none'}.",
        )
    if candidates and company.leader:
        settle(turn, company, Verdict(winner=key or favourite(turn, company)))
        return
    band_of(company).appointing = False
    turn.answered(company, APPOINT)
    fill_posts(turn, company)


def appoint_by_default(turn: Turn, company: Company, _: str) -> None:
    if peek(company).appointing:
        appoint(turn, company, Appoint())
