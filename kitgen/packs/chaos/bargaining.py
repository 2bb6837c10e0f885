"""Moving an offer's terms, as far as Reputation and trades allow."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.errors import KitgenError
from kitgen.model.wording import counted
from kitgen.packs.chaos import terms
from kitgen.packs.chaos.offers import find_offer, terms_in_words
from kitgen.packs.chaos.reputation import reputation_of
from kitgen.packs.chaos.state import Scale, Term, deal_of
from kitgen.rules.rulebook import Rules

Steps = Mapping[Term, int]


def raises_from(rules: Rules, reputation: int, scale: int) -> int:
    return max(0, min(reputation, scale * rules.integer("chaos.negotiate", "raises")))


def steps_left(rules: Rules, offered: Steps, agreed: Steps, reputation: int, scale: int) -> int:
    moves = [agreed[term] - offered[term] for term in Term]
    given = max(1, rules.integer("chaos.negotiate", "given"))
    trades = sum(-move // given for move in moves if move < 0)
    trades = min(trades, rules.integer("chaos.negotiate", "trades"))
    return raises_from(rules, reputation, scale) + trades - sum(m for m in moves if m > 0)


def faults(
    rules: Rules, offered: Steps, agreed: Steps, reputation: int, scale: int
) -> Iterator[str]:
    most = scale * rules.integer("chaos.negotiate", "one-term")
    for term in Term:
        if (rise := agreed[term] - offered[term]) > most:
            yield f"{term.label} would rise {rise} steps, and Scale {scale} allows {most}."
    if (left := steps_left(rules, offered, agreed, reputation, scale)) < 0:
        free = counted(raises_from(rules, reputation, scale), "step")
        yield (
            f"That is {counted(-left, 'step')} too many. "
            f"Reputation {reputation} at Scale {scale} buys {free}."
        )


def room_in_words(rules: Rules, offer: Contract, reputation: int) -> str:
    deal = deal_of(offer)
    left = max(0, steps_left(rules, deal.offered, deal.agreed, reputation, deal.scale))
    most, given, trades = (
        rules.integer("chaos.negotiate", key) for key in ("one-term", "given", "trades")
    )
    return (
        f"At Scale {deal.scale} you have {counted(left, 'step')} left to use, and no term may rise "
        f"more than {counted(most * deal.scale, 'step')} above the offer. "
        f"Lowering a term {given} steps buys one more, {trades} times at most."
    )


def check_terms(turn: Turn, company: Company, offer: Contract) -> None:
    rules, deal = turn.rules, deal_of(offer)
    if deal.scale > (highest := rules.integer("chaos.month", "highest-scale")):
        turn.forbid(company, f"Scale goes up to {highest}.")
    reputation = reputation_of(rules, company, turn.today)
    if found := list(faults(rules, deal.offered, deal.agreed, reputation, deal.scale)):
        given, trades = (rules.integer("chaos.negotiate", key) for key in ("given", "trades"))
        fix = f"Ask for less. Lowering a term {given} steps buys one, {trades} times at most."
        turn.forbid(company, " ".join(found), fix)


class Negotiate(Arguments):
    offer: Annotated[str | None, Positional(), Shown("OFFER")] = None
    scale: Scale | None = Field(
        default=None, description="It sets the forces, the pay and the costs."
    )
    pay: str | None = Field(default=None, description="Such as 110%, +1 or -2.")
    support: str | None = Field(default=None, description="Such as straight-60, +1 or -2.")
    transport: str | None = Field(default=None, description="Such as 50%, +1 or -2.")
    salvage: str | None = Field(default=None, description="Such as 30%, +1 or -2.")
    command: str | None = Field(default=None, description="Such as liaison, +1 or -2.")
    reset: bool = Field(default=False, description="Start again from the terms as offered.")


def negotiate(turn: Turn, company: Company, typed: Negotiate) -> None:
    """Ask for other terms. Reputation buys steps and is not used up, and trades buy more."""
    rules, offer = turn.rules, find_offer(turn, company, typed.offer)
    deal = deal_of(offer)
    deal.scale = typed.scale or deal.scale
    if typed.reset:
        deal.agreed = dict(deal.offered)
    for term in Term:
        if wanted := getattr(typed, term):
            deal.agreed[term] = _step(rules, term, deal.agreed[term], wanted)
    check_terms(turn, company, offer)
    offer.clauses = terms.clauses_of(rules, deal.agreed)
    reputation = reputation_of(rules, company, turn.today)
    left = max(0, steps_left(rules, deal.offered, deal.agreed, reputation, deal.scale))
    turn.report(
        f"{offer.title}, at Scale {deal.scale}: {terms_in_words(rules, offer)}. "
        f"{counted(left, 'step')} left to use.",
        company,
    )


def _step(rules: Rules, term: Term, now: int, typed: str) -> int:
    if not re.fullmatch(r"[-+−]\d{1,2}", typed := typed.strip()):
        return terms.typed_step(rules, term, typed)
    step, live = now + int(typed.replace("−", "-")), terms.rungs(rules, term)
    if step not in live:
        moves = ", ".join(f"{live[each].label} ({each - now:+d})" for each in live if each != now)
        raise KitgenError(f"{term.label} cannot end on step {step}.", f"It can become {moves}.")
    return step


def bargain_by_default(turn: Turn, company: Company, offer: Contract) -> None:
    """Reputation goes on Pay first, then Support, Salvage and Transport."""
    rules, deal = turn.rules, deal_of(offer)
    reputation = reputation_of(rules, company, turn.today)
    if any(faults(rules, deal.offered, deal.agreed, reputation, deal.scale)):
        deal.agreed = dict(deal.offered)
    for term in (Term.PAY, Term.SUPPORT, Term.SALVAGE, Term.TRANSPORT):
        for step in (step for step in terms.rungs(rules, term) if step > deal.agreed[term]):
            if any(faults(rules, deal.offered, deal.agreed | {term: step}, reputation, deal.scale)):
                break
            deal.agreed[term] = step
    offer.clauses = terms.clauses_of(rules, deal.agreed)
