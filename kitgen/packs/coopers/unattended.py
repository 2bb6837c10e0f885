"""What the umpire and the companies do when nobody is at the table, with tallies by dice."""

from decimal import Decimal
from math import ceil, floor

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.company import Company
from kitgen.model.people import FATAL_HITS
from kitgen.model.units import Damage, UnitKind
from kitgen.model.working import Modifier
from kitgen.packs.base.battles.reporting import Result
from kitgen.packs.base.battles.resolving import roll_hits
from kitgen.packs.base.battles.scenario import read_fraction
from kitgen.packs.base.game import Game
from kitgen.packs.base.roster.healing import is_spared
from kitgen.packs.base.roster.lances import form_lances
from kitgen.packs.coopers import (
    applications,
    bids,
    founding,
    missions,
    reputation,
    selling,
    suppliers,
    troops,
    vehicles,
)
from kitgen.packs.coopers.muster import fighting_troops, hindrance
from kitgen.packs.coopers.state import (
    Category,
    Grade,
    Item,
    Mission,
    Progress,
    Stage,
    Tally,
    Victim,
    purse,
    share,
    standing_of,
    vehicle_of,
    world_of,
)
from kitgen.packs.coopers.suppliers import CMC
from kitgen.packs.coopers.tallies import Report, Waiting, find_waiting, report
from kitgen.rules.rulebook import Rules


class Resolve(Arguments):
    mission: Waiting = None


def _strength(rules: Rules, company: Company, tally: Tally) -> Decimal:
    total = Decimal(0)
    for key, fielded in tally.fielded.items():
        person, unit = company.people.get(key), company.units.get(fielded.unit or "")
        if person and person.role.fights:
            game = Game.of(rules)
            points = game.strength(unit) if unit else rules.integer("coopers.off-table", "foot")
            total += game.with_crew(rules, points, game.field_skills(person))
    return total


def _enemy_faced(rules: Rules, mission: Mission) -> Decimal:
    whole = mission.valuation * rules.number("coopers.off-table", "enemy")
    return max(whole / len(mission.tallies), Decimal(1))


def resolve(turn: Turn, company: Company, arguments: Resolve) -> None:
    """Settle one company's part in a mission by dice."""
    rules = turn.rules
    key, mission = find_waiting(turn.campaign, company, arguments.mission)
    tally, subject, enemy = (
        mission.tallies[company.id],
        f"{key}.{company.id}",
        _enemy_faced(rules, mission),
    )
    typed = Report(mission=key, result=Result.DEFEAT)
    if not tally.fielded:
        report(turn, company, typed)
        return
    odds = int(100 * _strength(rules, company, tally) / enemy)
    plus = [Modifier(label=f"Odds {odds}", value=rules.integer("auto.odds", odds))]
    outcome = turn.roll("auto.result", subject, plus=plus).row
    wins, extra = outcome.flag("wins"), outcome.integer("extra")
    needed = ceil(enemy / rules.number("coopers.off-table", "kills"))
    typed.result = Result.VICTORY if wins else Result.DEFEAT
    typed.kills = {Victim.AFV: floor(needed * read_fraction(outcome, "kills")) + extra}
    typed.objectives = min(mission.objectives, wins + extra) if len(mission.tallies) == 1 else 0
    if (mishap := turn.roll("coopers.mishap", subject).result) != "none":
        typed.misdeed = {mishap: 1}
    harm = [Modifier(label=outcome.label, value=outcome.integer("damage"))]
    for troop, fielded in tally.fielded.items():
        state = turn.roll("auto.damage", f"{subject}.{troop}", plus=harm).row.choice(Damage)
        is_safe = is_spared(rules, company, troop)
        if is_safe and state.is_out:
            state = Damage.CRIPPLED
        # The tables' worst results are rare, so a unit that is put out counts as destroyed.
        typed.damage[troop] = Damage.DESTROYED if state.is_out else state
        if state.is_out and (wins or state is Damage.INOPERABLE):
            typed.recovered.append(troop)
        if fielded.unit and troop in company.people:
            hits = company.people[troop].hits + roll_hits(turn, f"{subject}.{troop}", state)
            typed.hits[troop] = min(hits, FATAL_HITS - is_safe)
    report(turn, company, typed)


# Habits of play, and no rules: credits kept in hand, and the size that a company aims for.
_RESERVE, _HOME_RESERVE = 5000, 1500
_VEHICLES, _TROOPS = 8, 15
_WANTED = {Category.ENGINEERING: 2, Category.MEDICAL: 1, Category.INFANTRY: 1}
_ASKS = (80, 100, 110, 125, 140)  # percent of what the mission is thought to be worth
_BIDS = (100, 100, 110, 125)


def _spare(turn: Turn, company: Company) -> int:
    standing = standing_of(company)
    promised = sum(bid.standing for bid in standing.bids.values())
    promised += sum(each.pending.total for each in standing.accounts.values() if each.pending)
    return int(purse(turn.rules, turn.campaign, company)) - promised


def _hire(turn: Turn, company: Company, category: Category) -> None:
    if troops.market_price(turn.rules, category, Grade.REGULAR) <= _spare(turn, company):
        troops.hire(turn, company, troops.Hire(category=category))


def _fill_the_ranks(turn: Turn, company: Company) -> None:
    troops.seat_the_idle(company)
    barred = troops.NOT_FROM_THE_ARMY if standing_of(company).stage is Stage.ARRIVAL else ()
    have = [troops.category_of(person) for person in company.people.values()]
    wanted = [kind for kind, count in _WANTED.items() if have.count(kind) < count]
    for unit in company.active_units.values():
        if not (unit.pilot or vehicle_of(unit).advert or unit.state is Damage.DESTROYED):
            wanted.append(troops.crew_wanted(unit))
    for category in wanted:
        if category not in barred:
            _hire(turn, company, category)


def _buy_one(turn: Turn, company: Company, firm: str, reserve: int) -> bool:
    rules, supplier = turn.rules, world_of(turn.campaign).suppliers.get(firm)
    at_home, funds = standing_of(company).stage is Stage.DEPARTURE, _spare(turn, company) - reserve

    def suits(item: Item) -> bool:
        assert supplier
        if not item.is_vehicle or item.crew:
            return False
        if suppliers.price_of(rules, company, firm, supplier, item) > funds:
            return False
        return not at_home or suppliers.machine_for(rules, item).kind is UnitKind.MECH

    options = [key for key, item in supplier.catalogue.items() if suits(item)] if supplier else []
    if not options or len(company.units) >= _VEHICLES:
        return False
    assert supplier
    options.sort(key=lambda key: supplier.catalogue[key].price)
    del options[: len(options) // 3]  # places are few, so the cheapest are passed over
    key = turn.pick("coopers.purchase", f"{company.id}.{len(company.units)}", options)
    suppliers.order(turn, company, suppliers.Order(supplier=firm, item=[key]))
    return True


def _bid(turn: Turn, company: Company) -> None:
    standing = standing_of(company)
    options = [
        key
        for key, troop in world_of(turn.campaign).wire.items()
        if not troop.closed and troop.home == (standing.stage is Stage.DEPARTURE)
        if 2 * troop.price <= _spare(turn, company) - _HOME_RESERVE
        if troop.category not in (Category.VEHICLE_CREW, Category.ARTILLERY)
    ]
    if options and not standing.bids and len(company.people) < _TROOPS:
        key = turn.pick("coopers.bid", company.id, options)
        percent = turn.pick("coopers.bid", f"{company.id}.{key}", _BIDS)
        fee = share(world_of(turn.campaign).wire[key].price, percent)
        bids.bid(turn, company, bids.PlaceBid(hireling=key, fee=fee))


def _apply(turn: Turn, company: Company) -> None:
    open_missions = [each for each in world_of(turn.campaign).missions.values() if each.is_open]
    if any(company.id in mission.engaged() for mission in open_missions):
        return
    if all(hindrance(turn.rules, company, key) for key in fighting_troops(company)):
        return
    for mission in open_missions:
        tried = {a.portion for a in mission.secret.applications if company.id in a.companies}
        for portion, worth in mission.secret.valuations.items():
            if portion not in tried and not mission.engaged(portion):
                percent = turn.pick("coopers.ask", f"{portion}.{company.id}", _ASKS)
                ask = max(1, share(worth, percent))
                applications.apply(turn, company, applications.Apply(mission=portion, ask=ask))


def _look_after_vehicles(turn: Turn, company: Company) -> None:
    rules = turn.rules
    worn = rules.integer("coopers.selling", "worn")
    for key, unit in vehicles.vehicles_of(company).items():
        vehicle, condition = vehicle_of(unit), vehicles.condition_of(rules, unit)
        unit.repair_held = False
        if unit.state is Damage.DESTROYED or (_spare(turn, company) < 0 and len(company.units) > 1):
            selling.sell(turn, company, selling.Sell(unit=key, dealer=True))
        elif vehicle.job or vehicle.advert or condition > worn:
            continue
        elif vehicles.overhaul_cost(rules, unit, 1) <= _spare(turn, company) - _RESERVE:
            vehicles.overhaul(turn, company, vehicles.Overhaul(unit=key, points=1))
        else:
            price = share(
                vehicles.list_price(rules, unit), rules.number("coopers.selling", "second-hand")
            )
            selling.sell(turn, company, selling.Sell(unit=key, advert=True, price=price))


def manage(turn: Turn, company: Company) -> None:
    standing = standing_of(company)
    if (
        standing.notoriety
        and 3 * reputation.clearing_cost(turn.rules, company, 1) <= standing.honour
    ):
        reputation.clear(turn, company, reputation.Clear(points=1))
    _look_after_vehicles(turn, company)
    _fill_the_ranks(turn, company)
    firms = [
        key for key in world_of(turn.campaign).suppliers if suppliers.may_approach(company, key)
    ]
    is_waiting = any(account.pending for account in standing.accounts.values())
    if firms and not is_waiting and len(company.units) < _VEHICLES:
        _buy_one(turn, company, turn.pick("coopers.purchase", company.id, firms), _RESERVE)
    _bid(turn, company)
    _apply(turn, company)


def depart(turn: Turn, first: Company, _: str) -> None:
    travellers = founding.at_stage(turn, Stage.DEPARTURE)
    pool = [troop for troop in world_of(turn.campaign).wire.values() if troop.home]
    if travellers and not pool:
        bids.draw(turn, first, bids.Draw())
    for company in travellers:
        _bid(turn, company)
    open_bids(turn, first, "")
    for company in travellers:
        _fill_the_ranks(turn, company)
        while _buy_one(turn, company, CMC, _HOME_RESERVE):
            _fill_the_ranks(turn, company)
    founding.arrive(turn, first, Arguments())


def shop_on_arrival(turn: Turn, *_: object) -> None:
    for company in founding.at_stage(turn, Stage.ARRIVAL):
        while _buy_one(turn, company, CMC, _RESERVE):
            _fill_the_ranks(turn, company)
        if not company.lances:
            form_lances(turn.rules, company)


def post_the_news(turn: Turn, first: Company, _: str) -> None:
    """Whatever the umpire has posted already stands for the month's."""
    world = world_of(turn.campaign)
    if not any(mission.is_open for mission in world.missions.values()):
        missions.draw(turn, first, bids.Draw())
    if all(troop.closed for troop in world.wire.values()):
        bids.draw(turn, first, bids.Draw())


def open_bids(turn: Turn, first: Company, _: str) -> None:
    """First bids stand in a bidding war."""
    while bids.due(turn) or bids.wars(turn.campaign):
        bids.resolve(turn, first, Arguments())


def let_mission(turn: Turn, _: Company, key: str) -> None:
    """In the employer's order of liking, but a company without work this month goes first."""
    posted = world_of(turn.campaign).missions
    if (mission := posted.get(key)) is None:
        return
    busy = {company for each in posted.values() for company in each.engaged()}
    liked = applications.ranked(turn.campaign, mission.applications(Progress.APPLIED))
    liked.sort(key=lambda each: not busy.isdisjoint(each.companies))
    for application in [*mission.applications(Progress.OFFERED), *liked]:
        if application.progress is Progress.APPLIED:
            applications.answer(turn, mission, application)
        if application.progress is Progress.OFFERED:
            applications.engage(turn, mission, application)


def take_offer(turn: Turn, _: Company, prompt: str) -> None:
    for mission in world_of(turn.campaign).missions.values():
        for application in mission.applications(Progress.OFFERED):
            if prompt == f"offer-{application.portion}":
                applications.engage(turn, mission, application)


def settle_mission(turn: Turn, company: Company, prompt: str) -> None:
    resolve(turn, company, Resolve(mission=prompt.partition("-")[0]))
