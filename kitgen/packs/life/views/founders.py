"""The founders' roster."""

from dataclasses import dataclass

from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.names import title
from kitgen.model.people import Person
from kitgen.packs.life.paths import minus
from kitgen.packs.life.state import Life, founders_of
from kitgen.packs.life.views.service_records import (
    EVERYONE,
)
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request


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
        years=minus(life.years),
        notes=", ".join(notes),
    )


def if_any_founders(request: Request) -> list[str]:
    return [EVERYONE] if founders_of(request.find_company()) else []
