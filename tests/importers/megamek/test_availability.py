"""The force generator's files."""

from collections import Counter
from datetime import date

import pytest

from kitgen.app.session import open_session
from kitgen.engine.turn import Turn
from kitgen.importers.megamek.availability import generated_tables
from kitgen.importers.megamek.folder import read_folder
from kitgen.model.contract import Quality
from kitgen.model.units import Weight
from kitgen.packs.base.universe.machines import roll_model
from kitgen.rules.assignments import Assignments, Service
from tests.cli.running import found_wolves
from tests.importers.megamek.installs import install, read
from tests.playing import PLAYBOOK, Table, rules
from tests.shared_files import shared

ERA = """<?xml version='1.0'?><ratgen><factions/><units>
<chassis name='Jenner' unitType='Mek'><availability>DC:8,IS:2,FS:0</availability>
  <model name='JR7-D'><availability>General:6</availability></model>
  <model name='JR7-F'><availability>DC:6+</availability></model>
  <model name='JR7-K'><availability>LA:4:3050</availability></model></chassis>
<chassis name='Locust' unitType='Mek'><availability>IS!A:2!F:4,nonsense</availability>
  <model name='LCT-1V'><availability>General:8</availability></model>
  <model name='LCT-1E'><roles>civilian</roles><availability>General:8</availability></model>
</chassis>
<chassis name='Nothing' unitType='Mek'><availability>IS:9</availability>
  <model name='N-0'><availability>General:8</availability></model></chassis>
</units></ratgen>"""
FILES = {"data/forcegenerator/3028.xml": ERA}


def tables(contents):
    return generated_tables(contents.availability, rules().catalogue, rules())[0]


def weights(rows, family, quality):
    entries = rows[f"Force generator 3028 {family} light"]
    return {entry.name: entry.weight_at(quality) for entry in entries if entry.weight_at(quality)}


def test_a_chassis_weight_is_shared_among_its_models(tmp_path):
    rows = tables(read(tmp_path, FILES))
    # Rating 8 weighs 16. At A both Jenners rate 6. At F the second rates 2, so they share 8 to 2.
    assert weights(rows, "kurita", "A") == {
        "Jenner JR7-D": 8000,
        "Jenner JR7-F": 8000,
        "Locust LCT-1V": 2000,
    }
    assert weights(rows, "kurita", "F") == {
        "Jenner JR7-D": 12800,
        "Jenner JR7-F": 3200,
        "Locust LCT-1V": 4000,
    }
    assert weights(rows, "davion", "A") == {"Locust LCT-1V": 2000}
    years = {entry.name: entry.year for entry in rows["Force generator 3028 steiner light"]}
    assert years["Jenner JR7-K"] == 3050


@pytest.mark.parametrize(("text", "cause"), [(ERA[:300], "cut short"), ("<ratgen/>", "no units")])
def test_a_broken_file_is_named_and_passed_over(tmp_path, text, cause):
    contents = read(tmp_path, {**FILES, "data/forcegenerator/3039.xml": text})
    assert list(contents.availability) == [3028]
    (problem,) = contents.skipped
    assert (problem.file, cause in problem.cause) == ("data/forcegenerator/3039.xml", True)


@pytest.mark.parametrize(("year", "table"), [(3025, "printed"), (3048, "generated")])
def test_a_finished_table_of_the_same_time_comes_first(year, table):
    both = [Service("printed", 3028, 0), Service("generated", year - 1, 0, 10)]
    assert Assignments(lambda *_: both).tables("kurita", "light", "A", year) == [table]


def test_a_campaign_rolls_on_the_eras_near_its_own(tmp_path):
    kitgen = found_wolves(tmp_path)
    folder = install(tmp_path / "megamek", {**FILES, "data/forcegenerator/3145.xml": ERA})
    assert "from the force generator for 3028." in kitgen(f"import megamek '{folder}'").stdout
    table = Table(date(3025, 1, 1))
    turn = Turn(
        table.campaign, open_session(kitgen.folder).rules, PLAYBOOK.steps, table.turn.roller
    )
    rolled = (roll_model(turn, f"u{n}", "steiner", Weight.LIGHT, Quality.A) for n in range(40))
    assert {model.name for model in rolled} == {"Jenner JR7-D", "Locust LCT-1V"}


def test_the_real_file_gives_each_house_its_own_machines():
    rows = tables(read_folder(shared("formats/samples/universe"), lambda *_: None))
    commonest = {}
    for family in ("kurita", "steiner", "davion"):
        chassis = Counter()
        for name, weight in weights(rows, family, "C").items():
            chassis[name.split()[0]] += weight
        commonest[family] = {name for name, _ in chassis.most_common(4)}
    assert "Panther" in commonest["kurita"] - commonest["steiner"]
    assert "Commando" in commonest["steiner"] - commonest["kurita"]
    assert "Javelin" in commonest["davion"] - commonest["kurita"]
