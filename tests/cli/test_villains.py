"""An enemy who is remembered, from the first meeting to the yearbook."""

import re
import shlex
import shutil

import pytest

from tests.cli.running import Shell, found_wolves
from tests.cli.test_own_battles import cash, page, serve
from tests.desk.sitting import Sitting, words
from tests.importers.test_form import filled

VANE = """\
name: Mordecai Vane
unit: Firestarter FS9-H
skills: 1/2
abilities: [Zqx Trick]
reputation: He burned <b>Carver</b>.
notes: zqx-secret
bounty: 250,000
returns: written
"""
BATTLE = "name: {}\nscenario: stand-up\nenemies:\n  - {{pilot: Vane}}\n  - Locust LCT-1V\n"
MAULED = "battle report --result victory --damage vane=crippled --kills vane=1 --kills A2=1"


@pytest.fixture(scope="module")
def founded(tmp_path_factory):
    kitgen = found_wolves(tmp_path_factory.mktemp("villains"), fitted=True)
    serve(kitgen)
    (kitgen.folder / "house/villains").mkdir(parents=True)
    saved(kitgen)
    meet(kitgen, "Ford")
    return kitgen.folder


@pytest.fixture
def kitgen(founded, tmp_path):
    return Shell(shutil.copytree(founded, tmp_path / "wolves"))


def saved(kitgen, text=VANE):
    (kitgen.folder / "house/villains/vane.yaml").write_text(text, "utf-8")


def meet(kitgen, name):
    file = kitgen.folder.parent / "battle.yaml"
    file.write_text(BATTLE.format(name), "utf-8")
    return kitgen(f"battle add --from {shlex.quote(str(file))}")


def vane(kitgen, *facts):
    shown = kitgen.json("villain show vane")
    return tuple(shown[fact] for fact in facts)


def first_enemy(kitgen):
    unit = kitgen.json("battle show")["enemies"][0]
    return unit["name"], unit["pilot"], unit["skills"], unit["state"]


def for_players(kitgen, *documents):
    pages = [page(kitgen, name) for name in documents]
    return words(" ".join([*pages, Sitting(kitgen.folder).get("/players/").text]))


def test_he_returns_with_his_damage_kills_and_grudge(kitgen):
    assert first_enemy(kitgen) == ("Firestarter FS9-H", "Mordecai Vane", "1/2", "undamaged")
    kitgen(f"{MAULED} --detail 'vane=left arm gone'")
    second = kitgen.wolves["people"][1]["name"]
    assert vane(kitgen, "status", "kills", "grudge", "blames") == ("At large", 1, 2, second)
    meet(kitgen, "Weir")
    assert first_enemy(kitgen) == ("Firestarter FS9-H", "Mordecai Vane", "1/2", "heavy")
    assert "left arm gone" in page(kitgen, "briefing --for gm")
    briefing = words(page(kitgen, "briefing"))
    assert "Met once, with 1 kill against the company. Last seen at Ford" in briefing
    assert f"Vane has a score to settle with {second}" in briefing
    kitgen("undo")
    kitgen("undo")
    assert vane(kitgen, "kills", "grudge", "meetings") == (0, 0, [])


def test_players_learn_his_name_by_meeting_him_and_never_his_secrets(kitgen):
    assert "Vane" not in for_players(kitgen, "briefing", "form", "dossier", "yearbook")
    assert "zqx-secret" in page(kitgen, "briefing --for gm")
    kitgen("battle report --result victory --damage E1=destroyed --fate E1=killed")
    kitgen("villain set vane --fate escaped --unit 'Atlas AS7-D'")
    meet(kitgen, "Weir")
    assert first_enemy(kitgen)[:2] == ("Atlas AS7-D", "Mordecai Vane")
    assert "Vane" not in words(page(kitgen, "briefing") + page(kitgen, "form"))
    seen = for_players(kitgen, "report", "dossier", "yearbook", "month")
    assert "Killed at Ford" in seen
    assert "He burned" in seen
    assert not re.findall(r"(?i)zqx[ -]|Atlas|1/2", seen)
    assert "<b>Carver" not in page(kitgen, "yearbook")


def test_capture_pays_the_bounty_and_an_amendment_takes_it_back(kitgen):
    taken = "battle report --result victory --damage E1=inoperable"
    kitgen(f"{taken} --fate E1=escaped")
    unpaid = cash(kitgen)
    kitgen("undo")
    kitgen(f"{taken} --roll villain.fate=1")
    assert cash(kitgen) - unpaid == 250_000
    assert "a stand-in pilots" in meet(kitgen, "Weir").stdout
    assert first_enemy(kitgen)[1] != "Mordecai Vane"
    kitgen("battle amend Ford --fate E1=escaped")
    assert (cash(kitgen), *vane(kitgen, "status", "pilots")) == (unpaid, "At large", None)
    assert first_enemy(kitgen)[1] == "Mordecai Vane"
    kitgen("check")


def test_amending_his_first_battle_corrects_the_second(kitgen):
    kitgen(MAULED)
    meet(kitgen, "Weir")
    kitgen("battle report --result defeat --kills vane=2")
    assert vane(kitgen, "kills", "grudge", "damage") == (3, 2, "Heavy")
    kitgen("battle amend Ford --damage vane=light --kills vane=0")
    assert vane(kitgen, "kills", "grudge", "damage") == (2, 1, "Light")
    kitgen("battle amend Ford --hits vane=6")
    assert vane(kitgen, "status", "kills") == ("Dead", 0)
    assert "Vane" not in words(page(kitgen, "report Weir"))
    kitgen("battle amend Ford --hits vane=0")
    assert vane(kitgen, "status", "kills", "grudge") == ("At large", 2, 1)


def test_a_rolled_force_is_fitted_around_him(kitgen):
    kitgen(MAULED)
    kitgen("battle add stand-up --villain vane")
    for change in ("--reset", "--smaller", "--harder", "--larger"):
        kitgen(f"battle refit {change}")
        shown = kitgen.json("battle show")
        his = [u for u in shown["enemies"] if u["pilot"] == "Mordecai Vane"]
        assert [(u["name"], u["skills"], u["state"]) for u in his] == [
            ("Firestarter FS9-H", "1/2", "heavy")
        ]
    kitgen("battle refit --reset")
    strength = kitgen.json("battle show")["strength"]
    assert 0.75 <= strength["ours"] / strength["theirs"] <= 1.35
    kitgen("battle edit --villain none")
    assert "Vane" not in kitgen("battle show").stdout
    kitgen("battle edit --villain vane")
    assert "Vane" in kitgen("battle show").stdout


def test_each_contract_has_a_commander_who_comes_when_the_dice_say(kitgen):
    (name,) = (row["name"] for row in kitgen.json("villain list") if row["id"] != "mordecai-vane")
    assert name in words(page(kitgen, "dossier"))
    kitgen("battle report --result defeat")
    for die, is_there in ((4, False), (5, True)):
        kitgen(f"battle add stand-up --roll villain.appears={die}")
        assert (name in words(page(kitgen, "briefing"))) == is_there
        kitgen("undo")
    saved(kitgen, f"{VANE}commands: {kitgen.wolves['contracts'][0]['id']}")
    kitgen("ledger add --amount 1 --memo Tip")
    assert [row["name"] for row in kitgen.json("villain list")] == ["Mordecai Vane"]
    assert "Opposing commander Mordecai Vane" in words(page(kitgen, "dossier"))


def test_a_campaign_that_is_played_as_written_has_no_commander(tmp_path):
    Shell(tmp_path)("new old --as-written")
    kitgen = Shell(tmp_path / "old")
    serve(kitgen)
    assert kitgen.json("villain list") == []


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("notes:", "ntoes:", 6, "Did you mean 'notes'?"),
        ("Firestarter FS9-H", "Firestarter", 2, "Did you mean 'Firestarter FS9"),
        ("1/2", "ace", 3, "Write it as 4/5"),
        ("written", "soon", 8, "written"),
    ],
)
def test_a_mistake_in_his_file_is_named_with_its_line(kitgen, old, new, line, said):
    saved(kitgen, VANE.replace(old, new))
    refusal = " ".join(kitgen("check", exit_code=1).stderr.split())
    assert f"house/villains/vane.yaml:{line}" in refusal
    assert said in refusal


def test_the_pdf_form_takes_his_fate_and_kills(kitgen, tmp_path):
    kitgen(MAULED)
    meet(kitgen, "Weir")
    form = tmp_path / "form.pdf"
    kitgen(f"print form --out {shlex.quote(str(form))}")
    answers = {f"damage:{unit['id']}": "/undamaged" for unit in kitgen.wolves["units"]}
    answers |= {"result": "/victory", "field": "/held", "fate:e1": "/captured", "kills:e1": "2"}
    filled(form.read_bytes(), answers).write(form)
    kitgen(f"battle report --from {shlex.quote(str(form))}")
    assert vane(kitgen, "status", "kills") == ("Captured", 3)


def test_the_desk_names_edits_and_captures_one(kitgen):
    gm = Sitting(kitgen.folder)
    gm.post("/do/villain.add", {"name": "Ida Crane", "skills": "2/2", "abilities": "Dodge"})
    assert 'value="2/2"' in gm.get("/do/villain.set?villain=ida-crane").text
    gm.post("/do/villain.set", {"villain": "ida-crane", "notes": "A spy."})
    crane = gm.company.villains["ida-crane"]
    assert (crane.notes, crane.skills, crane.abilities) == ("A spy.", [2, 2], ["Dodge"])
    assert 'name="fate:e1"' in gm.get("/do/battle.report").text
    gm.post("/do/battle.report", {"result": "victory", "fate:e1": "captured", "kills:e1": "1"})
    assert vane(kitgen, "status", "kills") == ("Captured", 1)
    assert 'value="captured" selected' in gm.get("/do/battle.amend").text
    gm.post("/do/battle.amend", {"result": "victory", "field": "held", "kills:e1": "1"})
    assert vane(kitgen, "status", "kills") == ("At large", 1)


def test_the_archive_restores_him(kitgen, tmp_path):
    kitgen(MAULED)
    kitgen(f"print archive --for gm --out {shlex.quote(str(tmp_path / 'archive.pdf'))}")
    Shell(tmp_path)(f"restore {shlex.quote(str(tmp_path / 'archive.pdf'))} back")
    assert Shell(tmp_path / "back").json("villain show vane") == kitgen.json("villain show vane")
    assert (tmp_path / "back/house/villains/vane.yaml").read_text("utf-8") == VANE
