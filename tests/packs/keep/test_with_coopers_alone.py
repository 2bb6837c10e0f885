"""The Keep under Coopers World needs nothing of Against the Bot."""

import pytest

from kitgen import Campaign
from kitgen.app.session import open_session


@pytest.fixture
def campaign(tmp_path):
    return Campaign.create(tmp_path / "c", name="Wolves", seed=3, packs=["coopers", "keep"])


def test_its_chapters_print_without_against_the_bot(campaign, tmp_path):
    assert [pack.id for pack in open_session(tmp_path / "c").playbook.packs] == [
        "base",
        "keep",
        "coopers",
    ]
    campaign.render("booklet", format="html")
    (booklet,) = (tmp_path / "c/output").rglob("*booklet*.html")
    assert "The Keep: stores" in booklet.read_text("utf-8")


def test_jets_that_the_umpire_allows_cost_their_stock_price(campaign, tmp_path):
    def cash():
        books = open_session(tmp_path / "c").campaign
        return books.cash(books.companies["wolves"])

    before = cash()
    campaign.do("stores.buy-jets", tonnage=55, count=5, reason="A gift of the employer")
    assert before - cash() == 5 * 4_000
