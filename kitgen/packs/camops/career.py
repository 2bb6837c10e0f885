"""What time does to a reputation, and to a contract in two parts."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.dates import add_months
from kitgen.packs.atb.company.lances import describe_requirement
from kitgen.packs.atb.contracts.signing import take_the_field
from kitgen.packs.camops.reputation import months_between, need, points
from kitgen.packs.camops.stages import assign
from kitgen.packs.camops.state import CAMOPS, ForceType, Profile, deal_of, force_of


def open_record(turn: Turn, company: Company) -> None:
    """Idle years count from today, or from the company's latest contract if it has a record."""
    profile = company.kept_by(CAMOPS, Profile)
    ends = (past.ended for past in company.record if past.ended)
    profile.last_in_action = max([profile.last_in_action or turn.today, *ends])


def review_month(turn: Turn, company: Company) -> None:
    rules, profile = turn.rules, company.kept_by(CAMOPS, Profile)
    if any(_is_action(turn, c) for c in turn.campaign.contracts_of(company, Stage.ACTIVE)):
        profile.last_in_action = turn.today
    if force_of(rules, company) is ForceType.PIRATE or company.rogue_since:
        brand_as_pirates(turn, profile)
    elif profile.last_crime and (
        add_months(profile.last_crime, need(rules, "clean-months")) < turn.today
    ):
        fading = need(rules, "fading")
        from_piracy = min(fading, profile.piracy)
        profile.piracy -= from_piracy
        profile.other_crimes = max(0, profile.other_crimes - (fading - from_piracy))


def brand_as_pirates(turn: Turn, profile: Profile) -> None:
    profile.piracy, profile.last_crime = -points(turn.rules, "piracy"), turn.today


def review_contract(turn: Turn, contract: Contract) -> None:
    profile = turn.campaign.companies[contract.company].kept_by(CAMOPS, Profile)
    if _is_action(turn, contract):
        profile.last_in_action = turn.today
    if contract.mission_id == "retainer":
        served = months_between(*contract.term)
        # A term from 31 January ends on the last day of a shorter month.
        served += add_months(contract.term[0], served + 1) <= contract.term[1]
        profile.retainer_months += served


def _is_action(turn: Turn, contract: Contract) -> bool:
    return turn.rules.row("contract.missions", contract.mission).text("kind") != "garrison"


def begin_second_part(turn: Turn, company: Company) -> None:
    contract = turn.campaign.running_contract(company)
    deal = deal_of(contract)
    if not (contract and deal and deal.job.then and deal.first_part):
        return
    is_due = add_months(contract.term[0], deal.first_part) <= turn.today
    if is_due and contract.mission_id != deal.job.then:
        assign(turn.rules, contract, deal.job.then)
        required = describe_requirement(turn.rules, contract, contract.required_lances)
        turn.report(f"The second part begins: {contract.title}. It requires {required}.", company)
        take_the_field(turn, company, contract)
