"""What the CO decides when nobody is at the table."""

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.battle import Battle, BattleKind
from kitgen.model.company import Company
from kitgen.model.people import Role
from kitgen.model.units import Technology, UnitKind
from kitgen.model.working import total_amount
from kitgen.packs.base.battles.accounts import company_of, result_of
from kitgen.packs.base.battles.forces import starters
from kitgen.packs.base.money.costs import running_costs, store_factor
from kitgen.packs.pbp import buying, guests, posts, salvage, unit_points
from kitgen.packs.pbp.bookkeeping import attempts_left, rolls_left
from kitgen.packs.pbp.characters import Check, best_roll, members, unit_roll_target
from kitgen.packs.pbp.freelancers import pool_of
from kitgen.packs.pbp.posts import Promotion
from kitgen.packs.pbp.state import Character, Mission, Outfit, Post, SupportKind, read

_LANCE, _COMPANY = 4, 12  # 'Mechs
_MONTHS_IN_HAND = 6
_REPAIRS_IN_HAND = 1_000_000
_LIKELY = 8  # the hardest availability number that is worth a roll
_CAREER = (Promotion.XO, Promotion.OCS, Promotion.SERGEANT, Promotion.CORPORAL)


def _spare_points(turn: Turn, company: Company) -> int:
    """Those beyond the price of a promotion."""
    return read(company, Outfit).points - turn.rules.integer("pbp.command", "points")


def prepare_mission(turn: Turn, battle: Battle) -> None:
    """Fill a short lance with a freelancer, and ask for a Pegasus with points to spare."""
    rules, company = turn.rules, company_of(turn, battle)
    if not turn.campaign.battles[battle.id].is_waiting or battle.kind is not BattleKind.STANDARD:
        return
    mission = read(battle, Mission)
    ready = [
        k for k, hand in pool_of(turn).items() if guests.is_ready(rules, hand.person, hand.unit)
    ]
    if ready and not mission.guests and len(starters(rules, company, battle)) < _LANCE:
        guests.draft(turn, company, guests.Draft(freelancer=ready[0], battle=battle.id))
    kind = SupportKind.PEGASUS_SCOUT
    row = rules.row("pbp.support", kind)
    at_risk = row.integer("points") + row.integer("if-lost")
    if (
        company.commander
        and kind not in mission.support
        and _spare_points(turn, company) >= at_risk
    ):
        unit_points.call_support(
            turn, company, unit_points.CallSupport(kind=kind, battle=battle.id)
        )


class AutoSalvage(Arguments):
    battle: salvage.Fought = None


def salvage_the_best(turn: Turn, company: Company, arguments: AutoSalvage) -> None:
    """Try for the most valuable wrecks: by the best members' rolls, then with spare unit points."""
    rules = turn.rules
    battle, haul = salvage.open_field(turn, company, arguments.battle, "pbp.salvage")
    lying, said = salvage.lying(battle), len(turn.lines)
    for key in sorted(lying, key=lambda key: -lying[key].value):
        wreck, room = battle.enemies[key], salvage.room_in(turn.campaign, battle)
        if not room or lying[key].value > room:
            continue
        number = buying.availability(rules, wreck)
        best = next(iter(salvage.searchers(rules, company, battle).items()), None)
        if (
            best
            and number is not None
            and result_of(battle).victory
            and wreck.tag not in haul.tried
            and haul.tons + wreck.tons <= buying.transport_allowance(company)
            and best[1] + salvage.difficulty(rules, number) <= best_roll(rules, Check.TECH)
        ):
            attempt = salvage.RollForWreck(wreck=key, by=best[0], battle=battle.id)
            salvage.roll_for_wreck(turn, company, attempt)
        cost = salvage.blocks_in(rules, wreck) * rules.integer("pbp.supply", "block-points")
        is_claimable = wreck.kind is UnitKind.MECH and key not in haul.recovered
        if is_claimable and company.commander and cost <= _points_for_salvage(turn, company):
            salvage.claim_wreck(turn, company, salvage.ClaimWreck(wreck=key, battle=battle.id))
    turn.campaign.prompts.pop(salvage.prompt_id(battle), None)
    if len(turn.lines) == said and not turn.unattended:
        turn.report("No wreck is within reach.", company)


def _points_for_salvage(turn: Turn, company: Company) -> int:
    price = turn.rules.number("pbp.command", "cash")
    is_saving = any(read(person, Character).cash >= price for person in members(company).values())
    return _spare_points(turn, company) if is_saving else read(company, Outfit).points


def salvage_by_default(turn: Turn, company: Company, prompt: str) -> None:
    battle = turn.campaign.battles.get(prompt.removeprefix("salvage-"))
    if battle and battle.result and read(battle, Mission).day == turn.today:
        salvage_the_best(turn, company, AutoSalvage(battle=battle.id))


def keep_books(turn: Turn, company: Company, _: str) -> None:
    if not read(company, Outfit).bookkeeping:
        return
    if attempts_left(turn.rules, company) and (order := _next_promotion(turn, company)):
        posts.promote(turn, company, order)
    if posts.holder(company, Post.LOGISTICS) is None:
        for key, person in members(company).items():
            if posts.rank_title(turn.rules, person) and not posts.post_title(company, key):
                posts.appoint(turn, company, posts.Appoint(person=key, post=posts.Appointment.LO))
                break
    _buy_mechs(turn, company)


def _next_promotion(turn: Turn, company: Company) -> posts.Promote | None:
    """The highest that can be paid for and rolled."""
    rules, target = turn.rules, unit_roll_target(turn.rules, company)
    if target is None:
        return None
    able = [k for k in members(company) if not any(posts.unaffordable(rules, company, k))]
    for kind in _CAREER:
        needed = target + rules.row("pbp.promotion", kind).integer("modifier")
        for key in able if needed <= best_roll(rules, Check.LEADERSHIP) else ():
            if not any(posts.unmet(rules, company, key, kind)):
                return posts.Promote(person=key, kind=kind)
    return None


def _buy_mechs(turn: Turn, company: Company) -> None:
    """Everyone's roll goes to finding the strongest likely 'Mech for a warrior on foot."""
    rules, people = turn.rules, members(company)
    on_foot = [
        k for k, p in people.items() if p.role is Role.MECHWARRIOR and not company.unit_of(k)
    ]
    mechs = [unit for unit in company.units.values() if unit.kind is UnitKind.MECH]
    wanted = min(len(on_foot) - sum(not unit.pilot for unit in mechs), _COMPANY - len(mechs))
    is_desperate = len(mechs) < _LANCE
    if wanted <= 0 or (company.holdings.loans and not is_desperate):
        return
    costs = total_amount(running_costs(rules, company))
    reserve = costs if is_desperate else costs * _MONTHS_IN_HAND + _REPAIRS_IN_HAND
    factor = store_factor(rules, turn.campaign, company)
    models = [
        design
        for design in rules.catalogue.designs.values()
        if design.kind is UnitKind.MECH and design.tech is Technology.INTRODUCTORY
        if design.year <= turn.today.year and design.price
        if (buying.availability(rules, design) or 0) <= _LIKELY
    ]
    for key in (key for key, person in people.items() if rolls_left(rules, company, person)):
        budget = (turn.campaign.cash(company) - reserve) / factor
        within = [design for design in models if design.price <= budget]
        if not (within and wanted):
            return
        owned = len(company.units)
        buying.buy(turn, company, buying.Buy(model=max(within, key=lambda d: d.bv).name, by=key))
        if len(company.units) > owned:
            next(reversed(company.units.values())).pilot = on_foot.pop(0)
            wanted -= 1
