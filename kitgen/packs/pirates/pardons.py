"""`pirates.respectable`: the way back."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Verdict
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Choice
from kitgen.model.messages import Command, Message
from kitgen.packs.atb.company.defaulting import make_lawful
from kitgen.packs.base.roster.personnel import appoint_commander
from kitgen.packs.pirates import arena, events, jobs, raids, succession
from kitgen.packs.pirates.account import close_account
from kitgen.packs.pirates.state import PACK, Band, band_of, peek, raid_of, running_raid

AMNESTY = "company.amnesty"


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


def answer_amnesty(turn: Turn, company: Company, order: Amnesty) -> None:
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
    if order.answer is Answer.DECLINE:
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
