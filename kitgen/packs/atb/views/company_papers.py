"""The papers of a company's upkeep and history."""

from kitgen.views import tonight
from kitgen.views.document import Document, importing_later

_later = importing_later(__package__)
_base = importing_later("kitgen.packs.base.papers")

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
        _base("repairs:repairs_view"),
        "atb/repairs.html",
        has_blank=True,
        tonight=_base("repairs:has_work"),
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
        _base("slip:slip_view"),
        "atb/slip.html",
        subjects=_base("slip:amended_battles"),
        gm_copy=True,
        has_blank=True,
    ),
    Document(
        "yearbook",
        _base("yearbook:yearbook_view"),
        "atb/yearbook.html",
        subjects=_base("yearbook:years"),
        is_kept=True,
    ),
]
