"""Nothing appears out of its time, also when a campaign crosses into another era."""

from datetime import date

import pytest

from kitgen.model.company import Place, Rating
from kitgen.model.contract import Quality
from kitgen.model.errors import KitgenError
from kitgen.model.units import Weight
from kitgen.packs.atb.materiel.markets import roll_civilian, roll_royal
from kitgen.packs.base.universe import powers
from kitgen.packs.base.universe.factions import party
from kitgen.packs.base.universe.machines import roll_model
from tests.packs.atb.contracts.jobs import game, said
from tests.playing import Table, rules

KEPT = {"faction-years": "on"}


def in_december(year):
    return game(date(year, 12, 30), also=["era", "fallen-employers"], **KEPT)


def offer(table, **terms):
    table.do("contract.add", **{"mission": "recon-raid", **terms})
    return list(table.campaign.contracts.values())[-1]


def signed_over_new_year(year, **terms):
    table = in_december(year)
    made = offer(table, **terms)
    table.do("contract.sign", offer=made.id)
    table.advance(date(year + 1, 1, 2))
    return table, table.campaign.contracts[made.id]


@pytest.mark.parametrize(("kept", "enemy"), [("on", "rebels"), ("off", "st-ives-compact")])
def test_a_printed_enemy_that_has_fallen_is_rerolled_unless_played_as_written(kept, enemy):
    table = game(date(3065, 1, 1), **{"faction-years": kept})
    table.dice("contract.enemy-capellan-confederation", *[19, 1][: 1 + (kept == "on")])
    made = offer(table, employer="capellan-confederation", mission="cadre-duty")
    assert made.enemy.id == enemy


def test_a_faction_of_another_time_is_refused_with_its_years_and_heir():
    table = game(date(3145, 1, 1), **KEPT)
    with pytest.raises(KitgenError, match=r"(?s)2413 to 3082, and this is 3145.*Raven Alliance"):
        offer(table, employer="Outworlds Alliance")
    table.do("contract.past", employer="Outworlds Alliance", verdict="success", times=7)
    assert table.company.record[-1].employer == "outworlds-alliance"
    assert table.company.dealings.retainer_offer is None


@pytest.mark.parametrize(
    ("year", "typed", "name"),
    [
        (3040, "rim", None),
        (3075, "steiner", "Lyran Alliance"),
        (3145, "Steiner", "Lyran Commonwealth"),
        (3100, "house marik", "Marik-Stewart Commonwealth"),
        (3151, "tamar", "Tamar Pact"),
        (3060, "rim", "Rim Collection"),
        (3090, "Clan Diamond Shark", "Clan Diamond Shark"),
    ],
)
def test_a_typed_name_means_the_faction_of_the_day(year, typed, name):
    table = game(date(year, 1, 1), **KEPT)
    if name is None:
        with pytest.raises(KitgenError):
            offer(table, employer=typed)
    else:
        assert offer(table, employer=typed).employer.name == name


def test_an_heir_takes_over_a_contract_on_the_same_terms():
    table = in_december(3138)
    made = offer(table, employer="oriente-protectorate", enemy="capellan-confederation")
    table.do("contract.sign", offer=made.id)
    made = table.campaign.contracts[made.id]
    table.company.dealings.retainer, pay = made.employer.model_copy(), made.pay.model_copy()
    table.advance(date(3139, 1, 2))
    assert (made.employer.name, made.host, made.pay) == (
        "Free Worlds League",
        "free-worlds-league",
        pay,
    )
    assert table.company.dealings.retainer is None
    assert "Oriente Protectorate is no more. Free Worlds League takes over" in said(table)


@pytest.mark.parametrize(
    ("year", "employer", "enemy", "names"),
    [
        (3080, "federated-suns", "word-of-blake", ("Federated Suns", "Holdouts")),
        (3080, "word-of-blake", "federated-suns", ("Planetary Government", "Federated Suns")),
        (3147, "free-worlds-league", "regulan-fiefs", ("Free Worlds League", "Holdouts")),
        (
            3147,
            "regulan-fiefs",
            "free-worlds-league",
            ("Planetary Government", "Free Worlds League"),
        ),
        (3102, "draconis-combine", "clan-ghost-bear", ("Draconis Combine", "Rasalhague Dominion")),
        (3084, "lyran-commonwealth", "pirates", ("Lyran Commonwealth", "Pirates")),
    ],
)
def test_the_sides_of_a_contract_follow_the_new_year(year, employer, enemy, names):
    _, contract = signed_over_new_year(year, employer=employer, enemy=enemy)
    assert (contract.employer.name, contract.enemy.name) == names


def test_the_companys_world_changes_hands_under_it():
    table = in_december(3151)
    table.company.place = Place(world="Galatea", owner="galatean-league")
    table.advance(date(3152, 1, 2))
    assert table.company.place.owner == "isle-of-skye"


@pytest.mark.parametrize("year", [2450, 2600, 2800, 3000, 3049, 3070, 3160])
def test_no_family_rolls_a_model_before_it_was_built(year):
    table = Table(date(year, 1, 1))
    for row in rules().column("rat.tables", year=3152).rows:
        for weight in Weight:
            model = roll_model(table.turn, row.key, row.key, weight, Quality.A)
            assert rules().catalogue.get(model.name).year <= year


def test_a_year_before_any_unit_names_the_way_out():
    table = Table(date(2400, 1, 1))
    with pytest.raises(KitgenError, match=r"(?s)was built by 2400.*Play in 24\d\d or later"):
        roll_model(table.turn, "first", "davion", Weight.LIGHT, Quality.C)


@pytest.mark.parametrize(("year", "border"), [(3025, "free-worlds-league"), (3151, "wolf-empire")])
def test_any_system_can_ask_who_hires_and_who_is_next_door(year, border):
    turn = Table(date(year, 1, 1), **KEPT).turn
    near = powers.neighbours(turn.rules, "lyran-commonwealth", turn.today)
    assert border in near
    assert "taurian-concordat" not in near
    for n in range(30):
        state = powers.roll_state(turn, f"offer-{n}")
        foe = powers.roll_foe(turn, f"offer-{n}", state)
        assert state in turn.rules.star_map.held(turn.today) or state == "clan-sea-fox"
        assert foe not in (state, "others")
        assert year > 3050 or party(turn.rules, foe, year).kind != "clan"


def test_no_royal_or_civilian_model_is_rolled_before_it_was_built():
    turn = Table(date(2460, 1, 1)).turn
    rolled = [roll_royal(turn, f"royal-{weight}", weight) for weight in Weight]
    rolled += [roll_civilian(turn, f"apc-{number}", "apc") for number in range(20)]
    assert max(rules().catalogue.get(model.name).year for model in rolled) <= 2460


def test_a_search_finds_no_class_of_ship_before_its_year():
    table = Table(date(2600, 1, 1), cash=50_000_000)
    table.company.rating = Rating.A
    table.dice("ship.search", 12).dice("ship.dropship", 16, 14)  # a Union of 2708, then a Leopard
    table.do("ship.search", kind="dropship")
    assert table.company.holdings.ship_offer.ship.name.startswith("Leopard")
