"""Every YAML example in the manual, used where its page says that it goes."""

import re
import shlex
import textwrap
from pathlib import Path

import pytest
import yaml
from PIL import Image

from kitgen.app.session import open_session
from tests.cli.running import Shell, found_wolves

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^ *```ya?ml\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
EXAMPLES = {
    f"{page.relative_to(ROOT).as_posix()} {number}": textwrap.dedent(block)
    for page in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
    if page.name != "adventures.md"  # whose files work together, in test_adventure.py
    for number, block in enumerate(BLOCK.findall(page.read_text("utf-8")), start=1)
}


def saved(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, "utf-8")
    return shlex.quote(str(path))


def as_house_tables(folder, text, data):
    kitgen = found_wolves(folder)
    saved(kitgen.folder / "house/ours.yaml", text)
    kitgen("check")
    for key, table in data.items():
        assert kitgen.json(f"table show {key}")["title"] == table["title"]
        if "dice" in table:
            kitgen(f"roll {key}")


def as_a_result(folder, text, data):
    kitgen = found_wolves(folder)
    file = kitgen.folder / "campaign.yaml"
    for surname in data.get("hits", ()):
        saved(file, file.read_text("utf-8").replace("Ivo Rask", f"Ivo {surname}"))
    clause = (
        "--employer federated-suns --enemy draconis-combine --command independent --salvage 100"
    )
    kitgen(f"contract add --mission garrison-duty --started 3024-12-15 {clause}")
    kitgen("battle add stand-up --lance alpha")
    kitgen(f"battle report --from {saved(folder / 'result.yaml', text)}")
    assert kitgen.wolves["units"][0]["state"] == data["damage"]["A1"]


def as_a_hand_edit(folder, text, data):
    kitgen = found_wolves(folder)
    file = kitgen.folder / "campaign.yaml"
    campaign = yaml.load(file.read_text("utf-8"), yaml.CBaseLoader)
    (lines,) = data.pop("companies", {"": {}}).values()
    campaign["companies"]["wolves"] |= lines
    for key, values in data.items():
        campaign[key] = campaign.get(key, {}) | values
    saved(file, yaml.safe_dump(campaign, sort_keys=False))
    if "insignia" in lines:
        (kitgen.folder / "house").mkdir(exist_ok=True)
        Image.new("RGB", (40, 40)).save(kitgen.folder / "house" / lines["insignia"])
    kitgen("check")
    assert not kitgen("print toe --format html").stderr


def as_orders(folder, text, data):
    Shell(folder)("new cooper --pack coopers --name 'Grey Wolves' --seed 7")
    kitgen = Shell(folder / "cooper")
    for line in (
        f"company add '{data['company']}'",
        "company arrive",
        "supplier set meridian --rating 9",
        "mission post Relief --value 9000 --on 3025-01-22",
        "wire add tank-crew --grade elite",
        "wire add tank-crew --grade veteran",
    ):
        kitgen(line)
    assert "Jenner" in kitgen(f"orders enter --from {saved(folder / 'orders.yaml', text)}").stdout


def as_a_battle(folder, text, data):
    kitgen = found_wolves(folder)
    (kitgen.folder / "house").mkdir(exist_ok=True)
    kitgen(f"battle add --from {saved(kitgen.folder / 'house/battles/ours.yaml', text)}")
    kitgen("check")
    assert len(kitgen.json("battle show")["enemies"]) == len(data["enemies"])


def as_house_units(folder, text, data):
    kitgen = found_wolves(folder)
    (kitgen.folder / "house").mkdir(exist_ok=True)
    saved(kitgen.folder / text.splitlines()[0].removeprefix("# "), text)
    catalogue = open_session(kitgen.folder).rules.catalogue
    for name, figures in data.items():
        found = catalogue.alpha_strike_of(name) if "pv" in figures else catalogue.get(name)
        assert {field: str(getattr(found, field)) for field in figures} == figures


def as_a_villain(folder, text, data):
    kitgen = found_wolves(folder)
    (kitgen.folder / "house").mkdir(exist_ok=True)
    kitgen(f"villain add --from {saved(kitgen.folder / 'house/villains/ours.yaml', text)}")
    kitgen("check")
    assert kitgen.json("villain show")["pilots"] == data["unit"]


def use_of(data):
    if all(isinstance(unit, dict) and unit.keys() & {"chassis", "pv"} for unit in data.values()):
        return as_house_units
    if all(isinstance(table, dict) and "title" in table for table in data.values()):
        return as_house_tables
    uses = {"result": as_a_result, "company": as_orders, "enemies": as_a_battle}
    uses |= {"bounty": as_a_villain}
    uses |= dict.fromkeys(("companies", "options"), as_a_hand_edit)
    assert data.keys() & uses.keys(), "Add a use for this kind of example."
    return next(use for key, use in uses.items() if key in data)


def test_the_examples_are_found():
    assert {"docs/tables.md 1", "docs/contributing/architecture.md 1"} <= EXAMPLES.keys()


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_works_as_printed(tmp_path, example):
    data = yaml.load(EXAMPLES[example], yaml.CBaseLoader)
    use_of(data)(tmp_path, EXAMPLES[example], data)
