"""What a contract's end may bring: an extension, a follow-up, a repeat or a retainer."""

from collections import Counter
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company
from kitgen.model.contract import Agreed, Contract, Factor, Party, Sequel, Stage, Verdict
from kitgen.model.dates import add_months, last_day
from kitgen.model.dealings import Promise
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Choice, Name
from kitgen.model.messages import Command, Message
from kitgen.model.names import slug
from kitgen.packs.atb.contracts.clauses import roll_clauses
from kitgen.packs.atb.contracts.drafting import describe_offer, draft_sequel
from kitgen.packs.atb.contracts.parties import is_nameless
from kitgen.packs.atb.contracts.signing import put_in_force
from kitgen.packs.atb.points import Offers
from kitgen.packs.base.universe.factions import HOUSE, has_just_fallen, is_out_of_time, typed_party
from kitgen.rules.rulebook import Rules

RETAINER = "contract.retainer"

_WORTH = {Verdict.SUCCESS: 1, Verdict.PARTIAL: 0, Verdict.FAILURE: -1, Verdict.BREACHED: -1}


def balances(company: Company) -> Counter[str]:
    """Successes less failures, by employer."""
    balance: Counter[str] = Counter()
    for past in company.record:
        balance[past.employer] += _WORTH[past.verdict]
    return balance


def balance_needed(rules: Rules) -> int:
    return rules.integer("contract.special-terms", "retainer-balance")


def review_after(turn: Turn, contract: Contract) -> None:
    if not Offers.of(turn.rules).is_dead_end(turn, contract):
        review_retainer(turn, turn.campaign.companies[contract.company], contract.employer)


def review_retainer(turn: Turn, company: Company, employer: Party) -> None:
    """The balance with this employer has just changed."""
    dealings, balance = company.dealings, balances(company)[employer.id]
    is_held = dealings.retainer is not None and dealings.retainer.id == employer.id
    is_gone = is_out_of_time(turn.rules, employer.id, turn.today.year)
    if balance < balance_needed(turn.rules):
        if is_held:
            dealings.retainer = None
            turn.report(f"{employer.name} ends its retainer, at a balance of {balance}.", company)
        if dealings.retainer_offer and dealings.retainer_offer.id == employer.id:
            _close_offer(turn, company)
    elif not (dealings.retainer or is_nameless(turn.rules, employer) or is_gone):
        dealings.retainer_offer = employer.model_copy()
        turn.report(f"{employer.name} offers a retainer, at a balance of {balance}.", company)
        turn.ask(
            f"retainer-{company.id}",
            company,
            RETAINER,
            Message(
                "{} would make every offer, with better clauses, if you answer {}.",
                employer.name,
                Command("contract.retainer", "accept"),
            ),
            optional=True,
            answers={
                "Accept it": Command("contract.retainer", "accept"),
                "Decline it": Command("contract.retainer", "decline"),
            },
        )


def answer_by_default(turn: Turn, company: Company, _prompt: str = "") -> None:
    """Only a Great House pays well enough to be the company's one employer."""
    if employer := company.dealings.retainer_offer:
        is_wanted = employer.kind == HOUSE and not company.dealings.retainer
        is_earned = balances(company)[employer.id] >= balance_needed(turn.rules)
        answer = Answer.ACCEPT if is_wanted and is_earned else Answer.DECLINE
        answer_retainer(turn, company, Retain(answer=answer))


class Answer(Choice):
    ACCEPT = "accept"
    DECLINE = "decline"
    END = "end"


class Retain(Arguments):
    answer: Annotated[Answer, Positional()]
    employer: Name | None = Field(default=None, description="Default: whoever has offered one.")


def answer_retainer(turn: Turn, company: Company, arguments: Retain) -> None:
    """Accept or decline a retainer, or end the one that the company holds."""
    dealings, needed = company.dealings, balance_needed(turn.rules)
    if arguments.answer is Answer.END:
        _resign(turn, company)
        return
    employer = (
        typed_party(turn, arguments.employer) if arguments.employer else dealings.retainer_offer
    )
    if employer is None or (arguments.answer is Answer.DECLINE and not dealings.retainer_offer):
        raise KitgenError(
            "No retainer is on offer.", Message("{contract.standing} shows how near one is.")
        )
    if arguments.answer is Answer.DECLINE:
        _close_offer(turn, company)
        turn.report("Declined the retainer.", company)
        return
    if dealings.retainer:
        cause = f"The company is on retainer to {dealings.retainer.name} (contract.retainer)."
        turn.forbid(company, cause)
    if (balance := balances(company)[employer.id]) < needed:
        turn.forbid(
            company,
            f"A retainer needs a balance of {needed}, and that with {employer.name} is {balance} "
            "(contract.retainer).",
            Message("Enter earlier contracts with {contract.past}."),
        )
    _accept(turn, company, employer)


def _accept(turn: Turn, company: Company, employer: Party) -> None:
    company.dealings.retainer = employer.model_copy()
    _close_offer(turn, company)
    turn.report(f"On retainer to {employer.name}, who makes every offer from now on.", company)


def _close_offer(turn: Turn, company: Company) -> None:
    company.dealings.retainer_offer = None
    turn.answered(company, RETAINER)


def _resign(turn: Turn, company: Company) -> None:
    held = company.dealings.retainer
    if held is None:
        raise KitgenError("The company holds no retainer.")
    balance, needed = balances(company)[held.id], balance_needed(turn.rules)
    if balance >= needed:
        turn.forbid(
            company,
            f"A retainer lasts until the balance falls below {needed}, and that with {held.name} "
            f"is {balance} (contract.retainer).",
        )
    company.dealings.retainer = None
    turn.report(f"The retainer with {held.name} is over.", company)


def forget_fallen_employers(turn: Turn, company: Company) -> None:
    """A retainer or a promise of work ends with the state that made it."""
    dealings = company.dealings

    def has_fallen(employer: Party) -> bool:
        return has_just_fallen(turn.rules, employer.id, turn.today.year)

    if dealings.retainer and has_fallen(dealings.retainer):
        turn.report(f"{dealings.retainer.name} is no more, and its retainer is over.", company)
        dealings.retainer = None
    if dealings.retainer_offer and has_fallen(dealings.retainer_offer):
        _close_offer(turn, company)
    dealings.promises = [each for each in dealings.promises if not has_fallen(each.employer)]


_CORPORATION = "corporation"


def major_war(rules: Rules, employer: Party, year: int) -> str | None:
    """The name of one that the employer is fighting."""
    for war in rules.column("contract.major-wars").rows:
        sides = {slug(name) for name in war.text("factions").split(",")}
        if war.integer("from") <= year <= war.integer("to", year) and sides & {employer.id, "all"}:
            return war.label
    return None


def roll_extension(turn: Turn, old: Contract) -> None:
    if Offers.of(turn.rules).is_dead_end(turn, old):
        return
    rules, company = turn.rules, turn.campaign.companies[old.company]
    sequels = rules.column("contract.sequels").get(old.mission)
    war = major_war(rules, old.employer, turn.today.year)
    if not war or (sequels and not sequels.flag("extends")) or not _may_go_on(company, old):
        return
    row = turn.roll("contract.emergency", old.id).row
    if row.result == "none":
        return
    first_term = old.first_term or old.months
    months = max(1, row.integer("months", first_term * row.integer("percent", 0) // 100))
    if old.parent:
        garrison = turn.campaign.contracts.get(old.parent)
        if not (garrison and garrison.is_running):
            return
        if add_months(turn.today, months) > garrison.term[1]:
            return
    extension = draft_sequel(turn, company, old, Sequel.EXTENSION, old.mission, months)
    extension.first_term = first_term
    assert old.pay
    factors = [factor.model_copy() for factor in old.pay.factors]
    if old.sequel is not Sequel.EXTENSION:
        raised = rules.number("contract.special-terms", "emergency-pay")
        factors.append(Factor(label="Emergency", value=raised))
    extension.agreed = Agreed(
        monthly_base=old.agreed.monthly_base, factors=factors, advance=0, signing_bonus=0
    )
    turn.report(f"{old.employer.name} invokes the emergency clause ({war}).", company)
    put_in_force(turn, company, extension, share_percent=old.pay.share_percent)


def _may_go_on(company: Company, old: Contract) -> bool:
    ran_its_term = not old.ends_early and old.term[1] >= add_months(old.term[0], old.months)
    return ran_its_term and old.verdict is not Verdict.BREACHED and not company.rogue_since


def roll_follow_up(turn: Turn, old: Contract) -> None:
    if Offers.of(turn.rules).is_dead_end(turn, old):
        return
    rules, campaign = turn.rules, turn.campaign
    company = campaign.companies[old.company]
    sequels = rules.column("contract.sequels").get(old.mission)
    mission = sequels.text("follow-up", "") if sequels else ""
    if not mission or old.verdict is not Verdict.SUCCESS or company.rogue_since:
        return
    offers = campaign.contracts_of(company, Stage.OFFER)
    if any(offer.sequel and offer.mission == mission for offer in offers):
        return  # it has waited through an extension
    if turn.roll("contract.follow-up", old.id).result != "offered":
        return
    months = rules.row("contract.terms-by-mission", mission).integer("months")
    offer = draft_sequel(turn, company, old, Sequel.FOLLOW_UP, mission, months)
    roll_clauses(turn, company, offer)
    if not offer.parent and (extension := campaign.running_contract(company)):
        offer.lapses = last_day(extension.term[1])
    turn.report(describe_offer(offer), company)


def roll_corporate_repeat(turn: Turn, old: Contract) -> None:
    if Offers.of(turn.rules).is_dead_end(turn, old):
        return
    if old.employer.kind != _CORPORATION or old.verdict is not Verdict.SUCCESS:
        return
    if turn.roll("contract.corporate-repeat", old.id).result == "offered":
        company = turn.campaign.companies[old.company]
        due = add_months(turn.today.replace(day=1), 1)
        company.dealings.promises.append(Promise(employer=old.employer.model_copy(), due=due))
        turn.report(f"{old.employer.name} will be back with an offer next month.", company)
