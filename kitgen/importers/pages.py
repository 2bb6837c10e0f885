"""CSV, xlsx or a JSON list as rows of cells, with the row of headings found among them."""

import csv
import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from kitgen.importers.cells import Line, Number, Page, Reading
from kitgen.model.messages import Command, Message
from kitgen.model.names import find

SEPARATORS = ",;\t|"
MOST_TITLE_LINES = 50
_ESCAPED = re.compile(r"'+([-=+@]|#(?!\d))")  # the apostrophe that keeps text from being a formula

# How much a row looks like the headings.
Score = Callable[[Sequence[str]], int]


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def workbook_pages(
    content: bytes, score: Score, wanted: str | None, reading: Reading
) -> list[Page]:
    """Every worksheet with something in it, or only the one `wanted`."""
    from kitgen.importers.workbook import read_workbook  # slow to import

    sheets = read_workbook(content, reading)
    pages = []
    for name in [find(wanted, list(sheets), "worksheet")] if wanted else sheets:
        lines = sheets[name]
        scores = [score(cells) for _, cells in lines[:MOST_TITLE_LINES]]
        start = scores.index(max(scores))
        pages.append(Page(lines[start:], lines[:start], name))
    return pages


def csv_page(text: str, score: Score, reading: Reading) -> Page:
    lines = [f"{line}\n" for line in text.removesuffix("\n").split("\n")]
    start, separator = _find_header(lines, score)
    above = [(n, _split(line, separator)) for n, line in enumerate(lines[:start], start=1)]
    return Page(list(_rows(lines, start, separator, reading)), above, separator=separator)


def parse_json(text: str, reading: Reading) -> Any:
    """Numbers are given as `Number`, digit for digit."""

    def without_twins(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        record: dict[str, Any] = {}
        for key, value in pairs:
            if key in record and record[key] != value:
                reading.refuse(None, f"One record gives '{key}' twice.", "Keep one of them.")
            record[key] = value
        return record

    try:
        return json.loads(
            text, parse_float=Number, parse_int=Number, object_pairs_hook=without_twins
        )
    except json.JSONDecodeError as error:
        cause = f"The JSON is damaged or cut short ({error.msg}, at column {error.colno})."
        reading.refuse(error.lineno, cause, "Mend it there, or export the file again.")
    except RecursionError:
        reading.refuse(None, "The JSON is nested too deeply.", "Export the file again.")


def json_page(records: object, reading: Reading) -> Page:
    """A list of flat records, as kitgen exports. A record's place stands for its line."""
    if not isinstance(records, list) or not all(
        isinstance(record, dict) and not any(isinstance(v, dict | list) for v in record.values())
        for record in records
    ):
        fix = Message("Give a list of records, as {} writes, or CSV or xlsx.", Command("export"))
        reading.refuse(None, "The file is JSON, but not a list of rows.", fix)
    header = list(dict.fromkeys(key for record in records for key in record))[:200]
    rows = [[_json_cell(record.get(key)) for key in header] for record in records]
    return Page(list(enumerate([header, *rows])))


def unescaped(cell: str) -> str:
    return cell[1:] if _ESCAPED.match(cell) else cell


def _json_cell(value: object) -> str:
    if isinstance(value, Number):
        return value
    return "" if value is None else str(value).strip()


def _split(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def _find_header(lines: list[str], score: Score) -> tuple[int, str]:
    """The line and the separator that give the most headings. Titles and `sep=` give none."""
    scores = {}
    for number, line in enumerate(lines[:MOST_TITLE_LINES]):
        for separator in SEPARATORS:
            cells = _split(line, separator)
            scores[number, separator] = score(cells), -number, len(cells)
    return max(scores, key=scores.__getitem__)


def _rows(lines: list[str], start: int, separator: str, reading: Reading) -> Iterator[Line]:
    # Only a strict reader notices a quote that swallows rows, and it minds a space after one.
    padding = re.compile(rf'(?<!")((?:"")*") +(?={re.escape(separator)}|$)')
    tidy = (padding.sub(r"\1", line) for line in lines[start:])
    reader = csv.reader(tidy, delimiter=separator, skipinitialspace=True, strict=True)
    line = start + 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = start + reader.line_num + 1
    except csv.Error:
        fix = 'Put quotes around the whole cell, and write a quote inside it as "".'
        reading.refuse(line, "A cell opens with a quote that does not close at its end.", fix)
