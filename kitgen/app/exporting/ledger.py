"""A company's ledger for other programs, numbered as it is on paper."""

from kitgen.app.exporting.sheet_formats import SHEET_FORMATS, as_sheet
from kitgen.app.requests import request_for
from kitgen.app.session import Session
from kitgen.model.journal import GM
from kitgen.model.names import find
from kitgen.packs.base.papers.ledger_sheet import COLUMNS, ledger_rows
from kitgen.render.beancount import Movement, as_beancount


def export_ledger(
    session: Session, format: str = "csv", *, month: str | None = None, company: str | None = None
) -> bytes:
    format = find(format, [*SHEET_FORMATS, "beancount"], "format")
    request = request_for(session, GM, company=company, month=month)
    rows = ledger_rows(request)
    if format == "beancount":
        return as_beancount(request.find_company().name, list(map(Movement._make, rows))).encode()
    return as_sheet(format, "Ledger", COLUMNS, rows)
