"""The booklet can be played from: it is short, free of ids, and its figures add up by hand."""

import re
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from html import unescape

import pytest

from kitgen.packs.atb.booklet import FIGURES
from kitgen.packs.atb.contracts.drafting import draft_offer
from kitgen.packs.atb.records import OfferTerms
from kitgen.packs.base.papers.booklet.view import booklet_view
from kitgen.packs.base.universe.machines import specify
from kitgen.render.html import markup
from kitgen.storage.pack_data import load_rules
from kitgen.views.request import Request
from tests import playing
from tests.packs.base.papers.test_booklet_pdf import printed, read
from tests.views import books

RELEASED = """
    after-the-battle big-battles contract-end credits events experience finding-work founding
    healing infantry lances markets nine-battles off-the-table pay-and-travel prisoners-and-prizes
    rating recruiting setting-up ships-and-loans special-contracts special-missions
    staying-and-leaving units-and-names using-this-book workshop your-table
""".split()  # noqa: SIM905


def page(rules, year=3025):
    view = booklet_view(Request(rules, books.live(date(year, 1, 1)), None, "players"))
    return markup("base/booklet.html", view)


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def words(rules, year=3025):
    return text_of(page(rules, year))


@cache
def usual(*packs):
    return words(playing.rules(*packs, fitted=True))


def housed(folder, tables="", chapter=""):
    (folder / "text").mkdir()
    (folder / "tables.yaml").write_text(tables or "our.own: {title: Ours, rows: {a: 1}}")
    (folder / "text" / "ours.md").write_text(f"# Ours\n{chapter}")
    return load_rules(["atb"], house=folder, formulas=playing.rules().formulas)


def money(text):
    return Decimal(text.replace(",", "").replace("−", "-"))


def fronts(year):
    lines, employer = {}, ""
    for row in FIGURES["fronts"](playing.rules(fitted=True), year)["jumps"].rows:
        employer = row[0] or employer
        lines[employer, row[1]] = row[2:]
    return lines


def by_hand(listed, extra):
    """The jumps that the chapter on distances allows."""
    runs = [[int(end) for end in run.split("–")] for run in listed.split(", ")]
    numbers = [n for run in runs for n in range(run[0], run[-1] + 1)]
    misses = {n: abs(n - numbers[0] - extra) for n in numbers}
    return [n for n, miss in misses.items() if miss == min(misses.values())]


def cents(amount):
    return amount.quantize(Decimal("0.01"), ROUND_HALF_UP)


@pytest.mark.parametrize(("packs", "most"), [((), 44), (("coopers",), 30)])
def test_it_keeps_to_its_pages(packs, most):
    assert len(read(printed("booklet", playing.rules(*packs, fitted=True))).pages) <= most


@pytest.mark.parametrize(
    "pack", ["atb", "camops", "coopers", "keep", "life", "nobles", "pbp", "pirates"]
)
def test_the_body_names_no_id_option_or_command_and_nothing_that_is_not_in_use(pack):
    rules, text = playing.rules(pack, fitted=True), usual(pack)
    options = [name for name in rules.option_specs if "-" in name]
    assert [name for name in (*rules.tables, *options) if name in text] == []
    assert re.findall(r"kitgen (?:print|pack|new)|--[a-z]+|not in use|[Tt]he source", text) == []


def test_the_example_offer_is_priced_as_the_book_says():
    example = FIGURES["example"](playing.rules(fitted=True), 3025)
    prices = [money(row[-1]) for row in example["roster"].rows[:-1]]
    bills = {row[0]: money(row[-1]) for row in example["bill-lines"].rows}
    rolled = {row[0]: row[-1] for row in example["offer-rolls"].rows}
    assert [rolled[roll] for roll in ("Mission", "Support", "Transport", "Extra jumps")] == [
        *("Objective Raid", "Straight 40%", "60%", "3")
    ]
    jumps = by_hand(fronts(3025)["Federated Suns", rolled["Enemy"]][1], 3)[0]

    value = sum(prices) / 2
    upkeep = cents(value * Decimal("0.02") / 52 * 4)
    base = cents(cents(value / 20) * Decimal("0.8") * Decimal("1.2") * Decimal("1.6") * 3)
    fare = 150_000 * len(prices) // 12 + 50_000
    support, transport = cents(upkeep * 3 * Decimal("0.4")), fare * jumps * 2 * 60 // 100
    gross = base + bills["Overhead"] * 3 + support + transport
    assert bills["Maintenance"] == upkeep
    assert f"Net pay{gross - cents(gross / 20):,}" in usual("atb").replace("Net pay ", "Net pay")


@pytest.mark.parametrize("seed", range(12))
def test_the_table_of_distances_gives_the_jumps_that_the_engine_does(seed):
    table = playing.Table(seed=str(seed), fitted=True).dice("contract.employer", 1 + 8 * seed)
    table.company.place.world = "Galatea"
    offer = draft_offer(table.turn, table.company, OfferTerms())
    extra = max(0, next(roll.total for roll in table.turn.rolls if roll.key.endswith("/jumps")))
    enemy = "Rebels or pirates" if offer.enemy.kind in ("rebels", "pirates") else offer.enemy.name
    is_abroad = table.rules.row("contract.missions", offer.mission).text("world") == "enemy"
    assert offer.jumps in by_hand(fronts(3025)[offer.employer.name, enemy][is_abroad], extra)


def test_the_examples_follow_a_house_rule(tmp_path):
    table = "money.unit-value: {title: Value, replaces: true, rows: {D: 0.25}}"
    full = money(FIGURES["example"](playing.rules(fitted=True), 3025)["value"])
    assert f"have a value of {cents(full / 2):,}" in words(housed(tmp_path, table))


@pytest.mark.parametrize("year", [3000, 3030, 3040, 3052, 3067])
@pytest.mark.parametrize("fitted", [True, False])
def test_the_example_company_reaches_its_battle_in_every_era(year, fitted):
    assert FIGURES["example"](playing.rules(fitted=fitted), year)["day"].endswith(str(year))


@pytest.mark.parametrize(
    "table",
    [
        "battle.type: {title: Peace, replaces: true, dice: 1d6, rows: {1..6: no-battle}}",
        "contract.employer: {title: Patrons, replaces: true, dice: 1d6, rows: {1..6: our-own}}",
        "contract.offers: {title: Offers, replaces: true, dice: 1d6, rows: {1..6: 2}}",
        "event.roll: {title: Luck, replaces: true, dice: 1d6, rows: {1..6: a-quiet-month}}",
        "event.bonus: {title: Gifts, replaces: true, dice: 1d4, rows: {1..4: apc}}",
        "opfor.lances: {title: Foes, replaces: true, dice: 1d4, rows: {1..4: M}}",
        "rat.davion-3000: {title: Suns, replaces: true, dice: 1d4, rows: {1..4: Atlas AS7-D}}",
        "battle.probe: {title: Feint, replaces: true, rows: {destroy: 1/5, field: winner}}",
    ],
)
def test_a_house_table_of_another_shape_still_prints(tmp_path, table):
    assert re.search(r"title: (\w+)", table)[1] in words(housed(tmp_path, table))


@pytest.mark.parametrize("year", [3025, 3035, 3052, 3060])
def test_every_unit_that_the_years_factions_can_field_has_its_figures(year):
    rules = playing.rules(fitted=True)
    lines = {
        re.sub(r"[†‡]| \(\d{4}\)", "", cells[1]): cells[2:5]
        for line in re.findall(r"(?s)<tr\b.*?</tr>", page(rules, year))
        if len(cells := [*map(text_of, re.findall(r"(?s)<td\b.*?</td>", line))]) > 5
    }
    origins = {row.text("units") for row in rules.column("company.origin", year=year).rows}
    tables = [rules.row("rat.tables", name, year=year).result for name in (*origins, "vehicles")]
    tables += ["rat.star-league", "civilian.model", "civilian.heavy-apc"]
    models = {row.result for key in tables for c in rules.table(key).columns for row in c.rows}
    for name in models - {"heavy-apc"}:
        design = specify(rules, name)
        assert lines[name] == [str(design.tons), f"{design.price:,.0f}", str(design.bv)]


def test_a_royal_mech_is_listed_at_the_price_of_advanced_technology():
    rows = FIGURES["units"](playing.rules(), 3025)["royal"].rows
    assert ("4", "King Crab KGC-000b†", "100", f"{100 * 95_000 * 3 // 2:,}") in [
        r[:4] for r in rows
    ]


def test_the_salaries_are_named_and_multiplied_out():
    rows = FIGURES["joined"](playing.rules(), 3025)["salaries"].rows
    assert ("Tech", "480", "480", "800", "1,280", "2,560") in rows


def test_a_card_says_what_its_table_does():
    cards = FIGURES["card"](playing.rules(), 3025)
    assert cards["battle.hold-the-line.attacking"].startswith(
        "Destroy half of the enemy. You are beaten when you have lost a third of your units."
    )
    assert "Add 4 to the roll" in cards["battle.hold-the-line.defending"]
    assert "The map is 18 × 70 hexes." in cards["battle.chase.set-up"]


def test_the_odds_of_no_offer_are_for_the_companys_rating():
    text = usual("atb").replace(" ", "")
    # At D, 1d6 − 3 is 0 or less on three faces.
    assert re.search("yourratingofD.{,80}RollOffersOdds0orless03/6", text)


def test_the_examples_of_coopers_world_add_up_by_hand():
    text = usual("coopers")
    # Dice of 4, +2 for asking 10% over, +1 and −3, win a tenth of the gap of 800.
    assert "That makes 4: Token. They are offered 8,080 Cr." in text
    # 8 × 1.5 for the mission, 3 for its objective and 1 + 1 + 2 for kills, less 1 for a civilian.
    assert "Their Honour goes from 45 to 63, and their Notoriety from 1 to 2." in text


def test_the_price_under_campaign_operations_adds_up_by_hand():
    said = (
        r"peacetime cost is ([\d,.]+), and .* come to ([\d,.]+), so the monthly base is ([\d,.]+)\."
    )
    peacetime, prices, base = map(money, re.search(said, usual("camops")).groups())
    assert abs(peacetime * 3 / 4 + prices / 20 - base) <= Decimal("0.01")


def test_campaign_operations_lists_only_the_years_employers():
    assert "Republic of the Sphere" not in usual("camops")
    rules = playing.rules("camops")
    classes = dict(rules.formulas.figures["powers"](rules, 3050)["members"].rows)
    assert classes["Superpower"] == "Federated Commonwealth"
    assert "Federated Suns" not in classes["Major Power"]


def test_the_calendar_has_the_years_mondays():
    assert date(3025, 1, 3).weekday() == 0
    assert "3, 10, 17, 24, 31" in usual("atb")


def test_a_book_before_the_invasion_has_no_clan_tables():
    assert "Clan front" not in usual("atb")
    assert "Clan front" in words(playing.rules(fitted=True), 3052)


@pytest.mark.parametrize(
    ("pack", "replaced"),
    [
        ("camops", "The review board keeps"),
        ("camops", "Subcontracts"),
        ("coopers", "Enemy morale"),
        ("life", "The first whom you roll is the commander"),
        ("nobles", "Rating worksheet"),
        ("pbp", "New stock comes on the 1st"),
    ],
)
def test_a_pack_leaves_out_the_rules_that_it_replaces(pack, replaced):
    assert replaced in usual("atb")
    assert replaced not in usual(pack)


def test_a_house_chapter_can_still_refer_to_every_released_chapter(tmp_path):
    text = words(housed(tmp_path, chapter=" ".join(f"[[ref {name}]]" for name in RELEASED)))
    assert "Ours" in text
    assert "not in use" not in text
