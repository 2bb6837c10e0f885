"""Digests of what a set is made from, so that printing it again renders only what changed."""

from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path

from kitgen.app.session import Session
from kitgen.resources import DATA, TEMPLATES
from kitgen.storage.layout import PAST_RULES, Layout

_LIBRARIES = ("plutoprint", "weasyprint", "reportlab")


def digest(*facts: object) -> str:
    """Of these facts and of kitgen itself, since a new version may set a page differently."""
    return sha256(repr((_program(), facts)).encode()).hexdigest()


def campaign_digest(session: Session) -> str:
    folder = session.folder
    parts = (
        [folder.path / name for name in ("months", "journal", "house", PAST_RULES)]
        if folder
        else []
    )
    parts += [Layout(folder.path).forecasts] if folder else []
    state = session.campaign.model_dump_json() if session.campaign else ""
    return digest(state, list(session.rules.manifests), list(_stamps(parts)))


@cache
def _program() -> str:
    from importlib.metadata import distributions  # slow to import, and only a set needs it

    stamps = _stamps([Path(__file__).parents[2], TEMPLATES, DATA])
    engines = [found.version for name in _LIBRARIES for found in distributions(name=name)]
    return sha256(repr((list(stamps), engines)).encode()).hexdigest()


def _stamps(folders: Iterable[Path]) -> Iterator[tuple[str, int, int]]:
    for folder in folders:
        for path in sorted(folder.rglob("*.*"), key=str):
            if path.suffix != ".pyc" and path.is_file():
                status = path.stat()
                yield path.name, status.st_size, status.st_mtime_ns
