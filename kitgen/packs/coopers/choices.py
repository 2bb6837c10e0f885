"""The desk's pick-lists for Coopers World."""

from typing import Any

from kitgen.model.names import find, slug
from kitgen.packs.coopers.amending import Amend, unit_results_as_entered
from kitgen.packs.coopers.missions import find_portion, name_of
from kitgen.packs.coopers.state import Deeds, Progress, Tally, standing_of, world_of
from kitgen.views.desk import (
    FREE_TEXT,
    Choices,
    Editing,
    Offered,
    Suggested,
    cleared,
    names,
    rows_of,
)
from kitgen.views.request import Request


def _missions(request: Request) -> Offered:
    missions = (each for each in world_of(request.live).missions.values() if not each.over)
    return {portion: name_of(each, portion) for each in missions for portion in each.portions}


def _reported(request: Request) -> Offered:
    offered: dict[str, str] = {}
    for books in request.books_until(request.live):
        missions = reversed(world_of(books).missions.items())
        tallies = ((k, m, m.tallies.get(request.find_company().id)) for k, m in missions)
        offered |= {key: mission.title for key, mission, tally in tallies if tally and tally.deeds}
    return offered


def _own_tallies(request: Request) -> dict[str, Tally]:
    """By mission, as each was last corrected."""
    own = request.find_company().id
    tallies: dict[str, Tally] = {}
    for books in request.books_until(request.live):
        missions = world_of(books).missions.items()
        tallies |= {k: m.tallies[own] for k, m in missions if own in m.tallies and k not in tallies}
    return tallies


def _fielded(*, reported: bool) -> Choices:
    """A tally's rows are its TUs, whoever has left the roster since."""
    return lambda request: {
        key: (tu.name, tu.machine or "")
        for tally in _own_tallies(request).values()
        if (tally.achieved is not None) is reported
        for key, tu in tally.fielded.items()
    }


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
    **{
        f"mission.{verb} {field}": _fielded(reported=verb == "amend")
        for verb in ("report", "amend")
        for field in ("damage", "recovered", "hits", "ammo")
    },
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


def _tally_as_entered(request: Request) -> dict[str, Any]:
    tallies = _own_tallies(request)
    tally = tallies[find(request.subject or "", tallies.keys(), "mission")]
    deeds, unit_results = tally.deeds or Deeds(), unit_results_as_entered(tally)
    misdeeds = dict(deeds.misdeeds)
    if misdeeds.get("casualties") == sum(
        unit_result.is_casualty for unit_result in unit_results.values()
    ):
        del misdeeds["casualties"]  # it goes by the TUs, unless it is given
    return {
        "result": "victory" if tally.achieved else "defeat",
        "objectives": deeds.objectives,
        "kills": deeds.kills,
        "close": deeds.close,
        "award": deeds.awards,
        "misdeed": misdeeds,
        "damage": {
            key: unit_result.state
            for key, unit_result in unit_results.items()
            if unit_result.state.step
        },
        "recovered": [key for key, unit_result in unit_results.items() if unit_result.recovered],
        "hits": {
            key: unit_result.hits
            for key, unit_result in unit_results.items()
            if unit_result.hits is not None
        },
        "ammo": {
            key: unit_result.ammo
            for key, unit_result in unit_results.items()
            if unit_result.ammo is not None
        },
        "bonus": deeds.bonus,
        "notes": tally.notes,
    }


EDITS = {
    "mission.amend": Editing(
        "mission", _tally_as_entered, cleared("", *Amend.clearable()), needless=("clear",)
    ),
    "supplier.set": Editing("name", _supplier_as_entered),
    "mission.terms": Editing("mission", _terms_as_entered, cleared("none", "clause")),
    "reputation.set": Editing(None, _reputation_as_entered, cleared(0, "honour", "notoriety")),
}
