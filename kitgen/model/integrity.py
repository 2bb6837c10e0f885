"""Checks that span records: who pilots what, and which company a contract belongs to.

They read the data as typed, so that they still run when some other part of it is invalid.
Whatever has the wrong shape is passed over, since validation reports it.
"""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.errors import Location, Problem
from kitgen.model.fields import Choice, Record
from kitgen.model.journal import GM, PLAYERS
from kitgen.model.ledger import Entry
from kitgen.model.messages import Message
from kitgen.model.names import suggest
from kitgen.model.people import Person, Role
from kitgen.model.validation import is_misspelt
from kitgen.model.wording import listed

Typed = Mapping[str, Any]
Ids = Typed | None  # None when they cannot be read, and so nothing can be said to be missing

ChoiceT = TypeVar("ChoiceT", bound=Choice)

_ON_ROSTER = "who is not on the roster"
_A_LANCE = "which is not one of the company's lances"
_A_COMPANY = "which is not under 'companies'"


def integrity_problems(data: object) -> Iterator[Problem]:
    """For the data of a campaign or of a closed month."""
    books = _mapping(data)
    companies = _ids(books, "companies", CampaignState) if books.get("companies") else None
    if books.get("companies") == {}:
        yield Problem("The campaign has no company.", "Put one back.", ("companies",))
    for key, company in _records(books, "companies"):
        yield from _company_problems(key, company)
    for key, contract in _records(books, "contracts"):
        yield from _contract_problems(key, contract, companies)
    for key, battle in _records(books, "battles"):
        yield from _battle_problems(key, battle, books, companies)
    for key, prompt in _records(books, "prompts"):
        yield from _prompt_problems(key, prompt, books, companies)
    yield from _ledger_problems(_mapping(books.get("ledger")), companies)


def _company_problems(key: str, company: Typed) -> Iterator[Problem]:
    at = ("companies", key)
    if key in (GM, PLAYERS):
        cause: str = Message(
            "A company cannot have the id '{}', which {audience} uses for its readers.", key
        )
        yield Problem(cause, "Give it another id, here and wherever it is used.", at)
    people, lances = _ids(company, "people", Company), _ids(company, "lances", Company)
    yield from _unknown(company, (*at, "commander"), people, "The commander is", _ON_ROSTER)
    for person_id, person in _records(company, "people"):
        yield from _person_problems(person, (*at, "people", person_id))

    seats: dict[str, str] = {}
    for unit_id, unit in _records(company, "units"):
        place = (*at, "units", unit_id)
        name = _text(unit, "name") or unit_id
        yield from _unknown(unit, (*place, "pilot"), people, f"{name} is assigned to", _ON_ROSTER)
        yield from _unknown(unit, (*place, "lance"), lances, f"{name} is in", _A_LANCE)
        repair, tech = _mapping(unit.get("repair")), (*place, "repair", "tech")
        yield from _unknown(repair, tech, people, f"{name} is being repaired by", _ON_ROSTER)

        pilot_id = _text(unit, "pilot")
        pilot = _mapping((people or {}).get(pilot_id))
        who = _text(pilot, "name") or pilot_id
        role = _choice(pilot, "role", Role)
        if role and not role.fights:
            cause = f"{name} is assigned to {who}, whose role is {role}."
            fix = "Assign a MechWarrior or a vehicle crew, or remove the pilot line."
            yield Problem(cause, fix, (*place, "pilot"))
        elif pilot and seats.setdefault(pilot_id, unit_id) != unit_id:
            cause = f"{who} is the pilot of both {seats[pilot_id]} and {unit_id}."
            yield Problem(cause, "Remove one of the two pilot lines.", (*place, "pilot"))


def _person_problems(person: Typed, at: Location) -> Iterator[Problem]:
    role = _choice(person, "role", Role)
    if role is None or role is Role.DEPENDENT:
        return
    examples = {"gunnery": "4", "piloting": "5"} if role.fights else {"skill": "regular"}
    if role.fights and not _lacks(person, "gunnery", Person):
        return  # whether that is enough depends on the game
    if missing := [key for key in examples if _lacks(person, key, Person)]:
        who = _text(person, "name") or at[-1]
        lines = listed(f"'{key}: {examples[key]}'" for key in missing)
        cause = f"{who} has no {listed(missing, 'or')}, which every {role.label} needs."
        yield Problem(cause, f"Add {lines}, for example.", at)


def _contract_problems(key: str, contract: Typed, companies: Ids) -> Iterator[Problem]:
    at = ("contracts", key)
    yield from _unknown(contract, (*at, "company"), companies, f"{key} belongs to", _A_COMPANY)
    stage = _choice(contract, "stage", Stage)
    missing = [term for term in ("start", "end", "pay") if _lacks(contract, term, Contract)]
    if missing and stage not in (None, Stage.OFFER):
        yield Problem(
            f"Contract {key} is {stage}, and has no {listed(missing, 'or')}.",
            Message("Put back what was removed, or leave it an offer and use {contract.sign}."),
            at,
        )


def _battle_problems(key: str, battle: Typed, books: Typed, companies: Ids) -> Iterator[Problem]:
    at = ("battles", key)
    contracts = _ids(books, "contracts", CampaignState)
    yield from _unknown(battle, (*at, "company"), companies, f"{key} belongs to", _A_COMPANY)
    a_contract = "which is not under 'contracts'"
    yield from _unknown(battle, (*at, "contract"), contracts, f"{key} is part of", a_contract)
    company = _mapping((companies or {}).get(_text(battle, "company")))
    if battle.get("result") or not company:
        return  # those who fought it may have gone since
    lances = _ids(company, "lances", Company)
    yield from _unknown(battle, (*at, "lance"), lances, f"{key} is to be fought by", _A_LANCE)
    for lance in _items(battle.get("reinforcing")):
        place = (*at, "reinforcing")
        yield from _unknown({place[-1]: lance}, place, lances, f"{key} is joined by", _A_LANCE)


def _prompt_problems(key: str, prompt: Typed, books: Typed, companies: Ids) -> Iterator[Problem]:
    at = ("prompts", key)
    asked = None if prompt.get("company") == GM else companies
    yield from _unknown(prompt, (*at, "company"), asked, f"{key} is a question for", _A_COMPANY)
    battles = _ids(books, "battles", CampaignState)
    if prompt.get("action") == "battle.report" and battles is not None and key not in battles:
        cause = f"The campaign waits for the result of {key}, which is not under 'battles'."
        yield Problem(cause, "Put the battle back, or remove this prompt.", at)


def _ledger_problems(ledger: Typed, companies: Ids) -> Iterator[Problem]:
    for key in _mapping(ledger.get("opening")):
        at: Location = ("ledger", "opening", key)
        yield from _unknown({key: key}, at, companies, "The opening cash is for", _A_COMPANY)
    for index, entry in enumerate(_items(ledger.get("entries"))):
        if not isinstance(entry, dict):
            continue
        at = ("ledger", "entries", index)
        for side in ("from", "to"):
            yield from _unknown(entry, (*at, side), companies, f"The money goes {side}", _A_COMPANY)
        if _lacks(entry, "from", Entry) and _lacks(entry, "to", Entry):
            company = next(iter(companies or {}), "wolves")
            fix = f"Add 'from: {company}' for a cost, or 'to: {company}' for income."
            yield Problem("The entry has neither 'from' nor 'to'.", fix, at)


def _unknown(record: Typed, at: Location, ids: Ids, before: str, after: str) -> Iterator[Problem]:
    """A problem if the record's key at the end of `at` names something not among `ids`."""
    typed = _text(record, str(at[-1]))
    if typed and ids is not None and typed not in ids:
        yield Problem(f"{before} '{typed}', {after}.", suggest(typed, ids), at)


def _mapping(value: object) -> Typed:
    return value if isinstance(value, dict) else {}


def _items(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def _records(owner: Typed, key: str) -> Iterator[tuple[str, Typed]]:
    return ((name, _mapping(record)) for name, record in _mapping(owner.get(key)).items())


def _ids(owner: Typed, key: str, model: type[Record]) -> Ids:
    if isinstance(owner.get(key), dict):
        return _mapping(owner[key])
    return {} if _lacks(owner, key, model) else None


def _lacks(record: Typed, key: str, model: type[Record]) -> bool:
    return not record.get(key) and not is_misspelt(key, record, model)


def _text(record: Typed, key: str) -> str:
    value = record.get(key)
    return value if isinstance(value, str) else ""


def _choice(record: Typed, key: str, kind: type[ChoiceT]) -> ChoiceT | None:
    try:
        return kind(_text(record, key))
    except ValueError:
        return None
