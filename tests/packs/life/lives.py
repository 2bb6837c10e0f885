"""Life paths with dictated dice."""

from kitgen.model.roster import Founding
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.life.state import founders_of, life_of
from tests.playing import Table

RULES = {
    "affiliation": "life.affiliation",
    "other": "life.affiliation-other",
    "born": "life.class",
    "skill": "life.random-skill",
    "school": "life.education",
    "careers": "life.career",
    "second": "life.second-skill",
    "age": "life.age",
    "mech": "company.random-mech",
}


def dictate(table, **dice):
    for name, faces in dice.items():
        table.dice(RULES[name], *([faces] if isinstance(faces, int) else faces))


def newcomer(order=None, options=None, **dice):
    """The table, the warrior and their life."""
    table = Table(packs=["life"], **options or {})
    dictate(table, **dice)
    table.do("person.roll", name="Mara Voss", free=True, **order or {})
    assert table.unused_dice == {}
    person = table.company.people["mara-voss"]
    return table, person, life_of(person)


def found(table):
    """The founders' ids, in the order that they were rolled."""
    table.company.founded = table.turn.today
    CampaignSystem.of(table.rules).found(table.turn, table.company, Founding())
    return list(founders_of(table.company))


# The source's roster, by the path that the rules give for each line. A career die loses 1 for each
# earlier career, so a 1 ends the list.
ROSTER = [
    {"affiliation": 5, "born": 6, "school": 2, "careers": (4, 2, 1), "skill": (1, 4)},
    {"affiliation": 2, "born": 3, "school": 6, "careers": (2, 2, 3)},
    {"affiliation": 1, "born": 1, "school": 1, "careers": (6, 1)},
    {"affiliation": 6, "other": 5, "born": 5, "school": 2, "careers": (4, 5, 1)},
    {"affiliation": 3, "born": 6, "school": 5, "careers": (5, 3, 1), "skill": 1, "second": 4},
    {"affiliation": 4, "born": 5, "school": 2, "careers": (4, 2, 1), "skill": 4},
    {"affiliation": 5, "born": 5, "school": 2, "careers": (2, 5, 1)},
    {"affiliation": 3, "born": 6, "school": 6, "careers": (4, 2, 1), "skill": 1, "second": 2},
    {"affiliation": 4, "born": 5, "school": 2, "careers": (2, 3, 4)},
    {"affiliation": 1, "born": 1, "school": 1, "careers": (1, 2, 1), "skill": (4, 4)},
    {"affiliation": 1, "born": 1, "school": 1, "careers": (6, 2, 1), "skill": 4},
    {"affiliation": 5, "born": 1, "school": 5, "careers": (4, 5, 6)},
]


def source_roster():
    table = Table(packs=["life"])
    for dice in ROSTER:
        dictate(table, **dice)
    dictate(table, skill=4)  # the commander's
    table.dice("company.random-mech/warrior-12.weight", 5)
    table.dice("company.random-mech/warrior-1.weight", 12, 4)
    keys = found(table)
    assert table.unused_dice == {}
    return table, keys
