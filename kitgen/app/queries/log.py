"""`kitgen log`: the journal, whole or for one month."""

from collections.abc import Iterator
from pathlib import Path

from kitgen.model.dates import month_of, parse_month
from kitgen.model.errors import KitgenError
from kitgen.model.journal import JournalEntry
from kitgen.storage.folder import CampaignFolder


def read_log(path: Path, month: str | None = None) -> Iterator[JournalEntry]:
    try:
        month = parse_month(month) if month else None
    except ValueError as error:
        raise KitgenError(str(error)) from None
    folder = CampaignFolder(path)
    for entry in folder.history(folder.load().revision).journal():
        if month is None:
            yield entry
        elif month_of(entry.date) <= month <= month_of(entry.until):
            report = [line for line in entry.report if month_of(line.date) == month]
            rolls = [roll for roll in entry.rolls if roll.key.startswith(month)]
            if report or rolls:
                yield entry.model_copy(update={"report": report, "rolls": rolls})
