"""Damage as a unit's card shows it, and the state of repair that it amounts to."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import ceil

from kitgen.model.alpha_strike import MINIMAL
from kitgen.model.battle import Combatant
from kitgen.model.errors import KitgenError
from kitgen.model.names import slug
from kitgen.model.record_sheet import CARD, Marked, written
from kitgen.model.units import Damage, Damaged, Machine, Unit, UnitKind
from kitgen.model.wording import listed
from kitgen.packs.alpha_strike.figures import figures_of
from kitgen.packs.base.battles.scenario import read_fraction
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

ARMOR, STRUCTURE, KILLED = "armor", "structure", "crew-killed"
_COLUMNS = {
    UnitKind.MECH: "mech",
    UnitKind.VEHICLE: "vehicle",
    UnitKind.VTOL: "vehicle",
    UnitKind.FIGHTER: "fighter",
    UnitKind.TURRET: "fixed",
    UnitKind.DROPSHIP: "fixed",
}
CODES = {
    "engine": "E",
    "fire-control": "FC",
    "weapons": "W",
    "mp": "MP",
    "slowed": "S",
    "immobile": "I",
    "thruster": "T",
    KILLED: "K",
}
_SPELLINGS = {
    **{code.lower(): name for name, code in CODES.items()},
    **{name.replace("-", ""): name for name in CODES},
    "eng": "engine",
    "f": "fire-control",
    "fcs": "fire-control",
    "weapon": "weapons",
    "wpn": "weapons",
    "move": "mp",
    "movement": "mp",
    "killed": KILLED,
    "kia": KILLED,
}
_TWO_WORDS = re.compile(r"(fire|crew)\W*(control|killed)")
_NOISE = re.compile(r"\b(and|hits?|crit(ical)?s?|none|no)\b")
# `2 W`, `2xW`, `W2` and `W x2`. A number with a space before it belongs to the next name.
_HIT = re.compile(r"(?:(\d+) ?[x×]? ?)?([a-z]+?)(?: ?[x×] ?(\d+)|(\d+)| (\d+)$)?(?: +|$)")


@dataclass(frozen=True)
class CardDamage:
    armor: int = 0  # bubbles that are marked
    structure: int = 0
    criticals: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def read(cls, marks: str) -> "CardDamage":
        """Marks from another game's record sheet say nothing of a card."""
        sheet = Marked.read(marks) if marks else None
        if sheet is None or sheet.body != CARD:
            return cls()
        counts = {name: int(count) for name, count in map(str.split, sheet.marks)}
        return cls(counts.pop(ARMOR, 0), counts.pop(STRUCTURE, 0), counts)

    def marks(self, state: Damage) -> str:
        counts = {ARMOR: self.armor, STRUCTURE: self.structure, **self.criticals}
        return written(state, CARD, (f"{name} {n}" for name, n in counts.items() if n))

    def at_least(self, other: "CardDamage") -> "CardDamage":
        hits = Counter(self.criticals) | Counter(other.criticals)
        return CardDamage(
            max(self.armor, other.armor),
            max(self.structure, other.structure),
            {name: hits[name] for name in CODES if hits[name]},
        )

    @property
    def codes(self) -> str:
        return ", ".join(CODES[name] + str(n) * (n > 1) for name, n in self.criticals.items())


def critical_hits(rules: Rules, machine: Machine) -> dict[str, Row]:
    """Those that leave a mark on this kind of unit. Infantry takes none."""
    column = _COLUMNS.get(machine.kind)
    return {r.key: r for r in rules.column("strike.criticals", kind=column).rows} if column else {}


def read_criticals(rules: Rules, unit: Machine, typed: str) -> dict[str, int]:
    possible = critical_hits(rules, unit)
    known = [f"{CODES[name]} ({slug(name).replace('-', ' ')})" for name in (*possible, KILLED)]
    fix = f"Write {listed(known, 'or')}, and a number for more than one, as in W2."
    hits: Counter[str] = Counter()
    for count, word in _words(typed):
        name = _SPELLINGS.get(word)
        if name is None or name not in (*possible, KILLED):
            raise KitgenError(f"'{word}' is not a critical hit that the {unit.name} can take.", fix)
        hits[name] += count
    for name, row in possible.items():
        if hits[name] > (boxes := row.integer("boxes")):
            cause = f"The {unit.name} has {boxes} {row.label} boxes, and not {hits[name]}."
            raise KitgenError(cause, "Count the marks on its card again.")
    return {name: min(hits[name], 1) if name == KILLED else hits[name] for name in +hits}


def _words(typed: str) -> Iterator[tuple[int, str]]:
    plain = _NOISE.sub(" ", _TWO_WORDS.sub(r"\1\2", typed.lower()))
    for part in re.split(r"[,;/+&.]", plain):
        rest = " ".join(part.replace("-", " ").replace(":", " ").split())
        while rest not in ("", "0"):
            found = _HIT.match(rest)
            if found is None:
                yield 1, rest
                break
            before, word, *after = found.groups()
            yield int(next(filter(None, [before, *after]), "1")), word
            rest = rest[found.end() :]


def state_of(rules: Rules, unit: Machine, damage: CardDamage) -> Damage:
    """`repair.meanings`. Crippled is as Alpha Strike's forced withdrawal has it."""
    card, hits = figures_of(unit), Counter(damage.criticals)
    engine = critical_hits(rules, unit).get("engine")
    is_burnt_out = engine is not None and hits["engine"] >= engine.integer("boxes")
    if damage.structure >= card.structure or is_burnt_out or hits[KILLED]:
        return Damage.DESTROYED if unit.kind.is_troops else Damage.INOPERABLE
    if _is_crippled(unit, damage):
        return Damage.CRIPPLED
    if damage.structure or hits:
        return Damage.HEAVY
    return Damage.LIGHT if damage.armor else Damage.UNDAMAGED


def _is_crippled(unit: Machine, damage: CardDamage) -> bool:
    card, hits = figures_of(unit), Counter(damage.criticals)
    if card.structure == 1:
        is_broken = 0 < card.armor <= damage.armor
    else:
        is_broken = card.structure - damage.structure <= ceil(card.structure / 2)
    reach = max(1 if value == MINIMAL else int(value) for value in (card.medium, card.long))
    inches = card.inches
    for _ in range(hits["mp"]):
        inches -= max(2, inches // 2)
    is_halted = hits["immobile"] or (hits["mp"] + hits["slowed"] and inches <= 2 * hits["slowed"])
    return is_broken or 0 < reach <= hits["weapons"] or bool(is_halted)


def carried_by(rules: Rules, unit: Unit | Combatant) -> CardDamage:
    """What to mark on its card. Damage that came by dice, or as a word, has a usual shape."""
    if unit.state is Damage.UNDAMAGED:
        return CardDamage()
    card, marked = figures_of(unit), CardDamage.read(unit.marks)
    if marked == CardDamage() or unit.marked_state.step < unit.state.step:
        row = rules.column("strike.old-damage").get(unit.state)
        armor, structure = (
            read_fraction(rules.row("strike.old-damage", unit.state), name) if row else 1
            for name in (ARMOR, STRUCTURE)
        )
        usual = CardDamage(ceil(card.armor * armor), int(card.structure * structure))
        marked = marked.at_least(usual)
    return CardDamage(
        min(marked.armor, card.armor), min(marked.structure, card.structure), marked.criticals
    )


def as_entries(unit: Damaged) -> dict[str, object]:
    """Its marks, under the names of the fields that enter them."""
    damage = CardDamage.read(unit.marks)
    entries = {ARMOR: damage.armor, STRUCTURE: damage.structure, "crits": damage.codes}
    return {name: value for name, value in entries.items() if value}
