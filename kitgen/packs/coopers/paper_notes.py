"""What the desk says of Coopers World's papers, and the missions that lead the players' view."""

from collections.abc import Iterator

from kitgen.model.dates import long_date
from kitgen.packs.coopers.applications import terms_of
from kitgen.packs.coopers.missions import name_of
from kitgen.packs.coopers.state import Progress, cr, purse, standing_of, world_of
from kitgen.views.frame import Field
from kitgen.views.paper_notes import Card, PaperNotes, Topic
from kitgen.views.request import Request


def _missions(request: Request) -> Iterator[Card]:
    """As the news sheet has them, and a company's own terms as its packet has them."""
    for mission in (each for each in world_of(request.live).missions.values() if not each.over):
        fields = [Field("Employer", mission.employer), Field("Fought on", long_date(mission.day))]
        is_taken = False
        for company in request.companies():
            standing = standing_of(company)
            for deal in mission.applications(Progress.ENGAGED):
                if company.id in deal.companies:
                    own = [
                        Field("Agreed", terms_of(request.rules, deal)),
                        Field("Honour", str(standing.honour)),
                        Field("Notoriety", str(standing.notoriety)),
                    ]
                    title, is_taken = name_of(mission, deal.portion), True
                    yield Card(Topic.CONTRACT, title, mission.briefing, fields + own, "packet")
        if mission.is_open and not (is_taken or all(map(mission.engaged, mission.portions))):
            yield Card(Topic.OFFER, mission.title, mission.briefing, fields, "news")


def _standing(request: Request) -> Iterator[Field]:
    for company in request.companies():
        standing = standing_of(company)
        yield Field("Credits", cr(purse(request.rules, request.live, company)))
        yield Field("Reputation", f"Honour {standing.honour}, Notoriety {standing.notoriety}")


NOTES = PaperNotes(
    purposes={
        "news": "The month’s missions, troops for hire and adverts, for every company.",
        "rosters": "Every company’s troops, for all to see.",
        "catalogues": "What each supplier sells.",
        "debrief": "How a mission went, for every company to read.",
        "packet": "One company’s private letters, bids and accounts.",
        "orders": "A company fills it in and sends it to the umpire alone.",
        "tally": "The umpire keeps one for each company during a game.",
        "umpire": "What no company may see of one month.",
    },
    cards=_missions,
    standing=_standing,
)
