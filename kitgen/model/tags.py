"""The short marks that units go by on the table, such as `C2` and `E3`."""

from collections.abc import Container, Iterable, Mapping
from functools import lru_cache
from itertools import count

from kitgen.model.battle import Part
from kitgen.model.units import Unit

FRIENDLY_TAGS = {
    Part.ATTACHED: "AT",
    Part.ALLY: "AL",
    Part.CIVILIAN: "CV",
    Part.TURRET: "TU",
    Part.DROPSHIP: "DS",
    Part.CACHE: "SL",
}
ENEMY_TAGS = {
    Part.OPFOR: "E",
    Part.CACHE: "E",
    Part.INFANTRY: "EI",
    Part.CIVILIAN: "EC",
    Part.TURRET: "ET",
}


def free_tag(prefix: str, side: Container[str]) -> str:
    """A side holds each unit under its tag, in lower case."""
    stem, number = prefix.lower(), 1
    while f"{stem}{number}" in side:
        number += 1
    return f"{prefix}{number}"


def tags_by_lance(lances: Iterable[str | None], units: Mapping[str, Unit]) -> dict[str, str]:
    members: dict[str | None, list[str]] = {}
    for key, unit in units.items():
        members.setdefault(unit.lance, []).append(key)
    return {
        key: f"{prefix}{number}"
        for lance, prefix in _prefixes(tuple(lances))
        for number, key in enumerate(members.get(lance, ()), start=1)
    }


@lru_cache(maxsize=64)
def _prefixes(lances: tuple[str | None, ...]) -> list[tuple[str | None, str]]:
    prefixes = []
    taken = {*FRIENDLY_TAGS.values(), *ENEMY_TAGS.values()}
    for lance in lances:
        letters = "".join(filter(str.isalpha, lance or "unit")).upper() or "L"
        spare = (f"{letters[0]}{number}-" for number in count(2))
        prefix = next(
            p for group in ([letters[0], letters[:2]], spare) for p in group if p not in taken
        )
        taken.add(prefix)
        prefixes.append((lance, prefix))
    return prefixes
