"""The documents of Against the Bot. What it adds to those of base is in `sections`."""

from kitgen.views import document
from kitgen.views.document import Document, Need, importing_later

_later = importing_later(__package__)

DOCUMENTS = [
    Document(
        "offers",
        _later("offers:offers_view"),
        "atb/offers.html",
        tonight=_later("offers:while_an_offer_can_be_signed"),
        need=Need.REFERENCE,
        forecasts=True,
        before="dossier",
    ),
    Document(
        "month",
        _later("month:month_view"),
        "atb/month.html",
        monthly=True,
        looks_ahead=True,
        gm_copy=True,
        has_blank=True,
        tonight=document.always,
        before="repairs",
    ),
    Document(
        "statement",
        _later("statement:statement_view"),
        "atb/statement.html",
        subjects=_later("statement:statement_subjects"),
        tonight=_later("statement:has_just_ended"),
        gm_copy=True,
        is_kept=True,
        has_blank=True,
        before="slip",
    ),
]
