"""Keeping a set's folder fit to hand over: no one else's secrets, and no pages that are untrue."""

import re
from contextlib import suppress
from pathlib import Path

from kitgen.model.errors import KitgenError
from kitgen.model.journal import GM, PLAYERS
from kitgen.model.messages import Message
from kitgen.model.names import portable
from kitgen.model.wording import counted
from kitgen.storage.layout import Layout
from kitgen.storage.outputs import Outputs, PrintRecord, content_of

_GM_COPY = re.compile(r".+-gm(-kept)?(-\d+)?\.(pdf|html|mul)")
_ARCHIVE = re.compile(r".+-archive-gm\.pdf")


def secret_of(audience: str, *, has_rivals: bool, gm_only: bool) -> str:
    """Who alone may read a file, or nothing if anyone may."""
    if gm_only:
        return GM
    return audience if has_rivals and audience != PLAYERS else ""


def is_anothers(record: PrintRecord, folder: Path, audience: str) -> bool:
    """Whether the folder holds a set for someone who must not see this audience's secrets."""
    is_there = any((folder / name).exists() for name in record.order)
    return is_there and record.audience not in ("", GM, audience)


def require_safe_place(outputs: Outputs, path: Path, secret_of: str) -> None:
    """Refuse to put a file with secrets anywhere inside a folder that others are handed."""
    own = (outputs.home / "output").resolve()
    for folder in path.resolve().parents if secret_of else ():
        if folder == own or folder in own.parents:  # nobody hands over the campaign itself
            return
        record = PrintRecord.read(folder)
        if is_anothers(record, folder, secret_of) or folder == own / PLAYERS:
            raise KitgenError(
                f"{folder} holds the papers for {record.audience or PLAYERS}, "
                f"and {path.name} has secrets from them.",
                Message("Give {out} another folder, or leave it out."),
            )


def require_own_folder(record: PrintRecord, folder: Path, audience: str) -> None:
    if is_anothers(record, folder, audience):
        raise KitgenError(
            f"{folder} holds the set for {record.audience}, and this one has secrets from them.",
            Message("Give {out} another folder, or leave it out."),
        )


def remove_secrets(outputs: Outputs, record: PrintRecord, folder: Path, audience: str) -> None:
    """Move to the GM's own folder whatever this audience may not read."""
    if audience == GM or not folder.is_dir():
        return
    inside = folder.resolve()
    owners = {inside / path.name: GM for path in folder.iterdir() if _GM_COPY.fullmatch(path.name)}
    owners |= {inside / n: sheet.secret_of for n, sheet in record.files.items() if sheet.secret_of}
    owners |= {path: note.secret_of for path, note in outputs.under(folder).items()}
    # The record came with the folder, so its names are not trusted to stay inside it.
    secrets = [
        path
        for path, owner in owners.items()
        if owner not in ("", audience) and path.is_file() and ".." not in path.parts
    ]
    refuge = outputs.home / "output" / GM / portable(f"from-{inside.name}")
    here = [path for path in secrets if path.parent == inside]
    below = [path for path in secrets if inside in path.parent.parents]
    # Nobody hands over a folder that holds the campaign's own output/.
    if stuck := here if inside in refuge.parents else below:
        raise KitgenError(
            f"{stuck[0]} holds secrets, so {folder} is no place for the set for {audience}.",
            Message("Give {out} another folder, or leave it out."),
        )
    for path in here:
        outputs.move(path, refuge, owners[path])
    if here:
        outputs.warnings.append(
            f"{folder} held {counted(len(here), 'file')} with secrets, now moved to {refuge}."
        )


def remove_stale(outputs: Outputs, folder: Path, stale: set[str], wanted: set[str]) -> list[str]:
    """Remove the `stale` files and any that show undone play, and say so.

    A document that is `wanted` stays in its other formats too, and so does a file that was changed.
    """
    inside, stems = folder.resolve(), {Path(name).stem for name in wanted}
    undone = {
        path.name
        for path, note in outputs.under(folder).items()
        if path.parent == inside and outputs.is_undone(note) and note.content == content_of(path)
    }
    removed = 0
    for path in list(folder.iterdir()):
        is_stale = path.name in stale and path.stem not in stems
        is_undone = path.name in undone - wanted
        with suppress(OSError, KitgenError):  # a viewer has it open, so it waits for the next time
            if _ARCHIVE.fullmatch(path.name):  # a backup, which cannot be printed again
                if is_undone:
                    outputs.move(path, aside := Layout(outputs.home).undone, GM)
                    outputs.warnings.append(f"{path.name} holds undone play. It is now in {aside}.")
            elif is_stale or is_undone:
                path.unlink()
                removed += 1
    return [f"Removed {counted(removed, 'file')} that the set no longer has."] if removed else []
