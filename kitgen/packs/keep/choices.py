"""The desk's pick-lists for The Keep's actions."""

from typing import Any

from kitgen.packs.keep.equipment import has_tsm
from kitgen.packs.keep.state import Location, fittings_of
from kitgen.views.desk import Choices, Editing, Suggested, cleared, names, rows_of
from kitgen.views.request import Request

_WEAPONS = Suggested(lambda r: names(row.label for row in r.rules.column("keep.rounds").rows))

CHOICES: dict[str, Choices] = {
    "stores.buy-ammo weapon": _WEAPONS,
    "unit.add-bin weapon": _WEAPONS,
    "unit.add-bin location": lambda _: {place.value: place.label for place in Location},
    "unit.load squad": rows_of("keep.squad-weights"),
}


def _fittings_as_entered(request: Request) -> dict[str, Any]:
    company = request.find_company()
    unit = company.units[company.find_unit(request.subject or "")]
    fittings, tsm = fittings_of(unit), has_tsm(request.rules, unit)
    return {"bay": fittings.infantry_bay_tons, "artemis": fittings.artemis, "tsm": tsm}


def _rounds_as_entered(request: Request) -> dict[str, Any]:
    company = request.find_company()
    bins = fittings_of(company.units[company.find_unit(request.subject or "")]).bins
    return {"left": {str(number): held.loaded for number, held in enumerate(bins, start=1)}}


EDITS = {
    "unit.rounds": Editing("unit", _rounds_as_entered),
    "unit.fit": Editing(
        "unit", _fittings_as_entered, cleared(0, "bay") | cleared(["none"], "artemis")
    ),
}
