"""The documents of Against the Bot."""

from kitgen.packs.atb.views import battle_papers, company_papers
from kitgen.views import tonight
from kitgen.views.document import Document, Need, importing_later

_later = importing_later(__package__)
_base = importing_later("kitgen.packs.base.papers")

DOCUMENTS = [
    Document(
        "offers",
        _later("offers:offers_view"),
        "atb/offers.html",
        tonight=_later("open_offers:while_an_offer_can_be_signed"),
        need=Need.REFERENCE,
        forecasts=True,
    ),
    Document(
        "dossier",
        _base("dossier:dossier_view"),
        "atb/dossier.html",
        subjects=_base("dossier:dossier_subjects"),
        tonight=_later("open_offers:is_running_or_can_be_signed"),
        gm_copy=True,
        has_blank=True,
    ),
    Document(
        "toe",
        _base("toe:toe_view"),
        "atb/toe.html",
        has_blank=True,
        tonight=tonight.always,
        need=Need.REFERENCE,
    ),
    Document("cards", _base("cards:cards_view"), "atb/cards.html", has_blank=True),
    *battle_papers.DOCUMENTS,
    *company_papers.DOCUMENTS,
]
