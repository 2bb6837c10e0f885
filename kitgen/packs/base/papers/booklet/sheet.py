"""One table with all that is printed around it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from kitgen.model.wording import signed, true_minus
from kitgen.packs.base.papers.booklet.era import columns_in
from kitgen.packs.base.papers.booklet.grid import HALF_PAGE, Grid, Measure
from kitgen.packs.base.papers.booklet.parts import Placed, Ref
from kitgen.packs.base.papers.booklet.shapes import Shaper, listing_grid
from kitgen.packs.base.papers.booklet.wording import Words
from kitgen.rules.figures import Listing
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Table, TableSpec


@dataclass(frozen=True)
class Setting:
    """What all the tables of one book share."""

    rules: Rules
    year: int
    refs: Mapping[str, Ref]
    measure: Measure
    rating: str | None = None  # of the company that the book is for
    is_all_house: bool = False  # so no table needs marking as the group's own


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
    when: str
    grids: tuple[Grid, ...]  # none when every column sends the reader elsewhere
    dice: str = ""
    scales: tuple[Scale, ...] = ()
    modifiers: tuple[tuple[str, int], ...] = ()
    elsewhere: tuple[tuple[str, Ref], ...] = ()
    about_odds: str = ""
    is_house: bool = False
    replaces: bool = False
    # Only a house table has these, which its author wrote for the group.
    next: Ref | None = None
    note: str = ""
    source: str = ""


def sheet_of(setting: Setting, placed: Placed, *, is_wide: bool = False) -> Sheet:
    table, refs, measure = placed.table, setting.refs, setting.measure
    if is_wide or "wide" in placed.switches:
        measure = replace(measure, narrow=0)
    elif "narrow" in placed.switches and measure != HALF_PAGE:  # there it would break words
        measure = replace(measure, wide=measure.narrow)
    ref = refs.get(placed.key)
    ref = ref if ref and not ref.is_passage else Ref("table", "", placed.title)
    is_bare = "bare" in placed.switches
    if isinstance(table, Listing):
        return Sheet(placed.key, ref, table.when * (not is_bare), (listing_grid(table, measure),))
    spec, words = table.spec, Words(setting.rules, table)
    modifier, about_odds = _odds(table, placed, setting.rating)
    shaper = Shaper(setting.rules, table, refs, measure, modifier, setting.year)
    columns = columns_in(table, setting.year)
    own = [column for column in columns if not column.see]
    if modifier is not None and (even := shaper.even_odds(own)):
        about_odds = f"Each result has odds of {even}."
    sheet = Sheet(
        id=table.id,
        ref=ref,
        when=spec.when * (table.is_house or not is_bare),
        grids=tuple(shaper.grids(own) if own else ()),
        dice=true_minus(table.dice or ""),
        scales=tuple(
            Scale(each.label, tuple((words.name(k), v) for k, v in each.values.items() if v))
            for each in spec.modifiers.values()
            if any(each.values.values())
        ),
        modifiers=tuple((each.label, each.value) for each in spec.modifiers.values() if each.value),
        elsewhere=tuple(
            (words.heading(c), refs[c.see]) for c in columns if c.see and c.see in refs
        ),
        about_odds=about_odds,
    )
    if not table.is_house:
        return sheet
    source = spec.source * (spec.source != TableSpec.model_fields["source"].default)
    during = ", in one contract only" * bool(spec.during)  # whose name may be a secret yet
    return replace(
        sheet,
        is_house=not setting.is_all_house,
        when=f"Rolled {spec.trigger.moment}{during}. {spec.when}".strip()
        if spec.trigger
        else spec.when,
        replaces=spec.replaces,
        next=refs.get(spec.next or ""),
        note=spec.note,
        source=" · ".join(filter(None, (source, table.id * setting.is_all_house))),
    )


def _odds(table: Table, placed: Placed, rating: str | None) -> tuple[int | None, str]:
    """The modifier that odds are shown for, if they are shown, and the words that say so."""
    if table.dice is None or not (table.is_house or "odds" in placed.switches):
        return None, ""
    if "rating" not in table.spec.modifiers:
        return 0, "Odds are before modifiers." * bool(table.spec.modifiers)
    if rating is None:  # unmodified, they would be nobody's odds
        return (0, "Odds are before modifiers.") if table.is_house else (None, "")
    modifier = sum(each.value for each in table.modifiers({"rating": rating}))
    return modifier, f"Odds are for your rating of {rating} ({true_minus(signed(modifier))})."
