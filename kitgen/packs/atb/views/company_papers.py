"""The papers of a company's upkeep and history."""

from kitgen.views import tonight
from kitgen.views.document import Document, importing_later

_later = importing_later(__package__)

DOCUMENTS = [
    Document(
        "month",
        _later("month:month_view"),
        "atb/month.html",
        monthly=True,
        looks_ahead=True,
        gm_copy=True,
        has_blank=True,
        tonight=tonight.always,
    ),
    Document(
        "repairs",
        _later("repairs:repairs_view"),
        "atb/repairs.html",
        has_blank=True,
        tonight=_later("repairs:has_work"),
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
    ),
    Document(
        "slip",
        _later("slip:slip_view"),
        "atb/slip.html",
        subjects=_later("slip:amended_battles"),
        gm_copy=True,
        has_blank=True,
    ),
    Document(
        "yearbook",
        _later("yearbook:yearbook_view"),
        "atb/yearbook.html",
        subjects=_later("yearbook:years"),
        is_kept=True,
    ),
]
