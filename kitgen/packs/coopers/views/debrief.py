"""A mission's after-action report, which is public once every tally is in."""

from collections.abc import Iterator
from dataclasses import replace

from kitgen.model.campaign import Books
from kitgen.model.dates import add_months, long_date
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.model.names import find
from kitgen.model.working import Modifier, total_value
from kitgen.packs.coopers.missions import names_of
from kitgen.packs.coopers.state import Mission, Tally, world_of
from kitgen.packs.coopers.views.sheet import (
    Column,
    Section,
    Sheet,
    Table,
    number,
    sheet,
    table,
    world_frame,
)
from kitgen.views.frame import Field
from kitgen.views.request import Request


def _fought(request: Request) -> Iterator[tuple[str, Mission, Books]]:
    """Newest first."""
    for books in [request.books()] if request.month else request.books_until(request.live):
        missions = reversed(world_of(books).missions.items())
        yield from ((key, each, books) for key, each in missions if each.over and each.tallies)


def fought_missions(request: Request) -> list[str]:
    return list(dict.fromkeys(key for key, _, _ in _fought(request)))


def is_recent(request: Request) -> bool:
    since = add_months(request.live.clock.date, -1)
    return any(key == request.subject and each.day >= since for key, each, _ in _fought(request))


def debrief_view(request: Request) -> Sheet:
    fought: dict[str, tuple[Mission, Books]] = {}
    for key, mission, books in _fought(request):
        fought.setdefault(key, (mission, books))  # an amended one is in later books too
    if not fought:
        raise KitgenError(
            "No mission is over yet.", Message("Enter every tally with {mission.report}.")
        )
    names = {key: [mission.title, key[1:]] for key, (mission, _) in fought.items()}
    latest = max(fought, key=lambda key: fought[key][0].day)
    key = find(request.subject, names, "finished mission") if request.subject else latest
    mission, books = fought[key]
    frame = world_frame(
        request,
        books,
        document="After-action report",
        title=mission.title,
        name=f"{mission.day} debrief {key}",
        deck=f"Fought by {names_of(books, list(mission.tallies))}",
        form="Form W-4",
        fields=[Field("Employer", mission.employer), Field("Fought on", long_date(mission.day))],
        key=Field("Mission", key.upper()),
    )
    parts = (_part(names_of(books, [at]), tally) for at, tally in mission.tallies.items())
    return sheet(replace(frame, day=mission.day, revision=None), parts)


def _part(company: str, tally: Tally) -> Section:
    columns = [Column("TU", 44, "name"), Column("Vehicle", 52), Column("Fate"), number("XP", 11)]
    rows = (
        (t.name, t.machine, t.fate.capitalize() or "Unhurt", t.xp) for t in tally.fielded.values()
    )
    after = "It left the field with {} Honour and {} Notoriety.".format(*tally.after or "??")
    if total_value(tally.notoriety):
        after = f"Notoriety earned also comes off Honour. {after}"
    absent = f" Left behind: {' '.join(tally.absent)}" if tally.absent else ""
    return Section(
        company,
        "mission achieved" if tally.achieved else "mission failed",
        table(columns, rows),
        pair=(_lines("Honour", tally.honour), _lines("Notoriety", tally.notoriety)),
        prose=tally.notes,
        note=after + absent,
    )


def _lines(what: str, lines: list[Modifier]) -> Table:
    rows = [
        (f"{line.label}: {line.working[:1].lower()}{line.working[1:]}", line.value)
        for line in lines
    ]
    return table(
        [Column(what), number("Points", 14)], rows or [("None", 0)], ("Earned", total_value(lines))
    )
