"""`pbp.sequence`: bookkeeping, which lasts from one contract's end to the next one's start."""

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.people import Person
from kitgen.model.wording import counted
from kitgen.packs.pbp.freelancers import rest_freelancers
from kitgen.packs.pbp.state import PACK, Character, Outfit, read
from kitgen.rules.rulebook import Rules

CLOSE = "bookkeeping.close"


class Nothing(Arguments):
    pass


def open_books(turn: Turn, company: Company, _: Nothing | None = None) -> None:
    """Hold a bookkeeping now, with fresh rolls. One opens by itself at each contract's end."""
    outfit = company.kept_by(PACK, Outfit)
    outfit.bookkeeping, outfit.promotion_attempts, outfit.stock_rolls = turn.today, 0, 0
    for person in company.people.values():
        if PACK in person.ext:
            person.kept_by(PACK, Character).rolls_spent = 0
    rest_freelancers(turn)
    turn.report("Bookkeeping is open, with fresh rolls for purchases and promotion.", company)


def close_books(turn: Turn, company: Company, _: Nothing | None = None) -> None:
    """End the bookkeeping. Rolls that are left do not carry over."""
    outfit = company.kept_by(PACK, Outfit)
    if not outfit.bookkeeping:
        raise KitgenError("No bookkeeping is open.", Message("{bookkeeping.open} holds one."))
    for listing in outfit.available:
        company.holdings.market.pop(listing, None)
    outfit.bookkeeping, outfit.available = None, []
    turn.answered(company, CLOSE)
    turn.report("Bookkeeping is closed.", company)


def open_after(turn: Turn, contract: Contract) -> None:
    if contract.parent:
        return
    company = turn.campaign.companies[contract.company]
    open_books(turn, company)
    turn.ask(
        f"bookkeeping-{company.id}",
        company,
        CLOSE,
        f"It is time for bookkeeping, with {counted(read(company, Outfit).points, 'unit point')} "
        "in hand. It stays open until the next contract begins.",
        optional=True,
        answers={
            "see what is left": Command("bookkeeping.show"),
            "promote": Command("person.promote", "PERSON", "KIND"),
            "buy": Command("market.buy", "MODEL", by="PERSON"),
        },
    )


def is_serving(campaign: CampaignState, company: Company) -> bool:
    return any(campaign.contracts_of(company, Stage.ACTIVE))


def close_on_start(turn: Turn, company: Company, started: list[Contract]) -> None:
    was_idle = len(started) == len(list(turn.campaign.contracts_of(company, Stage.ACTIVE)))
    if was_idle and read(company, Outfit).bookkeeping:
        close_books(turn, company)


def require_open(turn: Turn, company: Company, what: str) -> None:
    if not read(company, Outfit).bookkeeping:
        turn.forbid(
            company,
            f"{what} waits for bookkeeping, at the contract’s end (pbp.sequence).",
            Message("The GM may hold one now with {bookkeeping.open}."),
        )


def rolls_left(rules: Rules, company: Company, person: Person) -> int:
    if not read(company, Outfit).bookkeeping:
        return 0
    return max(0, rules.integer("pbp.supply", "rolls") - read(person, Character).rolls_spent)


def stock_rolls_left(rules: Rules, company: Company) -> int:
    outfit = read(company, Outfit)
    left = rules.integer("pbp.supply", "stock-rolls") - outfit.stock_rolls
    return max(0, left) if outfit.bookkeeping else 0


def attempts_left(rules: Rules, company: Company) -> int:
    """The free ones."""
    outfit = read(company, Outfit)
    left = rules.integer("pbp.command", "attempts") - outfit.promotion_attempts
    return max(0, left) if outfit.bookkeeping else 0


def spend_roll(turn: Turn, company: Company, person: Person, rule: str) -> None:
    if read(company, Outfit).bookkeeping and not rolls_left(turn.rules, company, person):
        turn.forbid(
            company, f"{person.name} has no availability roll left at this bookkeeping ({rule})."
        )
    person.kept_by(PACK, Character).rolls_spent += 1
