import pytest

from tests.cli.running import found_wolves, go_to_battle


@pytest.fixture
def kitgen(tmp_path):
    return found_wolves(tmp_path)


@pytest.fixture(scope="session")
def folder_at_battle(tmp_path_factory):
    """To copy, and never to change."""
    kitgen = found_wolves(tmp_path_factory.mktemp("battle"))
    go_to_battle(kitgen)
    return kitgen.folder
