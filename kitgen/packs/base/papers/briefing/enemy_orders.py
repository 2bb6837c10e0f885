"""For a player who runs part of the enemy: those units and their goals, and no other secret."""

from dataclasses import dataclass, replace

from kitgen.model.battle import Combatant
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.wording import listed
from kitgen.packs.base.papers.briefing.common import (
    ConditionLine,
    Goals,
    Track,
    conditions_of,
    goals_of,
    track_of,
)
from kitgen.packs.base.papers.briefing.story import abilities_of
from kitgen.packs.base.papers.common import engagement as parts
from kitgen.packs.base.papers.common.engagement import (
    Engagement,
    Measures,
    Model,
    waiting_battles,
    zone_name,
)
from kitgen.packs.base.roster.abilities import Ability
from kitgen.views.document import Request
from kitgen.views.frame import Field, Frame, Stamp


@dataclass(frozen=True)
class EnemyLine:
    tag: str
    model: Model
    players: str
    skills: str
    movement: str
    strength: int
    turn: int
    zone: str
    mini: str
    pilot: str
    abilities: tuple[Ability, ...]


@dataclass(frozen=True)
class EnemyOrdersView:
    frame: Frame
    measures: Measures
    goals: Goals
    conditions: tuple[ConditionLine, ...]
    home: str
    units: tuple[EnemyLine, ...]
    is_shared: bool
    track: Track


def battles_with_a_players_enemy(request: Request) -> list[str]:
    fights = (Engagement.find(replace(request, subject=key)) for key in waiting_battles(request))
    return [fight.battle.id for fight in fights if any(seat.is_enemy for seat in fight.seats)]


def enemy_orders_view(request: Request) -> EnemyOrdersView:
    fight = Engagement.find(request)
    seats = [seat for seat in fight.seats if seat.is_enemy]
    if not seats:
        raise KitgenError(
            f"No player runs any of the enemy at {fight.name}.",
            Message("{} has the whole enemy force.", Command("print", "briefing", audience="gm")),
        )
    units = [unit for seat in seats if not seat.shares_with for unit in seat.units]
    frame = fight.frame(
        "enemy orders",
        document="Enemy orders",
        form="Form B-1E",
        deck=f"Battle {fight.battle.number}: for {listed(seat.player for seat in seats)}",
        fields=[Field("You fight for", fight.battle.enemy), Field("World", fight.battle.world)],
        key=Field("Your units", " ".join(parts.tag_runs(unit.tag for unit in units))),
    )

    def players(unit: Combatant) -> str:
        return listed(seat.player for seat in seats if unit in seat.units)

    return EnemyOrdersView(
        measures=Measures.of(fight.rules),
        frame=replace(frame, for_enemy_side=True, stamp=Stamp("Enemy side", "Hand over at set-up")),
        goals=goals_of(fight),
        conditions=conditions_of(fight),
        home=fight.field.enemy_home.value,
        units=tuple(_line(fight, unit, players(unit)) for unit in units),
        is_shared=any(seat.shares_with for seat in seats),
        track=track_of(fight, units),
    )


def _line(fight: Engagement, unit: Combatant, players: str) -> EnemyLine:
    return EnemyLine(
        tag=unit.tag,
        model=Model.of(fight.rules, unit.name),
        players=players,
        skills=parts.skills(unit, fight.game),
        movement=parts.movement(unit, fight.game),
        strength=fight.game.listed_strength(fight.rules, unit),
        turn=unit.turn,
        zone=zone_name(unit.zone).removeprefix("the "),
        mini=unit.mini,
        pilot=unit.pilot_name,
        abilities=abilities_of(fight.rules, unit),
    )
