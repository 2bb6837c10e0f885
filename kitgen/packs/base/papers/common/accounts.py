"""Looking back: what a contract really earned and cost, and a closed month's last day."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from kitgen.model.battle import Battle, Fate, Part
from kitgen.model.campaign import Books, CampaignState, Clock
from kitgen.model.contract import Contract
from kitgen.model.ledger import Entry
from kitgen.model.money import ZERO
from kitgen.model.names import title
from kitgen.model.units import Damage
from kitgen.packs.base.game import Game
from kitgen.views.request import date_of


def as_campaign(books: Books) -> CampaignState:
    """The campaign as it stood on the books' day. It has no seed, and so cannot be played."""
    if isinstance(books, CampaignState):
        return books
    held = {name: getattr(books, name) for name in Books.model_fields}
    return CampaignState(seed="", packs=[], clock=Clock(date=date_of(books)), **held)


# What keeping a company in the field costs. Buying, selling and borrowing are not the contract's.
_UPKEEP = ("salaries", "overhead", "maintenance", "transport", "repairs", "parts", "medical")


class Sum(NamedTuple):
    label: str
    amount: Decimal


class Tally(NamedTuple):
    lines: tuple[Sum, ...]
    total: Decimal


class Loss(NamedTuple):
    day: date
    battle: str
    name: str
    fate: str


def battles_in(months: Iterable[Books], company: str) -> list[Battle]:
    """Those fought, in order. Give the months oldest first, so that an amended result stands."""
    fought = {key: b for books in months for key, b in books.battles.items() if b.result}
    own = (battle for battle in fought.values() if battle.company == company)
    return sorted(own, key=lambda battle: (battle.date, battle.number))


def by_category(entries: Iterable[Entry], company: str) -> Tally:
    """Income first, and the largest first on each side."""
    totals: dict[str, Decimal] = defaultdict(lambda: ZERO)
    for entry in entries:
        totals[entry.category] += entry.change_for(company)
    lines = (Sum(title(key).capitalize(), amount) for key, amount in totals.items() if amount)
    ordered = sorted(lines, key=lambda line: (line.amount < 0, -abs(line.amount)))
    return Tally(tuple(ordered), sum(totals.values(), ZERO))


def profit(contract: Contract, months: Sequence[Books], battles: Sequence[Battle]) -> Tally:
    """Its own entries and its battles', and upkeep from signing until the morning that it ends."""
    own = {contract.id, *(battle.id for battle in battles)}
    first, last = contract.signed or contract.term[0], contract.term[1]

    def counts(entry: Entry) -> bool:
        if entry.ref:
            return entry.ref in own
        # The garrison bears the upkeep of its subcontracts.
        return not contract.parent and entry.category in _UPKEEP and first <= entry.date < last

    entries = (entry for books in months for entry in books.ledger.entries)
    return by_category(filter(counts, entries), contract.company)


def losses(game: Game, battles: Iterable[Battle], *, with_dead: bool = True) -> Iterator[Loss]:
    for battle in battles:
        name = battle.name or battle.scenario_name
        for key, unit in battle.friends_of(Part.OWN).items():
            unit_result = battle.result.unit_results.get(key) if battle.result else None
            if unit_result is None:
                continue
            if with_dead and game.is_fatal(unit_result.hits):
                yield Loss(battle.date, name, unit.pilot_name, "Killed")
            if unit_result.state is Damage.DESTROYED:
                yield Loss(battle.date, name, unit.name, "Destroyed")
            elif unit_result.fate is Fate.LOST:
                yield Loss(battle.date, name, unit.name, "Left to the enemy")
