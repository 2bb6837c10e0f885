"""The desk's pick-lists for The Keep's actions."""

from typing import Any

from kitgen.model.units import Unit
from kitgen.packs.keep.equipment import ammunition_name, has_tsm
from kitgen.packs.keep.salvage import intact, stranded
from kitgen.packs.keep.state import Location, fittings_of
from kitgen.views.boxes import Depending
from kitgen.views.desk import Choices, Editing, Offered, Suggested, cleared, names, rows_of
from kitgen.views.request import Request

_WEAPONS = Suggested(lambda r: names(row.label for row in r.rules.column("keep.rounds").rows))


def _picked(request: Request) -> Unit | None:
    return request.find_company().units.get(request.subject or "")


def _bins(request: Request) -> Offered:
    bins = fittings_of(unit).bins if (unit := _picked(request)) else []
    return {
        str(number): (f"{number}. {held.weapon}", f"{held.loaded} of {held.capacity} rounds")
        for number, held in enumerate(bins, start=1)
    }


def _survivors(request: Request) -> Offered:
    return names(item.name for item in intact(unit)) if (unit := _picked(request)) else {}


def _salvage(request: Request) -> Offered:
    bins = stranded(unit) if (unit := _picked(request)) else []
    loads = names(ammunition_name(request.rules, held.weapon, held.munition) for held in bins)
    return {**_survivors(request), **loads}


CHOICES: dict[str, Choices] = {
    "stores.buy-ammo weapon": _WEAPONS,
    "unit.add-bin weapon": _WEAPONS,
    "unit.add-bin location": lambda _: {place.value: place.label for place in Location},
    **dict.fromkeys(
        ("unit.reload bin", "unit.remove-bin bin", "unit.rounds left"), Depending("unit", _bins)
    ),
    "unit.salvage item": Depending("unit", _salvage),
    "unit.salvage price": Depending("unit", _survivors),
    "unit.salvage tons": Depending("unit", _survivors),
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
