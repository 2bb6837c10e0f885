"""The documents that every campaign has."""

from kitgen.views.document import Document, importing_later

_later = importing_later(__package__)

DOCUMENTS = [
    Document(
        "booklet",
        _later("booklet.view:booklet_view"),
        "base/booklet.html",
        needs_campaign=False,
        in_columns=True,
        folds=True,
    ),
    Document(
        "reference",
        _later("booklet.view:reference_view"),
        "base/reference.html",
        needs_campaign=False,
        in_columns=True,
    ),
    Document(
        "tables",
        _later("booklet.view:own_tables_view"),
        "base/tables.html",
        subjects=lambda _: (),
        needs_campaign=False,
        in_columns=True,
        folds=True,
        in_kit=False,  # the booklet has them too
    ),
    Document(
        "ledger",
        _later("ledger:ledger_view"),
        "base/ledger.html",
        monthly=True,
        has_blank=True,
        is_kept=True,
    ),
    Document(
        "archive",
        _later("archive:archive_view"),
        "base/archive.html",
        gm_copy=True,
        is_backup=True,
        is_kept=True,
    ),
]
