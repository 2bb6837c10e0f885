"""The fire plan and its spotters (`pbp.bombardment`, `pbp.spotter-capture`)."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name
from kitgen.model.messages import Message, drop
from kitgen.model.names import find, slug
from kitgen.model.people import Level
from kitgen.model.wording import counted, signed
from kitgen.packs.base.battles.reporting import find_waiting
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.base.roster.personnel import strike_off
from kitgen.packs.base.roster.skills import level_of
from kitgen.packs.base.workshop.equipping import find_platoon
from kitgen.packs.pbp.guests import ForBattle
from kitgen.packs.pbp.state import PACK, Mission, Shot, Spotter, SupportKind
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

Several = Annotated[int, Field(ge=1, le=100)]


def rounds_bought(mission: Mission, kind: SupportKind) -> int:
    return mission.support[kind].rounds if kind in mission.support else 0


def shots_of(mission: Mission, kind: SupportKind) -> list[Shot]:
    is_timed = kind is SupportKind.MISSION_SUPPORT
    return sorted((s for s in mission.fire_plan if bool(s.turn) is is_timed), key=lambda s: s.turn)


def gun_of(rules: Rules, mission: Mission) -> Row:
    gun = mission.gun or rules.row("pbp.support-terms", "gun").text()
    return rules.row("pbp.bombardment-damage", gun)


def crew_of(rules: Rules, mission: Mission) -> Level:
    return mission.crew or rules.row("pbp.support-terms", "crew").choice(Level)


def most_in_a_turn(rules: Rules, mission: Mission) -> int:
    return mission.per_turn or rules.integer("pbp.support-terms", "per-turn")


def _listed(level: Level) -> Level:
    return Level.GREEN if level is Level.ULTRA_GREEN else level


def spotting(rules: Rules, spotter: Spotter) -> int:
    if spotter.captured:
        return 0
    skill = rules.row("pbp.bombardment", _listed(spotter.skill)).integer("spotter")
    return skill + spotter.trained * rules.integer("pbp.corrections", "trained")


def first_target(rules: Rules, mission: Mission) -> int:
    """Before any correction, with the best spotter."""
    crew = rules.row("pbp.bombardment", _listed(crew_of(rules, mission))).integer("crew")
    best = min((spotting(rules, spotter) for spotter in mission.spotters.values()), default=0)
    return rules.integer("pbp.gunnery", "target") + crew + best


class Plot(Arguments):
    hex: Annotated[Name, Positional()]
    round: Name = Field(description="HE or HEAP; or Copperhead, illumination or smoke.")
    turn: Several | None = Field(default=None, description="When it lands, for mission support.")
    count: Several = Field(default=1, description="How many rounds.")
    battle: ForBattle = None


def plot(turn: Turn, company: Company, arguments: Plot) -> None:
    """Add rounds at a hex to the fire plan. The report does not say where or when."""
    rules, mission = (
        turn.rules,
        find_waiting(turn, company, arguments.battle).kept_by(PACK, Mission),
    )
    kinds = {
        slug(name): (name, kind)
        for kind in (SupportKind.BOMBARDMENT, SupportKind.MISSION_SUPPORT)
        for name in rules.row("pbp.support-terms", kind).words()
    }
    name, kind = kinds[find(arguments.round, kinds, "round")]
    if kind is SupportKind.BOMBARDMENT and arguments.turn:
        raise KitgenError(f"{name} is fired before the battle (pbp.bombardment).", drop("turn"))
    if kind is SupportKind.MISSION_SUPPORT and not arguments.turn:
        raise KitgenError(
            f"{name} lands on a turn that is set now (pbp.support).", Message("Add {turn}.")
        )
    shots, label = shots_of(mission, kind), rules.row("pbp.support", kind).label
    left = rounds_bought(mission, kind) - sum(shot.count for shot in shots)
    if arguments.count > left:
        turn.forbid(
            company,
            f"{label} has {counted(max(0, left), 'round')} left to plot (pbp.support).",
            Message("{mission.support} buys them."),
        )
    together = arguments.count + sum(shot.count for shot in shots if shot.turn == arguments.turn)
    if arguments.turn and together > (most := most_in_a_turn(rules, mission)):
        turn.forbid(
            company,
            f"That makes {together} rounds in one turn, and the most is {most} (pbp.support).",
        )
    mission.fire_plan.append(
        Shot(hex=arguments.hex, round=name, count=arguments.count, turn=arguments.turn or 0)
    )
    turn.report(
        f"{label} has {counted(max(0, left - arguments.count), 'round')} left to plot.", company
    )


class ClearPlan(Arguments):
    battle: ForBattle = None


def clear_plan(turn: Turn, company: Company, arguments: ClearPlan) -> None:
    """Wipe the fire plan, to plot its rounds again."""
    find_waiting(turn, company, arguments.battle).kept_by(PACK, Mission).fire_plan = []
    turn.report("The fire plan is empty.", company)


class SetGuns(Arguments):
    battle: ForBattle = None
    gun: Name | None = Field(default=None, description="Such as long-tom, sniper or arrow-iv.")
    skill: Level | None = Field(default=None, description="The gun crew’s.")
    per_turn: Several | None = Field(default=None, description="The most support rounds a turn.")


def set_guns(turn: Turn, company: Company, arguments: SetGuns) -> None:
    """Say what fires this mission's rounds, if it is not the usual gun."""
    rules, mission = (
        turn.rules,
        find_waiting(turn, company, arguments.battle).kept_by(PACK, Mission),
    )
    if arguments.gun:
        guns = rules.column("pbp.bombardment-damage").rows
        mission.gun = find(arguments.gun, {row.key: [row.label] for row in guns}, "gun")
    mission.crew, mission.per_turn = (
        arguments.skill or mission.crew,
        arguments.per_turn or mission.per_turn,
    )
    turn.report(
        f"The gun is a {crew_of(rules, mission).label} {gun_of(rules, mission).label}, with target "
        f"{first_target(rules, mission)} and at most {most_in_a_turn(rules, mission)} a turn.",
        company,
    )


class Spot(Arguments):
    unit: Annotated[str, Positional(), Shown("UNIT")]
    trained: bool = Field(default=False, description="The platoon is trained for the job.")
    battle: ForBattle = None


def spot(turn: Turn, company: Company, arguments: Spot) -> None:
    """Send a platoon to spot for the bombardment, at the risk of capture."""
    rules, battle = turn.rules, find_waiting(turn, company, arguments.battle)
    key, mission = find_platoon(company, arguments.unit), battle.kept_by(PACK, Mission)
    platoon = company.units[key]
    if not (platoon.pilot and is_fit(rules, company, platoon)):
        raise KitgenError(f"The {platoon.name} has no soldiers fit for duty.", "Send another.")
    if key in mission.spotters:
        turn.forbid(company, f"The {platoon.name} has made its one roll (pbp.spotter-capture).")
    skill = level_of(rules, company.people[platoon.pilot])
    fate = turn.roll("pbp.spotter-capture", f"{battle.id}.{key}", {"skill": _listed(skill)})
    spotter = mission.spotters[key] = Spotter(
        name=platoon.name,
        skill=skill,
        trained=arguments.trained,
        captured=fate.result == "captured",
    )
    if spotter.captured:
        strike_off(turn, company, platoon.pilot)
        del company.units[key]
        turn.report(f"The {platoon.name} is captured, and leaves the roster.", company)
    else:
        turn.report(
            f"The {platoon.name} is in place, for {signed(spotting(rules, spotter))}. "
            f"The target is {first_target(rules, mission)}.",
            company,
        )
