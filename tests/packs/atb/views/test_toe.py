from datetime import date

import pytest

from kitgen.model.company import Ownership
from kitgen.model.holdings import Ship
from kitgen.model.people import Injury, Role
from kitgen.model.units import Damage, RepairJob, UnitKind
from tests.packs.atb.views.company_papers import (
    LONG_NAME,
    MARKUP,
    between,
    company,
    html_of,
    pages_of,
    text_of,
)
from tests.render.reading import needs_typesetter


def battered():
    table = company()
    table.person("brandt", "tech")
    table.person("walker", xp=7, kills=3)
    table.unit("spare", tons=20)
    table.company.people["bravo-pilot-2"].hits = 1
    unit = table.company.units["alpha-2"]
    unit.state, unit.repair = Damage.INOPERABLE, RepairJob(tech="brandt", ready=date(3025, 2, 3))
    return table


def test_the_head_counts_what_is_below_it():
    text = text_of("toe", battered())

    assert "Tonnage 620 t Warriors 13 (1 wounded) Support 1 + 6 assistants" in text
    assert "Fit to deploy 11 of 13" in text
    assert "Medium · 150 of 200 tons" in text
    assert "Inoperable Brandt, 3 Feb" in text
    assert "Spare" in between(text, "4 Reserves", "5 Dispossessed")
    assert "Walker" in text.partition("5 Dispossessed")[2]


def test_shares_divide_the_companys_worth():
    table = company()
    table.company.ownership = Ownership.SHARES
    table.company.people["alpha-pilot-2"].shares = 1
    table.company.people["bravo-pilot-2"].shares = 3

    # 1,000,000 in cash and 12 x 2,000,000 in 'Mechs
    assert text_of("toe", table).endswith(
        "Bravo-Pilot-2 3 18,750,000.00 Alpha-Pilot-2 1 6,250,000.00 "
        "All shareholders 4 25,000,000.00"
    )


def test_injuries_dependents_and_ships_are_shown():
    table = company()
    table.company.people["alpha-pilot-2"].injuries = [Injury.GUNNERY]
    table.person("junior", "dependent", skill=None)
    table.company.holdings.ships["gift"] = Ship(name="Gift", tons=3500, crew=14, mech_bays=12)

    text = text_of("toe", table)

    assert "Alpha-Pilot-2 Gunnery injury 5/5" in text
    assert "Support 0 + 0 assistants" in text
    assert "Dependents. Junior." in text
    assert "Gift 12 ’Mech bays 14 3,500" in text


def test_every_role_and_kind_of_unit_is_listed():
    table = company(lances=())
    for role in Role:
        table.person(f"our-{role}", role, **({"gunnery": 4, "piloting": 5} if role.fights else {}))
    for kind in UnitKind:
        table.unit(f"our-{kind}", kind=kind)

    text = text_of("toe", table)

    assert all(f"our-{each}".title() in text for each in [*Role, *UnitKind])


@pytest.mark.parametrize("name", ["toe", "cards"])
def test_names_stay_text(name):
    table = company()
    pilot, unit = table.company.people["alpha-pilot-1"], table.company.units["alpha-1"]
    pilot.name = pilot.callsign = pilot.player = unit.name = unit.mini = MARKUP
    pilot.abilities, table.company.lances["alpha"].name = [MARKUP], MARKUP

    assert "<b>r&" not in html_of(name, table).lower()
    assert MARKUP in text_of(name, table)


def test_a_card_for_each_warrior_and_blanks_to_fill_the_sheet():
    text = text_of("cards", battered())

    assert (text.count("MechWarrior"), text.count("Gunnery")) == (13, 16)
    assert "Walker Regular MechWarrior Dispossessed Gunnery 4 Piloting 5 XP 7 Kills 3" in text
    assert "Brandt" not in text


@needs_typesetter
def test_a_crowded_card_grows_and_loses_nothing():
    table = company()
    for key in ("alpha-pilot-1", "alpha-pilot-3"):
        table.company.people[key].name = table.company.people[key].player = LONG_NAME
        table.company.people[key].abilities = [f"Weapon Specialist {n}" for n in range(12)]

    pages = pages_of("cards", table)

    assert "…" not in " ".join(pages)
    assert " ".join(pages).count("Specialist") == 24
    assert all("MechWarrior" in page for page in pages)


@needs_typesetter
def test_twelve_mechs_fit_the_front_with_the_rest_overleaf():
    table = battered()
    for lance in table.company.lances:
        table.company.people[f"{lance}-pilot-1"].name = LONG_NAME

    front, back = pages_of("toe", table, "letter")

    assert front.count("4/5") == 12
    assert "Spare" in back


@needs_typesetter
def test_a_regiment_keeps_its_lances_whole_under_repeated_headings():
    lances = [f"l{number}x" for number in range(26)]
    pages = pages_of("toe", company(lances))

    for lance in lances:
        [page] = [page for page in pages if f"{lance}-1".title() in page]
        assert all(f"{lance}-{number}".title() in page for number in range(1, 5))
        assert "g/p" in page.lower().replace(" ", "")


@needs_typesetter
@pytest.mark.parametrize(("name", "pages"), [("toe", 2), ("cards", 1)])
def test_blank_forms_keep_to_their_pages(name, pages):
    assert len(pages_of(name, company(), blank=True)) == pages


def test_battle_value_abilities_and_long_names_are_printed_in_full():
    table = battered()
    company = table.company
    for unit in company.units.values():
        unit.bv = 1100
    company.lances["alpha"].name = "Third Tamar Independent Heavy Cavalry"
    company.leader.name = "Maximiliane Featherstonehaugh-Cholmondeley the Younger"
    company.leader.abilities = ["Hopping Jack", "Lucky Socks"]

    text = text_of("toe", table)

    chart = text[text.index("COMPANY COMMAND") : text.index("Roster")]
    assert "Younger" in chart
    assert "CAVALRY" in chart
    assert "…" not in chart
    assert "BV 4,400" in text  # a lance of four
    assert "Jumping adds 2" in text
