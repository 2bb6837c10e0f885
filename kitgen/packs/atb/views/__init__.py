"""The documents of Against the Bot."""

from kitgen.packs.atb.views import battle_papers, company_papers
from kitgen.packs.atb.views.cards import cards_view
from kitgen.packs.atb.views.dossier import dossier_subjects, dossier_view
from kitgen.packs.atb.views.offers import offers_view
from kitgen.packs.atb.views.open_offers import (
    is_running_or_can_be_signed,
    while_an_offer_can_be_signed,
)
from kitgen.packs.atb.views.toe import toe_view
from kitgen.views import tonight
from kitgen.views.document import Document, Need

DOCUMENTS = [
    Document(
        "offers",
        offers_view,
        "atb/offers.html",
        tonight=while_an_offer_can_be_signed,
        need=Need.REFERENCE,
        forecasts=True,
    ),
    Document(
        "dossier",
        dossier_view,
        "atb/dossier.html",
        subjects=dossier_subjects,
        tonight=is_running_or_can_be_signed,
        gm_copy=True,
        has_blank=True,
    ),
    Document(
        "toe", toe_view, "atb/toe.html", has_blank=True, tonight=tonight.always, need=Need.REFERENCE
    ),
    Document("cards", cards_view, "atb/cards.html", has_blank=True),
    *battle_papers.DOCUMENTS,
    *company_papers.DOCUMENTS,
]
