"""A battle that the GM writes, from its file to its amended result."""

import re
import shlex
import shutil
from decimal import Decimal

import pytest
from PIL import Image

from tests.cli.running import Shell, found_wolves
from tests.desk.sitting import Sitting, upload, words
from tests.importers.test_form import filled

FORD = """\
name: Miller's Ford
scenario: stand-up
lance: alpha
on: 3025-01-01
briefing: The bridge must stand at <b>dawn</b>.
notes: zqx-secret
against: The Raiders
terrain: Heavy Urban
light: dusk
weather: heavy-rain
map: ford.png
objectives:
  - {goal: Keep the bridge whole, effects: {cash: "100,000", score: 3}}
  - {goal: Save the miller, effects: {cash: 7000, unit: Wasp WSP-1A}}
  - Come home
enemies:
  - {unit: Firestarter FS9-H, pilot: Zqx Vane, skills: 2/3, abilities: [Zqx Trick]}
  - Locust LCT-1V
"""
ADD = "battle add --from {}"


@pytest.fixture(scope="module")
def founded(tmp_path_factory):
    kitgen = found_wolves(tmp_path_factory.mktemp("own"), fitted=True)
    (kitgen.folder / "house/battles").mkdir(parents=True)
    Image.new("RGB", (60, 40), "green").save(kitgen.folder / "house/ford.png")
    return kitgen.folder


@pytest.fixture
def kitgen(founded, tmp_path):
    return Shell(shutil.copytree(founded, tmp_path / "wolves"))


def saved(kitgen, text=FORD):
    path = kitgen.folder / "house/battles/ford.yaml"
    path.write_text(text, "utf-8")
    return shlex.quote(str(path))


def serve(kitgen):
    kitgen(
        "contract add --mission garrison-duty --started 3024-12-15 --employer federated-suns "
        "--enemy draconis-combine --command independent --salvage 100"
    )


def cash(kitgen):
    return Decimal(kitgen.wolves["cash"])


def enemies(kitgen):
    return [(e["name"], e["skills"]) for e in kitgen.json("battle show")["enemies"]]


def page(kitgen, line):
    out = kitgen.folder.parent / "page.html"
    kitgen(f"print {line} --format html --out {shlex.quote(str(out))}")
    return out.read_text("utf-8")


def test_what_is_written_is_played_and_fitting_leaves_it_alone(kitgen):
    kitgen(ADD.format(saved(kitgen)))
    written = [("Firestarter FS9-H", "2/3"), ("Locust LCT-1V", "4/5")]
    shown = kitgen.json("battle show")
    assert enemies(kitgen) == written
    assert shown["terrain"].lower().startswith("heavy urban")
    assert (shown["light"][:4], shown["weather"][:10].lower()) == ("Dusk", "heavy rain")
    kitgen("person set ivo-rask --gunnery 0 --piloting 0")
    kitgen("battle refit")
    assert enemies(kitgen) == written
    assert "Zqx Vane" in page(kitgen, "briefing --for gm")


def test_players_get_the_story_and_none_of_the_secrets(kitgen):
    kitgen(ADD.format(saved(kitgen)))
    briefing, sheet = page(kitgen, "briefing"), page(kitgen, "briefing --for gm")
    for said in ("The bridge must stand", "Save the miller", "+100,000 C-bills", "The Raiders"):
        assert said in words(briefing)
    assert "data:image/png" in briefing
    assert all(secret in sheet for secret in ("zqx-secret", "Zqx Vane", "Zqx Trick"))
    seen = briefing + page(kitgen, "form") + Sitting(kitgen.folder).get("/players/").text
    assert not re.findall("(?i)zqx[ -]", seen)
    kitgen("battle report --result victory --met 1")
    seen = page(kitgen, "report") + page(kitgen, "yearbook") + page(kitgen, "month")
    assert set(re.findall(r"(?i)zqx[ -]\w+", seen)) == {"Zqx Vane"}  # whom they have now met


def test_objectives_are_paid_when_ticked_and_amended_to_match(kitgen):
    serve(kitgen)
    kitgen(ADD.format(saved(kitgen)))
    kitgen("battle report --result victory")
    unpaid, (contract,) = cash(kitgen), kitgen.wolves["contracts"]

    def gains():
        wolves = kitgen.wolves
        points = wolves["contracts"][0]["score"] - contract["score"]
        return cash(kitgen) - unpaid, points, len(wolves["units"]) - 4

    kitgen("undo")
    kitgen("battle report --result victory --met keep")
    assert gains() == (100_000, 3, 0)
    kitgen("battle amend --met 2,3")
    assert gains() == (7_000, 0, 1)
    kitgen("battle amend --turns 9")
    assert gains() == (7_000, 0, 1)
    kitgen("battle amend --met none")
    assert gains() == (0, 0, 0)
    assert "no objective '4'" in kitgen.refused("battle amend --met 4")
    kitgen("check")


def test_the_pdf_form_ticks_objectives_until_they_are_rewritten(kitgen, tmp_path):
    kitgen(ADD.format(saved(kitgen)))
    form = tmp_path / "form.pdf"
    kitgen(f"print form --out {shlex.quote(str(form))}")
    answers = {f"damage:{unit['id']}": "/undamaged" for unit in kitgen.wolves["units"]}
    answers |= {"result": "/defeat", "field": "/lost", "met:2": "/Yes"}
    filled(form.read_bytes(), answers).write(form)
    report = f"battle report --from {shlex.quote(str(form))}"
    kitgen(report)
    assert [each["met"] for each in kitgen.json("battle show")["objectives"]] == [
        False,
        True,
        False,
    ]
    kitgen("undo")
    kitgen("battle edit --objectives Run --objectives Hide")
    assert "has since been changed" in kitgen.refused(report)


def test_the_file_that_added_a_battle_edits_it(kitgen):
    kitgen(ADD.format(saved(kitgen)))
    assert "changes nothing" in kitgen.refused(f"battle edit --from {saved(kitgen)}")
    changed = FORD.replace("Locust LCT-1V", "Atlas AS7-D").replace("Heavy Urban", "hills")
    kitgen(f"battle edit --from {saved(kitgen, changed)} --name Weir --briefing none")
    shown = kitgen.json("battle show")
    assert enemies(kitgen) == [("Firestarter FS9-H", "2/3"), ("Atlas AS7-D", "4/5")]
    assert (shown["name"], shown["briefing"], shown["terrain"][:5]) == ("Weir", None, "Hills")
    moved = saved(kitgen, FORD.replace("stand-up", "probe"))
    assert "'scenario' cannot change" in kitgen.refused(f"battle edit --from {moved}")


def test_one_key_is_enough_and_a_later_battle_waits_for_its_day(kitgen):
    kitgen(ADD.format(saved(kitgen, "on: 3025-01-04")))
    kitgen("battle edit --briefing zqx-later")
    assert "zqx" not in Sitting(kitgen.folder).get("/players/").text
    kitgen("advance --days 2 --auto")
    kitgen("advance")
    shown = kitgen.json("battle show")
    assert (shown["date"], shown["briefing"]) == ("3025-01-04", "zqx-later")
    assert shown["enemies"]


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("briefing:", "breifing:", 5, "Did you mean 'briefing'?"),
        ("stand-up", "stand-off", 2, "stand-up"),
        ("Heavy Urban", "moon", 8, "no terrain 'moon'"),
        ("ford.png", "lost.png", 11, "lost.png"),
        ("ford.png", "../../outside.png", 11, "outside.png"),
        ("score: 3", "scroe: 3", 13, "Did you mean 'score'?"),
        ("Wasp WSP-1A", "Wsap", 14, "does not know the unit 'Wsap'"),
        ("2/3", "2/30", 17, "Write it as 4/5"),
        ("Locust LCT-1V", "Locust", 18, "Did you mean 'Locust LCT-1"),
    ],
)
def test_a_mistake_is_named_with_its_line(kitgen, old, new, line, said):
    shutil.copy(kitgen.folder / "house/ford.png", kitgen.folder.parent / "outside.png")
    file = saved(kitgen, FORD.replace(old, new))
    for refusal in (kitgen.refused(ADD.format(file)), kitgen("check", exit_code=1).stderr):
        assert f"ford.yaml:{line}" in refusal.replace(", line ", ":")
        assert said in " ".join(refusal.split())


def test_check_misses_the_map_of_a_waiting_battle(kitgen):
    kitgen("battle add --map ford.png")
    (kitgen.folder / "house/ford.png").unlink()
    assert "ford.png" in kitgen("check", exit_code=1).stderr


@pytest.mark.parametrize("pack", ["camops", "coopers", "keep", "life", "pirates"])
def test_every_pack_plays_a_battle_without_a_contract(tmp_path, pack):
    kitgen = found_wolves(tmp_path, fitted=True)
    kitgen(f"pack on {pack}")
    kitgen("battle add --contract none --objectives Win")
    page(kitgen, "briefing")
    kitgen("battle report --result victory --damage E1=destroyed --salvage E1 --met 1")
    assert len(kitgen.wolves["units"]) == 5
    kitgen("battle amend --result defeat --damage A2=destroyed")
    assert "Objective met: Win" in words(page(kitgen, "report"))
    page(kitgen, "slip")
    kitgen("battle add --contract none --reason again")
    kitgen("battle refuse")
    kitgen("advance --months 1 --auto")
    kitgen("check")


def test_the_desk_writes_edits_and_reports_one(kitgen):
    gm = Sitting(kitgen.folder)
    form = {"name": "Weir", "enemies:0.unit": "Atlas AS7-D", "enemies:0.skills": "1/2"}
    form |= {"objectives:1.goal": "Hold", "objectives:1.effects.cash": "12,000"}
    form |= {"objectives:1.effects.person.name": "Ida"}
    gm.post("/do/battle.add", form)
    assert enemies(kitgen) == [("Atlas AS7-D", "1/2")]
    page = gm.get("/do/battle.edit").text
    assert 'name="enemies:0.unit" value="Atlas AS7-D"' in page
    assert 'name="objectives:0.effects.person.name" value="Ida"' in page
    gm.post("/do/battle.edit", {"briefing": "Hurry."})
    assert kitgen.json("battle show")["briefing"] == "Hurry."
    assert 'name="met" value="1"' in gm.get("/do/battle.report").text
    gm.post("/do/battle.report", {"result": "victory", "met": "1"})
    paid = gm.cash
    assert "Ida" in [person.name for person in gm.company.people.values()]
    assert 'name="met" value="1" checked' in gm.get("/do/battle.amend").text
    gm.post("/do/battle.amend", {"result": "victory", "field": "held"})
    assert paid - gm.cash == 12_000


def test_a_file_fills_in_the_desks_form(kitgen):
    gm = Sitting(kitgen.folder)
    shown = gm.post(
        "/do/battle.add", {"_file": upload("ford.yaml", FORD.encode())}, status=200
    ).text
    for held in ("Zqx Vane", "Locust LCT-1V", "Come home"):
        assert f'value="{held}"' in shown
    assert '.effects.cash" value="100,000"' in shown
    assert '.effects.score" value="3"' in shown
