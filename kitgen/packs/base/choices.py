"""The desk's pick-lists for the company and its battles."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from kitgen.model.battle import Battle
from kitgen.model.contract import Contract, Stage
from kitgen.model.dates import long_date
from kitgen.model.names import find, slug, title
from kitgen.model.people import Person, Role
from kitgen.model.units import Consent, Damage, Unit, UnitKind
from kitgen.model.wording import cbills
from kitgen.packs.base.battles.battlefield import conditions
from kitgen.packs.base.battles.mapsheets import PUBLISHED, boxes_of
from kitgen.packs.base.game import skills_text
from kitgen.packs.base.house.adventure import can_start
from kitgen.packs.base.roster.abilities import ability_names
from kitgen.packs.base.roster.crews import can_crew
from kitgen.packs.base.roster.lances import LINE_UNITS
from kitgen.packs.base.roster.person_commands import DETAILS, SetPerson
from kitgen.packs.base.roster.training import courses
from kitgen.packs.base.roster.unit_commands import SetUnit
from kitgen.packs.base.universe.factions import faction_names
from kitgen.views.boxes import Depending
from kitgen.views.desk import Choices, Editing, Offered, Suggested, cleared, names, rows_of
from kitgen.views.request import Request

T = TypeVar("T")


def job_of(person: Person) -> str:
    if person.role.fights:
        return f"{person.role.label} {skills_text(person.skills)}"
    return f"{person.skill.label} {person.role}" if person.skill else person.role.label


def people(wanted: Callable[[Person], object] = bool) -> Choices:
    def choices(request: Request) -> Offered:
        everyone = request.find_company().people.items()
        return {key: (person.name, job_of(person)) for key, person in everyone if wanted(person)}

    return choices


def units(wanted: Callable[[Unit], object] = bool) -> Choices:
    def choices(request: Request) -> Offered:
        company = request.find_company()
        return {
            key: (unit.name, pilot.name if (pilot := company.pilot_of(unit)) else "no pilot")
            for key, unit in company.units.items()
            if wanted(unit)
        }

    return choices


def contracts(*stages: Stage) -> Choices:
    return lambda request: named_contracts(
        request.live.contracts_of(request.find_company(), *stages)
    )


def named_contracts(found: Iterable[Contract]) -> Offered:
    return {contract.id: (contract.title, contract.employer.name) for contract in found}


def named_battles(found: Iterable[Battle]) -> Offered:
    return {b.id: (b.name or b.summary, f"{b.lance_name}, {long_date(b.date)}") for b in found}


def waiting_battles(request: Request) -> list[Battle]:
    return [b for b in request.live.battles_of(request.find_company()) if b.is_waiting]


def _enemies(request: Request) -> Offered:
    waiting = waiting_battles(request)
    return {
        key: (unit.tag, unit.name if len(waiting) == 1 else "")
        for battle in waiting
        for key, unit in battle.enemies.items()
    }


def subject_or_all(request: Request, records: Mapping[str, T]) -> list[T]:
    """The record that another box has picked, or else every one."""
    picked = records.get(request.subject or "")
    return list(records.values()) if picked is None else [picked]


def _courses(request: Request) -> Offered:
    trainees = subject_or_all(request, request.find_company().people)
    offered = [pair for each in trainees for pair in courses(request.rules, each).items()]
    offered.sort(key=lambda pair: pair[1].xp)
    if len(trainees) > 1:
        return {key: title(key) for key, _ in offered}
    return {key: (course.label, f"{course.xp} XP") for key, course in offered}


def _trainees(request: Request) -> Offered:
    everyone = request.find_company().people.items()
    return {key: (each.name, f"{job_of(each)}, {each.xp} XP") for key, each in everyone}


def _untrained(request: Request) -> Offered:
    """For the unit that is the subject."""
    company = request.find_company()
    unit = company.units[request.subject or ""]
    others = ((key, each) for key, each in company.people.items() if key != unit.pilot)
    return {key: person.name for key, person in others if not can_crew(person, unit)}


def _details(request: Request) -> Offered:
    held = (name for person in request.find_company().people.values() for name in person.abilities)
    return {key: title(key) for key in (*map(slug, held), "injuries", *DETAILS)}


def _stores(request: Request) -> Offered:
    spares = request.find_company().holdings.spares
    return {key: (held.name, f"{held.count} in store") for key, held in spares.items()}


def _loans(request: Request) -> Offered:
    return {
        key: (f"Loan of {long_date(loan.signed)}", f"{cbills(loan.balance)} owed")
        for key, loan in request.find_company().holdings.loans.items()
    }


def _ship_classes(request: Request) -> Offered:
    tables = map(request.rules.column, ("ship.dropship", "ship.jumpship"))
    return names(row.label for table in tables for row in table.rows)


def _suits(request: Request) -> Iterable[str]:
    return (name for name in request.rules.catalogue.designs if "(Sqd" in name)


def _catalogued(listed: Callable[[Request], Iterable[str]]) -> Suggested:
    """MegaMek's thousands of models and worlds are too many to send with a form."""
    return Suggested(lambda r: {} if r.live.megamek else names(sorted(listed(r))))


MODELS = _catalogued(lambda request: request.rules.catalogue.designs)


FACTIONS = Suggested(lambda r: names(faction_names(r.rules, r.live.clock.date.year)))


def person_as_entered(request: Request) -> dict[str, Any]:
    company = request.find_company()
    person = company.people[company.find_person(request.subject or "")]
    more = {"age": person.age_in(request.live.clock.date.year), "ability": person.abilities}
    return person.model_dump(mode="json", include=set(SetPerson.model_fields)) | more


def _unit_as_entered(request: Request) -> dict[str, Any]:
    company = request.find_company()
    unit = company.units[company.find_unit(request.subject or "")]
    lists = {"quirk": unit.quirks, "weapon": unit.weapons}
    return unit.model_dump(mode="json", include=set(SetUnit.model_fields)) | lists


def _unfought(request: Request) -> dict[str, Battle]:
    return {b.id: b for b in request.live.battles_of(request.find_company()) if not b.result}


def _battle_as_written(request: Request) -> dict[str, Any]:
    battles = _unfought(request)
    names = {key: battle.other_names for key, battle in battles.items()}
    battle = battles[find(request.subject or "", names, "battle without a result")]
    written = battle.script.model_dump(mode="json", exclude_defaults=True) if battle.script else {}
    for entered, objective in zip(
        written.get("objectives", ()), battle.objectives.values(), strict=True
    ):
        if objective.effects.cash:
            entered["effects"]["cash"] = cbills(objective.effects.cash).removesuffix(".00")
    return written | {"name": battle.name}


def _conditions(part: str) -> Choices:
    return lambda request: {key: row.label for key, row in conditions(request.rules)[part].items()}


def _villains(request: Request) -> Offered:
    waiting = {key: (each.name, "Not yet in play") for key, each in request.rules.villains.items()}
    known = request.find_company().villains.items()
    return waiting | {key: (each.name, each.standing().fate.status) for key, each in known}


def _ability_names(request: Request) -> Offered:
    return names(ability_names(request.rules).values())


def _villain_as_entered(request: Request) -> dict[str, Any]:
    key = find(request.subject or "", _villains(request).keys(), "villain")
    if (villain := request.find_company().villains.get(key)) is None:
        written = request.rules.villains[key]
        return written.model_dump(mode="json", exclude_defaults=True, exclude={"commands"})
    standing = villain.standing()
    texts = {"name", "reputation", "notes", "bounty", "abilities", "returns"}
    return villain.model_dump(mode="json", include=texts) | {
        "unit": standing.unit.name if standing.unit else None,
        "skills": skills_text(tuple(villain.skills)),
        "fate": standing.fate,
        "grudge": standing.grudge,
    }


_COUNTS = ("leadership", "tactics", "strategy", "negotiation", "xp", "hits", "edge", "shares")


def _unreleased(request: Request) -> Offered:
    company, today = request.find_company(), request.live.clock.date
    return {
        key: (handout.title, handout.heading.kind.label)
        for key, handout in request.rules.handouts.items()
        if handout.is_for(company) and not handout.release_to(company, today)
    }


CHOICES: dict[str, Choices] = {
    "person": people(),
    "pilot": people(lambda person: person.role.fights),
    "tech": people(lambda person: Role.TECH in (person.role, person.second_role)),
    "unit": units(),
    "vehicle": units(lambda unit: unit.kind in (UnitKind.VEHICLE, UnitKind.VTOL)),
    "platoon": units(lambda unit: unit.kind is UnitKind.INFANTRY),
    "lance": lambda r: {key: lance.title for key, lance in r.find_company().lances.items()},
    "company": lambda r: {key: company.name for key, company in r.live.companies.items()},
    "contract": contracts(Stage.SIGNED, Stage.ACTIVE),
    "battle": lambda request: named_battles(waiting_battles(request)),
    "ship": lambda r: {key: ship.name for key, ship in r.find_company().holdings.ships.items()},
    "loan": _loans,
    "ability": lambda request: ability_names(request.rules),
    "movement": rows_of("infantry.movement"),
    "employer": FACTIONS,
    "faction": FACTIONS,
    "model": MODELS,
    "world": _catalogued(lambda request: (world.name for world in request.rules.star_map.worlds)),
    "battle.amend battle": lambda r: named_battles(
        f.record for f in r.battles() if f.record.result
    ),
    **{part: _conditions(part) for part in ("terrain", "light", "weather")},
    "villain": Suggested(lambda request: names(each[0] for each in _villains(request).values())),
    **dict.fromkeys(("villain.add abilities", "villain.set abilities"), _ability_names),
    "villain.set villain": _villains,
    "villain.show subject": _villains,
    "battle.edit battle": lambda request: named_battles(_unfought(request).values()),
    "adventure.start episode": lambda request: {
        key: (episode.title, episode.kind.title())
        for key, episode in request.rules.episodes.items()
        if can_start(request.live, request.find_company(), episode)
    },
    "handout.release handout": _unreleased,
    "maps.own box": lambda request: {slug(box): box for box in boxes_of(request.rules)},
    "maps.own sheet": lambda request: {
        row.key: (row.label, row.text("box")) for row in request.rules.column(PUBLISHED).rows
    },
    "unit.approve unit": units(lambda unit: unit.consent is Consent.ASKED),
    "battle.resolve salvage": _enemies,
    "battle.show subject": lambda request: named_battles(
        found.record for found in request.battles()
    ),
    "market.use part": _stores,
    "person.promote person": people(lambda person: person.role.fights),
    "person.set drop": _details,
    "unit.assign untrained": _untrained,
    "person.train person": _trainees,
    "person.train subject": Depending("person", _courses),
    "enemies unit": MODELS,
    "objectives effects.unit": MODELS,
    "objectives effects.handout": lambda request: {
        key: handout.title for key, handout in request.rules.handouts.items()
    },
    "ship.add design": Suggested(_ship_classes),
    "unit.add name": MODELS,
    "unit.add-squad armor": _catalogued(_suits),
    "unit.mount platoon": units(lambda unit: unit.kind.is_troops),
    "unit.mount transport": units(lambda unit: unit.kind in LINE_UNITS),
    "unit.add-platoon weapon": rows_of("infantry.weapons"),
    "unit.equip weapon": rows_of("infantry.weapons"),
    "unit.repair unit": units(lambda unit: unit.state is not Damage.UNDAMAGED or unit.refit),
}

EDITS = {
    "villain.set": Editing(
        "villain",
        _villain_as_entered,
        cleared("none", "reputation", "notes")
        | cleared(["none"], "abilities")
        | cleared(0, "bounty", "grudge"),
    ),
    "battle.edit": Editing(
        "battle",
        _battle_as_written,
        cleared("none", "briefing", "notes", "against", "map", "villain")
        | cleared("none", "terrain", "light", "weather")
        | cleared("no", "surprise")
        | cleared(["none"], "objectives"),
        help="Rewrite a battle that has no result yet. Empty a box to take that part away.",
    ),
    "person.set": Editing(
        "person",
        person_as_entered,
        cleared("none", "notes", "brought")
        | cleared(0, *_COUNTS)
        | {detail.replace("-", "_"): {"drop": [detail]} for detail in DETAILS},
        unticked={"ability": "drop"},
    ),
    "unit.set": Editing(
        "unit",
        _unit_as_entered,
        cleared("none", "notes", "mini", "detail") | cleared(["none"], "quirk", "weapon"),
    ),
}
