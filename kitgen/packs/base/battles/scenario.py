"""A battle's terms, read from its table for the company's side."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import ceil, floor

from kitgen.model.battle import Battle, BattleKind, Combatant
from kitgen.model.units import Weight
from kitgen.rules.rulebook import Rules, per_rules
from kitgen.rules.tables import Column, Row

KINDS = {"battle": BattleKind.STANDARD, "special": BattleKind.SPECIAL, "big": BattleKind.BIG}
_BY_LETTER = {weight[0].upper(): weight for weight in Weight}


@dataclass(frozen=True)
class Share:
    """`1/2` is at least a half, `over 1/2` is more than a half, and `2` is two units."""

    fraction: Fraction
    strictly_over: bool = False
    is_count: bool = False

    def working(self, units: int, plus_percent: int = 0) -> str:
        if self.is_count:
            return "set by the battle"
        if self.fraction == 1:
            return "all of them"
        share = str(self.fraction)
        if plus_percent:
            share = f"({share} {plus_percent:+d}% for Leadership)"
        if self.strictly_over:
            return f"more than {share} of {units}"
        return f"{share} of {units}, rounded up"

    def scaled(self, rolled: int, units: int) -> "Share":
        """A count that was meant for `rolled` units, as the same share of those there are."""
        if not self.is_count or rolled in (0, units):
            return self
        return Share(min(Fraction(1), self.fraction / rolled))

    def of(self, units: int, plus_percent: int = 0) -> int:
        if self.is_count:
            return min(units, int(self.fraction))
        exact = units * (self.fraction + Fraction(plus_percent, 100))
        return min(units, max(1, floor(exact) + 1 if self.strictly_over else ceil(exact)))


@cache
def _fraction(text: str) -> Fraction:
    return Fraction(text.removeprefix("over").strip())


def read_fraction(row: Row, name: str = "value") -> Fraction:
    text = row.text(name)
    try:
        return _fraction(text)
    except (ValueError, ZeroDivisionError):
        row.source.refuse(f"has '{text}' in row {row.key}.", "Write a share as 1/2 or 'over 2/3'.")


def weights_in(row: Row, name: str = "value") -> list[Weight]:
    """`LLMH` as its four classes."""
    letters = row.text(name).upper().replace(" ", "")
    if not letters or set(letters) - set(_BY_LETTER):
        row.source.refuse(
            f"has '{row.text(name)}' in row {row.key}.", "Use the letters L, M, H and A."
        )
    return [_BY_LETTER[letter] for letter in letters]


def scenario_tables(rules: Rules) -> dict[str, list[str]]:
    """Every table of a battle's terms, a house one too."""
    tables = (rules.table(key) for key in rules.tables if key.partition(".")[0] in KINDS)
    return {
        table.id: [table.id.partition(".")[2], table.spec.title]
        for table in tables
        if table.spec.by == "side" or "own-zone" in table.spec.rows
    }


def table_of(kind: BattleKind, scenario: str) -> str:
    return f"{'battle' if kind is BattleKind.STANDARD else kind}.{scenario}"


@dataclass(frozen=True)
class Scenario:
    terms: Column

    @classmethod
    def of(cls, rules: Rules, battle: Battle) -> "Scenario":
        return _scenario(rules, battle.kind, battle.scenario, battle.attacking)

    def text(self, name: str, default: str = "") -> str:
        row = self.terms.get(name)
        return row.text() if row else default

    def integer(self, name: str, default: int = 0) -> int:
        row = self.terms.get(name)
        return row.integer() if row else default

    def share(self, name: str) -> Share | None:
        row = self.terms.get(name)
        if row is None:
            return None
        return Share(read_fraction(row), row.text().startswith("over"), row.text().isdigit())

    def classes(self, name: str) -> list[Weight]:
        """The weight classes that a term allows, which is all of them if there is no such term."""
        row = self.terms.get(name)
        return weights_in(row) if row else list(Weight)

    def classes_for(self, enemy: Combatant) -> list[Weight]:
        """Those that the battle allows in this enemy's place."""
        if enemy.reinforcement:
            return self.classes("relief-classes")
        allowed = self.classes("pirate-classes" if enemy.rival else "enemy-classes")
        return [weight for weight in allowed if not self.text(f"{weight}-becomes")]


@per_rules
def _scenario(rules: Rules, kind: BattleKind, name: str, attacking: bool) -> Scenario:
    side = "attacking" if attacking else "defending"
    return Scenario(rules.column(table_of(kind, name), side=side))
