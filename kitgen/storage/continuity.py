"""Whether campaign.yaml carries on from the last command, whatever has been done to it since."""

from collections.abc import Iterator
from contextlib import suppress

from kitgen.model.books_audit import ledger_problems
from kitgen.model.campaign import CampaignState, Clock
from kitgen.model.dates import long_date, month_of
from kitgen.model.errors import KitgenError, Problem
from kitgen.model.messages import Command, Message, sentences
from kitgen.model.wording import counted
from kitgen.storage.commit import last_revision
from kitgen.storage.history import FolderHistory
from kitgen.storage.layout import Layout, fingerprint
from kitgen.storage.seal import Head, head_of

_REVISION = ("revision",)


def steps_done(clock: Clock) -> str:
    return fingerprint(" ".join(sorted(clock.done)).encode()) if clock.done else ""


def revision_problems(layout: Layout, revision: int) -> Iterator[Problem]:
    """An editor that was left open can save a file from before a command, or before an undo."""
    last = last_revision(layout, revision)
    if revision < last:
        head = head_of(layout, last)
        reached = f", up to {long_date(head.until)}" if head else ""
        later = counted(last - revision, "command")
        newer = (
            Message("{} brings back the newer file, and keeps this one aside.", Command("redo"))
            if layout.latest(last).exists()
            else "To go on from the newer file, fetch it from your backup or other computer."
        )
        yield Problem(
            f"This is an older copy of the campaign. The journal has {later} more{reached}.",
            Message(
                "{} {} goes on from this one, and takes back {}.",
                newer,
                Command("undo", keep_file=True),
                later,
            ),
            _REVISION,
        )
    elif revision > last and layout.redo(last).exists():
        yield Problem(
            "This copy of the campaign is from before an undo.",
            Message(
                "{} goes on from this file. {} goes back again.", Command("redo"), Command("undo")
            ),
            _REVISION,
        )


def is_edited(head: Head | None, content: bytes) -> bool:
    """Whether campaign.yaml is known to differ from what that command saved."""
    return bool(head and head.seal and head.seal.after != fingerprint(content))


def calendar_problems(
    layout: Layout, campaign: CampaignState, head: Head | None, content: bytes
) -> Iterator[Problem]:
    """Hand edits that would skip or repeat a day's business, or make money from nothing."""
    clock = campaign.clock
    if head and clock.date != head.until:
        harm = "skip" if clock.date > head.until else "repeat"
        yield Problem(
            f"The date was changed from {head.until}, which would {harm} wages, repairs and rolls.",
            Message(
                "Put back {}. Move the calendar with {} or {}.",
                head.until,
                Command("advance", days="N"),
                Command("undo"),
            ),
            ("clock", "date"),
        )
    elif head and head.seal and is_edited(head, content):
        if head.seal.done != steps_done(clock):
            yield Problem(
                "The list under 'done' was changed, which would skip or repeat today's business.",
                sentences("Put it back.", way_back(layout, campaign.revision)),
                ("clock", "done"),
            )
        history, closed = FolderHistory(layout, campaign.revision), {}
        with suppress(KitgenError):  # whatever needs that month will say what is wrong with it
            closed = {month: history.month(month) for month in history.months()[-1:]}
        yield from ledger_problems(campaign, month_of(clock.date), closed)


def way_back(layout: Layout, revision: int) -> str:
    if not layout.latest(revision).exists():
        return ""
    return Message("{} brings back the file as the last command left it.", Command("redo"))
