"""What an amendment means for a band: its power vacuum, and the haul from a battle."""

from copy import deepcopy
from datetime import date

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.dates import long_date
from kitgen.packs.base.amending.replay import Played, Replay, Scratch
from kitgen.packs.base.battles.accounts import company_of
from kitgen.packs.pirates import hauls
from kitgen.packs.pirates.duels import PlayedSettlement, is_alike, reopen, rewind_to, vacuum_of
from kitgen.packs.pirates.state import PACK, Haul, Vacuum, band_of, peek, raid_of


def note_the_vacuum(turn: Turn, battle: Battle) -> None:
    company = company_of(turn, battle)
    if PACK in company.ext:
        open_at = band_of(company).open_at
        open_at[battle.id] = vacuum_of(company)
        if open_at[battle.id] == Vacuum():
            del open_at[battle.id]


def rewind_the_vacuum(turn: Turn, battle: Battle) -> None:
    company = company_of(turn, battle)
    if PACK in company.ext:
        rewind_to(band_of(company).open_at.get(battle.id, Vacuum()), company, battle.date)


def go_by_the_record(was: Turn, now: Turn, played: Played) -> None:
    """A vacuum also opens and closes between results, as with a mutiny or a dismissal."""
    companies = [each.campaign.companies[played.company] for each in (was, now)]
    if PACK not in companies[0].ext:
        return
    recorded = peek(companies[0]).open_at.get(played.id, Vacuum())
    recorded = played.record.vacuum if isinstance(played, PlayedSettlement) else recorded
    is_untouched = is_alike(*map(vacuum_of, companies))
    for company in companies:
        if is_untouched:
            reopen(recorded, company)
        elif recorded.duel and recorded.duel.is_mutiny:
            band_of(company).duel = deepcopy(recorded.duel)


def settlements_since(turn: Turn, day: date, companies: set[str]) -> list[Played]:
    return [
        PlayedSettlement(key, company, record)
        for company in sorted(companies)
        for key, record in peek(turn.campaign.companies[company]).settled.items()
        if record.date >= day
    ]


def correct_settlements(turn: Turn, replay: Replay) -> None:
    for played in (replay.amended, *replay.later):
        if isinstance(played, PlayedSettlement) and replay.was in played.again:
            company = turn.campaign.companies[played.company]
            if replay.now not in played.again:
                del band_of(company).settled[played.id]
                what = f"{played.name[:1].upper()}{played.name[1:]}, on {long_date(played.date)}"
                turn.report(f"{what}, would not have taken place, and is taken back.", company)
            elif played.again[replay.now] != played.again[replay.was]:
                band_of(company).settled[played.id] = played.again[replay.now]


def bring_in_last_haul(turn: Turn, battle: Battle) -> None:
    """In a replay, for a haul that came in as the raid ended."""
    contract = turn.campaign.contract_of(battle)
    if contract and (haul := _haul_of(contract, battle)) and haul.date == contract.end:
        today, turn.today, parts = turn.today, haul.date, contract.bonus_parts
        _bring_in_again(turn, contract, battle, haul)
        turn.today, contract.bonus_parts = today, parts


def bring_in_todays_hauls(turn: Turn, company: Company) -> None:
    """In a replay, for the others."""
    for battle in turn.campaign.battles_of(company) if isinstance(turn, Scratch) else ():
        contract = turn.campaign.contract_of(battle)
        haul = _haul_of(contract, battle) if contract and battle.result else None
        if contract and haul and haul.date == turn.today != contract.end:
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
