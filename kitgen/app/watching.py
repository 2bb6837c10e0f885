"""A campaign kept open by a program that runs for hours, and read again when its files change."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from kitgen.app.session import Session, open_folder
from kitgen.model.campaign import CampaignState
from kitgen.storage.folder import CampaignFolder
from kitgen.storage.history import FolderHistory

T = TypeVar("T")
Stamps = set[tuple[Path, int, int, int]]


@dataclass(frozen=True)
class Opened:
    """One state of the files. It is only read: every change loads its own copy, under the lock."""

    path: Path
    session: Session
    campaign: CampaignState
    history: FolderHistory
    digest: str
    rule_files: Stamps
    record_files: Stamps
    _kept: dict[Hashable, Any] = field(default_factory=dict)

    def keep(self, key: Hashable, make: Callable[[], T]) -> T:
        """Work something out once for this state."""
        if key not in self._kept:
            self._kept[key] = make()
        kept: T = self._kept[key]
        return kept


class Watch:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._folder = CampaignFolder(path)
        self._opened: Opened | None = None

    @property
    def has_campaign(self) -> bool:
        return self._folder.exists

    def digest(self) -> str:
        return self._folder.digest()

    def open(self) -> Opened:
        # Stamped first, so that an edit made during the reading is seen the next time.
        rule_files, record_files = self._files()
        old, now = self._opened, (self.digest(), rule_files, record_files)
        if old and (old.digest, old.rule_files, old.record_files) == now:
            return old
        session = open_folder(self._folder)
        assert session.loaded
        campaign = session.loaded.campaign
        history = self._folder.history(campaign.revision)
        session = replace(session, history=history)
        if old:
            history.adopt(old.history, {path for path, *_ in old.record_files & record_files})
            if old.rule_files == rule_files and _rule_set(old.campaign) == _rule_set(campaign):
                session = replace(session, rules=old.session.rules)  # its tables are parsed
        digest = session.loaded.digest if session.loaded else ""
        self._opened = Opened(
            self.path, session, campaign, history, digest, rule_files, record_files
        )
        return self._opened

    def still_has(self, opened: Opened) -> bool:
        """Whether all that it may yet read is as it was. Play only adds files, but an undo or an
        edit of `house/` changes them."""
        rule_files, record_files = self._files()
        return opened.rule_files == rule_files and opened.record_files <= record_files

    def _files(self) -> tuple[Stamps, Stamps]:
        return self._stamps("house", "megamek"), self._stamps("months", "journal")

    def _stamps(self, *folders: str) -> Stamps:
        stamps: Stamps = set()
        for path in (path for folder in folders for path in (self.path / folder).rglob("*")):
            with suppress(OSError):  # an editor's passing file
                stat = path.stat()
                stamps.add((path, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size))
        return stamps


def _rule_set(campaign: CampaignState) -> object:
    return campaign.packs, campaign.options, campaign.megamek
