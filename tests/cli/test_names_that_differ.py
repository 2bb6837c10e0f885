"""What is typed finds the thing that was meant, and never one that only looks like it."""

import pytest

from kitgen.model.company import Rating
from kitgen.model.errors import KitgenError
from kitgen.model.names import find, same_id
from tests.cli.running import found_wolves

SIGNS = """\
house.signs:
  title: Signs
  dice: 1d6
  by: grade
  modifiers:
    shift: {label: Shift, values: {"-1": -1, "1": 1, B+: 3, B: 2}}
  columns:
    "A*": {..9: star}
    A: {..9: plain}
"""


@pytest.fixture
def kitgen(tmp_path):
    return found_wolves(tmp_path)


@pytest.mark.parametrize(("rating", "total"), [("A*", 9), ("a*", 9), ("A", 8), ("a", 8)])
def test_a_star_is_part_of_a_rating(kitgen, rating, total):
    assert kitgen.json(f"roll recruit.paid --die 6 --with 'rating={rating}'")["total"] == total
    assert Rating(rating).value == rating.upper()


@pytest.mark.parametrize(
    ("grade", "shift", "result", "total"),
    [
        ("a", "-1", "plain", 2),
        ("a*", "1", "star", 4),
        ("A", "b+", "plain", 6),
        ("A", "b", "plain", 5),
    ],
)
def test_signs_tell_columns_and_modifiers_apart(kitgen, grade, shift, result, total):
    (kitgen.folder / "house/signs.yaml").write_text(SIGNS)
    rolled = kitgen.json(f"roll house.signs --die 3 --with 'grade={grade}' --with shift={shift}")
    assert (rolled["result"], rolled["total"]) == (result, total)


def test_a_name_with_a_sign_is_not_the_name_without():
    assert [find(typed, ["A*", "A"], "grade") for typed in ("a", "a*")] == ["A", "A*"]
    assert same_id("-1", ["1"]) is None
    with pytest.raises(KitgenError, match="no grade 'B\\+'"):
        find("B+", ["B"], "grade")


def test_a_unit_goes_by_the_tag_that_the_list_prints(kitgen):
    for row in kitgen.json("unit list"):
        assert kitgen.json(f"unit show {row['tag'].lower()}") == kitgen.json(
            f"unit show {row['id']}"
        )
    kitgen("unit sell A2")
    assert "wolverine-wvr-6r" not in kitgen.wolves["units"]


def test_a_house_goes_by_its_family_name(kitgen):
    assert "for Draconis Combine" in kitgen("contract add --employer 'House Kurita'").stdout


def test_a_short_name_means_the_faction_of_the_day(kitgen):
    # The Federated Commonwealth is not founded until 3028.
    assert "for Federated Suns" in kitgen("contract add --employer federated").stdout


def test_a_slip_founds_no_faction_unless_the_gm_insists(kitgen):
    typed = "Federated Snus"
    assert "federated-suns" in kitgen.refused(f"contract add --employer '{typed}'")
    own = kitgen(f"contract add --employer '{typed}' --reason 'My own'")
    assert "a minor faction of your own" in own.stderr
