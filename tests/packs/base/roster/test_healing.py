from datetime import date

import pytest

from kitgen.model.errors import KitgenError
from kitgen.packs.base.game import CLASSIC
from kitgen.packs.base.roster.fitness import can_fight
from kitgen.packs.base.roster.healing import roll_injury
from kitgen.packs.base.roster.skills import level_of
from tests.playing import Table

HURT = date(3025, 3, 10)


@pytest.mark.rules("cycle#13", "heal.rate")
@pytest.mark.parametrize(
    ("has_doctor", "fit", "whole"),
    [(True, date(3025, 3, 15), date(3025, 3, 25)), (False, date(3025, 3, 25), date(3025, 4, 24))],
)
def test_three_hits_heal(has_doctor, fit, whole):
    table = Table(HURT)
    pilot = table.person("voss", hits=3, healing_since=HURT)
    if has_doctor:
        table.person("doc", "doctor")
    days = {}
    for _ in range(120):
        today = table.turn.today
        table.advance(1)
        days.setdefault((can_fight(table.rules, pilot), pilot.hits), today)
        if not pilot.hits:
            break
    assert (days[True, 2], days[True, 0]) == (fit, whole)


@pytest.mark.rules("injury.permanent")
@pytest.mark.parametrize(
    ("hits", "roll", "kind", "skills"),
    [(3, 1, 1, (4, 5)), (4, 1, 3, (5, 5)), (4, 2, 1, (4, 5)), (5, 2, 4, (4, 6)), (5, 3, 1, (4, 5))],
)
def test_a_bad_wound_may_last(hits, roll, kind, skills):
    table = Table().dice("injury.permanent", roll).dice("injury.kind", kind)
    pilot = table.person("voss")
    roll_injury(table.turn, table.company, "voss", "battle", hits)
    assert CLASSIC.field_skills(pilot) == skills
    assert level_of(table.rules, pilot) == "regular"


def patient_on(world):
    table = Table(cash=2_000_000)
    table.company.place.world = world
    table.person("voss", injuries=["gunnery"])
    return table


@pytest.mark.rules("cycle#28", "injury.cure")
def test_a_treatment_on_terra():
    table = patient_on("Terra").dice("injury.search", 5).dice("injury.price", 7)
    table.do("person.seek-cure", person="voss")
    table.dice("injury.cure", 1).do("person.treat", person="voss")
    assert table.entries("medical") == [-100_000, -800_000]
    assert table.company.people["voss"].injuries == ["gunnery"]
    with pytest.raises(KitgenError, match="No treatment"):
        table.do("person.treat", person="voss")
    with pytest.raises(KitgenError, match="This month"):
        table.do("person.seek-cure", person="voss")


@pytest.mark.rules("injury.cure", "payout.cash")
@pytest.mark.parametrize(("roll", "injuries", "payouts"), [(1, [], [-50_000]), (3, [[]], [])])
def test_a_treatment_kills_or_cures(roll, injuries, payouts):
    table = patient_on("Galatea").dice("injury.search", 6).dice("injury.cure", roll)
    table.do("person.seek-cure", person="voss")
    table.do("person.treat", person="voss")
    assert [person.injuries for person in table.company.people.values()] == injuries
    assert table.entries("payouts") == payouts


@pytest.mark.rules("injury.cure")
def test_a_backwater_has_no_surgeon():
    with pytest.raises(KitgenError, match="neither a capital nor a hiring hall"):
        patient_on("Nowhere").do("person.seek-cure", person="voss")
