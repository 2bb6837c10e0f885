"""The founders' sheet, and each warrior's service record."""

from dataclasses import dataclass

from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.names import title
from kitgen.model.people import Person
from kitgen.model.wording import with_sign
from kitgen.packs.base.roster.skills import combat_level, job_title, ranked_name
from kitgen.packs.life.founding import LATER_WARRIORS, find_life
from kitgen.packs.life.state import Life, founders_of, lives_in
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


@dataclass(frozen=True)
class FounderLine:
    number: int
    name: str
    post: str
    homeland: str
    background: str
    skills: str
    mech: str
    years: str
    notes: str


@dataclass(frozen=True)
class FoundersView:
    frame: Frame
    founders: tuple[FounderLine, ...]
    gone: int


def founders_view(request: Request) -> FoundersView:
    company = request.find_company()
    lives = founders_of(company)
    if not lives:
        raise KitgenError(
            f"No founder of {company.name} has a life path.",
            Message("{} lists the company as it stands.", Command("print", "toe")),
        )
    frame = request.frame(
        request.books(),
        company,
        document="Founders’ roster",
        title="The founders",
        name="founders",
        deck="As they stood on the day that they signed the charter",
        form="Form L-2",
        fields=[
            Field("Founded", str(company.founded.year)),
            Field(
                "From officer school", str(sum(x.education.makes_officers for x in lives.values()))
            ),
            Field("Came with a ’Mech", str(sum(bool(life.mech) for life in lives.values()))),
        ],
        key=Field("Still serving", str(len(lives))),
    )
    lines = tuple(_founder(company.people[key], life) for key, life in lives.items())
    return FoundersView(frame, lines, max(line.number for line in lines) - len(lines))


def _founder(person: Person, life: Life) -> FounderLine:
    notes = [life.school] if life.education.makes_officers else []
    if life.second_skill and life.second_level:
        notes.append(f"{life.second_level.label} {life.second_skill.label}")
    return FounderLine(
        number=life.founder,
        name=person.name,
        post=title(life.post),
        homeland=life.homeland,
        background=title(life.social_class),
        skills=f"{life.gunnery}/{life.piloting}",
        mech=life.mech,
        years=with_sign(life.years),
        notes=", ".join(notes),
    )


def if_any_founders(request: Request) -> list[str]:
    return [EVERYONE] if founders_of(request.find_company()) else []
