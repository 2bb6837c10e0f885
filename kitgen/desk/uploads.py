"""Uploaded files, held so that a form which comes back need not be given its file again."""

import secrets
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from werkzeug.datastructures import FileStorage
from werkzeug.utils import secure_filename

from kitgen.model.names import portable

LARGEST_MEGABYTES = 64
_MOST_HELD = 8
_LONGEST_NAME = 80


class Uploads:
    def __init__(self) -> None:
        self._scratch: TemporaryDirectory[str] | None = None
        self._held: dict[str, Path] = {}

    def hold(self, file: FileStorage) -> str:
        """Returns the ticket to ask for it by."""
        self._scratch = self._scratch or TemporaryDirectory(prefix="kitgen-")
        ticket, sent = secrets.token_hex(8), Path(file.filename or "")
        stem = secure_filename(sent.stem)[-_LONGEST_NAME:] or "upload"
        name = portable(secure_filename(stem + sent.suffix[:_LONGEST_NAME]))
        path = self._held[ticket] = Path(self._scratch.name, ticket, name)
        path.parent.mkdir()
        file.save(path)
        for oldest in list(self._held)[:-_MOST_HELD]:
            shutil.rmtree(self._held.pop(oldest).parent, ignore_errors=True)
        return ticket

    def get(self, ticket: str) -> Path | None:
        return self._held.get(ticket)

    def close(self) -> None:
        if self._scratch:
            self._scratch.cleanup()
