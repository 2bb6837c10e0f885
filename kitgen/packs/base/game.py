"""The game on the table: how it measures skill, strength, damage and distance."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Battlefield, Combatant
from kitgen.model.company import Company
from kitgen.model.people import FATAL_HITS, WORST_SKILL, Person
from kitgen.model.units import Damaged, Machine
from kitgen.model.wording import plain
from kitgen.rules.rulebook import Rules
from kitgen.rules.slots import Slot, nothing

Skills = tuple[int, ...]  # in the order of `Game.skills`. Lower is better.


def _battle_value_with_crew(rules: Rules, points: int, skills: Skills) -> Decimal:
    gunnery, piloting = skills
    return points * rules.row("auto.strength", gunnery, piloting=piloting).number()


def _running_hexes(machine: Machine) -> int:
    return ceil(machine.walk * 3 / 2)


def _walk_run_and_jump(machine: Machine) -> str:
    return f"{machine.walk}/{_running_hexes(machine)}/{machine.jump}" if machine.walk else "–"


class OpenTable(NamedTuple):
    """Ground that is measured with a ruler. A battlefield's width and height are then as laid."""

    sides: tuple[str, str]  # the options that hold the length and width of the group's table
    room: Callable[[Rules], int]  # the most miniatures that it takes
    lay: Callable[[Turn, Battle], None]
    zone_depth: Callable[[Rules], int]
    centre: Callable[[Rules, Battlefield], str]  # the size of that zone, in words


@dataclass(frozen=True)
class Game(Slot):
    """Ask `Game.of(rules)`. The defaults are Classic BattleTech."""

    id: str = "classic"

    # Fields of `Person` and `Combatant`, which are also the names that the skill tables use.
    skills: tuple[str, ...] = ("gunnery", "piloting")
    skill_names: tuple[str, ...] = ("Gunnery", "Piloting")  # as they are printed
    worst_skill: int = WORST_SKILL

    # What a model is worth in a fight, and what so many points become with a crew's skills.
    strength_name: str = "BV"
    strength: Callable[[Machine], int] = attrgetter("bv")
    crew_working: Callable[[Decimal, int], str] = lambda rated, points: f"× {plain(rated / points)}"
    with_crew: Callable[[Rules, int, Skills], Decimal] = _battle_value_with_crew

    lists_crewed_strength: bool = False  # a battle's papers show that, and not the model's own

    # The figures that it needs beyond Classic's: found or estimated for any machine, insisted on
    # for one that the GM has named, taken from a roster, and shown.
    give_figures: Callable[[Rules, Machine], None] = nothing
    check_figures: Callable[[Turn, Machine], None] | None = None
    require_figures: Callable[[Machine], None] = nothing
    take_strength: Callable[[Machine, int], None] = nothing
    adopt: Callable[[Turn, Company], None] | None = None  # what came from Classic's programs
    is_estimate: Callable[[Machine], bool] = lambda machine: "bv" in machine.estimated
    card_in_words: Callable[[Machine], str | None] = nothing

    # What damage is marked on, the further fields of a result that copy it, and a unit's entries.
    sheet_name: str = "record sheet"
    damage_fields: tuple[str, ...] = ()
    damage_entries: Callable[[Damaged], Mapping[str, object]] = lambda _: {}

    # The hits that kill a pilot.
    fatal_hits: int = FATAL_HITS

    # What a map is measured in, a model's pace as the tables count it, and the most that it covers.
    distance_unit: str = "hexes"
    move: Callable[[Machine], int] = attrgetter("walk")
    run: Callable[[Machine], int] = _running_hexes
    movement: Callable[[Machine], str] = _walk_run_and_jump
    open_table: OpenTable | None = None  # in place of mapsheets

    def skills_of(self, crew: Person | Combatant) -> Skills:
        """Reading a campaign checks that every warrior has them."""
        return tuple([getattr(crew, name) for name in self.skills])

    def field_skills(self, person: Person) -> Skills:
        """As they fight, each one worse for a permanent injury of its name."""
        injuries = [injury.value for injury in person.injuries]
        trained = zip(self.skills, self.skills_of(person), strict=True)
        return tuple(min(self.worst_skill, skill + injuries.count(name)) for name, skill in trained)

    def skill_fields(self, skills: Skills) -> dict[str, int]:
        """To build a person or a combatant from."""
        return dict(zip(self.skills, skills, strict=True))

    def train(self, crew: Person | Combatant, skills: Skills) -> None:
        for name, number in self.skill_fields(skills).items():
            setattr(crew, name, number)

    def skill_name(self, field: str) -> str:
        return dict(zip(self.skills, self.skill_names, strict=True)).get(field, field.capitalize())

    def rated(self, rules: Rules, machine: Machine, skills: Skills) -> Decimal:
        """Its strength with that crew."""
        return self.with_crew(rules, self.strength(machine), skills)

    def skill_factor(self, rules: Rules, machine: Machine, skills: Skills) -> Decimal:
        points = self.strength(machine) or 1
        return self.with_crew(rules, points, skills) / points

    def listed_strength(self, rules: Rules, unit: Combatant) -> int:
        if self.lists_crewed_strength:
            return int(self.rated(rules, unit, self.skills_of(unit)))
        return self.strength(unit)

    def is_fatal(self, hits: int) -> bool:
        return hits >= self.fatal_hits


CLASSIC = Game()


def skills_text(skills: Skills) -> str:
    """Such as `4/5`."""
    return "/".join(map(str, skills))
