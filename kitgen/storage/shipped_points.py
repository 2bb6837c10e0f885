"""The starter list's Point Values alone, for a command that reads no rules."""

import re

from kitgen.resources import DATA

_ENTRY = re.compile(r'(?m)^"?([^#\n].*?)"?: \{pv: (\d+)')


def shipped_points() -> dict[str, int]:
    text = (DATA / "base" / "units" / "alpha-strike.yaml").read_text(encoding="utf-8")
    return {name: int(points) for name, points in _ENTRY.findall(text)}
