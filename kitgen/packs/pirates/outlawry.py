"""The ways outside the law and back, and switching the pack in a running campaign."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage, Verdict
from kitgen.model.dates import long_date
from kitgen.model.dealings import Dealings
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Choice
from kitgen.model.messages import Command, Message
from kitgen.packs.atb.company.rating import default_on, make_lawful, update_rating
from kitgen.packs.atb.contracts.offers import withdraw_offers
from kitgen.packs.atb.contracts.sequels import RETAINER
from kitgen.packs.atb.contracts.serving import end_today
from kitgen.packs.atb.people.retention import call_round
from kitgen.packs.base.battles.reporting import Refuse, find_waiting
from kitgen.packs.base.roster.personnel import appoint_commander
from kitgen.packs.pirates import arena, events, jobs, raids, succession
from kitgen.packs.pirates.state import (
    PACK,
    Band,
    band_of,
    close_account,
    figure,
    peek,
    raid_of,
    running_raid,
)

AMNESTY = "company.amnesty"


def turn_rogue(turn: Turn, company: Company, cause: str, *, keeps_contract: bool = False) -> None:
    company.rogue_since = company.rogue_since or turn.today
    band_of(company).cause = cause
    turn.report(f"{company.name} has turned pirate: {cause}.", company)
    company.dealings = Dealings()
    withdraw_offers(turn, company, turn.campaign.contracts_of(company, Stage.OFFER))
    turn.answered(company, RETAINER)
    if not keeps_contract and (contract := turn.campaign.running_contract(company)):
        end_today(turn, company, contract, Verdict.FAILURE)
    update_rating(turn, company)
    if company.founded < turn.today:
        call_round(turn, company, _just_ended(turn, company))


def _just_ended(turn: Turn, company: Company) -> str | None:
    ended = turn.campaign.contracts_of(company, Stage.ENDED)
    return next((c.id for c in ended if c.end == turn.today and not c.parent), None)


def found_as_pirates(turn: Turn, company: Company) -> None:
    """Companies that join the campaign later begin lawful."""
    if len(turn.campaign.companies) == 1:
        turn_rogue(turn, company, "it was founded outside the law")


def after_default(turn: Turn, company: Company, loan: str) -> None:
    was_lawful = company.rogue_since is None
    default_on(turn, company, loan)
    if was_lawful:
        turn_rogue(turn, company, "it defaulted on a loan")


def judge_disgrace(turn: Turn, contract: Contract) -> None:
    company = turn.campaign.companies[contract.company]
    below = figure(turn.rules, "disgrace") - contract.score
    if company.rogue_since or below < 0:
        return
    if turn.roll("pirates.going-rogue", contract.id, {"below": below}).result == "rogue":
        turn_rogue(turn, company, f"{contract.title} ended on a score of {contract.score}")
    else:
        turn.report("The review board censures the company, but leaves it its licence.", company)


def refuse_battle(
    usual: Callable[[Turn, Company, Refuse], None], turn: Turn, company: Company, arguments: Refuse
) -> None:
    battle = find_waiting(turn, company, arguments.battle)
    usual(turn, company, arguments)
    contract = turn.campaign.contract_of(battle)
    if company.rogue_since or contract is None or contract.standing:
        return
    if turn.roll("pirates.going-rogue", battle.id).result == "rogue":
        turn_rogue(turn, company, f"it refused to fight at {battle.name}")


class GoRogue(Arguments):
    pass


def go_rogue(turn: Turn, company: Company, _: GoRogue) -> None:
    """Turn pirate. Any contract fails, the rating falls to F, and everyone rolls to stay."""
    if company.rogue_since:
        raise KitgenError(f"The company has been rogue since {long_date(company.rogue_since)}.")
    turn_rogue(turn, company, "it chose to")
    if company.founded == turn.today or "offers" in turn.campaign.clock.done:
        jobs.roll_job(turn, company)


def seek_pardon(turn: Turn, contract: Contract) -> None:
    company = turn.campaign.companies[contract.company]
    if not company.rogue_since or contract.verdict is not Verdict.SUCCESS or raid_of(contract):
        return
    if turn.roll("pirates.respectable", contract.id).result != "pardoned":
        turn.report("The work was good, but nobody will vouch for pirates yet.", company)
        return
    band_of(company).pardon_offered = True
    _ask_about_pardon(turn, company)


def _ask_about_pardon(turn: Turn, company: Company) -> None:
    turn.ask(
        f"amnesty-{company.id}",
        company,
        AMNESTY,
        "A grateful employer has arranged a pardon, if the band wants one.",
        answers={
            "Go straight": Command("company.amnesty", "accept"),
            "Stay": Command("company.amnesty", "decline"),
        },
    )


class Answer(Choice):
    ACCEPT = "accept"
    DECLINE = "decline"


class Amnesty(Arguments):
    answer: Annotated[Answer, Positional()] = Field(description="accept or decline.")


def answer_amnesty(turn: Turn, company: Company, arguments: Amnesty) -> None:
    """Accept or decline the pardon that a Mercenary Contract has earned."""
    turn.answered(company, AMNESTY)
    if not peek(company).pardon_offered:
        raise KitgenError(
            "No pardon is on offer (pirates.respectable).",
            Message(
                "One may follow a successful Mercenary Contract. The GM's is {company.pardon}."
            ),
        )
    band_of(company).pardon_offered = False
    if arguments.answer is Answer.DECLINE:
        turn.report("The band turns the pardon down.", company)
    else:
        pardon_band(make_lawful, turn, company)


def accept_amnesty(turn: Turn, company: Company, _: str) -> None:
    if peek(company).pardon_offered:
        answer_amnesty(turn, company, Amnesty(answer=Answer.ACCEPT))


def pardon_band(
    pardon: Callable[..., None], turn: Turn, company: Company, *arguments: object
) -> None:
    if raid := running_raid(turn.campaign, company):
        raids.finish(turn, company, raid)
    pardon(turn, company, *arguments)
    forget(turn, company)


def forget(turn: Turn, company: Company) -> None:
    """A lawful company keeps only the month's accounts of its quarrels."""
    if PACK not in company.ext:
        return
    for action in (AMNESTY, jobs.ACCEPT, events.CONFUSE, arena.REPORT, succession.APPOINT):
        turn.answered(company, action)
    if company.leader is None:
        appoint_commander(turn, company)
    close_account(turn, company)
    company.ext[PACK] = Band(successions=band_of(company).successions)


def switch_on(turn: Turn, company: Company) -> None:
    """A contract that a defaulter is serving runs on, as a Mercenary Contract."""
    if not company.rogue_since:
        forget(turn, company)
        turn.report(
            Message("{} may now turn pirate: {company.go-rogue}", company.name, spelling="bare"),
            company,
        )
    elif not band_of(company).cause:
        turn_rogue(turn, company, "it was already an outlaw", keeps_contract=True)
        if "offers" in turn.campaign.clock.done:
            jobs.roll_job(turn, company)
    elif band_of(company).job_rolled == turn.today:
        jobs.ask_about_job(turn, company)
    else:
        band_of(company).job = None


def switch_off(turn: Turn, company: Company) -> None:
    """A raid runs on as an unpaid contract, without battles that only this pack can set."""
    turn.answered(company, jobs.ACCEPT)
    raid = running_raid(turn.campaign, company)
    ours = {row.result for row in turn.rules.column("pirates.scenarios").rows}
    for battle in turn.campaign.battles_of(company):
        if raid and battle.scenario in ours and not battle.result:
            del turn.campaign.battles[battle.id]
            turn.campaign.prompts.pop(battle.id, None)
