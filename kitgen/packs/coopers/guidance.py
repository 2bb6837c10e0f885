"""What Home tells the umpire to do next, from how far the companies have got."""

from kitgen.model.company import Company
from kitgen.model.dates import long_date
from kitgen.model.messages import Command
from kitgen.model.wording import counted, listed
from kitgen.packs.coopers.bids import bidders
from kitgen.packs.coopers.missions import LIVE, name_of, names_of
from kitgen.packs.coopers.state import Mission, Progress, Stage, cr, standing_of, world_of
from kitgen.views.desk import Guide, Task
from kitgen.views.request import Request

_OWN_ENEMY = "kitgen rolls no enemy and no map, so choose those yourself."


def _papers(request: Request, *, is_done: bool) -> Task:
    buttons = {
        f"Papers for {each.name}": Command("print", "tonight", audience=key)
        for key, each in request.live.companies.items()
    }
    text = "Give each player their own papers, and no other’s. The order form is among them."
    return Task(text, buttons, is_done)


def _orders(request: Request, silent: list[Company]) -> Task:
    buttons = {
        f"Orders of {each.name}": Command("orders.enter", company=each.id)
        for each in (*silent, *request.live.companies.values())  # the missing ones first
    }
    text = "Type in each player’s orders, or upload the form that they filled in."
    waiting = f" Nothing yet from {listed(each.name for each in silent)}." if silent else ""
    return Task(text + waiting, buttons, is_done=not silent)


def _has_shopped(company: Company) -> bool:
    standing = standing_of(company)
    is_here = standing.stage is not Stage.DEPARTURE
    return is_here or bool(
        company.units
        or standing.bids
        or standing.letters
        or company.people.keys() - {company.commander}
    )


def setting_up(request: Request, _: str) -> Guide:
    books = request.live
    companies, wire = list(books.companies.values()), world_of(books).wire
    silent = [each for each in companies if not _has_shopped(each)]
    has_begun = len(silent) < len(companies)
    tasks = [
        Task(
            f"Add a company for each player. So far: {listed(each.name for each in companies)}.",
            {"Add a rival": Command("company.add")},
            is_done=len(companies) > 1 or has_begun,
        ),
        Task(
            "If you like, offer some veteran troops, for whom the players send sealed bids.",
            {"Roll troops for hire": Command("wire.draw")},
            is_done=bool(wire) or has_begun,
        ),
        _papers(request, is_done=has_begun),
        _orders(request, silent),
    ]
    if any(troop.home and bidders(books, key) for key, troop in wire.items()):
        tasks.append(Task("See who wins the troops.", {"Open the bids": Command("wire.resolve")}))
    budget = cr(request.rules.integer("coopers.setup", "arrival"))
    leaving = f"When all have shopped, send them on their way. Each gets {budget} more."
    tasks.append(Task(leaving, {"Arrive on Coopers World": Command("company.arrive")}))
    return Guide("The companies hire troops and buy ’Mechs before they leave.", tasks)


def on_arrival(request: Request, _: str) -> Guide:
    discount = request.rules.integer("coopers.setup", "discount")
    orders = _orders(request, [])._replace(is_done=False)
    return Guide(
        f"The companies have landed. Until you advance, the supplier CMC takes {discount}% off "
        "its prices, and sells tanks too.",
        [_papers(request, is_done=False), orders, Task("When all have shopped, advance.")],
    )


def _choosing(missions: list[Mission]) -> dict[str, Command]:
    return {
        f"Choose for {name_of(mission, each.portion)}": Command("mission.negotiate", each.portion)
        for mission in missions
        for each in mission.applications(Progress.APPLIED)
    }


def _silent(request: Request, missions: list[Mission]) -> list[Company]:
    asks = (a for m in missions for a in (*m.secret.applications, *m.secret.proposals))
    heard = {key for each in asks for key in each.companies}
    return [each for key, each in request.live.companies.items() if key not in heard]


def new_month(request: Request, _: str) -> Guide:
    world = world_of(request.live)
    missions = [each for each in world.missions.values() if each.is_open]
    troops = [each for each in world.wire.values() if not each.closed]
    silent = [each for each in _silent(request, missions) if not standing_of(each).bids]
    has_begun = len(silent) < len(request.live.companies)
    tasks = [
        Task(
            f"Post the month’s missions. So far: {counted(len(missions), 'mission')}.",
            {"Roll missions": Command("mission.draw"), "Post a mission": Command("mission.post")},
            is_done=bool(missions),
        ),
        Task(
            "If you like, offer some veteran troops, for whom the players send sealed bids.",
            {"Roll troops for hire": Command("wire.draw"), "List your own": Command("wire.add")},
            is_done=bool(troops) or has_begun,
        ),
        _papers(request, is_done=has_begun),
        _orders(request, silent),
    ]
    if buttons := _choosing(missions):
        tasks.append(Task("Choose among the applicants, now or on a mission’s day.", buttons))
    tasks.append(Task("Advance. The calendar stops when bids close, and on each mission’s day."))
    return Guide("A new month begins.", tasks)


def mission_day(request: Request, key: str) -> Guide:
    mission = world_of(request.live).missions[key]
    buttons = {
        f"Price asked by {each.name}": Command("mission.apply", key, company=each.id)
        for each in _silent(request, [mission])
    }
    has_applicants = bool(mission.applications(*LIVE))
    tasks = [Task("Enter any late application.", buttons, has_applicants)] if buttons else []
    if choosing := _choosing([mission]):
        tasks.append(Task("Choose among the applicants.", choosing))
    tasks.append(Task("Advance. Whatever no company has been hired for is called off."))
    lacks = "a part of it has no company" if mission.engaged() else "no company is hired for it"
    return Guide(f"{mission.title} is today, and {lacks}.", tasks)


def next_game(request: Request) -> str:
    """Nothing, while no company is hired."""
    missions = world_of(request.live).missions.values()
    hired = [each for each in missions if each.engaged() and not each.over]
    if not hired:
        return ""
    mission = min(hired, key=lambda each: each.day)
    who = names_of(request.live, mission.engaged())
    if mission.tallies:
        return f"{mission.title}, with {who}, is ready to play. {_OWN_ENEMY}"
    return f"{mission.title}, with {who}, is on {long_date(mission.day)}. Advance to reach it."
