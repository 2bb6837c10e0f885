"""A `[[rule]]` marker ends the line that states its rule, and is worth only what that prints."""

import re

import pytest

from tests.playing import rules
from tests.printed_rules import (
    PACKS,
    TABLE_ALONE,
    marked_in,
    page_of,
    pages_of,
    printed_tables,
    prose_by_rule,
    with_text,
)


@pytest.mark.parametrize("pack", PACKS)
def test_the_booklet_prints_words_for_every_rule(pack):
    book = rules(pack, fitted=True)
    unworded, unprinted = marked_in(pack), {id for id in TABLE_ALONE if id in book.tables}
    assert unworded
    for page in pages_of(book):
        unworded -= prose_by_rule(page).keys()
        unprinted -= printed_tables(page, book, unprinted)
        if not (unworded or unprinted):
            break
    assert sorted(unworded | unprinted) == []


def test_each_rule_that_is_left_to_a_table_has_one():
    assert set(TABLE_ALONE) <= {id for pack in PACKS for id in rules(pack).tables}


def test_a_rule_whose_prose_is_deleted_is_no_longer_printed():
    remains = {
        "keep.ammo-explosion": "",
        "keep.heat": "[[rule keep.heat]]",
        "keep.falls": "**Falls and their kin** ([[ref keep.scale]]). [[rule keep.falls]]",
    }

    def cut(text):
        for rule, left in remains.items():
            text = re.sub(rf"(?m)^.*\[\[rule {rule}\]\]$", left, text)
        return text

    page = page_of(with_text(rules("keep"), cut))
    assert marked_in("keep") - prose_by_rule(page).keys() == remains.keys()
