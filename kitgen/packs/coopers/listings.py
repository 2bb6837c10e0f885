"""The umpire's lists, and the pack's lines in `status`."""

from collections.abc import Iterator, Mapping, Sequence

from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.dates import short_date
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message, by_id, with_commas
from kitgen.model.wording import listed
from kitgen.packs.coopers.applications import joint_standing, ranked, terms_of
from kitgen.packs.coopers.bids import bidders
from kitgen.packs.coopers.calendar import league
from kitgen.packs.coopers.missions import LIVE, find_portion, name_of, names_of
from kitgen.packs.coopers.reputation import clearing_cost
from kitgen.packs.coopers.state import Mission, cr, purse, share, standing_of, vehicle_of, world_of
from kitgen.packs.coopers.suppliers import find_supplier
from kitgen.packs.coopers.troops import category_of, fee_of, grade_of, troops_of, upkeep_of
from kitgen.packs.coopers.vehicles import condition_of, list_price, overhaul_cost, vehicles_of
from kitgen.rules.rulebook import Rules
from kitgen.views.listing import Facts, Listing, Rows
from kitgen.views.request import Request


def _stage(mission: Mission, portion: str) -> str:
    if mission.over:
        return "fought" if mission.engaged(portion) else "lapsed"
    return "mustered" if mission.tallies else "let" if mission.engaged(portion) else "open"


def _portions(request: Request, mission: Mission) -> Rows:
    return [
        {
            "id": portion,
            "mission": name_of(mission, portion),
            "day": mission.day,
            "valuation": value,
            "stage": _stage(mission, portion),
            "applications": sum(each.portion == portion for each in mission.applications(*LIVE)),
            "let_to": names_of(request.live, mission.engaged(portion)),
        }
        for portion, value in mission.secret.valuations.items()
    ]


def list_missions(request: Request) -> Rows:
    """The missions posted, with their secret valuations in Cr."""
    missions = world_of(request.live).missions.values()
    return [row for mission in missions for row in _portions(request, mission)]


def show_mission(request: Request) -> Facts:
    """A mission's applicants, in the employer's order of liking."""
    books = request.live
    if request.subject is None:
        raise KitgenError("No mission is named.", Message("See {mission.list}."))
    _, mission, _ = find_portion(books, request.subject)
    return {
        "mission": mission.title,
        "employer": mission.employer,
        "requirements": mission.requirements or None,
        "portions": _portions(request, mission),
        "applicants": [
            {
                "portion": by_id(each.portion, name_of(mission, each.portion)),
                "companies": with_commas(by_id(k, books.companies[k].name) for k in each.companies),
                **dict(zip(("honour", "notoriety"), joint_standing(books, each), strict=True)),
                "ask": each.ask,
                "forces": _forces(books, each.forces) or "all",
                "stage": each.progress.value,
                "terms": terms_of(request.rules, each) if each.fee else "",
            }
            for each in ranked(books, mission.secret.applications) + mission.secret.proposals
        ],
    }


def _forces(campaign: CampaignState, forces: Mapping[str, Sequence[str]]) -> str:
    named = []
    for whose, keys in forces.items():
        held = campaign.companies[whose].people | campaign.companies[whose].units
        named += [by_id(key, held[key].name) if key in held else key for key in keys]
    return with_commas(named)


def list_wire(request: Request) -> Rows:
    """The troops on the wire, with every sealed bid."""
    return [
        {
            "id": key,
            "name": troop.name,
            "category": troop.category.value,
            "grade": troop.grade.value,
            "price": troop.price,
            "closes": troop.closes,
            "bids": with_commas(
                by_id(c.id, c.name) + f" {bid.standing:,}" for c, bid in bidders(request.live, key)
            ),
            "hired_by": troop.hired_by,
        }
        for key, troop in world_of(request.live).wire.items()
    ]


def list_troops(request: Request) -> Rows:
    """A company's troop units (TUs), with their fees and upkeep in Cr."""
    rules, company = request.rules, request.find_company()
    return [
        {
            "id": key,
            "name": person.name,
            "category": category_of(person).value,
            "grade": grade_of(rules, person).value,
            "xp": person.xp,
            "fee": fee_of(rules, person),
            "upkeep": upkeep_of(rules, person),
            "vehicle": unit.name if (unit := company.unit_of(key)) else None,
        }
        for key, person in troops_of(company).items()
    ]


def list_suppliers(request: Request) -> Rows:
    """The suppliers with their secret ratings, or one supplier's catalogue in Cr."""
    if request.subject:
        firm = find_supplier(request.live, request.subject)[1]
        return [
            {
                "id": key,
                "item": item.name,
                "price": share(item.price, firm.prices),
                "grade": item.grade,
            }
            for key, item in firm.catalogue.items()
        ]
    return [
        {
            "id": key,
            "name": firm.name,
            "rating": firm.secret.rating,
            "prices": f"{firm.prices}%",
            "quality": "poor" if firm.poor_quality else "sound",
            "items": len(firm.catalogue),
        }
        for key, firm in world_of(request.live).suppliers.items()
    ]


def list_vehicles(request: Request) -> Rows:
    """A company's vehicles, with their condition and what a point of overhaul costs in Cr."""
    return [
        {
            "id": key,
            "name": unit.name,
            "condition": condition_of(request.rules, unit),
            "list_price": list_price(request.rules, unit),
            "overhaul": overhaul_cost(request.rules, unit, 1),
            "modifications": listed(vehicle.modifications),
            "back_on": vehicle.job.ready if vehicle.job else None,
            "advert": vehicle.advert,
        }
        for key, unit in vehicles_of(request.find_company()).items()
        if (vehicle := vehicle_of(unit))
    ]


def list_reputations(request: Request) -> Rows:
    """Every company's Honour and Notoriety, and the cost of clearing its next point."""
    return [
        {
            "id": company.id,
            "honour": standing_of(company).honour,
            "notoriety": standing_of(company).notoriety,
            "next_point": clearing_cost(request.rules, company, 1),
        }
        for company in league(list(request.live.companies.values()))
    ]


def summary(rules: Rules, campaign: CampaignState, company: Company) -> Iterator[tuple[str, str]]:
    standing, world = standing_of(company), world_of(campaign)
    yield "Credits", cr(purse(rules, campaign, company))
    yield "Reputation", f"Honour {standing.honour}, Notoriety {standing.notoriety}"
    for mission in (each for each in world.missions.values() if not each.over):
        for deal in (each for each in mission.applications(*LIVE) if company.id in each.companies):
            name = name_of(mission, deal.portion)
            when = f"{name}, {short_date(mission.day)} ({deal.progress})"
            yield "Mission", by_id(f"{deal.portion}: ", "") + when
    if standing.bids:
        names = {key: by_id(key, troop.name) for key, troop in world.wire.items()}
        bids = standing.bids.items()
        yield "Bids", with_commas(f"{cr(b.standing)} for " + names.get(k, k) for k, b in bids)
    for key, account in standing.accounts.items():
        if order := account.pending:
            firm = by_id(key, world.suppliers[key].name) if key in world.suppliers else key
            answered = short_date(order.due)
            yield "Order", Message("{} with {}, answered on {}", cr(order.total), firm, answered)
    for unit in company.units.values():
        if job := vehicle_of(unit).job:
            yield "Workshop", f"{unit.name}, back on {short_date(job.ready)}"


LISTINGS = [
    Listing("mission.list", list_missions),
    Listing("mission.show", show_mission, "MISSION"),
    Listing("wire.list", list_wire),
    Listing("troop.list", list_troops),
    Listing("supplier.list", list_suppliers, "SUPPLIER"),
    Listing("workshop.list", list_vehicles),
    Listing("reputation.list", list_reputations),
]
