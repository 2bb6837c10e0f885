from datetime import date
from decimal import Decimal

import pytest

from kitgen.model.contract import Effect, Morale
from kitgen.model.holdings import Spares, UnitOffer
from kitgen.model.staffing import Recruit
from kitgen.model.units import Damage
from kitgen.packs.atb.battles.schedule import schedule_special
from kitgen.packs.base.papers.repairs import repairs_view
from tests.packs.atb.field.fighting import meet, on_contract
from tests.packs.atb.views.company_papers import MARKUP, amounts, between
from tests.packs.atb.views.histories import (
    fight,
    html_of,
    pass_quietly,
    pdf,
    regiment,
    request,
    stays_inside_the_margins,
    text_of,
)
from tests.playing import Table
from tests.render.reading import needs_typesetter, page_texts


def test_the_month_opens_with_where_play_stopped_and_lists_what_falls_due():
    table, _ = on_contract()
    won = fight(table, "first", hits={"A2": 1})
    waiting = table.campaign.battles[meet(table, key="second")]
    table.company.holdings.spares["gyro"] = Spares(name="Gyro", arrives=date(3025, 1, 9))

    text = text_of("month", table)

    assert "It is Mon 3 Jan 3025" in text
    assert "fought 1 battle this month, and won 1" in text
    assert waiting.name in between(text, "To decide.", "Weeks")
    assert between(text, "1–2 Jan", "3–9 Jan").strip() == "No battle"
    assert f"{won.name} 3 Jan · Victory" in between(text, "3–9 Jan", "10–16 Jan")
    assert "F D S T R Won Lost" in between(text, "24–30 Jan", "31 Jan")
    assert "9 Jan Delivery of 1 × Gyro" in text
    assert "Alpha-Pilot-2 recovers from 1 hit" in text
    assert "1 Feb Salaries and upkeep −" in text


@pytest.mark.parametrize("count", [1, 2, 3])
def test_every_unit_for_sale_has_a_box_and_a_price(count):
    table = Table()
    for number in range(1, count + 1):
        offer = UnitOffer(market="open", model="Locust LCT-1V", price=number * 1000)
        table.company.holdings.market[f"open-{number}"] = offer

    market = html_of("month", table).partition('class="write wares"')[2]

    assert sorted(amounts(market)) == [1000, 2000, 3000][:count]
    assert (market.count('class="box"'), market.count("<tr>")) == (count, 1 + (count + 1) // 2)


def test_the_players_month_is_the_same_whatever_the_gm_hides():
    table, contract = on_contract()
    before = html_of("month", table)
    hidden = schedule_special(table.turn, table.company, contract, "test", date(3025, 1, 20))
    contract.secret.morale = Morale.INVINCIBLE
    contract.secret.effects.append(
        Effect(on="battles", value=10, label="MARKER", until=date(3025, 1, 31))
    )

    assert html_of("month", table) == before
    secret = text_of("month", table, audience="gm")
    assert "Enemy morale is Invincible" in secret
    assert "MARKER: +10 to the weekly battle rolls, until 31 Jan 3025" in secret
    assert hidden.scenario_name in secret


@pytest.mark.parametrize("name", ["month", "repairs"])
def test_a_closed_month_reprints_identically(name):
    table, _ = on_contract()
    table.person("tech", "tech")
    fight(table, "first", damage={"A1": "inoperable", "A2": "crippled"})
    pass_quietly(table, date(3025, 2, 2))
    before = html_of(name, table, month="3025-01")

    table.do("battle.amend", battle="first", damage={"A2": "heavy"})
    pass_quietly(table, date(3025, 3, 9))

    assert html_of(name, table, month="3025-01") == before


def workshop(cash=50_000_000):
    """Five damaged 'Mechs, and two techs of different speeds."""
    table = Table(date(3025, 1, 4), cash=cash)
    table.person("slow", "tech", skill="green")
    table.person("quick", "tech", skill="veteran")
    for key, state in zip("abcde", ("crippled", "light", "heavy", "heavy", "light"), strict=True):
        table.unit(key, state=state)
    return table


def test_the_queue_foretells_the_techs_dates_and_costs_that_play_brings():
    table = workshop()
    jobs = repairs_view(request(table)).waiting
    foretold = {job.unit: (job.to_pay, job.tech, job.ready) for job in jobs}

    happened = {}
    for _ in range(27):
        table.campaign.prompts.clear()
        table.advance(1)
        for unit in table.company.units.values():
            if unit.repair:
                tech = table.company.people[unit.repair.tech].name
                happened[unit.name] = (unit.repair_paid, tech, unit.repair.ready)

    assert len(happened) == 5
    assert foretold == happened


def test_a_job_with_no_date_says_why():
    table = workshop(cash=70_000)  # one Light job is 1% of 4,000,000, and half again for scarcity
    table.company.units["c"].repair_held = True
    table.company.units["d"].mothballed = True
    table.unit("wreck").set_state(Damage.DESTROYED)

    jobs = {job.unit: job.hindrance for job in repairs_view(request(table)).waiting}

    assert jobs == {"B": "", "E": "No cash", "C": "Held back", "D": "Mothballed", "A": "No cash"}
    assert "Past repair: Wreck." in text_of("repairs", table)


@pytest.mark.parametrize("name", ["month", "repairs"])
def test_names_stay_text(name):
    table = workshop()
    table.lance("alpha")
    table.company.lances["alpha"].name = table.company.units["a"].name = MARKUP
    person = table.company.people["slow"].model_copy(update={"name": MARKUP})
    table.company.staffing.recruits["x"] = Recruit(person=person, lapses=table.turn.today)

    assert "<b>r&d" not in html_of(name, table).lower()
    assert MARKUP in text_of(name, table)


@needs_typesetter
def test_long_queues_repeat_their_headings_and_add_up_as_printed():
    table, _ = regiment(lances=18)
    document = pdf("repairs", table, "letter")
    pages = page_texts(document)
    *costs, total = amounts(" ".join(pages))

    assert (document.pages[0].mediabox.width, document.pages[0].mediabox.height) == (612, 792)
    assert (len(costs), len(pages)) == (24, 2)
    assert sum(costs, Decimal(0)) == total
    assert all("priority" in page.lower().replace(" ", "") for page in pages if amounts(page))
    assert stays_inside_the_margins(document)


@needs_typesetter
def test_a_lances_weeks_stay_on_one_page():
    table, _ = regiment(lances=12)
    pages = page_texts(pdf("month", table))

    grids = [page.count("1–2 Jan") for page in pages]
    assert grids == [page.count("24–30 Jan") for page in pages]
    assert sum(grids) == 4  # thirteen lances, four abreast


@needs_typesetter
@pytest.mark.parametrize(
    ("name", "pages"),
    [("briefing", 1), ("month", 1), ("repairs", 1), ("statement", 2), ("slip", 1)],
)
def test_blank_forms_keep_to_their_pages(name, pages):
    assert len(pdf(name, Table(), blank=True).pages) == pages
