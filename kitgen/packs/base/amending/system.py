"""What amending a battle asks of the campaign system, for a battle that has a contract."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.fields import Record
from kitgen.packs.base.amending.records import Before, Change
from kitgen.rules.rulebook import Rules
from kitgen.rules.slots import Slot

Sums = dict[str, list[Decimal]]  # by the ledger's category: as it was, and as it should be


class AmendedContract(NamedTuple):
    old: Contract  # as it stood before the amendment
    live: Contract  # with the replay's differences carried over
    replayed: Contract  # as the corrected result left it


@dataclass(frozen=True)
class AmendingRules(Slot):
    # The key under a battle's `ext` that holds its `Before`.
    kept_under: str = "base"
    # What a result can change in a contract besides its counts. `Before.standing` keeps it.
    standing: Callable[[Contract], Record | None] = lambda _: None
    # Undoes the system's part of a battle's aftermath, given that standing if it was changed.
    rewind: Callable[[Contract, Battle, Any], None] = lambda *_: None
    # Draws the consequences for an amended contract. It adds any money to the sums.
    settle: Callable[[Turn, Company, AmendedContract, Sums], Iterable[Change]] = lambda *_: ()


def before_of(rules: Rules, battle: Battle) -> Before:
    return battle.seen_by(AmendingRules.of(rules).kept_under, Before)
