"""Rolling the house tables that an event triggers, and releasing the handouts that wait for it."""

from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import replace
from functools import partial

from kitgen.engine.rolling import Rolled
from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Method
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.effects import Trigger
from kitgen.model.errors import refuse_if_any
from kitgen.packs.base.battles.accounts import company_of, on_the_report, result_of
from kitgen.packs.base.house.effects import apply_effects, effect_problems
from kitgen.packs.base.house.handouts import release, release_what_is_due, take_handouts_back
from kitgen.rules.adventure import episode_id
from kitgen.rules.rulebook import Rules, per_rules

_NOTHING = "nothing"  # a result that is no news to the players


def fire(
    trigger: Trigger,
    turn: Turn,
    company: Company,
    subject: str = "",
    battle: Battle | None = None,
    contract: Contract | None = None,
) -> None:
    """`subject` keys the rolls, where the company's id would not tell two events apart."""
    for table in _tables_for(turn.rules, trigger):
        during = turn.rules.table(table).spec.during
        if during and episode_id(during) not in _episodes(turn, company, battle, contract):
            continue
        rolled = turn.roll(table, subject or company.id, {"rating": company.rating})
        for each in _with_nested(rolled):
            _act_on(turn, company, each, battle)
    for handout in turn.rules.handouts.values():
        if handout.heading.hold is trigger:
            release(turn, company, handout.id, battle)


def _episodes(
    turn: Turn, company: Company, battle: Battle | None, contract: Contract | None
) -> set[str | None]:
    """The files of the contracts that an event belongs to."""
    if battle or contract:
        about = turn.campaign.contract_of(battle) if battle else contract
        return {about.secret.episode} if about else set()
    return {c.secret.episode for c in turn.campaign.contracts_of(company) if c.is_running}


@per_rules
def _tables_for(rules: Rules, trigger: Trigger) -> tuple[str, ...]:
    return tuple(key for key in rules.triggered_tables if rules.table(key).spec.trigger is trigger)


def _with_nested(rolled: Rolled) -> Iterator[Rolled]:
    yield rolled
    for nested in rolled.nested:
        yield from _with_nested(nested)


def _act_on(turn: Turn, company: Company, rolled: Rolled, battle: Battle | None) -> None:
    row = rolled.row
    title = turn.rules.table(row.source.table).spec.title
    is_news = row.result != _NOTHING or row.effects
    with on_the_report(turn, battle) if battle else nullcontext():
        result = rolled._replace(nested=()).describe().removesuffix(".")
        turn.report(f"{title}: {result}.", company if is_news else None)
    if not row.effects:
        return
    source = row.source
    faults = (p for p in effect_problems(turn.rules, row.effects, ()) if p.at == ("unit",))
    refuse_if_any(replace(p, at=(), file=source.file, line=source.line) for p in faults)
    subject = rolled.key.partition("/")[2].replace("/", ".").replace("#", ".")
    apply_effects(turn, company, row.effects, row.label.removesuffix("."), subject, battle)


def after_battle(turn: Turn, battle: Battle) -> None:
    result = result_of(battle)
    if result.method is not Method.REFUSED:
        for trigger in (Trigger.BATTLE, Trigger.VICTORY if result.victory else Trigger.DEFEAT):
            fire(trigger, turn, company_of(turn, battle), battle.id, battle)


def _for_contract(trigger: Trigger, turn: Turn, contract: Contract) -> None:
    fire(trigger, turn, turn.campaign.companies[contract.company], contract.id, contract=contract)


AFTER_BATTLE = Step("house-battle", Phase.BATTLE_REPORTED, after_battle)
STEPS: list[Step[Turn]] = [
    Step("handouts", Phase.DAY_START, release_what_is_due),
    Step("house-month", Phase.MONTH_START, partial(fire, Trigger.MONTH)),
    Step("house-week", Phase.WEEK_START, partial(fire, Trigger.WEEK)),
    Step("house-arrival", Phase.ARRIVED, partial(fire, Trigger.ARRIVAL)),
    Step("house-start", Phase.CONTRACT_STARTED, partial(_for_contract, Trigger.CONTRACT_START)),
    Step("house-end", Phase.CONTRACT_ENDED, partial(_for_contract, Trigger.CONTRACT_END)),
    Step("handouts-back", Phase.BATTLE_REWOUND, take_handouts_back),
]
