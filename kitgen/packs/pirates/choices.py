"""The desk's pick-lists for the pirates' actions."""

from kitgen.packs.base.choices import FACTIONS, people
from kitgen.packs.pirates.duels import duels_fought
from kitgen.packs.pirates.state import peek
from kitgen.views.desk import Choices, Offered
from kitgen.views.request import Request


def _entrants(request: Request) -> Offered:
    company = request.find_company()
    duel = peek(company).duel
    entrants = duel.entrants if duel else []
    return {key: company.people[key].name for key in entrants if key in company.people}


def _past_entrants(request: Request) -> Offered:
    company = request.find_company()
    names: dict[str, str] = {}
    for each in peek(company).settled.values():
        people = company.people | each.before.people
        entrants = each.vacuum.duel.entrants if each.vacuum.duel else []
        names |= {key: people[key].name for key in entrants if key in people}
    return names


_BY_ENTRANT = ("winner", "damage", "hits", "kills")

CHOICES: dict[str, Choices] = {
    "job.accept target": FACTIONS,
    "company.succession person": people(
        lambda person: person.role.fights and not person.is_officer
    ),
    **{f"duel.report {field}": _entrants for field in _BY_ENTRANT},
    "duel.amend duel": lambda request: {
        number: title for number, (_, title) in duels_fought(request.find_company()).items()
    },
    **{f"duel.amend {field}": _past_entrants for field in _BY_ENTRANT},
}
