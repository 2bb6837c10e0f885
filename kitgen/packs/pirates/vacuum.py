"""How far a band's power vacuum had got when a result was entered, and the way back to it."""

from copy import deepcopy
from datetime import date

from kitgen.model.company import Company
from kitgen.packs.pirates.state import PACK, LaidUp, Vacuum, band_of, peek

_OPEN = ("lost", "lost_commander", "open_posts", "appointing", "duel")


def vacuum_of(company: Company) -> Vacuum:
    band, people = peek(company), company.people
    vacuum = Vacuum(**{field: getattr(band, field) for field in _OPEN})
    vacuum.laid_up = {key: p.kept_by(PACK, LaidUp) for key, p in people.items() if PACK in p.ext}
    vacuum.account = next((each for each in band.successions[-1:] if not each.settled), None)
    return deepcopy(vacuum)


def is_alike(one: Vacuum, other: Vacuum) -> bool:
    return all(getattr(one, field) == getattr(other, field) for field in _OPEN)


def reopen(vacuum: Vacuum, company: Company) -> None:
    for field in _OPEN:
        setattr(band_of(company), field, deepcopy(getattr(vacuum, field)))


def rewind_to(vacuum: Vacuum, company: Company, day: date) -> None:
    reopen(vacuum, company)
    for key, person in company.people.items():
        person.ext.pop(PACK, None)
        if key in vacuum.laid_up:
            person.ext[PACK] = deepcopy(vacuum.laid_up[key])
    band, account = band_of(company), vacuum.account
    since = account.date if account else day
    band.successions = [each for each in band.successions if each.date < since]
    band.successions += [deepcopy(account)] if account else []
