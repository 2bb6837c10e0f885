"""The players' say in an offer: a lower employer, the other mission, a temperament."""

from typing import Annotated, Any

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.contract import Clause, Contract, Stage
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name
from kitgen.model.messages import Message
from kitgen.model.names import find, slug, title
from kitgen.model.wording import listed
from kitgen.packs.atb.contracts.drafting import describe_offer
from kitgen.packs.atb.contracts.finding import find_offer
from kitgen.packs.atb.records import OfferTerms
from kitgen.packs.camops import stages
from kitgen.packs.camops.halls import Footing, hall_on, negotiator
from kitgen.packs.camops.offers import employer_names, mission_column, one_employer, write_up
from kitgen.packs.camops.stages import reread_clauses
from kitgen.packs.camops.state import (
    CAMOPS,
    Deal,
    Engine,
    ForceType,
    Profile,
    Temper,
    Traits,
    deal_of,
    force_of,
    read,
)
from kitgen.views.desk import Choices, Editing, Offered, Suggested, cleared, rows_of
from kitgen.views.request import Request

_OPPOSITES = ({Temper.STINGY, Temper.GENEROUS}, {Temper.CONTROLLING, Temper.LENIENT})

Offer = Annotated[str, Positional(), Field(description="The offer to change.")]


def _find(turn: Turn, company: Company, typed: str) -> tuple[Contract, Deal]:
    offer = find_offer(turn, company, typed)
    if (deal := deal_of(offer)) is None:
        raise KitgenError(
            f"{offer.id} was not made by Campaign Operations rules.", "Choose another offer."
        )
    return offer, deal


def _announce(turn: Turn, company: Company, offer: Contract) -> None:
    clauses = ", ".join(f"{clause.label} {offer.clauses.label(clause)}" for clause in Clause)
    turn.report(f"{describe_offer(offer)} {clauses}.", company)


class ChooseEmployer(Arguments):
    offer: Offer
    employer: Annotated[Name, Positional()] = Field(
        description="A lower class, such as minor-power or independent, or a faction."
    )


def choose_employer(turn: Turn, company: Company, arguments: ChooseEmployer) -> None:
    """Take a lower row of the employer table for an offer, or pick its faction."""
    rules, year = turn.rules, turn.today.year
    offer, deal = _find(turn, company, arguments.offer)
    if deal.force is ForceType.GOVERNMENT:
        turn.forbid(company, "A government force serves its own state (camops.force-types).")
    speaker = negotiator(company)
    footing = Footing(deal.force, deal.hall, deal.reputation, speaker.negotiation if speaker else 0)
    named = find(arguments.employer, employer_names(rules), "employer")
    _check_choice(turn, company, deal, named)
    if named == stages.INDEPENDENT:
        named = stages.roll_independent(turn, offer.id, footing)
    chosen = stages.class_of(rules, named, year)
    faction = stages.roll_member(turn, offer.id, named) if named == chosen else named

    before, after = (mission_column(rules, deal.force, c) for c in (deal.employer_class, chosen))
    if before != after and deal.job.margin is not None:
        deal.job = stages.roll_job(turn, offer.id, after, deal.job.margin)
    deal.employer_class, deal.is_picked = chosen, named != chosen
    typed = {c.value: offer.clauses.label(c) for c in Clause if c not in offer.clause_dice}
    kept = OfferTerms.model_validate(
        {**typed, "lapses": offer.lapses, "briefing": offer.briefing, "notes": offer.secret.notes}
    )
    redrafted = write_up(turn, company, offer.id, deal, faction, footing, kept)
    redrafted.agreed = offer.agreed
    _announce(turn, company, redrafted)


def _check_choice(turn: Turn, company: Company, deal: Deal, named: str) -> None:
    rules, year, held = turn.rules, turn.today.year, deal.employer_class
    ladder = stages.ladder(rules)
    independents = [row.result for row in rules.column("camops.employer-independent").rows]
    wanted = stages.class_of(rules, named, year)
    if named == stages.INDEPENDENT:
        cause = "The employer is an independent already" * (held in independents)
    elif named != wanted and named not in stages.members(rules, wanted, year):
        cause = f"{stages.party_of(rules, named, year).name} is not hiring in {year}"
    elif wanted == held:
        cause = f"The employer is a {title(held)} already" * (named == held)
        cause = cause or "The faction has been picked once already" * deal.is_picked
    elif held not in ladder or wanted not in ladder[: ladder.index(held)]:
        cause = f"{title(wanted)} is a higher row than {title(held)}"
    elif wanted in independents and held not in independents:
        cause = f"{title(wanted)} needs a roll among the independents, so take 'independent' first"
    else:
        cause = ""
    if cause:
        turn.forbid(company, f"{cause} (camops.employer).")


class ChooseMission(Arguments):
    offer: Offer
    mission: Annotated[Name, Positional()] = Field(description="Such as garrison-duty.")


def choose_mission(turn: Turn, company: Company, arguments: ChooseMission) -> None:
    """Take the other mission, where an offer gives a choice of two."""
    rules = turn.rules
    offer, deal = _find(turn, company, arguments.offer)
    job = deal.job
    if job.instead is None:
        raise KitgenError(
            f"{offer.id} is for {offer.mission_name} alone (camops.mission-special).",
            Message("Write another offer with {contract.add}."),
        )
    if find(arguments.mission, [job.mission, job.instead], "mission in this offer") == job.instead:
        job.mission, job.instead = job.instead, job.mission
        stages.assign(rules, offer, job.mission)
        offer.months = stages.months_of(rules, job)
        reread_clauses(turn, offer, deal)
    _announce(turn, company, offer)


class SetTemperament(Arguments):
    employer: Annotated[Name, Positional()] = Field(description="A faction, or such as noble.")
    trait: Annotated[list[Temper], Shown("|".join(Temper))] = Field(
        default_factory=list, description="With none, the employer is ordinary."
    )


def set_temperament(turn: Turn, company: Company, arguments: SetTemperament) -> None:
    """Make an employer stingy or generous, controlling or lenient, in its offers from now on."""
    tempers = list(dict.fromkeys(arguments.trait))
    for pair in _OPPOSITES:
        if pair <= set(tempers):
            raise KitgenError(f"An employer cannot be both {listed(sorted(pair))}.", "Keep one.")
    rules, year = turn.rules, turn.today.year
    employer = stages.party_of(rules, one_employer(turn, arguments.employer), year)
    known = company.kept_by(CAMOPS, Profile).tempers
    known[employer.id] = tempers
    if not tempers:
        del known[employer.id]
    turn.report(f"{employer.name} is {listed(tempers) or 'an ordinary employer'}.", company)
    for offer in turn.campaign.contracts_of(company, Stage.OFFER):
        if (deal := deal_of(offer)) and offer.employer.id == employer.id:
            deal.tempers = list(tempers)
            reread_clauses(turn, offer, deal)
            _announce(turn, company, offer)


def _employers(request: Request) -> Offered:
    return {
        key: names[0] if names else title(key)
        for key, names in employer_names(request.rules).items()
    }


# The desk's pick-lists.
CHOICES: dict[str, Choices] = {
    "mission": rows_of(stages.MISSIONS),
    "employer": Suggested(_employers),
    "contract.employer employer": _employers,
    "company.force state": Suggested(rows_of("faction.list")),
}


def _force_as_entered(request: Request) -> dict[str, Any]:
    company = request.find_company()
    profile = read(company, Profile)
    return {
        "kind": force_of(request.rules, company),
        "state": profile.state,
        "covert": profile.seeks_covert,
        "peacetime_cost": profile.peacetime_cost,
    }


def _traits_as_entered(request: Request) -> dict[str, Any]:
    company = request.find_company()
    person = company.people[company.find_person(request.subject or "")]
    return read(person, Traits).model_dump(mode="json")


def _tempers_as_entered(request: Request) -> dict[str, Any]:
    names = {key: [str(name)] for key, name in _employers(request).items()}
    tempers, typed = read(request.find_company(), Profile).tempers, request.subject or ""
    key = slug(typed) if slug(typed) in tempers else find(typed, names, "employer")
    return {"trait": tempers.get(key, [])}


def _hall_as_entered(request: Request) -> dict[str, Any]:
    world, campaign = request.find_company().place.world, request.live
    return {"grade": hall_on(request.rules, campaign, world, campaign.clock.date), "world": world}


def _engine_as_entered(request: Request) -> dict[str, Any]:
    company = request.find_company()
    engine = read(company.units[company.find_unit(request.subject or "")], Engine)
    return {"kind": engine.type, "tons": engine.tons}


EDITS = {
    "hall.set": Editing(None, _hall_as_entered, always=("grade", "world")),
    "unit.engine": Editing("unit", _engine_as_entered, always=("kind", "tons")),
    "company.force": Editing(None, _force_as_entered, cleared(0, "peacetime_cost")),
    "reputation.traits": Editing("person", _traits_as_entered, cleared(0, "connections", "wealth")),
    "reputation.ships": Editing(None, lambda r: {"berths": read(r.find_company(), Profile).berths}),
    "contract.temperament": Editing("employer", _tempers_as_entered, always=("trait",)),
}
