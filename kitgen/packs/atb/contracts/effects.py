"""`event.effects`: what an event leaves behind on its contract."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Effect, Stage, Upshot
from kitgen.model.dates import last_day, long_date
from kitgen.model.wording import signed
from kitgen.packs.atb.contracts.score import add_score
from kitgen.rules.tables import Row

_WORDS = {
    Upshot.MORALE: "{} to the enemy’s next morale roll",
    Upshot.PARTS: "{} to the parts level",
    Upshot.BATTLES: "{} to the weekly battle rolls",
    Upshot.COMPANY_STORE: "equipment and supplies cost double",
    Upshot.STRANDED: "losing a Base Attack will lose every ’Mech under repair",
}


def take_effect(turn: Turn, company: Company, contract: Contract, row: Row) -> None:
    """The players see a breach on the score, but not always what it was."""
    text = row.label
    if "changes" in row.values:
        at_latest = turn.today.replace(month=12, day=31) if contract.standing else None
        effect = Effect(
            on=row.choice(Upshot, "changes"),
            value=row.integer("by", 0),
            label=row.label,
            until=last_day(turn.today) if row.text("lasts", "") == "month" else at_latest,
        )
        contract.secret.effects.append(effect)
        text += f": {describe_effect(effect)}"
    turn.report(f"{text}.", company if row.flag("told") else None)
    if row.flag("breach") and not contract.standing:
        line = add_score(turn, contract, "employer-breach")
        score = f"{contract.mission_name} score" if contract.parent else "score"
        turn.report(f"{line.label}. The {score} is {contract.score}.", company)


def describe_effect(effect: Effect) -> str:
    words = _WORDS[effect.on].format(signed(effect.value))
    if effect.on is Upshot.MORALE:
        return words
    return f"{words}, until {long_date(effect.until) if effect.until else 'the contract ends'}"


def expire_effects(turn: Turn, company: Company) -> None:
    for contract in turn.campaign.contracts_of(company, Stage.ACTIVE, standing=True):
        effects = contract.secret.effects
        effects[:] = [effect for effect in effects if turn.today <= (effect.until or turn.today)]
