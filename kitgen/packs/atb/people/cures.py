"""Seeking and buying the cure for a permanent injury."""

from typing import Annotated

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Casualty, Company
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.staffing import Treatment
from kitgen.model.wording import cbills
from kitgen.model.working import Modifier
from kitgen.packs.atb.people.leaving import report_estate
from kitgen.packs.atb.people.payouts import pay_off
from kitgen.packs.atb.people.recruits import is_on_contract
from kitgen.packs.base.money.costs import require_cash
from kitgen.packs.base.roster.healing import is_spared
from kitgen.packs.base.universe.factions import capital_of, is_hiring_hall


def forget_treatments(turn: Turn, company: Company) -> None:
    company.staffing.treatments = []


class Patient(Arguments):
    person: Annotated[str, Positional()]


def seek_cure(turn: Turn, company: Company, arguments: Patient) -> None:
    """Pay for a month's search for someone who can treat a permanent injury."""
    rules, key = turn.rules, company.find_person(arguments.person)
    person, treatments = company.people[key], company.staffing.treatments
    if not person.injuries:
        raise KitgenError(f"{person.name} has no permanent injury.")
    plus = _hospital(turn, company)
    tried = [treatment.injury for treatment in treatments if treatment.person == key]
    untried = [i for i in person.injuries if person.injuries.count(i) > tried.count(i)]
    if not untried:
        turn.forbid(company, f"This month’s search for {person.name} is over (injury.cure).")
    fee = rules.number("injury.fees", "search")
    require_cash(turn, company, fee, "The search (injury.cure)")
    turn.post(company, -fee, "medical", f"Search for a cure, {person.name}")
    treatment = Treatment(person=key, injury=(untried or person.injuries)[0])
    treatments.append(treatment)
    subject = f"{company.id}.{key}.{treatment.injury}"
    if turn.roll("injury.search", subject, plus=plus).result != "found":
        turn.report(f"Nobody can treat {person.name} this month.", company)
        return
    points = turn.throw("injury.price", subject, rules.row("injury.fees", "dice").text(), plus=plus)
    treatment.price = points * rules.number("injury.fees", "price")
    turn.report(
        Message(
            "A surgeon will treat {} this month for {}. {} accepts.",
            person.name,
            cbills(treatment.price),
            Command("person.treat", key),
        ),
        company,
    )


def treat(turn: Turn, company: Company, arguments: Patient) -> None:
    """Buy the treatment that a search has found. It may cure, fail or kill."""
    key = company.find_person(arguments.person)
    person, treatments = company.people[key], company.staffing.treatments
    offers = (t for t in treatments if t.person == key and t.injury in person.injuries)
    offer = next((treatment for treatment in offers if treatment.price is not None), None)
    if offer is None or offer.price is None:
        raise KitgenError(
            f"No treatment is on offer for {person.name}.",
            Message("An offer lasts until the month ends. {person.seek-cure} looks for one."),
        )
    plus = _hospital(turn, company)
    require_cash(turn, company, offer.price, "The treatment (injury.cure)")
    turn.post(company, -offer.price, "medical", f"Treatment, {person.name}")
    offer.price, subject = None, f"{company.id}.{key}.{offer.injury}"
    outcome = turn.roll("injury.cure", subject, plus=plus).result
    if outcome == "cured":
        person.injuries.remove(offer.injury)
        treatments.remove(offer)
        turn.report(f"{person.name} is cured, and {offer.injury.label} is restored.", company)
    elif outcome == "dies" and not is_spared(turn.rules, company, key):
        company.fallen.append(Casualty(name=person.name, died=turn.today))
        turn.report(f"{person.name} dies under treatment.", company)
        report_estate(turn, company, person.name, pay_off(turn, company, key, subject, dead=True))
    else:
        turn.report(f"The treatment does nothing for {person.name}.", company)


def _hospital(turn: Turn, company: Company) -> list[Modifier]:
    """What the world adds to the rolls. Forbids a search where there can be none."""
    rules, world = turn.rules, company.place.world
    clinic = rules.column("injury.clinics").get(world)
    if company.journey or is_on_contract(turn, company):
        turn.forbid(company, "A cure needs the company off contract and at rest (injury.cure).")
    elif not (
        clinic
        or capital_of(rules, world, turn.today.year)
        or is_hiring_hall(rules, world, turn.today)
    ):
        turn.forbid(
            company,
            f"{world} is neither a capital nor a hiring hall (injury.cure).",
            Message("Go to one with {company.travel}."),
        )
    return [Modifier(label=world, value=clinic.integer())] if clinic else []
