"""What is left out of an amendment stands, and what is blank is cleared, however it is given."""

from io import BytesIO

import pytest
from pypdf import PdfWriter

from kitgen.app.session import open_session
from tests.cli.running import found_wolves, go_to_battle


@pytest.fixture
def kitgen(tmp_path):
    kitgen = found_wolves(tmp_path)
    go_to_battle(kitgen)
    return kitgen


def won(kitgen):
    flags = "--damage E1=inoperable --salvage E1 --reason Agreed --ammo A1=9 --turns 7"
    kitgen(f"battle report --result victory --field held {flags} --notes 'A rout.'")


def booked(kitgen):
    (battle,) = open_session(kitgen.folder).campaign.battles.values()
    result, (ours, *_) = battle.result, battle.friends
    return (
        result.field_held,
        result.unit_results["e1"].fate,
        result.unit_results[ours].ammo,
        result.notes,
    )


AS_SHOWN = (True, "salvaged", 2, "")  # the Griffin carries two tons


@pytest.mark.parametrize("blanks", ["--ammo A1= --notes ''", "--clear ammo --clear Notes"])
def test_flags(kitgen, blanks):
    won(kitgen)
    assert "gets 70,000.00" in kitgen(f"battle amend --result defeat --field held {blanks}").stdout
    assert booked(kitgen) == AS_SHOWN
    assert "cannot be cleared" in kitgen.refused("battle amend --clear result")


def test_a_yaml_file(kitgen, tmp_path):
    won(kitgen)
    (tmp_path / "right.yaml").write_text("result: defeat\nfield: held\nnotes:\nammo:\n  A1:\n")
    kitgen(f"battle amend --from '{tmp_path / 'right.yaml'}'")
    assert booked(kitgen) == AS_SHOWN


def test_the_battles_own_pdf_form(kitgen, tmp_path):
    path = tmp_path / "form.pdf"
    kitgen(f"print form --out '{path}'")
    won(kitgen)
    pdf = PdfWriter(clone_from=BytesIO(path.read_bytes()))
    rows = [name for name in pdf.get_fields() if name.startswith("damage:") and "_" not in name]
    ticks = {name: "/undamaged" for name in rows if not name.startswith("damage:e")}
    ticks |= {
        "result": "/defeat",
        "field": "/held",
        "damage:e1": "/inoperable",
        "salvage:e1": "/Yes",
    }
    pdf.update_page_form_field_values(None, ticks)
    pdf.write(path)

    kitgen(f"battle amend --from '{path}'")

    assert booked(kitgen) == AS_SHOWN
