"""`table.briefing`: the players' page. Of the enemy, it reads only what they can see."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from kitgen.model.battle import Combatant, Part, Zone
from kitgen.model.dates import long_date, weekday
from kitgen.model.wording import listed
from kitgen.packs.base.fitting.seats import Seat, runners
from kitgen.packs.base.papers import villains
from kitgen.packs.base.papers.briefing.common import (
    ConditionLine,
    Goals,
    Track,
    conditions_of,
    goals_of,
    track_of,
)
from kitgen.packs.base.papers.briefing.diagram import Diagram, Mark, draw_map
from kitgen.packs.base.papers.briefing.gm_sheet import GmSheetView, gm_sheet
from kitgen.packs.base.papers.briefing.layout import Layout, share_the_page
from kitgen.packs.base.papers.briefing.story import Story, players_story
from kitgen.packs.base.papers.common import engagement as parts
from kitgen.packs.base.papers.common.engagement import Engagement, Measures, Model, zone_name
from kitgen.packs.base.papers.sections import LanceOnCall, PaperSections, Section, sections_of
from kitgen.packs.base.papers.story.telling import situation_of
from kitgen.packs.base.roster.abilities import Ability, edge_of, effect_of
from kitgen.views.document import Request
from kitgen.views.frame import Field, Frame

_FORM = "Form B-1"

_TRACK_LETTERS = 7
_CHARGES = (Part.CIVILIAN, Part.TURRET)


@dataclass(frozen=True)
class FriendLine:
    tag: str
    model: Model
    crew: str
    skills: str
    movement: str
    strength: int
    turn: int
    player: str
    damage: str
    abilities: tuple[Ability, ...]
    is_breach: bool

    @property
    def remarks(self) -> str:
        """All that is printed under its row."""
        return " ".join([self.damage, *(f"{a.name}: {a.effect}" for a in self.abilities)]).strip()


@dataclass(frozen=True)
class GroupLine:
    """Allies, a line to each group. A turret's model would betray the enemy's true quality."""

    tags: str
    name: str
    skills: str
    units: int
    runner: str
    turn: int


@dataclass(frozen=True)
class KeyEntry:
    side: str
    title: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class BriefingView:
    frame: Frame
    measures: Measures
    goals: Goals
    diagram: Diagram
    layout: Layout
    key: tuple[KeyEntry, ...]
    conditions: tuple[ConditionLine, ...]
    has_rerolls: bool
    command: Section | None
    lances: tuple[str, ...]
    commander: str
    friends: tuple[FriendLine, ...]
    groups: tuple[GroupLine, ...]
    strength: int
    other_seats: tuple[tuple[str, str], ...]  # a player whom the table lacks, and what they do
    breach_points: int | None
    track: Track
    on_call: tuple[LanceOnCall, ...]
    call_dice: str
    joining_from: str
    story: Story | None
    villains: tuple[villains.Profile, ...]


@dataclass(frozen=True)
class BlankBriefing:
    frame: Frame
    measures: Measures


def briefing_view(request: Request) -> BriefingView | GmSheetView | BlankBriefing:
    if request.blank:
        frame = request.frame(
            None, None, document="Battle briefing", title="Briefing", name="briefing", form=_FORM,
            fields=[Field(label) for label in ("Battle and side", "Lance", "Enemy")],
            key=Field("Turn limit"),
        )  # fmt: skip
        return BlankBriefing(frame, Measures.of(request.rules))
    fight = Engagement.find(request)
    return gm_sheet(fight) if request.is_for_gm else _players_page(fight)


def _players_page(fight: Engagement) -> BriefingView:
    rules, battle, field, orders = fight.rules, fight.battle, fight.field, fight.orders
    fighters = battle.friends_of(Part.OWN, Part.ATTACHED).values()
    seats = fight.seats
    players, other_seats = runners(seats), tuple(_other_seats(seats))
    allies = parts.allies_in(battle).values()
    lent = [unit for unit in allies if unit.part is Part.ALLY and unit.tag in players]
    friends = tuple(_friend(fight, unit, players) for unit in [*fighters, *lent])
    others = parts.by_group(unit for unit in allies if unit not in lent)
    groups = tuple(_group(fight, name, units, players) for name, units in others.items())
    goals, frame, conditions = goals_of(fight), _frame(fight), conditions_of(fight)
    sections = sections_of(fight)
    on_call = tuple(sections.on_call)
    track = track_of(fight, fighters, _hoped_for(on_call))
    foes = villains.for_the_briefing(rules, fight.company, battle)
    story = players_story(fight)
    layout = share_the_page(
        frame,
        goals,
        conditions,
        track,
        rows=[(str(line.model), line.crew, line.player) for line in friends],
        remarks=[
            *(text for foe in foes for text in foe.paragraphs),
            *(line.remarks for line in friends),
            " ".join(map(" ".join, other_seats)),
        ],
        groups=[group.units for group in groups],
        calls=[lance.name for lance in on_call],
        situation=situation_of(fight),
        story=story,
    )
    attack_from = field.own_zone if battle.attacking else field.enemy_zone
    draw = PaperSections.of(rules).diagram or draw_map
    return BriefingView(
        measures=Measures.of(fight.rules),
        frame=frame,
        story=story,
        villains=foes,
        goals=goals,
        diagram=draw(rules, field, list(_marks(fight)), attack_from, layout.map_room),
        layout=layout,
        key=tuple(_key(fight)),
        conditions=conditions,
        has_rerolls=sections.fixed is not None,
        command=sections.command,
        lances=tuple(parts.by_group(battle.friends_of(Part.OWN).values())),
        commander=orders.commander,
        friends=friends,
        groups=groups,
        strength=sum(line.strength for line in friends),
        other_seats=other_seats,
        breach_points=sections.breach_points,
        track=track,
        on_call=on_call,
        call_dice=sections.call_dice,
        joining_from=zone_name(field.own_reinforcements) if on_call or battle.reinforcing else "",
    )


def _frame(fight: Engagement) -> Frame:
    battle, contract = fight.battle, fight.contract
    is_own_master = battle.employer in ("", fight.company.name)
    where = Field("World", battle.world or fight.company.place.world)
    if contract:
        where = Field("Duty" if contract.standing else "Contract", contract.title)
    return fight.frame(
        "briefing",
        document="Battle briefing",
        form=_FORM,
        deck=fight.deck if is_own_master else f"{fight.deck} for {battle.employer}",
        fields=[
            Field("Date", f"{weekday(battle.date)} {long_date(battle.date)}"),
            where,
            Field("Enemy", battle.enemy),
        ],
        key=sections_of(fight).stake or Field("Battle", str(battle.number)),
    )


def _hoped_for(on_call: Sequence[LanceOnCall]) -> Iterator[tuple[int, str]]:
    """A cell of the track has room for one short word."""
    for turn in {lance.turn for lance in on_call}:
        first, *others = (lance.name.split()[0] for lance in on_call if lance.turn == turn)
        yield turn, "Relief" if others or len(first) > _TRACK_LETTERS else first


def _runner(unit: Combatant, players: Mapping[str, str]) -> str:
    return players.get(unit.tag, "You" if unit.player_runs else "The GM")


def _other_seats(seats: Sequence[Seat]) -> Iterator[tuple[str, str]]:
    for seat in seats:
        tags = listed(parts.tag_runs(unit.tag for unit in seat.units))
        if seat.shares_with:
            yield seat.player, f"shares {tags} with {seat.shares_with}."
        elif seat.is_enemy:
            yield seat.player, f"runs the enemy’s {tags}, with orders from the GM."
    if any(seat.shares_with for seat in seats):
        yield "Sharing:", "one player moves, another fires, and they swap each turn."


def _friend(fight: Engagement, unit: Combatant, players: Mapping[str, str]) -> FriendLine:
    pilot = fight.company.people.get(unit.pilot or "")
    talents = [*unit.abilities, *(edge_of(pilot) if pilot else ())]
    damage = "; ".join(filter(None, [", ".join(parts.going_in(unit)), unit.damage_in_words]))
    ride = f"Carried by {unit.rides}" if unit.rides else ""
    is_uncounted = unit.kind.is_troops and not unit.counts_for_victory
    uncounted = "Its loss does not count against you" * is_uncounted
    damage = ". ".join(filter(None, [damage.rstrip("."), ride, uncounted]))
    return FriendLine(
        tag=unit.tag,
        model=Model.of(fight.rules, unit.name),
        crew=parts.crew_of(unit),
        skills=parts.skills(unit, fight.game),
        movement=parts.movement(unit, fight.game),
        strength=fight.game.listed_strength(fight.rules, unit),
        turn=unit.turn,
        player=_runner(unit, players),
        damage=damage and f"{damage}.",
        abilities=tuple(Ability(name, effect_of(fight.rules, name)) for name in talents),
        is_breach=unit.part is Part.ATTACHED and sections_of(fight).breach_points is not None,
    )


def _group(
    fight: Engagement, name: str, units: list[Combatant], players: Mapping[str, str]
) -> GroupLine:
    tags = " ".join(parts.tag_runs(unit.tag for unit in units))
    first, runner = min(unit.turn for unit in units), _runner(units[0], players)
    return GroupLine(tags, name, parts.skills(units[0], fight.game), len(units), runner, first)


def _bystanders(fight: Engagement) -> dict[tuple[str, Zone], list[Combatant]]:
    """Those in plain view besides the two main forces, by whose they are and where they start."""
    found: dict[tuple[str, Zone], list[Combatant]] = {}
    for unit in parts.allies_in(fight.battle).values():
        is_apart = unit.zone is not fight.field.own_zone and not unit.reinforcement
        if is_apart or unit.part in _CHARGES:
            found.setdefault(("Friendly", unit.zone), []).append(unit)
    for unit in fight.battle.enemies.values():
        if unit.part in _CHARGES or (unit.rival and unit.counts_for_victory):
            found.setdefault(("Hostile", unit.zone), []).append(unit)
    return found


def _marks(fight: Engagement) -> Iterator[tuple[Zone, Mark]]:
    tags = [unit.tag for unit in fight.battle.friends_of(Part.OWN).values()]
    yield fight.field.own_zone, Mark("own", tags[0][0] if tags else "")
    for contact in fight.battle.contacts:
        yield fight.field.enemy_zone, Mark("enemy", contact.weight.label[0])
    for zone in dict.fromkeys(zone for _, zone in _bystanders(fight)):
        yield zone, Mark("civilians", "")


def _key(fight: Engagement) -> Iterator[KeyEntry]:
    battle, field = fight.battle, fight.field
    if table := fight.game.open_table:
        depth = f"{table.zone_depth(fight.rules)} {fight.game.distance_unit}"
    else:
        depth = f"{fight.rules.integer('table.mapsheets', 'edge-rows')} rows"

    def place(zone: Zone) -> str:
        return zone_name(zone).removeprefix("the ")

    def extent(zone: Zone) -> str:
        if zone is not Zone.CENTRE:
            return f"Within {depth}."
        return f"The middle {table.centre(fight.rules, field)}." if table else "As marked."

    own = f"{extent(field.own_zone)} Home is {field.own_home}."
    yield KeyEntry("own", f"You: {place(field.own_zone)}", (own,))
    seen = Counter(
        (contact.group.rstrip("0123456789 "), contact.units) for contact in battle.contacts
    )
    contacts = tuple(
        (f"{times} × " if times > 1 else "") + f"{group} of {units}"
        for (group, units), times in seen.items()
    )
    contacts += (extent(field.enemy_zone),) * bool(table)
    yield KeyEntry("enemy", f"Enemy: {place(field.enemy_zone)}", contacts)
    for (whose, zone), units in _bystanders(fight).items():
        lines = tuple(f"{name}: {len(group)}" for name, group in parts.by_group(units).items())
        yield KeyEntry("civilians", f"{whose}: {place(zone)}", lines)
