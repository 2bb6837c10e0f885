"""The short marks that units go by on the table, such as `C2` and `E3`."""

from collections.abc import Iterable, Mapping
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


def tags_by_lance(lances: Iterable[str | None], units: Mapping[str, Unit]) -> dict[str, str]:
    tags: dict[str, str] = {}
    taken = {*FRIENDLY_TAGS.values(), *ENEMY_TAGS.values()}
    for lance in lances:
        letters = "".join(filter(str.isalpha, lance or "unit")).upper() or "L"
        spare = (f"{letters[0]}{number}-" for number in count(2))
        prefix = next(
            p for group in ([letters[0], letters[:2]], spare) for p in group if p not in taken
        )
        taken.add(prefix)
        members = (key for key, unit in units.items() if unit.lance == lance)
        tags |= {key: f"{prefix}{n}" for n, key in enumerate(members, start=1)}
    return tags
