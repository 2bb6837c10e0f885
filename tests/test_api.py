import json
from decimal import Decimal

import pytest

import kitgen


@pytest.fixture
def campaign(tmp_path):
    return kitgen.Campaign.create(tmp_path / "wolves", seed=1, cash=Decimal("2000000"))


def test_the_interface_is_three_names():
    assert kitgen.__all__ == ["Campaign", "KitgenError", "Outcome"]


def test_a_program_plays_and_prints(campaign, tmp_path):
    offer = campaign.status()["companies"]["wolves"]["offers"][0]["id"]
    campaign.do("contract.sign", offer=offer)

    outcome = kitgen.Campaign.open(tmp_path / "wolves").advance(days=3)

    assert (outcome.date, outcome.prompts) == ("3025-01-04", [])
    assert any("salaries" in line for line in outcome.report)
    assert json.loads(json.dumps(outcome.rolls)) == outcome.rolls
    [page] = campaign.render("dossier", audience="wolves", format="html")
    assert "Signed" in page.read_text(encoding="utf-8")


def test_a_refusal_is_a_kitgen_error_and_changes_nothing(campaign):
    before = campaign.status()
    with pytest.raises(kitgen.KitgenError, match="Did you mean 'amount'"):
        campaign.do("ledger.add", amout=5, memo="Tea")
    with pytest.raises(kitgen.KitgenError, match=r"Did you mean 'ledger\.add'"):
        campaign.do("ledger.ad")
    assert campaign.status() == before


def test_undo_and_dry_run_leave_the_cash_as_it_was(campaign):
    def cash():
        return campaign.status()["companies"]["wolves"]["cash"]

    campaign.do("ledger.add", amount="-0.05", memo="Tea", dry_run=True)
    assert cash() == "2000000.00"
    campaign.do("ledger.add", amount="-0.05", memo="Tea")
    assert cash() == "1999999.95"
    campaign.undo()
    assert cash() == "2000000.00"


def test_a_program_corrects_the_reading_of_its_sheets(tmp_path):
    (roster := tmp_path / "r.csv").write_text("Name,Mech\nJo Ito,Wasp WSP-1A\nDi Ng,\n")
    (books := tmp_path / "l.csv").write_text("Date,Item,Booty\n01/02/3024,Raid,900\n")
    (minis := tmp_path / "m.csv").write_text("Wasp\n")
    campaign = kitgen.Campaign.create(
        tmp_path / "wolves", seed=1, cash=100, roster=roster, corrections={"row": {3: "tech"}}
    )
    roster.write_text("Name,Mech\nEd Po,\nJo Ito,Wasp WSP-1A\n")
    campaign.import_roster(roster, corrections={"row": {2: "doctor"}})
    with pytest.raises(kitgen.KitgenError, match="--colum Booty=income does not fit"):
        campaign.import_shelf(minis, corrections={"colum": {"Booty": "income"}})
    campaign.import_ledger(books, corrections={"column": {"Booty": "income"}, "dates": "dmy"})

    wolves = campaign.status()["companies"]["wolves"]
    assert [person["role"] for person in wolves["people"]] == ["mechwarrior", "tech", "doctor"]
    assert wolves["cash"] == "1000.00"


def test_several_companies_keep_their_own_books(campaign, tmp_path):
    file = tmp_path / "wolves" / "campaign.yaml"
    rival = "companies:\n  hawks: {name: Hawks, founded: 3025-01-01, place: {world: Solaris}}\n"
    text = file.read_text(encoding="utf-8").replace("companies:\n", rival)
    file.write_text(text, encoding="utf-8")
    with pytest.raises(kitgen.KitgenError, match="--company"):
        campaign.do("ledger.add", amount=5, memo="Found")

    campaign.do("ledger.add", amount=5, memo="Found", company="Hawks")
    campaign.advance(months=2, auto=True)

    assert campaign.status()["companies"]["hawks"]["cash"] == "5.00"
    with pytest.raises(kitgen.KitgenError, match="--for"):
        campaign.render("ledger", format="html")
