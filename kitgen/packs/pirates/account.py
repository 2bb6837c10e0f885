"""The running account of a mutiny or a power vacuum, for the succession report."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.packs.base.roster.skills import ranked_name
from kitgen.packs.pirates.state import Entry, Succession, band_of


def open_account(turn: Turn, company: Company, cause: str) -> Succession:
    """The one that is open already, if there is one."""
    accounts = band_of(company).successions
    if not accounts or accounts[-1].settled:
        accounts.append(Succession(date=turn.today, cause=cause))
    return accounts[-1]


def note(turn: Turn, company: Company, stage: str, text: str, *, aloud: bool = True) -> None:
    open_account(turn, company, "An empty post").entries.append(Entry(stage=stage, text=text))
    if aloud:
        turn.report(text, company)


def close_account(turn: Turn, company: Company) -> None:
    accounts = band_of(company).successions
    if accounts and not accounts[-1].settled:
        officers = sorted(company.people.values(), key=lambda person: -person.rank)
        accounts[-1].officers = [ranked_name(turn.rules, p) for p in officers if p.is_officer]
        accounts[-1].settled = True
