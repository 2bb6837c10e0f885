"""Alpha Strike's papers."""

from kitgen.views import document
from kitgen.views.document import Document, Need, importing_later

_later = importing_later(__package__)

DOCUMENTS = [
    Document(
        "unit-cards",
        _later("cards:battle_cards_view"),
        "alpha-strike/cards.html",
        subjects=importing_later("kitgen.packs.base.papers")("common.engagement:waiting_battles"),
        gm_copy=True,
        has_blank=True,
        tonight=document.until_it_is_fought,
        need=Need.BATTLE,
        is_cut_up=True,
    ),
    Document(
        "company-cards",
        _later("cards:company_cards_view"),
        "alpha-strike/cards.html",
        tonight=_later("cards:fights_without_a_briefing"),
        need=Need.WORKSHEET,
        is_cut_up=True,
    ),
]
