"""A battle with the GM's notes, an objective and a villain still keeps each paper to one side."""

import pytest
from pypdf import PdfReader

from kitgen.resources import TEMPLATES
from tests.cli.running import Shell
from tests.render.reading import needs_typesetter

ROSTER = TEMPLATES.parent / "docs" / "roster.csv"


def only_page(kitgen, paper):
    kitgen(f"print {paper} --out '{kitgen.folder / 'paper.pdf'}'")
    (page,) = PdfReader(kitgen.folder / "paper.pdf").pages
    return " ".join(page.extract_text().split())


def test_the_example_adventures_first_form(tmp_path):
    Shell(tmp_path)(f"new salt --adventure salt-road --seed 1 --cash 2000000 --roster '{ROSTER}'")
    kitgen = Shell(tmp_path / "salt")
    kitgen("contract sign 1")
    kitgen("advance")

    text = only_page(kitgen, "form")

    assert "Keep the pump house standing" in text
    assert "Ysolde Marrack" in text
    assert "upload on the desk" in text


@needs_typesetter
@pytest.mark.parametrize("battle", ["extraction --side attacking", "base-attack --side defending"])
def test_a_crowded_gm_sheet(tmp_path, battle):
    Shell(tmp_path)(f"new wolves --seed 2 --cash 2000000 --roster '{ROSTER}'")
    kitgen = Shell(tmp_path / "wolves")
    kitgen(
        "contract add --employer federated-suns --enemy draconis-combine --mission relief-duty "
        "--jumps 0 --command house --salvage 50 --support none --transport none"
    )
    kitgen(f"contract sign {kitgen.json('contract list')[-1]['id']}")
    story = "--villain 'Ann Vane' --notes 'She never runs.' --objectives 'Hold the bridge'"
    kitgen(f"battle add {battle} --lance anvil {story}")

    text = only_page(kitgen, "briefing --for gm")

    assert "Minis to pack" in text
    assert "on the desk" in text
