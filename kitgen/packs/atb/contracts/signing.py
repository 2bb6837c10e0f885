"""Signing a contract, and which offer a company takes when nobody is at the table."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from kitgen.engine.steps import Phase
from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company, Ownership, Place
from kitgen.model.contract import Contract, Jumps, Stage
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name, Percent
from kitgen.model.messages import Message, drop
from kitgen.model.units import LanceRole
from kitgen.model.wording import cbills
from kitgen.packs.atb.company.deployment import assign_roles, report_deployment
from kitgen.packs.atb.company.experience import reward_signing
from kitgen.packs.atb.company.lances import (
    muster,
    required_role,
    shortfall,
    size_range,
    subcontracts_of,
)
from kitgen.packs.atb.company.shares import check_share_percent
from kitgen.packs.atb.company.travel import require_free, set_out
from kitgen.packs.atb.contracts.finding import find_offer
from kitgen.packs.atb.contracts.offers import SIGN, is_left_behind, obstacle, signable
from kitgen.packs.atb.contracts.parties import ENEMY, roll_force
from kitgen.packs.atb.contracts.pay import as_if_signed, prospect
from kitgen.packs.atb.contracts.serving import pay_instalments, start_contracts
from kitgen.packs.atb.points import Offers


def best_offer(turn: Turn, company: Company) -> Contract | None:
    """The one that pays most for each month away, of those that the company can serve."""
    worth = {
        offer.id: worth_of(turn, company, offer)
        for offer in signable(turn, company)
        if _can_serve(turn, company, offer)
    }
    best = max(worth, key=worth.__getitem__, default=None)
    return turn.campaign.contracts[best] if best and worth[best] > 0 else None


def worth_of(turn: Turn, company: Company, offer: Contract) -> Decimal:
    if (worth := Offers.of(turn.rules).worth(offer)) is not None:
        return worth
    draft = as_if_signed(turn.rules, company, offer, turn.today)
    expected = prospect(turn.rules, company, draft, turn.today)
    return expected.profit / expected.months_away


def _can_serve(turn: Turn, company: Company, offer: Contract) -> bool:
    rules = turn.rules
    musters = [muster(rules, company, lance, offer) for lance in company.lances]
    if sum(len(lance.units) for lance in musters) < size_range(rules, offer).start:
        return False
    if offer.parent:  # only with a lance to spare
        running = turn.campaign.contracts_of(company, Stage.ACTIVE)
        ready = sum(not lance.problem for lance in musters)
        if ready <= sum(contract.required_lances for contract in running):
            return False
    needs_teacher = required_role(rules, offer) is LanceRole.TRAINING
    return not needs_teacher or any(lance.can_train for lance in musters)


class Sign(Arguments):
    offer: Annotated[str, Positional()]
    shares: Percent | None = Field(default=None, description="The shareholders’ cut, in percent.")
    jumps: Jumps | None = Field(default=None, description="The true distance, if you know it.")
    world: Name | None = Field(default=None, description="Another name for the world.")
    advance: Percent | None = Field(default=None, description="Percent of net pay.")
    signing_bonus: Percent | None = Field(default=None, description="Percent of gross pay.")


def sign(turn: Turn, company: Company, arguments: Sign) -> None:
    """Sign an offer, take the advance and set out."""
    offer = find_offer(turn, company, arguments.offer)
    _check_allowed(turn, company, offer)
    if offer.is_local and (arguments.jumps or arguments.world):
        raise KitgenError(f"{offer.id} is served where the company is.", drop("jumps", "world"))
    if arguments.shares is not None:
        if company.ownership is not Ownership.SHARES:
            raise KitgenError("The company pays wages and has no shareholders.", drop("shares"))
        check_share_percent(turn, company, arguments.shares)
        company.share_percent = arguments.shares
    offer.jumps = offer.jumps if arguments.jumps is None else arguments.jumps
    offer.world = arguments.world or offer.world
    if arguments.advance is not None:
        offer.agreed.advance = arguments.advance
    if arguments.signing_bonus is not None:
        offer.agreed.signing_bonus = arguments.signing_bonus
    put_in_force(turn, company, offer)


def _check_allowed(turn: Turn, company: Company, offer: Contract) -> None:
    if offer.parent:
        if cause := obstacle(turn.rules, turn.campaign, company, offer):
            turn.forbid(company, f"{offer.id} cannot be taken: {cause} (contract.subcontract).")
    else:
        require_free(turn, company)
    if company.rogue_since and not Offers.of(turn.rules).hires_rogues(company, offer):
        turn.forbid(company, "No lawful employer will sign with a rogue company (loan.terms).")
    if is_left_behind(company, offer):
        turn.forbid(
            company,
            f"The follow-up is on {offer.world}, and the company on {company.place.world} "
            "(contract.follow-up).",
            Message("Go back with {company.travel}."),
        )


def put_in_force(
    turn: Turn, company: Company, offer: Contract, share_percent: int | None = None
) -> None:
    contract = as_if_signed(turn.rules, company, offer, turn.today, share_percent)
    contract.stage, contract.signed = Stage.SIGNED, turn.today
    turn.campaign.contracts[contract.id] = contract
    turn.answered(company, SIGN)
    assert contract.pay
    start, end = map(long_date, contract.term)
    kind = f" ({contract.kind_name.lower()})" if contract.is_local else ""
    turn.report(
        f"Signed {contract.id}{kind}: {contract.title} for {contract.employer.name}, "
        f"{start} to {end}, for {cbills(contract.pay.net)} net.",
        company,
    )
    pay_instalments(turn, company)
    reward_signing(turn.rules, company, contract)
    if not contract.sequel:  # whose enemy carries over
        _check_intelligence(turn, contract)
    turn.announce(Phase.CONTRACT_SIGNED, contract)
    if not contract.is_local:
        destination = Place(world=contract.world, owner=contract.world_owner)
        set_out(turn, company, destination, contract.jumps, contract.id)
    start_contracts(turn, company)
    take_the_field(turn, company, contract)


def take_the_field(turn: Turn, company: Company, contract: Contract) -> None:
    main = turn.campaign.running_contract(company) or contract
    subcontracts = subcontracts_of(turn.campaign, main)
    if turn.unattended or shortfall(turn.rules, company, main, subcontracts):
        assign_roles(turn.rules, company, main, subcontracts)
    report_deployment(turn, company, main)


def _check_intelligence(turn: Turn, contract: Contract) -> None:
    if turn.roll("contract.intel", contract.id).result == "mistaken":
        truth = roll_force(
            turn, f"{contract.id}.true", ENEMY, contract.employer, contract.enemy, contract.mission
        )
        contract.secret.enemy = truth
        turn.report(f"The enemy is really {truth.skill.label}, of quality {truth.quality}.")


def sign_the_best(turn: Turn, company: Company, _: str = "") -> None:
    if offer := best_offer(turn, company):
        put_in_force(turn, company, offer)
