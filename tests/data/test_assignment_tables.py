"""Assignment tables give only listed units that suit the weight class and the era."""

from pathlib import Path

import pytest
import yaml

DATA = Path(__file__).resolve().parents[2] / "data"
ERAS = ["3000..3029", "3030..3049", "3050..3059", "3060..3069"]
LATER = ["3070..3080", "3081..3109", "3110..3139", "3140..3149", "3150..3152"]
TONS = {"light": (1, 35), "medium": (40, 55), "heavy": (60, 75), "assault": (80, 100)}
HOUSES = {"kurita", "davion", "steiner", "marik", "liao", "rasalhague"}
CLANS = {"clan-front", "clan-second"}
COMMON = HOUSES | {"periphery", "major-periphery", "vehicles"}
FAMILIES = COMMON | CLANS | {"comstar", "star-league"}


def load(pattern):
    merged = {}
    for path in sorted(DATA.glob(pattern)):
        merged |= yaml.load(path.read_text(encoding="utf-8"), Loader=yaml.CBaseLoader)
    return merged


UNITS = load("base/units/*.yaml")
TABLES = load("base/tables/assignment-*.yaml")
INDEX = TABLES.pop("rat.tables")["columns"]


def span(key):
    low, _, high = key.partition("..")
    return range(int(low), int(high or low) + 1)


def models(era, family):
    columns = TABLES[INDEX[era][family]]["columns"]
    return {name: UNITS[name] for rows in columns.values() for name in rows.values()}


def test_every_family_has_a_table_in_every_era():
    wanted = dict.fromkeys(ERAS, FAMILIES) | dict.fromkeys(LATER, FAMILIES | {"republic"})
    assert {era: set(column) for era, column in INDEX.items()} == wanted
    assert {table for column in INDEX.values() for table in column.values()} == set(TABLES)


@pytest.mark.parametrize("table", TABLES)
def test_columns_cover_2_to_16_with_six_models_or_more(table):
    columns = TABLES[table]["columns"]
    assert list(columns) == list(TONS)
    for weight, rows in columns.items():
        assert [total for key in rows for total in span(key)] == list(range(2, 17)), weight
        assert len(set(rows.values())) >= 6, weight


@pytest.mark.parametrize("table", TABLES)
def test_results_are_listed_units_of_the_right_kind_and_weight(table):
    kind = "vehicle" if table.startswith("rat.vehicles") else "mech"
    for weight, rows in TABLES[table]["columns"].items():
        lightest, heaviest = TONS[weight]
        for name in rows.values():
            assert UNITS[name]["kind"] == kind, name
            assert lightest <= int(UNITS[name]["tons"]) <= heaviest, name


@pytest.mark.parametrize(("era", "family"), [(e, f) for e in INDEX for f in INDEX[e]])
def test_results_were_built_by_the_first_year_of_the_era(family, era):
    year = span(era)[0]
    if family in CLANS | {"comstar"}:
        year = max(year, 3050)  # Neither takes the field much before the invasion.
    assert [name for name, unit in models(era, family).items() if int(unit["year"]) > year] == []


@pytest.mark.parametrize("era", ERAS[:2])
@pytest.mark.parametrize("family", sorted(COMMON))
def test_technology_is_introductory_before_3050(family, era):
    assert {unit["tech"] for unit in models(era, family).values()} == {"introductory"}


def test_civilian_results_are_listed_units():
    tables = load("atb/tables/civilians.yaml")
    columns = [*tables["civilian.model"]["columns"].values(), tables["civilian.heavy-apc"]["rows"]]
    assert {name for rows in columns for name in rows.values()} - set(UNITS) == {"heavy-apc"}
