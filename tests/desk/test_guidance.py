"""What the desk tells a GM who never types: names for ids, prices first, and what to print."""

import re

import pytest

from kitgen.desk.wording import without_ids
from tests.desk.sitting import RAID, Sitting, filled, upload, words

REPORT = "/do/battle.report"


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("Søren Falk (soren-falk) joins.", "Søren Falk joins."),
        ("Bought the Wasp WSP-1A (wasp-wsp-1a-2).", "Bought the Wasp WSP-1A."),
        ("Signed offer-3025-01-2: Raid on Oliver.", "Signed Raid on Oliver."),
        ("Salvage is never rerolled (contract.negotiation).", "Salvage is never rerolled."),
        ("Repairs the Wasp WSP-1A (heavy).", None),
        ("Wounded: Li Na (3).", None),
        ("It is in the file (campaign.yaml).", None),
    ],
)
def test_only_ids_are_dropped_from_a_line(line, shown):
    assert without_ids(line) == (shown or line)


def test_help_links_to_pages_and_names_no_flag(gm):
    page = gm.get("/orders").text
    assert 'Buy a unit from <a href="/list/market.list">Units for sale</a>' in page
    assert not any(typed in words(page) for typed in (" --", "'person ", "'market ", "MARKET"))


def test_a_filled_in_form_opens_with_its_outcome_and_saves_nothing(gm):
    page = words(gm.get("/do/ledger.add?amount=-1000&memo=Fine").text)
    assert "nothing is saved yet" in page
    assert "1,000.00" in page
    assert gm.campaign.revision == 1


def test_a_filled_in_form_gives_the_rule_against_it_but_shows_no_dice(gm):
    page = gm.get(f"/do/contract.negotiate?offer={RAID}&clause=salvage").text
    assert "The rules forbid this Salvage is never rerolled." in words(page)
    assert "no dice are rolled" in gm.get(f"/do/contract.sign?offer={RAID}").text
    assert 'class="panel' not in gm.get("/do/unit.assign?unit=locust-lct-1v").text


def test_a_refusal_marks_its_field_and_names_it_by_its_label(gm):
    form = {"name": "Li Na", "role": "tech", "function": "hr"}
    page = gm.post("/do/person.add", form, 422).text
    assert "Clear “Function”." in words(page)
    assert re.search(r'name="function"[^>]* aria-invalid="true"', page)


def test_a_refusal_leads_to_the_command_that_mends_it(gm):
    page = gm.post("/do/ship.buy", {}, 422).text
    assert 'Look for one with <a href="/do/ship.search?kind=dropship">' in page


def test_a_question_stored_in_the_terminals_words_leads_to_its_command(gm):
    gm.edit("question: ", "question: Unless 'kitgen battle pick' names others. ")
    assert 'Unless <a href="/do/battle.pick">Pick units</a> names others.' in gm.get("/").text


def test_rolls_are_named_by_table_and_subject(gm):
    form = {"offer": RAID, "clause": "command", "_reason": "Ours", "_preview": "yes"}
    page = words(gm.post("/do/contract.negotiate", form, 200).text)
    assert f"Clauses 1 Jan 3025: {gm.campaign.contracts[RAID].title}, Command" in page


def test_the_outcome_says_how_cash_moved(gm):
    gm.post("/do/ledger.add", {"amount": "-1,250", "memo": "Fine"})
    assert "Cash fell by 1,250.00." in gm.get("/money").text
    assert "Cash fell" not in gm.get("/money").text


def test_a_closed_month_leads_to_its_ledger(gm):
    gm.post("/do/advance")
    assert 'href="/papers/ledger.pdf?month=3025-01"' in gm.get("/").text
    assert "Ledger, January 3025" in gm.get("/money").text


def test_an_undone_result_comes_back_to_its_form(at_war):
    at_war.post(REPORT, filled(at_war.get(REPORT).text) | {"result": "defeat", "turns": "9"})
    assert "/papers/report.html?subject=battle-" in at_war.get("/").text
    at_war.post("/undo")
    form = filled(at_war.get(REPORT).text)
    assert (form["result"], form["turns"]) == (["defeat"], ["9"])
    assert "result" not in filled(at_war.get(f"{REPORT}?afresh=yes").text)

    at_war.post(REPORT, form | {"result": "victory"})
    (result,) = (battle.result for battle in at_war.campaign.battles.values() if battle.result)
    assert (result.victory, result.turns) == (True, 9)


def test_a_battles_page_offers_each_command_once(at_war):
    battle = next(key for key, each in at_war.campaign.battles.items() if each.is_waiting)
    assert at_war.get(f"/list/battle.show?subject={battle}").text.count("Settle by dice") == 1


def test_the_sample_roster_founds_a_company(tmp_path):
    gm = Sitting(tmp_path)
    assert 'href="/static/roster.csv"' in gm.get("/do/new?step=company").text
    with gm.get("/static/roster.csv") as sample:
        form = {"name": "Wolves", "_file": upload("roster.csv", sample.data)}
    gm.post("/do/new", filled(gm.post("/do/new", form, 200).text))
    assert (len(gm.company.people), len(gm.company.units)) == (7, 4)
