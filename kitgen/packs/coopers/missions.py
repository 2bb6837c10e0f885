"""`coopers.missions`: posting missions, and finding them by name."""

from datetime import timedelta
from string import ascii_lowercase
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.campaign import Books
from kitgen.model.company import Company
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Day, Name, Text
from kitgen.model.messages import Message
from kitgen.model.names import find, slug
from kitgen.model.wording import listed
from kitgen.packs.coopers.bids import Draw
from kitgen.packs.coopers.state import (
    CR,
    Application,
    Fee,
    Mission,
    Progress,
    cr,
    publish,
    world_of,
    write_to,
)

LIVE = (Progress.APPLIED, Progress.OFFERED, Progress.ENGAGED)
Which = Annotated[str, Positional(), Shown("MISSION")]
_NOTICE = timedelta(weeks=3)


def find_portion(books: Books, typed: str) -> tuple[str, Mission, str | None]:
    """The mission's id, the mission, and the portion if that names just one."""
    world, wanted = world_of(books), slug(typed)
    for key, mission in world.missions.items():
        if portion := next((p for p in (wanted, f"m{wanted}") if p in mission.portions), None):
            return key, mission, portion
    number = wanted.removeprefix("m")
    if number.isdecimal() and f"m{number}" not in world.missions:
        was_posted = 0 < int(number[:9]) <= world.missions_posted
        cause = f"M{number} is over." if was_posted else f"There is no mission M{number}."
        raise KitgenError(cause, Message("See {mission.list}."))
    key = find(typed, {key: [m.title, key[1:]] for key, m in world.missions.items()}, "mission")
    mission = world.missions[key]
    return key, mission, next(iter(mission.portions)) if len(mission.portions) == 1 else None


def name_of(mission: Mission, portion: str) -> str:
    part = f", {mission.portions[portion]}" if len(mission.portions) > 1 else ""
    return f"{mission.title}{part}"


def names_of(books: Books, companies: list[str]) -> str:
    return listed(books.companies[key].name if key in books.companies else key for key in companies)


def write_to_all(turn: Turn, application: Application, text: str) -> None:
    for key in application.companies:
        write_to(turn, turn.campaign.companies[key], text)


def stop_letting(turn: Turn, key: str, mission: Mission) -> None:
    """Withdraw the questions about its applicants and its offers."""
    for prompt in (key, *(f"offer-{portion}" for portion in mission.portions)):
        turn.campaign.prompts.pop(prompt, None)


class Post(Arguments):
    title: Annotated[Name, Positional()]
    value: Annotated[Fee | None, CR] = Field(default=None, description="Your secret valuation.")
    portion: Annotated[dict[Name, Fee], Field(max_length=26), Shown("NAME=CR")] = Field(
        default_factory=dict,
        description=Message("In place of {value}: a part to let by itself."),
    )
    employer: Name = "An unnamed employer"
    on: Day | None = Field(default=None, description="When it is fought. Default: in three weeks.")
    briefing: Text = Field(default="", description="What is known, in Markdown. Everyone reads it.")
    requirements: Text = Field(
        default="", description="The forces that the employer wants. Everyone reads it."
    )
    objectives: Annotated[int, Field(ge=0, le=100)] = Field(
        default=0, description="How many key objectives it has."
    )


def post(turn: Turn, _: Company, arguments: Post) -> None:
    """Post a mission on the news sheet."""
    if bool(arguments.value) == bool(arguments.portion):
        raise KitgenError(
            "A mission needs one valuation.", Message("Give {value}, or else each {portion}.")
        )
    day = arguments.on or turn.today + _NOTICE
    if day < turn.today:
        raise KitgenError(f"{long_date(day)} is past.", "Give today or a later day.")
    world = world_of(turn.campaign)
    world.missions_posted += 1
    key = f"m{world.missions_posted}"
    parts = {
        key + x: part for x, part in zip(ascii_lowercase, arguments.portion.items(), strict=False)
    }
    parts = parts or {key: (arguments.title, arguments.value or 0)}
    mission = world.missions[key] = Mission(
        day=day,
        portions={at: name for at, (name, _) in parts.items()},
        **arguments.model_dump(
            include={"title", "employer", "briefing", "requirements", "objectives"}
        ),
    )
    mission.secret.valuations = {at: value for at, (_, value) in parts.items()}
    values = listed(f"{at.upper()} at {cr(value)}" for at, (_, value) in parts.items())
    turn.report(f"{mission.title} is posted for {long_date(day)}: {values}.")


def draw(turn: Turn, company: Company, arguments: Draw) -> None:
    """Let the dice post missions."""
    rows = turn.rules.column("coopers.off-table")
    for _ in range(arguments.count or rows.row("missions").integer()):
        key = f"m{world_of(turn.campaign).missions_posted + 1}"
        idea = turn.roll("coopers.mission-idea", key).row
        site = turn.roll("coopers.mission-place", key).label
        lots = turn.throw("coopers.valuation", key, rows.row("valuation").text())
        days = turn.throw("coopers.notice", key, rows.row("notice").text())
        terms = Post(
            title=f"{idea.label} at {site}",
            value=lots * rows.row("lot").integer(),
            employer=idea.text("employer"),
            on=turn.today + timedelta(days=days),
            requirements=idea.text("needs"),
            objectives=idea.integer("objectives"),
        )
        post(turn, company, terms)


class Named(Arguments):
    mission: Which


def cancel(turn: Turn, _: Company, arguments: Named) -> None:
    """Call a mission off, before any tally is in. Nobody is paid."""
    key, mission, _portion = find_portion(turn.campaign, arguments.mission)
    if mission.over or any(tally.achieved is not None for tally in mission.tallies.values()):
        raise KitgenError(f"{mission.title} has been fought or has lapsed.")
    for company in mission.tallies:
        turn.campaign.prompts.pop(f"{key}-{company}", None)
    stop_letting(turn, key, mission)
    del world_of(turn.campaign).missions[key]
    publish(turn, f"{mission.title} is called off.")
