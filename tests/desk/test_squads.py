"""Battle armor on the desk."""

from tests.desk.sitting import filled, options

REPORT, AMEND = "/do/battle.report", "/do/battle.amend"
POINT = "elemental-battle-armor-laser-sqd5"


def test_a_squad_is_entered_mounted_and_reported_on(at_war):
    carrier = next(iter(at_war.company.units_in("anvil")))
    at_war.post("/do/unit.add-squad", {"name": "Fang", "armor": "Elemental"})
    page = at_war.get("/do/unit.mount").text
    assert POINT in options(page, "platoon")
    assert carrier in options(page, "transport")
    at_war.post("/do/unit.assign", {"unit": POINT, "lance": "anvil"})

    form = filled(at_war.get(REPORT).text)
    assert [name for name in form if name.startswith("suits_lost")] == [f"suits_lost:{POINT}"]
    at_war.post(REPORT, form | {"result": "victory", f"suits_lost:{POINT}": "3"})
    squad = at_war.company.units[POINT]
    assert (squad.state, squad.suits_lost) == ("crippled", 3)

    standing = filled(at_war.get(AMEND).text)
    assert "changes nothing" in at_war.post(AMEND, standing, 422).text
    at_war.post(AMEND, standing | {f"suits_lost:{POINT}": "2"})
    squad = at_war.company.units[POINT]
    assert (squad.state, squad.suits_lost) == ("heavy", 2)
