"""The day of a mission: who is engaged, and whose vehicles start (`coopers.breakdown`)."""

from kitgen.engine.turn import Turn
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.people import Person
from kitgen.model.units import UnitKind
from kitgen.model.wording import counted
from kitgen.packs.base.roster.fitness import can_deploy
from kitgen.packs.coopers.applications import lapse_proposals
from kitgen.packs.coopers.missions import Named, find_portion, stop_letting, write_to_all
from kitgen.packs.coopers.state import (
    Category,
    Fielded,
    Mission,
    Progress,
    Tally,
    publish,
    vehicle_of,
    world_of,
)
from kitgen.packs.coopers.troops import category_of
from kitgen.packs.coopers.vehicles import condition_of, is_worn_out
from kitgen.rules.rulebook import Rules

NEGOTIATE, REPORT = "mission.negotiate", "mission.report"
_ON_FOOT = (Category.INFANTRY, Category.COMMAND)


def fighting_troops(company: Company) -> list[str]:
    seated = {unit.pilot for unit in company.active_units.values()}
    return [
        key
        for key, person in company.people.items()
        if key in seated or (person.role.fights and category_of(person) in _ON_FOOT)
    ]


def hindrance(rules: Rules, company: Company, key: str) -> str:
    """What keeps a TU at home, before any die is rolled."""
    person: Person = company.people[key]
    unit = company.unit_of(key)
    if person.hits >= rules.integer("heal.limits", "unfit"):
        return "wounded"
    if unit is None:
        return ""
    if vehicle_of(unit).job:
        return "in the workshop"
    if is_worn_out(rules, unit):
        return "worn out"
    return "" if can_deploy(rules, unit) else "not fit to deploy"


def _due(turn: Turn) -> dict[str, Mission]:
    missions = world_of(turn.campaign).missions
    return {key: each for key, each in missions.items() if each.is_open and each.day <= turn.today}


def call_for_choices(turn: Turn, _: CampaignState) -> None:
    for key, mission in _due(turn).items():
        if all(mission.engaged(portion) for portion in mission.portions):
            continue
        tag = key.upper()
        if mission.applications(Progress.APPLIED, Progress.OFFERED):
            answers = {f"See who wants {tag}": Command("mission.show", key)}
        else:
            answers = {
                f"Enter an ask for {tag}": Command(
                    "mission.apply", key, ask="CR", company="COMPANY"
                )
            }
        answers[f"Choose for {tag}"] = Command("mission.negotiate", key, company="COMPANY")
        question = f"{mission.title} is today. Whatever no company is hired for lapses."
        turn.ask(key, None, NEGOTIATE, question, optional=True, answers=answers)


def muster_all(turn: Turn, _: CampaignState) -> None:
    for key, mission in _due(turn).items():
        _muster(turn, key, mission)


def muster(turn: Turn, _: Company, arguments: Named) -> None:
    """Fight a mission today: close its applications, and roll for breakdowns."""
    key, mission, _portion = find_portion(turn.campaign, arguments.mission)
    if not mission.is_open:
        raise KitgenError(f"{mission.title} has been mustered or has lapsed.")
    if not mission.engaged():
        fix = Message("Choose an applicant with {mission.negotiate}.")
        raise KitgenError(f"Nobody is engaged on {mission.title}.", fix)
    _muster(turn, key, mission)


def _muster(turn: Turn, key: str, mission: Mission) -> None:
    mission.day = turn.today
    stop_letting(turn, key, mission)
    lapse_proposals(turn, mission)
    for application in mission.applications(Progress.APPLIED, Progress.OFFERED):
        application.progress = Progress.CLOSED
        write_to_all(turn, application, f"Your application for {mission.title} lapses.")
    if not mission.engaged():
        mission.over = True
        publish(turn, f"{mission.title} lapses, with nobody engaged.")
    for deal in mission.applications(Progress.ENGAGED):
        for company in map(turn.campaign.companies.__getitem__, deal.companies):
            committed = deal.forces.get(company.id) or fighting_troops(company)
            tally = mission.tallies[company.id] = _roll_call(turn, key, company, committed)
            fielded = f"{counted(len(tally.fielded), 'TU')} for {mission.title}"
            turn.report(" ".join([f"Mustered: {fielded}.", *tally.absent]), company)
            answers = {
                "Print the tally sheet": Command("print", "tally", key),
                "Enter the result": Command("mission.report", key, result="RESULT"),
                "Or settle it by dice": Command("mission.resolve", key),
            }
            question = f"{mission.title} waits for its tally."
            turn.ask(f"{key}-{company.id}", company, REPORT, question, answers=answers)


def _roll_call(turn: Turn, mission: str, company: Company, committed: list[str]) -> Tally:
    rules, tally = turn.rules, Tally()
    seats = {unit.pilot: key for key, unit in company.units.items()}
    for key in filter(company.people.__contains__, committed):
        person, seat = company.people[key], seats.get(key)
        unit, why = company.unit_of(key), hindrance(rules, company, key)
        if unit and not why and unit.kind is not UnitKind.INFANTRY:
            die = rules.row("coopers.condition", "die").text()
            thrown = turn.throw("coopers.breakdown", f"{mission}.{company.id}.{seat}", die)
            why = "broken down" if thrown > condition_of(rules, unit) else ""
        if why:
            tally.absent.append(f"{person.name}{f' ({unit.name})' if unit else ''}: {why}.")
        else:
            machine = unit.name if unit else None
            tally.fielded[key] = Fielded(name=person.name, unit=seat, machine=machine)
    return tally
