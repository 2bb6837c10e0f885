"""Whatever is typed as dice, a range or a placeholder is read rightly or refused in words."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitgen.model.errors import KitgenError
from kitgen.packs.base.papers.booklet.outline import check_prose
from kitgen.packs.base.papers.booklet.placeholders import EXAMPLES
from kitgen.rules.dice import Dice, is_dice, parse_dice
from kitgen.rules.spans import Span, parse_span
from kitgen.storage.pack_data import load_rules

quickly = settings(derandomize=True, database=None, deadline=None, max_examples=200)
ends = st.none() | st.integers(-999_999_999, 999_999_999)


def jumbles(*pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=2), max_size=8).map("".join)


@quickly
@given(st.integers(1, 20), st.integers(1, 1000), st.integers(-9999, 9999))
def test_dice_read_back_as_they_are_written(count, sides, plus):
    assert parse_dice(f"{count} D {sides} {plus:+d}") == Dice(count, sides, plus)
    assert parse_dice(str(Dice(count, sides, plus))) == Dice(count, sides, plus)


@quickly
@given(jumbles("d", "D", "%", "0", "1", "6", "20", "99999", "+", "-", "−", " ", "٣", "²"))
def test_any_text_is_dice_that_can_be_rolled_or_is_refused(text):
    try:
        dice = parse_dice(text)
    except ValueError:
        with pytest.raises(ValueError, match="out of range" if is_dice(text) else "not a roll"):
            parse_dice(text)
    else:
        assert dice.natural(dice.faces("seed", "key")) in dice.naturals


@quickly
@given(ends, ends)
def test_a_range_reads_back_as_it_is_stored_and_as_it_is_printed(low, high):
    span = Span(low, high)
    assert parse_span(str(span)) == span
    assert parse_span(span.label) == (None if span == Span(None, None) else span)


@quickly
@given(
    jumbles("..", "…", "-", "–", "+", "to", "or less", "or more", "≤", ">=", "7", "12", "٣", "²")
)
def test_any_text_is_a_name_or_a_range_that_can_be_stored(text):
    span = parse_span(text)
    assert span is None or parse_span(str(span)) == span


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    folder = tmp_path_factory.mktemp("house")
    (folder / "text").mkdir()
    (folder / "tables.yaml").write_text("finds: {title: Finds, dice: 1d2, rows: {1: a, 2: b}}")
    return folder


targets = jumbles("finds", "ours", ".", "1", "a", "=", ":", " ", "on", "[", "]")
placeholders = st.builds("[[{} {}]]".format, st.sampled_from([*EXAMPLES]), targets)


@settings(quickly, max_examples=100)
@given(st.lists(placeholders | jumbles("[[", "]]", "# ", "\n", *EXAMPLES), max_size=5))
def test_any_chapter_passes_or_is_refused_with_its_line(house, lines):
    text = "\n".join(lines)
    (house / "text" / "ours.md").write_text(text, "utf-8")
    try:
        check_prose(load_rules(("base",), house=house))
    except KitgenError as error:
        for problem in error.problems:
            assert str(problem.file).endswith("ours.md")
            assert 1 <= problem.line <= len(text.splitlines())
