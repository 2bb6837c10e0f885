"""`handout list` and `handout release`."""

from datetime import date
from typing import Annotated

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company
from kitgen.model.dates import long_date
from kitgen.model.effects import Trigger, handout_id
from kitgen.model.errors import KitgenError
from kitgen.model.names import find
from kitgen.packs.base.house.effects import release
from kitgen.rules.handouts import Handout
from kitgen.views.listing import Rows
from kitgen.views.request import Request


class ReleaseHandout(Arguments):
    handout: Annotated[str, Positional()]


def release_handout(turn: Turn, company: Company, order: ReleaseHandout) -> None:
    """Give the players a handout now. It joins tonight's packet."""
    handouts = {key: each for key, each in turn.rules.handouts.items() if each.is_for(company)}
    if not handouts:
        raise KitgenError(
            f"There is no handout for {company.name}.", "Write one as house/handouts/NAME.md."
        )
    names = {key: [each.title] for key, each in handouts.items()}
    key = find(handout_id(order.handout), names, "handout")
    if given := handouts[key].release_to(company, turn.today):
        raise KitgenError(f"The handout {key} was released on {long_date(given.date)}.")
    release(turn, company, key)


def list_handouts(request: Request) -> Rows:
    """The handouts in house/handouts/, and which of them the players may see."""
    company, today = request.find_company(), request.live.clock.date
    return [
        {
            "id": key,
            "title": handout.title,
            "kind": handout.heading.kind.label,
            "state": _state(handout, company, today),
        }
        for key, handout in request.rules.handouts.items()
        if handout.is_for(company)
    ]


def _state(handout: Handout, company: Company, today: date) -> str:
    if given := handout.release_to(company, today):
        return f"Released on {long_date(given.date)}"
    match hold := handout.heading.hold:
        case Trigger():
            return f"Held, for release {hold.moment}"
        case date():
            return f"Held until {long_date(hold)}"
    return "Held" if hold else "Not held"
