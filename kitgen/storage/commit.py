"""The one commit point of every change, undo and redo: the replacing of campaign.yaml.

A note in .kitgen/ covers the moments around it. It says that the journal may run ahead of
campaign.yaml for now, which would otherwise mean that an older file was saved over the live one.
"""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from kitgen.model.errors import KitgenError
from kitgen.storage.atomic import staged, write_atomically
from kitgen.storage.layout import CAMPAIGN, Layout
from kitgen.storage.seal import head_of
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
