"""Against the Bot's part of the repair sheet: the admins' search for parts."""

from typing import NamedTuple

from kitgen.model.company import Company
from kitgen.model.people import Role
from kitgen.packs.atb.points import Equipment
from kitgen.packs.base.papers.sections import Section
from kitgen.packs.base.roster.skills import level_of, staff
from kitgen.rules.rulebook import Rules
from kitgen.views.request import Request

_MOST_SEARCHERS = 3


class Search(NamedTuple):
    """One try at finding a part."""

    admin: str
    target: int


class Searches(NamedTuple):
    dice: str
    tries: tuple[Search, ...]
    is_blank: bool


def parts_to_find(request: Request) -> Section | None:
    rules = request.rules
    if not (request.blank or Equipment.of(rules).parts_are_sought):
        return None
    tries = () if request.blank else _searches(rules, request.find_company())
    facts = Searches(rules.row("parts.acquire", "roll").text(), tries, request.blank)
    return Section("atb/repairs.html", "parts_to_find", facts)


def _searches(rules: Rules, company: Company) -> tuple[Search, ...]:
    admins = list(staff(rules, company, Role.ADMIN).values())[:_MOST_SEARCHERS]
    return tuple(
        Search(admin.name, rules.row("skill.levels", level_of(rules, admin)).integer("support"))
        for admin in admins
        for _ in range(rules.integer("parts.acquire", "tries"))
    )
