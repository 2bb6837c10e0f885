"""`pbp.unit-points`, and the result of a mission."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.battle import Battle, Method
from kitgen.model.company import Company
from kitgen.model.fields import Points
from kitgen.model.wording import counted
from kitgen.packs.base.battles.accounts import company_of, remark, result_of
from kitgen.packs.base.battles.reporting import Report, find_waiting, report_battle
from kitgen.packs.pbp.state import PACK, Ending, Mission, Outfit, read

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


def award(turn: Turn, company: Company, order: Award) -> None:
    """Give the company unit points."""
    outfit = company.kept_by(PACK, Outfit)
    outfit.points_earned += max(0, order.points)
    outfit.points_spent += max(0, -order.points)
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
