"""Undo and redo. What either replaces is kept in .kitgen/undone/, and the caller holds the lock."""

import json
import shutil
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from kitgen.model.campaign import CampaignState
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.storage.commit import campaign_bytes, commit, is_edited, last_revision
from kitgen.storage.history import FolderHistory
from kitgen.storage.house_files import backups, former_files
from kitgen.storage.layout import CAMPAIGN, Layout, fingerprint, unused
from kitgen.storage.seal import head_of
from kitgen.storage.stamped import read_stamped, stamp_of
from kitgen.storage.yaml_file import parse_yaml

COPIES_KEPT = 100
_AS_SAVED = "as-saved.yaml"


@dataclass(frozen=True)
class Move:
    """An undo or redo, worked out and not yet made."""

    current: bytes
    content: bytes
    start: int  # the journal's revision before it
    campaign: CampaignState
    commands: list[str]  # taken back or brought back; none if only campaign.yaml changes
    displaced: Path | None = None  # where the campaign.yaml that it replaces is kept
    drops_edits: bool = False
    files: dict[Path, bytes] = field(default_factory=dict)
    house: dict[str, bytes | None] = field(default_factory=dict)
    obsolete: list[Path] = field(default_factory=list)

    def make(self, layout: Layout) -> None:
        revisions = self.start, self.campaign.revision
        commit(layout, self.current, self.content, revisions, self.files, self.house, self.obsolete)


def plan_undo(layout: Layout, *, keep_file: bool = False) -> Move:
    """One command back, even from a campaign.yaml that cannot be read.

    With `keep_file`, the journal goes back to an older campaign.yaml instead.
    """
    current = campaign_bytes(layout)
    last = last_revision(layout, stamp_of(current))
    revision = stamp_of(current) or last
    if revision < last and not keep_file:
        raise KitgenError(
            f"{CAMPAIGN} is older than the journal, so there is no one command to take back.",
            Message("{} gives the way to each version.", Command("check")),
        )
    if revision >= last and keep_file:
        raise KitgenError(f"{CAMPAIGN} is not an older copy.", Message("Leave out {keep_file}."))
    if revision > last and layout.redo(last).exists():
        return _replacing(layout, current, layout.copy(last))
    source = layout.campaign if keep_file else _copy_before(layout, revision)
    content = layout.read(source)
    campaign = _parsed(content, layout.name(source))
    start, target = max(revision, last), campaign.revision

    kept = unused(layout.undone / f"{start:04}")
    gone = layout.later_than(target)
    house = _house_before(layout, range(start, target, -1))
    tables = [path for name in house if (path := layout.house / name).exists()]
    files = {kept / layout.name(path): path.read_bytes() for path in (*gone, *tables)}
    if layout.latest(start).exists():
        files[kept / _AS_SAVED] = layout.latest(start).read_bytes()
    if not keep_file:
        files[kept / CAMPAIGN] = current
    commands = [_command(layout, number) for number in range(target + 1, start + 1)]
    note = {"folder": kept.name, "onto": fingerprint(content), "commands": commands}
    files[layout.redo(target)] = json.dumps(note).encode()
    displaced = kept if keep_file else kept / CAMPAIGN
    drops_edits = not keep_file and is_edited(head_of(layout, start), current)
    return Move(
        current, content, start, campaign, commands, displaced, drops_edits, files, house, gone
    )


def plan_redo(layout: Layout, *, is_sound: bool) -> Move:
    """What the last undo took back. If campaign.yaml is not sound, the last saved one instead."""
    current = campaign_bytes(layout)
    revision = stamp_of(current)
    last = last_revision(layout, revision)
    if revision and revision > last and layout.redo(last).exists():
        return _catching_up(layout, current, last)
    if not is_sound and layout.latest(last).exists():
        return _replacing(layout, current, layout.latest(last))
    undone = undone_after(layout, last) if revision == last else None
    if undone is None:
        fix = Message(
            "It brings back what {} took, until another command changes the campaign.",
            Command("undo"),
        )
        raise KitgenError("There is nothing to redo.", fix)
    if undone.onto != fingerprint(current):
        raise KitgenError(
            f"{CAMPAIGN} was edited after the undo, and a redo would drop that edit.",
            f"Take the edit out, or enter the command again. Its files are in {undone.folder}.",
        )
    for source in (undone.folder / CAMPAIGN, undone.folder / _AS_SAVED):
        with suppress(KitgenError):  # the undo may have been from a damaged file
            content = layout.read(source)
            campaign = _parsed(content, layout.name(source))
            files, house = _brought_back(layout, [undone], campaign.revision)
            return Move(current, content, last, campaign, undone.commands, files=files, house=house)
    raise KitgenError(f"{undone.folder} has no sound {CAMPAIGN}.", "Enter the command again.")


@dataclass(frozen=True)
class Undone:
    folder: Path
    onto: str  # the fingerprint of the campaign.yaml that the undo left
    commands: list[str]


def undone_after(layout: Layout, revision: int) -> Undone | None:
    with suppress(OSError, ValueError, KeyError):
        note = json.loads(layout.redo(revision).read_bytes())
        return Undone(layout.undone / note["folder"], note["onto"], note["commands"])
    return None


def forget_the_undone(layout: Layout) -> None:
    """A new command has taken its place. Its files stay in undone/."""
    shutil.rmtree(layout.redo(0).parent, ignore_errors=True)


def _copy_before(layout: Layout, revision: int) -> Path:
    copy, head = layout.copy(revision - 1), head_of(layout, revision)
    if revision <= 1:
        raise KitgenError("There is nothing to undo.", "The founding cannot be taken back.")
    is_ours = copy.exists() and stamp_of(content := layout.read(copy)) == revision - 1
    if not is_ours or (head and head.seal and head.seal.before != fingerprint(content)):
        raise KitgenError(
            "There is nothing to undo: .kitgen/ has no copy from just before the last command.",
            f"It keeps them for the last {COPIES_KEPT} commands that were run in this folder. "
            "If that one was run on another computer, undo it there.",
        )
    return copy


def _replacing(layout: Layout, current: bytes, source: Path) -> Move:
    content = layout.read(source)
    campaign = _parsed(content, layout.name(source))
    displaced = layout.aside(CAMPAIGN) if current else None
    files = {displaced: current} if displaced else {}
    return Move(current, content, campaign.revision, campaign, [], displaced, files=files)


def _catching_up(layout: Layout, current: bytes, last: int) -> Move:
    """For a campaign.yaml from before an undo: it stays, and its journal comes back."""
    campaign, steps, reached = _parsed(current, CAMPAIGN), [], last
    while reached < campaign.revision and (undone := undone_after(layout, reached)):
        steps.append(undone)
        reached += len(undone.commands)
    if reached != campaign.revision:
        cause = f"The journal of this {CAMPAIGN} is not among what was undone."
        raise KitgenError(cause, Message("Go back with {}.", Command("undo")))
    files, house = _brought_back(layout, steps, reached)
    commands = [command for undone in steps for command in undone.commands]
    return Move(current, current, last, campaign, commands, files=files, house=house)


def _brought_back(
    layout: Layout, steps: list[Undone], revision: int
) -> tuple[dict[Path, bytes], dict[str, bytes | None]]:
    kept = {
        layout.root / path.relative_to(undone.folder): path.read_bytes()
        for undone in steps
        for path in undone.folder.glob("*/**/*")
        if path.is_file()
    }
    house: dict[str, bytes | None] = {p.name: kept[p] for p in kept if p.parent == layout.house}
    files = {path: data for path, data in kept.items() if path.parent != layout.house}
    return files | backups(layout, house, revision), house


def _house_before(layout: Layout, newest_first: range) -> dict[str, bytes | None]:
    house: dict[str, bytes | None] = {}
    for revision in newest_first:
        if _command(layout, revision) in ("import.table", "import.figures"):
            entry = FolderHistory(layout, revision).entry(revision)
            house |= former_files(layout, entry.arguments["house"], revision)
    return house


def _command(layout: Layout, revision: int) -> str:
    head = head_of(layout, revision)
    return head.command if head else ""


def _parsed(content: bytes, name: str) -> CampaignState:
    return read_stamped(parse_yaml(content, name), CampaignState)
