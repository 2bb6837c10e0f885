"""The game on the table: how it measures skill, strength, damage and distance."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from math import ceil
from operator import attrgetter

from kitgen.model.battle import Combatant
from kitgen.model.people import FATAL_HITS, WORST_SKILL, Person
from kitgen.model.units import Machine
from kitgen.model.wording import plain
from kitgen.rules.rulebook import Rules
from kitgen.rules.slots import Slot

Skills = tuple[int, ...]  # in the order of `Game.skills`. Lower is better.


def _battle_value_with_crew(rules: Rules, points: int, skills: Skills) -> Decimal:
    gunnery, piloting = skills
    return points * rules.row("auto.strength", gunnery, piloting=piloting).number()


def _running_hexes(machine: Machine) -> int:
    return ceil(machine.walk * 3 / 2)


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

    # The hits that kill a pilot.
    fatal_hits: int = FATAL_HITS

    # What the map tables count in, and how many a model covers in a turn, usually and at most.
    distance_unit: str = "hexes"
    move: Callable[[Machine], int] = attrgetter("walk")
    run: Callable[[Machine], int] = _running_hexes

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

    def is_fatal(self, hits: int) -> bool:
        return hits >= self.fatal_hits


CLASSIC = Game()


def skills_text(skills: Skills) -> str:
    """Such as `4/5`."""
    return "/".join(map(str, skills))
