"""Wherever the calendar stops, every page opens and every link on Home leads somewhere."""

import pytest

from tests.desk.touring import PACKS, begin, stops, tour, untypeset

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


@pytest.mark.parametrize("companies", [1, 2])
@pytest.mark.parametrize("pack", PACKS)
def test_the_desk_opens_at_every_kind_of_stop(tmp_path, pack, companies):
    gm, seen = begin(tmp_path / "wolves", pack, companies, 1), set(USUAL if pack != "atb" else ())
    expected = EXPECTED.get(pack, {"contract.sign", "battle.report"})
    with untypeset():
        for _ in stops(gm, 730, seen):
            tour(gm)
            if seen >= expected:
                break
    assert seen >= expected
