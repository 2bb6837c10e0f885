"""The desk's pick-lists for Against the Bot's actions and listings."""

from collections.abc import Callable, Iterable
from typing import Any

from kitgen.model.battle import Battle, BattleKind
from kitgen.model.contract import CommandRights, Contract, Stage
from kitgen.model.dates import long_date
from kitgen.model.holdings import Market
from kitgen.model.names import find, slug, title
from kitgen.model.people import Person, Role
from kitgen.model.units import Consent, Damage, Unit, UnitKind
from kitgen.model.wording import cbills
from kitgen.packs.atb.battles.adding import scenario_tables
from kitgen.packs.atb.events.monthly import event_ids
from kitgen.packs.atb.materiel.stock import civilian_vehicles, on_sale
from kitgen.packs.atb.people.training import courses
from kitgen.packs.base.battles.mapsheets import PUBLISHED, boxes_of
from kitgen.packs.base.roster.abilities import ability_names
from kitgen.packs.base.roster.person_commands import DETAILS, SetPerson
from kitgen.packs.base.roster.unit_commands import SetUnit
from kitgen.views.choices import (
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


def _job(person: Person) -> str:
    if person.role.fights:
        return "{} {}/{}".format(person.role.label, *person.skills)
    return f"{person.skill.label} {person.role}" if person.skill else person.role.label


def people(wanted: Callable[[Person], object] = bool) -> Choices:
    def choices(request: Request) -> Offered:
        everyone = request.find_company().people.items()
        return {key: (person.name, _job(person)) for key, person in everyone if wanted(person)}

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
    return lambda request: _contracts(request.live.contracts_of(request.find_company(), *stages))


def _contracts(found: Iterable[Contract]) -> Offered:
    return {contract.id: (contract.title, contract.employer.name) for contract in found}


def _battles(found: Iterable[Battle]) -> Offered:
    return {b.id: (b.name or b.summary, f"{b.lance_name}, {long_date(b.date)}") for b in found}


def _waiting(request: Request) -> list[Battle]:
    return [b for b in request.live.battles_of(request.find_company()) if b.is_waiting]


def _coming(request: Request) -> Offered:
    return _battles(b for b in request.live.battles_of(request.find_company()) if not b.is_revealed)


def _enemies(request: Request) -> Offered:
    waiting = _waiting(request)
    return {
        key: (unit.tag, unit.name if len(waiting) == 1 else "")
        for battle in waiting
        for key, unit in battle.enemies.items()
    }


def _recruits(request: Request) -> Offered:
    recruits = request.find_company().staffing.recruits
    return {key: (each.person.name, _job(each.person)) for key, each in recruits.items()}


def _courses(request: Request) -> Offered:
    everyone = request.find_company().people.values()
    return {key: title(key) for person in everyone for key in courses(request.rules, person)}


def _details(request: Request) -> Offered:
    held = (name for person in request.find_company().people.values() for name in person.abilities)
    return {key: title(key) for key in (*map(slug, held), "injuries", *DETAILS)}


def _on_sale(request: Request) -> Offered:
    offers = on_sale(request.rules, request.live, request.find_company())
    civilian = civilian_vehicles(request.rules, request.live.clock.date.year)
    return {
        **{key: (o.model, f"{o.market} market, {cbills(o.price)}") for key, o in offers.items()},
        **{slug(name): (name, "civilian") for name in civilian},
    }


def _stores(request: Request) -> Offered:
    spares = request.find_company().holdings.spares
    return {key: (held.name, f"{held.count} in store") for key, held in spares.items()}


def _loans(request: Request) -> Offered:
    return {
        key: (f"Loan of {long_date(loan.signed)}", f"{cbills(loan.balance)} owed")
        for key, loan in request.find_company().holdings.loans.items()
    }


def _prizes(request: Request) -> Offered:
    prizes = request.find_company().spoils.prizes
    return {key: prize.unit.name if prize.unit else "A recruit" for key, prize in prizes.items()}


def _wanted_by_buyers(request: Request) -> Offered:
    company = request.find_company()
    return {key: company.units[key].name for key in company.spoils.bids if key in company.units}


def _ship_classes(request: Request) -> Offered:
    tables = map(request.rules.column, ("ship.dropship", "ship.jumpship"))
    return names(row.label for table in tables for row in table.rows)


def _scenarios(request: Request) -> Offered:
    return {
        key: (known[-1], title(key.partition(".")[0]))
        for key, known in scenario_tables(request.rules).items()
    }


def _catalogued(listed: Callable[[Request], Iterable[str]]) -> Suggested:
    """MegaMek's thousands of models and worlds are too many to send with a form."""
    return Suggested(lambda r: {} if r.live.megamek else names(sorted(listed(r))))


_MODELS = _catalogued(lambda request: request.rules.catalogue.designs)
_FACTIONS = Suggested(lambda r: names(row.label for row in r.rules.column("faction.list").rows))

CHOICES: dict[str, Choices] = {
    "person": people(),
    "pilot": people(lambda person: person.role.fights),
    "tech": people(lambda person: Role.TECH in (person.role, person.second_role)),
    "recruit": _recruits,
    "unit": units(),
    "vehicle": units(lambda unit: unit.kind in (UnitKind.VEHICLE, UnitKind.VTOL)),
    "platoon": units(lambda unit: unit.kind is UnitKind.INFANTRY),
    "lance": lambda r: {key: lance.title for key, lance in r.find_company().lances.items()},
    "company": lambda r: {key: company.name for key, company in r.live.companies.items()},
    "offer": contracts(Stage.OFFER),
    "contract": contracts(Stage.SIGNED, Stage.ACTIVE),
    "battle": lambda request: _battles(_waiting(request)),
    "listing": _on_sale,
    "market": lambda request: {market.value: market.label for market in Market},
    "ship": lambda r: {key: ship.name for key, ship in r.find_company().holdings.ships.items()},
    "loan": _loans,
    "prize": _prizes,
    "scenario": _scenarios,
    "mission": rows_of("contract.terms-by-mission"),
    "event": lambda request: {key: title(key) for key in event_ids(request.rules)},
    "ability": lambda request: ability_names(request.rules),
    "movement": rows_of("infantry.movement"),
    "employer": _FACTIONS,
    "faction": _FACTIONS,
    "model": _MODELS,
    "into": _MODELS,
    "world": _catalogued(lambda request: (world.name for world in request.rules.star_map.worlds)),
    "battle.amend battle": lambda r: _battles(f.record for f in r.battles() if f.record.result),
    "battle.pick battle": lambda r: _battles(b for b in _waiting(r) if b.kind is BattleKind.BIG),
    "battle.choose play": _coming,
    "battle.choose resolve": _coming,
    "maps.own box": lambda request: {slug(box): box for box in boxes_of(request.rules)},
    "maps.own sheet": lambda request: {
        row.key: (row.label, row.text("box")) for row in request.rules.column(PUBLISHED).rows
    },
    "unit.approve unit": units(lambda unit: unit.consent is Consent.ASKED),
    "battle.drop battle": lambda r: _battles(b for b in _waiting(r) if b.drop),
    "battle.resolve salvage": _enemies,
    "battle.show subject": lambda request: _battles(found.record for found in request.battles()),
    "contract.add command": lambda request: {each.value: each.label for each in CommandRights},
    "contract.add enemy": _FACTIONS,
    "contract.adjust contract": contracts(Stage.OFFER, Stage.SIGNED, Stage.ACTIVE),
    "contract.show subject": lambda r: _contracts(found.record for found in r.contracts()),
    "contract.sign world": FREE_TEXT,
    "market.order part": rows_of("parts.table"),
    "market.use part": _stores,
    "person.free person": people(lambda person: person.bondsman is not None),
    "person.promote person": people(lambda person: person.role.fights),
    "person.reassign person": people(lambda person: person.role is Role.ADMIN),
    "person.seek-cure person": people(lambda person: person.injuries),
    "person.set drop": _details,
    "person.settle person": lambda r: {
        key: claim.name for key, claim in r.find_company().staffing.claims.items()
    },
    "person.train subject": _courses,
    "person.treat person": people(lambda person: person.injuries),
    "ship.add design": Suggested(_ship_classes),
    "unit.add name": _MODELS,
    "unit.add-platoon weapon": rows_of("infantry.weapons"),
    "unit.equip weapon": rows_of("infantry.weapons"),
    "unit.repair unit": units(lambda unit: unit.state is not Damage.UNDAMAGED or unit.refit),
    "unit.trade unit": _wanted_by_buyers,
}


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


def _contract_as_entered(request: Request) -> dict[str, Any]:
    own = {each.id: each for each in request.live.contracts_of(request.find_company())}
    contract = own[find(request.subject or "", own.keys(), "contract")]
    morale = contract.secret.morale if contract.stage is Stage.ACTIVE else None
    return {"briefing": contract.briefing, "notes": contract.secret.notes, "morale": morale}


_COUNTS = ("leadership", "tactics", "strategy", "negotiation", "xp", "hits", "edge", "shares")

EDITS = {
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
    "contract.adjust": Editing(
        "contract", _contract_as_entered, cleared("none", "briefing", "notes")
    ),
    "company.adjust": Editing(
        None,
        lambda request: {"rating": request.find_company().rating_adjustment},
        cleared(0, "rating"),
        always=("rating",),
    ),
}
