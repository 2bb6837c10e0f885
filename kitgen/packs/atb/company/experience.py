"""`xp.awards` outside battle, and what a promotion brings."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import CommandRights, Contract
from kitgen.model.people import AdminFunction
from kitgen.model.wording import listed
from kitgen.packs.atb.company.shares import holds_shares
from kitgen.packs.atb.people.recruits import roll_officer_skill
from kitgen.packs.base.roster.skills import admin_for
from kitgen.rules.rulebook import Rules


def roll_monthly_xp(turn: Turn, company: Company) -> None:
    learners = []
    for key, person in company.people.items():
        if gained := turn.roll("xp.monthly", f"{company.id}.{key}").row.integer():
            person.xp += gained
            learners.append(person.name)
    if learners:
        turn.report(f"A month’s experience earns XP for {listed(learners)}.", company)


def reward_signing(rules: Rules, company: Company, contract: Contract) -> None:
    clauses = contract.clauses
    awards = rules.column("xp.awards")
    good_terms = {
        AdminFunction.COMMAND: clauses.command.step >= CommandRights.LIAISON.step,
        AdminFunction.TRANSPORT: (
            clauses.transport >= awards.row("transport").integer("from-percent")
        ),
        AdminFunction.LOGISTICS: (
            clauses.battle_loss >= awards.row("logistics").integer("from-percent")
        ),
    }
    for function in AdminFunction:
        if admin := admin_for(rules, company, function):
            admin.xp += awards.row("new-contract").integer()
            if good_terms.get(function):
                admin.xp += awards.row(function).integer()


def reward_contract_end(turn: Turn, contract: Contract) -> None:
    company = turn.campaign.companies[contract.company]
    for function in AdminFunction:
        if admin := admin_for(turn.rules, company, function):
            admin.xp += turn.rules.integer("xp.awards", "contract-end")


def reward_promotion(turn: Turn, company: Company, key: str, rank: int) -> str | None:
    person = company.people[key]
    if holds_shares(company, person):
        person.shares += turn.rules.integer("company.shares", "officer") * (rank - person.rank)
    if person.is_officer:
        return None
    return f"a point of {roll_officer_skill(turn, f'{company.id}.{key}', person)}"
