"""What a contract's end may bring: `contract.emergency`, a follow-up or a corporate repeat."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Agreed, Contract, Factor, Party, Sequel, Stage, Verdict
from kitgen.model.dates import add_months, last_day
from kitgen.model.dealings import Promise
from kitgen.model.names import slug
from kitgen.packs.atb.contracts.clauses import roll_clauses
from kitgen.packs.atb.contracts.drafting import describe_offer, draft_sequel
from kitgen.packs.atb.contracts.signing import put_in_force
from kitgen.packs.atb.points import Offers
from kitgen.rules.rulebook import Rules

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
