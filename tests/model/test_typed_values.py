from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitgen.model.dates import add_months, parse_date
from kitgen.model.errors import KitgenError
from kitgen.model.money import instalments, parse_money, to_cents
from kitgen.model.names import find, new_id


@pytest.mark.parametrize(
    "text",
    ["3025-03-09", "3025-3-9", "3025/03/09", "9 Mar 3025", "March 9, 3025", " 9th march 3025"],
)
def test_a_date_reads_the_same_in_every_clear_spelling(text):
    assert parse_date(text) == date(3025, 3, 9)


@pytest.mark.parametrize("text", ["3025-02-30", "03/09/3025", "March 3025", "3025", "soon", "0"])
def test_a_wrong_or_unclear_date_is_refused(text):
    with pytest.raises(ValueError, match="3025-03-09"):
        parse_date(text)


def test_a_short_month_ends_a_term_on_its_last_day():
    assert add_months(date(3025, 1, 31), 3) == date(3025, 4, 30)


@pytest.mark.parametrize("text", ["1500000.5", "1,500,000.50", "1 500 000.50", "+1_500_000.50"])
def test_an_amount_reads_the_same_with_any_grouping(text):
    assert parse_money(text) == Decimal("1500000.50")


@pytest.mark.parametrize("text", ["1.500", "1,50", "1.500.000", "NaN", "1e6", "9" * 40])
def test_an_unclear_amount_is_refused(text):
    with pytest.raises(ValueError, match="amount"):
        parse_money(text)


def test_halves_round_up():
    assert [to_cents(Decimal(x)) for x in ("0.125", "0.135")] == [Decimal("0.13"), Decimal("0.14")]


@settings(derandomize=True, max_examples=100, database=None)
@given(st.integers(0, 10**12), st.integers(1, 120))
def test_instalments_add_up_exactly(cents, count):
    parts = instalments(Decimal(cents) / 100, count)
    assert (sum(parts) * 100, len(parts)) == (cents, count)


def test_ids_are_readable_in_any_script_and_never_collide():
    assert new_id("Nathália Felgas", ()) == "nathalia-felgas"
    assert new_id("Иван Петров", ["ivan-petrov"]) == "ivan-petrov-2"
    assert new_id("../..", ()) == "unnamed"


def test_an_exact_id_wins_over_a_longer_one():
    units = {"stalker": ["Stalker STK-4P"], "stalker-2": ["Stalker STK-4P"], "crab": ["Crab"]}
    assert [find(typed, units, "unit") for typed in ("STALKER", "cr")] == ["stalker", "crab"]
    with pytest.raises(KitgenError, match="stalker, stalker-2"):
        find("Stalker STK-4P", units, "unit")
