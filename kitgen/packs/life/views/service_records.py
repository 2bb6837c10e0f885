"""A page for each warrior, with every step of their path."""

from dataclasses import dataclass

from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.names import title
from kitgen.model.people import Person
from kitgen.packs.base.roster.skills import combat_level, job_title, ranked_name
from kitgen.packs.life.founding import LATER_WARRIORS
from kitgen.packs.life.newcomers import find_life
from kitgen.packs.life.state import Life, lives_in
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request

EVERYONE = "all"


@dataclass(frozen=True)
class StepLine:
    stage: str
    roll: str
    result: str
    effect: str
    skills: str  # empty where they did not change


@dataclass(frozen=True)
class ServiceRecord:
    frame: Frame
    start: str
    path: tuple[StepLine, ...]
    mustering: tuple[StepLine, ...]
    today: tuple[Field, ...]
    abilities: tuple[str, ...]


@dataclass(frozen=True)
class RecordsView:
    frame: Frame
    records: tuple[ServiceRecord, ...]


def records_view(request: Request) -> RecordsView:
    company = request.find_company()
    if request.subject in (None, EVERYONE):
        found = [(company.people[key], life) for key, life in lives_in(company).items()]
        if not found:
            raise KitgenError(f"Nobody in {company.name} has a life path.", LATER_WARRIORS)
        name, heading = "service records", "Service records"
    else:
        found = [find_life(company, str(request.subject))]
        heading = found[0][0].name
        name = f"service record {heading}"
    frame = request.frame(
        request.books(), company, document="Service record", title=heading, name=name
    )
    return RecordsView(frame, tuple(_record(request, company, *one) for one in found))


def _record(request: Request, company: Company, person: Person, life: Life) -> ServiceRecord:
    rules = request.rules
    start = "/".join(str(rules.integer("life.terms", skill)) for skill in ("gunnery", "piloting"))
    lines, before = [], start
    for step in (*life.path, *life.mustering):
        skills = f"{step.gunnery}/{step.piloting}"
        lines.append(
            StepLine(step.stage, step.roll, step.result, step.effect, skills * (skills != before))
        )
        before = skills
    level = combat_level(rules, life.gunnery, life.piloting).label
    place = f"founder {life.founder}" if life.founder else "came later"
    played = f", played by {person.player}" if person.player else ""
    frame = request.frame(
        request.books(),
        company,
        document="Service record",
        title=person.name,
        name="service record",
        deck=f"{level} on joining in {life.rolled.year}, {place}{played}",
        form="Form L-1",
        fields=[
            Field("Affiliation", life.homeland),
            Field("Class", title(life.social_class)),
            Field("Education", life.school),
        ],
        key=Field("Gunnery/Piloting on joining", before),
    )
    key = next((key for key, other in company.people.items() if other is person), "")
    unit = company.unit_of(key) if key else None
    today = (
        Field("Serving as", f"{ranked_name(rules, person)}, {job_title(rules, person)}"),
        Field("’Mech", unit.name if unit else "None" if key else "Not yet hired"),
        Field("G/P", f"{person.gunnery}/{person.piloting}"),
        Field("Kills", str(person.kills)),
    )
    split = len(life.path)
    return ServiceRecord(
        frame, start, tuple(lines[:split]), tuple(lines[split:]), today, tuple(person.abilities)
    )


def if_any_lives(request: Request) -> list[str]:
    return [EVERYONE] if lives_in(request.find_company()) else []


def is_first_day(request: Request) -> bool:
    """For the night on which a character is made."""
    lives = lives_in(request.find_company()).values()
    return any(life.rolled == request.live.clock.date for life in lives)
