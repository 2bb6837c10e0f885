"""What the band's papers share: finding a raid, and a table in short."""

from collections.abc import Iterator
from typing import NamedTuple

from kitgen.model.contract import Contract
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.model.names import find
from kitgen.model.wording import counted
from kitgen.packs.pirates.state import Raid, raid_of
from kitgen.rules.rulebook import Rules
from kitgen.views.request import Found, Request


class Chance(NamedTuple):
    roll: str
    result: str
    worth: str


class ShortTable(NamedTuple):
    title: str
    dice: str
    rows: tuple[Chance, ...]


def short_table(rules: Rules, table_id: str, title: str = "", **facts: str) -> ShortTable:
    table, column = rules.resolve(table_id, facts)
    rows = []
    for row in column.rows:
        cash, vouchers = row.number("cash", 0), row.integer("vouchers", 0)
        worth = f"{cash:,}" if cash else counted(vouchers, "voucher") if vouchers else ""
        rows.append(Chance(row.key.replace("..", "–"), row.label, worth))
    return ShortTable(title or table.spec.title, str(table.dice), tuple(rows))


def raids(request: Request) -> Iterator[tuple[Found[Contract], Raid]]:
    """Newest first."""
    for found in request.contracts():
        if raid := raid_of(found.record):
            yield found, raid


def find_raid(request: Request) -> tuple[Found[Contract], Raid]:
    """The one named, or else the latest."""
    known = {}
    for found, raid in raids(request):
        if request.subject in (None, found.record.id):
            return found, raid
        known[found.record.id] = found, raid
    if not known:
        raise KitgenError(
            f"{request.find_company().name} has made no raid.",
            Message("A rogue company gets a job on the 1st, and {job.accept} takes it."),
        )
    names = {key: [f.record.world, key.removeprefix("job-")] for key, (f, _) in known.items()}
    return known[find(request.subject or "", names, "raid")]
