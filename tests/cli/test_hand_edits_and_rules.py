"""Edits that are sound YAML, and name something that the rules do not have."""

import re

import pytest

from tests.cli.running import found_wolves, go_to_battle


def retype(kitgen, key, value):
    """Give the first such key another value, and return its place."""
    path = kitgen.folder / "campaign.yaml"
    text = path.read_text("utf-8")
    start, end = re.search(rf"\b{key}: ([\w.-]+)", text).span(1)
    path.write_text(text[:start] + value + text[end:], "utf-8")
    return f"campaign.yaml:{text[:start].count(chr(10)) + 1}:"


@pytest.mark.parametrize(
    ("pack", "key", "value"),
    [
        ("atb", "mission", "raid"),
        ("atb", "employer:[^}]*?kind", "bank"),
        ("atb", "scenario", "ambushed"),
        ("atb", "action", "battle.win"),
        ("nobles", "terrain", "moon"),
        ("coopers", "cr-value", "500"),
    ],
)
def test_check_and_the_next_command_name_the_line(tmp_path, pack, key, value):
    kitgen = found_wolves(tmp_path, f"--pack {pack}")
    if key in ("scenario", "action"):
        go_to_battle(kitgen)
    place = retype(kitgen, key, value)

    for line in ("check", "advance --auto"):
        assert kitgen.refused(line).startswith(place)


def test_a_pack_that_sets_itself_up_is_not_switched_on_by_hand(kitgen):
    path = kitgen.folder / "campaign.yaml"
    path.write_text(path.read_text("utf-8").replace("[atb]", "[atb, nobles]"), "utf-8")
    assert "'kitgen pack on nobles'" in kitgen.refused("advance")


def test_tables_are_read_whatever_their_file_is_called(kitgen):
    table = "coin: {title: Coin, dice: 1d2, rows: {1: crown, 2: eagle}}"
    (kitgen.folder / "house/pack.yaml").write_text(table)
    assert "Eagle" in kitgen("table show coin").stdout


def test_another_real_mission_may_be_typed(kitgen):
    retype(kitgen, "mission", "recon-raid")

    kitgen("check")
    assert kitgen.wolves["offers"][0]["mission"] == "recon-raid"
