"""A part of the house as a company of its own, so that AtB's rules can run on that part alone."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from kitgen.model.company import Company
from kitgen.model.names import new_id
from kitgen.packs.nobles.state import PACK, house_of, station_of, tenure_of


def only(
    company: Company, units: Collection[str], people: Collection[str], lances: Collection[str]
) -> Company:
    """It shares its records with the whole. Use `changing` if any may be added or removed."""
    kept = {
        "units": {key: unit for key, unit in company.units.items() if key in units},
        "people": {key: person for key, person in company.people.items() if key in people},
        "lances": {key: lance for key, lance in company.lances.items() if key in lances},
    }
    return company.model_copy(update=kept)


@contextmanager
def changing(company: Company, part: Company) -> Iterator[Company]:
    """Whatever joins or leaves the part does so for the whole."""
    before = {name: set(getattr(part, name)) for name in ("units", "people", "lances")}
    yield part
    for name, held in before.items():
        whole: dict[str, Any] = getattr(company, name)
        now: dict[str, Any] = getattr(part, name)
        for key in held - now.keys():
            whole.pop(key, None)
        for key in [key for key in now if key not in held]:
            free = new_id(key, whole)  # the rest of the house may have that id
            whole[free] = now[key]
            for unit in part.units_in(key).values() if name == "lances" else ():
                unit.lance = free


def at_home(company: Company) -> Company:
    return only(
        company,
        {key for key, unit in company.units.items() if not tenure_of(unit).away},
        {key for key, person in company.people.items() if not station_of(person).away},
        house_of(company).regions,
    )


def detachment(company: Company) -> Company:
    """The crusaders under their senior officer, with the use of the house's support staff."""
    house = house_of(company)
    away = [key for key, person in company.people.items() if station_of(person).away]
    part = only(
        company,
        {key for key, unit in company.units.items() if tenure_of(unit).away},
        {*away, *(key for key, person in company.people.items() if not person.role.fights)},
        company.lances.keys() - house.regions.keys(),
    )
    part.ext = {pack: kept for pack, kept in company.ext.items() if pack != PACK}
    part.commander = max(away, key=lambda key: company.people[key].rank, default=None)
    if house.crusade:
        part.place, part.journey = house.crusade.place, house.crusade.journey
    return part


@contextmanager
def on_crusade(company: Company) -> Iterator[Company]:
    """The detachment, which may travel and form lances."""
    with changing(company, detachment(company)) as part:
        yield part
    if crusade := house_of(company).crusade:
        crusade.place, crusade.journey = part.place, part.journey
