"""What the desk offers for a region, a facility or a terrain."""

from kitgen.packs.nobles import land
from kitgen.packs.nobles.state import house_of
from kitgen.views.desk import Choices, Offered, Suggested, rows_of
from kitgen.views.request import Request


def _regions(request: Request) -> Offered:
    regions = house_of(request.find_company()).regions
    return {
        k: (r.name, land.terrain_of(request.rules, r.terrain).label) for k, r in regions.items()
    }


def _terrains(request: Request) -> Offered:
    return {key: row.label for key, row in land.terrains(request.rules).items()}


CHOICES: dict[str, Choices] = {
    "landhold.enemy name": Suggested(rows_of("faction.list")),
    "region": _regions,
    "facility": rows_of("nobles.facilities"),
    "terrain": _terrains,
}
