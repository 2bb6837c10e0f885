"""One table with all that is printed around it."""

from collections.abc import Mapping
from dataclasses import dataclass

from kitgen.model.wording import true_minus
from kitgen.packs.base.papers.booklet.era import columns_in, is_dated
from kitgen.packs.base.papers.booklet.grid import Grid, Measure
from kitgen.packs.base.papers.booklet.outline import Ref
from kitgen.packs.base.papers.booklet.shapes import Shaper
from kitgen.packs.base.papers.booklet.wording import Words
from kitgen.rules.rulebook import Rules
from kitgen.rules.table_schema import Status
from kitgen.rules.tables import Table


@dataclass(frozen=True)
class Scale:
    """A modifier that depends on a fact, such as the rating."""

    label: str
    steps: tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Sheet:
    """One printed table."""

    id: str
    ref: Ref
    dice: str
    years: str
    when: str
    scales: tuple[Scale, ...]
    modifiers: tuple[tuple[str, int], ...]
    grids: tuple[Grid, ...]  # none when every column sends the reader elsewhere
    elsewhere: tuple[tuple[str, Ref], ...]
    even_odds: str
    next: Ref | None
    source: str
    note: str
    is_reconstructed: bool
    is_ruling: bool
    is_house: bool
    replaces: bool


def sheet_of(
    rules: Rules, year: int, table: Table, refs: Mapping[str, Ref], measure: Measure
) -> Sheet:
    spec, words, shaper = table.spec, Words(rules, table), Shaper(rules, table, refs, measure)
    columns = columns_in(table, year)
    own = [column for column in columns if not column.see]
    return Sheet(
        id=table.id,
        ref=refs.get(table.id) or Ref("table", "", spec.title),
        dice=true_minus(table.dice or ""),
        years=_years(table, year),
        when=spec.when,
        scales=tuple(
            Scale(modifier.label, tuple((words.name(k), v) for k, v in modifier.values.items()))
            for modifier in spec.modifiers.values()
            if modifier.values
        ),
        modifiers=_flat_modifiers(table),
        grids=tuple(shaper.grids(own) if own else ()),
        elsewhere=tuple(
            (words.heading(c), refs[c.see]) for c in columns if c.see and c.see in refs
        ),
        even_odds=shaper.even_odds(own),
        next=refs.get(spec.next or ""),
        source=spec.source,
        note=spec.note,
        is_reconstructed=spec.status is Status.RECONSTRUCTED,
        is_ruling=spec.status is Status.HOUSE and not table.is_house,
        is_house=table.is_house,
        replaces=spec.replaces,
    )


def _flat_modifiers(table: Table) -> tuple[tuple[str, int], ...]:
    return tuple(
        (modifier.label, modifier.value)
        for modifier in table.spec.modifiers.values()
        if modifier.value is not None
    )


def _years(table: Table, year: int) -> str:
    """What the one column shown stands for."""
    if not is_dated(table):
        return ""
    span = columns_in(table, year)[0].span
    assert span
    return span.label.replace("or less", "and before").replace("or more", "on")
