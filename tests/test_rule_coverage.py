"""Every rule of the reference is tested and printed, and so is every example and known fault."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

from tests.printed_rules import PACKS, TABLE_ALONE, marked_in
from tests.shared_files import SHARED

TESTS = Path(__file__).parent
# Each rules file, with the prefix of its numbered examples.
FILES = {
    "company-creation": "",
    "contracts-atb": "",
    "campaign-cycle": "cycle",
    "battles": "battles",
    "money-and-rating": "",
    "play-by-post": "pbp",
    "life-modules": "life",
    "the-keep": "keep",
    "pirates": "pirates",
    "coopers-world": "coopers",
    "contracts-camops": "",
    "nobles": "nobles",
    "chaos-campaign": "",
}
# Carried out by people at the table. The booklet must still print them.
TABLETOP_ONLY = set()
TABLETOP_ONLY |= {"pbp.perk-use", "pbp.engaged", "pbp.roads", "pbp.carriers", "pbp.lrm-support"}
TABLETOP_ONLY |= {"keep.off-board-artillery", "keep.ammo-explosion", "keep.partial-cover"}
TABLETOP_ONLY |= {"keep.destroyed-locations", "keep.excess-damage", "keep.free-turn"}
TABLETOP_ONLY |= {"keep.range-zero", "keep.contact", "keep.falls"}
TABLETOP_ONLY |= {"chaos.edge"}

_ID = r"`([a-z]+\.[a-z0-9.-]+)`"
pytestmark = pytest.mark.skipif(not SHARED.exists(), reason="../shared is absent")


def reference(name):
    return (SHARED / "rules" / f"{name}.md").read_text(encoding="utf-8")


def rule_ids(name):
    """Those of headings, and those that open a row of a scenario table."""
    text = reference(name)
    return {*re.findall(rf"^#+ .*?{_ID}", text, re.M), *re.findall(rf"^\| {_ID} \|", text, re.M)}


def example_ids(name):
    text = reference(name)
    examples = text.partition("Worked examples")[2]
    numbers = re.findall(r"^(?:\| )?(\d+)(?: \| `|\. \*\*)", examples, re.M)
    if FILES[name]:
        numbers += re.findall(r"^(?:\*\*)?(\d+)\. ", examples, re.M)
    return {*re.findall(r"`(example\.[a-z0-9-]+)`", text), *(f"{FILES[name]}#{n}" for n in numbers)}


@cache
def marked():
    """What the tests claim, through `pytest.mark.rules`."""
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in TESTS.rglob("test_*.py"))
    return {
        argument.value
        for tree in trees
        for call in ast.walk(tree)
        if isinstance(call, ast.Call) and ast.unparse(call.func) == "pytest.mark.rules"
        for argument in call.args
        if isinstance(argument, ast.Constant)
    }


def printed():
    """`test_printed_rules.py` checks that the booklet prints words for each of these."""
    return {*TABLE_ALONE, *(rule for pack in PACKS for rule in marked_in(pack))}


@pytest.mark.parametrize("name", FILES)
def test_every_rule_is_tested_or_left_to_the_table(name):
    assert len(rule_ids(name)) > 10
    assert sorted(rule_ids(name) - marked() - TABLETOP_ONLY) == []


@pytest.mark.parametrize("name", FILES)
def test_every_rule_is_in_the_booklet(name):
    assert sorted(rule_ids(name) - printed()) == []


@pytest.mark.parametrize("name", FILES)
def test_every_worked_example_is_a_test(name):
    assert example_ids(name)
    assert sorted(example_ids(name) - marked()) == []


def test_every_known_fault_is_a_test():
    text = (SHARED / "cases" / "faults.md").read_text(encoding="utf-8")
    faults = {f"fault#{number}" for number in re.findall(r"^\| (\d+) \|", text, re.M)}
    assert faults
    assert sorted(faults - marked()) == []
