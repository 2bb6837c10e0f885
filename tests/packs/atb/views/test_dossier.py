import re
from datetime import date
from decimal import Decimal

import pytest

from kitgen.model.company import Ownership
from kitgen.model.contract import Effect, Force, Morale
from tests.packs.atb.views.company_papers import (
    AMOUNT,
    LONG_NAME,
    MARKUP,
    amounts,
    between,
    company,
    html_of,
    offer,
    pages_of,
    text_of,
)
from tests.playing import rules
from tests.render.reading import needs_typesetter

MISSIONS = [row.key for row in rules().column("contract.terms-by-mission").rows]


def offered(**terms):
    table = company()
    offer(table, **terms)
    return table


def signed(**terms):
    table = company()
    table.dice("contract.intel", 2).do("contract.sign", offer=offer(table, **terms).id)
    return table


def keep_secrets(table):
    [contract] = table.campaign.contracts.values()
    contract.secret.enemy = Force(skill="elite", quality="A")
    contract.secret.morale = Morale.INVINCIBLE
    contract.secret.notes = "The liaison is a spy."
    contract.secret.effects = [Effect(on="parts", value=-1, label="Sabotage")]
    table.campaign.seed = "another"
    return table


def test_the_gm_can_reword_a_rolled_offer_and_take_it_back():
    table = offered()
    usual = text_of("dossier", table)
    table.do("contract.adjust", contract="1", briefing="Burn the *depot*.", notes="A trap.")
    assert "Burn the <em>depot</em>." in html_of("dossier", table)
    assert "A trap." not in html_of("dossier", table)
    assert "A trap." in html_of("dossier", table, audience="gm")
    table.do("contract.adjust", contract="1", briefing="none")
    assert text_of("dossier", table) == usual


def test_the_briefing_varies_by_mission_employer_and_outcome():
    def briefing(verdict=None, **terms):
        table = signed(jumps=0, **terms)
        if verdict:
            table.do("contract.close", verdict=verdict)
        text = text_of("dossier", table, subject="offer-3025-01-1")
        return between(text, "Briefing", "Each week")

    told = [briefing(), briefing(mission="guerrilla"), briefing(employer="corporation")]
    told += [briefing(verdict) for verdict in ("success", "failure", "breached", "partial")]
    assert len(set(told)) == 7


@pytest.mark.rules("contract.subcontract")
def test_a_subcontract_has_no_transport_and_nothing_to_negotiate():
    table = signed(mission="garrison-duty", jumps=0)
    table.do("contract.add", subcontract=True, mission="recon-raid")
    text = text_of("dossier", table, subject="offer-3025-01-2")
    assert "Transport Local There is no journey" in text
    assert "whole fare" not in text
    assert "each one level lower" in text
    assert "Rerolls" not in text


def test_the_stamp_says_offer_with_its_expiry_or_signed():
    assert "Offer Lapses 31 Jan 3025" in text_of("dossier", offered())
    assert "Signed 1 Jan 3025" in text_of("dossier", signed())


@pytest.mark.parametrize("months", [1, 3, 24])
def test_pay_schedule_and_profit_add_up_as_printed(months):
    table = offered(months=months, support="straight 80")
    html, text = html_of("dossier", table), text_of("dossier", table)

    cells = re.findall(r'<td class="num">(.*?)</td>', between(html, "Monthly base", "Schedule"))
    *lines, gross, fee, net = amounts(" ".join(cells))
    # 5% of 12 x 2,000,000, x 0.8 rating x 1.2 employer x 1.6 mission
    assert lines[0] == Decimal(1_843_200) * months
    assert (sum(lines), gross + fee) == (gross, net)

    dues = re.findall(rf"(?:(\d+) payments of )?({AMOUNT})", between(text, "Schedule", "Profit b"))
    assert sum(int(times or 1) * amounts(due)[0] for times, due in dues) == net

    *parts, profit = amounts(between(text, "Profit before battles", "Negotiation"))
    assert (parts[0], sum(parts)) == (net, profit)


def test_the_route_dates_a_jump_each_week_and_the_landing_a_week_later():
    route = between(text_of("dossier", offered()), "Route and calendar", "Clauses")

    assert "4 jumps · 35 days" in route
    assert "8 Jan 15 Jan 22 Jan 29 Jan" in route
    assert "Land 5 Feb" in route
    assert "to 5 May 3025" in route


def test_a_company_that_arrives_early_lands_before_the_term_begins():
    table = signed()
    [contract] = table.campaign.contracts.values()
    contract.start = date(3025, 3, 1)

    assert "Land 5 Feb" in between(text_of("dossier", table), "Route and calendar", "Clauses")


@pytest.mark.parametrize(
    ("terms", "words"),
    [
        ({}, "takes 1 employer unit. The GM runs it; a loss costs 1 point."),
        ({"mission": "cadre-duty"}, "takes 3 employer units. You run them"),
        ({"command": "independent"}, "No employer’s unit joins"),
        ({"salvage": "exchange 30"}, "pays you 30% of their value"),
        ({"support": "blc 40"}, "40% of battle damage"),
        ({"transport": "none"}, "You pay the whole fare"),
    ],
)
def test_clauses_are_in_plain_words(terms, words):
    assert words in text_of("dossier", offered(**terms))


def test_each_mission_has_its_own_briefing_naming_the_world():
    texts = [text_of("dossier", offered(mission=mission)) for mission in MISSIONS]
    briefings = {between(text, "1 Briefing", "Each week") for text in texts}

    assert len(briefings) == len(MISSIONS)
    assert all("Kervil" in words and "ENEMY" not in words for words in briefings)


def test_the_gms_markdown_replaces_the_briefing():
    table = offered(briefing="Burn **everything**.")

    assert "Burn <strong>everything</strong>." in html_of("dossier", table)
    assert between(text_of("dossier", table), "1 Briefing", "Each week") == " Burn everything . "


def test_names_stay_text():
    table = offered(world=MARKUP, employer=MARKUP, briefing="<script>x</script>")
    html = html_of("dossier", table, audience="gm") + html_of("offers", table)

    assert "<b>r&" not in html.lower()
    assert "<script>" not in html
    assert f"Objective Raid on {MARKUP}" in text_of("dossier", table)


@pytest.mark.parametrize(
    ("name", "make"), [("dossier", offered), ("dossier", signed), ("offers", offered)]
)
def test_the_players_copy_is_the_same_whatever_the_secrets(name, make):
    assert html_of(name, keep_secrets(make())) == html_of(name, make())


def test_the_annex_holds_the_truth_and_this_contracts_rolls_alone():
    table = keep_secrets(signed())
    for _ in range(10):  # the last one's id begins with the first one's
        offer(table)
    annex = text_of("dossier", table, audience="gm").partition("GM’s annex")[2]

    assert "Elite, quality A The players were told Green, quality F." in annex
    assert "Invincible" in annex
    assert "Sabotage: parts −1" in annex
    assert "The liaison is a spy." in annex
    assert "Was the report true? 2d6 2 2" in annex
    assert annex.count("ally skill") == 1


def test_the_score_is_summed_by_event():
    table = signed()
    table.do("contract.adjust", points=-12, memo="Looting")

    text = text_of("dossier", table)

    assert "The GM’s rulings −12 Score −12" in text
    assert "−13 −12 −11" in text


@needs_typesetter
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_most_crowded_dossier_is_one_sheet(paper):
    table = company()
    table.company.ownership, table.company.share_percent = Ownership.SHARES, 30
    table.company.name = LONG_NAME
    offer(table, mission="guerrilla", jumps=60, world=LONG_NAME[:25], employer=LONG_NAME)

    front, back = pages_of("dossier", table, paper)

    assert "Review board fee" in front
    assert "SIGNATURES" in back.replace(" ", "")


@needs_typesetter
@pytest.mark.parametrize(("lines", "pages"), [(5, 2), (10, 2), (40, 3)])
def test_a_briefing_of_any_length_leads_the_dossier(lines, pages):
    briefing = "Burn the depots. " * 4 * lines
    table = offered(briefing=briefing, mission="guerrilla", command="integrated")
    table.company.ownership, table.company.share_percent = Ownership.SHARES, 30

    texts = pages_of("dossier", table)

    assert len(texts) == pages
    assert " ".join(texts).count("depots") == 4 * lines
    assert "depots" in texts[0]
    assert "depots" not in texts[-1]


@needs_typesetter
def test_the_blank_is_one_sheet():
    assert len(pages_of("dossier", company(), blank=True)) == 2
