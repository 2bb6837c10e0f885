"""What a title changes in the usual rules for rank, leaving and succession."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.people import Person
from kitgen.packs.base.roster.personnel import appoint_the_senior, take_command
from kitgen.packs.nobles.household import LORDS, mounts, standing_of, those
from kitgen.packs.nobles.limits import review
from kitgen.packs.nobles.state import (
    Standing,
    has_house,
    station_of,
)
from kitgen.rules.rulebook import Rules


def own_units(company: Company, key: str) -> list[str] | None:
    """A knight who leaves takes their 'Mech. A dead one's goes back to the noble."""
    if standing_of(company, key) is not Standing.KNIGHT:
        return None
    mount = mounts(company).get(key)
    return [mount] if mount else []


def succeed(turn: Turn, company: Company) -> None:
    """The title passes to a knight, of the family if there is one."""
    company.commander = None
    knights = those(company, Standing.KNIGHT)
    if knights:
        take_command(turn, company, max(knights, key=lambda key: station_of(knights[key]).family))
    else:
        appoint_the_senior(turn, company)
    if has_house(company):
        review(turn, company)


def officer_limit(company: Company, usual: int) -> int:
    """The noble and the knights are free of the cap."""
    return usual + len(those(company, *LORDS))


def styled(_: Rules, person: Person) -> str | None:
    title = station_of(person).title
    return f"{title} {person.name}" if title else None
