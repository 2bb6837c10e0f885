"""The formats that any list of rows can be exported in."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Sequence

from kitgen.model.errors import KitgenError
from kitgen.model.names import find
from kitgen.render.spreadsheet import as_csv, as_json
from kitgen.views.attachment import Cell

SHEET_FORMATS = ("csv", "xlsx", "json")


def as_sheet(
    format: str, title: str, columns: Sequence[str], rows: Iterable[Sequence[Cell]]
) -> bytes:
    format = find(format, SHEET_FORMATS, "format")
    if format == "xlsx":
        from kitgen.render.workbook import as_xlsx  # slow to import

        try:
            return as_xlsx(title, columns, rows)
        except OSError as error:  # openpyxl works in a temporary file
            cause = f"The workbook cannot be made: {error.strerror}."
            raise KitgenError(cause, "Check that the disk has room.") from None
    return (as_csv if format == "csv" else as_json)(columns, rows).encode()


def as_saved(data: bytes, format: str) -> bytes:
    """Without the mark, Excel reads a CSV file in the machine's old code page."""
    return BOM_UTF8 + data if format == "csv" and not data.isascii() else data
