"""The Keep's papers."""

from dataclasses import replace

from kitgen.packs.base.papers import DOCUMENTS as USUAL
from kitgen.packs.base.papers.booklet.view import ReferenceView, leaflet_view
from kitgen.packs.keep.views.briefing import briefing_in_inches, enemy_orders_in_inches
from kitgen.packs.keep.views.heat import heat_view
from kitgen.packs.keep.views.loadout import loadout_view
from kitgen.packs.keep.views.salvage import salvage_view
from kitgen.packs.keep.views.stores import stores_view
from kitgen.views.document import Document, Need
from kitgen.views.request import Request


def card_view(request: Request) -> ReferenceView:
    return leaflet_view(request, "keep-table", "Table card", "The Keep’s rules for a battle")


def _while_a_battle_waits(request: Request) -> bool:
    return any(b.is_waiting for c in request.companies() for b in request.live.battles_of(c))


_IN_INCHES = {"briefing": briefing_in_inches, "enemy-orders": enemy_orders_in_inches}

DOCUMENTS = [
    *(replace(d, view=_IN_INCHES[d.id], replaces=True) for d in USUAL if d.id in _IN_INCHES),
    Document(
        "table-card",
        card_view,
        "base/reference.html",
        needs_campaign=False,
        in_columns=True,
        need=Need.REFERENCE,
        tonight=_while_a_battle_waits,
    ),
    Document(
        "heat-track",
        heat_view,
        "keep/heat.html",
        need=Need.REFERENCE,
        needs_campaign=False,
        tonight=_while_a_battle_waits,
    ),
    Document(
        "loadout",
        loadout_view,
        "keep/loadout.html",
        need=Need.WORKSHEET,
        has_blank=True,
        tonight=_while_a_battle_waits,
    ),
    Document(
        "salvage-form",
        salvage_view,
        "keep/salvage.html",
        need=Need.WORKSHEET,
        has_blank=True,
        tonight=_while_a_battle_waits,
    ),
    Document("stores", stores_view, "keep/stores.html", has_blank=True),
]
