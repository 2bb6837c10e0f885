"""The closed months and the journal, as far as one revision of the campaign knows them."""

import re
from collections.abc import Container, Iterator, Sequence
from datetime import date
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from kitgen.model.books_audit import month_problems
from kitgen.model.campaign import ClosedMonth
from kitgen.model.dates import add_months, first_day, month_of
from kitgen.model.errors import KitgenError, refuse_file, refuse_if_any
from kitgen.model.journal import JournalEntry
from kitgen.storage.layout import Layout
from kitgen.storage.seal import head_of
from kitgen.storage.stamped import read_stamped
from kitgen.storage.yaml_file import YamlFile, parse_yaml, read_bytes

_BEGAN = re.compile(rb"^date: (\d{4}-\d\d-\d\d)\s", re.MULTILINE)


class FolderHistory:
    def __init__(self, layout: Layout, revision: int) -> None:
        self._layout = layout
        self._revision = revision
        self._months: dict[str, ClosedMonth] = {}
        self._entries: dict[int, JournalEntry] = {}

    @cached_property
    def present(self) -> list[str]:
        """The closed months whose files are there."""
        return [p.stem for p, stamp in self._layout.months().items() if stamp <= self._revision]

    @cached_property
    def missing(self) -> list[str]:
        """Those that the journal says were closed, and whose files are gone."""
        first, last = head_of(self._layout, 1), head_of(self._layout, self._revision)
        known = {*self.present, *([month_of(last.until)] if last else [])}
        began = (first.seal and first.seal.first_month) or month_of(first.date) if first else None
        if not known:
            return []
        month, gaps = min([*known, *filter(None, [began])]), []
        while month < max(known):
            gaps += [] if month in known else [month]
            month = month_of(add_months(first_day(month), 1))
        # Format 1 let a date be typed past a month's end, and that month was never closed.
        heads = [head_of(self._layout, n) for n in range(1, self._revision + 1)] if gaps else []
        leaps = [(month_of(a.until), month_of(b.date)) for a, b in pairwise(heads) if a and b]
        return [gap for gap in gaps if not any(left <= gap < reached for left, reached in leaps)]

    @cached_property
    def _month_ids(self) -> list[str]:
        return sorted([*self.present, *self.missing])

    def months(self) -> Sequence[str]:
        """Ids of the closed months, oldest first. Reading one that is missing is refused."""
        return self._month_ids

    def month(self, month: str) -> ClosedMonth:
        if month not in self._months:
            file = self.month_file(month)
            closed = read_stamped(file, ClosedMonth)
            refuse_if_any(file.locate(month_problems(closed, month)))
            self._months[month] = closed
        return self._months[month]

    def require_file(self, month: str) -> None:
        if month in self.missing:
            refuse_file(
                self._layout.name(self._layout.month(month)),
                f"The file is missing, and this would be wrong without the month {month}.",
                "Put it back from the recycle bin or your own backup.",
            )

    def month_file(self, month: str) -> YamlFile:
        if month not in (closed := self.months()):
            known = f"The closed months run from {closed[0]} to {closed[-1]}." if closed else ""
            raise KitgenError(f"There is no closed month {month}.", known)
        self.require_file(month)
        return self._parse(self._layout.month(month))

    def revisions(self) -> list[int]:
        """Those that have a journal entry, oldest first."""
        return [stamp for stamp in self._layout.entries() if stamp <= self._revision]

    def entry(self, revision: int) -> JournalEntry:
        if revision not in self._entries:
            file = self._parse(self._layout.entry(revision))
            self._entries[revision] = read_stamped(file, JournalEntry)
        return self._entries[revision]

    def journal(self, *, newest_first: bool = False) -> Iterator[JournalEntry]:
        return map(self.entry, sorted(self.revisions(), reverse=newest_first))

    def roll_keys_on(self, today: date) -> Iterator[str]:
        """An `advance` that only ran up to today may hold years of rolls, and is not parsed."""
        day = str(today)
        for revision in reversed(self.revisions()):
            path = self._layout.entry(revision)
            content = read_bytes(path, self._layout.name(path))
            began = _BEGAN.search(content)
            if began and began[1].decode() < day and f"{day}/".encode() not in content:
                return
            entry = self.entry(revision)
            if entry.until < today:
                return
            yield from (roll.key for roll in entry.rolls if roll.key.startswith(day))
            if entry.date < today:
                return

    def adopt(self, earlier: "FolderHistory", unchanged: Container[Path]) -> None:
        """Keep what an earlier reading has parsed of the files that have not changed since."""
        layout = self._layout
        months = ((key, m) for key, m in earlier._months.items() if layout.month(key) in unchanged)
        self._months = {key: month for key, month in months if month.revision <= self._revision}
        self._entries = {n: e for n, e in earlier._entries.items() if layout.entry(n) in unchanged}

    def _parse(self, path: Path) -> YamlFile:
        name = self._layout.name(path)
        return parse_yaml(read_bytes(path, name), name)
