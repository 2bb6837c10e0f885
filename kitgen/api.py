"""`Campaign`: the command line's powers, for Python programs."""

# Imports are inside the methods because every command imports this module.
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date as Date  # noqa: N812 (`date` is an argument's name)
from decimal import Decimal
from os import PathLike
from pathlib import Path
from typing import Any, Self

from kitgen.app.outcome import Handling, Outcome
from kitgen.model.sheet_reading import corrected

StrPath = str | PathLike[str]
Rolls = Mapping[str, int | str]
Corrections = Mapping[str, object]  # to the reading of a spreadsheet, named as the flags are


class Campaign:
    """A campaign folder. Each call reads it afresh, and each change is saved at once.

    A refusal raises `KitgenError` and changes nothing.
    """

    def __init__(self, path: StrPath) -> None:
        self._path = Path(path).absolute()

    @classmethod
    def create(
        cls,
        path: StrPath,
        *,
        name: str | None = None,
        date: str | Date | None = None,
        game: str | None = None,
        seed: int | str | None = None,
        world: str | None = None,
        cash: int | str | Decimal | None = None,
        shares: int | None = None,
        shareholders: str | None = None,
        techs: int | None = None,
        doctors: int | None = None,
        admins: int | None = None,
        players: int | None = None,
        hours: float | None = None,
        mapsheets: int | None = None,
        inches: str | None = None,
        as_written: bool = False,
        packs: Sequence[str] = (),
        options: Mapping[str, object] | None = None,
        roster: StrPath | None = None,
        corrections: Corrections | None = None,
        rolls: Rolls | None = None,
        reason: str = "",
    ) -> Self:
        """Found a campaign, as `kitgen new` does."""
        from kitgen.app.founding.new import found

        settings = {
            "name": name,
            "date": date,
            "game": game,
            "seed": None if seed is None else str(seed),
            "world": world,
            "cash": cash,
            "shares": shares,
            "shareholders": shareholders,
            "techs": techs,
            "doctors": doctors,
            "admins": admins,
            "players": players,
            "hours": None if hours is None else str(hours),
            "mapsheets": mapsheets,
            "inches": inches,
            "as_written": as_written,
            "pack": list(packs),
            "option": {key: str(value) for key, value in (options or {}).items()},
        }
        handling = Handling(rolls or {}, reason, reading=corrected(corrections))
        found(Path(path), settings, Path(roster) if roster else None, handling)
        return cls(path)

    @classmethod
    def open(cls, path: StrPath = ".") -> Self:
        """An existing campaign, checked to be readable."""
        campaign = cls(path)
        campaign.status()
        return campaign

    def status(self) -> dict[str, Any]:
        """What `kitgen status --json` prints."""
        from kitgen.app.queries.status import load_campaign, status_of

        return status_of(load_campaign(self._path))

    def do(
        self,
        action: str,
        /,
        *,
        company: str | None = None,
        rolls: Rolls | None = None,
        reason: str = "",
        dry_run: bool = False,
        **arguments: object,
    ) -> Outcome:
        """Run an action such as `contract.sign`. Its arguments are named as the command's are."""
        from kitgen.app.play.changes import act

        handling = Handling(rolls or {}, reason, dry_run)
        return _plain(act(self._path, action, arguments, handling, company=company))

    def advance(
        self,
        *,
        days: int | None = None,
        months: int | None = None,
        auto: bool = False,
        rolls: Rolls | None = None,
        reason: str = "",
        dry_run: bool = False,
    ) -> Outcome:
        """Run the calendar to the next prompt or the month's close."""
        from kitgen.app.play.changes import advance

        handling = Handling(rolls or {}, reason, dry_run)
        return _plain(advance(self._path, handling, days=days, months=months, auto=auto))

    def import_roster(
        self,
        file: StrPath,
        *,
        corrections: Corrections | None = None,
        company: str | None = None,
        dry_run: bool = False,
    ) -> Outcome:
        """As `kitgen import roster` does."""
        from kitgen.app.importing.roster import import_roster

        handling = Handling(dry_run=dry_run, reading=corrected(corrections))
        return _plain(import_roster(self._path, Path(file), handling, company=company))

    def import_ledger(
        self,
        file: StrPath,
        *,
        corrections: Corrections | None = None,
        company: str | None = None,
        dry_run: bool = False,
    ) -> Outcome:
        """As `kitgen import ledger` does."""
        from kitgen.app.importing.ledger import import_ledger

        handling = Handling(dry_run=dry_run, reading=corrected(corrections))
        return _plain(import_ledger(self._path, Path(file), handling, company=company))

    def import_figures(
        self,
        file: StrPath,
        *,
        corrections: Corrections | None = None,
        dry_run: bool = False,
    ) -> Outcome:
        """As `kitgen import figures` does."""
        from kitgen.app.importing.figures import import_figures

        handling = Handling(dry_run=dry_run, reading=corrected(corrections))
        return _plain(import_figures(self._path, Path(file), handling))

    def import_shelf(
        self,
        file: StrPath,
        *,
        corrections: Corrections | None = None,
        dry_run: bool = False,
    ) -> Outcome:
        """As `kitgen import shelf` does."""
        from kitgen.app.importing.shelf import import_shelf

        handling = Handling(dry_run=dry_run, reading=corrected(corrections))
        return _plain(import_shelf(self._path, Path(file), handling))

    def forecast(
        self,
        offer: str | None = None,
        *,
        runs: int = 200,
        company: str | None = None,
        cores: int = 1,
    ) -> dict[str, Any]:
        """What `kitgen forecast --json` prints. Several cores need a main guard in your script."""
        from kitgen.app.play.forecast import as_facts, forecast
        from kitgen.app.session import open_session

        session = open_session(self._path)
        return as_facts(forecast(session, offer, company=company, runs=runs, workers=cores))

    def undo(self) -> Outcome:
        """Take back the last change."""
        from kitgen.app.play.undoing import undo

        return _plain(undo(self._path))

    def redo(self) -> Outcome:
        """Bring back what `undo` took back."""
        from kitgen.app.play.undoing import redo

        return _plain(redo(self._path))

    def render(
        self,
        document: str,
        id: str | None = None,
        *,
        audience: str = "players",
        company: str | None = None,
        format: str = "pdf",
        paper: str = "a4",
        month: str | None = None,
        out: StrPath | None = None,
        blank: bool = False,
        engine: str | None = None,
    ) -> list[Path]:
        """Print a document or the kit, and return the files written."""
        from warnings import warn

        from kitgen.app.printing.documents import print_document
        from kitgen.app.session import open_session

        printed = print_document(
            open_session(self._path),
            document,
            id,
            audience=audience,
            company=company,
            format=format,
            paper=paper,
            month=month,
            out=Path(out) if out else None,
            blank=blank,
            engine=engine,
        )
        for warning in printed.warnings:
            warn(str(warning), stacklevel=2)
        return printed.paths


def _plain(outcome: Outcome) -> Outcome:
    return replace(outcome, warnings=list(map(str, outcome.warnings)))
