"""What the GM writes in by hand: offers, contracts served or half served, and rulings."""

from datetime import date
from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company, PastContract, Place
from kitgen.model.contract import Agreed, Contract, Factor, Morale, ScoreLine, Stage, Verdict
from kitgen.model.dates import add_months, long_date
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Day, Name, Percent, Points, Price, Text
from kitgen.model.messages import Argument, Message
from kitgen.model.money import ZERO
from kitgen.model.names import find
from kitgen.model.wording import cbills, counted, listed, signed, unless_none
from kitgen.packs.atb.company.rating import update_rating
from kitgen.packs.atb.company.travel import require_free
from kitgen.packs.atb.contracts.drafting import describe_offer, draft_offer
from kitgen.packs.atb.contracts.finding import find_active, find_contract, find_running
from kitgen.packs.atb.contracts.morale import set_morale
from kitgen.packs.atb.contracts.offers import SIGN, ask_to_sign
from kitgen.packs.atb.contracts.pay import as_if_signed
from kitgen.packs.atb.contracts.score import add_score
from kitgen.packs.atb.contracts.sequels import review_retainer
from kitgen.packs.atb.contracts.serving import pay_instalments
from kitgen.packs.atb.contracts.signing import take_the_field
from kitgen.packs.atb.points import Offers
from kitgen.packs.atb.records import OfferTerms
from kitgen.packs.base.universe.factions import named_faction, party, typed_faction


class Adjust(Arguments):
    contract: Annotated[str | None, Positional(), Shown("CONTRACT")] = None
    points: Points | None = Field(default=None, description="Added to the score.")
    memo: Name | None = Field(default=None, description="What the points are for. Players read it.")
    morale: Morale | None = Field(default=None, description="The enemy’s.")
    briefing: Text | None = Field(
        default=None, description="For the dossier, in Markdown, or none. Players read it."
    )
    notes: Text | None = Field(default=None, description="For the GM’s copy alone, or none.")


def adjust(turn: Turn, company: Company, arguments: Adjust) -> None:
    """Change a contract's score, or the enemy's morale, or the words of any dossier."""
    is_ruling = arguments.points is not None or arguments.morale is not None
    if not is_ruling and arguments.briefing is None and arguments.notes is None:
        raise KitgenError(
            "There is nothing to change.",
            Message("Give {points}, {morale}, {briefing} or {notes}."),
        )
    contract = (find_running if is_ruling else find_contract)(turn, company, arguments.contract)
    if arguments.briefing is not None:
        contract.briefing = unless_none(arguments.briefing)
        whose = "your briefing" if contract.briefing else "the usual briefing"
        turn.report(f"The dossier of {contract.id} opens with {whose}.")
    if arguments.notes is not None:
        contract.secret.notes = unless_none(arguments.notes)
        turn.report(f"The GM’s notes on {contract.id} are changed.")
    if arguments.points is not None:
        if arguments.memo is None:
            raise KitgenError("Points need a cause.", Message('Add {memo="what for"}.'))
        line = ScoreLine(
            date=turn.today, event="ruling", points=arguments.points, label=arguments.memo
        )
        contract.score_lines.append(line)
        change = f"{arguments.memo}: {signed(arguments.points)}"
        turn.report(f"{change}. The score is {contract.score}.", company)
    if arguments.morale:
        set_morale(turn, company, find_active(turn, company, contract.id), arguments.morale)


Tally = Annotated[int, Field(ge=0, le=500)]
_SO_FAR = ("victories", "defeats", "score", "morale", "salvage_taken", "salvage_left")


class Add(OfferTerms):
    subcontract: bool = Field(default=False, description="Work on top of the present garrison.")
    only_own_battles: bool = Field(
        default=False, description="Roll no battles and no enemy morale: you write the battles."
    )
    monthly_base: Price | None = Field(default=None, description="Default: from the units’ value.")
    multiplier: Annotated[Decimal, Field(gt=0, le=100, decimal_places=6)] | None = Field(
        default=None, description="Default: from the rating, employer and mission."
    )
    advance: Percent | None = Field(default=None, description="Percent of net pay.")
    signing_bonus: Percent | None = Field(default=None, description="Percent of gross pay.")
    started: Day | None = Field(default=None, description="For a contract that is half served.")
    victories: Tally = Field(default=0, description=Message("With {started}: so far."))
    defeats: Tally = Field(default=0, description=Message("With {started}: so far."))
    score: Points = Field(
        default=0, description=Message("With {started}: points besides the battles’.")
    )
    morale: Morale | None = Field(default=None, description=Message("With {started}: the enemy’s."))
    salvage_taken: Price = Field(
        default=ZERO, description=Message("With {started}: the company’s, so far.")
    )
    salvage_left: Price = Field(
        default=ZERO, description=Message("With {started}: the employer’s, so far.")
    )


def add(turn: Turn, company: Company, arguments: Add) -> None:
    """Write an offer of your own, or a contract half served. Whatever you leave out is rolled."""
    _refuse_contradictions(turn.today, arguments)
    arguments.enemy = arguments.enemy and typed_faction(turn, arguments.enemy)
    garrison = find_running(turn, company, None) if arguments.subcontract else None
    if arguments.started and not garrison:
        require_free(turn, company)
        arguments.world, arguments.jumps = (
            arguments.world or company.place.world,
            arguments.jumps or 0,
        )

    offer = _draft(turn, company, arguments, garrison)
    offer.secret.only_own_battles = arguments.only_own_battles
    offer.agreed = Agreed(
        monthly_base=arguments.monthly_base,
        factors=[Factor(label="As agreed", value=arguments.multiplier)]
        if arguments.multiplier
        else [],
        advance=arguments.advance,
        signing_bonus=arguments.signing_bonus,
    )
    if arguments.started:
        _resume(turn, company, offer, arguments, arguments.started)
    else:
        turn.report(describe_offer(offer), company)
        ask_to_sign(turn, company)


def _draft(turn: Turn, company: Company, arguments: Add, garrison: Contract | None) -> Contract:
    if not garrison and (own := Offers.of(turn.rules).draft_typed):
        return own(turn, company, arguments)
    if arguments.mission:
        missions = [row.key for row in turn.rules.column("contract.terms-by-mission").rows]
        arguments.mission = find(arguments.mission, missions, "mission")
    arguments.employer = arguments.employer and typed_faction(turn, arguments.employer)
    return draft_offer(turn, company, arguments, garrison=garrison)


def _refuse_contradictions(today: date, arguments: Add) -> None:
    def flags(names: tuple[str, ...]) -> str:
        return listed(Message("{}", Argument(name)) for name in names if getattr(arguments, name))

    if arguments.lapses and arguments.lapses < today:
        raise KitgenError(
            f"{long_date(arguments.lapses)} is past.", Message("Give {lapses} a later date.")
        )
    if arguments.started and arguments.started > today:
        raise KitgenError(
            f"{long_date(arguments.started)} is still to come.",
            Message("Give {started} a day no later than today, or leave it out to write an offer."),
        )
    if not arguments.started and (given := flags(_SO_FAR)):
        raise KitgenError(
            Message("An offer has no {} yet.", given), Message("Add {started} with its first day.")
        )
    if arguments.subcontract and (given := flags(("employer", "world", "jumps", "transport"))):
        raise KitgenError(
            "A subcontract is local work for the same employer.", Message("Drop {}.", given)
        )


def _resume(turn: Turn, company: Company, offer: Contract, arguments: Add, started: date) -> None:
    """What fell due before today is taken to be in the treasury already."""
    if (end := add_months(started, offer.months)) <= turn.today:
        raise KitgenError(
            f"{counted(offer.months, 'month')} from {long_date(started)} ran out on "
            f"{long_date(end)}.",
            Message("Give more {months}, or record it with {contract.past}."),
        )
    contract = as_if_signed(turn.rules, company, offer, started, start=started)
    contract.stage, contract.offered, contract.signed = Stage.ACTIVE, started, started
    contract.salvage_taken, contract.salvage_left = arguments.salvage_taken, arguments.salvage_left
    assert contract.pay
    for payment in contract.pay.schedule:
        if payment.due < turn.today or payment.due == started:
            payment.paid = payment.due
    for event in ["victory"] * arguments.victories + ["defeat"] * arguments.defeats:
        add_score(turn, contract, event).date = started
    if arguments.score:
        line = ScoreLine(
            date=started, event="ruling", points=arguments.score, label="Brought forward"
        )
        contract.score_lines.append(line)
    turn.campaign.contracts[contract.id] = contract
    turn.answered(company, SIGN)
    if contract.world != company.place.world:
        company.place = Place(world=contract.world, owner=contract.world_owner)
    owed = sum((payment.amount for payment in contract.pay.schedule if not payment.paid), ZERO)
    turn.report(
        f"{contract.id}: {contract.title} for {contract.employer.name} runs to {long_date(end)}. "
        f"The score is {contract.score}, and {cbills(owed)} is still to be paid.",
        company,
    )
    pay_instalments(turn, company)
    take_the_field(turn, company, contract)
    if arguments.morale:
        set_morale(turn, company, contract, arguments.morale)


class Past(Arguments):
    employer: Annotated[Name, Positional()]
    verdict: Annotated[Verdict, Positional()]
    times: Annotated[int, Field(ge=1, le=100)] = Field(default=1, description="How many.")


def add_past(turn: Turn, company: Company, arguments: Past) -> None:
    """Record contracts from before the campaign, for the rating and for retainers."""
    employer = party(turn.rules, named_faction(turn, arguments.employer), turn.today.year)
    company.record += [
        PastContract(employer=employer.id, verdict=arguments.verdict)
        for _ in range(arguments.times)
    ]
    contracts = counted(arguments.times, "earlier contract")
    turn.report(f"Recorded {contracts} for {employer.name}: {arguments.verdict}.", company)
    review_retainer(turn, company, employer)
    update_rating(turn, company)
