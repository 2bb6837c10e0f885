"""`pirates.job`: the month's roll, and the band's answer to it."""

from collections.abc import Callable
from typing import Any

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name
from kitgen.model.messages import Command, Message, drop
from kitgen.packs.atb.company.travel import fare_per_jump, require_free
from kitgen.packs.atb.contracts.drafting import describe_offer, draft_offer
from kitgen.packs.atb.contracts.offers import GARRISON_DUTY
from kitgen.packs.atb.contracts.parties import roll_mission
from kitgen.packs.atb.contracts.signing import put_in_force, worth_of
from kitgen.packs.atb.records import OfferTerms
from kitgen.packs.base.universe.factions import party
from kitgen.packs.pirates import raids
from kitgen.packs.pirates.raids import lances_in_reach
from kitgen.packs.pirates.state import Job, band_of, peek
from kitgen.rules.rulebook import Rules

ACCEPT = "job.accept"
LAY_LOW, HIRED = "lay-low", "mercenary-contract"
_MOST_MISSION_ROLLS = 100
_FARES_IN_HAND = 8  # before an unattended band takes a job that brings no haul


def job_name(rules: Rules, kind: str) -> str:
    return rules.table("pirates.job").label(kind)


def offer_work(turn: Turn, company: Company) -> bool:
    if company.rogue_since:
        roll_job(turn, company)
    return bool(company.rogue_since)


def roll_job(turn: Turn, company: Company) -> None:
    band = band_of(company)
    if band.job_rolled == turn.today or turn.campaign.running_contract(company):
        return
    band.job_rolled, band.job = turn.today, None
    if company.journey:
        turn.report("In transit, the band hears of no job this month.", company)
        return
    rolled = turn.roll("pirates.job", company.id)
    job = Job(kind=rolled.result, hunted=rolled.result == LAY_LOW)
    if job.hunted:
        turn.report("Lay Low! Pirate hunters are on the band’s trail this month.", company)
        barred = (LAY_LOW, HIRED)
        job.kind = turn.roll("pirates.job", company.id, reroll=lambda r: r.result in barred).result
    if job.kind == HIRED:
        offer = _draft_contract(turn, company)
        job.offer = offer.id
        turn.report(f"Somebody will hire even pirates. {describe_offer(offer)}", company)
    elif turn.rules.column("pirates.job-kinds").get(job.kind):
        turn.report(f"This month’s job: {job_name(turn.rules, job.kind)}.", company)
    else:
        turn.report(f"This month’s job: {rolled.describe()}. Run it by hand.", company)
        return
    band.job = job
    ask_about_job(turn, company)


def _draft_contract(turn: Turn, company: Company) -> Contract:
    """`pirates.mercenary-contract`."""
    subject = f"{company.id}.job"
    faction = turn.roll("contract.employer-others", subject).result
    employer = party(turn.rules, faction, turn.today.year)
    for _ in range(_MOST_MISSION_ROLLS):
        if (mission := roll_mission(turn, subject, company, employer)) != GARRISON_DUTY:
            break
    terms = OfferTerms(employer=faction, mission=mission, lapses=turn.today)
    return draft_offer(turn, company, terms)


def ask_about_job(turn: Turn, company: Company) -> None:
    if (job := band_of(company).job) is None:
        return
    answers = {"Take it": Command("job.accept")}
    if job.offer:
        answers["Read it"] = Command("contract.show", job.offer)
    else:
        answers["Or name the target"] = Command("job.accept", target="FACTION")
    if not job.hunted:
        answers["Let it go"] = Command("job.decline")
    must = "The band is hunted, and must take its job" if job.hunted else "A job is on offer"
    question = f"{must}: {job_name(turn.rules, job.kind)}."
    turn.ask(f"job-{company.id}", company, ACCEPT, question, answers=answers)


def _waiting(company: Company) -> Job:
    if job := peek(company).job:
        return job
    if company.rogue_since:
        raise KitgenError("No job is waiting (pirates.job).", "The next is rolled on the 1st.")
    raise KitgenError(
        "Only a rogue company gets jobs (pirates.job).", Message("{company.go-rogue} makes it one.")
    )


def _answered(turn: Turn, company: Company) -> None:
    band_of(company).job = None
    turn.answered(company, ACCEPT)


def _offer_of(turn: Turn, job: Job) -> Contract | None:
    offer = turn.campaign.contracts.get(job.offer or "")
    return offer if offer and offer.stage is Stage.OFFER else None


class Accept(Arguments):
    target: Name | None = Field(
        default=None, description="The faction that holds the world. Default: by the star map."
    )
    world: Name | None = Field(default=None, description="Default: one at the distance rolled.")


def accept(turn: Turn, company: Company, arguments: Accept) -> None:
    """Take this month's job. A raid's distance and enemy are rolled, and the band pays the fare."""
    job = _waiting(company)
    require_free(turn, company)
    _answered(turn, company)
    if job.kind != HIRED:
        raids.begin(turn, company, job, arguments.target, arguments.world)
    elif arguments.target or arguments.world:
        raise KitgenError("The employer names the target.", drop("target", "world"))
    elif offer := _offer_of(turn, job):
        put_in_force(turn, company, offer)
    else:
        turn.report("The offer has gone.", company)


class Decline(Arguments):
    pass


def decline(turn: Turn, company: Company, _: Decline) -> None:
    """Let this month's job go. The next is rolled on the 1st."""
    job = _waiting(company)
    if job.hunted:
        turn.forbid(company, "A hunted band must take its job (pirates.lay-low).")
    if offer := _offer_of(turn, job):
        del turn.campaign.contracts[offer.id]
    _answered(turn, company)
    turn.report(f"The band lets the {job_name(turn.rules, job.kind)} go.", company)


def answer_by_default(turn: Turn, company: Company, _: str) -> None:
    if (job := peek(company).job) is None:
        return
    if turn.campaign.running_contract(company) or company.journey:
        _answered(turn, company)
    elif job.hunted or (lances_in_reach(turn.rules, company) and _pays(turn, company, job)):
        accept(turn, company, Accept())
    else:
        decline(turn, company, Decline())


def _pays(turn: Turn, company: Company, job: Job) -> bool:
    if job.kind == HIRED:
        offer = _offer_of(turn, job)
        return offer is not None and worth_of(turn, company, offer) > 0
    if turn.rules.row("pirates.job-kinds", job.kind).text("haul") in raids.WEEKLY_HAULS:
        return True
    return turn.campaign.cash(company) >= fare_per_jump(turn.rules, company) * _FARES_IN_HAND


def is_the_bands_job(company: Company, offer: Contract) -> bool:
    job = peek(company).job
    return job is not None and job.offer == offer.id


def after_contract_command(
    usual: Callable[[Turn, Company, Any], None], turn: Turn, company: Company, arguments: Arguments
) -> None:
    """`contract sign` and `contract decline` answer a Mercenary Contract too."""
    usual(turn, company, arguments)
    job = peek(company).job
    if job and (
        turn.campaign.running_contract(company) or (job.offer and not _offer_of(turn, job))
    ):
        _answered(turn, company)
