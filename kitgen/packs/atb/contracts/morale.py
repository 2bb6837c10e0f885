"""`morale.roll` and what a rout brings."""

from kitgen.engine.turn import Turn
from kitgen.model.battle import BattleKind
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Morale, ScoreLine, Stage, Upshot, Verdict
from kitgen.model.dates import add_months, long_date
from kitgen.model.people import Level
from kitgen.packs.atb.contracts.score import DEFEATS, VICTORIES, all_battles
from kitgen.packs.atb.contracts.serving import cancel_battles, end_early


def check_morale(turn: Turn, company: Company) -> None:
    for contract in turn.campaign.contracts_of(company, Stage.ACTIVE, standing=True):
        secret = contract.secret
        if secret.routed_until:
            if secret.routed_until <= turn.today:
                secret.morale, secret.routed_until = Morale.NORMAL, None
                turn.report("The enemy has regrouped, and its morale is Normal.")
        elif contract.term[0] < turn.today and not (contract.ends_early or secret.only_own_battles):
            _roll_morale(turn, company, contract)


def _roll_morale(turn: Turn, company: Company, contract: Contract) -> None:
    last_month = add_months(turn.today, -1)
    events = [line.event for line in all_battles(contract) if line.date >= last_month]
    victories, defeats = (sum(map(events.count, kinds)) for kinds in (VICTORIES, DEFEATS))
    skill = contract.true_enemy.skill
    shift = turn.roll(
        "morale.roll",
        contract.id,
        {
            "enemy-skill": Level.GREEN if skill is Level.ULTRA_GREEN else skill,
            "rating": company.rating.value,
            "enemy": contract.enemy.kind,
            "victories": victories,
            "defeats": defeats,
            "no-victories": not victories,
            "no-defeats": not defeats,
        },
        plus=contract.effects_on(Upshot.MORALE, turn.today),
    )
    secret = contract.secret
    secret.effects = [effect for effect in secret.effects if effect.on is not Upshot.MORALE]
    set_morale(turn, company, contract, secret.morale.shifted(shift.row.integer("steps")))


def set_morale(turn: Turn, company: Company, contract: Contract, morale: Morale) -> None:
    contract.secret.morale, contract.secret.routed_until = morale, None
    whose = f" in the {contract.mission_name}" if contract.parent else ""
    turn.report(f"Enemy morale{whose} is {morale.label}.")
    if morale is Morale.ROUT:
        rout(turn, company, contract)


def rout(turn: Turn, company: Company, contract: Contract) -> ScoreLine | None:
    """A garrison gets some quiet months. Any other contract is won early, and scores for it."""
    contract.secret.morale = Morale.ROUT
    if turn.rules.row("contract.missions", contract.mission).text("kind") != "garrison":
        turn.report("The enemy is routed: an early victory.", company)
        return end_early(turn, contract, Verdict.SUCCESS)
    # A rout in mid-month covers the rest of that month as well.
    months = turn.roll("morale.rout", contract.id).row.integer() + (turn.today.day > 1)
    contract.secret.routed_until = add_months(turn.today.replace(day=1), months)
    cancel_battles(turn, contract, sparing=BattleKind.SPECIAL)
    turn.report("The enemy is routed, and the garrison has peace for now.", company)
    turn.report(f"The enemy returns on {long_date(contract.secret.routed_until)}.")
    return None
