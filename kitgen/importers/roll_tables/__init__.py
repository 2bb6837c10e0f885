"""Roll tables from other programs' files."""

import re
from fractions import Fraction
from pathlib import Path

from kitgen.importers.assignment_table import parse_assignment_table
from kitgen.importers.cells import Reading
from kitgen.importers.pages import csv_page, is_workbook, workbook_pages
from kitgen.importers.roll_tables.draft import ROLL_ON, Draft, DraftRow, by_weight
from kitgen.importers.roll_tables.foundry import read_foundry
from kitgen.importers.roll_tables.grid import heading_score, read_grid
from kitgen.importers.roll_tables.markdown import RULED, read_markdown
from kitgen.model.names import title as title_of
from kitgen.model.validation import shown
from kitgen.rules.dice import Dice
from kitgen.rules.spans import Span

_DEFAULT_SHEET = re.compile(r"(sheet|tabelle|feuil|hoja) ?\d*", re.IGNORECASE)


def read_roll_tables(
    path: Path, reading: Reading, dice: Dice | None = None, worksheet: str | None = None
) -> list[Draft]:
    """Faults that leave the rest readable stay in `reading`. `dice` overrule the file's own."""
    title, suffix = title_of(path.stem.replace("_", "-")), path.suffix.lower()
    if suffix in (".yaml", ".yml"):
        reading.refuse(None, "A YAML table needs no importing.", "Copy it into the house/ folder.")
    content = reading.content(path)
    drafts: list[Draft | None] = []
    if is_workbook(content):
        pages = workbook_pages(content, heading_score, worksheet, reading)
        for page in pages:
            is_named = len(pages) > 1 or (worksheet and not _DEFAULT_SHEET.fullmatch(page.name))
            if len(pages) > 1 and not heading_score(page.lines[0][1]):
                reading.warn(None, f"The worksheet '{page.name}' has no rolls, and was not read.")
                continue
            own = Reading(f"{reading.file}[{page.name}]", reading.problems, reading.warnings)
            name = page.name if is_named else title
            drafts.append(read_grid(page, name, dice, own if is_named else reading))
    elif re.match(r'\s*(\[\s*)?\{\s*"', text := reading.text(content)) or suffix == ".json":
        drafts += read_foundry(text, dice, reading)
    elif suffix in (".md", ".markdown") or RULED.search(text):
        drafts += read_markdown(text, title, dice, reading)
    elif suffix == ".txt" and not _has_headings(text):
        drafts.append(read_megamek(text, title, reading))
    else:
        drafts.append(read_grid(csv_page(text, heading_score, reading), title, dice, reading))
    if not drafts and not reading.problems:
        reading.refuse(None, "The file holds no roll table.", "Give each row a roll and a result.")
    return [draft for draft in drafts if draft]


def _has_headings(text: str) -> bool:
    """Excel saves tab-separated text as .txt, which is also MegaMek's ending."""
    rows = (re.split("[,;\t]", line) for line in text.split("\n", 10)[:10] if line[:1] != "#")
    return any(heading_score([cell.strip(' "') for cell in cells]) > 4 for cells in rows) or bool(
        re.search(r"^[\d.–-]+\t", text, re.MULTILINE)
    )


def read_megamek(text: str, title: str, reading: Reading) -> Draft:
    table = parse_assignment_table(text)
    if not table.rows:
        fix = "A MegaMek table has its name on the first line, and then lines of 'unit,weight'."
        reading.refuse(None, "No line has a result and a weight.", fix)
    for line, skipped in table.skipped:
        reading.warn(line, f"{shown(skipped)} has no whole weight above 0, so it was left out.")
    name, _, last = table.name.rstrip(", ").rpartition(",")
    if name and last.strip().isdecimal():
        cause = f"{shown(table.name)} looks like a row, and MegaMek would take it for the name."
        reading.object_to(1, cause, "Put the table's name on a line above it.")
    weighted = []
    for entry in table.rows:
        label, links = (ROLL_ON + entry.name, (entry.name,)) if entry.is_table else (entry.name, ())
        row = DraftRow(entry.line, Span(None, None), label, links=links)
        weighted.append((row, Fraction(entry.weight)))
    return Draft(reading, None, table.name.rstrip(", ") or title, *by_weight(weighted, reading))
