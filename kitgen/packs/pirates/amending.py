"""What an amendment means for a band: its power vacuum, and the haul from a battle."""

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.packs.atb.amending.replay import Scratch
from kitgen.packs.atb.battles.accounts import company_of
from kitgen.packs.pirates import hauls
from kitgen.packs.pirates.state import PACK, Haul, band_of, raid_of


def close_the_vacuum(turn: Turn, battle: Battle) -> None:
    """None is open while a battle waits, so any that is came from this one or later."""
    company = company_of(turn, battle)
    if PACK in company.ext:
        band = band_of(company)
        band.lost, band.open_posts, band.duel = [], [], None
        band.lost_commander = band.appointing = False
        for person in company.people.values():
            person.ext.pop(PACK, None)  # laid up by a brawl
        band.successions = [each for each in band.successions if each.date < battle.date]


def bring_in_last_haul(turn: Turn, battle: Battle) -> None:
    """In a replay, for a haul that came in as the raid ended."""
    contract = turn.campaign.contracts[battle.contract]
    if (haul := _haul_of(contract, battle)) and haul.date == contract.end:
        today, turn.today, parts = turn.today, haul.date, contract.bonus_parts
        _bring_in_again(turn, contract, battle, haul)
        turn.today, contract.bonus_parts = today, parts


def bring_in_todays_hauls(turn: Turn, company: Company) -> None:
    """In a replay, for the others."""
    for battle in turn.campaign.battles_of(company) if isinstance(turn, Scratch) else ():
        contract = turn.campaign.contracts[battle.contract]
        haul = _haul_of(contract, battle) if battle.result else None
        if haul and haul.date == turn.today != contract.end:
            _bring_in_again(turn, contract, battle, haul)


def _haul_of(contract: Contract, battle: Battle) -> Haul | None:
    raid = raid_of(contract)
    brought = raid.hauls if raid and battle.id in raid.counted else []
    own = (haul for haul in brought if haul.why.startswith(f"{battle.name}: "))
    return next((haul for haul in own if haul.date >= battle.date), None)


def _bring_in_again(turn: Turn, contract: Contract, battle: Battle, old: Haul) -> None:
    """In place of the old haul, on the same dice."""
    raid = raid_of(contract)
    assert raid
    rows = (turn.rules.row(hauls.table_of(turn.rules, raid.kind) or "", t.roll) for t in old.takes)
    vouchers = sum(row.integer("vouchers", 0) for row in rows)
    hauls.bring_in_battle(turn, company_of(turn, battle), contract, battle)
    new = raid.hauls.pop()
    raid.hauls[raid.hauls.index(old)] = new
    contract.bonus_parts = max(0, contract.bonus_parts - vouchers)
