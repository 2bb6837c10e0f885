"""Setting a table by its shape alone, so that a house table prints as well as ours."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import repeat, zip_longest
from math import ceil

from kitgen.packs.base.papers.booklet.era import is_table_id
from kitgen.packs.base.papers.booklet.grid import (
    Cell,
    Grid,
    Measure,
    Strip,
    fits,
    fits_unwrapped,
    set_grid,
    suits,
)
from kitgen.packs.base.papers.booklet.parts import Ref
from kitgen.packs.base.papers.booklet.ranges import merged, shared_names, shared_ranges, within
from kitgen.packs.base.papers.booklet.wording import Words, is_figure, with_commas, with_signs
from kitgen.rules.figures import Listing
from kitgen.rules.odds import chances
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Column, Row, Table

_FEWEST_FOLDED = 7  # rows, all equally likely
_MOST_FOLDED_NARROW = 40
_MOST_FOLDS = 8
_MOST_TIERS = 4
_MOST_ADDED_ROWS = 2  # when columns share their ranges
_MOST_WAYS = 1296  # beyond four dice, odds are percentages
_LONGEST_CENTRED = 3  # characters of a figure
_ROLL = re.compile(r"−?\d{1,3}(–\d{1,3}|\+| or less| or more)?")
_GROUP = re.compile(r"[A-Z][A-Z’ -]{2,}")  # the only text of a row that heads others
_BLANK = Cell("–")

Strips = list[Strip]


class Shaper:
    def __init__(
        self,
        rules: Rules,
        table: Table,
        refs: Mapping[str, Ref],
        measure: Measure,
        modifier: int | None,
        year: int,
    ) -> None:
        """Odds are shown for that modifier, or not at all."""
        self.rules, self.table, self.refs, self.measure = rules, table, refs, measure
        self.words = Words(rules, table, year)
        self.dice, self.modifier = table.dice, modifier

    def grids(self, columns: Sequence[Column]) -> list[Grid]:
        """The first way of setting the table that fits a page, in tiers if it must be."""
        columns = [self._in_era(column) for column in columns]
        if len(columns) == 1:
            ways = list(self._single(columns[0]))
            tiers = [self._fitting(ways) or ways[-1]]
        else:
            tiers = self._tiers(columns) or [self._run_in(columns)]
        is_wide = not all(suits(_without_bars(tier), self.measure.narrow) for tier in tiers)
        is_wide &= self.measure.wide > self.measure.narrow
        room = self.measure.wide if is_wide else self.measure.narrow
        tiers = [tier if fits_unwrapped(tier, room) else _without_bars(tier) for tier in tiers]
        return [set_grid(tier, room, is_wide=is_wide) for tier in tiers]

    def _fitting(self, ways: Iterable[Strips]) -> Strips:
        return next((way for way in ways if fits(_without_bars(way), self.measure.wide)), [])

    def _tiers(self, columns: Sequence[Column]) -> list[Strips]:
        for count in range(1, _MOST_TIERS + 1):
            abreast = ceil(len(columns) / count)
            starts = range(0, len(columns), abreast)
            tiers = [self._fitting(self._several(columns[n : n + abreast])) for n in starts]
            if all(tiers):
                return tiers
        return []

    def even_odds(self, columns: Sequence[Column]) -> str:
        """The chance of every row, where they are all the same and there are enough to say so."""
        if self.dice is None or not columns:
            return ""
        if len(columns) == 1:
            columns = [merged(columns[0])]
        odds = [chance for column in columns for chance in self._chances(column)]
        is_even = len(set(odds)) == 1 and len(odds) >= _FEWEST_FOLDED * len(columns)
        return self._odds_text(odds[0]) if is_even else ""

    def _single(self, column: Column) -> Iterator[Strips]:
        column = merged(column) if self.dice else column
        rows = column.rows
        if self.even_odds([column]) and not any(row.values or row.then for row in rows):
            yield self._folded(rows)
        keys = self._keys(rows)
        results = [self._cell(row, self.words.result(row)) for row in rows]
        names = dict.fromkeys(name for row in rows for name in row.values)
        valued = {n: row for n, row in enumerate(rows) if "value" in row.values}
        if valued and all(bool(cell.text) != (n in valued) for n, cell in enumerate(results)):
            # `row: 1` and `row: {label: Row, value: 1}` belong in one column.
            del names["value"]
            for n, row in valued.items():
                value = self._value(row, "value")
                results[n] = replace(value, refs=(*value.refs, *results[n].refs))
        strips = [keys]
        if any(cell.text or cell.refs for cell in results):
            strips.append(_strip(self._result_heading(), results))
        for name in names:
            heading = self.words.labels.get(name, "") if name == "value" else self.words.name(name)
            strips.append(_strip(heading, [self._value(row, name) for row in rows]))
        odds = [] if self.even_odds([column]) else self._odds(column)
        yield [*strips, *odds]
        yield [keys, _strip(self._result_heading(), [self._whole(row) for row in rows]), *odds]

    def _several(self, columns: Sequence[Column]) -> Iterator[Strips]:
        longest = max(len(column.rows) for column in columns)
        are_ranges = {column.rows[0].span is not None for column in columns}
        if are_ranges == {True}:
            results = {self.words.in_full(row) for column in columns for row in column.rows}
            if not self.dice and len(results) <= longest:
                yield self._results_down(columns)
            shared = shared_ranges(columns)
            if len(shared.rows) <= longest + _MOST_ADDED_ROWS:
                yield from self._matrix(columns, shared, lambda c, row: c.get(within(row)))
        elif are_ranges == {False}:
            yield from self._matrix(columns, shared_names(columns), lambda c, row: c.get(row.key))
        yield [strip for column in columns for strip in self._pair(column)]

    def _run_in(self, columns: Sequence[Column]) -> Strips:
        lists = [Cell(items=self._items(column)) for column in columns]
        return [self._column_names(columns), Strip("", "list", lists)]

    def _matrix(
        self, columns: Sequence[Column], shared: Column, read: Callable[[Column, Row], Row | None]
    ) -> Iterator[Strips]:
        """The rows that the columns share go down the side or, failing that, across the top."""
        cells = [[self._whole(read(c, row)) for row in shared.rows] for c in columns]
        keys, names = self._keys(shared.rows), self._column_names(columns)
        odds = [] if self.even_odds(columns) else self._odds(shared)
        yield [keys, *map(_strip, map(self.words.heading, columns), cells), *odds]
        if odds:
            names = replace(names, cells=[*names.cells, Cell(odds[0].heading)])
            cells.append(list(odds[0].cells))
        yield [names, *map(_strip, (key.text for key in keys.cells), zip(*cells, strict=True))]

    def _results_down(self, columns: Sequence[Column]) -> Strips:
        results = dict.fromkeys(self.words.in_full(row) for c in columns for row in c.rows)

        def ranges(column: Column, result: str) -> Cell:
            keys = [self.words.key(r) for r in column.rows if self.words.in_full(r) == result]
            return Cell(", ".join(keys)) if keys else _BLANK

        return [
            Strip(self._result_heading(), "text", [Cell(result) for result in results]),
            *(
                Strip(self.words.heading(c), "figure", [ranges(c, r) for r in results])
                for c in columns
            ),
        ]

    def _folded(self, rows: Sequence[Row]) -> Strips:
        cells = [self._led(row) for row in rows]
        room = self.measure.narrow if len(rows) <= _MOST_FOLDED_NARROW else self.measure.wide
        folds = min(max(int(room / Strip("", "folded", cells).natural), 1), _MOST_FOLDS)
        depth = ceil(len(cells) / folds)
        return [Strip("", "folded", cells[n : n + depth]) for n in range(0, len(cells), depth)]

    def _pair(self, column: Column) -> Strips:
        results = _strip(self.words.heading(column), [self._whole(row) for row in column.rows])
        return [self._keys(column.rows), results, *self._odds(column)[:1]]

    def _items(self, column: Column) -> tuple[Cell, ...]:
        is_shown = self.modifier is not None
        odds = map(self._odds_text, self._chances(column)) if is_shown else repeat("")
        return tuple(map(self._led, column.rows, odds))

    def _keys(self, rows: Sequence[Row]) -> Strip:
        heading = self.words.labels.get("key", "Roll" if self.dice else "")
        kind = "roll" if rows[0].span else "text"
        return Strip(heading, kind, [Cell(self.words.key(row)) for row in rows])

    def _column_names(self, columns: Sequence[Column]) -> Strip:
        heading = self.words.name(self.table.spec.by or "")
        return Strip(heading, "name", [Cell(self.words.heading(column)) for column in columns])

    def _result_heading(self) -> str:
        return self.words.labels.get("value", "Result" if self.dice else "")

    def _odds(self, column: Column) -> Strips:
        if self.modifier is None:
            return []
        odds = self._chances(column)
        figures = Strip("Odds", "odds", [Cell(self._odds_text(chance)) for chance in odds])
        bars = Strip("", "bar", [Cell(bar=ceil(100 * chance / max(odds))) for chance in odds])
        return [figures, bars] if len(set(odds) - {Fraction(0)}) > 1 else [figures]

    def _chances(self, column: Column) -> list[Fraction]:
        assert self.dice
        return chances(self.dice, column, self.modifier or 0)

    def _odds_text(self, chance: Fraction) -> str:
        assert self.dice
        if not chance:
            return _BLANK.text
        ways = self.dice.sides**self.dice.count
        if ways <= _MOST_WAYS:
            return f"{chance * ways}/{ways}"
        return f"{float(chance):.1%}" if not 0 < chance < Fraction(1, 1000) else "< 0.1%"

    def _cell(self, row: Row, text: str) -> Cell:
        further = tuple(self.refs[then] for then in row.then if then in self.refs)
        return self._pointer(row.result) or Cell(text, refs=further)

    def _pointer(self, text: str) -> Cell | None:
        """A table's id is printed as its number and page."""
        if not is_table_id(self.rules, text):
            return None
        ref = self.refs.get(text)
        return Cell(refs=(ref,)) if ref else Cell(self.rules.table(text).spec.title)

    def _whole(self, row: Row | None) -> Cell:
        return self._cell(row, self.words.in_full(row)) if row else _BLANK

    def _led(self, row: Row, odds: str = "") -> Cell:
        return replace(self._whole(row), lead=self.words.key(row), odds=odds)

    def _value(self, row: Row, name: str) -> Cell:
        if name not in row.values:
            return _BLANK
        return self._pointer(row.values[name]) or Cell(self.words.value(name, row.values[name]))

    def _in_era(self, column: Column) -> Column:
        """An index without its rows for tables that are not printed."""
        rows = [
            row
            for row in column.rows
            if row.span or row.result in self.refs or not is_table_id(self.rules, row.result)
        ]
        return Column(column.source, column.key, column.span, tuple(rows or column.rows))


def listing_grid(listing: Listing, measure: Measure) -> Grid:
    """A long and narrow one is folded, so that its parts stand side by side."""

    def cells(row: Sequence[str]) -> list[Cell]:
        filled = [text for text in row if text]
        is_group = len(row) > 2 and len(filled) == 1 and bool(_GROUP.fullmatch(filled[0]))
        return [Cell(text, is_group=is_group and bool(text)) for text in row]

    def strip(heading: str, column: Sequence[Cell], place: int) -> Strip:
        found, texts = _strip(heading, column), [cell.text for cell in column if cell.text]
        if place == 0 and all(_ROLL.fullmatch(text) or text == _BLANK.text for text in texts):
            return replace(found, kind="roll")
        is_short = place and all(len(text) <= _LONGEST_CENTRED for text in texts)
        return replace(found, kind="figure") if is_short else found

    rows = listing.rows or [[""] * len(listing.headings)]
    columns = zip(listing.headings, zip_longest(*map(cells, rows), fillvalue=Cell()), strict=False)
    whole = [strip(heading, column, place) for place, (heading, column) in enumerate(columns)]
    is_wide = measure.wide > measure.narrow and not suits(whole, measure.narrow)
    room = measure.wide if is_wide else measure.narrow
    folds = min(int(room / sum(s.natural for s in whole)), len(listing.rows) // _FEWEST_FOLDED)
    if folds > 1:
        depth = ceil(len(listing.rows) / folds)
        starts = range(0, len(listing.rows), depth)
        whole = [replace(s, cells=s.cells[n : n + depth]) for n in starts for s in whole]
    return set_grid(whole, room, is_wide=is_wide)


def _without_bars(strips: Strips) -> Strips:
    return [strip for strip in strips if strip.kind != "bar"]


def _strip(heading: str, cells: Sequence[Cell]) -> Strip:
    if any(cell.refs or not (cell in (_BLANK, Cell()) or is_figure(cell.text)) for cell in cells):
        return Strip(heading, "text", cells)
    figures = with_commas(with_signs([cell.text for cell in cells]))
    if any(text.startswith(("+", "−")) for text in figures):  # a modifier of 0 is none
        figures = [_BLANK.text if text == "0" else text for text in figures]
    is_ragged = (
        len({len(text) for text in figures}) > 1 and max(map(len, figures)) > _LONGEST_CENTRED
    )
    return Strip(heading, "amount" if is_ragged else "figure", [Cell(text) for text in figures])
