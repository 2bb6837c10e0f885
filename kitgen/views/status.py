"""What a pack adds to `status` without reading any rules: `STATUS`, in a module `status`.

Lines that need the rules come from `Pack.summary`, which makes `status` slower.
"""

from collections.abc import Callable, Iterable
from datetime import date
from typing import NamedTuple

from kitgen.model.campaign import CampaignState, Prompt
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.messages import Command
from kitgen.model.money import C_BILLS, Currency
from kitgen.model.units import Lance, Unit


class StatusParts(NamedTuple):
    company: Callable[[Company], str] = lambda company: company.name
    currency: Currency = C_BILLS
    # How a damaged unit's repair stands, in a system that has no techs.
    repair: Callable[[Unit], str] | None = None
    lance: Callable[[Lance], str] = lambda lance: lance.name
    # Headings and text, under a running contract's own line.
    contract: Callable[[Contract], Iterable[tuple[str, str]]] = lambda _: ()
    due: Callable[[CampaignState, Company], Iterable[tuple[date, str]]] = lambda *_: ()
    result: dict[str, str] | None = None  # the fields that a battle's result is shown with
    # What to type, by its purpose, for a prompt that does not say.
    answers: Callable[[CampaignState, Prompt], dict[str, Command]] = lambda *_: {}
