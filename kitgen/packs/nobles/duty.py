"""`nobles.garrison` and `nobles.enemy`: the standing duty that the house's battles belong to.

Each year has its own, so whatever lasts for the rest of a contract lasts until the year ends.
"""

from datetime import date, timedelta

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Clauses, CommandRights, Contract, Party, Pay, Stage
from kitgen.model.messages import Command, Message
from kitgen.model.money import ZERO
from kitgen.model.names import new_id
from kitgen.model.working import MoneyLine
from kitgen.packs.atb.contracts.parties import enemy_party, roll_foe_of, roll_forces
from kitgen.packs.base.universe.factions import MINOR, OTHERS, REBELS, in_year, party
from kitgen.packs.nobles.state import house_of
from kitgen.rules.rulebook import Rules

GARRISON = "garrison-duty"
_ALL_SALVAGE = 100


def liege_of(rules: Rules, company: Company, year: int) -> Party:
    realm = rules.row("nobles.lieges", house_of(company).liege).text("faction")
    return party(rules, in_year(rules, realm, year), year)


def is_home(turn: Turn, contract: str) -> bool:
    return contract in turn.campaign.contracts and turn.campaign.contracts[contract].standing


def open_year(turn: Turn, company: Company) -> None:
    campaign, today = turn.campaign, turn.today
    old = campaign.standing_duty(company)
    if old and old.term[0].year == today.year:
        return
    whose = f"-{company.id}" if len(campaign.companies) > 1 else ""
    key = new_id(f"landhold{whose}-{today.year}", campaign.contracts)
    liege = liege_of(turn.rules, company, today.year)
    enemy = enemy_party(turn, key, _roll_enemy(turn, key, liege), GARRISON, liege)
    allies, reported = roll_forces(turn, key, liege, enemy, GARRISON)
    duty = campaign.contracts[key] = Contract(
        id=key,
        company=company.id,
        stage=Stage.ACTIVE,
        standing=True,
        offered=today,
        lapses=today,
        signed=today,
        start=today,
        end=date(today.year + 1, 1, 1),
        months=13 - today.month,
        employer=liege,
        host=liege.id,
        enemy=enemy,
        mission=GARRISON,
        origin=company.place.world,
        world=company.place.world,
        world_owner=liege.id,
        jumps=0,
        allies=allies,
        reported_enemy=reported,
        clauses=Clauses(command=CommandRights.INDEPENDENT, salvage=_ALL_SALVAGE),
        pay=Pay(monthly_base=ZERO, factors=[], lines=[], fee=MoneyLine(label="Fee", amount=ZERO)),
    )
    if old:
        old.stage, old.end = Stage.ENDED, today - timedelta(days=1)
        for battle in campaign.battles_of(company):
            if battle.contract == old.id and not battle.result:
                battle.contract = key
    naming = (
        Message(" {} names it.", Command("landhold.enemy", "NAME")) if enemy.id == MINOR else ""
    )
    turn.report(f"The enemy of {today.year}: {describe_enemy(duty)}.{naming}", company)


def describe_enemy(duty: Contract) -> str:
    force = duty.reported_enemy
    return f"{duty.enemy.name}, {force.skill.label}, quality {force.quality}"


def _roll_enemy(turn: Turn, subject: str, liege: Party) -> str:
    kind = turn.roll("nobles.enemy", subject).result
    if kind != "major-faction":
        return kind
    return roll_foe_of(turn, liege.id, subject, REBELS, OTHERS)
