"""The papers of base, under a campaign system that adds nothing to them."""

from dataclasses import replace

from kitgen.rules.formulas import Formulas
from tests.packs.atb.views.company_papers import between, company, offer, text_of


def bare(table):
    table.rules = replace(table.rules, formulas=Formulas())
    return table


def test_an_unpriced_offer_runs_from_today_and_has_no_pay():
    table = company()
    offer(table, months=3, jumps=0)
    text = text_of("dossier", bare(table)).replace("\N{NO-BREAK SPACE}", " ")
    assert "Term, if signed today 1 Jan – 1 Apr 3025" in text
    assert "Objective Raid on Kervil for Federated Suns." in text
    assert all(head in text for head in ("3 Calendar", "4 Riders", "5 Signatures"))
    assert "Net pay" not in text


def test_jumps_are_spread_evenly_over_the_days_before_the_start():
    table = company()
    contract = offer(table, jumps=2)
    contract.start = table.turn.today.replace(day=31)  # three legs of ten days
    route = between(text_of("dossier", bare(table)), "3 Route", "4 Riders")
    assert all(day in route for day in ("11 Jan", "21 Jan", "Land 31 Jan"))


def test_the_toe_has_no_rating_roles_or_salaries():
    text = text_of("toe", bare(company()))
    assert "Alpha Lance" in text
    assert not any(word in text for word in ("rated", "Role", "salaries", "assistant"))
