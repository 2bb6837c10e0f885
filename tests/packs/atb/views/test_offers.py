import pytest

from kitgen.model.company import Ownership
from kitgen.model.money import to_cents
from tests.packs.atb.views.company_papers import amounts, between, company, offer, pages_of, text_of
from tests.render.reading import needs_typesetter


def test_each_column_adds_up_and_the_best_month_is_the_headline():
    table = company()
    offer(table, jumps=0)  # 1 January to 1 April
    offer(table, mission="garrison-duty")  # 1 January 3025 to 5 August 3026
    text = text_of("offers", table)

    money = amounts(between(text, "Net pay", "Votes"))
    for column, months in ((money[0::2], 3), (money[1::2], 19)):
        *lines, profit, monthly = column
        assert sum(lines) == profit
        assert monthly == to_cents(profit / months)
    assert "Months away 3 19" in text
    assert amounts(text.partition("Best profit a month")[2])[0] == max(money[-2:])


def test_a_month_without_offers_says_so():
    assert "Nobody is hiring" in text_of("offers", company())


@needs_typesetter
@pytest.mark.parametrize("count", [3, 4, 8])
def test_the_most_offers_that_dice_can_give_fit_one_page(count):
    table = company()
    table.company.ownership, table.company.share_percent = Ownership.SHARES, 30
    for number in range(count):
        offer(table, world=f"World{number}", mission="guerrilla", enemy="free-rasalhague-republic")

    [page] = pages_of("offers", table, "letter")

    assert all(f"WORLD{number}" in page.replace(" ", "") for number in range(count))
