"""The one commit point of every change, undo and redo, and whether the file carries on from it.

A note in .kitgen/ covers the moments around it. It says that the journal may run ahead of
campaign.yaml for now, which would otherwise mean that an older file was saved over the live one.
"""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from kitgen.model.books_audit import ledger_problems
from kitgen.model.campaign import CampaignState, Clock
from kitgen.model.dates import long_date, month_of
from kitgen.model.errors import KitgenError, Problem
from kitgen.model.messages import Command, Message, sentences
from kitgen.model.wording import counted
from kitgen.storage.atomic import staged, write_atomically
from kitgen.storage.history import FolderHistory
from kitgen.storage.layout import CAMPAIGN, Layout, fingerprint
from kitgen.storage.seal import Head, head_of
from kitgen.storage.stamped import stamp_of


@dataclass(frozen=True)
class Pending:
    low: int  # with campaign.yaml at this revision,
    high: int  # files up to this one are leftovers
    lands: int  # the revision after the change
    house: dict[str, str | None] = field(default_factory=dict)  # in base64, or None to remove


def pending_in(layout: Layout) -> Pending | None:
    with suppress(OSError, ValueError, TypeError):
        return Pending(**json.loads(layout.pending.read_bytes()))
    return None


def commit(
    layout: Layout,
    current: bytes,
    content: bytes,
    revisions: tuple[int, int],
    files: Mapping[Path, bytes],
    house: Mapping[str, bytes | None] = {},
    obsolete: Iterable[Path] = (),
) -> None:
    """From the first of `revisions` to the second. The caller holds the lock, and has settled.

    `files` are written before the commit point. `house` changes and `obsolete` goes after it.
    """
    plan = {name: None if d is None else b64encode(d).decode() for name, d in house.items()}
    pending = Pending(min(revisions), max(revisions), revisions[1], plan)
    made = [path for path in files if not path.exists()]
    try:
        write_atomically(layout.pending, json.dumps(asdict(pending)).encode())
        for path, data in files.items():
            write_atomically(path, data)
        with ExitStack() as stack:
            for name, table in house.items():
                if table is not None:
                    stack.enter_context(staged(layout.house / name, table))
            with staged(layout.campaign, content):
                require_unchanged(layout, current)
    except BaseException as error:
        if content == current or campaign_bytes(layout) != content:
            with suppress(OSError):
                for path in (*made, layout.pending):
                    path.unlink(missing_ok=True)
            raise
        if not isinstance(error, OSError):  # it has landed, and `settle` will do the rest
            raise
    with suppress(OSError, KitgenError):
        for path in (*obsolete, *(layout.house / n for n, data in house.items() if data is None)):
            path.unlink(missing_ok=True)
        settle(layout)


def settle(layout: Layout) -> None:
    """Finish the last change if it reached its commit point, or else clear it away."""
    if not (pending := pending_in(layout)):
        return
    content = campaign_bytes(layout)
    revision = stamp_of(content)
    if revision == pending.lands:
        for name, encoded in pending.house.items():
            _put(layout, layout.house / Path(name).name, encoded)
    if revision == pending.low:
        layout.set_aside(layout.later_than(revision))
        layout.remove_empty_folders()
    elif revision != pending.high:
        return  # the file is damaged or old, and the note still holds for the right one
    layout.pending.unlink()
    if revision == pending.lands:
        keep_latest(layout, revision, content)


def keep_latest(layout: Layout, revision: int, content: bytes) -> None:
    """For the day that an editor saves an older file over this one."""
    latest = layout.latest(revision)
    with suppress(OSError):
        write_atomically(latest, content)
        for path in set(latest.parent.iterdir()) - {latest}:
            path.unlink()


def last_revision(layout: Layout, revision: int | None) -> int:
    """That of the journal's last finished command, given campaign.yaml's own."""
    last = max(layout.entries(), default=0)
    pending = pending_in(layout)
    if pending and revision in (None, pending.low) and last <= pending.high:
        return min(last, pending.low)
    if revision and revision < last == min(n for n in layout.entries() if n > revision):
        head = head_of(layout, last)
        if not (head and head.seal):  # format 1 had no note, and a crash left one entry
            return revision
    return last


def campaign_bytes(layout: Layout) -> bytes:
    return layout.read(layout.campaign) if layout.campaign.exists() else b""


def require_unchanged(layout: Layout, content: bytes) -> None:
    if campaign_bytes(layout) != content:
        cause = f"{CAMPAIGN} was changed while this command ran, so nothing was saved."
        raise KitgenError(cause, "Run the command again.")


def _put(layout: Layout, path: Path, encoded: str | None) -> None:
    data = None if encoded is None else b64decode(encoded)
    if data != (path.read_bytes() if path.exists() else None):
        layout.set_aside([path] if path.exists() else [])
        if data is not None:
            write_atomically(path, data)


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
