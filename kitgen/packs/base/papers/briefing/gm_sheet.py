"""The GM sheet: everything that the GM puts on the table."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from kitgen.model.battle import Combatant, Part
from kitgen.model.dates import long_date, weekday
from kitgen.model.names import slug
from kitgen.model.units import UnitKind
from kitgen.model.wording import listed
from kitgen.packs.base.battles.resolving import odds, strength
from kitgen.packs.base.fitting.seats import runners
from kitgen.packs.base.papers import villains
from kitgen.packs.base.papers.briefing.common import (
    ConditionLine,
    Goals,
    Track,
    conditions_of,
    goals_of,
    track_of,
)
from kitgen.packs.base.papers.briefing.layout import story_height
from kitgen.packs.base.papers.briefing.story import Story, abilities_of, gm_story
from kitgen.packs.base.papers.common import engagement as parts
from kitgen.packs.base.papers.common.engagement import Engagement, Measures, Model, zone_name
from kitgen.packs.base.papers.sections import sections_of
from kitgen.packs.base.roster.abilities import Ability
from kitgen.views.frame import Field, Frame

# In millimetres: what one page has for its goals, roster and minis, and what each takes.
_ROOM, _GOAL, _LINE, _HEAD = 130, 10, 3.9, 9
_TIGHT_ROW, _PENCIL_ROW = 5.1, 8.0
_SAVED_BY_CLOSING_UP, _LEEWAY = 12, 30
_MINIS_IN_A_LINE, _NAME_LETTERS = 5, 27
_LETTERS_IN_A_LINE = 90  # allowing for the words around a note
_REPRINT = " " * 64  # the words around the commands
_WEIGHTLESS = (UnitKind.TURRET, UnitKind.BATTLE_ARMOR, UnitKind.INFANTRY)


@dataclass(frozen=True)
class UnitLine:
    tag: str
    model: Model
    tons: int | None
    skills: str
    movement: str
    strength: int
    is_estimate: bool
    turn: int
    stand_in: str
    player: str  # who runs it, if not the GM
    pilot: str
    abilities: tuple[Ability, ...]


@dataclass(frozen=True)
class Formation:
    name: str
    zone: str
    is_reinforcement: bool
    is_rival: bool
    is_allied: bool
    units: tuple[UnitLine, ...]


@dataclass(frozen=True)
class Packed:
    name: str
    count: int
    stands_for: str  # `1 for E3`, of the units that it does not look like


@dataclass(frozen=True)
class GmSheetView:
    frame: Frame
    measures: Measures
    goals: Goals
    conditions: tuple[ConditionLine, ...]
    names_sheets: bool
    enemy_home: str
    rosters: tuple[tuple[Formation, ...], ...]  # one, or two side by side
    has_allies: bool
    has_estimates: bool
    row_height: float
    is_crowded: bool  # so its minis are run into a paragraph, and its sections stand closer
    minis: tuple[Packed, ...]
    mini_count: int
    own_strength: int
    enemy_strength: int
    fitting: str  # what was changed from the roll
    is_hand_picked: bool  # so that a refit would leave the enemy alone
    rulings: tuple[tuple[str, str], ...]  # each with its heading
    commands: tuple[tuple[str, str], ...]  # what the players may still try, and how to enter it
    track: Track
    story: Story | None
    villains: tuple[villains.Secrets, ...]


def gm_sheet(fight: Engagement) -> GmSheetView:
    rules, battle = fight.rules, fight.battle
    lent = [unit for unit in battle.friends.values() if unit.part is not Part.OWN]
    players = runners(fight.seats)
    # The briefing has the figures of a fighter that a player runs, but not those of a civilian.
    briefed = [u for u in lent if u.tag in players and u.part in (Part.ATTACHED, Part.ALLY)]
    run = [unit for unit in lent if not unit.player_runs and unit not in briefed]
    formations = (*_formations(fight, battle.enemies.values()), *_formations(fight, run, True))
    units = [*battle.enemies.values(), *run]
    minis = _packed(fight, [*battle.enemies.values(), *lent])
    goals, track = goals_of(fight), track_of(fight, [unit for unit in units if unit.turn > 1])
    fitting = battle.fit.account if battle.fit else ""
    rulings = tuple(_rulings(fight, run))
    commands = tuple((what, str(how)) for what, how in sections_of(fight).commands)
    notes = [fitting, " ".join(map(" ".join, [*commands, *rulings])) + _REPRINT * bool(commands)]
    foes = villains.for_the_gm_sheet(rules, fight.company, battle)
    notes += [f"{foe}{_REPRINT}" for foe in foes]  # with their lines in the roster
    story = gm_story(fight)
    room = _room(goals, track, minis)
    room -= story_height(story) + _HEAD * bool(story.text) if story else 0
    room -= _LINE * sum(ceil(len(note) / _LETTERS_IN_A_LINE) for note in notes)
    rosters, row_height = _lay_out(formations, room)
    if is_crowded := row_height < _TIGHT_ROW:
        rosters, _ = _lay_out(formations, room + _SAVED_BY_CLOSING_UP, leeway=_LEEWAY)
    return GmSheetView(
        measures=Measures.of(fight.rules),
        frame=fight.frame(
            "briefing",
            document="GM sheet",
            form="Form B-1G",
            deck=f"{fight.deck}, with {battle.lance_name}",
            fields=[
                Field("Date", f"{weekday(battle.date)} {long_date(battle.date)}"),
                Field("World", battle.world),
                Field("Enemy", battle.enemy),
            ],
            key=Field("Company to enemy strength", f"{odds(rules, battle)}%"),
        ),
        goals=goals,
        conditions=conditions_of(fight),
        names_sheets=bool(fight.field.sheets),
        enemy_home=fight.field.enemy_home.value,
        rosters=rosters,
        has_allies=bool(run),
        has_estimates=any(map(fight.game.is_estimate, units)),
        row_height=round(min(max(row_height, _TIGHT_ROW), _PENCIL_ROW) - 0.1, 1),
        is_crowded=is_crowded,
        minis=minis,
        mini_count=sum(mini.count for mini in minis),
        own_strength=strength(rules, battle.friends.values()),
        enemy_strength=strength(rules, battle.enemies.values()),
        fitting=fitting,
        is_hand_picked=battle.hand_picked,
        rulings=rulings,
        commands=commands,
        track=track,
        story=story,
        villains=foes,
    )


def _rulings(fight: Engagement, run: Sequence[Combatant]) -> Iterator[tuple[str, str]]:
    """For what has no record sheet, or none that shows its damage."""
    if fight.game.damage_fields:
        return  # every unit has a card, with its damage marked
    battle, sheets = fight.battle, fight.rules.column("evening.record-sheets")
    if any(unit.kind is UnitKind.TURRET for unit in [*battle.enemies.values(), *run]):
        yield (
            "Turrets",
            "Each is one level high, fires all round, and ignores heat and ammunition. It is an "
            f"immobile target, but is out only after {sheets.row('turret').integer()} damage.",
        )
    states = {unit.state for unit in battle.friends.values() if not unit.marks}
    if shares := [f"{r.text()} for {r.key} damage" for r in sheets.rows if r.key in states]:
        yield (
            "Old damage",
            f"If a unit has no marked sheet, cross off armour in each location: {listed(shares)}.",
        )


def _room(goals: Goals, track: Track, minis: Sequence[Packed]) -> float:
    captions = max((len(words.split()) for words in track.events.values()), default=1)
    packing = ceil(len(minis) / _MINIS_IN_A_LINE)
    boxed = max(sum(bool(goal.boxes) for goal in side) for side in (goals.to_win, goals.to_lose))
    longer = bool(goals.notes) + captions - 1 + packing * any(mini.stands_for for mini in minis)
    longer += 3 * bool(goals.at_time)  # the verdict, and the mapsheets' names
    return _ROOM - _GOAL * boxed - _TIGHT_ROW * packing - _LINE * longer


def _lay_out(
    formations: tuple[Formation, ...], room: float, leeway: float = 0
) -> tuple[tuple[tuple[Formation, ...], ...], float]:
    """The rosters and their rows' height. Two side by side, if only that keeps to one page.

    The room is an estimate, so with `leeway` they are tried even if they seem that much too long.
    """

    def row_height(roster: Sequence[Formation], more_room: float = 0) -> float:
        units = sum(len(formation.units) for formation in roster)
        return (room + more_room - _TIGHT_ROW * len(roster)) / max(1, units)

    def narrow(roster: Sequence[Formation]) -> float:
        lines = [unit for formation in roster for unit in formation.units]
        wrapped = sum((len(str(u.model)) > _NAME_LETTERS) + bool(u.stand_in) for u in lines)
        crews = (" ".join([u.pilot, *map(" ".join, u.abilities)]) for u in lines)
        wrapped += sum(ceil(len(crew) / _NAME_LETTERS) for crew in crews)
        return row_height(roster, leeway - _LINE * wrapped)

    rosters: tuple[tuple[Formation, ...], ...] = (formations,)
    height = row_height(formations)
    if height < _TIGHT_ROW and len(formations) > 1:
        splits = [(formations[:cut], formations[cut:]) for cut in range(1, len(formations))]
        halves = max(splits, key=lambda split: min(map(narrow, split)))
        if (halved := min(map(narrow, halves))) >= _TIGHT_ROW:
            rosters, height = halves, halved
    return rosters, height


def _formations(
    fight: Engagement, units: Iterable[Combatant], is_allied: bool = False
) -> tuple[Formation, ...]:
    return tuple(
        Formation(
            name,
            zone_name(members[0].zone),
            members[0].reinforcement,
            members[0].rival,
            is_allied,
            tuple(_line(fight, unit) for unit in members),
        )
        for name, members in parts.by_group(units).items()
    )


def _line(fight: Engagement, unit: Combatant) -> UnitLine:
    return UnitLine(
        tag=unit.tag,
        model=Model.of(fight.rules, unit.name),
        tons=None if unit.kind in _WEIGHTLESS else unit.tons,
        skills=parts.skills(unit, fight.game),
        movement=parts.movement(unit, fight.game),
        strength=fight.game.listed_strength(fight.rules, unit),
        is_estimate=fight.game.is_estimate(unit),
        turn=unit.turn,
        stand_in=_stand_in(unit),
        player=runners(fight.seats).get(unit.tag, ""),
        pilot=unit.pilot_name,
        abilities=abilities_of(fight.rules, unit),
    )


def _stand_in(unit: Combatant) -> str:
    is_likeness = f"{slug(unit.name)}-".startswith(f"{slug(unit.mini)}-")
    return "" if is_likeness else unit.mini


def _packed(fight: Engagement, units: Iterable[Combatant]) -> tuple[Packed, ...]:
    by_mini: dict[str, list[Combatant]] = {}
    for unit in units:
        by_mini.setdefault(_mini(fight, unit), []).append(unit)
    return tuple(
        Packed(name, len(by_mini[name]), _stands_for(by_mini[name]))
        for name in sorted(by_mini, key=str.casefold)
    )


def _stands_for(units: Sequence[Combatant]) -> str:
    tags = [unit.tag for unit in units if _stand_in(unit)]
    some = f"{len(tags)} " if len(tags) < len(units) else ""
    return f"{some}for {' '.join(parts.tag_runs(tags))}" if tags else ""


def _mini(fight: Engagement, unit: Combatant) -> str:
    """One mini serves for every variant of a chassis."""
    if unit.mini:
        return unit.mini
    return "Turret" if unit.kind is UnitKind.TURRET else Model.of(fight.rules, unit.name).chassis
