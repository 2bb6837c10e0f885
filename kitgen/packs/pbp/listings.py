"""What the pack shows on the GM's own screen."""

from collections.abc import Iterator

from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.names import slug, title
from kitgen.model.wording import counted, listed, plain
from kitgen.packs.pbp import artillery, bookkeeping, buying, posts, salvage
from kitgen.packs.pbp.characters import members, rating_label, ratings_of, unit_roll_target
from kitgen.packs.pbp.posts import Promotion, unaffordable, unmet
from kitgen.packs.pbp.state import Character, Mission, Outfit, Pool, Ride, SupportKind, read
from kitgen.rules.rulebook import Rules
from kitgen.views.listing import Facts, Listing, Rows
from kitgen.views.request import Request


def summary(rules: Rules, campaign: CampaignState, company: Company) -> Iterator[tuple[str, str]]:
    outfit = read(company, Outfit)
    yield "Unit points", f"{outfit.points}; a Unit Roll needs {unit_roll_target(rules, company)}"
    titles = ((posts.post_title(company, key), person) for key, person in members(company).items())
    yield "Posts", ", ".join(f"{post} {person.name}" for post, person in titles if post) or "None"
    if outfit.bookkeeping:
        rolls = sum(bookkeeping.rolls_left(rules, company, p) for p in members(company).values())
        yield "Bookkeeping", f"Open, with {counted(rolls, 'availability roll')} left"


def list_characters(request: Request) -> Rows:
    """Each character's post, rank, ratings and purse."""
    rules, company = request.rules, request.find_company()
    return [
        {
            "id": key,
            "post": posts.post_title(company, key) or None,
            "rank": posts.rank_title(rules, person) or None,
            "cash": read(person, Character).cash,
            "ratings": ", ".join(
                f"{rating_label(rules, rating)} {value}"
                for rating, value in ratings_of(rules, company, key).items()
                if value
            ),
        }
        for key, person in members(company).items()
    ]


def show_bookkeeping(request: Request) -> Facts:
    """The rolls that are left, who may be promoted, and the stock against its caps."""
    rules, company = request.rules, request.find_company()
    return {
        "open_since": read(company, Outfit).bookkeeping,
        "unit_points": read(company, Outfit).points,
        "unit_roll": unit_roll_target(rules, company),
        "free_promotion_attempts": bookkeeping.attempts_left(rules, company),
        "stock_rolls": bookkeeping.stock_rolls_left(rules, company),
        "transport_tons": buying.transport_tons(rules, company),
        "transport_allowance": buying.transport_allowance(company),
        "characters": [
            {
                "id": key,
                "rolls": bookkeeping.rolls_left(rules, company, person),
                "cash": read(person, Character).cash,
                "candidate_for": listed(candidacies(rules, company, key), "or") or None,
                "can_pay": "no" if any(unaffordable(rules, company, key)) else "yes",
            }
            for key, person in members(company).items()
        ],
        "stock": [
            {"class": kind, "tons": plain(buying.held(rules, company, kind)), "cap": plain(cap)}
            for kind, cap in buying.caps(rules, company).items()
        ],
    }


def candidacies(rules: Rules, company: Company, key: str) -> list[str]:
    open_to = (kind for kind in Promotion if not any(unmet(rules, company, key, kind)))
    return [rules.row("pbp.promotion", kind).label for kind in open_to]


def list_availability(request: Request) -> Rows:
    """The models that a roll can find, with their numbers. Part of a name finds any other."""
    rules, year, text = request.rules, request.live.clock.date.year, slug(request.subject or "")
    most = buying.highest_number(rules)
    return [
        {"model": d.name, "tons": d.tons, "bv": d.bv, "price": d.price, "number": number}
        for d in rules.catalogue.designs.values()
        if buying.is_sold(d.year, d.tech, year) and text in slug(d.name)
        if (number := buying.availability(rules, d)) is not None and (text or number <= most)
    ]


def list_freelancers(request: Request) -> Rows:
    """The characters who belong to no company, and are not on a mission."""
    return [
        {
            "id": key,
            "name": hand.person.name,
            "player": hand.person.player,
            "skills": "/".join(map(str, hand.person.skills)),
            "hits": hand.person.hits,
            "unit": hand.unit.name if hand.unit else None,
            "state": hand.unit.state if hand.unit else None,
            "cash": read(hand.person, Character).cash,
        }
        for key, hand in read(request.live, Pool).freelancers.items()
    ]


def support_status(mission: Mission, kind: SupportKind) -> str:
    if (support := mission.support.get(kind)) is None:
        return ""
    if not support.granted:
        return "Refused"
    if support.vehicle:
        return f"Granted: unit {support.vehicle.upper()}"
    return f"Granted: {counted(support.rounds, 'round')}"


def show_mission(request: Request) -> Facts:
    """A mission's support, guests and spotters. It keeps the fire plan to itself."""
    rules, found = request.rules, request.find_battle()
    mission, target = read(found.record, Mission), unit_roll_target(rules, found.company)
    rows = ((kind, rules.row("pbp.support", kind)) for kind in SupportKind)
    return {
        "mission": found.record.name,
        "unit_points": read(found.company, Outfit).points,
        "bombardment_target": artillery.first_target(rules, mission),
        "rounds_plotted": sum(shot.count for shot in mission.fire_plan),
        "ending": mission.ending,
        "support": [
            {
                "kind": kind,
                "points": row.integer("points"),
                "needs": None if target is None else target + row.integer("modifier"),
                "status": support_status(mission, kind) or None,
            }
            for kind, row in rows
        ],
        "guests": [{"name": g.name, "from": g.lender, "fee": g.fee} for g in mission.guests],
        "spotters": [
            {"name": s.name, "modifier": artillery.spotting(rules, s)}
            for s in mission.spotters.values()
            if not s.captured
        ],
    }


def list_salvage(request: Request) -> Facts:
    """The wrecks of the latest mission, and what each would take."""
    rules, company = request.rules, request.find_company()
    battle = salvage.find_fought(request.live, company, request.subject)
    if battle.result and not battle.result.field_held:
        raise KitgenError(f"The enemy holds the field at {battle.name} (money.salvage).")
    haul, crew = read(battle, Mission).haul, salvage.searchers(rules, company, battle)
    rows = []
    for key, unit_result in salvage.lying(battle).items():
        wreck = battle.enemies[key]
        number = buying.availability(rules, wreck)
        can_try = crew and number is not None and wreck.tag not in haul.tried
        needs = min(crew.values()) + salvage.difficulty(rules, number or 0) if can_try else None
        facts = {
            "wreck": wreck.tag,
            "model": wreck.name,
            "tons": wreck.tons,
            "value": unit_result.value,
        }
        rows.append({**facts, "best_target": needs, "blocks": salvage.blocks_in(rules, wreck)})
    return {
        "mission": battle.name,
        "room_in_contract": salvage.room_in(request.live, battle),
        "tons_left": plain(buying.transport_allowance(company) - haul.tons),
        "unit_points": read(company, Outfit).points,
        "wrecks": rows,
        "searchers": [{"id": key, "tech_target": target} for key, target in crew.items()],
    }


def list_perks(request: Request) -> Rows:
    """Each pilot's familiarity and perks in the 'Mech that they ride."""
    return [
        {
            "unit": key,
            "pilot": unit.pilot,
            "familiarity": ride.familiarity.get(unit.pilot, 0),
            "heirloom": "yes" if ride.heirloom else None,
            "perks": ", ".join(p.name for p in ride.perks if p.pilot == unit.pilot) or None,
            "quirks": ", ".join(map(title, unit.quirks)) or None,
        }
        for key, unit in request.find_company().units.items()
        if unit.pilot and (ride := read(unit, Ride))
    ]


LISTINGS = [
    Listing("person.characters", list_characters),
    Listing("bookkeeping.show", show_bookkeeping),
    Listing("market.availability", list_availability, subject="TEXT"),
    Listing("freelancer.list", list_freelancers),
    Listing("mission.show", show_mission, subject="BATTLE"),
    Listing("salvage.list", list_salvage, subject="BATTLE"),
    Listing("perk.list", list_perks),
]
