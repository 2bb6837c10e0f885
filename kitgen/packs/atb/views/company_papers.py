"""The papers of a company's upkeep and history."""

from kitgen.packs.atb.views.month import month_view
from kitgen.packs.atb.views.repairs import has_work, repairs_view
from kitgen.packs.atb.views.slip import amended_battles, slip_view
from kitgen.packs.atb.views.statement import has_just_ended, statement_subjects, statement_view
from kitgen.packs.atb.views.yearbook import yearbook_view, years
from kitgen.views import tonight
from kitgen.views.document import Document

DOCUMENTS = [
    Document(
        "month",
        month_view,
        "atb/month.html",
        monthly=True,
        looks_ahead=True,
        gm_copy=True,
        has_blank=True,
        tonight=tonight.always,
    ),
    Document("repairs", repairs_view, "atb/repairs.html", has_blank=True, tonight=has_work),
    Document(
        "statement",
        statement_view,
        "atb/statement.html",
        subjects=statement_subjects,
        tonight=has_just_ended,
        gm_copy=True,
        is_kept=True,
        has_blank=True,
    ),
    Document(
        "slip", slip_view, "atb/slip.html", subjects=amended_battles, gm_copy=True, has_blank=True
    ),
    Document("yearbook", yearbook_view, "atb/yearbook.html", subjects=years, is_kept=True),
]
