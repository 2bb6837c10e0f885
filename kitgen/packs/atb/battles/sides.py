"""Rolling the employer's units and the enemy's."""

from dataclasses import dataclass, replace

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Combatant, Part, Zone
from kitgen.model.contract import Contract, Force, Quality
from kitgen.model.people import Level
from kitgen.model.units import Machine, UnitKind, Weight
from kitgen.packs.atb.battles.arrivals import entry_turn
from kitgen.packs.atb.materiel.models import roll_civilian
from kitgen.packs.base.battles.forces import add_unit, next_tag
from kitgen.packs.base.universe.assignment_tables import VEHICLES, roll_model
from kitgen.rules.rulebook import Rules

NOMINAL_TONS = 1  # turrets, Elementals and DropShips have no weight class
_MOST_TRIES = 50  # a table may hold nothing that is fast enough


@dataclass(frozen=True)
class Side:
    """The employer's units or the enemy's, as they are rolled up."""

    turn: Turn
    battle: Battle
    contract: Contract
    is_enemy: bool
    force: Force
    family: str  # of assignment tables

    @classmethod
    def allies(cls, turn: Turn, battle: Battle, contract: Contract) -> "Side":
        return cls(turn, battle, contract, False, contract.allies, contract.employer.units)

    @classmethod
    def enemy(cls, turn: Turn, battle: Battle, contract: Contract) -> "Side":
        return cls(turn, battle, contract, True, contract.true_enemy, contract.enemy.units)

    def as_irregulars(self, name: str) -> "Side":
        """This side, with whatever a row of `opfor.irregulars` changes."""
        row = self.turn.rules.row("opfor.irregulars", name)
        force = Force(
            skill=row.choice(Level, "skill") if "skill" in row.values else self.force.skill,
            quality=row.choice(Quality, "quality")
            if "quality" in row.values
            else self.force.quality,
        )
        return replace(self, force=force, family=row.text("units", self.family))

    @property
    def rules(self) -> Rules:
        return self.turn.rules

    def add_rolled(
        self,
        part: Part,
        group: str,
        zone: Zone,
        weight: Weight,
        *,
        vehicle: bool = False,
        least_walk: int = 0,
    ) -> Combatant:
        for _ in range(_MOST_TRIES):
            model = self._roll_model(self.subject(part), weight, vehicle)
            if model.walk >= least_walk:
                break
        unit = self.add(part, group, zone, model)
        unit.family = VEHICLES if vehicle else self.family
        return unit

    def add_civilians(self, number: int, zone: Zone, group: str = "Civilians") -> None:
        for _ in range(number):
            model = roll_civilian(self.turn, self.subject(Part.CIVILIAN))
            self.add(Part.CIVILIAN, group, zone, model, Level.GREEN)

    def add_turrets(self, number: int, zone: Zone) -> None:
        doing = "attacking-on" if self.battle.attacking else "defending-on"
        facts = {"quality": self.contract.true_enemy.quality, doing: self.contract.mission}
        for _ in range(number):
            subject = self.subject(Part.TURRET)
            weapon = self.turn.roll("turret.type", subject, facts).row
            name = f"{weapon.label} turret"
            if (dual := weapon.result) == "dual-turret":
                twin = self.turn.roll(
                    "turret.type", subject, facts, reroll=lambda r: r.result == dual
                )
                name = f"Dual {twin.label} turret"
            model = self._fixed(name, UnitKind.TURRET, "turret")
            self.add(Part.TURRET, "Turrets", zone, model).turn = 1

    def add_elementals(self, group: str, zone: Zone) -> Combatant:
        model = self._fixed("Elemental Point", UnitKind.BATTLE_ARMOR, "elementals")
        return self.add(Part.INFANTRY, group, zone, model)

    def add(
        self, part: Part, group: str, zone: Zone, model: Machine, level: Level | None = None
    ) -> Combatant:
        rules, battle, level = self.rules, self.battle, level or self.force.skill
        unit = add_unit(
            rules, battle, model, level, is_enemy=self.is_enemy, part=part, group=group, zone=zone
        )
        in_lance = part is Part.ATTACHED
        unit.turn = entry_turn(
            rules, battle, model, in_lance=in_lance, zone=zone, is_enemy=self.is_enemy
        )
        return unit

    def subject(self, part: Part) -> str:
        """For the rolls that make the next unit of this part."""
        return f"{self.battle.id}.{next_tag(self.battle, part, is_enemy=self.is_enemy).lower()}"

    def _roll_model(self, subject: str, weight: Weight, vehicle: bool) -> Machine:
        if self.force.primitive and weight is Weight.LIGHT:
            # The worst-equipped forces fill their lightest places with whatever can carry a gun.
            return roll_civilian(self.turn, subject, "apc" if vehicle else "primitive-mech")
        family = VEHICLES if vehicle else self.family
        return roll_model(self.turn, subject, family, weight, self.force.quality)

    def _fixed(self, name: str, kind: UnitKind, strength: str) -> Machine:
        bv = self.turn.rules.integer("auto.factors", strength)
        return Machine(name=name, kind=kind, tons=NOMINAL_TONS, bv=bv)
