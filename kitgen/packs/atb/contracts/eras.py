"""Telling the GM, once, that the calendar has left the years that the tables cover."""

from kitgen.engine.turn import Turn
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.messages import Message
from kitgen.rules.rulebook import Rules


def note_first_year(turn: Turn, company: Company) -> None:
    if company.id == next(iter(turn.campaign.companies)):
        _note(turn)


def note_new_year(turn: Turn, campaign: CampaignState) -> None:
    is_first_day = all(company.founded == turn.today for company in campaign.companies.values())
    if not is_first_day and _covered(turn.rules, turn.today.year)[1] == turn.today.year - 1:
        _note(turn)


def _covered(rules: Rules, year: int) -> tuple[int, int]:
    """The first and last year of the employer table. An open end covers `year`."""
    columns = rules.table("contract.employer").columns
    first, last = columns[0].span, columns[-1].span
    return (first and first.low) or year, (last and last.high) or year


def _note(turn: Turn) -> None:
    year = turn.today.year
    first, last = _covered(turn.rules, year)
    if not first <= year <= last:
        turn.report(
            Message(
                "The tables cover {} to {}, so {} uses the employers and enemies of {}. For "
                "others, write offers with {contract.add}, or replace contract.employer and "
                "the enemy tables in house/tables.",
                first,
                last,
                year,
                min(max(year, first), last),
            )
        )
