from decimal import Decimal

import pytest

from kitgen.importers.roster import read_roster
from kitgen.model.errors import KitgenError
from kitgen.model.roster import Founding
from kitgen.model.sheet_reading import SheetReading
from kitgen.packs.base.system import CampaignSystem
from kitgen.views.request import Request
from tests.playing import PLAYBOOK, Table


def look(table, listing, subject=None):
    request = Request(table.rules, table.campaign, None, "gm", subject=subject)
    return PLAYBOOK.listings[listing].view(request)


@pytest.fixture
def table():
    table = Table(cash=1_000_000, fitted=True)
    table.lance("alpha", tons=[50])
    table.do("person.add", name="Mara Voss", age=52, injury=["piloting"], free=True)
    table.do("person.set", person="voss", brought="Heavy")
    return table


def test_a_person_is_shown_with_odds_and_prices(table):
    shown = look(table, "person.show", "voss")
    assert (shown["age"], shown["skills"]) == (52, "4/5, fighting as 4/6")
    # Rating D against Regular, age and the injury make -3: 21 rolls of 36 are 7 or less.
    assert shown["chance_of_leaving"] == "58%"
    assert shown["training"][0] == {"id": "gunnery", "gives": "Gunnery 3", "xp": 20}
    assert look(table, "person.show")["chance_of_leaving"] == "None, as the commander"


def test_the_retention_list_prices_a_bonus(table):
    (row,) = look(table, "person.retention")["odds"]
    assert (row["with_bonus"], row["bonus"], row["mech_class"]) == ("42%", 50_000, 3)


def test_claims_list_each_way_to_settle(table):
    table.unit("griffin", tons=55)
    table.dice("payout.unit", 3).do("person.dismiss", person="voss")
    rows = [(row["unit"], row["cash_on_top"]) for row in look(table, "person.claims")]
    assert rows == [("none", 3_000_000), ("griffin", 1_000_000)]


def test_recruits_are_listed_with_their_price(table):
    table.dice("recruit.paid", 7).dice("company.skill-level", 7).do("person.recruit", role="doctor")
    (row,) = look(table, "person.recruits")  # 7, +1 for a doctor, -1 for D, -2 for no admin
    assert (row["role"], row["cost"]) == ("Regular Doctor", Decimal(3_000))
    assert look(table, "person.recruits", row["id"])["cost_to_hire"][0]["working"] == "2 × 1,500.00"


def test_a_detail_can_be_dropped(table):
    table.do("person.set", person="voss", ability=["Hot Dog"], player="Sam")
    table.do("person.set", person="voss", drop=["hot dog", "injuries", "player"], brought="none")
    voss = table.company.people["mara-voss"]
    assert (voss.abilities, voss.injuries, voss.player, voss.brought) == ([], [], None, None)


def test_a_roster_gives_ages(tmp_path):
    path, table = tmp_path / "roster.csv", Table()
    path.write_text("Name,AGE,Role\nVoss,52.0,\nChen,,\nJunior,9,Dependant\n", encoding="utf-8")
    CampaignSystem.of(table.rules).found(
        table.turn,
        table.company,
        Founding(roster=read_roster(path, table.turn.rules, SheetReading())),
    )
    assert [person.age_in(3025) for person in table.company.people.values()] == [52, None, 9]
    path.write_text("Name,Age\nVoss,old\n", encoding="utf-8")
    with pytest.raises(KitgenError, match=r"roster\.csv:2"):
        read_roster(path, table.turn.rules, SheetReading())
