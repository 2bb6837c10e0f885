"""The loadout sheet: each unit's bins and passengers."""

from dataclasses import dataclass

from kitgen.model.company import Company
from kitgen.model.units import Damage, Unit
from kitgen.model.wording import listed, plain
from kitgen.packs.keep import equipment, limits, reloading
from kitgen.packs.keep.state import STANDARD, Bin, fittings_of
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request, date_of

_DOCUMENT = "Loadout sheet"
_BLANK_UNITS = 12


@dataclass(frozen=True)
class BinLine:
    ammunition: str
    remark: str
    location: str
    tons: str
    capacity: int
    loaded: int


@dataclass(frozen=True)
class UnitLoad:
    tag: str = ""
    name: str = ""
    pilot: str = ""
    notes: tuple[str, ...] = ()
    bins: tuple[BinLine, ...] = ()


@dataclass(frozen=True)
class LoadoutView:
    frame: Frame
    units: tuple[UnitLoad, ...]


def loadout_view(request: Request) -> LoadoutView:
    company = None if request.blank else request.find_company()
    books = request.books() if company else None
    frame = request.frame(
        books,
        company,
        document=_DOCUMENT,
        title="Loadout",
        name=f"{date_of(books) if books else ''} loadout",
        deck="Any load takes the bin’s whole tonnage from the stores",
        form="Form K-2",
        fields=[Field("Battle"), Field("Checked by")],
        key=Field(
            "Bins to reload", str(len(list(reloading.short_bins(company)))) if company else ""
        ),
    )
    if company is None:
        return LoadoutView(frame, (UnitLoad(),) * _BLANK_UNITS)
    units = tuple(
        _unit(request.rules, company, key, tag)
        for key, tag in company.unit_tags(loose=True).items()
        if _is_loaded(company.units[key])
    )
    return LoadoutView(frame, units or (UnitLoad(),) * _BLANK_UNITS)


def _is_loaded(unit: Unit) -> bool:
    return not (unit.kind.is_troops or unit.mothballed or unit.state is Damage.DESTROYED)


def _unit(rules: Rules, company: Company, key: str, tag: str) -> UnitLoad:
    unit = company.units[key]
    fittings, pilot = fittings_of(unit), company.pilot_of(unit)
    riders = listed(name for name, _ in limits.aboard(rules, company, key)) or "empty"
    lost = listed(place.label.lower() for place in fittings.destroyed)
    notes = (
        f"Bay, {plain(fittings.infantry_bay_tons)} t: {riders}" * bool(fittings.infantry_bay_tons),
        f"Artemis IV: {listed(fittings.artemis)}" * bool(fittings.artemis),
        "Triple-strength myomer" * equipment.has_tsm(rules, unit),
        f"Destroyed: {lost}" * bool(lost),
        "Grounded" * limits.is_grounded(rules, unit),
    )
    lines = tuple(_bin(unit, held) for held in fittings.bins)
    return UnitLoad(tag, unit.name, pilot.name if pilot else "", tuple(filter(None, notes)), lines)


def _bin(unit: Unit, held: Bin) -> BinLine:
    is_stranded = held.location in fittings_of(unit).destroyed
    return BinLine(
        ammunition=held.weapon + f", {held.munition}" * (held.munition != STANDARD),
        remark="unusable" if is_stranded else equipment.artemis_mark(unit, held),
        location=held.location.label if held.location else "",
        tons=plain(held.tons),
        capacity=held.capacity,
        loaded=held.loaded,
    )
