from fractions import Fraction

import pytest

from tests.cli.running import Shell

FINDS = """\
salvage.find:
  title: Battlefield finds
  dice: 2d6
  modifiers:
    rating: {label: Company rating, values: {A: 2, D: -1}}
    scouts: {label: Every two scout units, value: 1, per: 2}
    night: {label: Night battle, value: -1}
  by: year
  columns:
    3000..3049: {..6: nothing, 7..11: parts, 12..: cache}
    3050..: {..5: nothing, 6..9: parts, 10..: cache}
  results:
    nothing: {label: Nothing of use}
    parts: {label: Spare parts, values: {tons: 1d6}}
    cache: {label: Supply cache, then: [salvage.cache]}
salvage.cache:
  title: In the cache
  dice: 1d6
  rows: {1..6: ammunition}
"""


@pytest.fixture
def anywhere(tmp_path):
    return Shell(tmp_path)


def test_odds_are_exact_and_need_no_campaign(anywhere):
    shown = anywhere.json("table show contract.employer --with year=3025")
    odds = {row["result"]: row["chance"] for row in shown["rows"]}
    assert (shown["dice"], shown["status"]) == ("1d100", "reconstructed")
    assert (odds["federated-suns"], odds["marian-hegemony"]) == ("6/25", "1/100")
    assert sum(map(Fraction, odds.values())) == 1


def test_odds_allow_for_a_modifier(anywhere):
    flags = "--with employer=is-house --with rating=d"
    rows = anywhere.json(f"table show contract.mission-type {flags}")["rows"]
    # At -1, a 2 or a 3 reads as 2 or less, and nothing reaches 12.
    assert (rows[0]["chance"], rows[-1]["chance"]) == ("1/12", "0/1")


def test_a_typed_die_is_read_with_its_modifiers(anywhere):
    rolled = anywhere.json("roll battle.type --with role=Fight --with morale=low --die 96")
    assert (rolled["natural"], rolled["total"], rolled["result"]) == (96, 101, "base-attack-att")


def test_a_total_beyond_a_closed_end_reads_the_nearest_row(anywhere):
    assert anywhere.json("roll map.terrain --die 12 --mod 5")["result"] == "mountains"


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("roll battle.type", "--with role=fight"),
        ("roll battle.type --with role=figth", "Did you mean 'fight'?"),
        ("roll map.terrain --die 13", "from 2 to 12"),
        ("roll map.terain", "Did you mean 'map.terrain'?"),
        ("roll money.salary", "no dice"),
        ("roll contract.employer --with year=soon", "whole number"),
        ("roll morale.roll --with rating=Q", "rating cannot be 'Q'"),
        ("table list --pack nope", "no pack 'nope'"),
    ],
)
def test_a_wrong_question_names_its_fix(anywhere, line, says):
    assert says in anywhere.refused(line)


def test_a_house_table_uses_the_whole_schema(kitgen):
    (kitgen.folder / "house" / "finds.yaml").write_text(FINDS)

    cache = kitgen.json("roll salvage.find --die 9 --with rating=A --with scouts=5 --with night")
    parts = kitgen.json("roll salvage.find --die 6 --with year=3052")

    assert (cache["total"], cache["result"]) == (9 + 2 + 2 - 1, "cache")
    assert cache["then"][0]["result"] == "ammunition"
    assert parts["result"] == "parts"
    assert 1 <= int(parts["values"]["tons"]) <= 6


def test_a_house_table_replaces_ours_in_play_and_in_the_booklet(kitgen):
    (kitgen.folder / "house" / "employer.yaml").write_text(
        "contract.employer:\n  title: Our patrons\n  replaces: true\n  dice: 1d6\n"
        "  rows: {1..6: taurian-concordat}\n"
    )
    kitgen("contract add")
    assert kitgen.wolves["offers"][2]["employer"] == "taurian-concordat"
    kitgen("print booklet --format html")
    assert b"Our patrons" in next(v for k, v in kitgen.files().items() if "booklet" in k)


def test_a_quote_multiplies_the_factors(anywhere):
    flags = "--base 900000 --mission objective-raid --employer federated-suns --rating D"
    # example.contract-money: 900,000 × 3 × 1.536
    assert anywhere.json(f"contract quote {flags}")["total"] == "4147200.00"


def test_a_year_beyond_a_table_is_named(kitgen):
    assert "no column for 3200" in kitgen("roll contract.employer --with year=3200").stderr
    assert not kitgen("roll contract.employer --with year=3025").stderr
