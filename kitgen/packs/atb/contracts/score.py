"""A contract's score, and the effects that events leave on it."""

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Effect, ScoreLine, Stage, Upshot, Verdict
from kitgen.model.dates import last_day, long_date
from kitgen.model.wording import signed
from kitgen.packs.atb.points import Contracts
from kitgen.packs.base.universe.factions import without_comstar
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

VICTORIES = ("victory", "special-victory")
DEFEATS = ("defeat", "special-defeat")


def points_for(rules: Rules, event: str) -> int:
    row = rules.row("contract.score", event)
    return row.integer("even", row.integer()) if rules.is_on("even-score") else row.integer()


def add_score(
    turn: Turn,
    contract: Contract,
    event: str,
    label: str = "",
    *,
    times: int = 1,
    battle: str | None = None,
) -> ScoreLine:
    if contract.own_account and event in ("breach", "employer-breach"):
        return ScoreLine(date=turn.today, event=event, points=0, label="No employer, so no breach")
    row = turn.rules.row("contract.score", event)
    points = points_for(turn.rules, event) * times
    line = ScoreLine(
        date=turn.today, event=event, points=points, label=label or row.label, battle=battle
    )
    contract.score_lines.append(line)
    return line


def verdict_by_score(rules: Rules, contract: Contract) -> Verdict:
    own = Contracts.of(rules).verdict(rules, contract)
    return own or rules.row("contract.verdict", contract.score).choice(Verdict)


def final_verdict(turn: Turn, contract: Contract, *, served: bool) -> Verdict:
    """On its last day. One that was `served` with no battle at all scores for that first."""
    if served and not battles_fought(contract):
        add_score(turn, contract, "no-battles")
    is_lost = contract.ends_early is Verdict.FAILURE
    return Verdict.FAILURE if is_lost else verdict_by_score(turn.rules, contract)


def battles_fought(contract: Contract) -> list[ScoreLine]:
    """Standard and big battles."""
    return [line for line in contract.score_lines if line.event in (VICTORIES[0], DEFEATS[0])]


def all_battles(contract: Contract) -> list[ScoreLine]:
    """Special missions too."""
    return [line for line in contract.score_lines if line.event in (*VICTORIES, *DEFEATS)]


_WORDS = {
    Upshot.MORALE: "{} to the enemy’s next morale roll",
    Upshot.PARTS: "{} to the parts level",
    Upshot.BATTLES: "{} to the weekly battle rolls",
    Upshot.COMPANY_STORE: "equipment and supplies cost double",
    Upshot.STRANDED: "losing a Base Attack will lose every ’Mech under repair",
}


def take_effect(turn: Turn, company: Company, contract: Contract, row: Row) -> None:
    """The players see a breach on the score, but not always what it was."""
    text = without_comstar(turn.rules, row.label, turn.today.year)
    if "changes" in row.values:
        at_latest = turn.today.replace(month=12, day=31) if contract.standing else None
        effect = Effect(
            on=row.choice(Upshot, "changes"),
            value=row.integer("by", 0),
            label=text,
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
