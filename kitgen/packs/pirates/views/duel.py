"""The briefing for a mutiny's duel, or for a 'Mech contest."""

from dataclasses import dataclass
from typing import NamedTuple

from kitgen.model.company import Company
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.people import FATAL_HITS
from kitgen.model.units import Unit
from kitgen.packs.base.battles.mapsheets import sheets_for
from kitgen.packs.base.battles.victory import turns_in_an_evening
from kitgen.packs.base.game import Game, skills_text
from kitgen.packs.base.roster.abilities import effect_of
from kitgen.packs.base.roster.healing import is_spared
from kitgen.packs.base.roster.skills import ranked_name
from kitgen.packs.pirates.arena import strengths
from kitgen.packs.pirates.mutiny import standing_of
from kitgen.packs.pirates.state import Duel, peek
from kitgen.packs.pirates.views.parts import ShortTable, short_table
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request

_SHEET, _TABLE_DEPTH = (38, 40), 40


class Fighter(NamedTuple):
    name: str
    side: str
    is_players: bool
    unit: str
    tons: int | None
    skills: str
    movement: str
    state: str
    hits: int
    abilities: str
    player: str
    chance: int  # off the table, in percent


@dataclass(frozen=True)
class DuelView:
    frame: Frame
    is_mutiny: bool
    fighters: tuple[Fighter, ...]
    across: int
    down: int
    piece: tuple[float, float]  # the size of a sheet in the diagram, or of the whole table
    terrain: str
    terrain_note: str
    fates: tuple[ShortTable, ...]
    most_hits: int
    battle_xp: int
    kill_xp: int
    turn_limit: int
    spared: tuple[str, ...]  # who roll for no fate


def waiting_duels(request: Request) -> list[str]:
    is_waiting = request.books() is request.live and peek(request.find_company()).duel
    return ["waiting"] if is_waiting else []


def duel_view(request: Request) -> DuelView:
    rules, company = request.rules, request.find_company()
    duel = peek(company).duel
    if duel is None:
        raise KitgenError(
            "No duel or contest is waiting.",
            Message("{} tells of past ones.", Command("print", "succession")),
        )
    entrants = [key for key in duel.entrants if key in company.people]
    ground = rules.row("pirates.arenas", "duel" if duel.is_mutiny else "contest")
    across, down = ground.integer("across"), ground.integer("down")
    is_open, terrain = bool(Game.of(rules).open_table), [duel.terrain.id]
    frame = request.frame(
        request.books(),
        company,
        document="Duel briefing" if duel.is_mutiny else "Contest briefing",
        title=duel.title,
        name=f"{duel.date} duel {duel.title}",
        deck="Single combat, until one ’Mech is out"
        if duel.is_mutiny
        else "A free-for-all in the simulators",
        form="Form R-3",
        fields=[
            Field("Date", long_date(duel.date)),
            Field("World", company.place.world),
            Field("Terrain", duel.terrain.label),
        ],
        key=Field("Table, in inches" if is_open else "Mapsheets", f"{across} × {down}"),
    )
    shares = strengths(rules, company, entrants)
    fates = (
        short_table(
            rules,
            "pirates.mutiny-fate",
            f"If {company.people[key].name} loses",
            loser=standing_of(company, key),
        )
        for key in entrants
        if not is_spared(rules, company, key)
    )
    return DuelView(
        frame,
        duel.is_mutiny,
        tuple(
            _fighter(rules, company, duel, key, round(100 * share / sum(shares.values())))
            for key, share in shares.items()
        ),
        1 if is_open else across,
        1 if is_open else down,
        (_TABLE_DEPTH * across / down, _TABLE_DEPTH) if is_open else _SHEET,
        duel.terrain.label,
        duel.terrain.effect
        if is_open
        else "Sheets to use: "
        + sheets_for(rules, request.live.mapsheets, terrain, across * down, duel.date.day),
        tuple(fates) if duel.is_mutiny else (),
        FATAL_HITS,
        rules.integer("xp.awards", "battle"),
        rules.integer("xp.awards", "kill"),
        turns_in_an_evening(rules, len(entrants)) if rules.is_on("turn-limits") else 0,
        tuple(company.people[key].name for key in entrants if is_spared(rules, company, key)),
    )


def _movement(game: Game, unit: Unit) -> str:
    if game.open_table:
        return f"Move {game.movement(unit)}"
    return f"Walk {unit.walk}" + f", jump {unit.jump}" * bool(unit.jump)


def _fighter(rules: Rules, company: Company, duel: Duel, key: str, chance: int) -> Fighter:
    person, unit = company.people[key], company.unit_of(key)
    return Fighter(
        name=ranked_name(rules, person),
        side="Challenger" if key == duel.entrants[0] else "Defender",
        is_players=key == duel.player_runs,
        unit=unit.name if unit else "Borrows the weakest ’Mech",
        tons=unit.tons if unit else None,
        skills=skills_text(Game.of(rules).field_skills(person)),
        movement=_movement(Game.of(rules), unit) if unit else "",
        state=": ".join(filter(None, [unit.state.label, unit.damage_in_words])) if unit else "",
        hits=person.hits,
        abilities=" ".join(
            f"{name}: {effect}" if (effect := effect_of(rules, name)) else f"{name}."
            for name in person.abilities
        ),
        player=person.player or "",
        chance=chance,
    )
