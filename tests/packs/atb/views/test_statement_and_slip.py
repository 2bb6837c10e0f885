from datetime import date
from decimal import Decimal

import pytest

from kitgen.model.company import Rating
from kitgen.model.contract import Force
from kitgen.model.errors import KitgenError
from kitgen.model.money import ZERO
from kitgen.packs.atb.views.statement import statement_view
from kitgen.packs.base.papers.slip import amended_battles
from tests.packs.atb.field.fighting import on_contract
from tests.packs.atb.views.company_papers import MARKUP, amounts, between, offer
from tests.packs.atb.views.histories import (
    fight,
    html_of,
    pass_quietly,
    pdf,
    request,
    stays_inside_the_margins,
    text_of,
)
from tests.playing import Table
from tests.render.reading import needs_typesetter, page_texts


def walked_out():
    """A win and a defeat in January, and the contract closed on 9 February."""
    table, contract = on_contract()
    fight(table, "first")
    fight(table, "second", "defeat", damage={"A4": "destroyed"}, hits={"A4": 6})
    pass_quietly(table, date(3025, 2, 9))
    table.do("contract.close")
    return table, contract


def test_the_statement_gives_every_score_line_the_verdict_and_the_losses():
    table, contract = walked_out()
    text = text_of("statement", table)

    assert "Verdict Failure 1 of 2 battles won." in text
    assert "+1 +1 3 Jan 3025 Defeat 2." in text
    assert "Final score −1" in text
    assert "Alpha-Pilot-4 Killed" in text
    assert "Alpha-4 Destroyed" in text
    forfeited = sum(payment.amount for payment in contract.pay.schedule[-2:])
    assert f"Forfeited: {forfeited:,.2f}" in text


def test_the_rating_is_shown_on_either_side_of_the_verdict():
    table, _ = on_contract()
    table.company.rating = Rating.A
    table.do("contract.close", verdict="breached")

    assert "Rating A to F The verdict is worth −25" in text_of("statement", table)


def test_profit_is_the_change_in_cash_less_what_is_not_the_contracts():
    table, _ = walked_out()
    table.turn.post(table.company, Decimal(-777), "purchases", "A new 'Mech")
    hired = sum(table.entries("hiring"), ZERO)

    profit = statement_view(request(table)).reckoning.profit.total

    assert profit == table.cash - 1_000_000 + 777 - hired


def test_the_retention_sheet_gives_odds_before_the_roll_and_decisions_after_it():
    table, _ = walked_out()
    table.company.rating = Rating.D
    # D +1, Regular −2, failure −1: 2d6 − 2 is 4 or less in 15 of 36, and in 10 with a bonus.
    before = text_of("statement", table)
    table.dice("retention.roll/pilot-2", 2).dice("retention.roll", *[12] * 9)
    table.do("person.retain", bonus=["alpha-pilot-3"])
    after = text_of("statement", table)

    assert "On 4 or less they leave" in before
    assert "−2 42% 28% 50,000.00" in between(before, "Alpha-Pilot-2", "Alpha-Pilot-3")
    assert "Alpha-Pilot-2 0 Leaves" in after
    assert "Alpha-Pilot-3 11 Stays 50,000.00" in after


def test_only_the_gms_statement_tells_the_truth_about_the_enemy():
    table, contract = walked_out()
    before = html_of("statement", table)
    contract.secret.enemy, contract.secret.notes = Force(skill="elite", quality="A"), "MARKER"

    assert html_of("statement", table) == before
    assert "was really Elite, quality A . MARKER" in text_of("statement", table, audience="gm")


def test_a_filed_statement_reprints_identically():
    table, _ = walked_out()
    pass_quietly(table, date(3025, 3, 2))
    before = html_of("statement", table)
    pass_quietly(table, date(3025, 4, 2))

    assert html_of("statement", table) == before


def test_a_running_contract_has_an_interim_statement_and_an_offer_has_none():
    assert "Interim" in text_of("statement", on_contract()[0])
    table = Table()
    table.lance("alpha")
    offer(table)
    with pytest.raises(KitgenError, match="only an offer"):
        html_of("statement", table)


@needs_typesetter
def test_the_statement_adds_up_as_printed_with_the_retention_sheet_overleaf():
    document = pdf("statement", walked_out()[0])
    front, back = page_texts(document)
    pay = amounts(between(front, "Advance", "Forfeited"))
    *lines, profit = amounts(between(front, "Contract pay", "SCORE"))

    assert [sum(pay[:-2:2]), sum(pay[1:-2:2])] == pay[-2:]
    assert (lines[0], sum(lines)) == (pay[-1], profit)
    assert "Alpha-Pilot-2" in back
    assert round(document.pages[0].mediabox.height) == 842
    assert stays_inside_the_margins(document)


def amended():
    table, _ = on_contract()
    fight(table, "first", "defeat", damage={"E1": "destroyed", "E2": "light"}, kills={"A1": 1})
    pass_quietly(table, date(3025, 2, 2))
    table.turn.roller.reason = MARKUP
    table.do(
        "battle.amend", result="victory", damage={"E1": "crippled", "E2": "heavy"}, kills={"A1": 0}
    )
    return table


def test_the_slip_says_was_now_why_and_which_pages_to_replace():
    table = amended()
    text = text_of("slip", table)

    reason = f"2 Feb 3025 Why {MARKUP}"
    assert (reason in text_of("slip", table, audience="gm"), reason in text) == (True, False)
    assert "Result Defeat Victory" in text
    assert "Contract score −2 +1" in text
    assert "kitgen print report first" in text
    assert "kitgen print ledger --month 3025-02" in text
    assert "3025-01" not in between(text, "Ledger for", "Statement")
    assert amended_battles(request(table)) == ["first"]


def test_the_players_slip_hides_the_condition_of_enemies_that_got_away():
    table = amended()
    players, gm = text_of("slip", table), text_of("slip", table, audience="gm")

    assert "E1, damage Destroyed Got away" in players
    assert not any(secret in players for secret in ("Crippled", "E2", "Foe"))
    assert "E1, damage Destroyed Crippled E2, damage Light Heavy" in gm


def test_there_is_no_slip_without_an_amendment():
    table, _ = on_contract()
    battle = fight(table, "first")

    with pytest.raises(KitgenError, match="No battle was amended"):
        html_of("slip", table)
    with pytest.raises(KitgenError, match=f"{battle.name} has not been amended"):
        html_of("slip", table, subject="first")
