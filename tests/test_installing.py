"""PlutoPrint is asked for only where it has a wheel, so that pip never tries to compile it."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))


@pytest.mark.parametrize(
    ("system", "machine", "release", "python", "wanted"),
    [
        ("win32", "AMD64", "11", "3.11", ["==0.23.*"]),
        ("win32", "ARM64", "11", "3.12", ["==0.23.*"]),
        ("linux", "x86_64", "6.1.0-23.1-amd64", "3.15", ["==0.23.*"]),
        ("linux", "x86_64", "6.1.0", "3.16", []),
        ("linux", "aarch64", "6.1.0", "3.11", []),
        ("darwin", "x86_64", "24.6.0", "3.11", []),
        ("darwin", "arm64", "22.6.0", "3.11", []),
        ("darwin", "arm64", "23.6.0", "3.14", ["==0.22.*"]),
        ("darwin", "arm64", "23.6.0", "3.15", []),
        ("darwin", "arm64", "24.0.0", "3.11", ["==0.23.*"]),
        ("darwin", "arm64", "25.2.0", "3.13", ["==0.23.*"]),
    ],
)
def test_each_computer_asks_for_a_wheel_that_exists(system, machine, release, python, wanted):
    computer = {
        "implementation_name": "cpython",
        "sys_platform": system,
        "platform_machine": machine,
        "platform_release": release,
        "python_version": python,
    }
    needs = map(Requirement, PROJECT["project"]["dependencies"])
    found = [n for n in needs if n.name == "plutoprint" and n.marker.evaluate(computer)]

    assert [str(need.specifier) for need in found] == wanted
