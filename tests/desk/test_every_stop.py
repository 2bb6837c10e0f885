"""Wherever the calendar stops, every page opens and every link on Home leads somewhere.

Each stop opens Home's next steps, the players' view and its share of the other pages.
The whole sweep opens every page at every stop of every game.
"""

from itertools import product
from zlib import crc32

import pytest

from kitgen.app.arguments import validated
from kitgen.app.outcome import Handling
from kitgen.app.play.changes import change
from tests.desk.rare_stops import RARE
from tests.desk.touring import PACKS, begin, kinds_of, stops, tour, untypeset
from tests.sweeps import IS_WHOLE, swept

SHARES = 1 if IS_WHOLE else 12
# Stops that a pack leaves as they are, and that the plain campaign's tour has covered.
USUAL = {"nothing", "lance.arrange", "person.hire", "battle.cache"}
# Play goes on until these have come.
EXPECTED = {
    "atb": {"nothing", "contract.sign", "battle.report", "person.retain"},
    "coopers": {"company.arrive (umpire)", "mission.draw (umpire)", "mission.report"},
    "nobles": {"battle.report"},
    "pbp": {"battle.report", "salvage.auto"},
    "pirates": {"job.accept", "battle.report"},
}
GAMES = swept(product(PACKS, (1, 2)), ("atb", 2), ("chaos", 1), ("coopers", 2), ("pirates", 1))


def share(name, stop=0):
    return slice((crc32(name.encode()) + stop) % SHARES, None, SHARES)


@pytest.mark.parametrize(("pack", "companies"), GAMES)
def test_the_desk_opens_at_every_kind_of_stop(tmp_path, pack, companies):
    gm, seen = begin(tmp_path / "wolves", pack, companies, 1), set(USUAL if pack != "atb" else ())
    expected = EXPECTED.get(pack, {"contract.sign", "battle.report"})
    with untypeset():
        for stop, _ in enumerate(stops(gm, 730, seen)):
            tour(gm, share=share(f"{pack} {companies}", stop))
            if seen >= expected:
                break
    assert seen >= expected


@pytest.mark.parametrize("stage", RARE, ids=lambda stage: stage.__name__)
def test_the_desk_opens_at_the_rare_stops_too(tmp_path, stage):
    gm = begin(tmp_path / "wolves", stage.__name__, 2, 1)

    def play(session, turn):
        ravens = turn.campaign.companies["ravens"]

        def do(key, company=ravens, **typed):
            action = session.playbook.actions[key]
            action.run(turn, company, validated(action.arguments, typed))

        stage(do, turn, ravens)
        return {}

    change(gm.folder, "advance", Handling(reason="To reach the stop"), play)
    assert kinds_of(gm.campaign) >= RARE[stage]
    with untypeset():
        tour(gm, share=share(stage.__name__))
