import pytest

from kitgen.model.errors import KitgenError
from kitgen.model.units import Technology
from kitgen.packs.life.state import life_of
from tests.packs.life.lives import dictate, found, newcomer
from tests.playing import Table


@pytest.mark.rules("life#1", "life.sequence", "life.affiliation", "life.career", "life.age")
def test_the_sources_worked_character():
    table, person, life = newcomer(
        affiliation=5, born=1, school=5, careers=(4, 5, 6), age=2, mech=5
    )

    assert (person.origin, life.social_class, life.school) == (
        "Lyran Commonwealth", "street", "Graduate",
    )  # fmt: skip
    assert life.careers == ["tour-of-duty"] * 3
    assert (person.skills, life.years, life.mech_modifier) == ((3, 4), 3, -3)
    assert person.age_in(3025) == 18 + 2 + 3
    assert len(person.abilities) == 1  # a Veteran's
    assert not table.company.units
    assert len(table.rolls("company.random-mech")) == 1  # no roll for quality


@pytest.mark.rules("life#3", "life.second-skill", "life.family-trained", "life.education-effects")
def test_the_best_case():
    table = Table(packs=["life"])
    dictate(table, affiliation=3, born=6, skill=2, school=6, careers=(6, 6, 6), second=4)
    table.dice("life.random-skill/warrior-1.commander", 5)
    table.dice("company.random-mech/warrior-1.weight", 10, 4)
    first = found(table)[0]
    person, mech = table.company.people[first], table.company.unit_of(first)
    life = life_of(person)

    assert (table.company.commander, life.school) == (first, "NAIS")
    assert (person.skills, life.years, life.mech_modifier) == ((2, 2), 8, 3)
    assert (person.second_role, person.second_skill) == ("tech", "regular")
    assert mech.lostech
    assert 40 <= mech.tons <= 55


@pytest.mark.rules("life#4", "life.affiliation-other", "life.class", "life.random-skill")
def test_the_worst_case():
    table, person, life = newcomer(
        affiliation=6, other=1, born=3, school=3, careers=(1, 1), skill=4, mech=5
    )
    civilians = table.rules.column("civilian.model", kind="civilian-mech").rows

    assert [(line.gunnery, line.piloting) for line in life.path[1:4]] == [(9, 9), (9, 9), (8, 8)]
    assert (person.skills, life.years) == ((8, 7), -1)
    assert table.company.unit_of("mara-voss").name in [row.result for row in civilians]


@pytest.mark.rules("life#5", "life.career-effects", "life.mech")
def test_a_mercenary_is_a_brat_without_a_roll():
    table, person, life = newcomer(
        affiliation=6, other=6, skill=6, school=3, careers=(2, 5, 1), mech=4
    )

    assert not table.rolls("life.class")
    assert [(line.gunnery, line.piloting) for line in life.path[3:7]] == [
        (8, 7), (6, 6), (5, 6), (4, 5),
    ]  # fmt: skip
    assert (person.skills, life.years) == ((4, 5), 2)
    assert table.rolls("civilian.model")
    assert table.company.unit_of("mara-voss").tech is Technology.PRIMITIVE


@pytest.mark.rules("life#6", "life.education")
@pytest.mark.parametrize(
    ("affiliation", "born", "die", "school"),
    [(2, 2, 6, "OCS"), (2, 5, 5, "OCS"), (2, 5, 6, "Sun Zhang"), (1, 5, 6, "OCS")],
)
def test_only_the_starred_cell_leads_to_an_academy(affiliation, born, die, school):
    assert newcomer(affiliation=affiliation, born=born, school=die)[2].school == school


@pytest.mark.parametrize(
    "choice", [{"order": {"tie": "piloting"}}, {"options": {"training_tie": "piloting"}}]
)
def test_the_player_picks_on_a_tie(choice):
    # A Dropout is 7/7 before the Training Battalion.
    assert newcomer(**choice, affiliation=1, born=1, school=1, careers=(4, 1))[1].skills == (7, 6)


@pytest.mark.parametrize(("order", "role"), [({}, "tech"), ({"second_skill": "doctor"}, "doctor")])
def test_a_six_leaves_the_second_skill_to_the_player(order, role):
    _, person, _ = newcomer(order, affiliation=1, born=1, school=5, careers=(6, 1), second=6)
    assert (person.second_role, person.second_skill) == (role, "green")


def test_a_given_age_gains_the_years():
    _, person, _ = newcomer({"age": 30}, affiliation=5, born=1, school=5, careers=(4, 5, 6))
    assert person.age_in(3025) == 33


@pytest.mark.rules("life.mech")
@pytest.mark.parametrize(
    ("dice", "family"),
    [
        ({"affiliation": 2}, "kurita"),
        ({"affiliation": 6, "other": 4}, "major-periphery"),
        ({"affiliation": 6, "other": 1}, "periphery"),
    ],
)
def test_the_model_comes_from_the_affiliations_table(dice, family):
    table, _, _ = newcomer(**dice, born=2, school=1, mech=(12, 11))  # Blue Collar: 10 and 9

    assert [roll.result for roll in table.rolls("company.random-mech")] == ["heavy", "C"]
    assert table.rolls(table.rules.row("rat.tables", family, year=3025).result)


def test_a_newcomer_waits_to_be_hired_and_keeps_their_path():
    table = Table(packs=["life"], cash=50_000_000)
    table.do("person.roll", name="Mara Voss")
    assert (table.company.people, table.cash) == ({}, 50_000_000)

    table.do("person.hire", recruit="mara")
    assert life_of(table.company.people["mara-voss"]).founder == 0
    assert table.entries("hiring")


def test_covert_ops_teach_only_support_skills():
    with pytest.raises(KitgenError, match="do not teach"):
        Table(packs=["life"]).do("person.roll", second_skill="infantry")
