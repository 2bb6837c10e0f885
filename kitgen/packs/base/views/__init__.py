"""The documents that every campaign has."""

from kitgen.packs.base.views.archive import archive_view
from kitgen.packs.base.views.booklet.view import booklet_view, own_tables_view, reference_view
from kitgen.packs.base.views.ledger import ledger_view
from kitgen.views.document import Document

DOCUMENTS = [
    Document(
        "booklet",
        booklet_view,
        "base/booklet.html",
        needs_campaign=False,
        in_columns=True,
        folds=True,
    ),
    Document(
        "reference", reference_view, "base/reference.html", needs_campaign=False, in_columns=True
    ),
    Document(
        "tables",
        own_tables_view,
        "base/tables.html",
        subjects=lambda _: (),
        needs_campaign=False,
        in_columns=True,
        folds=True,
        in_kit=False,  # the booklet has them too
    ),
    Document("ledger", ledger_view, "base/ledger.html", monthly=True, has_blank=True, is_kept=True),
    Document(
        "archive", archive_view, "base/archive.html", gm_copy=True, is_backup=True, is_kept=True
    ),
]
