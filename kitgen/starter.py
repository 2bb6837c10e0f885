"""What the two files to double-click run, once they have found a Python.

It fetches kitgen's libraries on first use, and opens the desk. kitgen itself runs from its folder
and is never installed, so a newer folder takes effect at once. This file is run as a script before
any library is there, and so imports only the standard library.
"""

import os
import platform
import shutil
import socket
import subprocess
import sys
import sysconfig
import tempfile
import time
import tomllib
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

PROJECT = Path(__file__).parents[1]
_FIRST_CAMPAIGN = "My campaign"
_READY = "ready"
_PORT = 3025
_DAY = 86_400  # seconds


class Python(NamedTuple):
    version: tuple[int, int]
    build: str  # such as win-amd64
    machine: str
    kernel: str  # on a Mac, "Darwin Kernel Version 23.6.0: ... RELEASE_ARM64_T8103"
    is_ordinary: bool  # CPython, 64-bit, and not free-threaded


def this_python() -> Python:
    return Python(
        sys.version_info[:2],
        sysconfig.get_platform(),
        platform.machine(),
        platform.version(),
        sys.implementation.name == "cpython"
        and sys.maxsize > 2**32
        and not sysconfig.get_config_var("Py_GIL_DISABLED"),
    )


def suits(python: Python) -> bool:
    """Whether it gets every library that this computer can have. Markers cannot see all this."""
    newest = (3, 15)
    if python.build.startswith("win") and python.build != "win-amd64":
        return False
    if python.build.startswith("macosx") and "ARM64" in python.kernel:
        if python.machine != "arm64":  # an Intel Python under Rosetta
            return False
        if "Version 23." in python.kernel:  # macOS 14 has only the older PlutoPrint
            newest = (3, 14)
    return python.is_ordinary and (3, 11) <= python.version <= newest


def needs(libc: tuple[str, str] | None) -> list[str]:
    """`libc` is given on Linux, where PlutoPrint's wheel does not suit every one."""
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))
    wanted: list[str] = project["project"]["dependencies"]
    if libc and not (libc[0] == "glibc" and [*map(int, libc[1].split(".")[:2])] >= [2, 28]):
        return [need for need in wanted if not need.startswith("plutoprint")]
    return wanted


def libraries(store: Path, wanted: list[str]) -> Path:
    """Each try has a folder of its own, which counts only once it is marked as ready.

    So a set-up that failed, was closed, or runs twice at once leaves nothing to trip over.
    """
    python = this_python()
    system = platform.mac_ver()[0].partition(".")[0]  # a newer macOS may have more wheels
    key = sha256(repr((wanted, python.version, python.build, system)).encode()).hexdigest()[:8]
    for mark in sorted(store.glob(f"{key}-*/{_READY}")):
        return mark.parent
    print("Setting kitgen up. This needs the internet, and takes a few minutes.\n", flush=True)
    store.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix=f"{key}-", dir=store))
    if not _fetch(wanted, folder):
        shutil.rmtree(folder, ignore_errors=True)
        sys.exit(
            "\nkitgen could not fetch its libraries. The lines above give the reason.\n"
            "Check that this computer is online and that its disk has room, then start kitgen\n"
            "again. Your campaigns have not been touched."
        )
    (folder / _READY).touch()
    _remove_old(store)
    return folder


def _fetch(wanted: list[str], folder: Path) -> bool:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        # The GM's Python may lack pip, and is not ours to change.
        if subprocess.call([sys.executable, "-I", "-m", "venv", scratch]):
            return False
        python = Path(scratch, "Scripts/python.exe" if os.name == "nt" else "bin/python")
        command = [str(python), "-I", "-m", "pip", "install", "--only-binary", ":all:", "--no-user"]
        command += ["--disable-pip-version-check", "--retries", "2", "--target", str(folder)]
        return subprocess.call([*command, *wanted]) == 0


def _remove_old(store: Path) -> None:
    """One that was made today may be in use, or still being filled."""
    for folder in store.iterdir():
        if folder.is_dir() and folder.stat().st_mtime < time.time() - _DAY:
            (folder / _READY).unlink(missing_ok=True)
            shutil.rmtree(folder, ignore_errors=True)


def _documents() -> Path:
    if sys.platform == "win32":
        import ctypes

        # OneDrive often moves the folder, so Windows is asked where it is.
        path, personal = ctypes.create_unicode_buffer(260), 5
        if ctypes.windll.shell32.SHGetFolderPathW(None, personal, None, 0, path) == 0:
            return Path(path.value)
    return Path.home() / "Documents"


def choose_campaign(campaigns: Path) -> Path:
    """Each folder inside is a campaign, or an empty place for one."""
    campaigns.mkdir(parents=True, exist_ok=True)
    if (campaigns / "campaign.yaml").exists():  # copied in without its folder
        return campaigns
    found = [path for path in campaigns.iterdir() if path.is_dir() and path.name[0] != "."]
    if not found:
        found.append(campaigns / _FIRST_CAMPAIGN)
        found[0].mkdir(exist_ok=True)
    if len(found) == 1:
        return found[0]
    found.sort(key=_last_played, reverse=True)
    choices = {str(number): path for number, path in enumerate(found, start=1)}
    for number, path in choices.items():
        print(f"{number:>3}  {path.name}")
    while True:
        typed = input("\nWhich campaign? Type its number and press Enter, or just Enter for 1: ")
        if chosen := choices.get(typed.strip() or "1"):
            return chosen


def _last_played(folder: Path) -> float:
    saved = folder / "campaign.yaml"
    return (saved if saved.exists() else folder).stat().st_mtime


def _port() -> int:
    """The usual one keeps bookmarks working. If a desk has it already, any other will do."""
    try:
        socket.create_server(("127.0.0.1", _PORT)).close()
    except OSError:
        return 0
    return _PORT


def start() -> None:
    try:
        libc = platform.libc_ver() if sys.platform == "linux" else None
        folder = libraries(Path.home() / ".kitgen" / "libraries", needs(libc))
        campaign = choose_campaign(_documents() / "kitgen campaigns")
    except OSError as error:
        sys.exit(
            f"kitgen could not start: {error}\n"
            "Check that the disk has room, and allow the use of that folder if the computer asks."
        )
    print(f"\nYour campaign is kept in {campaign}\nLeave this window open while you play.\n")
    if sys.platform == "darwin":  # where Homebrew puts Pango
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", "/opt/homebrew/lib:/usr/local/lib")
    sys.path[:0] = [str(PROJECT), str(folder)]
    sys.argv[1:] = ["-C", str(campaign), "serve", "--open", "--port", str(_port())]
    from kitgen.cli import main

    main()


if __name__ == "__main__":
    if sys.argv[1:] == ["--check"]:
        sys.exit(0 if suits(this_python()) else 1)
    try:
        start()
    except (KeyboardInterrupt, EOFError):
        sys.exit("\nkitgen was stopped. Start it again when you are ready.")
