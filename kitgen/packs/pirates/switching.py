"""Switching the pack in a running campaign."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.messages import Message
from kitgen.packs.pirates import jobs
from kitgen.packs.pirates.outlawry import forget, turn_rogue
from kitgen.packs.pirates.state import band_of, running_raid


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
