"""The papers of a noble house."""

from kitgen.packs.base.papers.booklet.view import ReferenceView, table_leaflet
from kitgen.packs.nobles.views.crusade import crusade_view, crusades
from kitgen.packs.nobles.views.defence import defence_view, region_battles
from kitgen.packs.nobles.views.facilities import facilities_view
from kitgen.packs.nobles.views.household import household_view
from kitgen.packs.nobles.views.landhold import landhold_view
from kitgen.packs.nobles.views.taxes import taxed_months, taxes_view
from kitgen.views import document
from kitgen.views.document import Document, Need, Request


def tables_view(request: Request) -> ReferenceView:
    return table_leaflet(request, "nobles.", "Noble house", "Every table of the landhold")


DOCUMENTS = [
    Document("landhold", landhold_view, "nobles/landhold.html", tonight=document.always),
    Document("household", household_view, "nobles/household.html", tonight=document.always),
    Document("taxes", taxes_view, "nobles/taxes.html", subjects=taxed_months, monthly=True),
    Document("facilities", facilities_view, "nobles/facilities.html"),
    Document(
        "defence",
        defence_view,
        "nobles/defence.html",
        subjects=region_battles,
        need=Need.WORKSHEET,
        tonight=document.until_it_is_fought,
    ),
    Document(
        "crusade",
        crusade_view,
        "nobles/crusade.html",
        subjects=crusades,
        tonight=document.until_it_closes,
    ),
    Document(
        "noble-tables", tables_view, "base/reference.html", needs_campaign=False, in_columns=True
    ),
]
