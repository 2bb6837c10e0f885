"""What a campaign system makes of a company whose career began in another program."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.messages import Command
from kitgen.rules.rulebook import Rules


class Fought(NamedTuple):
    name: str
    day: date
    victory: bool


class Service(NamedTuple):
    """How a contract has gone so far."""

    battles: Sequence[Fought]
    breaches: int
    employer_breaches: int
    adjustment: int  # points that the GM gave or took


@dataclass(frozen=True)
class Takeover:
    """Under a system that has none, contracts, shares and journeys are left behind."""

    share_percent: Callable[[Rules], int]  # the shareholders' cut, if the company has any
    # The mission nearest to these words, and whether it is a true match.
    mission: Callable[[Rules, Sequence[str]], tuple[str, bool]]
    enter_service: Callable[[Turn, Company, Contract, Service], None]
    arrival: Callable[[Rules, date, int], date]  # after so many jumps from that day
    fare: Callable[[Rules, Company], Decimal]  # for one jump
    describe: Callable[[Contract], str]
    enter_by_hand: Command  # for a contract that the save gives no terms for
    # Founds a company that is already on a contract.
    resume: Callable[[Turn, Company, Contract], None]
