"""The desk's pick-lists for Play by Post."""

from dataclasses import replace
from typing import Any

from kitgen.model.names import find
from kitgen.model.people import Person
from kitgen.model.units import UnitKind
from kitgen.model.wording import cbills
from kitgen.packs.base import choices
from kitgen.packs.base.choices import people, units
from kitgen.packs.pbp import artillery, buying, salvage
from kitgen.packs.pbp.characters import CharacterFacts, is_guest, own_ratings
from kitgen.packs.pbp.freelancers import SetFreelancer, find_freelancer
from kitgen.packs.pbp.state import Character, Mission, Pool, SupportKind, read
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

_MEMBERS = people(lambda person: person.role.fights and not is_guest(person))


def _freelancers(request: Request) -> Offered:
    return {
        key: (hand.person.name, hand.unit.name if hand.unit else "on foot")
        for key, hand in read(request.live, Pool).freelancers.items()
    }


def _fought(request: Request) -> Offered:
    battles = request.live.battles_of(request.find_company())
    return {battle.id: battle.name or battle.summary for battle in battles if battle.result}


def _wrecks(request: Request) -> Offered:
    battles = request.live.battles_of(request.find_company())
    return {
        key: (f"{battle.enemies[key].tag} {battle.enemies[key].name}", cbills(unit_result.value))
        for battle in battles
        if battle.result and battle.date == request.live.clock.date
        for key, unit_result in salvage.lying(battle).items()
    }


def _for_sale(request: Request) -> Offered:
    rules, year = request.rules, request.live.clock.date.year
    most, market = buying.highest_number(rules), request.find_company().holdings.market
    return {key: (offer.model, "no roll") for key, offer in market.items()} | {
        name: (name, f"needs {number}, {cbills(design.price)}")
        for name, design in rules.catalogue.designs.items()
        if buying.is_sold(design.year, design.tech, year)
        if (number := buying.availability(rules, design)) is not None and number <= most
    }


def _rounds(request: Request) -> Offered:
    terms = request.rules.column("pbp.support-terms")
    kinds = (SupportKind.BOMBARDMENT, SupportKind.MISSION_SUPPORT)
    return names(name for kind in kinds for name in terms.row(kind).words())


CHOICES: dict[str, Choices] = {
    "freelancer": _freelancers,
    "wreck": _wrecks,
    "market.buy model": Suggested(_for_sale),
    "market.availability subject": FREE_TEXT,
    "mission.plot round": _rounds,
    "mission.guns gun": rows_of("pbp.bombardment-damage"),
    "mission.spot unit": units(lambda unit: unit.kind is UnitKind.INFANTRY),
    "salvage.part part": rows_of("parts.table"),
    "salvage.list subject": _fought,
    **{f"salvage.{verb} battle": _fought for verb in ("roll", "part", "claim", "auto")},
    **{f"{action} by": _MEMBERS for action in ("market.buy", "market.order")},
    **{f"salvage.{verb} by": _MEMBERS for verb in ("roll", "part")},
    **{
        f"{action} person": _MEMBERS
        for action in ("person.appoint", "person.pay", "mission.lend", "perk.develop")
    },
}


def _character(request: Request, person: Person) -> dict[str, Any]:
    ratings = own_ratings(request.rules, person).items()
    facts = {rating.replace("-", "_"): level for rating, level in ratings}
    return facts | {"cash": read(person, Character).cash}


def _character_as_entered(request: Request) -> dict[str, Any]:
    company = request.find_company()
    person = company.people[company.find_person(request.subject or "")]
    return choices.person_as_entered(request) | _character(request, person)


def _freelancer_as_entered(request: Request) -> dict[str, Any]:
    pool = read(request.live, Pool).freelancers
    hand = pool[find_freelancer(pool, request.subject or "")]
    facts = hand.person.model_dump(mode="json", include=set(SetFreelancer.model_fields))
    return facts | _character(request, hand.person) | {"model": hand.unit and hand.unit.name}


def _guns_as_entered(request: Request) -> dict[str, Any]:
    battles = {each.id: each for each in request.live.battles_of(request.find_company())}
    rules = request.rules
    mission = read(battles[find(request.subject or "", battles.keys(), "battle")], Mission)
    return {
        "gun": artillery.gun_of(rules, mission).key,
        "skill": artillery.crew_of(rules, mission),
        "per_turn": artillery.most_in_a_turn(rules, mission),
    }


_RATINGS = cleared(0, *CharacterFacts.model_fields)
_PERSON = choices.EDITS["person.set"]

EDITS = {
    "person.set": replace(
        _PERSON, values=_character_as_entered, emptied={**_PERSON.emptied, **_RATINGS}
    ),
    "freelancer.set": Editing(
        "freelancer",
        _freelancer_as_entered,
        _RATINGS
        | cleared(0, "leadership", "tactics", "xp")
        | cleared("none", "callsign", "player"),
    ),
    "mission.guns": Editing("battle", _guns_as_entered),
}
