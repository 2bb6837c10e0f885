"""Every battle can be printed, saved, settled by dice, reported and refused."""

import pytest

from kitgen.model.battle import Battle, Method
from kitgen.packs.base.battles.listings import show_battle
from tests.packs.atb.battles.fighting import BIG, SPECIAL, STANDARD, fight, latest, serving
from tests.packs.atb.views.fights import BRIEFING, FORM, REPORT, html_of, request

EVERY = [
    *((name, {"side": side}) for name in STANDARD for side in ("attacking", "defending")),
    *((name, {}) for name in SPECIAL + BIG),
]


@pytest.mark.parametrize(("scenario", "side"), EVERY)
def test_a_battle_prints_and_is_settled_by_dice(scenario, side):
    table = serving(terms={"command": "liaison"}, dropships="on", enemy_vehicles="on")
    table.dice("dropship.use", 1)
    battle = fight(table, scenario, **side)

    players, gm = html_of(BRIEFING, table), html_of(BRIEFING, table, "gm")
    assert battle.scenario_name in players
    assert all(unit.tag in gm for unit in battle.enemies.values())
    assert FORM.show(request(table))
    assert show_battle(request(table, "gm"))["result"] == "waiting"

    table.do("battle.resolve")
    fought = latest(table)
    assert fought.result.method is Method.RESOLVED
    assert battle.scenario_name in html_of(REPORT, table)
    saved = fought.model_dump(mode="json")
    assert Battle.model_validate(saved).model_dump(mode="json") == saved


@pytest.mark.parametrize("scenario", SPECIAL + BIG)
@pytest.mark.parametrize("answer", ["victory", "defeat", "refuse"])
def test_an_event_battle_takes_any_answer_and_scores_what_the_briefing_said(scenario, answer):
    table = serving(opfor_limit="on")
    battle = fight(table, scenario)
    won, lost = (0, -1) if scenario in SPECIAL else (1, -2)
    assert (battle.orders.victory_points, battle.orders.defeat_points) == (won, lost)

    if answer == "refuse":
        table.do("battle.refuse")
    else:
        table.do("battle.report", result=answer)
    assert table.job.score == {"victory": won, "defeat": lost, "refuse": lost - 1}[answer]
    assert battle.id not in table.campaign.prompts
