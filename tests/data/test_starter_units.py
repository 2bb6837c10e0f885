"""The starter unit list is big enough, well formed, and true to the published figures."""

import csv
from collections import Counter
from decimal import Decimal
from pathlib import Path

import pytest
import yaml

from kitgen.rules.catalogue import Design
from kitgen.storage.pack_data import load_rules
from tests.shared_files import shared

REPO = Path(__file__).resolve().parents[2]
FILES = {
    path.stem: yaml.load(path.read_text(encoding="utf-8"), Loader=yaml.CBaseLoader)
    for path in sorted((REPO / "data" / "base" / "units").glob("*.yaml"))
}
CARDS = FILES.pop("alpha-strike")
UNITS = {name: unit for units in FILES.values() for name, unit in units.items()}
COMBAT_UNITS = {name: unit for name, unit in UNITS.items() if name not in FILES["civilians"]}


@pytest.fixture(scope="module")
def reference():
    with shared("formats/reference/units.csv").open(encoding="utf-8", newline="") as file:
        return {
            f"{row['chassis']} {row['model']}".strip(): row
            for row in csv.DictReader(file)
            if row["type"] in {"Mek", "Tank", "VTOL", "BattleArmor"}
        }


@pytest.fixture(scope="module")
def published(reference):
    """The Master Unit List's row for each of ours that has one."""
    with shared("formats/reference/alpha_strike.csv").open(encoding="utf-8", newline="") as file:
        rows = {row["mul_id"]: row for row in csv.DictReader(file)}
    return {name: rows[key] for name in UNITS if (key := reference[name]["mul_id"]) in rows}


def test_there_are_enough_mechs_and_vehicles():
    kinds = Counter(unit["kind"] for unit in COMBAT_UNITS.values())
    assert kinds["mech"] >= 700
    assert kinds["vehicle"] >= 100
    assert kinds["battle-armor"] >= 30


def test_clan_mechs_cover_both_lines():
    clan = [unit for unit in UNITS.values() if unit["tech"] == "clan"]
    assert len(clan) >= 45
    assert {unit.get("omni") for unit in clan} == {"true", None}


def test_units_are_well_formed():
    for name, unit in UNITS.items():
        assert name.startswith(unit["chassis"]), name
        assert unit["tech"] in {"introductory", "advanced", "clan", "primitive"}, name
        motives = {"vehicle": {"tracked", "wheeled", "hover"}, "vtol": {"vtol"}}
        assert unit.get("motive") in motives.get(unit["kind"], {None}), name
        assert int(unit["year"]) <= 3152, name


def test_combat_units_have_a_battle_value_and_a_price():
    for name, unit in COMBAT_UNITS.items():
        assert "bv" in unit, name
        assert ("price" in unit) != ("suits" in unit), name


def test_every_name_and_alias_means_one_unit():
    names = Counter(
        text.casefold()
        for units in FILES.values()
        for name, unit in units.items()
        for text in [name, *unit.get("aliases", [])]
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_no_alias_is_the_chassis_of_another_design():
    chassis = {unit["chassis"].casefold() for unit in UNITS.values()}
    for name, unit in UNITS.items():
        others = chassis - {unit["chassis"].casefold()}
        assert not others & {alias.casefold() for alias in unit.get("aliases", [])}, name


@pytest.mark.parametrize(
    ("field", "column"), [("year", "year"), ("walk", "walk_mp"), ("jump", "jump_mp")]
)
def test_figures_agree_with_megamek(reference, field, column):
    ours = {name: Decimal(unit.get(field, 0)) for name, unit in UNITS.items()}
    assert ours == {name: Decimal(reference[name][column] or 0) for name in UNITS}


def test_tons_and_battle_values_are_megameks_or_else_the_master_unit_lists(reference, published):
    for name, unit in UNITS.items():
        assert unit["bv"] == (reference[name]["bv2"] or published[name]["bv2"]), name
        if "suits" in unit:
            assert name.endswith(f"(Sqd{unit['suits']})"), name
        assert Decimal(unit["tons"]) == Decimal(unit.get("suits") or reference[name]["tons"]), name


def test_prices_are_megameks_dry_cost_or_are_marked_as_ours(reference):
    for name, unit in UNITS.items():
        cost = Decimal(reference[name]["cost_dry"] or 0)
        if unit.get("estimated") == ["price"]:
            assert not cost, name
        else:
            assert abs(int(unit.get("price", 0)) - cost) <= Decimal("0.5"), name


def test_every_unit_has_alpha_strike_figures():
    assert set(CARDS) == set(UNITS)


def test_alpha_strike_figures_are_the_published_ones_or_are_marked_as_ours(published):
    catalogue = load_rules(["base"]).catalogue
    for name in UNITS:
        card = catalogue.alpha_strike_of(name)
        assert card.estimated == (name not in published), name
        if row := published.get(name):
            for field in ("pv", "size", "move", "tmm", "overheat", "armor", "structure"):
                assert str(getattr(card, field)) == row[field], (name, field)
            assert (card.short, card.medium, card.long) == tuple(row[f"dmg_{r}"] for r in "sml")
            assert (card.role or "") == row["role"], name
            typed = [special.strip() for special in row["specials"].split(",") if special.strip()]
            assert ",".join(card.specials).replace(",,", ",").replace(", ", ",") == ",".join(typed)


def test_reading_a_line_at_a_time_gives_what_reading_whole_files_does():
    catalogue = load_rules(["base"]).catalogue
    assert dict(catalogue.designs) == {n: Design(name=n, **unit) for n, unit in UNITS.items()}
    for name, unit in UNITS.items():
        assert {catalogue.get(alias).name for alias in unit.get("aliases", [])} <= {name}
        assert name in [design.name for design in catalogue.of_chassis(unit["chassis"])]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Timber Wolf T", "Mad Cat (Timber Wolf) T"),
        ("Timberwolf (Mad Cat) Prime", "Mad Cat (Timber Wolf) Prime"),
        ("Savage Wolf Prime", "Mad Cat Mk IV (Savage Wolf) (Prime)"),
        ("Blood Asp A", "Star Adder (Blood Asp) A"),
        ("CN9-YLW Centurion", "Centurion CN9-YLW 'Yen Lo Wang'"),
        ("gotterdammerung gtd-20s", "Götterdämmerung GTD-20S"),
        ("Elementals", "Elemental Battle Armor [Laser](Sqd5)"),
        ("Elemental Battle Armor [Flamer] (Sqd 5)", "Elemental Battle Armor [Flamer](Sqd5)"),
    ],
)
def test_a_unit_is_found_as_people_type_it(typed, meant):
    assert load_rules(["base"]).catalogue.get(typed).name == meant


def test_only_alpha_strike_puts_its_figures_on_a_design():
    assert load_rules(["base"]).catalogue.get("Atlas AS7-D").alpha_strike is None
    assert load_rules(["alpha-strike"]).catalogue.get("Atlas AS7-D").alpha_strike.pv == 52


def test_house_figures_win_under_any_spelling_and_need_no_design(tmp_path):
    card = "{pv: 9, size: 1, move: 8, tmm: 1, damage: 1/1/0, armor: 1, structure: 1}"
    (tmp_path / "units").mkdir()
    (tmp_path / "units" / "Alpha Strike.yaml").write_text(f"Timber Wolf A: {card}\nOdd: {card}")
    catalogue = load_rules(["alpha-strike"], house=tmp_path).catalogue
    assert catalogue.get("Mad Cat A").alpha_strike.pv == catalogue.alpha_strike_of("odd").pv == 9
