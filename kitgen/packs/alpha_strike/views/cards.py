"""A card to play from for every unit. The players' copy has only what their briefing lists."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from kitgen.model.battle import Combatant, Part
from kitgen.model.dates import month_of
from kitgen.model.people import Person
from kitgen.model.units import Machine, Unit, UnitKind
from kitgen.packs.alpha_strike.damage import CODES, CardDamage, carried_by, critical_hits
from kitgen.packs.alpha_strike.figures import figures_of, move_in_words
from kitgen.packs.base.battles.forces import own_force
from kitgen.packs.base.battles.reporting import REPORT
from kitgen.packs.base.fitting.seats import runners
from kitgen.packs.base.game import Game
from kitgen.packs.base.papers.common.engagement import Engagement, Model
from kitgen.packs.base.papers.sections import sections_of
from kitgen.packs.base.roster.abilities import edge_of, effect_of
from kitgen.packs.base.roster.skills import ranked_name
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Frame
from kitgen.views.request import Request, date_of

_DOCUMENT = "Unit cards"
_ON_A_SHEET = 8
_BLANK_ARMOR, _BLANK_STRUCTURE = 11, 8
_HEATED = (UnitKind.MECH, UnitKind.FIGHTER)
_TYPES = {
    UnitKind.MECH: "’Mech",
    UnitKind.VTOL: "VTOL",
    UnitKind.DROPSHIP: "DropShip",
    UnitKind.BATTLE_ARMOR: "Battle armor",
}
_ARMOR_TO_A_THRESHOLD = 3
_ROOM_FOR_EFFECTS = 115  # letters, in two lines


@dataclass(frozen=True)
class Bubbles:
    count: int
    marked: int = 0


@dataclass(frozen=True)
class CriticalLine:
    code: str
    label: str
    boxes: Bubbles
    effect: str


@dataclass(frozen=True)
class Card:
    """On a blank one, every word and figure is empty."""

    model: Model
    ranges: tuple[tuple[str, str], ...]  # each band's heading and damage
    armor: Bubbles
    structure: Bubbles
    criticals: tuple[CriticalLine, ...]
    figures: tuple[tuple[str, str], ...]
    has_heat: bool = True
    overheat: str = ""
    tag: str = ""
    about: str = ""  # its type and role
    crew: str = ""
    orders: str = ""  # who runs it, and when it comes
    pv: str = ""
    printed_pv: str = ""  # where its Skill has changed it
    specials: str = ""
    abilities: tuple[tuple[str, str], ...] = ()  # with their effects, if there is room
    note: str = ""


@dataclass(frozen=True)
class CardsView:
    frame: Frame
    heading: str
    cards: tuple[Card, ...]


def battle_cards_view(request: Request) -> CardsView:
    if request.blank:
        frame = request.frame(None, None, document=_DOCUMENT, title=_DOCUMENT, name="unit cards")
        return CardsView(frame, _DOCUMENT, (_blank(request.rules),) * _ON_A_SHEET)
    fight = Engagement.find(request)
    battle, players = fight.battle, runners(fight.seats)
    # A friendly turret's or civilian's model would betray the enemy's true quality.
    briefed = [
        unit
        for unit in battle.friends.values()
        if unit.part in (Part.OWN, Part.ATTACHED, Part.DROPSHIP)
        or (unit.part is Part.ALLY and unit.tag in players)
    ]
    briefed += _on_call(fight)
    others = [*battle.enemies.values(), *(u for u in battle.friends.values() if u not in briefed)]
    units, whose = (others, "The GM’s cards") if request.is_for_gm else (briefed, "Our cards")
    frame = fight.frame("unit cards", document=_DOCUMENT, form="")
    cards = tuple(_in_battle(fight, unit, players) for unit in units)
    return CardsView(frame, f"{whose}: {fight.name}", cards)


def _on_call(fight: Engagement) -> list[Combatant]:
    """A lance may be called at the table, after the cards are printed."""
    battle, calls = fight.battle, [lance.id for lance in sections_of(fight).on_call]
    joined = battle.model_copy(update={"reinforcing": [*battle.reinforcing, *calls]})
    force = own_force(fight.rules, fight.company, joined) if calls else {}
    return [unit for key, unit in force.items() if key not in battle.friends]


def _in_battle(fight: Engagement, unit: Combatant, players: Mapping[str, str]) -> Card:
    pilot = fight.company.people.get(unit.pilot or "") if unit.part is Part.OWN else None
    is_friend = any(unit is friend for friend in fight.battle.friends.values())
    side = "" if unit.part in (Part.OWN, Part.ATTACHED) else "Friendly" if is_friend else "Enemy"
    arrival = f"enters on turn {unit.turn}" * (unit.turn > 1)
    if unit.part is Part.OWN and not is_friend:
        arrival = f"turn {unit.turn}, if called"
    orders = [
        f"run by {players[unit.tag]}" if unit.tag in players else "",
        arrival,
        f"carried by {unit.rides}" if unit.rides else "",
        f"mini: {unit.mini}" if unit.mini and unit.mini not in unit.name else "",
    ]
    crew = unit.pilot_name or (
        unit.group if unit.group.startswith(side) else f"{side}: {unit.group}"
    )
    return _card(fight.rules, unit, unit.tag, unit.gunnery, crew, orders, pilot)


def fights_without_a_briefing(request: Request) -> bool:
    """A pack's own kind of fight, such as a duel, waits for its result."""
    actions = {prompt.action for prompt in request.live.prompts.values()} - {REPORT}
    return bool(request.find_company().units) and any(a.endswith(".report") for a in actions)


def company_cards_view(request: Request) -> CardsView:
    rules, books, company = request.rules, request.books(), request.find_company()
    name = f"{month_of(date_of(books))} company cards"
    frame = request.frame(books, company, document=_DOCUMENT, title=company.name, name=name)
    tags = company.unit_tags(loose=True)
    cards = tuple(
        _in_the_company(
            rules, company.units[key], tags.get(key, ""), company.pilot_of(company.units[key])
        )
        for key in dict.fromkeys([*tags, *company.units])
    )
    return CardsView(frame, _DOCUMENT, cards or (_blank(rules),) * _ON_A_SHEET)


def _in_the_company(rules: Rules, unit: Unit, tag: str, pilot: Person | None) -> Card:
    if pilot is None:
        return _card(rules, unit, tag, None, "No pilot", [], None)
    (skill,) = Game.of(rules).field_skills(pilot)
    orders = [f"run by {pilot.player}"] * bool(pilot.player)
    return _card(rules, unit, tag, skill, ranked_name(rules, pilot), orders, pilot)


def _card(
    rules: Rules,
    unit: Unit | Combatant,
    tag: str,
    skill: int | None,
    crew: str,
    orders: Iterable[str],
    pilot: Person | None,
) -> Card:
    card, damage = figures_of(unit), carried_by(rules, unit)
    abilities = unit.abilities if isinstance(unit, Combatant) else pilot.abilities if pilot else []
    defence = ("TMM", str(card.tmm).replace("-", "−"))
    if unit.kind is UnitKind.FIGHTER:
        defence = ("Threshold", str(ceil(card.armor / _ARMOR_TO_A_THRESHOLD)))
    pv = card.pv if skill is None else Game.of(rules).rated(rules, unit, (skill,))
    ruling = rules.column("strike.rulings").get(unit.kind)
    notes = [ruling.text() if ruling else "Estimated figures." * card.estimated, unit.detail]
    effects = {name: effect_of(rules, name) for name in abilities}
    effects |= dict.fromkeys(edge_of(pilot) if pilot else (), "")  # each system has its own use
    has_room = len("".join([*effects, *effects.values(), *notes])) <= _ROOM_FOR_EFFECTS
    return Card(
        ranges=_ranges(rules, unit, card.damage.split("/")),
        armor=Bubbles(card.armor, damage.armor),
        structure=Bubbles(card.structure, damage.structure),
        criticals=_criticals(rules, unit, damage),
        figures=(
            ("Skill", "" if skill is None else str(skill)),
            ("Size", str(card.size)),
            ("Move", move_in_words(unit)),
            defence,
        ),
        has_heat=unit.kind in _HEATED,
        overheat=str(card.overheat),
        tag=tag,
        model=Model.of(rules, unit.name),
        about=" · ".join(filter(None, [_TYPES.get(unit.kind, unit.kind.label), card.role])),
        crew=crew,
        orders=" · ".join(filter(None, orders)),
        pv=str(pv),
        printed_pv=str(card.pv) * (pv != card.pv),
        specials=", ".join(card.specials) or "None",
        abilities=tuple((name, effect * has_room) for name, effect in effects.items()),
        note=" ".join(filter(None, notes)),
    )


def _ranges(rules: Rules, unit: Machine, values: Sequence[str]) -> tuple[tuple[str, str], ...]:
    bands = rules.column("strike.ranges").rows
    if unit.kind is not UnitKind.FIGHTER:
        values = values[:3]
    return tuple(
        (f"{band.label[0]} +{band.integer('to-hit')}", value)
        for band, value in zip(bands, values, strict=False)
    )


def _criticals(rules: Rules, unit: Machine, damage: CardDamage) -> tuple[CriticalLine, ...]:
    return tuple(
        CriticalLine(
            CODES[name],
            row.label,
            Bubbles(row.integer("boxes"), damage.criticals.get(name, 0)),
            row.text("effect"),
        )
        for name, row in critical_hits(rules, unit).items()
    )


def _blank(rules: Rules) -> Card:
    mech = Machine(name="’Mech", tons=1)
    return Card(
        Model(""),
        _ranges(rules, mech, [""] * 3),
        Bubbles(_BLANK_ARMOR),
        Bubbles(_BLANK_STRUCTURE),
        _criticals(rules, mech, CardDamage()),
        tuple((label, "") for label in ("Skill", "Size", "Move", "TMM")),
    )
