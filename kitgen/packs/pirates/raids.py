"""`pirates.job-terms`: a one-month job with no employer, and putting the band in the field."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from kitgen.engine.turn import Turn
from kitgen.model.company import Company, Place
from kitgen.model.contract import (
    Clauses,
    CommandRights,
    Contract,
    Party,
    Pay,
    Quality,
    Stage,
    Verdict,
)
from kitgen.model.dates import last_day, month_of
from kitgen.model.money import ZERO
from kitgen.model.names import new_id, title
from kitgen.model.wording import cbills, counted, listed
from kitgen.model.working import MoneyLine
from kitgen.packs.atb.company.deployment import arrange_by_default
from kitgen.packs.atb.company.lances import deployed, size_range
from kitgen.packs.atb.company.travel import fare_per_jump, set_out
from kitgen.packs.atb.contracts import parties
from kitgen.packs.atb.contracts.location import locate
from kitgen.packs.atb.contracts.parties import roll_forces
from kitgen.packs.atb.contracts.score import battles_fought, final_verdict
from kitgen.packs.atb.contracts.serving import cancel_battles
from kitgen.packs.atb.field.bonuses import award_bonuses
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.base.roster.lances import LINE_UNITS, has_officer
from kitgen.packs.base.universe.factions import (
    HOUSE,
    PIRATES,
    in_year,
    party,
    place_of,
    typed_faction,
)
from kitgen.packs.pirates import hauls
from kitgen.packs.pirates.state import PACK, Job, Raid, figure, raid_of, running_raid
from kitgen.rules.rulebook import Rules
from kitgen.rules.star_map import INDEPENDENT


def lances_in_reach(rules: Rules, company: Company) -> int:
    """How many of its lances the band could field today, if they were rearranged."""
    units = [
        u for u in company.units.values() if u.kind in LINE_UNITS and is_fit(rules, company, u)
    ]
    leaders = sum(has_officer(company, unit) for unit in units)
    has_leader = any(person.is_officer for person in company.people.values())
    by_size = len(units) // size_range(rules, None).start
    return min(max(leaders, has_leader), by_size, max(1, len(company.lances)))


def arrange_band(
    arrange: Callable[[Turn, Company, Any], None],
    turn: Turn,
    company: Company,
    arguments: object = "",
) -> None:
    raid = running_raid(turn.campaign, company)
    if raid:
        raid.required_lances = lances_in_reach(turn.rules, company)
    arrange(turn, company, arguments)
    if raid:
        raid.required_lances = 0


def take_the_field(turn: Turn, company: Company, raid: Contract) -> None:
    """Roles that the players have given stand."""
    if turn.unattended or not deployed(turn.rules, company, raid):
        arrange_band(arrange_by_default, turn, company)


def regroup(turn: Turn, company: Company) -> None:
    raid = running_raid(turn.campaign, company)
    if raid and len(deployed(turn.rules, company, raid)) < lances_in_reach(turn.rules, company):
        arrange_band(arrange_by_default, turn, company)


WEEKLY_HAULS = tuple(hauls.TABLES)
_LONE_WORLD = "planetary-government"
_OWN_MASTER = "private-citizen"  # the class of employer that is nearest to having none


def begin(turn: Turn, company: Company, job: Job, target: str | None, world: str | None) -> None:
    rules, today = turn.rules, turn.today
    whose = f"{company.id}-" if len(turn.campaign.companies) > 1 else ""
    key = new_id(f"job-{whose}{month_of(today)}", turn.campaign.contracts)
    kind = rules.row("pirates.job-kinds", job.kind)
    mission = kind.text("mission")
    jumps = max(0, turn.throw("pirates.job-terms", key, rules.row("pirates.terms", "jumps").text()))
    holder = typed_faction(turn, target) if target else _holder(turn, company, world)
    controller = party(rules, holder, today.year)

    band = party(rules, PIRATES, today.year)
    band.name, band.kind = company.name, _OWN_MASTER
    enemy = _roll_opfor(turn, key, holder, mission, band)
    unaided = band.model_copy(update={"kind": HOUSE})  # which takes no employer's modifier
    allies, reported = roll_forces(turn, key, unaided, enemy, mission)
    contract = Contract(
        id=key,
        company=company.id,
        stage=Stage.ACTIVE,
        offered=today,
        lapses=today,
        signed=today,
        start=today,
        end=last_day(today) + timedelta(days=1),
        employer=band,
        own_account=True,
        enemy=controller,
        mission=mission,
        called=None if kind.label == title(mission) else kind.label,
        months=1,
        origin=company.place.world,
        world=company.place.world,
        jumps=jumps,
        allies=allies,
        reported_enemy=reported,
        clauses=Clauses(command=CommandRights.INDEPENDENT, salvage=figure(rules, "salvage")),
        opening_rating=Quality(company.rating.letter),
        pay=_no_pay(rules, company),
    )
    locate(turn, contract, world, jumps)  # among the controller's worlds, whoever defends it
    contract.enemy = enemy
    contract.ext[PACK] = Raid(kind=job.kind, hunted=job.hunted, controller=controller.name)
    turn.campaign.contracts[key] = contract
    _travel(turn, company, contract)
    take_the_field(turn, company, contract)


def _holder(turn: Turn, company: Company, world: str | None) -> str:
    """Of the world named, or else of the one that the band is on."""
    mapped = place_of(turn.rules.star_map, world or company.place.world, turn.today).owner
    owner = mapped if world else company.place.owner or mapped
    is_held = owner and owner != INDEPENDENT
    return in_year(turn.rules, str(owner), turn.today.year) if is_held else _LONE_WORLD


def _roll_opfor(turn: Turn, key: str, holder: str, mission: str, band: Party) -> Party:
    faction = holder
    if turn.roll("pirates.opfor", key).result != "controller":
        as_employer = parties.Employer(party(turn.rules, holder, turn.today.year), holder)
        faction = parties.roll_enemy(turn, key, as_employer, mission)
    return parties.enemy_party(turn, key, faction, mission, band)


def _no_pay(rules: Rules, company: Company) -> Pay:
    fee = MoneyLine(label="Review board fee", amount=ZERO)
    return Pay(monthly_base=ZERO, factors=[], lines=[], fee=fee, fare=fare_per_jump(rules, company))


def _travel(turn: Turn, company: Company, contract: Contract) -> None:
    """The trip costs money and no time."""
    assert contract.pay
    jumps = counted(contract.jumps, "jump")
    fare = contract.pay.fare * contract.jumps
    paid = -turn.post(company, -fare, "transport", f"{jumps} to {contract.world}", contract.id)
    set_out(turn, company, Place(world=contract.world, owner=contract.world_owner), 0, None)
    force = contract.reported_enemy
    trip = f"{jumps} away, for a fare of {cbills(paid)}" if contract.jumps else "close at hand"
    turn.report(
        f"{contract.title} begins, {trip}. It lasts until the month closes. "
        f"The enemy: {contract.enemy.name}, {force.skill.label}, of quality {force.quality}.",
        company,
    )


def hunters_score(rules: Rules, contract: Contract) -> int:
    """`pirates.lay-low`: the band's victories in standard battles are their defeats."""
    raid = raid_of(contract)
    assert raid
    return sum(
        rules.integer("contract.score", "defeat" if line.event == "victory" else "victory")
        for line in battles_fought(contract)
        if line.battle in raid.hunts
    )


def judge(rules: Rules, contract: Contract) -> Verdict | None:
    raid = raid_of(contract)
    if not (raid and raid.hunted):
        return None
    theirs = rules.row("contract.verdict", hunters_score(rules, contract)).choice(Verdict)
    return Verdict.FAILURE if theirs is Verdict.SUCCESS else Verdict.SUCCESS


def finish(turn: Turn, company: Company, contract: Contract, ruling: Verdict | None = None) -> None:
    """No employer hears of it, so nothing that follows a contract's end follows a raid's."""
    rules, raid = turn.rules, raid_of(contract)
    assert raid
    cancel_battles(turn, contract)
    hauls.bring_in(turn, company, contract)
    verdict = final_verdict(turn, contract, served=turn.today >= last_day(contract.term[0]))
    how = f"on a score of {contract.score}"
    if raid.hunted:
        how = f"with the hunters on a score of {hunters_score(rules, contract)}"
    if contract.ends_early is Verdict.FAILURE:
        how = "with its base lost"
    contract.stage, contract.verdict, contract.end = Stage.ENDED, ruling or verdict, turn.today
    turn.report(f"{contract.title} ends: {contract.verdict}, {how}.", company)

    has_bonus = rules.row("pirates.job-kinds", raid.kind).text("haul") == "bonus"
    if has_bonus and contract.score >= figure(rules, "guerrilla"):
        won = award_bonuses(turn, company, contract, contract.id, 1)
        turn.report(f"The campaign earns a special bonus: {listed(won)}.", company)
    contract.secret.effects, contract.bonus_parts = [], 0


def finish_the_month(turn: Turn, company: Company) -> None:
    if raid := running_raid(turn.campaign, company):
        finish(turn, company, raid)


def settle(turn: Turn, company: Company, contract: Contract, ruling: Verdict | None) -> bool:
    if raid := raid_of(contract):
        finish(turn, company, contract, ruling)
    return raid is not None
