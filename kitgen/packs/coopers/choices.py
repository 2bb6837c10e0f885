"""The desk's pick-lists for Coopers World."""

from collections.abc import Callable
from typing import Any

from kitgen.model.names import find, slug
from kitgen.model.units import Damage
from kitgen.packs.base.choices import people, units
from kitgen.packs.coopers.amending import Amend, unit_results_as_entered
from kitgen.packs.coopers.applications import joint_standing, ranked
from kitgen.packs.coopers.missions import LIVE, find_portion, name_of, names_of
from kitgen.packs.coopers.state import (
    Application,
    Bid,
    Category,
    Deeds,
    Grade,
    Hireling,
    Mission,
    Progress,
    Stage,
    Tally,
    cr,
    standing_of,
    world_of,
)
from kitgen.packs.coopers.suppliers import fitting_cost, price_of, why_not_yet
from kitgen.packs.coopers.troops import NOT_FROM_THE_ARMY, category_name, described, market_price
from kitgen.views.boxes import Counted, Depending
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


def _valued(request: Request) -> Offered:
    missions = (each for each in world_of(request.live).missions.values() if not each.over)
    return {
        portion: (name_of(each, portion), f"valued at {cr(value)}")
        for each in missions
        for portion, value in each.secret.valuations.items()
    }


def _for_hire(grade: Grade) -> Choices:
    def choices(request: Request) -> Offered:
        rules, stage = request.rules, standing_of(request.find_company()).stage
        return {
            each.value: (category_name(rules, each), cr(market_price(rules, each, grade)))
            for each in Category
            if not (stage is Stage.ARRIVAL and each in NOT_FROM_THE_ARMY)
        }

    return choices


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


def _hirelings(wanted: Callable[[Hireling, Bid | None], object] = lambda *_: True) -> Choices:
    def choices(request: Request) -> Offered:
        bids = standing_of(request.find_company()).bids
        return {
            key: (troop.name, f"{key.upper()}, {what}, {cr(troop.price)}")
            for key, troop in world_of(request.live).wire.items()
            if not troop.hired_by and wanted(troop, bids.get(key))
            if (what := described(request.rules, troop.category, troop.grade))
        }

    return choices


def _to_let(request: Request) -> Offered:
    own = request.find_company().id
    return {
        portion: (name_of(mission, portion), portion.upper())
        for mission in world_of(request.live).missions.values()
        if mission.is_open and own not in mission.engaged()
        for portion in mission.portions
        if not mission.engaged(portion)
    }


def _applications(request: Request, *progress: Progress) -> list[tuple[Mission, Application]]:
    missions = (each for each in world_of(request.live).missions.values() if each.is_open)
    return [(m, each) for m in missions for each in ranked(request.live, m.applications(*progress))]


def _to_answer(request: Request) -> Offered:
    own = request.find_company().id
    offered = {
        each.portion: (
            name_of(mission, each.portion),
            f"asked {cr(each.ask)}" + (f", offered {cr(each.fee)}" if each.fee else ""),
        )
        for mission, each in _applications(request, *LIVE)
        if own in each.companies
    }
    return {
        portion: (name_of(mission, portion), "a joint ask that waits")
        for mission in world_of(request.live).missions.values()
        for portion in mission.portions
        if mission.proposals_by(own, portion)
    } | offered


def _applicants(request: Request) -> Offered:
    """In the employer's order of liking."""
    offered: dict[str, tuple[str, str]] = {}
    for _, each in _applications(request, Progress.APPLIED):
        first = each.companies[0]
        if request.subject == each.portion:
            honour, notoriety = joint_standing(request.live, each)
            detail = f"asks {cr(each.ask)}, Honour {honour}, Notoriety {notoriety}"
            offered.setdefault(first, (names_of(request.live, each.companies), detail))
        elif request.subject is None:
            offered.setdefault(first, (names_of(request.live, [first]), ""))
    return offered


def _suppliers(request: Request) -> Offered:
    return {key: firm.name for key, firm in world_of(request.live).suppliers.items()}


def _catalogue(*, vehicles: bool = True, only_on_sale: bool = False) -> Choices:
    def choices(request: Request) -> Offered:
        rules, company, firms = (
            request.rules,
            request.find_company(),
            world_of(request.live).suppliers,
        )
        if (key := request.subject or "") not in firms:
            every = (item for firm in firms.values() for item in firm.catalogue.values())
            return names(item.name for item in every if vehicles or not item.is_vehicle)
        return {
            item.name: (
                item.name,
                cr(
                    price_of(rules, company, key, firms[key], item)
                    if vehicles
                    else fitting_cost(rules, [item])
                ),
            )
            for item in firms[key].catalogue.values()
            if vehicles or not item.is_vehicle
            if not (only_on_sale and why_not_yet(rules, company, key, item))
        }

    return choices


def _companies(request: Request) -> Offered:
    own = request.find_company()
    return {key: each.name for key, each in request.live.companies.items() if each is not own}


_TROOPS = people(lambda person: person.role.fights)
_ON_A_MISSION = ("apply", "negotiate", "accept", "terms", "commit", "withdraw", "muster", "cancel")

CHOICES: dict[str, Choices] = {
    **{f"mission.{verb} mission": _missions for verb in (*_ON_A_MISSION, "report", "resolve")},
    **{f"orders.enter {field}": _to_let for field in ("ask", "partner", "force")},
    "orders.enter answer": _to_answer,
    "orders.enter partner cell": _companies,
    "orders.enter force cell": _TROOPS,
    "orders.enter bid": _hirelings(lambda troop, bid: not troop.closed),
    "orders.enter rebid": _hirelings(lambda troop, bid: bid and bid.contested),
    "orders.enter buy cell": Counted(_catalogue(only_on_sale=True)),
    "orders.enter modify cell": _catalogue(vehicles=False, only_on_sale=True),
    "orders.enter regular": _for_hire(Grade.REGULAR),
    "orders.enter untrained": _for_hire(Grade.UNTRAINED),
    "mission.negotiate mission": _valued,
    "orders.enter repair": units(lambda unit: unit.state is not Damage.UNDAMAGED),
    "mission.apply force": _TROOPS,
    "mission.commit force": _TROOPS,
    "mission.negotiate for": Depending("mission", _applicants),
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
    "workshop.modify part": Suggested(_catalogue(vehicles=False)),
    "supplier.order item": Counted(Depending("supplier", _catalogue())),
    "supplier.order modify": Depending("supplier", _catalogue(vehicles=False)),
    "supplier.set name": Suggested(lambda request: names(map(str, _suppliers(request).values()))),
    "supplier.delist item": Depending("supplier", _catalogue()),
    "hireling": _hirelings(),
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
