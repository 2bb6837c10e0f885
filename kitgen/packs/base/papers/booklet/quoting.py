"""Tables, options and a pack's figures quoted inside a sentence, as Markdown."""

import re
from collections.abc import Callable, Iterable
from decimal import Decimal, InvalidOperation

from kitgen.model.errors import KitgenError
from kitgen.model.names import suggest
from kitgen.model.wording import plain, true_minus, with_sign
from kitgen.packs.base.papers.booklet.era import columns_in
from kitgen.packs.base.papers.booklet.placeholders import Placeholder
from kitgen.packs.base.papers.booklet.placing import arranged, manner_of
from kitgen.packs.base.papers.booklet.ranges import merged
from kitgen.packs.base.papers.booklet.wording import Words
from kitgen.rules.figures import Figure, Figures, Listing
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Column, Row, Table

QUOTES = ("value", "list", "dice", "modifiers", "figure", "setting", "term", "skills")
_SPELT = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_SKILLS = ("gunnery", "piloting")  # as far as the game in force has them
_NBSP = "\N{NO-BREAK SPACE}"
_FORMS: dict[str, Callable[[Decimal], str]] = {
    "percent": lambda n: f"{plain(n * 100)}%",
    "signed": lambda n: f"+{plain(n)}" if n > 0 else plain(n),
    "number": plain,
    "words": lambda n: _SPELT[int(n)] if n in range(len(_SPELT)) else plain(n),
}


def as_text(text: str) -> str:
    """So that Markdown leaves it alone, even the star of a rating A*."""
    return re.sub(r"([\\`*_\[\]#+.-])", r"\\\1", text).replace("|", "&#124;")


class Quoter:
    def __init__(self, rules: Rules, year: int) -> None:
        self.rules, self.year = rules, year
        self._figures: dict[str, Figures | KitgenError] = {}

    def quote(self, asked: Placeholder) -> str:
        if asked.kind == "figure":
            return as_text(_in_form(self._figure_text(asked.target), asked.words[1:]))
        if asked.kind == "setting":
            return as_text(_in_form(self._setting(asked.target), asked.words[1:]))
        if asked.kind == "term":
            terms = (pack.terms.get(asked.typed) for pack in self.rules.manifests.values())
            return as_text(next(filter(None, terms), asked.typed))
        if asked.kind == "skills":
            row = self.rules.row("skill.levels", asked.target)
            return "/".join(row.text(name) for name in _SKILLS if name in row.values)
        table, path = self.table_of(asked.target)
        if asked.kind == "value":
            return as_text(_in_form(self._value(table, path)[0], asked.words[1:]))
        table = arranged(self.rules, self.year, table, manner_of(asked.words[1:]))
        run_in = {"list": self._list, "dice": self._dice, "modifiers": self._modifiers}
        return run_in[asked.kind](table, path)

    def rows_quoted(self, asked: Placeholder) -> list[Row]:
        table, path = self.table_of(asked.target)
        if asked.kind == "value":
            return [self._value(table, path)[1]]
        return list(self._column(table, path)[1].rows) if asked.kind == "list" else []

    def table_of(self, path: str) -> tuple[Table, str]:
        """The table whose id starts the path, and the rest."""
        parts = path.split(".")
        for length in range(len(parts), 0, -1):
            if (table_id := ".".join(parts[:length])) in self.rules.tables:
                return self.rules.table(table_id), ".".join(parts[length:])
        return self.rules.table(".".join(parts[:2])), ""

    def is_available(self, path: str, *, is_optional: bool) -> bool:
        """House rules can make an example impossible, and checking has no formulas at all."""
        name, works = path.partition(".")[0], self.rules.formulas.figures
        if name not in works:
            return bool(works)  # quoting it will name the mistake
        found = self._worked_out(name)
        if isinstance(found, KitgenError):
            return not (is_optional or any(table.is_house for table in self.rules.tables.values()))
        return bool(found)

    def listing(self, path: str) -> Listing:
        found = self._figure(path)
        if not isinstance(found, Listing):
            raise KitgenError(f"{path} is not a table.", f"Quote it with [[figure {path}]].")
        return found

    def _worked_out(self, name: str) -> Figures | KitgenError:
        if name not in self._figures:
            try:
                self._figures[name] = self.rules.formulas.figures[name](self.rules, self.year)
            except KitgenError as error:
                self._figures[name] = error
        return self._figures[name]

    def _figure(self, path: str) -> Figure:
        name, _, key = path.partition(".")
        if name not in self.rules.formulas.figures:
            fix = suggest(name, self.rules.formulas.figures)
            raise KitgenError(f"No pack works out figures called '{name}'.", fix)
        figures = self._worked_out(name)
        if isinstance(figures, KitgenError):
            raise figures
        if key not in figures:
            raise KitgenError(f"'{name}' has no figure '{key}'.", suggest(key, figures))
        return figures[key]

    def _figure_text(self, path: str) -> str:
        found = self._figure(path)
        if isinstance(found, Listing):
            raise KitgenError(f"{path} is a table.", f"Print it with [[listing {path}]].")
        if isinstance(found, Decimal):
            return true_minus(
                plain(found) if found == int(found) or abs(found) < 100 else f"{found:,.2f}"
            )
        return found if isinstance(found, str) else true_minus(found)

    def _setting(self, name: str) -> str:
        if name not in self.rules.option_specs:
            fix = suggest(name, self.rules.option_specs)
            raise KitgenError(f"There is no option '{name}'.", fix)
        return self.rules.option(name)

    def _column(self, table: Table, path: str) -> tuple[Table, Column, str]:
        """With several columns, the path starts with one."""
        columns = columns_in(table, self.year)
        column = columns[0]
        if len(columns) > 1:
            key, path = _take(table, "column", path, [column.key for column in columns])
            column = next(column for column in columns if column.key == key)
        return (
            self._column(self.rules.table(column.see), path)
            if column.see
            else (table, column, path)
        )

    def _value(self, table: Table, path: str) -> tuple[str, Row]:
        table, column, path = self._column(table, path)
        row, name = _row(table, column, path)
        words = Words(self.rules, table, self.year)
        if not name and "value" not in row.values and (result := words.result(row)):
            return result, row
        what = f"value in row {row.key} called"
        name, rest = _take(table, what, name or "value", list(row.values))
        if rest:
            raise KitgenError(f"'{rest}' means nothing after the value's name.", "Remove it.")
        return words.value(name, row.values[name]), row

    def _list(self, table: Table, path: str) -> str:
        table, column, name = self._column(table, path)
        words, rows = (
            Words(self.rules, table, self.year),
            (merged(column) if table.dice else column).rows,
        )
        if name:
            name = _take(table, "value", name, list({n for row in rows for n in row.values}))[0]
            told = [
                (row, words.value(name, row.values[name])) for row in rows if name in row.values
            ]
        else:
            told = [(row, words.in_full(row)) for row in rows]
        joiner = "; " if any(", " in text for _, text in told) else ", "
        return joiner.join(
            _entry(words.key(row), text, is_range=bool(row.span)) for row, text in told
        )

    def _dice(self, table: Table, path: str) -> str:
        if table.dice is None or path:
            raise KitgenError(f"Table {table.id} has no dice.", "Name a table that is rolled on.")
        return as_text(true_minus(table.dice))

    def _modifiers(self, table: Table, path: str) -> str:
        modifiers, words = table.spec.modifiers, Words(self.rules, table, self.year)

        def worth(name: str) -> str:
            modifier = modifiers[name]
            if modifier.value is not None:
                return as_text(with_sign(modifier.value))
            return _steps((words.name(key), value) for key, value in modifier.values.items())

        if path:
            return worth(_take(table, "modifier", path, list(modifiers))[0])
        return "; ".join(f"{as_text(m.label)} {worth(n)}" for n, m in modifiers.items()) or "none"


def _entry(key: str, text: str, *, is_range: bool) -> str:
    """A colon keeps two figures apart."""
    key = key.replace(" ", _NBSP) if is_range else key
    colon = ":" if (is_range or key[-1:].isdigit()) and re.match(r"[+−]?\d", text) else ""
    if is_range:
        return f"**{as_text(key)}{colon}**{_NBSP}{as_text(text)}"
    return f"{as_text(key)}{colon}{_NBSP}**{as_text(text)}**" if text else as_text(key)


def _steps(steps: Iterable[tuple[str, int]]) -> str:
    return as_text(", ".join(f"{name}{_NBSP}{with_sign(n)}" for name, n in steps if n))


def _in_form(text: str, words: list[str]) -> str:
    """The words are none, or such as `as percent`."""
    for form in (word for word in words if word != "as"):
        if form == "lower":
            text = text.lower()
        elif form not in _FORMS:
            raise KitgenError(f"A figure cannot be '{form}'.", suggest(form, [*_FORMS, "lower"]))
        elif (number := _number_in(text)) is not None:  # a house table may have dice there
            text = true_minus(_FORMS[form](number))
    return text


def _number_in(text: str) -> Decimal | None:
    try:
        number = Decimal(text.replace(",", "").replace("−", "-"))
    except InvalidOperation:
        return None
    return number if number.is_finite() and abs(number.adjusted()) < 16 else None


def _row(table: Table, column: Column, path: str) -> tuple[Row, str]:
    """By its key as written, or by any number that its range holds."""
    if column.rows[0].span and (number := re.fullmatch(r"(-?\d{1,9})(?:\.([^.]+))?", path)):
        return column.row(int(number[1])), number[2] or ""
    key, rest = _take(table, "row", path, [row.key for row in column.rows])
    return column.row(key), rest


def _take(table: Table, what: str, path: str, keys: list[str]) -> tuple[str, str]:
    """The key that starts the path, and the rest. A key may have dots of its own."""
    for key in sorted(keys, key=len, reverse=True):
        if f"{path}.".startswith(f"{key.lower()}."):
            return key, path[len(key) + 1 :]
    typed = path.partition(".")[0]
    raise KitgenError(f"Table {table.id} has no {what} '{typed}'.", suggest(typed, keys))
