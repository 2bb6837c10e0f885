import re

from kitgen.app.outcome import Handling
from kitgen.app.play.changes import act, change
from kitgen.model.units import Damage
from tests.desk.sitting import RAID, Sitting, words


def part(gm, kind):
    found = re.search(rf'<section class="[^"]*{kind}">.*?</section>', gm.get("/").text, re.S)
    return words(found[0]) if found else ""


def test_a_wrecked_company_is_summed_up_in_a_few_lines(gm):
    def wreck(_, turn):
        company = turn.campaign.companies["wolves"]
        first, *rest = company.units.values()
        first.state = Damage.DESTROYED
        for unit in rest:
            unit.state = Damage.CRIPPLED
        company.people["mara-voss"].hits = 4
        return {}

    assert "Repairs" not in part(gm, "concerns")
    change(gm.folder, "unit.set", Handling(), wreck)

    concerns, page = part(gm, "concerns"), words(gm.get("/").text)
    assert "to be done on 7 units" in concerns
    assert "Wounds keep Mara Voss from fighting" in concerns
    assert "0 of 8 units can fight" in page
    assert sum(unit.name in page for unit in gm.company.units.values()) == 1


def test_bills_that_cannot_be_met_and_debt_need_attention(gm):
    assert "short of" not in part(gm, "concerns")
    act(gm.folder, "ledger.add", {"amount": "-3999999", "memo": "Cards"}, Handling())
    assert "short of the bills of 1 Jan" in part(gm, "concerns")
    act(gm.folder, "ledger.add", {"amount": "-101", "memo": "More cards"}, Handling())
    assert "100.00 C-bills in debt" in part(gm, "concerns")


def test_the_next_game_night_follows_the_campaign(gm, at_war):
    assert "once the company has work" in part(gm, "night")
    act(gm.folder, "contract.sign", {"offer": RAID}, Handling())
    assert "The contract begins on" in part(gm, "night")
    (battle,) = at_war.campaign.battles.values()
    assert battle.name in part(at_war, "night")
    assert "Enter the result" in part(at_war, "next")


def test_an_offer_is_a_decision_even_where_the_calendar_does_not_stop_for_it(tmp_path):
    gm = Sitting(tmp_path)
    gm.post("/do/new", {"name": "Wolves", "seed": "1", "pack": "chaos"})
    assert "1 offer on the table" in part(gm, "next")
