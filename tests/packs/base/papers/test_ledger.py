import re
from decimal import Decimal
from itertools import pairwise

import pytest

from kitgen.model.campaign import Outlook
from kitgen.packs.base.papers import DOCUMENTS
from kitgen.render.html import markup
from tests.render.reading import needs_typesetter, page_texts, pdf_of
from tests.views.books import SEED, WOLVES, battle, closed, contract, entry, live, request

LEDGER = next(document for document in DOCUMENTS if document.id == "ledger")
OUTLOOK = Outlook(
    running_costs=[{"label": "Salaries", "amount": 380}, {"label": "Overhead", "amount": 20}],
    other_bills=[{"label": "Shareholders", "amount": 100}],
)
FEBRUARY = closed("3025-02", battles={"gap": battle("3025-02-27", 3, fought=True)})
MARCH = closed(
    "3025-03",
    [
        entry("3025-03-01", "2000.25", "Instalment", "contract-pay", "raid"),
        entry("3025-03-02", "-3500.50", "<b>R&D</b>", "repairs", "gap"),
        entry("3025-03-02", "-100", "Left arm", "repairs"),
        entry("3025-03-20", "2100", "Dragon", "war-booty"),
    ],
    opening="1000",
    contracts={"raid": contract("Kervil", "active")},
    outlook={"wolves": OUTLOOK},
)
APRIL = live("3025-04-01", opening="1499.75")
AMOUNT = r"−?[\d,]+\.\d\d"


def accounts_of(*books, **asked):
    return LEDGER.show(request(*books, **asked)).accounts


def html_of(*books, **asked):
    return markup(LEDGER.template, LEDGER.show(request(*books, **asked)))


def amount(printed):
    return Decimal(printed.replace(",", "").replace("−", "-"))


def test_the_month_adds_up_by_side_and_by_category():
    accounts = accounts_of(APRIL, FEBRUARY, MARCH)

    # 1,000 + (2,000.25 + 2,100) - (3,500.50 + 100)
    sums = accounts.opening, accounts.paid_in, accounts.paid_out, accounts.closing
    assert list(map(str, sums)) == ["1000.00", "4100.25", "3600.50", "1499.75"]
    assert [(line.label, str(line.amount)) for line in accounts.categories.lines] == [
        ("War Booty", "2100.00"),
        ("Contract pay", "2000.25"),
        ("Repairs", "-3600.50"),
    ]


def test_a_line_names_its_contract_or_a_battle_of_an_earlier_month():
    lines = accounts_of(APRIL, FEBRUARY, MARCH).lines
    assert [line.belongs_to for line in lines] == ["Kervil", "Battle 3", "", ""]


def test_the_chart_marks_the_lowest_end_of_day_below_its_zero_line():
    chart = accounts_of(APRIL, MARCH).chart

    assert (chart.low.amount, chart.low.day.day) == (Decimal("-600.25"), 2)
    assert chart.high.y < chart.zero < chart.low.y <= chart.axis


def test_cash_lasts_for_whole_months_of_running_costs():
    ahead = accounts_of(APRIL, MARCH).ahead
    assert (ahead.months_left, ahead.bills.total) == (3, 500)  # 1,499.75 / 400


def test_fares_still_to_pay_come_off_the_cash_first():
    travelling = OUTLOOK.model_copy(update={"fares": Decimal(700)})
    ahead = accounts_of(live("3025-04-09", opening="1499.75"), outlook=lambda *_: travelling).ahead

    assert ahead.months_left == 1  # 799.75 / 400
    assert ahead.verdict.note.startswith("After the fares")


def test_refunds_and_income_taken_back_are_not_charted_as_costs():
    entries = [
        entry("3025-04-02", "900", category="war-booty"),
        entry("3025-04-02", "-500", category="repairs"),
        entry("3025-04-03", "-900", category="war-booty"),
        entry("3025-04-03", "200", category="repairs"),
    ]
    chart = accounts_of(live("3025-04-09", entries)).costs

    assert [share.label for share in chart.key] == ["Repairs"]
    assert [bar.total for bar in chart.bars] == [300]


@pytest.mark.parametrize(
    ("cash", "verdict"),
    [("-0.01", "Overdrawn"), ("0", "Under a month"), ("400", "1 month<"), ("99999", "ten years")],
)
def test_the_open_month_takes_its_outlook_from_the_rules(cash, verdict):
    html = html_of(live("3025-04-09", opening=cash), MARCH, outlook=lambda *_: OUTLOOK)

    assert verdict in html
    assert "April 3025" in html
    assert "No money came in or went out." in html


def test_a_closed_month_reprints_the_same_whatever_happens_later():
    renamed = {"wolves": {**WOLVES["wolves"], "name": "White Wolves"}}
    later = live("3025-06-09", revision=90, companies=renamed, contracts={"raid": contract("Vega")})
    first = html_of(APRIL, FEBRUARY, MARCH)

    assert first == html_of(
        later, FEBRUARY, MARCH, closed("3025-04"), month="3025-03", outlook=lambda *_: Outlook()
    )
    assert SEED not in first


def test_categories_past_the_pages_room_are_summed_and_not_lost():
    entries = [entry("3025-04-02", f"-{n}", category=f"kind-{n}") for n in range(1, 41)]
    lines = accounts_of(live("3025-04-09", entries)).categories.lines

    assert len(lines) == 16
    assert sum(line.amount for line in lines) == -40 * 41 / 2


@needs_typesetter
def test_a_usual_month_is_one_page_with_bookmarks_and_the_users_own_text():
    pdf = pdf_of(LEDGER, request(APRIL, FEBRUARY, MARCH))

    (text,) = page_texts(pdf)
    assert "<b>R&D</b> Battle 3 3,500.50 −500.25" in text
    assert "Closing balance 4,100.25 3,600.50 1,499.75" in text
    assert "forward" not in text
    assert [mark.title for mark in pdf.outline[1]][:3] == ["Cash in hand", "By category", "Entries"]


@needs_typesetter
def test_a_long_month_adds_up_as_printed_and_breaks_alike_on_both_papers():
    entries = [entry("3025-04-02", f"-{n}.01", "Spares") for n in range(1, 81)]
    asked = request(live("3025-04-09", entries, opening="1000"))
    pages = page_texts(pdf_of(LEDGER, asked))

    balance, counted = Decimal(1000), 0
    for page in pages:
        assert "description" in page.lower().replace(" ", "")
        for paid, printed in re.findall(rf"Spares ({AMOUNT}) ({AMOUNT})", page):
            balance, counted = balance - amount(paid), counted + 1
            assert amount(printed) == balance
    assert (counted, balance) == (80, Decimal("-2240.80"))  # 1,000 - 80 x 81 / 2 - 0.80
    assert len(pages) == 3
    for page, overleaf in pairwise(pages):
        last = re.findall(rf"Spares {AMOUNT} ({AMOUNT})", page)[-1]
        assert last in page[page.index("Carried forward") :]
        assert last in overleaf[overleaf.index("Brought forward") :]
    assert "Carried" not in pages[-1]
    assert page_texts(pdf_of(LEDGER, asked, "letter")) == pages


@needs_typesetter
def test_a_memo_longer_than_a_page_starts_on_the_first_and_loses_nothing():
    campaign = live("3025-04-09", [entry("3025-04-02", "5", "word " * 1200)])
    counts = [page.count("word") for page in page_texts(pdf_of(LEDGER, request(campaign)))]

    assert sum(counts) == 1200
    assert all(counts)


@needs_typesetter
def test_the_blank_form_is_one_page_and_needs_no_campaign():
    (text,) = page_texts(pdf_of(LEDGER, request(None, blank=True), "letter"))

    assert "Opening balance" in text
    assert not re.search(AMOUNT, text)
