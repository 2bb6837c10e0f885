import shutil

import pytest

from kitgen.app.founding.new import found
from kitgen.app.outcome import Handling
from kitgen.app.play.changes import act
from tests.desk.sitting import RAID, ROSTER, Sitting


@pytest.fixture(scope="session")
def folders(tmp_path_factory):
    """A company on its first day, and the same company with a battle waiting."""
    new, fighting = (tmp_path_factory.mktemp("desk") / name for name in ("new", "fighting"))
    found(new, {"name": "Wolves", "seed": "1", "cash": "4000000"}, ROSTER, Handling())
    shutil.copytree(new, fighting)
    act(fighting, "contract.sign", {"offer": RAID, "jumps": 0}, Handling())
    battle = {"scenario": "stand-up", "lance": "anvil", "enemy": ["Wasp WSP-1A"] * 4}
    act(fighting, "battle.add", battle, Handling())
    return new, fighting


@pytest.fixture
def gm(folders, tmp_path):
    return Sitting(shutil.copytree(folders[0], tmp_path / "wolves"))


@pytest.fixture
def at_war(folders, tmp_path):
    return Sitting(shutil.copytree(folders[1], tmp_path / "at-war"))
