"""A fillable form, drawn by ReportLab."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from kitgen.model.form_fields import FORM, ROW_TAG, SEAL, in_row
from kitgen.render import drawn_frame
from kitgen.render.drawn_frame import HEAD_HEIGHT, KEY_LEFT, LABEL, MASTHEAD_HEIGHT, section_head
from kitgen.render.fonts import TEXT, TEXT_BOLD, TYPED_BOLD, warnings_about
from kitgen.render.form_boxes import BOX, blank, mark, text_field
from kitgen.render.paper import TYPE_HEIGHT, TYPE_WIDTH, Paper, Rendered
from kitgen.render.pen import (
    CENTRE,
    HAIR,
    INK,
    LINE,
    RIGHT,
    RULE,
    SOFT,
    TINT,
    Pen,
    Style,
)
from kitgen.render.tagged_canvas import TaggedCanvas
from kitgen.views.form import FormRow, FormTable, FormView, Question

_STRIP, _GAP, _COLUMN_HEADS = 13, 4.5, 8
_ROW, _LINE, _TAG, _HALF, _GUTTER = 8, 3.7, 11, 84, 6
_MOST_NOTES, _LEADING = 64, 4
_ABOVE_LINE, _WRITING_LINE, _LINE_LABEL = 7.2, 6, 12
_NAME, _DETAIL = Style(TEXT_BOLD, 9), Style(TEXT, 9, SOFT)
_RESPELT = (
    "The form’s fonts lack {}, so it spells them in Latin letters. "
    "To keep them, print it with {format=html}."
)


@dataclass(frozen=True)
class _Band:
    """A strip of the page that is never split. `head` goes above it wherever a table resumes."""

    height: float
    draw: Callable[[float], None]
    head: "_Band | None" = None
    whole: float = 0  # the height of its table, if that reads badly across two pages


def draw(view: FormView, paper: Paper) -> Rendered:
    frame = view.frame
    canvas = TaggedCanvas(frame, paper.width, paper.height)
    pen = Pen(canvas, paper, frame.accent)
    closing = _Band(
        HEAD_HEIGHT + _ROW * max(len(view.closing), 2) + 2, partial(_closing, pen, view)
    )
    pages = _paginate([*_table_bands(pen, view), *_reminders(pen, view), closing])
    for page in pages:
        with canvas.page():
            if page is pages[0]:
                drawn_frame.masthead(pen, frame)
                with canvas.tag("P"):
                    _verdicts(pen, view, len(pages))
            for y, band in page:
                with canvas.tag("P"):
                    band.draw(y)
            drawn_frame.foot(pen, frame, len(pages))
    return Rendered(canvas.finish(), warnings_about(pen.missing, _RESPELT))


def _paginate(bands: list[_Band]) -> list[list[tuple[float, _Band]]]:
    pages: list[list[tuple[float, _Band]]] = [[]]
    y, under = float(MASTHEAD_HEIGHT + _STRIP), None
    for band in bands:
        opens = band.head is not under or band.head is None
        needed = band.height + opens * (_GAP + (band.head.height if band.head else 0))
        if opens and 0 < band.whole < TYPE_HEIGHT - needed:
            needed += band.whole - band.height
        if y + needed > TYPE_HEIGHT:
            pages.append([])
            y, opens = -_GAP, True
        y += _GAP * opens
        for placed in (band.head, band) if opens else (band,):
            if placed:
                pages[-1].append((y, placed))
                y += placed.height
        under = band.head
    return pages


def _verdicts(pen: Pen, view: FormView, pages: int) -> None:
    top, x = MASTHEAD_HEIGHT, 0.0
    pen.box(KEY_LEFT, top, TYPE_WIDTH - KEY_LEFT, _STRIP, fill=TINT)
    for question in view.verdicts:
        if x:
            pen.shape([(x, top), (x, top + _STRIP)], stroke=LINE, weight=HAIR)
        left = x + 2 * bool(x)
        pen.write(question.label, left, top + 4.2, LABEL)
        if question.kind == "text":
            blank(pen, question.name, question.label, (left, top + 5.2, question.width - 5, 6.4))
        for value, label in question.options:
            place = (left + BOX / 2, top + 8.4)
            mark(pen, question.name, value, question.label, *place, required=question.required)
            left += 9.5 + pen.write(label, left + 5.4, top + 9.6, Style(TEXT, 10))
        x += question.width
    for field, width in zip(view.frame.fields, view.frame.field_widths, strict=True):
        pen.write(field.label, x, top + 4.2, LABEL)
        pen.write(field.value, x, top + 9.6, Style(TEXT, 10))
        x += width
    pen.rule(0, top + _STRIP, TYPE_WIDTH, RULE, INK)

    key = view.frame.key
    assert key
    pen.write(key.label, TYPE_WIDTH - 3, top + 4.2, LABEL, RIGHT)
    area = (KEY_LEFT + 3, top + 5.2, 48, 6.4)
    unseen = {FORM: f"{view.document} {pages}"}
    if key.value:
        pen.write(key.value, TYPE_WIDTH - 3, top + 10, Style(TYPED_BOLD, 13), RIGHT)
        unseen |= {**dict(view.printed_for), SEAL: view.seal}
    else:
        blank(pen, view.printed_for[0][0], key.label, area)
    flags = {"annotationFlags": "hidden", "fieldFlags": "readOnly"}
    for name, value in unseen.items():
        text_field(pen, name, key.label, area, value=value, **flags)


def _reminders(pen: Pen, view: FormView) -> Iterator[_Band]:
    lines = [line for text in view.reminders for line in pen.wrap(text, _DETAIL, TYPE_WIDTH)]

    def write(y: float) -> None:
        for index, line in enumerate(lines):
            pen.write(line, 0, y + 2 + index * _LEADING, _DETAIL)

    if lines:
        yield _Band(len(lines) * _LEADING - 1, write)


def _table_bands(pen: Pen, view: FormView) -> Iterator[_Band]:
    for number, table in enumerate(view.tables, start=1):
        head = _Band(HEAD_HEIGHT + _COLUMN_HEADS, partial(_table_head, pen, number, table))
        whole = 0 if table.heading else len(table.lines) * table.row_height
        for rows in table.lines:
            lines = max(len(_names(pen, table, row)) for row in rows)
            least = _ABOVE_LINE + _WRITING_LINE if table.has_line(rows[0]) else table.row_height
            height = max(least, lines * _LINE + 1.2)
            yield _Band(height, partial(_line, pen, table, rows, height), head, whole)


def _questions_left(table: FormTable) -> float:
    return TYPE_WIDTH - sum(q.width for q in table.questions) if table.heading else _TAG


def _width(table: FormTable) -> float:
    return _questions_left(table) + sum(question.width for question in table.questions)


def _names(pen: Pen, table: FormTable, row: FormRow) -> list[tuple[str, Style]]:
    width = _questions_left(table) - _TAG - 1
    texts = ((row.name, _NAME), (row.detail, _DETAIL))
    return [(line, style) for text, style in texts for line in pen.wrap(text, style, width)]


def _table_head(pen: Pen, number: int, table: FormTable, y: float) -> None:
    section_head(pen, y, number, table.title, table.aside)
    bottom = y + HEAD_HEIGHT + _COLUMN_HEADS
    baseline = bottom - 1.2
    for left in (0,) if table.heading else (0, _HALF + _GUTTER):
        pen.write("ID", left, baseline, LABEL)
        pen.write(table.heading, left + _TAG, baseline, LABEL)
        x = left + _questions_left(table)
        for question in table.questions:
            above = 3.4 * bool(question.options)
            pen.write(question.label, x + question.width / 2, baseline - above, LABEL, CENTRE)
            for middle, _, label in _option_places(question, x):
                pen.write(label, middle, baseline, LABEL, CENTRE)
            x += question.width
        pen.rule(left, bottom, _width(table), HAIR, INK)


def _option_places(question: Question, left: float) -> Iterator[tuple[float, str, str]]:
    for index, (value, label) in enumerate(question.options):
        yield left + (index + 0.5) * question.width / len(question.options), value, label


def _line(pen: Pen, table: FormTable, rows: tuple[FormRow, ...], height: float, y: float) -> None:
    middle = y + height / 2
    for left, row in zip((0, _HALF + _GUTTER), rows, strict=False):
        x = left + _questions_left(table)
        if row.tag:
            pen.write(pen.shorten(row.tag, _NAME, _TAG), left, middle + 1.1, _NAME)
        else:
            tall = min(6, height - 0.8)
            blank(pen, in_row(ROW_TAG, row.key), "ID", (left, middle - tall / 2, _TAG - 1.5, tall))
        names = _names(pen, table, row)
        for index, (text, style) in enumerate(names):
            pen.write(text, left + _TAG, middle + (index - len(names) / 2) * _LINE + 2.9, style)
        above = height - _WRITING_LINE * table.has_line(row)
        if table.line and table.has_line(row):
            _writing_line(pen, table.line, row, x, y + above)
        for question in table.questions:
            if question.options:
                pen.box(
                    x, y + 0.1, question.width, above - 0.6 * table.has_line(row) - 0.1, fill=TINT
                )
            if question.name not in row.without:
                _answer(pen, question, row, x, y + above / 2)
            x += question.width
        pen.rule(left, y + height, _width(table))


def _writing_line(pen: Pen, question: Question, row: FormRow, x: float, y: float) -> None:
    pen.write(question.label, x, y + 3.7, LABEL)
    area = (x + _LINE_LABEL, y, TYPE_WIDTH - x - _LINE_LABEL, _WRITING_LINE - 0.7)
    blank(pen, in_row(question.name, row.key), f"{row.tag} {question.label}".strip(), area)


def _answer(pen: Pen, question: Question, row: FormRow, x: float, middle: float) -> None:
    name, hint = in_row(question.name, row.key), f"{row.tag} {question.label}".strip()
    if question.kind == "text":
        blank(pen, name, hint, (x + 1.5, middle - 3, question.width - 1.5, 6))
    elif question.kind == "tick":
        mark(pen, name, None, hint, x + question.width / 2, middle)
    for centre, value, _ in _option_places(question, x):
        mark(pen, name, value, hint, centre, middle, required=question.required and bool(row.name))


def _closing(pen: Pen, view: FormView, y: float) -> None:
    section_head(pen, y, len(view.tables) + 1, view.closing_title, view.closing_aside)
    top, left = y + HEAD_HEIGHT + 1, TYPE_WIDTH - view.notes.width
    for index, question in enumerate(view.closing):
        line = top + index * _ROW
        pen.write(question.label, 0, line + 5, LABEL)
        area = (left - _GUTTER - question.width, line + 1, question.width, 6)
        blank(pen, question.name, question.label, area)
    # Not ruled, since the lines would run through typed text.
    height = min(TYPE_HEIGHT - top - 2, _MOST_NOTES)
    pen.box(left, top + 1, view.notes.width, height, stroke=LINE, weight=HAIR)
    pen.write(view.notes.label, left + 1.5, top + 4.4, LABEL)
    notes = (left + 1, top + 5, view.notes.width - 2, height - 4)
    text_field(pen, view.notes.name, view.notes.label, notes, fieldFlags="multiline")
