"""A new company, from the group's own roster."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.founding import Founding
from kitgen.model.people import Role
from kitgen.model.wording import counted
from kitgen.packs.base.roster.crews import fill_in_crews
from kitgen.packs.base.roster.enlisting import enlist_roster
from kitgen.packs.base.roster.lances import form_lances
from kitgen.packs.base.roster.skills import emptiest_function, highest_rank
from kitgen.packs.base.system import CampaignSystem


def found_from_roster(turn: Turn, company: Company, founding: Founding) -> None:
    """With no roster, it gives lances and ranks to whoever the system has put there."""
    rules = turn.rules
    if founding.roster:
        enlist_roster(turn, company, founding.roster)
        fill_in_crews(turn, company, company.people)
    if not company.lances:
        form_lances(rules, company)

    if founding.roster:
        _lower_ranks(turn, company)
    if company.leader:
        company.leader.rank = highest_rank(rules, company)
    for key, person in company.people.items():
        if person.role is Role.ADMIN:
            person.function = person.function or emptiest_function(company)
        CampaignSystem.of(rules).welcome(rules, company, person, company.unit_of(key), founder=True)
    turn.report(
        f"{company.name} is founded on {company.place.world}, with "
        f"{counted(len(company.people), 'person', 'people')} and "
        f"{counted(len(company.units), 'unit')}.",
        company,
    )


def _lower_ranks(turn: Turn, company: Company) -> None:
    """`company.max-rank`: the company's size gives the commander's rank, which nobody equals."""
    top = highest_rank(turn.rules, company)
    for key, person in company.people.items():
        if person.rank > (most := top if key == company.commander else max(top - 1, 1)):
            person.rank = most
            title = turn.rules.row("company.ranks", person.rank).label
            turn.report(f"In a company of this size, {person.name} ranks as {title}.", company)
