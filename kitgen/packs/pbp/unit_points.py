"""`pbp.unit-points`: what a mission earns, and the support that they buy for the next."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.battle import Battle, Method, Part, UnitResult
from kitgen.model.company import Company
from kitgen.model.fields import Points
from kitgen.model.messages import Message
from kitgen.model.people import Level
from kitgen.model.units import Damage
from kitgen.model.wording import counted
from kitgen.packs.atb.battles.sides import Side
from kitgen.packs.base.battles.accounts import company_of, remark, result_of
from kitgen.packs.base.battles.opening import check_weather
from kitgen.packs.base.battles.reporting import Report, find_waiting, report_battle
from kitgen.packs.base.universe.machines import specify, stand_in
from kitgen.packs.pbp.characters import commander_of, unit_roll
from kitgen.packs.pbp.guests import ForBattle
from kitgen.packs.pbp.state import PACK, Ending, Mission, Outfit, Support, SupportKind, read

Few = Annotated[int, Field(ge=0, le=1000)]


def open_mission(turn: Turn, battle: Battle) -> None:
    mission = battle.kept_by(PACK, Mission)
    mission.day = mission.day or turn.today


def is_mission(battle: Battle) -> bool:
    return read(battle, Mission).day is not None


def require_points(turn: Turn, company: Company, cost: int, what: str) -> None:
    if cost > (points := read(company, Outfit).points):
        turn.forbid(
            company, f"{what} takes {counted(cost, 'unit point')}, and the company has {points}."
        )


class Award(Arguments):
    points: Points = Field(description="Below zero takes them away.")


def award(turn: Turn, company: Company, arguments: Award) -> None:
    """Give the company unit points."""
    outfit = company.kept_by(PACK, Outfit)
    outfit.points_earned += max(0, arguments.points)
    outfit.points_spent += max(0, -arguments.points)
    turn.report(f"The company has {counted(outfit.points, 'unit point')}.", company)


class MissionReport(Report):
    ending: Ending | None = Field(
        default=None, description="For a mission that stops early: the damage that the CO accepts."
    )
    objectives: Few | None = Field(
        default=None, description="How many were met. Default: all in a victory, else none."
    )
    points: Few | None = Field(default=None, description="Unit points, in place of the usual.")


def report_mission(turn: Turn, company: Company, typed: MissionReport) -> None:
    """Enter the result of a mission. A unit that is not mentioned comes back as it went in."""
    battle = find_waiting(turn, company, typed.battle)
    open_mission(turn, battle)
    mission = battle.kept_by(PACK, Mission)
    mission.ending, mission.objectives, mission.points = (
        typed.ending,
        typed.objectives,
        typed.points,
    )
    report_battle(turn, company, typed)


def award_points(turn: Turn, battle: Battle) -> None:
    if not is_mission(battle):
        return
    rules, result, mission = turn.rules, result_of(battle), read(battle, Mission)
    if mission.ending:
        level = rules.row("pbp.summary-ending", mission.ending)
        remark(
            turn,
            battle,
            f"Summary ending. Damage accepted: {level.label}. Objectives: "
            f"{level.text('objectives').lower()}. Withdrawal: {level.text('withdrawal').lower()}.",
        )
    met = mission.objectives
    if met is None:
        met = len(battle.orders.to_win) if battle.orders and result.victory else 0
    points = met * rules.integer("pbp.unit-points", "objective")
    points += result.victory * rules.integer("pbp.unit-points", "victory")
    points = points if mission.points is None else mission.points
    outfit = company_of(turn, battle).kept_by(PACK, Outfit)
    if points > 0 and result.method is not Method.REFUSED:
        outfit.points_earned += points
        remark(turn, battle, f"The mission earns {counted(points, 'unit point')}.")


class CallSupport(Arguments):
    kind: Annotated[SupportKind, Positional()]
    battle: ForBattle = None


def call_support(turn: Turn, company: Company, arguments: CallSupport) -> None:
    """Make a Unit Roll for {pegasus-scout, pegasus-ew, bombardment or mission-support|support}."""
    battle, row = (
        find_waiting(turn, company, arguments.battle),
        turn.rules.row("pbp.support", arguments.kind),
    )
    tried, points = battle.kept_by(PACK, Mission).support, row.integer("points")
    if arguments.kind in tried:
        turn.forbid(company, f"{row.label} has had its one attempt this mission (pbp.support).")
    require_points(turn, company, points, f"{row.label} (pbp.support)")
    support = tried.setdefault(arguments.kind, Support())
    attempt = unit_roll(turn, company, row.integer("modifier"))
    if not attempt.passed:
        turn.report(f"{row.label} is refused: the Unit Roll is {attempt}.", company)
        return
    support.granted = True
    company.kept_by(PACK, Outfit).points_spent += points
    if dice := row.text("rounds", ""):
        rounds = turn.throw("pbp.support", f"{battle.id}.{arguments.kind}", dice)
        support.rounds += rounds + company.people[commander_of(company)].rank
        gives: str = Message("{}, for {mission.plot}", counted(support.rounds, "round"))
    else:
        support.vehicle = support.vehicle or _field_vehicle(turn, battle, arguments.kind, row.label)
        gives = f"unit {battle.friends[support.vehicle].tag}"
    turn.report(
        f"{row.label} is granted for {counted(points, 'unit point')}: the Unit Roll is {attempt}. "
        f"It brings {gives}.",
        company,
    )


def _field_vehicle(turn: Turn, battle: Battle, kind: SupportKind, label: str) -> str:
    assert battle.field
    terms = turn.rules.column("pbp.support-terms")
    model, crew = specify(turn.rules, terms.row(kind).text()), terms.row("crew").choice(Level)
    if not turn.rules.catalogue.is_built_by(model.name, turn.today.year):
        model = specify(turn.rules, stand_in(turn, battle.id, model))
    allies = Side.allies(turn, battle, turn.campaign.contracts[battle.contract])
    vehicle = allies.add(Part.ALLY, label, battle.field.own_zone, model, crew)
    vehicle.player_runs = True
    check_weather(turn, battle)
    return vehicle.tag.lower()


def charge_for_losses(turn: Turn, battle: Battle) -> None:
    if not read(battle, Mission).support:
        return
    result = result_of(battle)
    for kind, support in battle.kept_by(PACK, Mission).support.items():
        if support.vehicle is None:
            continue
        unit_result = result.unit_results.setdefault(support.vehicle, UnitResult())
        if result.method is Method.RESOLVED and not support.diced:
            support.diced = True
            rolled = turn.roll("auto.damage", f"{battle.id}.{support.vehicle}")
            unit_result.state = result.entry_for(support.vehicle).state = rolled.row.choice(Damage)
        if unit_result.state is Damage.DESTROYED or (
            unit_result.state.is_out and not result.field_held
        ):
            row = turn.rules.row("pbp.support", kind)
            points = row.integer("if-lost")
            company_of(turn, battle).kept_by(PACK, Outfit).points_spent += points
            remark(turn, battle, f"Losing the {row.label} costs {counted(points, 'unit point')}.")
