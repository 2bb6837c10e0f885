"""What the desk says of Chaos Campaign's papers, and the track that its players are waiting for."""

from collections.abc import Iterator

from kitgen.model.dates import long_date
from kitgen.packs.chaos.status import day_of_next_track
from kitgen.views.frame import Field
from kitgen.views.paper_notes import Card, PaperNotes, Topic
from kitgen.views.request import Request


def _next_track(request: Request) -> Iterator[Card]:
    """Its day is on the dossier. Its type is the GM's to know until then."""
    for company in request.companies():
        is_one_waiting = any(battle.is_waiting for battle in request.live.battles_of(company))
        if not is_one_waiting and (due := day_of_next_track(request.live, company)):
            day = Field("Fought on", long_date(due))
            yield Card(Topic.BATTLE, "The next track", "Its briefing comes on the day.", [day])


NOTES = PaperNotes(
    purposes={
        "ledger": "The support points that the company earned and spent in one month.",
        "briefing": "The map, the forces and the objectives of the track that is to be played.",
        "form": "Fill it in during a track, and enter the result from it afterwards.",
        "report": "How a track went, with its pay and losses.",
    },
    cards=_next_track,
)
