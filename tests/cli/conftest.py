import pytest

from tests.cli.running import ROSTER, Shell, found_wolves, go_to_battle
from tests.keeping import played_once

_founded = played_once(lambda folder: found_wolves(folder.parent))


@pytest.fixture
def kitgen(tmp_path):
    (tmp_path / "roster.csv").write_text(ROSTER)
    return Shell(_founded(tmp_path / "wolves"))


@pytest.fixture(scope="session")
def folder_at_battle(tmp_path_factory):
    """To copy, and never to change."""
    kitgen = found_wolves(tmp_path_factory.mktemp("battle"))
    go_to_battle(kitgen)
    return kitgen.folder
