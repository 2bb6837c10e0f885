"""Writing what is printed or exported. Only a file that is still as kitgen wrote it is replaced."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from hashlib import file_digest, sha256
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.storage.atomic import staged, write_atomically
from kitgen.storage.layout import Layout, unused

SET_RECORD = ".printed.json"


class Sheet(BaseModel):
    source: str  # a digest of what the file was made from
    content: str  # and of the file
    is_passing: bool = False  # it is `tonight`'s
    scope: str = ""  # the part of the kit that it was printed for, unless that was the whole
    secret_of: str = ""  # the GM or company that alone may read it


class PrintRecord(BaseModel):
    """What a set last wrote in its folder. It holds no secret, so it may go out with the files."""

    source: str = ""  # a digest of all that the latest set was made from
    audience: str = ""
    order: list[str] = []  # its files
    files: dict[str, Sheet] = {}

    @classmethod
    def read(cls, folder: Path) -> Self:
        with suppress(OSError, ValueError):
            return cls.model_validate_json((folder / SET_RECORD).read_bytes())
        return cls()

    def forget_changed(self, folder: Path) -> None:
        files = self.files.items()
        self.files = {n: sheet for n, sheet in files if sheet.content == content_of(folder / n)}

    def save(self, folder: Path) -> None:
        with refusing_to_write(folder):
            write_atomically(folder / SET_RECORD, self.model_dump_json().encode())


class Written(BaseModel):
    content: str
    secret_of: str = ""
    revision: int = 0  # of the play that it shows, or 0 if no undo can make it untrue
    entry: str = ""  # that revision's mark


class _Register(BaseModel):
    files: dict[str, Written] = {}  # by path, from the campaign's folder if they are inside it


class Outputs:
    """One command's files. On leaving the block, it notes them for the commands to come."""

    def __init__(self, home: Path, revision: int = 0, *, is_scratch: bool = False) -> None:
        """`revision` is 0 without a campaign. Files in a scratch folder are not noted."""
        self.home = home.resolve()
        self.warnings: list[str] = []
        self._layout, self._revision = Layout(self.home), revision
        self._is_scratch = is_scratch
        self._path = self._layout.written if revision else self.home / "output" / ".written.json"
        self._register = _Register()
        self._records: dict[Path, PrintRecord] = {}
        self._marks: dict[int, str] = {}
        with suppress(OSError, ValueError):
            self._register = _Register.model_validate_json(self._path.read_bytes())
        self._as_read = dict(self._register.files)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        files = self._register.files
        if self._is_scratch or files == self._as_read:
            return
        with suppress(OSError):  # at worst, a file is kept that could have been replaced
            if self._revision or self._path.parent.is_dir():
                there = {name: note for name, note in files.items() if (self.home / name).exists()}
                write_atomically(self._path, _Register(files=there).model_dump_json().encode())

    def write(
        self, path: Path, data: bytes, *, secret_of: str = "", shows_play: bool = False
    ) -> None:
        """Replace the file whole, so that a viewer never meets half of it."""
        if path.suffix.lower() in (".yaml", ".yml"):
            raise KitgenError(
                f"{path} would be taken for part of a campaign.",
                Message("Give {out} another name."),
            )
        content, kept = sha256(data).hexdigest(), None
        with refusing_to_write(path):
            if path.exists() and not path.is_file():
                raise KitgenError(
                    f"{path} is not an ordinary file.", Message("Give {out} another name.")
                )
            target = path.resolve()
            if path.exists() and path.stat().st_size and not self._is_ours(target, content):
                kept = unused(target.with_stem(f"{target.stem}-kept"))
            with staged(path, data):
                if kept:
                    target.rename(kept)
        if kept:
            earlier = self._register.files.get(self._key(target))
            why = "was not as kitgen left it" if earlier else "was already there"
            self.warnings.append(f"{path.name} {why}, so your file is now {kept}.")
            if earlier:
                self.note(kept, "", secret_of=earlier.secret_of)
        self.note(path, content, secret_of=secret_of, shows_play=shows_play)

    def note(self, path: Path, content: str, *, secret_of: str, shows_play: bool = False) -> None:
        revision = self._revision if shows_play else 0
        self._register.files[self._key(path.resolve())] = Written(
            content=content, secret_of=secret_of, revision=revision, entry=self._mark(revision)
        )

    def under(self, folder: Path) -> dict[Path, Written]:
        """What this campaign has written in the folder or below it, and is still there."""
        inside = folder.resolve()
        files = ((self.home / name, note) for name, note in self._register.files.items())
        return {path: note for path, note in files if inside in path.parents and path.is_file()}

    def is_undone(self, note: Written) -> bool:
        """Whether the file shows play that has since been taken back."""
        return note.revision > self._revision or note.entry != self._mark(note.revision)

    def move(self, path: Path, folder: Path, secret_of: str) -> None:
        with refusing_to_write(path):
            moved = unused(folder / path.name)
            write_atomically(moved, path.read_bytes())  # it may be going to another drive
            path.unlink()
        self.note(moved, "", secret_of=secret_of)

    def _is_ours(self, path: Path, new_content: str) -> bool:
        content = content_of(path)
        note = self._register.files.get(self._key(path))
        if content == new_content or (note and note.content == content):
            return True
        # The demo's record is in the campaign's folder, and any other set's beside its files.
        for folder in (f for f in (path.parent, self.home) if f in path.parents):
            if folder not in self._records:
                self._records[folder] = PrintRecord.read(folder)
            sheet = self._records[folder].files.get(path.relative_to(folder).as_posix())
            if sheet and sheet.content == content:
                return True
        return False

    def _key(self, path: Path) -> str:
        return (path.relative_to(self.home) if self.home in path.parents else path).as_posix()

    def _mark(self, revision: int) -> str:
        if revision not in self._marks:
            self._marks[revision] = self._layout.mark(revision)
        return self._marks[revision]


def content_of(path: Path) -> str:
    if not path.is_file():
        return ""
    with path.open("rb") as stream:
        return file_digest(stream, "sha256").hexdigest()


@contextmanager
def refusing_to_write(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise KitgenError(
            f"{path} cannot be written: {error.strerror or error}.",
            Message(
                "Close it if a viewer has it open, and check that the disk has room. Or "
                "choose another place with {out}."
            ),
        ) from None


class HandedOut(BaseModel):
    # By paper: a digest of what it showed, and the campaign's date when it was first printed so.
    papers: dict[str, tuple[str, date]] = {}

    @classmethod
    def read(cls, home: Path) -> Self:
        with suppress(OSError, ValueError):
            return cls.model_validate_json(Layout(home).handed_out.read_bytes())
        return cls()

    def has(self, paper: str, content: str, today: date) -> bool:
        """Today's own packets do not count, so printing one again gives the same pages."""
        was, day = self.papers.get(paper, ("", today))
        return was == content and day < today

    def note(self, paper: str, content: str, today: date) -> None:
        if not self.has(paper, content, today):
            self.papers[paper] = content, today

    def save(self, home: Path) -> None:
        with suppress(OSError):  # at worst, a paper is printed twice
            write_atomically(Layout(home).handed_out, self.model_dump_json().encode())
