"""`kitgen undo` and `kitgen redo`."""

from contextlib import suppress
from pathlib import Path

from kitgen.app.outcome import Handling, Outcome
from kitgen.app.queries.status import next_commands, prompts_of
from kitgen.app.watching import Opened
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message, deed
from kitgen.model.wording import counted
from kitgen.storage.folder import CampaignFolder
from kitgen.storage.layout import CAMPAIGN, Layout
from kitgen.storage.undo import Move, undone_after


def undo(path: Path, handling: Handling | None = None, *, keep_file: bool = False) -> Outcome:
    folder = CampaignFolder(path)
    with folder.lock():
        if handling:
            handling.require_seen(folder.digest())
        move = folder.undo(keep_file=keep_file)
    # Redo is the way back. The file matters only to somebody who has been editing files.
    kept = f" What it replaced is kept as {move.displaced}." * (move.drops_edits or keep_file)
    report = Message("Took back {}.{}", _named(move.commands), kept)
    edits = Message(
        "Your hand edits to {} since then went with it. {} brings all back.",
        CAMPAIGN,
        Command("redo"),
    )
    return _outcome(move, report, [edits] if move.drops_edits else [])


def redo(path: Path, handling: Handling | None = None) -> Outcome:
    folder = CampaignFolder(path)
    if not folder.exists:
        folder.plan_redo()  # refuses unless a deleted campaign.yaml can be brought back
    with folder.locked():
        if handling:
            handling.require_seen(folder.digest())
        move = folder.redo()
    kept = f" The file that it replaced is kept as {move.displaced}." if move.displaced else ""
    return _outcome(move, Message("Brought back {}.{}", _redone(move), kept), [])


def preview_undo(path: Path, *, keep_file: bool = False) -> str:
    move = CampaignFolder(path).plan_undo(keep_file=keep_file)
    edits = f" Your hand edits to {CAMPAIGN} since then would go with it." * move.drops_edits
    day = long_date(move.campaign.clock.date)
    return Message("Undo would take back {} and return to {}.{}", _named(move.commands), day, edits)


def preview_redo(path: Path) -> str:
    move = CampaignFolder(path).plan_redo()
    day = long_date(move.campaign.clock.date)
    return Message("Redo would bring back {} and go to {}.", _redone(move), day)


def next_redo(path: Path, opened: Opened | None) -> str:
    """What a redo would bring back, in a word or two. `opened` is None if it cannot be opened."""
    if opened:
        undone = undone_after(Layout(path), opened.campaign.revision)
        return _named(undone.commands) if undone else ""
    with suppress(KitgenError):
        commands = CampaignFolder(path).plan_redo().commands
        return _named(commands) if commands else "the last saved file"
    return ""


def _named(commands: list[str]) -> str:
    if len(commands) > 1:
        return counted(len(commands), "command")
    return deed(commands[0]) if any(commands) else "the last command"


def _redone(move: Move) -> str:
    return _named(move.commands) if move.commands else f"{CAMPAIGN} as kitgen last saved it"


def _outcome(move: Move, report: str, warnings: list[str]) -> Outcome:
    return Outcome(
        date=move.campaign.clock.date.isoformat(),
        report=[report],
        rolls=[],
        prompts=prompts_of(move.campaign),
        warnings=warnings,
        _next=next_commands(move.campaign),
    )
