"""Choosing the game, and people and units that are entered for it."""

import pytest

from kitgen.app.queries.status import load_campaign
from tests.cli.running import Shell
from tests.packs.alpha_strike.striking import ROSTER, found

UNLISTED = "name,skill,unit,tons,pv\nMara Voss,3,Scrapheap SCR-1,45,{}\n"


@pytest.fixture
def kitgen(tmp_path):
    return found(tmp_path)


def test_a_roster_has_one_skill_and_survives_a_round_trip(kitgen, tmp_path):
    company = kitgen.wolves
    assert [person["skill"] for person in company["people"]] == [3, 4, 5, 3, "elite"]
    assert [(unit["pv"], unit["bv"]) for unit in company["units"][:2]] == [(35, 1363), (30, 1101)]
    assert "mini-limit: 24" in (kitgen.folder / "campaign.yaml").read_text().replace("'", "")

    sheet = kitgen("export roster --format csv").stdout
    assert "gunnery" not in sheet
    (tmp_path / "back.csv").write_text(sheet.replace("mechwarrior,,4,", "mechwarrior,,2,"))
    kitgen(f"import roster '{tmp_path / 'back.csv'}'")
    assert [person["skill"] for person in kitgen.wolves["people"]] == [3, 2, 5, 3, "elite"]


def test_a_classic_roster_gives_its_gunnery_as_the_skill(tmp_path):
    kitgen = found(tmp_path, "name,gunnery,piloting,unit\nMara Voss,3,5,Atlas AS7-D\n")
    assert [(p["skill"], p["piloting"]) for p in kitgen.wolves["people"]] == [(3, None)]


def test_a_person_is_entered_with_a_number_or_a_level(kitgen):
    kitgen("person add 'Ada Reyes' --skill 2")
    kitgen("person add 'Bo Stern' --skill green")
    assert [person["skill"] for person in kitgen.wolves["people"][-2:]] == [2, 5]
    assert "is a level" in kitgen.refused("person set oda --skill 3")
    assert "from 0 to 8" in kitgen.refused("person set ada --skill 9")
    assert "a skill injury" in kitgen("person set ada --injury skill").stdout
    assert kitgen.json("person show ada")["skills"] == "2, fighting as 3"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--game alpha-strike --pack keep", "keep does not work with Alpha Strike"),
        ("--game alpha-strike --pack pbp", "pbp does not work with Alpha Strike"),
        ("--game alpha-strike --pack life", "life does not work with Alpha Strike"),
        ("--game alpha-strike --mapsheets 4", "--inches 72x48"),
        ("--game alpha-strike --inches 6x4", "cannot be 6 inches"),
        ("--inches 72x48", "played on mapsheets"),
    ],
)
def test_what_does_not_go_with_the_game_is_refused(tmp_path, flags, cause):
    assert cause in Shell(tmp_path).refused(f"new wolves {flags}")


def test_the_game_cannot_be_changed_later(kitgen):
    assert "chosen when a campaign is founded" in kitgen.refused("pack off alpha-strike")
    assert "does not work with Alpha Strike" in kitgen.refused("pack on keep")


@pytest.mark.parametrize("pack", ["camops", "coopers", "nobles", "pirates"])
def test_every_pack_on_offer_can_be_switched_on(kitgen, pack):
    offered = [each["id"] for each in kitgen.json("pack list")]
    assert sorted(offered) == ["camops", "chaos", "coopers", "nobles", "pirates"]
    kitgen(f"pack on {pack}")
    assert [each["id"] for each in kitgen.json("pack list") if each["on"]] == [pack]


def test_a_small_table_takes_fewer_miniatures(tmp_path):
    kitgen = found(tmp_path, ROSTER, "--inches '36 x 36'")
    # Two for each of nine square feet.
    assert "mini-limit: 18" in (kitgen.folder / "campaign.yaml").read_text().replace("'", "")


def test_a_unit_with_no_figures_is_refused_until_it_has_its_points(tmp_path):
    (tmp_path / "roster.csv").write_text(UNLISTED.format(""))
    refusal = Shell(tmp_path).refused(f"new w --game alpha-strike --roster '{tmp_path}/roster.csv'")
    assert "roster.csv:2: kitgen has no Alpha Strike figures for Scrapheap SCR-1" in refusal
    assert "kitgen import figures" in refusal

    kitgen = found(tmp_path, UNLISTED.format(27))
    assert kitgen.wolves["units"][0]["pv"] == 27
    assert kitgen.json("unit show scrapheap")["card"].endswith("(estimated)")
    kitgen(
        "unit set scrapheap --pv 29 --size 2 --move 14/6j --damage 3/2/0* --armor 4 --structure 3 "
        "--specials 'CASE, ECM'"
    )
    assert kitgen.json("unit show scrapheap")["card"] == (
        "Size 2, move 14″/6″j, TMM 3, damage 3/2/0*, overheat 0, armor 4, structure 3, CASE, ECM"
    )
    assert "no Alpha Strike figures" in kitgen.refused("unit add Junkpile --tons 30")


def test_a_column_of_levels_may_stand_beside_the_gunnery(tmp_path):
    roster = "name,role,gunnery,skill,unit\nAnn,MechWarrior,3,,Wasp WSP-1A\nBo,Tech,,Veteran,\n"
    found(tmp_path, roster)
    people = load_campaign(tmp_path / "wolves").companies["wolves"].people
    assert (people["ann"].gunnery, people["bo"].skill) == (3, "veteran")
