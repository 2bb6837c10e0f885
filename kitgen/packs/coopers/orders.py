"""A company's order form: all that it asks of the umpire, taken whole or not at all."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, ValidationError

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, FromFile, Shown
from kitgen.model.campaign import CampaignState, ClosedMonth
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError, Location, Problem, refuse_if_any
from kitgen.model.fields import Choice, Text
from kitgen.model.form_fields import COMPANY, seal
from kitgen.model.messages import Command, Message
from kitgen.model.names import slug
from kitgen.model.validation import validation_problems
from kitgen.packs.coopers import (
    applications,
    bids,
    missions,
    reputation,
    selling,
    suppliers,
    troops,
    vehicles,
)
from kitgen.packs.coopers.state import Category, Credits, Fee, standing_of, world_of

# Several names in one box, or as a YAML list.
Names = Annotated[str, BeforeValidator(lambda v: ", ".join(map(str, v)) if type(v) is list else v)]
Small = Annotated[int, Field(ge=0, le=50)]
# Where it was written, and the command that it amounts to.
Line = tuple[Location, Callable[[Turn, Company, Any], None], type[Arguments], dict[str, Any]]


class Answer(Choice):
    ACCEPT = "accept"
    WITHDRAW = "withdraw"


def _listed(typed: object) -> object:
    return _split(typed) if isinstance(typed, str) else typed


def _each(description: str) -> Any:
    return Field(default_factory=dict, description=description)


class Orders(Arguments, FromFile):
    document: ClassVar[str] = "orders"

    ask: Annotated[dict[str, Fee], Shown("MISSION=CR")] = _each("Apply for a mission.")
    partner: Annotated[dict[str, Names], Shown("MISSION=COMPANIES")] = _each(
        "Apply jointly. Each partner must send the same ask."
    )
    force: Annotated[dict[str, Names], Shown("MISSION=TUS")] = _each("Commit only these.")
    answer: Annotated[dict[str, Answer], Shown("MISSION=ANSWER")] = _each("accept or withdraw.")
    bid: Annotated[dict[str, Fee], Shown("HIRELING=CR")] = _each("A sealed bid.")
    rebid: Annotated[dict[str, Fee], Shown("HIRELING=CR")] = _each("In a bidding war.")
    regular: Annotated[dict[Category, Small], Shown("CATEGORY=N")] = _each("Hire Regulars.")
    untrained: Annotated[dict[Category, Small], Shown("CATEGORY=N")] = _each("Hire Untrained.")
    buy: Annotated[dict[str, Names], Shown("SUPPLIER=ITEMS")] = _each("Order from a supplier.")
    modify: Annotated[dict[str, Names], Shown("SUPPLIER=ITEMS")] = _each(
        "Have the maker fit these."
    )
    dealer: Annotated[list[str], Shown("UNIT"), BeforeValidator(_listed)] = Field(
        default_factory=list, description="Sell to a dealer."
    )
    advert: Annotated[dict[str, Credits], Shown("UNIT=CR")] = _each("Advertise. 0 withdraws.")
    repair: Annotated[list[str], Shown("UNIT"), BeforeValidator(_listed)] = Field(
        default_factory=list, description="Have the engineers rebuild a wreck."
    )
    overhaul: Annotated[dict[str, Small], Shown("UNIT=POINTS")] = _each("Raise its condition.")
    fit: Annotated[dict[str, Text], Shown("UNIT=ITEM")] = _each(
        "Have a workshop fit it, from stores if it is there."
    )
    clear: Small = Field(default=0, description="Points of Notoriety to clear.")
    notes: Text = Field(default="", description="Anything else, for the umpire to act on.")

    @classmethod
    def admit_form(
        cls,
        campaign: CampaignState,
        printed_for: Mapping[str, str],
        seal: str,
        closed: Iterable[ClosedMonth] = (),
    ) -> None:
        company = campaign.companies.get(printed_for.get(COMPANY, ""))
        if company and seal == seal_of(company):
            standing_of(company).forms_read += 1
            return
        read = range(standing_of(company).forms_read) if company else ()
        if company and any(seal == seal_of(company, earlier) for earlier in read):
            cause = f"These orders are a repeat: a form of this number from {company.name} is in."
        else:
            cause = "The form is from another campaign."
        raise KitgenError(
            cause,
            Message("Print a new one with {}.", Command("print", "orders", audience="COMPANY")),
        )


def seal_of(company: Company, forms_read: int | None = None) -> str:
    """From the company's own affairs alone."""
    count = standing_of(company).forms_read if forms_read is None else forms_read
    return seal(company.id, company.name, company.founded, count)


def _split(names: str) -> list[str]:
    return [name.strip() for name in re.split(r"[,;\n]", names) if name.strip()]


def tags(letter: str, keys: Iterable[str]) -> dict[str, str]:
    """As the papers number them, such as V2 for a company's second vehicle."""
    return {f"{letter}{number}": key for number, key in enumerate(keys, start=1)}


def _hire(turn: Turn, company: Company, terms: troops.Hire) -> None:
    """With a line that needs no rolled name, so that a preview has it."""
    what = troops.described(turn.rules, terms.category, terms.grade)
    turn.report(f"Hiring {terms.count} × {what}.", company)
    troops.hire(turn, company, terms)


def _lines(campaign: CampaignState, company: Company, typed: Orders) -> Iterator[Line]:
    """Sales come first, so that they can pay for the rest, and bids last, against what is left."""
    known = tags("V", vehicles.vehicles_of(company)) | tags("S", world_of(campaign).suppliers)

    def named(text: str) -> str:
        return known.get(text.strip().upper(), text)

    if typed.clear:
        yield ("clear",), reputation.clear, reputation.Clear, {"points": typed.clear}
    for unit in typed.dealer:
        yield ("dealer", unit), selling.sell, selling.Sell, {"unit": named(unit), "dealer": True}
    for unit, price in typed.advert.items():
        terms: dict[str, Any] = {"unit": named(unit), "advert": True, "price": price}
        yield ("advert", unit), selling.sell, selling.Sell, terms
    for grade, counts in (("regular", typed.regular), ("untrained", typed.untrained)):
        for category in filter(counts.get, counts):
            terms = {"category": category, "grade": grade, "count": counts[category]}
            yield (grade, category.value), _hire, troops.Hire, terms
    for firm, items in (entry for entry in typed.buy.items() if _split(entry[1])):
        terms = {
            "supplier": named(firm),
            "item": _split(items),
            "modify": _beside(typed.modify, firm),
        }
        yield ("buy", firm), suppliers.order, suppliers.Order, terms
    for unit in typed.repair:
        yield ("repair", unit), vehicles.release, vehicles.Release, {"unit": named(unit)}
    for unit in filter(typed.overhaul.get, typed.overhaul):
        terms = {"unit": named(unit), "points": typed.overhaul[unit]}
        yield ("overhaul", unit), vehicles.overhaul, vehicles.Overhaul, terms
    for unit, part in typed.fit.items():
        in_store = slug(part) in map(slug, standing_of(company).parts)
        terms = {"unit": named(unit), "part": part, "own_parts": in_store}
        yield ("fit", unit), vehicles.modify, vehicles.Modify, terms
    for key, answer in typed.answer.items():
        run = applications.accept if answer is Answer.ACCEPT else applications.withdraw
        yield ("answer", key), run, missions.Named, {"mission": key}
    for key, ask in typed.ask.items():
        terms = {"partner": _beside(typed.partner, key), "force": _beside(typed.force, key)}
        yield (
            ("ask", key),
            applications.propose,
            applications.Apply,
            {"mission": key, "ask": ask, **terms},
        )
    for field, place, fees in (("rebid", bids.rebid, typed.rebid), ("bid", bids.bid, typed.bid)):
        for key, fee in fees.items():
            yield (field, key), place, bids.PlaceBid, {"hireling": key, "fee": fee}


def _beside(column: Mapping[str, str], row: str) -> list[str]:
    return [
        name for key, names in column.items() if slug(key) == slug(row) for name in _split(names)
    ]


def _strays(typed: Orders) -> Iterator[Problem]:
    for field, needs in (("partner", "ask"), ("force", "ask"), ("modify", "buy")):
        for key in getattr(typed, field):
            if slug(key) not in map(slug, getattr(typed, needs)):
                yield Problem(f"{key} has no '{needs}' to go with it.", "Add that.", (field, key))


def enter(turn: Turn, company: Company, typed: Orders) -> None:
    """Read a company's order form: applications, bids, hiring, orders, adverts and the workshop."""
    if typed == Orders():
        raise KitgenError(
            "The orders are empty.", Message("Fill in the form, save it, and give {source=FILE}.")
        )
    problems = list(_strays(typed))
    for place, run, model, terms in _lines(turn.campaign, company, typed):
        try:
            run(turn, company, model.model_validate(terms))
        except ValidationError as error:
            problems += [replace(p, at=place) for p in validation_problems(error, model)]
        except KitgenError as error:
            problems += [replace(p, at=place) for p in error.problems]
    if problems:
        fix = "Mend or clear those lines, and enter the orders again."
        problems.append(Problem("None of these orders was entered, not even the sound ones.", fix))
    refuse_if_any(problems)
    if typed.notes:
        turn.report(f"{company.name} writes: {typed.notes}")
