"""The desk's pick-lists for Coopers World."""

from typing import Any

from kitgen.model.names import slug
from kitgen.packs.coopers.missions import find_portion, name_of
from kitgen.packs.coopers.state import Progress, standing_of, world_of
from kitgen.views.choices import FREE_TEXT, Editing, Offered, Suggested, cleared, names, rows_of
from kitgen.views.request import Request


def _missions(request: Request) -> Offered:
    missions = (each for each in world_of(request.live).missions.values() if not each.over)
    return {portion: name_of(each, portion) for each in missions for portion in each.portions}


def _reported(request: Request) -> Offered:
    offered: dict[str, str] = {}
    for books in request.books_until(request.live):
        missions = reversed(world_of(books).missions.items())
        offered |= {k: m.title for k, m in missions if any(t.deeds for t in m.tallies.values())}
    return offered


def _hirelings(request: Request) -> Offered:
    wire = world_of(request.live).wire.items()
    return {key: (t.name, f"{t.grade} {t.category}") for key, t in wire if not t.hired_by}


def _suppliers(request: Request) -> Offered:
    return {key: firm.name for key, firm in world_of(request.live).suppliers.items()}


def _items(request: Request) -> Offered:
    firms = world_of(request.live).suppliers.values()
    return names(item.name for firm in firms for item in firm.catalogue.values())


def _companies(request: Request) -> Offered:
    return {key: company.name for key, company in request.live.companies.items()}


_ON_A_MISSION = ("apply", "negotiate", "accept", "terms", "commit", "withdraw", "muster", "cancel")

CHOICES = {
    **{f"mission.{verb} mission": _missions for verb in (*_ON_A_MISSION, "report", "resolve")},
    **{f"orders.enter {field}": _missions for field in ("ask", "partner", "force", "answer")},
    "mission.show subject": _missions,
    "mission.post employer": FREE_TEXT,
    "mission.apply partner": _companies,
    "mission.report award": rows_of("coopers.awards"),
    "mission.report misdeed": rows_of("coopers.notoriety"),
    "mission.amend mission": _reported,
    "mission.amend award": rows_of("coopers.awards"),
    "mission.amend misdeed": rows_of("coopers.notoriety"),
    "unit.sell to": _companies,
    "workshop.modify part": Suggested(_items),
    "supplier.order item": _items,
    "supplier.order modify": _items,
    "supplier.set name": Suggested(lambda request: names(map(str, _suppliers(request).values()))),
    "supplier.delist item": _items,
    "hireling": _hirelings,
    "supplier": _suppliers,
}


def _supplier_as_entered(request: Request) -> dict[str, Any]:
    """Nothing, for one that is new."""
    for key, firm in world_of(request.live).suppliers.items():
        if slug(request.subject or "") in (key, slug(firm.name)):
            terms = {"prices": firm.prices, "poor_quality": firm.poor_quality}
            return {"rating": firm.secret.rating, **terms}
    return {}


def _terms_as_entered(request: Request) -> dict[str, Any]:
    _, mission, portion = find_portion(request.live, request.subject or "")
    for deal in mission.applications(Progress.OFFERED, Progress.ENGAGED):
        if request.find_company().id in deal.companies and portion in (None, deal.portion):
            return {"per_kill": deal.per_kill, "clause": deal.clause}
    return {}


def _reputation_as_entered(request: Request) -> dict[str, Any]:
    standing = standing_of(request.find_company())
    return {"honour": standing.honour, "notoriety": standing.notoriety}


EDITS = {
    "supplier.set": Editing("name", _supplier_as_entered),
    "mission.terms": Editing("mission", _terms_as_entered, cleared("", "clause")),
    "reputation.set": Editing(None, _reputation_as_entered, cleared(0, "honour", "notoriety")),
}
