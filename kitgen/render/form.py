"""A fillable form, drawn by ReportLab."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from reportlab.lib.units import mm

from kitgen.model.dates import long_date
from kitgen.model.form_fields import FORM, ROW_TAG, SEAL, in_row
from kitgen.render.fonts import DISPLAY, TEXT, TEXT_BOLD, TYPED_BOLD, warnings_about
from kitgen.render.paper import TYPE_HEIGHT, TYPE_WIDTH, Paper, Rendered
from kitgen.render.pen import (
    ACCENT,
    CENTRE,
    HAIR,
    INK,
    LINE,
    RIGHT,
    RULE,
    SOFT,
    TINT,
    WHITE,
    Pen,
    Style,
)
from kitgen.render.tagged_canvas import TaggedCanvas
from kitgen.views.form import FormRow, FormTable, FormView, Question
from kitgen.views.frame import Frame, Polygon, Stamp

_STRIP, _GAP, _COLUMN_HEADS, _OPTION_HEADS = 13, 4.5, 4.6, 3.4
_ROW, _LINE, _TAG, _HALF, _GUTTER = 8, 3.7, 11, 84, 6
_MOST_NOTES, _LEADING = 64, 4
_ABOVE_LINE, _WRITING_LINE, _LINE_LABEL = 7.2, 6, 12
_NAME, _DETAIL = Style(TEXT_BOLD, 9), Style(TEXT, 9, SOFT)
_RESPELT = (
    "The form’s fonts lack {}, so it spells them in Latin letters. "
    "To keep them, print it with {format=html}."
)
BOX = 4  # millimetres
UNSEEN: dict[str, Any] = {
    "fillColor": None,
    "borderColor": None,
    "borderWidth": 0,
    "textColor": INK,
}
MASTHEAD_HEIGHT = 27
KEY_LEFT = 120
HEAD_HEIGHT = 5.6
LABEL = Style(TEXT_BOLD, 8, SOFT, spacing=0.02, capitals=True)

_TITLES_LEFT = 25
_STAMP_HEIGHT = 13.4
_SVG_UNIT = 0.25  # in millimetres
_KICKER = Style(DISPLAY, 9, spacing=0.16, capitals=True)
_HEAD = Style(DISPLAY, 11, spacing=0.06, capitals=True)
_DECK = Style(TEXT, 11)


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
    pen = Pen(canvas, paper, frame.accent, frame.theme)
    closing = _Band(
        HEAD_HEIGHT + _ROW * max(len(view.closing), 2) + 2, partial(_closing, pen, view)
    )
    pages = _paginate([*_table_bands(pen, view), *_reminders(pen, view), closing])
    for page in pages:
        with canvas.page():
            if page is pages[0]:
                masthead(pen, frame)
                with canvas.tag("P"):
                    _verdicts(pen, view, len(pages))
            for y, band in page:
                with canvas.tag("P"):
                    band.draw(y)
            foot(pen, frame, len(pages))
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
        head = _Band(_head_height(table), partial(_table_head, pen, number, table))
        whole = 0 if table.heading else len(table.lines) * table.row_height
        for rows in table.lines:
            lines = max(len(_names(pen, table, row)) for row in rows)
            least = _ABOVE_LINE + _WRITING_LINE if table.has_line(rows[0]) else table.row_height
            height = max(least, lines * _LINE + 1.2)
            yield _Band(height, partial(_line, pen, table, rows, height), head, whole)


def _head_height(table: FormTable) -> float:
    has_options = any(question.options for question in table.questions)
    return HEAD_HEIGHT + _COLUMN_HEADS + _OPTION_HEADS * has_options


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
    bottom = y + _head_height(table)
    baseline = bottom - 1.2
    for left in (0,) if table.heading else (0, _HALF + _GUTTER):
        pen.write("ID", left, baseline, LABEL)
        pen.write(table.heading, left + _TAG, baseline, LABEL)
        x = left + _questions_left(table)
        for question in table.questions:
            above = _OPTION_HEADS * bool(question.options)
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


def mark(
    pen: Pen, name: str, value: str | None, hint: str, x: float, y: float, *, required: bool = False
) -> None:
    """A box centred on a point: one option of a choice, or else a tick."""
    corner = (x - BOX / 2, y - BOX / 2, BOX, BOX)
    pen.box(*corner, fill=WHITE, stroke=INK)
    area = pen.area(*corner)
    widget = {"x": area["x"], "y": area["y"], "size": area["width"], "name": name, "tooltip": hint}
    widget |= {"buttonStyle": "cross", "shape": "square", **UNSEEN}
    if value:
        pen.canvas.acroForm.radio(
            value=value, fieldFlags="radio required" if required else "radio", **widget
        )
    else:
        pen.canvas.acroForm.checkbox(fieldFlags="", **widget)


def blank(pen: Pen, name: str, hint: str, area: tuple[float, float, float, float]) -> None:
    pen.box(*area, fill=WHITE, stroke=LINE, weight=HAIR)
    text_field(pen, name, hint, area)


def text_field(
    pen: Pen, name: str, hint: str, area: tuple[float, float, float, float], **more: Any
) -> None:
    pen.canvas.acroForm.textfield(
        name=name, tooltip=hint, fontSize=10, maxlen=0, **pen.area(*area), **UNSEEN, **more
    )


def masthead(pen: Pen, frame: Frame) -> None:
    _insignia(pen, frame)
    pen.bookmark(frame.title, 0, level=0)
    x, room = float(_TITLES_LEFT), TYPE_WIDTH - _TITLES_LEFT - frame.stamp_room
    with pen.canvas.tag("P"):
        if frame.company:
            beside = room - pen.measure(frame.document, _KICKER) - 4
            x += pen.write(pen.shorten(frame.company, _KICKER, beside), x, 3.8, _KICKER) + 1.6
            pen.shape([(x, 1), (x, 4.6)], stroke=INK)
            x += 2.4
        pen.write(frame.document, x, 3.8, replace(_KICKER, colour=ACCENT))
    title = Style(DISPLAY, frame.title_size, ACCENT if pen.is_heraldic else INK, capitals=True)
    baseline = 10.9 + 0.33 * frame.title_size / mm
    with pen.canvas.tag("H1"):
        pen.write(pen.shorten(frame.title, title, room), _TITLES_LEFT - 0.3, baseline, title)
    with pen.canvas.tag("P"):
        pen.write(pen.shorten(frame.deck, _DECK, room), _TITLES_LEFT, 20, _DECK)
        if frame.stamp:
            _stamp(pen, frame.stamp)

    if pen.is_heraldic or pen.is_sparing:
        pen.theme_rule(MASTHEAD_HEIGHT, TYPE_WIDTH)
        baseline = MASTHEAD_HEIGHT - 2
    else:
        _stepped_rule(pen)
        baseline = MASTHEAD_HEIGHT - 0.8
    pen.write(frame.form, TYPE_WIDTH - 3, baseline, replace(_KICKER, size=8, spacing=0.12), RIGHT)


def _stepped_rule(pen: Pen) -> None:
    low, high = MASTHEAD_HEIGHT - 0.4, MASTHEAD_HEIGHT - 4.9
    step = [(KEY_LEFT, low), (KEY_LEFT + 4.5, high), (TYPE_WIDTH, high)]
    pen.shape([*step, (TYPE_WIDTH, low + 1), (KEY_LEFT, low + 1)], fill=TINT)
    pen.shape([(0, low), *step], stroke=INK, weight=2.25, closed=False)
    for left in range(KEY_LEFT + 3, KEY_LEFT + 9, 2):
        slash = [(left, low), (left + 3, low - 3), (left + 4, low - 3), (left + 1, low)]
        pen.shape(slash, fill=ACCENT)


def section_head(
    pen: Pen,
    y: float,
    number: int,
    title: str,
    aside: str = "",
    left: float = 0,
    width: float = TYPE_WIDTH,
) -> None:
    baseline = y + 3.6
    pen.bookmark(title, y, level=1)
    with pen.canvas.tag("H2"):
        x = left + pen.write(str(number), left, baseline, replace(_HEAD, colour=ACCENT))
        pen.write(
            title, x + 1.8, baseline, replace(_HEAD, colour=ACCENT if pen.is_heraldic else INK)
        )
        pen.write(aside, left + width, baseline, Style(TEXT, 9, SOFT), RIGHT)
    pen.rule(left, y + HEAD_HEIGHT, width, RULE, INK)


def foot(pen: Pen, frame: Frame, pages: int) -> None:
    pen.rule(0, TYPE_HEIGHT + 1.6, TYPE_WIDTH, RULE, INK)
    x, baseline = 0.0, TYPE_HEIGHT + 5.2
    if frame.company:
        owner = replace(_KICKER, size=8, spacing=0.1)
        x = pen.write(pen.shorten(frame.company, owner, 75), x, baseline, owner) + 4
    facts = [frame.document]
    facts += [long_date(frame.day)] if frame.day else []
    facts += [] if frame.revision is None else [f"Revision {frame.revision}"]
    for fact in facts:
        x += pen.write(fact, x, baseline, Style(TEXT, 8, SOFT)) + 4
    folio = f"Page {pen.canvas.getPageNumber()} of {pages}"
    pen.write(folio, TYPE_WIDTH, baseline, Style(TEXT_BOLD, 8), RIGHT)


def _stamp(pen: Pen, stamp: Stamp) -> None:
    canvas, middle, level = pen.canvas, TYPE_WIDTH - 2 - stamp.width / 2, 8.7
    x, y = pen.at(middle, level)
    canvas.saveState()
    canvas.translate(x, y)
    canvas.rotate(5)
    canvas.setStrokeColor(pen.accent)
    for inset, radius, weight in ((0.3, 1.2, 1.75), (1.2, 0.6, HAIR)):
        width, height = (stamp.width - 2 * inset) * mm, (_STAMP_HEIGHT - 2 * inset) * mm
        canvas.setLineWidth(weight)
        canvas.roundRect(-width / 2, -height / 2, width, height, radius * mm)
    canvas.translate(-x, -y)
    word = Style(DISPLAY, 16, ACCENT, spacing=0.12, capitals=True)
    pen.write(stamp.word, middle + 0.3, level + 0.2, word, CENTRE)
    detail = Style(TYPED_BOLD, 8, ACCENT, capitals=True)
    pen.write(stamp.detail, middle, level + 3.8, detail, CENTRE)
    canvas.restoreState()


def _insignia(pen: Pen, frame: Frame) -> None:
    def scaled(polygon: Polygon) -> Polygon:
        return tuple((x * _SVG_UNIT, y * _SVG_UNIT) for x, y in polygon)

    shapes = frame.insignia
    if shapes.picture:
        pen.picture(shapes.picture, 0, 0, 84 * _SVG_UNIT, 94 * _SVG_UNIT)
        return
    pen.shape(scaled(shapes.rim), stroke=INK, weight=0.57 if pen.is_sparing else 2.4)
    pen.shape(scaled(shapes.inner_rim), stroke=INK, weight=0.57)
    pen.emblem(scaled(shapes.star), ACCENT)
    for chevron in shapes.chevrons:
        pen.emblem(scaled(chevron), INK)
