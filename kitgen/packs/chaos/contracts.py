"""A contract from its signing to its verdict."""

from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal
from itertools import groupby
from typing import Annotated

from pydantic import Field

from kitgen.engine.steps import Phase
from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company, PastContract, Place
from kitgen.model.contract import Contract, Pay, Payment, Stage, Verdict
from kitgen.model.dates import add_months, last_day, long_date, month_name
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.model.money import ZERO
from kitgen.model.names import find
from kitgen.model.working import MoneyLine
from kitgen.packs.base.battles.scenario import read_fraction
from kitgen.packs.chaos import money, month, reputation, terms
from kitgen.packs.chaos.bargaining import check_terms
from kitgen.packs.chaos.forces import fills
from kitgen.packs.chaos.money import sp
from kitgen.packs.chaos.offers import SIGN, find_offer, opposing, read_track, terms_in_words
from kitgen.packs.chaos.state import Plan, Scale, Term, deal_of, standing_of
from kitgen.rules.rulebook import Rules

WON, LOST, DRAWN = "won", "lost", "drawn"
_DAYS_FOR_TRACKS = 28  # which every month has


def base_pay(rules: Rules, contract: Contract) -> int:
    at_scale = deal_of(contract).scale * rules.number("chaos.month", "base-pay")
    return money.share_of(at_scale, terms.agreed(rules, contract, Term.PAY).percent)


def transport(rules: Rules, contract: Contract) -> tuple[int, int]:
    """The fare, and the employer's part of it."""
    fare = int(month.fare(rules, contract.jumps, deal_of(contract).scale).amount)
    return fare, money.share_of(fare, contract.clauses.transport)


class Sign(Arguments):
    offer: Annotated[str | None, Positional(), Shown("OFFER")] = None
    scale: Scale | None = Field(default=None, description="Default: the offer’s.")


def sign(turn: Turn, company: Company, arguments: Sign) -> None:
    """Take an offer on its terms as they stand, and pay for the trip. It starts on a 1st."""
    rules, campaign = turn.rules, turn.campaign
    if running := campaign.running_contract(company):
        raise KitgenError(
            f"{company.name} is serving {running.title} until {long_date(running.term[1])}.",
            Message("Wait for its end, or break it with {contract.close}."),
        )
    offer = find_offer(turn, company, arguments.offer)
    if company.journey:
        raise KitgenError(f"{company.name} is in transit.", "Sign when it has arrived.")
    deal = deal_of(offer)
    deal.scale = arguments.scale or deal.scale
    check_terms(turn, company, offer)
    if not fills(rules, company, deal.scale):
        share = rules.row("chaos.month", "filled").text()
        turn.warn(f"The command cannot fill {share} of Scale {deal.scale}.")
    if offer.origin != company.place.world:
        offer.origin, offer.jumps = company.place.world, month.jumps_to(rules, company, offer.world)
    start = add_months(campaign.clock.next_bills, month.months_of_travel(rules, offer.jumps))
    rival = _signed_rival(turn, offer)
    start = rival.term[0] if rival else start  # the two must meet, however far each has to go
    offer.stage, offer.signed, offer.start = Stage.SIGNED, turn.today, start
    offer.end = add_months(start, offer.months) - timedelta(days=1)
    offer.pay = _pay(rules, offer, start)
    deal.plans = (
        list(_plans(turn, offer, start))
        if rival is None
        else [
            plan.model_copy(update={"attacking": not plan.attacking})
            for plan in deal_of(rival).plans
        ]
    )
    standing_of(company).scale = deal.scale
    for other in campaign.contracts_of(company, Stage.OFFER):
        other.lapses = turn.today
    turn.answered(company, SIGN)
    turn.report(
        f"Signed {offer.title} {offer.for_whom}, at Scale {deal.scale}: "
        f"{terms_in_words(rules, offer)}. "
        f"It runs from {long_date(start)} to {long_date(offer.end)}.",
        company,
    )
    fare, cover = transport(rules, offer)
    money.charge(
        turn, company, fare, "transport", f"Transport to {offer.world}", offer.id, cover=cover
    )
    turn.report(f"Transport costs {sp(fare)}, of which the employer covers {cover}.", company)
    turn.announce(Phase.CONTRACT_SIGNED, offer)
    month.set_out(
        turn, company, Place(world=offer.world, owner=offer.world_owner), offer.jumps, start
    )


def _signed_rival(turn: Turn, offer: Contract) -> Contract | None:
    rival = opposing(turn.campaign, offer)
    if rival is None or not rival.is_running:
        return None
    name, scale = turn.campaign.companies[rival.company].name, deal_of(rival).scale
    if rival.term[0] < turn.campaign.clock.next_bills:
        deal_of(offer).opposes = deal_of(rival).opposes = None
        turn.warn(f"{name} began earlier, so this contract is fought against a drawn enemy.")
        return None
    if scale != deal_of(offer).scale:
        raise KitgenError(
            f"{name} has signed the opposing contract at Scale {scale}.",
            Message("Both sides play at one Scale. Give {scale} as theirs."),
        )
    return rival


def _pay(rules: Rules, contract: Contract, start: date) -> Pay:
    each, firsts = Decimal(base_pay(rules, contract)), range(contract.months)
    dues = [add_months(start, number) for number in firsts]
    return Pay(
        monthly_base=each,
        factors=[],
        lines=[MoneyLine(label="Base pay", amount=each * contract.months)],
        fee=MoneyLine(label="Fee", amount=ZERO),
        schedule=[Payment(label=f"Base pay, {month_name(d)}", due=d, amount=each) for d in dues],
    )


def _plans(turn: Turn, contract: Contract, start: date) -> Iterator[Plan]:
    rules, deal = turn.rules, deal_of(contract)
    kind_of_contract, given = terms.type_of(rules, contract.mission), iter(deal.given)
    facts = {"type": kind_of_contract}
    has_roll = any(c.key == kind_of_contract for c in rules.table("chaos.attacker").columns)
    for months, tracks in enumerate(map(int, deal.schedule)):
        for place in range(tracks):
            day = add_months(start, months).replace(
                day=_DAYS_FOR_TRACKS * (place + 1) // (tracks + 1)
            )
            subject = f"{contract.id}.{day}"
            if named := next(given, None):
                kind, attacking = read_track(rules, named)
            else:
                kind, attacking = turn.roll("chaos.track-type", subject, facts).result, None
            if attacking is None and has_roll:
                attacking = turn.roll("chaos.attacker", subject, facts).result == "attacking"
            elif attacking is None:
                attacking = (
                    rules.row("chaos.tracks", kind).text(kind_of_contract, "") == "attacking"
                )
            between = turn.roll("chaos.repair-time", subject).result if place else None
            yield Plan(date=day, kind=kind, attacking=attacking, turnaround=between)


def begin_contracts(turn: Turn, company: Company) -> None:
    for contract in turn.campaign.contracts_of(company, Stage.SIGNED):
        if contract.term[0] <= turn.today:
            contract.stage = Stage.ACTIVE
            turn.report(f"{contract.title} begins.", company)
            turn.announce(Phase.CONTRACT_STARTED, contract)


def take_base_pay(turn: Turn, company: Company) -> None:
    for contract in turn.campaign.contracts_of(company, Stage.ACTIVE):
        for payment in contract.pay.schedule if contract.pay else ():
            if not payment.paid and payment.due <= turn.today:
                money.credit(turn, company, payment.amount, "base-pay", payment.label, contract.id)
                payment.paid = turn.today
                turn.report(f"Received {sp(payment.amount)} in base pay.", company)


def results_of(contract: Contract) -> list[str]:
    lines = sorted(contract.score_lines, key=lambda line: line.date)
    return [line.event for line in lines if line.event in (WON, LOST, DRAWN)]


def decided_early(rules: Rules, contract: Contract) -> Verdict | None:
    """A Pirate Hunt ends when either side has won so many tracks running."""
    running = terms.variant_figure(rules, contract, "running")
    for event, streak in groupby(results_of(contract)) if running else ():
        if event != DRAWN and len(list(streak)) >= running:
            return Verdict.SUCCESS if event == WON else Verdict.FAILURE
    return None


def verdict_on(rules: Rules, contract: Contract) -> Verdict:
    results = results_of(contract)
    needed = len(results) * read_fraction(reputation.figure(rules, "needed"))
    by_tracks = Verdict.SUCCESS if results.count(WON) >= needed else Verdict.FAILURE
    return decided_early(rules, contract) or by_tracks


def end_contracts(turn: Turn, company: Company) -> None:
    for contract in turn.campaign.contracts_of(company, Stage.ACTIVE):
        if contract.term[1] <= turn.today or decided_early(turn.rules, contract):
            _end(turn, company, contract, verdict_on(turn.rules, contract))


def mark_for(contract: Contract, verdict: Verdict) -> tuple[str, str]:
    """The row of `chaos.reputation`, and its words."""
    if verdict is Verdict.BREACHED:
        return reputation.BROKEN, f"{contract.title} is broken"
    if verdict is Verdict.SUCCESS:
        return "success", f"{contract.title} is a success"
    return "failure", f"{contract.title} is a failure"


def _end(turn: Turn, company: Company, contract: Contract, verdict: Verdict) -> None:
    deal, campaign = deal_of(contract), turn.campaign
    contract.stage, contract.verdict = Stage.ENDED, verdict
    contract.start, contract.end = min(contract.term[0], turn.today), turn.today
    for battle in campaign.battles_of(company):
        if battle.contract == contract.id and not battle.result:
            del campaign.battles[battle.id]
    company.record.append(
        PastContract(
            contract=contract.id, employer=contract.employer.id, verdict=verdict, ended=turn.today
        )
    )
    event, words = mark_for(contract, verdict)
    if event == reputation.BROKEN and not fills(turn.rules, company, deal.scale):
        event, words = reputation.BROKEN_WEAK, f"{words}, under strength"
    reputation.add_mark(turn, company, event, words, contract)
    if deal.held_back and verdict is not Verdict.BREACHED:
        money.credit(turn, company, deal.held_back, "repairs", "Support held back", contract.id)
        turn.report(f"The employer pays {sp(deal.held_back)} for the support held back.", company)
    standing_of(company).at_hall = month.is_idle_at_a_hall(turn, company)
    turn.announce(Phase.CONTRACT_ENDED, contract)


class Close(Arguments):
    contract: Annotated[str | None, Positional(), Shown("CONTRACT")] = None
    verdict: Annotated[str | None, Shown("success|failure|broken")] = Field(
        default=None, description="The GM’s ruling. Default: broken, if a track or a month is left."
    )


def close(turn: Turn, company: Company, arguments: Close) -> None:
    """End the contract today. To leave before its time is to break it, which costs Reputation."""
    contract = turn.campaign.running_contract(company)
    if contract is None:
        raise KitgenError(f"{company.name} has no contract.", Message("See {contract.list}."))
    find(arguments.contract or contract.id, {contract.id: contract.other_names}, "running contract")
    if waiting := next((b for b in turn.campaign.battles_of(company) if b.is_waiting), None):
        raise KitgenError(
            f"{waiting.name} waits for its result.",
            Message("Enter it, or give it up with {battle.refuse}."),
        )
    is_served = last_day(turn.today) >= contract.term[1] and contract.stage is Stage.ACTIVE
    is_served = is_served and all(plan.opened for plan in deal_of(contract).plans)
    verdict = Verdict.BREACHED
    if arguments.verdict:
        known = {"success": [], "failure": [], "breached": ["broken"]}
        verdict = contract.ends_early = Verdict(find(arguments.verdict, known, "verdict"))
    elif is_served or decided_early(turn.rules, contract):
        verdict = verdict_on(turn.rules, contract)
    _end(turn, company, contract, verdict)
