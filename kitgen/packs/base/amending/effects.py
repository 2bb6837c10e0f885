"""What an amendment has done to a company, in words."""

from collections.abc import Iterator

from kitgen.model.company import Company
from kitgen.model.dates import short_date
from kitgen.model.wording import listed
from kitgen.packs.base.amending.records import Change, collections_of
from kitgen.packs.base.amending.replay import Amendments, Facts
from kitgen.rules.rulebook import Rules

_WITH, _NOT_WITH = "With the company", "Not with the company"


def effects_on(rules: Rules, was: Company, now: Company) -> Iterator[Change]:
    gone, come = _members(was), _members(now)
    for key, name in (gone | come).items():
        if (key in gone) != (key in come):
            words = (_WITH, _NOT_WITH) if key in gone else (_NOT_WITH, _WITH)
            yield Change(item=name, was=words[0], now=words[1])
    before, after = facts_of(rules, was), facts_of(rules, now)
    for about, (item, value) in after.items():
        if about in before and before[about][1] != value:
            yield Change(item=item, was=before[about][1], now=value)


def _members(company: Company) -> dict[tuple[str, str], str]:
    rosters = (pair for pair in collections_of(company) if pair[0] in ("people", "units", "ships"))
    return {(name, key): each.name for name, held in rosters for key, each in held.items()}


def facts_of(rules: Rules, company: Company) -> Facts:
    staffing, prizes = company.staffing, company.spoils.prizes.values()
    whole = {
        "Commander": company.leader.name if company.leader else "",
        "Rating": company.rating.value,
        "Recruits on offer": listed(each.person.name for each in staffing.recruits.values()),
        "’Mechs owed": listed(each.name for each in staffing.claims.values()),
        "Bonuses to claim": listed(each.unit.name if each.unit else "a recruit" for each in prizes),
    }
    facts: Facts = {(k,): (k, v) for k, v in whole.items()}
    for key, unit in company.units.items():
        own = {
            "today": unit.state.label,
            "detail today": unit.damage_in_words,
            "ready on": short_date(unit.repair.ready) if unit.repair else "",
        }
        facts |= {("units", key, k): (f"{unit.name}, {k}", v) for k, v in own.items()}
    for key, person in company.people.items():
        own = {"XP": str(person.xp), "kills": str(person.kills), "hits": str(person.hits)}
        own["injuries"] = listed(injury.label for injury in person.injuries)
        facts |= {("people", key, k): (f"{person.name}, {k}", v) for k, v in own.items()}
    for more in Amendments.of(rules).facts:
        facts |= more(company)
    return facts
