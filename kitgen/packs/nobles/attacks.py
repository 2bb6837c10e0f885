"""`nobles.battles` and `nobles.events`: which regions are attacked this month, and when."""

from dataclasses import replace
from datetime import date

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Morale
from kitgen.model.dates import last_day
from kitgen.packs.atb.battles.schedule import BASE_ATTACK, book_standard, roll_type
from kitgen.packs.atb.company.lances import muster
from kitgen.packs.atb.contracts.score import take_effect
from kitgen.packs.atb.records import Encounter
from kitgen.packs.nobles import land
from kitgen.packs.nobles.state import PACK, Defence, house_of
from kitgen.rules.tables import Row

_STAND_UP = "stand-up"


def roll_battles(turn: Turn, company: Company) -> None:
    rules, duty = turn.rules, turn.campaign.standing_duty(company)
    capitol = land.capitol_of(rules, house_of(company))
    if duty is None or capitol is None or duty.secret.morale.step <= Morale.VERY_LOW.step:
        return
    garrisons = {key: muster(rules, company, key, duty) for key in house_of(company).regions}
    rolled = [met for each in garrisons.values() if (met := roll_type(turn, company, duty, each))]
    is_besieged = any(met.scenario == BASE_ATTACK and not met.attacking for met in rolled)
    if is_besieged or duty.secret.morale is Morale.INVINCIBLE:
        rolled = [Encounter(garrisons[capitol], BASE_ATTACK, attacking=False)]
    for met in rolled:
        book_standard(turn, company, duty, met, _roll_day(turn, f"{company.id}.{met.lance.lance}"))


def _roll_day(turn: Turn, subject: str) -> date:
    days = range(turn.today.day, last_day(turn.today).day + 1)
    return turn.today.replace(day=turn.pick("nobles.battle-day", subject, days))


def happen(turn: Turn, company: Company, contract: Contract, event: str) -> bool:
    rules, house = turn.rules, house_of(company)
    if not contract.standing:
        return False
    if not house.regions:
        return True
    if unrest := rules.column("nobles.events").get(event):
        _book_unrest(turn, company, contract, unrest)
    elif (row := rules.column("event.effects").get(event)) and any(
        betrayal.result == event for betrayal in rules.column("event.betrayal").rows
    ):
        take_effect(
            turn, company, contract, replace(row, values={**row.values, "lasts": "contract"})
        )
    else:
        return False
    return True


def _book_unrest(turn: Turn, company: Company, duty: Contract, unrest: Row) -> None:
    house, subject = house_of(company), f"{duty.id}.event"
    key = land.capitol_of(turn.rules, house) if unrest.text("where") == "capitol" else None
    key = key or turn.pick("nobles.unrest", subject, list(house.regions))
    met = Encounter(muster(turn.rules, company, key, duty), _STAND_UP, attacking=False)
    turn.report(f"Event: {unrest.label} in {house.regions[key].name}.")
    battle = book_standard(turn, company, duty, met, _roll_day(turn, subject))
    battle.scenario_title = unrest.label
    battle.kept_by(PACK, Defence).event = unrest.key
