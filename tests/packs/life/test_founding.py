import subprocess
import sys

import pytest

from kitgen.model.errors import KitgenError
from kitgen.model.people import Role
from kitgen.packs.atb.people.recruits import offer_recruit
from kitgen.packs.life.state import founders_of, life_of
from kitgen.render.html import markup
from tests.cli.running import Shell, found_wolves
from tests.packs.atb.views.company_papers import request
from tests.packs.life.lives import dictate, found, source_roster
from tests.playing import Table
from tests.render.reading import needs_typesetter, page_texts, pdf_of


@pytest.mark.rules("life#2", "life#1", "life.officers")
def test_the_sources_roster():
    table, keys = source_roster()
    company = table.company
    people, lives = [company.people[key] for key in keys], list(founders_of(company).values())

    assert " ".join("{}/{}".format(*person.skills) for person in people) == (
        "4/5 4/4 6/6 4/6 3/4 5/5 5/5 3/3 5/5 7/5 6/5 3/4"
    )
    assert [life.years for life in lives] == [1, 4, 0, 2, 4, 1, 2, 5, 3, -1, 0, 3]
    assert [number for number, p in enumerate(people, 1) if p.is_officer] == [2, 5, 8, 12]
    assert company.commander == keys[7]
    assert (people[4].second_role, people[7].second_role) == ("tech", "admin")
    assert company.unit_of(keys[0]).lostech
    assert (lives[11].mech_modifier, company.unit_of(keys[11])) == (-2, None)
    assert [p.leadership + p.tactics + p.strategy for p in people if p.is_officer] == [1, 1, 2, 1]
    assert len(company.people) == 24


@pytest.mark.rules("life.officers")
def test_other_officers_are_chosen_with_the_same_dice():
    table, keys = source_roster()
    company = table.company
    table.dice("life.random-skill/warrior-2.commander", 1)
    table.do("company.officers", commander=keys[1], officer=[keys[0]])
    first, second, eighth, last = (company.people[keys[n - 1]] for n in (1, 2, 8, 12))

    assert company.commander == keys[1]
    assert (second.skills, eighth.skills) == ((3, 4), (3, 4))
    assert second.rank > eighth.rank == first.rank == 1
    assert (last.rank, last.leadership + last.tactics + last.strategy) == (0, 0)
    assert life_of(last).mustering[0].roll == "5 − 3 = 2"
    assert life_of(first).mustering[1].roll == "12 + 2 = 14"
    assert all(unit.pilot for unit in company.units.values())


@pytest.mark.rules("life.officers")
@pytest.mark.parametrize(
    ("numbers", "message"),
    [
        ((1, 3), r"get posts first \(life.officers\)"),
        ((1, 1), "named twice"),
        ((1, 2, 3, 4), "3 officers beside"),
        ((12,), "changes nothing"),
    ],
)
def test_a_wrong_choice_of_officers_is_refused(numbers, message):
    table, keys = source_roster()
    with pytest.raises(KitgenError, match=message):
        table.do("company.officers", officer=[keys[number - 1] for number in numbers])


def test_posts_are_fixed_once_a_contract_is_signed():
    table, keys = source_roster()
    table.contract()
    with pytest.raises(KitgenError, match="on the first day"):
        table.do("company.officers", commander=keys[1])


@pytest.mark.rules("life.with-other-packs")
@pytest.mark.parametrize("packs", [["life", "nobles"], ["nobles", "life"]])
def test_a_noble_house_has_its_own_posts(packs):
    table = Table(packs=packs, liege="kurita")
    # Family training and a Graduate make 5/7, a Tour 4/6, and the title mends the higher.
    dictate(table, skill=1, school=2, careers=(4, 1), born=(1, 1))
    table.dice("company.random-mech/warrior-2.weight", 2, 9)
    keys = found(table)
    company = table.company
    lives = list(founders_of(company).values())

    assert [life.affiliation for life in lives] == ["draconis-combine"] * 3
    assert [life.social_class for life in lives] == ["nobility", "street", "street"]
    assert [life.mech_modifier for life in lives] == [2, -3, -3]
    assert (company.commander, company.leader.skills) == (keys[0], (4, 5))
    assert all(company.unit_of(key) for key in keys)
    assert table.unused_dice == {}


@pytest.mark.rules("life.with-other-packs")
def test_later_recruits_use_the_usual_rules():
    table = Table(packs=["life"])
    offer_recruit(table.turn, table.company, "someone", Role.MECHWARRIOR)
    assert table.rolls("company.skill-level")
    assert not table.rolls("life.class")


def test_a_bridge_is_read_only_when_both_packs_are_on():
    code = (
        "import sys; from kitgen.app.session import compose_playbook;"
        "compose_playbook(['atb', 'life', 'keep']);"
        "print([m for m in sys.modules if 'nobles' in m or 'coopers' in m or 'keep.views' in m])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_a_roster_stands_and_a_path_survives_switching_off(tmp_path):
    kitgen = found_wolves(tmp_path, "--pack life")
    assert kitgen.wolves["people"][0]["gunnery"] == 3
    assert "person roll" in kitgen.refused("person life voss")

    kitgen("person roll Ada --free")
    steps = kitgen.json("person life ada")["steps"]
    kitgen("pack off life")
    assert "stay as they are" in kitgen("pack on life").stdout
    assert kitgen.json("person life ada")["steps"] == steps


def test_choosing_officers_and_choosing_back_restores_the_company(tmp_path):
    Shell(tmp_path)("new wolves --pack life --seed 1 --shares 20")
    kitgen = Shell(tmp_path / "wolves")
    before = kitgen.wolves
    usual = kitgen.json("person life")["name"]
    other = next(person["id"] for person in before["people"] if person["name"] != usual)

    kitgen(f"company officers --commander {other} --reason 'a vote'")
    assert kitgen.json("person life")["name"] != usual
    kitgen("company officers")
    assert kitgen.wolves["people"] == before["people"]
    assert {(u["name"], u["pilot"]) for u in kitgen.wolves["units"]} == {
        (u["name"], u["pilot"]) for u in before["units"]
    }


def test_the_service_record_gives_each_roll_and_its_effect():
    table, keys = source_roster()
    document = table.playbook.documents["service-record"]
    html = markup(document.template, document.show(request(table, subject=keys[11])))

    for words in ("Street", "6 − 2 = 4", "Gunnery −1, Piloting −1, +1 year", "5 − 2 = 3", "3/4"):
        assert words in html


@needs_typesetter
@pytest.mark.parametrize("name", ["life-paths", "founders", "service-record"])
def test_each_handout_is_one_page(name):
    table, keys = source_roster()
    asked = request(table, subject=keys[7] if name == "service-record" else None)
    (page,) = page_texts(pdf_of(table.playbook.documents[name], asked, "letter"))
    assert "NAIS" in page


def test_each_stage_on_the_page_of_tables_names_its_dice():
    table, _ = source_roster()
    page = table.playbook.documents["life-paths"].show(request(table))

    assert [stage.aside[:3] for stage in page.stages] == ["1d6", "1d6", "1d6", "2d6"]
