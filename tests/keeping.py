"""Campaigns that several tests need, each played once in a process and then copied."""

import shutil
from functools import cache, wraps
from pathlib import Path
from tempfile import TemporaryDirectory


def played_once(play):
    """`play(folder, *choices)` fills a folder, and must fill it alike for the same choices."""

    @cache
    def original(name, *choices):
        home = TemporaryDirectory()  # removed as Python exits
        play(Path(home.name, name), *choices)
        return home

    @wraps(play)
    def copy(folder, *choices):
        home = original(folder.name, *choices)  # a company may take its folder's name
        return shutil.copytree(Path(home.name, folder.name), folder, dirs_exist_ok=True)

    return copy
