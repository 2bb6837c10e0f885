"""Whether installing kitgen would compile anything, on each kind of computer.

    pip install uv packaging && python .ci/wheels.py

It asks the package registry, so its answer can change while kitgen does not. Plain pip takes a
library's newest release even where only an older one has a wheel, so that counts as compiling.
"""

import subprocess
import sys
import tomllib
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from packaging.markers import Marker
from packaging.tags import compatible_tags, cpython_tags, mac_platforms
from packaging.utils import parse_wheel_filename

PROJECT = Path(__file__).parents[1] / "pyproject.toml"
PYTHONS = [(3, minor) for minor in range(11, 16)]


class Computer(NamedTuple):
    system: str
    machine: str
    release: str
    platforms: list[str]  # of the wheels that it can use


def _mac(version: int, machine: str) -> Computer:
    darwin = f"{version + 9}.6.0"
    return Computer("darwin", machine, darwin, list(mac_platforms((version, 0), machine)))


def _linux(glibc: int, machine: str) -> Computer:
    names = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(5, glibc + 1))]
    return Computer("linux", machine, "6.1.0", [f"{name}_{machine}" for name in names])


COMPUTERS = {
    "Windows, x64": Computer("win32", "AMD64", "11", ["win_amd64"]),
    "Windows, Arm, with x64 Python": Computer("win32", "ARM64", "11", ["win_amd64"]),
    **{f"macOS {n}, Apple silicon": _mac(n, "arm64") for n in (15, 14, 13, 11)},
    **{f"macOS {n}, Intel": _mac(n, "x86_64") for n in (15, 11)},
    "Linux, x64, glibc 2.28": _linux(28, "x86_64"),
    "Linux, Arm, glibc 2.28": _linux(28, "aarch64"),
}


def newest_releases() -> list[dict[str, Any]]:
    """Every library that any computer gets, with its marker and its wheels."""
    command = [sys.executable, "-m", "uv", "pip", "compile", str(PROJECT), "--quiet", "--universal"]
    command += ["--python-version", "3.11", "--format", "pylock.toml"]
    return tomllib.loads(subprocess.check_output(command, encoding="utf-8"))["packages"]


def compiled(
    releases: list[dict[str, Any]], computer: Computer, python: tuple[int, int]
) -> Iterator[str]:
    facts = {
        "implementation_name": "cpython",
        "platform_python_implementation": "CPython",
        "sys_platform": computer.system,
        "platform_machine": computer.machine,
        "platform_release": computer.release,
        "python_full_version": "{}.{}.9".format(*python),
    }
    abi = "cp{}{}".format(*python)
    usable = set(
        chain(
            cpython_tags(python, [abi], computer.platforms),
            compatible_tags(python, abi, computer.platforms),
        )
    )
    for release in releases:
        if "marker" in release and not Marker(release["marker"]).evaluate(facts):
            continue
        names = (unquote(wheel["url"].rpartition("/")[2]) for wheel in release.get("wheels", ()))
        if not any(usable & parse_wheel_filename(name)[3] for name in names):
            yield f"{release['name']} {release['version']}"


def main() -> int:
    releases, failed = newest_releases(), False
    for name, computer in COMPUTERS.items():
        for python in PYTHONS:
            found = ", ".join(compiled(releases, computer, python))
            verdict = f"compiles {found}" if found else "wheels only"
            print(f"{name:30} Python {python[0]}.{python[1]}  {verdict}")
            failed |= bool(found)
    return failed


if __name__ == "__main__":
    sys.exit(main())
