from fractions import Fraction
from itertools import product

import pytest

from kitgen.model.errors import KitgenError
from kitgen.rules.odds import chances
from kitgen.rules.spans import Span, parse_span
from kitgen.rules.table_building import build_table, link_problems
from kitgen.rules.tables import Source, TableSpec


def _table(name="t", **spec):
    return build_table(TableSpec.model_validate({"title": "T", **spec}), Source(name))


@pytest.mark.parametrize(
    ("span", "spellings"),
    [
        (Span(7, 11), ["7..11", "7-11", "7–11", "7 to 11"]),
        (Span(None, 6), ["..6", "≤6", "<= 6", "6 or less"]),
        (Span(12, None), ["12..", "12+", "≥12", "12 or more"]),
        (Span(-3, -1), ["-3..-1", "−3..−1"]),
        (Span(8, 8), ["8", "08"]),
        (None, ["fight", "2d6", "1.5"]),
    ],
)
def test_a_range_reads_the_same_however_it_is_typed(span, spellings):
    assert [parse_span(text) for text in spellings] == [span] * len(spellings)


@pytest.mark.parametrize(
    ("spec", "says"),
    [
        ({"rows": {"1..2": "a", "5..6": "b"}}, "No row covers 3..4, between 1..2 and 5..6"),
        ({"rows": {"1..4": "a", "3..": "b"}}, "1..4 and 3.. overlap at 3..4"),
        ({"rows": {"1..5": "a"}}, "No row covers 6, which 1d6 can roll"),
        ({"rows": {"6..1": "a"}}, "low end first"),
        ({"rows": {"1..6": "prats"}, "results": {"parts": {}}}, "Did you mean 'parts'"),
        ({"rows": {"1..6": "a"}, "status": "reconstructed"}, "needs a note"),
        (
            {"by": "year", "columns": {"..3049": {"..": "a"}, "3051..": {"..": "b"}}},
            "No column covers 3050",
        ),
    ],
)
def test_a_misshapen_table_is_refused(spec, says):
    with pytest.raises(KitgenError) as refusal:
        _table(dice="1d6", **spec)
    assert says in str(refusal.value)


def _leading_to(name, target, rows):
    results = {"on": {"then": [target]}, "stop": {}}
    return _table(name, dice="1d6", rows=rows, results=results)


@pytest.mark.parametrize(
    ("rows", "ends"),
    [
        ({"1..6": "on"}, False),
        ({"1..6": "on", "7..": "stop"}, False),
        ({"..5": "on", "6": "stop"}, True),
    ],
)
def test_nested_rolls_must_be_able_to_end(rows, ends):
    tables = {"a": _leading_to("a", "b", {"1..6": "on"}), "b": _leading_to("b", "a", rows)}
    causes = [problem.cause for problem in link_problems(tables["a"], tables, {})]
    assert ["can never end" in cause for cause in causes] == ([] if ends else [True])


@pytest.mark.parametrize("modifier", [-4, 0, 3])
def test_odds_agree_with_counting_the_dice(modifier):
    table = _table(dice="3d6", rows={"3..8": "low", "9..12": "middle", "13..18": "high"})
    totals = [sum(faces) + modifier for faces in product(range(1, 7), repeat=3)]
    low, high = sum(t <= 8 for t in totals), sum(t >= 13 for t in totals)
    expected = [Fraction(count, 216) for count in (low, 216 - low - high, high)]
    assert chances(table.dice, table.columns[0], modifier) == expected
