"""What is drawn by hand: the cover, openings, titles, and the running head and foot."""

from dataclasses import replace
from math import cos, hypot, radians, sin, sqrt
from xml.etree.ElementTree import Element

from reportlab.lib.colors import Color, linearlyInterpolatedColor
from reportlab.lib.units import mm

from kitgen.render.book import styles
from kitgen.render.book.pieces import BookPen, Piece
from kitgen.render.book.stacks import depth, paint_stack
from kitgen.render.book.styles import Look
from kitgen.render.book.text import Text, plain
from kitgen.render.book.tree import classes, find, text_of
from kitgen.render.fonts import DISPLAY, TEXT, TEXT_BOLD, TEXT_ITALIC
from kitgen.render.pen import ACCENT, BAR, CENTRE, INK, LINE, RIGHT, RULE, SOFT, TINT, WHITE, Style
from kitgen.views.frame import Polygon

# The pen works in millimetres, and pieces in points.
_RUNNING = Style(DISPLAY, 8, spacing=0.1, capitals=True)
_LABEL = Style(TEXT_BOLD, 7.5, SOFT, spacing=0.04, capitals=True)
_LONGEST_TITLE = 200  # letters


def _hexagon(x: float, y: float, radius: float) -> Polygon:
    turns = map(radians, range(0, 360, 60))
    return tuple((x + radius * sin(turn), y - radius * cos(turn)) for turn in turns)


def _on_solid(pen: BookPen) -> Color:
    """For words on a bar or an emblem."""
    return INK if pen.is_sparing else WHITE


def _words(pen: BookPen, text: str, style: Style, width: float, role: str = "P") -> Text:
    look = Look(style, style.size * 1.12, role=role)
    return Text(
        pen,
        plain(text if len(text) <= 2 * _LONGEST_TITLE else f"{text[:_LONGEST_TITLE]}…"),
        look,
        width,
    )


def _stepped_rule(pen: BookPen, y: float, width: float, label: str) -> None:
    """The heavy rule with its raised tab, or what the theme has in its place."""
    if pen.is_heraldic or pen.is_sparing:
        pen.theme_rule(y + 0.3, width)
        pen.write(label, width, y - 1.6, _RUNNING, RIGHT)
        return
    tab = width - max(pen.measure(label, _RUNNING) + 16, 26)
    step = [(tab, y), (tab + 3.6, y - 3.6), (width, y - 3.6)]
    pen.shape([*step, (width, y)], fill=TINT)
    pen.shape([(0, y), *step], stroke=INK, weight=2, closed=False)
    for left in (tab + 3, tab + 5, tab + 7):
        pen.shape(
            [(left, y), (left + 2.4, y - 2.4), (left + 3.4, y - 2.4), (left + 1, y)], fill=ACCENT
        )
    pen.write(label, width - 2, y - 0.6, _RUNNING, RIGHT)


class Cover(Piece):
    def __init__(self, pen: BookPen, header: Element) -> None:
        super().__init__(pen, pen.width, pen.height)
        self.header = header

    def draw(self) -> None:
        pen, frame = self.pen, self.pen.frame
        width, height = self.width / mm, self.height / mm
        if pen.is_heraldic:
            self._border(width, height * 0.56)
        elif not pen.is_sparing:
            self._map(width, height * 0.56)
        self._badge(width, height * 0.56)
        title = Style(
            DISPLAY, 48 * width / 174 * (1 if len(frame.title) < 40 else 0.62), capitals=True
        )
        kicker = Style(DISPLAY, 13, ACCENT, capitals=True)
        lines = [
            _words(
                pen, " · ".join(filter(None, (frame.company, frame.document))), kicker, self.width
            ),
            _words(pen, frame.title, title, self.width, "H1"),
            _words(pen, frame.deck, Style(TEXT_ITALIC, 15), self.width),
        ]
        lines[2].gap = 6
        imprint = Text(pen, self.header[-1], styles.AFTER, self.width)
        foot = height - imprint.height / mm - 20
        paint_stack(lines, 0, max(-height * 0.63 * mm, depth(lines) - (foot - 8) * mm))
        _stepped_rule(pen, foot, width, "")
        fields = [*frame.fields, *filter(None, [frame.key])]
        with pen.canvas.tag("P"):
            for place, field in enumerate(fields):
                pen.write(field.label, place * width / 3, foot + 5, _LABEL)
                pen.write(field.value, place * width / 3, foot + 10, Style(TEXT_BOLD, 12))
        imprint.paint(0, imprint.height - self.height)

    def _map(self, width: float, height: float) -> None:
        """A field of hexes that fades away from the company's badge."""
        pen, radius = self.pen, width / 13 / sqrt(3)
        middle, across = (width / 2, height / 2), radius * sqrt(3)
        rows = int((height / 2 - radius) / (1.5 * radius))
        for row in range(-rows, rows + 1):
            for column in range(-6, 7 - row % 2):
                x, y = (column + row % 2 / 2) * across, row * 1.5 * radius
                far = min(
                    hypot(x, y) / (width * 0.56) + (row * 7 + column * 13) ** 2 % 11 / 36 - 0.1, 1
                )
                tint = linearlyInterpolatedColor(pen.accent, WHITE, 0, 1, max(far, 0) ** 1.4)
                hexagon = _hexagon(middle[0] + x, middle[1] + y, radius * 0.94)
                pen.shape(hexagon, fill=tint, stroke=LINE if far > 0.9 else None, weight=0.3)
        pen.shape(_hexagon(*middle, 53 * width / 250), fill=WHITE)

    def _border(self, width: float, height: float) -> None:
        """A field of lozenges in a double frame, with a roundel for the badge."""
        pen, across, down = self.pen, width / 12, height / 7
        for row in range(7):
            for column in range(12):
                x, y = (column + 0.5) * across, (row + 0.5) * down
                corners = [(x, y - down / 2), (x + across / 2, y), (x, y + down / 2)]
                pen.shape([*corners, (x - across / 2, y)], fill=ACCENT)
        pen.box(0, 0, width, height, stroke=ACCENT, weight=2)
        turns = [radians(turn) for turn in range(0, 360, 3)]
        for reach, colour, weight in ((64, ACCENT, 2), (61, LINE, 1)):
            radius = reach * width / 250
            ring = [(width / 2 + radius * sin(t), height / 2 + radius * cos(t)) for t in turns]
            pen.shape(ring, fill=WHITE, stroke=colour, weight=weight)

    def _badge(self, width: float, height: float) -> None:
        pen, middle = self.pen, (width / 2, height / 2)
        unit, shapes = width / 250, pen.frame.insignia
        left, top = middle[0] - 42 * unit, middle[1] - 47 * unit

        def scaled(polygon: Polygon) -> Polygon:
            return tuple((left + x * unit, top + y * unit) for x, y in polygon)

        if shapes.picture:
            pen.picture(shapes.picture, left + 8 * unit, top + 9 * unit, 68 * unit, 76 * unit)
            return
        pen.shape(
            scaled(shapes.rim), stroke=INK, weight=(0.4 if pen.is_sparing else 3.4) * unit * mm
        )
        pen.shape(
            scaled(shapes.inner_rim),
            stroke=INK,
            weight=(0.4 if pen.is_sparing else 0.8) * unit * mm,
        )
        pen.emblem(scaled(shapes.star), ACCENT)
        for chevron in shapes.chevrons:
            pen.emblem(scaled(chevron), INK)


class Opening(Piece):
    """Of a chapter."""

    gap, leads, level = 7 * mm, True, 0

    def __init__(self, pen: BookPen, header: Element) -> None:
        super().__init__(pen, pen.width)
        self.number, self.aside = text_of(find(header, "no")), text_of(find(header, "form"))
        self.bookmark = text_of(find(header, "h1"))[:_LONGEST_TITLE]
        self.breaks = "new-page" in classes(header)
        if "chapter" in classes(header):  # it starts a page, unless that leaves much of one empty
            self.least_part = pen.height * (0.3 if pen.paper.is_folded else 0.42)
        self.left = 14 * mm if self.number else 0
        room = self.width - self.left
        title = Style(DISPLAY, 21, capitals=True)
        size = max(13, min(21, 20.8 * room / mm / (pen.measure(self.bookmark, title) + 1)))
        beside = room - (pen.measure(self.aside, _RUNNING) + 28) * mm
        self.lines = [
            _words(pen, self.bookmark, replace(title, size=size), room, "H1"),
            _words(pen, text_of(find(header, "deck")), Style(TEXT_ITALIC, 9.5), beside),
        ]
        self.height = max(depth(self.lines) + 4, 14 * mm if self.number else 10 * mm)

    def draw(self) -> None:
        pen = self.pen
        if self.number:
            shield = tuple((x / 7.6, y / 7.6) for x, y in pen.frame.insignia.rim)
            pen.emblem(shield if pen.is_heraldic else _hexagon(5.4, 6.2, 6.2), ACCENT)
            with pen.canvas.tag("P"):
                pen.write(self.number, 5.4, 8.3, Style(DISPLAY, 17, _on_solid(pen)), CENTRE)
        paint_stack(self.lines, self.left, 1.5)
        _stepped_rule(pen, self.height / mm - 0.35, self.width / mm, self.aside)


class Title(Piece):
    """Of a table, with its dice, or of a box. A `cap` is how far its dark bar reaches outwards."""

    leads = True

    def __init__(
        self,
        pen: BookPen,
        heading: Element,
        width: float,
        is_ruled: bool,
        cap: float,
        is_again: bool = False,
    ) -> None:
        super().__init__(pen, width)
        self.is_ruled, self.cap = is_ruled, cap
        self.dice = text_of(find(heading, "dice"))
        self.style = Style(TEXT_BOLD, 8.6, _on_solid(pen))
        self.chip = (pen.measure(self.dice, self.style) + 3) * mm if self.dice else 0
        words = plain("")
        words.extend(e for e in heading if "no" in classes(e) and text_of(e))
        words.append(
            plain(text_of(find(heading, "title"))[:_LONGEST_TITLE] + ", continued" * is_again)
        )
        look = styles.TITLE.in_colour(_on_solid(pen)) if cap else styles.TITLE
        self.text = Text(pen, words, look, max(width - self.chip - 2, width / 2))
        self.height = self.text.height + (3.4 if cap else 1.4)

    def draw(self) -> None:
        pen, width, height = self.pen, self.width / mm, self.height / mm
        if self.cap:
            fill, stroke = (None, BAR) if pen.is_sparing else (BAR, None)
            left = -self.cap / mm
            pen.box(left, 0, width - 2 * left, height, fill=fill, stroke=stroke)
        self.text.paint(0, -1 if self.cap else 0.4)
        if self.dice:
            left, top = width - self.chip / mm, height - 4
            pen.emblem([(left - 1.6, height), (left, top), (width, top), (width, height)], ACCENT)
            with pen.canvas.tag("P"):
                pen.write(self.dice, width - 1.5, height - 1, self.style, RIGHT)
        if self.is_ruled:
            pen.rule(0, height - 0.15, width, 0.9, INK)


class Entry(Piece):
    """A line of the contents."""

    def __init__(self, pen: BookPen, line: Element, width: float) -> None:
        super().__init__(pen, width)
        self.is_group = "group" in classes(line)
        look = styles.GROUP if self.is_group else styles.ENTRY
        if "heading" in classes(line):
            look = replace(look, style=replace(look.style, face=TEXT_ITALIC))
        self.gap, self.leads, self.style = look.gap, look.leads, look.style
        link = line.find("a")
        self.target = "" if link is None else link.attrib["href"][1:]
        self.number = text_of(find(line, "no"))
        self.text = Text(
            pen, plain(text_of(find(line, "title"))[:_LONGEST_TITLE]), look, width - 13 * mm
        )
        self.height = self.text.height + 1.5 * self.is_group

    def draw(self) -> None:
        pen, style, width = self.pen, self.style, self.width / mm
        baseline, page = style.size / mm, (pen.folios or {}).get(self.target)
        with pen.canvas.tag("P"):
            pen.write(
                self.number, 0, baseline, replace(style, colour=ACCENT if self.is_group else SOFT)
            )
        self.text.paint(7.5 * mm, 0)
        if page:
            with pen.canvas.tag("P"):
                pen.write(
                    str(page),
                    width,
                    baseline,
                    style if self.is_group else styles.ENTRY.style,
                    RIGHT,
                )
        if page and not pen.paper.is_folded:
            pen.canvas.linkRect("", self.target, (0, -self.height, self.width, 0))
        if self.is_group:
            pen.rule(0, self.height / mm - 0.3, width)


class Rule(Piece):
    gap = 3.0

    def draw(self) -> None:
        self.pen.rule(0, self.height / mm / 2, self.width / mm)


def running_lines(pen: BookPen, chapter: Opening | None, pages: int) -> None:
    """From the type area's top left."""
    frame, width, bottom = pen.frame, pen.width / mm, pen.height / mm
    outer = pen.page % 2  # as an alignment
    if chapter:
        head = replace(_RUNNING, colour=SOFT)
        name = pen.shorten(f"{chapter.number}  {chapter.bookmark}".strip(), head, width)
        pen.write(name, outer * width, -3.2, head, outer)
    pen.rule(0, bottom + 2.8, width, RULE, INK)
    folio, small = f"Page {pen.page} of {pages}", Style(TEXT, 8, SOFT)
    taken = pen.write(folio, outer * width, bottom + 6.2, Style(TEXT_BOLD, 8), outer)
    told = pen.shorten(
        " · ".join(filter(None, (frame.company, frame.document))), small, width - taken - 8
    )
    pen.write(told, (1 - outer) * width, bottom + 6.2, small, 1 - outer)
