"""The worksheets of an xlsx file, as text."""

import posixpath
import re
import warnings
from collections.abc import Iterator
from datetime import date, datetime
from decimal import Decimal
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring
from openpyxl import load_workbook
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.utils.escape import unescape

from kitgen.importers.cells import SAVE_AGAIN, UNCALCULATED, Line, Marked, Number, Reading
from kitgen.model.errors import KitgenError

MOST_UNPACKED_MEGABYTES = 10
_MOST_PARTS = 500
_LAST_ROW, _LAST_COLUMN = 50_000, 200
_MOST_CELLS = 500_000
# A format that shows 500 as 500k. With a comma before the letter, it would divide the number first.
_SHORTHAND = re.compile(r'[0#](?:\\? )?["\\] ?([kKM])\b')

Trees = dict[str, Element]  # the workbook's XML parts, by name


def read_workbook(content: bytes, reading: Reading) -> dict[str, list[Line]]:
    """The rows that hold something, for each worksheet that has any."""
    try:
        unpacked, trees = _unpacked(content, reading)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which we do not read
            book = load_workbook(unpacked, read_only=True, data_only=True, keep_links=False)
            parts = _worksheet_parts(trees)
            found = {
                sheet.title: list(_lines(sheet, trees[parts[sheet.title]], reading))
                for sheet in book.worksheets
            }
    except KitgenError:
        raise
    except Exception:  # a damaged file raises whatever the zip, XML or cell reader trips over
        reading.refuse(None, "The workbook is damaged or cut short.", SAVE_AGAIN)
    return {name: lines for name, lines in found.items() if lines}


def _unpacked(content: bytes, reading: Reading) -> tuple[BytesIO, Trees]:
    """A checked copy without compression, in which no part can outgrow the size that it states."""
    copy, trees = BytesIO(), {}
    with ZipFile(BytesIO(content)) as archive, ZipFile(copy, "w") as plain:
        parts = archive.infolist()
        size = sum(part.file_size for part in parts)
        if len(parts) > _MOST_PARTS or size > MOST_UNPACKED_MEGABYTES * 2**20:
            cause = f"The workbook unpacks to more than {MOST_UNPACKED_MEGABYTES} MB"
            fix = "Save the one worksheet as CSV UTF-8."
            reading.refuse(None, f"{cause} or {_MOST_PARTS} parts.", fix)
        is_deflated = all(part.compress_type in (ZIP_STORED, ZIP_DEFLATED) for part in parts)
        if not (is_deflated and any(part.filename.startswith("xl/") for part in parts)):
            reading.refuse(None, "The file is a zip archive, but not an xlsx workbook.", SAVE_AGAIN)
        for name in dict.fromkeys(archive.namelist()):
            data = archive.open(name).read(archive.getinfo(name).file_size)
            try:
                if name.endswith((".xml", ".rels")):
                    trees[name] = fromstring(data, forbid_dtd=True)
            except DefusedXmlException:
                cause = "The workbook declares XML entities, which no spreadsheet writes."
                reading.refuse(None, cause, SAVE_AGAIN)
            # openpyxl undoes the capital spelling of this escape in some cells and not in others.
            # It leaves the small one alone, so that `_text` undoes every escape exactly once.
            plain.writestr(name, data.replace(b"_x005F_", b"_x005f_"))
    return copy, trees


def _links(trees: Trees, part: str) -> Iterator[tuple[Element, str]]:
    """Each relationship of a part, with the name in the archive that it leads to."""
    folder, name = posixpath.split(part)
    for link in trees[posixpath.join(folder, "_rels", f"{name}.rels")]:
        yield link, posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")


def _worksheet_parts(trees: Trees) -> dict[str, str]:
    roots = _links(trees, "")
    book = next(part for link, part in roots if link.attrib["Type"].endswith("/officeDocument"))
    parts = {link.attrib["Id"]: part for link, part in _links(trees, book)}
    return {
        sheet.attrib["name"]: parts[value]
        for sheet in trees[book].iterfind(".//{*}sheet")
        for key, value in sheet.attrib.items()
        if key.endswith("}id") and value in parts
    }


def _lines(sheet: Any, root: Element, reading: Reading) -> Iterator[Line]:
    # openpyxl's streaming reader hides merged cells and formulas that have no result, and its
    # other reader fills in every cell of a merged range, however vast.
    filled = [cell for cell in root.iterfind(".//{*}c") if len(cell)]
    places = [coordinate_to_tuple(cell.get("r", "A1")) for cell in filled]
    depth, width = map(max, zip((1, 1), *places, strict=True))
    if depth > _LAST_ROW or width > _LAST_COLUMN or depth * width > _MOST_CELLS:
        cause = f"The worksheet '{sheet.title}' reaches row {depth:,} and column {width:,}."
        reading.refuse(None, cause, "Delete its stray cells, or save what you need as CSV UTF-8.")
    sheet.reset_dimensions()  # some programs state them wrongly
    are_placed = all("r" in cell.attrib for cell in filled)
    bounds = {"max_row": depth, "max_col": width} if are_placed else {}
    rows = [[_cell(cell) for cell in row] for row in sheet.iter_rows(**bounds)]
    for cell, (row, column) in zip(filled, places, strict=True):
        if are_placed and _lacks_result(cell):
            rows[row - 1][column - 1] = UNCALCULATED
    merged = root.iterfind(".//{*}mergeCell") if are_placed else ()
    for left, top, _, bottom in (range_boundaries(area.attrib["ref"]) for area in merged):
        # A lance's name, merged down the side of its four rows, belongs to each of them.
        if left and top and left <= width:
            for cells in filter(any, rows[top:bottom]):
                cells[left - 1] = _marked(rows[top - 1][left - 1], is_merged=True)
    for each in root.iterfind(".//{*}row[@hidden][@r]") if are_placed else ():
        if each.get("hidden") in ("1", "true") and (place := int(each.attrib["r"])) <= len(rows):
            rows[place - 1] = [_marked(text, look="hidden") for text in rows[place - 1]]
    return ((number, cells) for number, cells in enumerate(rows, start=1) if any(cells))


def _lacks_result(cell: Element) -> bool:
    is_formula = any(child.tag.rpartition("}")[2] == "f" for child in cell)
    return is_formula and not (cell.findtext("{*}v") or cell.get("t") == "str")


def _marked(text: str, *, is_merged: bool = False, look: str = "") -> Marked:
    cell = Number(text) if isinstance(text, Number) else Marked(text)
    cell.is_merged = is_merged or getattr(text, "is_merged", False)
    cell.look = look or getattr(text, "look", "")
    cell.is_red = getattr(text, "is_red", False)
    return cell


def _cell(cell: Any) -> str:
    text = _text(cell)
    if not text or not ((font := cell.font).strike or _is_red(font.color)):
        return text
    marked = _marked(text, look="struck through" if font.strike else "")
    marked.is_red = _is_red(font.color)
    return marked


def _is_red(colour: Any) -> bool:
    if colour is None or colour.type != "rgb":
        return False
    red, green, blue = bytes.fromhex(colour.rgb[-6:])
    return red > 2 * max(green, blue, 0x40)


def _text(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case int() | float():
            number = Decimal(f"{value:.15g}")  # the digits that a spreadsheet shows
            if "%" in cell.number_format:
                return f"{(number * 100).normalize():f}%"
            if shorthand := _SHORTHAND.search(cell.number_format):
                return f"{number:f}{shorthand[1]}"
            return Number(f"{number:f}")
        case datetime() | date():
            return value.isoformat()[:10]
        case _:
            return str(unescape(str(value))).strip()
