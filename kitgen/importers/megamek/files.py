"""The files that matter in a MegaMek or MekHQ folder, zipped or loose."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from enum import Enum
from functools import partial
from pathlib import Path
from typing import NoReturn

from kitgen.importers.text import decode
from kitgen.model.errors import refuse_file
from kitgen.user_files import MEGABYTE

MOST_FILES = 200_000
_MOST_MEGABYTES = 2000
_MOST_PACKING = 100  # real data shrinks to about a twentieth at best
_MOST_NESTING = 2  # a zipped install holds zips
# MegaMek itself passes over `unsupported`. The rest hold nothing that we read.
_PASSED_OVER = re.compile(
    r"\..*|__macosx|unsupported|boards|campaigns|docs|fonts|images|jre|lib|logs|savegames|sounds"
    r"|backups?|bin|licenses|mapgen|mapsetup|mmconf|names|scenario\w*|storyarcs|stratcon\w*"
)
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)


class Kind(Enum):
    """With a pattern for its path, and the most megabytes that one may hold."""

    MTF = r".*\.mtf", 2
    BLK = r".*\.blk", 2
    RENAMES = r".*/name_changes\.txt", 20
    FIGURES = r".*/units\.(txt|csv)", 100
    TABLE = r".*/rats?([_ -][^/]*|\.zip)?/.*\.txt", 2
    AVAILABILITY = r".*/forcegenerator([^/]*|/)\d{4}\.xml", 20
    XML = r".*/((universe|ratdata)/.*|[^/]*(planet|system|faction|ratdata)[^/]*)\.xml", 300
    YAML = r".*/(universe/[^/]*|.*(system|faction).*)\.ya?ml", 2
    ZIP = r".*\.zip", 500

    @classmethod
    def of(cls, path: str) -> "Kind | None":
        return next((kind for kind in cls if re.fullmatch(kind.value[0], path.lower())), None)


class UnreadableError(Exception):
    """One file cannot be used. The others still can."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line


@dataclass(frozen=True)
class File:
    name: str  # from the folder, through any zip
    kind: Kind
    size: int
    read: Callable[[], bytes]

    def text(self) -> str:
        decoded = decode(self.read())
        if decoded is None or "\0" in decoded.text.rstrip("\0"):
            raise UnreadableError("It is not text.")
        return decoded.text


def refuse(name: str, cause: str, fix: str = "Take it out, or download it again.") -> NoReturn:
    refuse_file(name, cause, fix)


def list_files(source: Path, closing: ExitStack) -> list[File]:
    """Zipped files come first, so that a user's own loose ones can replace them."""
    try:
        root = source.resolve()
        if root.is_dir():
            found = _loose(root)
        elif zipfile.is_zipfile(root) or root.suffix.lower() == ".zip":
            found = iter([File(root.name, Kind.ZIP, root.stat().st_size, root.read_bytes)])
        else:
            cause = "It is not a folder or a zip." if root.exists() else "There is no such folder."
            refuse(str(source), cause, "Give the folder that MegaMek or MekHQ was unpacked into.")
        files, total = [], 0
        for count, file in enumerate(_unzipped(found, root.name, closing, _MOST_NESTING)):
            total += file.size
            if total > _MOST_MEGABYTES * MEGABYTE or count > MOST_FILES:
                cause = f"It holds over {MOST_FILES:,} files or {_MOST_MEGABYTES:,} MB of data."
                refuse(str(source), cause, "Give MegaMek’s or MekHQ’s own folder.")
            if file.kind is not Kind.ZIP:
                files.append(file)
    except OSError as error:
        refuse(str(error.filename or source), f"It cannot be read ({error.strerror}).", "")
    return sorted(files, key=lambda file: (-file.name.lower().count(".zip/"), file.name))


def _loose(root: Path) -> Iterator[File]:
    folders = [root]
    while folders:
        for path in folders.pop().iterdir():
            name = path.relative_to(root).as_posix()
            kind = Kind.of(f"/{root.name}/{name}")
            if _PASSED_OVER.fullmatch(path.name.lower()) or not (kind or path.is_dir()):
                continue
            if path.is_symlink():
                if path.exists() and not path.resolve().is_relative_to(root):
                    fix = "Put a copy in its place, or import the folder that it leads to."
                    refuse(name, "It is a link that leaves the folder.", fix)
            elif path.is_dir():
                folders.append(path)
            elif kind and path.is_file():
                yield File(name, kind, path.stat().st_size, path.read_bytes)


def _unzipped(files: Iterator[File], root: str, closing: ExitStack, depth: int) -> Iterator[File]:
    for file in files:
        if file.size > (most := file.kind.value[1]) * MEGABYTE:
            refuse(file.name, f"It holds over {most} MB, which is too much for such a file.")
        yield file
        if file.kind is Kind.ZIP:
            if not depth:
                refuse(file.name, "It is a zip within a zip within a zip.", "Unpack it.")
            yield from _unzipped(_members(file, root, closing), root, closing, depth - 1)


def _members(file: File, root: str, closing: ExitStack) -> Iterator[File]:
    try:
        archive = closing.enter_context(zipfile.ZipFile(io.BytesIO(file.read())))
    except _ZIP_FAULTS:
        refuse(file.name, "It is not a zip, or is cut short.")
    members = archive.infolist()
    if sum(member.file_size for member in members) > max(file.size * _MOST_PACKING, 10 * MEGABYTE):
        refuse(file.name, f"It would unpack to over {_MOST_PACKING} times its size.")
    for member in members:
        path = member.filename.replace("\\", "/")
        parts = [part for part in path.lower().split("/") if part != "."]
        if ".." in parts or re.match(r"/|[A-Za-z]:", path):
            refuse(file.name, f"It holds a path that leaves the folder: {path[:80]!r}.")
        name = f"{file.name}/{path}"
        kind = Kind.of(f"/{root}/{name}")
        if kind and not any(map(_PASSED_OVER.fullmatch, parts)):
            yield File(name, kind, member.file_size, partial(_extract, archive, member, name))


def _extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> bytes:
    # Only these two methods stop at the size that is asked for.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        refuse(name, "It is packed in a way that MegaMek does not read.", "Unpack the zip.")
    try:
        with archive.open(member) as stream:
            return stream.read(member.file_size + 1)
    except (*_ZIP_FAULTS, RuntimeError):
        refuse(name, "It is damaged, or locked with a password.")
