"""What a battle's briefing, form and report have in common."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from kitgen.model.battle import (
    Battle,
    Battlefield,
    BattleResult,
    Combatant,
    Fate,
    Orders,
    Part,
    UnitResult,
    Zone,
)
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.model.units import Damage
from kitgen.model.wording import counted
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.fitting.seats import Seat, seats_at
from kitgen.packs.base.game import CLASSIC, Game, skills_text
from kitgen.rules.rulebook import Rules
from kitgen.views.document import Found, Request
from kitgen.views.frame import Field, Frame

# MegaMek's `Elemental Battle Armor [Laser](Sqd5)`.
_SQUAD = re.compile(r"(?P<chassis>.+?) ?(\[(?P<weapon>[^][]+)\])? ?\(Sqd(?P<suits>\d)\)")
_SHORT_STATES = {
    Damage.UNDAMAGED: "None",
    Damage.CRIPPLED: "Crip.",
    Damage.INOPERABLE: "Inop.",
    Damage.DESTROYED: "Dest.",
}
STATE_HEADS = {state.value: _SHORT_STATES.get(state, state.label) for state in Damage}


@dataclass(frozen=True)
class Engagement:
    """A mustered battle, for the views to copy from. It holds secrets, so no template gets it."""

    request: Request
    found: Found[Battle]
    battle: Battle
    field: Battlefield
    orders: Orders

    @classmethod
    def find(cls, request: Request, *, fought: bool = False) -> "Engagement":
        found = request.find_battle(fought=fought)
        battle = mustered(request.rules, found.company, found.record)
        if battle.field is None or battle.orders is None:
            raise KitgenError(
                f"{battle.id} has a result, but its 'field' or 'orders' are missing.",
                "Put them back as they were before the file was edited.",
            )
        return cls(request, found, battle, battle.field, battle.orders)

    def result(self) -> BattleResult:
        """For a paper that cannot be printed without it."""
        if self.battle.result is None:
            fix = "Enter it with {battle.report}, or print the 'form' to take to the table."
            raise KitgenError(f"{self.name} has no result yet.", Message(fix))
        return self.battle.result

    @property
    def rules(self) -> Rules:
        return self.request.rules

    @property
    def game(self) -> Game:
        return Game.of(self.rules)

    @property
    def company(self) -> Company:
        return self.found.company

    @property
    def contract(self) -> Contract | None:
        return self.found.books.contracts.get(self.battle.contract)

    @property
    def has_paymaster(self) -> bool:
        return self.contract is not None and self.contract.has_paymaster

    @property
    def name(self) -> str:
        return self.battle.name or self.battle.scenario_name

    @property
    def deck(self) -> str:
        return f"Battle {self.battle.number}: {self.battle.summary}"

    @property
    def seats(self) -> list[Seat]:
        has_rivals = len(self.found.books.companies) > 1
        return seats_at(self.rules, self.company, self.battle, has_rivals=has_rivals)

    def frame(
        self,
        kind: str,
        *,
        document: str,
        form: str,
        title: str = "",
        deck: str = "",
        fields: Sequence[Field] = (),
        key: Field | None = None,
    ) -> Frame:
        battle = self.battle
        return self.request.frame(
            self.found.books,
            self.company,
            document=document,
            title=title or self.name,
            name=f"{battle.date} {kind} {battle.number} {self.name}",
            deck=deck or self.deck,
            form=form,
            day=battle.date,
            fields=fields,
            key=key,
        )


def waiting_battles(request: Request) -> list[str]:
    company = request.find_company()
    return [battle.id for battle in request.books().battles_of(company) if battle.is_waiting]


def fought_battles(request: Request) -> list[str]:
    return [found.record.id for found in request.battles() if found.record.result]


@dataclass(frozen=True)
class Model:
    """`Griffin` and `GRF-1N`."""

    chassis: str
    variant: str = ""

    @classmethod
    def of(cls, rules: Rules, name: str) -> "Model":
        if squad := _SQUAD.fullmatch(name):
            suits = counted(int(squad["suits"]), "suit")
            return cls(squad["chassis"], ", ".join(filter(None, [squad["weapon"], suits])))
        design = rules.catalogue.designs.get(name)
        if design is None or not name.startswith(f"{design.chassis} "):
            return cls(name)
        return cls(design.chassis, name.removeprefix(design.chassis).strip())

    def __str__(self) -> str:
        return f"{self.chassis} {self.variant}".strip()


class Measures(NamedTuple):
    """The game's own words, for a table's headings."""

    skills: tuple[str, ...]  # `Gunnery` and `Piloting`
    skills_head: str  # `G/P`
    strength: str
    fatal_hits: int
    sheet: str  # `record sheet`
    ground: str  # `mapsheets`

    @classmethod
    def of(cls, rules: Rules) -> "Measures":
        game = Game.of(rules)
        names = game.skill_names
        head = "/".join(name[0] for name in names) if names[1:] else names[0]
        ground = "table" if game.open_table else "mapsheets"
        return cls(names, head, game.strength_name, game.fatal_hits, game.sheet_name, ground)


def skills(unit: Combatant, game: Game = CLASSIC) -> str:
    return skills_text(game.skills_of(unit))


def movement(unit: Combatant, game: Game = CLASSIC) -> str:
    return game.movement(unit)


def crew_of(unit: Combatant) -> str:
    return unit.pilot_name or ("Attached" if unit.part is Part.ATTACHED else unit.group)


def going_in(unit: Combatant) -> list[str]:
    """The damage and wounds that a unit brings to the battle."""
    damage = [] if unit.state is Damage.UNDAMAGED else [f"{unit.state.label} damage"]
    return damage + ([counted(unit.hits, "hit")] if unit.hits else [])


def is_wreck(unit_result: UnitResult) -> bool:
    return unit_result.state.is_out or unit_result.fate is Fate.SALVAGED


def allies_in(battle: Battle) -> dict[str, Combatant]:
    """Every friend that is neither the company's own nor attached to it."""
    ours = battle.friends_of(Part.OWN, Part.ATTACHED)
    return {key: unit for key, unit in battle.friends.items() if key not in ours}


def by_group(units: Iterable[Combatant]) -> dict[str, list[Combatant]]:
    groups: dict[str, list[Combatant]] = {}
    for unit in units:
        groups.setdefault(unit.group, []).append(unit)
    return groups


def tag_runs(tags: Iterable[str]) -> list[str]:
    """`C1 C2 C3 AT1` as `C1–3` and `AT1`."""

    def run_of(place: tuple[int, str]) -> tuple[str, int | None]:
        index, tag = place
        prefix = tag.rstrip("0123456789")
        return prefix, int(tag.removeprefix(prefix)) - index if prefix != tag else None

    runs = []
    for (prefix, _), places in groupby(enumerate(tags), key=run_of):
        first, *rest = (tag for _, tag in places)
        runs.append(f"{first}–{rest[-1].removeprefix(prefix)}" if rest else first)
    return runs


def zone_name(zone: Zone) -> str:
    """As it reads after `from` or `in`."""
    if zone is Zone.ANY_EDGE:
        return "any edge"
    if zone is Zone.CENTRE:
        return "the centre"
    return f"the {zone} {'corner' if '-' in zone else 'edge'}"
