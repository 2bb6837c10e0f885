"""A campaign's folder: founding, loading and saving it under its lock."""

import os
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from kitgen.model.campaign import CampaignState, ClosedMonth
from kitgen.model.errors import KitgenError, Problem, refuse_if_any
from kitgen.model.journal import JournalEntry, ReportLine
from kitgen.model.messages import Command, Message, sentences
from kitgen.storage.atomic import refusing_disk_errors, write_atomically
from kitgen.storage.commit import (
    calendar_problems,
    campaign_bytes,
    commit,
    is_edited,
    keep_latest,
    last_revision,
    pending_in,
    require_unchanged,
    revision_problems,
    settle,
    steps_done,
    way_back,
)
from kitgen.storage.history import FolderHistory
from kitgen.storage.house_files import backups
from kitgen.storage.layout import CAMPAIGN, Layout, fingerprint
from kitgen.storage.past_rules import RuleSet, rules_to_keep
from kitgen.storage.seal import Seal, head_of
from kitgen.storage.stamped import read_stamped, stamp_of
from kitgen.storage.undo import COPIES_KEPT, Move, forget_the_undone, plan_redo, plan_undo
from kitgen.storage.yaml_file import YamlFile, parse_yaml

if TYPE_CHECKING:
    from filelock import BaseFileLock

LOCK_WAIT_SECONDS = 15.0
# The top-level key and its value, so that a command can be chosen without parsing the whole file.
_PACKS = re.compile(rb"^packs *:.*(?:\n(?![^\s#\]-]).*)*", re.MULTILINE)


@dataclass(frozen=True)
class Loaded:
    campaign: CampaignState
    revision: int  # as read, since a command goes on to change `campaign`
    content: bytes
    file: YamlFile
    is_edited: bool = False  # by hand, since the last command
    house: dict[str, bytes] = field(default_factory=dict)  # files that the command adds there

    @property
    def digest(self) -> str:
        return sha256(self.content).hexdigest()

    def locate(self, problems: Iterable[Problem]) -> list[Problem]:
        return self.file.locate(problems)


class CampaignFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._layout = Layout(path)
        self.house = self._layout.house

    @property
    def exists(self) -> bool:
        return os.path.lexists(self._layout.campaign)

    @classmethod
    def create(
        cls,
        path: Path,
        campaign: CampaignState,
        entry: JournalEntry,
        months: Sequence[ClosedMonth] = (),
    ) -> "CampaignFolder":
        folder = cls(path)
        folder._require_no_campaign()
        campaign.revision = entry.revision = 1
        if folder._layout.entries():
            text = "This folder held an earlier campaign's history. It is now in .kitgen/undone/."
            entry.report.append(ReportLine(date=entry.date, text=text))
        content, files = folder._drafts(campaign, None, entry, months)
        layout = folder._layout
        with refusing_disk_errors(path):
            homes = {file.parent for file in files}
            made = [*files, *homes, folder.house, folder._lock_path, layout.private]
            made = [place for place in (*made, path, *path.parents) if not place.exists()]
            try:
                with folder.locked():
                    folder._require_no_campaign()
                    folder._clear_the_past()
                    folder.house.mkdir(exist_ok=True)
                    if months:
                        files |= rules_to_keep(layout, 1, RuleSet.of(campaign), months)
                    for file, drafted in {**files, layout.campaign: content}.items():
                        write_atomically(file, drafted)
                    keep_latest(layout, 1, content)
            except BaseException:
                for place in [] if folder.exists else made:
                    with suppress(OSError):
                        place.rmdir() if place.is_dir() else place.unlink()
                raise
        return folder

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Keep other commands out. Hold it from `load` to `save`. Readers need none."""
        self._require_campaign()
        with self.locked():
            yield

    def load(self) -> Loaded:
        self._require_campaign()
        layout = self._layout
        if (pending := pending_in(layout)) and pending.house:
            with self.locked(), refusing_disk_errors(self.path):
                settle(layout)  # house/ must agree with whichever revision is read
        content = layout.read(layout.campaign)
        file = parse_yaml(content, CAMPAIGN)
        campaign = read_stamped(file, CampaignState, lambda: self._remedy(content))
        head = head_of(layout, campaign.revision)
        problems = list(revision_problems(layout, campaign.revision)) or list(
            calendar_problems(layout, campaign, head, content)
        )
        if problems and campaign_bytes(layout) != content:
            return self.load()  # another command was saving
        refuse_if_any(file.locate(problems))
        return Loaded(campaign, campaign.revision, content, file, is_edited(head, content))

    def last_saved(self, loaded: Loaded) -> object:
        """The data of campaign.yaml before any hand edits, or None if it is not at hand."""
        with suppress(KitgenError):
            latest = self._layout.latest(loaded.revision)
            return parse_yaml(self._layout.read(latest), CAMPAIGN).data
        return None

    def digest(self) -> str:
        """Of campaign.yaml as it stands, however broken it is. Empty if there is none."""
        return sha256(self._layout.read(self._layout.campaign)).hexdigest() if self.exists else ""

    def peek(self) -> tuple[YamlFile, int]:
        """campaign.yaml as typed and its likeliest revision, however broken it is."""
        self._require_campaign()
        content = self._layout.read(self._layout.campaign)
        revision = stamp_of(content) or max(self._layout.entries(), default=0)
        return parse_yaml(content, CAMPAIGN), revision

    def packs(self) -> list[str]:
        """Those that campaign.yaml lists, if it can be read. Its faults are left to `load`."""
        content = self._layout.read(self._layout.campaign) if self.exists else b""
        listed = _PACKS.search(content)
        data = parse_yaml(listed[0], CAMPAIGN).data if listed else None
        packs = data.get("packs") if isinstance(data, dict) else None
        return [str(pack) for pack in packs] if isinstance(packs, list) else []

    def history(self, revision: int) -> FolderHistory:
        return FolderHistory(self._layout, revision)

    def save(
        self,
        loaded: Loaded,
        campaign: CampaignState,
        entry: JournalEntry,
        months: Sequence[ClosedMonth] = (),
    ) -> None:
        """The caller has raised the campaign's revision, and stamped the rest with it."""
        stamps = {campaign.revision, entry.revision, *(month.revision for month in months)}
        assert stamps == {loaded.revision + 1}
        layout = self._layout
        content, files = self._drafts(campaign, loaded, entry, months)
        with self.lock(), refusing_disk_errors(self.path):
            # If another command has saved meanwhile, its files only look like leftovers.
            require_unchanged(layout, loaded.content)
            settle(layout)
            layout.set_aside(layout.later_than(loaded.revision))
            self._require_open(months)
            shutil.rmtree(layout.replaced(campaign.revision), ignore_errors=True)
            files |= backups(layout, loaded.house, campaign.revision)
            files |= self._rules_to_keep(loaded, campaign, months)
            files[layout.copy(loaded.revision)] = loaded.content
            revisions = loaded.revision, campaign.revision
            commit(layout, loaded.content, content, revisions, files, loaded.house)
            with suppress(OSError):  # saved already
                forget_the_undone(layout)
                for revision, path in layout.copies().items():
                    if not 0 <= loaded.revision - revision < COPIES_KEPT:
                        path.unlink()

    def plan_undo(self, *, keep_file: bool = False) -> Move:
        self._require_campaign()
        with refusing_disk_errors(self.path):
            return plan_undo(self._layout, keep_file=keep_file)

    def plan_redo(self) -> Move:
        if not self._can_be_brought_back():
            self._require_campaign()
        is_sound = False
        with suppress(KitgenError):
            is_sound = bool(self.load())
        with refusing_disk_errors(self.path):
            return plan_redo(self._layout, is_sound=is_sound)

    def undo(self, *, keep_file: bool = False) -> Move:
        with self.lock(), refusing_disk_errors(self.path):
            settle(self._layout)
            move = self.plan_undo(keep_file=keep_file)
            move.make(self._layout)
        return move

    def redo(self) -> Move:
        with self.locked(), refusing_disk_errors(self.path):
            settle(self._layout)
            move = self.plan_redo()
            move.make(self._layout)
        return move

    @property
    def _lock_path(self) -> Path:
        return self._layout.private / "lock"

    @cached_property
    def _lock(self) -> "BaseFileLock":
        from filelock import FileLock  # slow to import, and readers never need it

        return FileLock(self._lock_path)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """As `lock`, for a folder that may have no campaign.yaml."""
        with refusing_disk_errors(self.path):
            self._layout.private.mkdir(parents=True, exist_ok=True)
            try:
                held = self._lock.acquire(timeout=LOCK_WAIT_SECONDS)
            except TimeoutError:
                raise KitgenError(
                    "Another kitgen command is changing this campaign.",
                    "Let it finish, or answer its question, then try again.",
                ) from None
        with held:
            yield

    def _drafts(
        self,
        campaign: CampaignState,
        old: Loaded | None,
        entry: JournalEntry,
        months: Sequence[ClosedMonth],
    ) -> tuple[bytes, dict[Path, bytes]]:
        """The new campaign.yaml, and the files that go with it."""
        from kitgen.storage.drafting import draft, draft_campaign, draft_entry  # only writers do

        layout = self._layout
        content = draft_campaign(campaign, old.file if old else None)
        seal = Seal(
            before=fingerprint(old.content) if old else "",
            after=fingerprint(content),
            done=steps_done(campaign.clock),
            first_month=min((month.month for month in months), default=None),
        )
        journal = layout.entry(entry.revision)
        files = {journal: draft_entry(entry, seal, layout.name(journal))}
        for month in months:
            path = layout.month(month.month)
            files[path] = draft(month, layout.name(path))
        return content, files

    def _rules_to_keep(
        self, loaded: Loaded, campaign: CampaignState, months: Sequence[ClosedMonth]
    ) -> dict[Path, bytes]:
        layout = self._layout
        if months:
            return rules_to_keep(layout, campaign.revision, RuleSet.of(campaign), months)
        if layout.past_rules() or not layout.months():
            return {}
        # Months from format 1, whose rules are at their truest before this command changes any.
        before = read_stamped(loaded.file, CampaignState)
        return rules_to_keep(layout, campaign.revision, RuleSet.of(before), [before])

    def _clear_the_past(self) -> None:
        """Of a campaign whose campaign.yaml was deleted."""
        layout = self._layout
        latest = layout.latest(0).parent.glob("*.yaml")
        layout.set_aside([*layout.later_than(0), *layout.copies().values(), *latest])
        layout.pending.unlink(missing_ok=True)
        forget_the_undone(layout)

    def _can_be_brought_back(self) -> bool:
        return self._layout.latest(last_revision(self._layout, None)).exists()

    def _remedy(self, content: bytes) -> str:
        layout = self._layout
        last = last_revision(layout, stamp_of(content))
        ways = [way_back(layout, last)]
        if (copy := layout.copy(last - 1)).exists():
            name = layout.name(copy)
            ways.append(
                Message("{} restores {}, from before the last command.", Command("undo"), name)
            )
        if not any(ways):
            return "There is no earlier copy here, so restore it from your own backup."
        return sentences(*ways)

    def _require_campaign(self) -> None:
        if not self.exists:
            fix = Message(
                "Name the campaign's folder with {}, or found one: {}.",
                Command("", folder="DIR"),
                Command("new", "DIR"),
            )
            raise KitgenError(
                f"There is no {CAMPAIGN} in {self.path.absolute()}.",
                way_back(self._layout, last_revision(self._layout, None)) or fix,
            )

    def _require_no_campaign(self) -> None:
        if self.exists:
            raise KitgenError(f"{self.path} already holds a campaign.", "Choose another folder.")

    def _require_open(self, months: Sequence[ClosedMonth]) -> None:
        for month in months:
            if self._layout.month(month.month).exists():
                raise KitgenError(
                    f"The month {month.month} is closed already, and is never written again.",
                    Message(
                        "Put the date in {} back. To replay a month, use {}.",
                        CAMPAIGN,
                        Command("undo"),
                    ),
                )
