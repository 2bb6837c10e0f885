"""`xp.awards` outside battle."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import CommandRights, Contract
from kitgen.model.people import AdminFunction, Person
from kitgen.model.wording import listed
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


def credit_tasks(rules: Rules, person: Person, tasks: int) -> None:
    award = rules.row("xp.awards", "tasks")
    earned, person.tasks = divmod(person.tasks + tasks, award.integer("per"))
    person.xp += earned * award.integer()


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
