"""Rolling on tables by the seed, the table's own dice or the GM's word, with every roll logged."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple, TypeVar

from kitgen.model.errors import KitgenError, Problem
from kitgen.model.journal import GM, Origin, RollRecord
from kitgen.model.messages import Message
from kitgen.model.names import find, suggest
from kitgen.model.working import Modifier, total_value
from kitgen.rules.dice import Dice, parse_dice
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Column, Facts, Row


@dataclass(frozen=True)
class DiceRequest:
    key: str
    title: str
    dice: str
    lowest: int
    highest: int


# Asks a person for the total that their dice show. None leaves the roll to the seed.
AskDice = Callable[[DiceRequest], int | None]


class Throw(NamedTuple):
    key: str
    natural: int
    faces: list[int]
    origin: Origin
    ruling: str | None = None  # a result named outright, in place of the dice
    stands: bool = False  # made by an earlier command


class Roller:
    def __init__(
        self,
        seed: str,
        *,
        used_keys: Iterable[str] = (),
        overrides: Mapping[str, int | str] | None = None,
        reason: str = "",
        ask: AskDice | None = None,
    ) -> None:
        self.reason = reason
        self._seed = seed
        self._uses = Counter(key for key in map(_without_repeat, used_keys))
        self._overrides = dict(overrides or {})
        self._ask = ask
        self._thrown: list[str] = []
        self._standing: dict[str, RollRecord] = {}

    def again(
        self, earlier: Iterable[RollRecord], used_keys: Iterable[str] = (), *, takes_dice: bool
    ) -> "Roller":
        """For going over the same ground: earlier rolls stand, however they were made."""
        roller = Roller(self._seed, used_keys=used_keys, reason=self.reason or "as before")
        roller._standing = {roll.key: roll for roll in earlier}
        if takes_dice:
            roller._overrides, roller._ask, roller._thrown = (
                self._overrides,
                self._ask,
                self._thrown,
            )
            roller.reason = self.reason
        return roller

    def throw(self, key: str, dice: Dice, title: str) -> Throw:
        uses = self._uses[key] = self._uses.get(key, 0) + 1
        if uses > 1:
            key = f"{key}#{uses}"
        if (roll := self._standing.get(key)) and roll.dice == str(dice):
            ruling = roll.result if roll.origin is Origin.OVERRULED else None
            return Throw(key, roll.natural, roll.faces, roll.origin, ruling, stands=True)
        self._thrown.append(key)
        faces = dice.faces(self._seed, key)
        seeded = Throw(key, dice.natural(faces), faces, Origin.SEED)
        if not (self._overrides or self._ask):
            return seeded

        typed = self._take_override(key)
        bare, naturals = replace(dice, plus=0), dice.naturals
        if typed is None and self._ask and len(naturals) > 1:
            typed = self._ask(DiceRequest(key, title, str(bare), naturals[0], naturals[-1]))
        if typed is None:
            return seeded
        if isinstance(typed, str):
            return seeded._replace(origin=Origin.OVERRULED, ruling=typed)
        if typed not in naturals:
            raise KitgenError(
                f"Roll {key} is {bare}, which cannot show {typed}.",
                f"Give what the dice show, from {naturals[0]} to {naturals[-1]}. "
                "kitgen adds the modifiers.",
            )
        return Throw(key, typed, [], Origin.TYPED)

    def _take_override(self, key: str) -> int | str | None:
        # A key typed without its date, or as its table alone, means the first such roll.
        undated = key.partition("/")[2]
        spellings = (key, undated, undated.partition("/")[0])
        typed = next((each for each in spellings if each in self._overrides), key)
        return self._overrides.pop(typed, None)

    def unused_overrides(self) -> Iterator[Problem]:
        for key in self._overrides:
            near = suggest(key, self._thrown) if self._thrown else "It rolls no dice."
            yield Problem(
                f"This command made no roll with the key '{key}'.",
                Message("{} {dry_run} lists the keys.", near),
            )


def _without_repeat(key: str) -> str:
    stem, mark, count = key.rpartition("#")
    return stem if mark and count.isdigit() else key


MOST_REROLLS = 500
MOST_NESTED_ROLLS = 100

T = TypeVar("T")


class Rolled(NamedTuple):
    key: str
    natural: int
    total: int
    row: Row  # with any dice among its values rolled
    nested: tuple["Rolled", ...] = ()

    @property
    def result(self) -> str:
        return self.row.result

    @property
    def label(self) -> str:
        return self.row.label

    def describe(self) -> str:
        """The result with its values and nested results, for the GM to read."""
        values = ", ".join(f"{name} {value}" for name, value in self.row.values.items())
        own = f"{self.label} ({values})" if values else self.label
        return "; ".join([own, *(roll.describe() for roll in self.nested)])


class Rolling:
    """The dice-rolling half of a `Turn`. On its own it serves rolls made outside a campaign."""

    keeps_records = True  # a forecast's runs are never read back, so they log and file nothing

    def __init__(self, rules: Rules, roller: Roller, today: date) -> None:
        self.rules = rules
        self.roller = roller
        self.today = today
        self.rolls: list[RollRecord] = []
        self._nested_left = 0

    def roll(
        self,
        table: str,
        subject: str,
        facts: Facts | None = None,
        *,
        plus: Iterable[Modifier] = (),
        reroll: Callable[[Row], bool] | None = None,
        audience: str = GM,
        means: Callable[[Row], str] | None = None,
    ) -> Rolled:
        """`facts` pick the column and say which modifiers apply; the year is always among them.

        `plus` adds modifiers that another table prices, and `reroll` names forbidden results.
        `means` words a row better than its label, for a form that shows the odds beforehand.
        """
        known = {"year": self.today.year, **(facts or {})}
        plus = list(plus)
        for _ in range(MOST_REROLLS):
            self._nested_left = MOST_NESTED_ROLLS
            rolled = self._roll(self._key(table, subject), table, known, plus, audience)
            if reroll is None or not reroll(rolled.row):
                return rolled
        self.rules.table(table).source.refuse(
            f"gave no result that is allowed here in {MOST_REROLLS} rolls.",
            f"Give it a result other than '{rolled.result}'.",
        )

    def throw(
        self,
        rule: str,
        subject: str,
        dice: str,
        *,
        plus: Iterable[Modifier] = (),
        means: Callable[[int], str] | None = None,
    ) -> int:
        """The total of dice that are read on no table.

        `means` words what a total would bring, for a form that shows the odds beforehand.
        """
        return self._total(self._key(rule, subject), parse_dice(dice), rule, list(plus), GM)

    def expect(
        self, rule: str, subject: str, dice: str, plus: list[Modifier], means: Callable[[int], str]
    ) -> None:
        """Name a throw that a later day will make, for a form that shows the odds beforehand."""

    def pick(self, rule: str, subject: str, options: Sequence[T]) -> T:
        if len(options) == 1:
            return options[0]
        face = self._total(self._key(rule, subject), Dice(1, len(options)), rule, [], GM)
        return options[face - 1]

    def _key(self, rule: str, subject: str) -> str:
        return f"{self.today.isoformat()}/{rule}/{subject}"

    def _roll(
        self, key: str, table_id: str, facts: Facts, plus: list[Modifier], audience: str
    ) -> Rolled:
        table, column = self.rules.resolve(table_id, facts)
        if table.dice is None:
            table.source.refuse("has no dice to roll.", "Look it up, or give it 'dice:'.")
        throw = self.roller.throw(key, table.dice, table.spec.title)
        modifiers = table.modifiers(facts) + plus
        total = _sum_of(throw, table.dice, modifiers)
        row = self._overruled(throw, column) if throw.ruling else column.row(total)
        if self.keeps_records:
            self._record(throw, table.dice, modifiers, audience, row.result)

        if row.dice:
            values = {
                name: str(self._total(f"{throw.key}/{name}", dice, name, [], audience))
                for name, dice in row.dice.items()
            }
            row = replace(row, values={**row.values, **values})
        if not row.then:
            return Rolled(throw.key, throw.natural, total, row)
        self._nested_left -= len(row.then)
        if self._nested_left < 0:
            table.source.refuse(
                f"led to more than {MOST_NESTED_ROLLS} further rolls.", "Use 'then' less often."
            )
        nested = [self._roll(f"{throw.key}/{then}", then, facts, [], audience) for then in row.then]
        return Rolled(throw.key, throw.natural, total, row, tuple(nested))

    def _total(self, key: str, dice: Dice, title: str, plus: list[Modifier], audience: str) -> int:
        throw = self.roller.throw(key, dice, title)
        if throw.ruling:
            raise KitgenError(f"Roll {throw.key} takes a number, not '{throw.ruling}'.")
        if self.keeps_records:
            self._record(throw, dice, plus, audience)
        return _sum_of(throw, dice, plus)

    def _overruled(self, throw: Throw, column: Column) -> Row:
        assert throw.ruling
        if not (self.roller.reason or throw.stands):
            raise KitgenError(
                f"Naming the result of {throw.key} overrules the dice, and needs a reason.",
                Message('Add {reason="why"}, or give the number that the dice showed.'),
            )
        rows = {row.result: row for row in reversed(column.rows)}
        names = {result: [row.label] for result, row in rows.items()}
        return rows[find(throw.ruling, names, f"result of {column.source.table}")]

    def _record(
        self, throw: Throw, dice: Dice, modifiers: list[Modifier], audience: str, result: str = ""
    ) -> None:
        named: dict[str, int] = {}
        for modifier in modifiers:
            named[modifier.label] = named.get(modifier.label, 0) + modifier.value
        record = RollRecord(
            key=throw.key,
            dice=str(dice),
            faces=throw.faces,
            natural=throw.natural,
            modifiers={label: value for label, value in named.items() if value},
            total=_sum_of(throw, dice, modifiers),
            result=result,
            origin=throw.origin,
            reason=self.roller.reason if throw.ruling else "",
            audience=audience,
        )
        if not throw.stands:
            self.rolls.append(record)


def _sum_of(throw: Throw, dice: Dice, modifiers: list[Modifier]) -> int:
    return throw.natural + dice.plus + (total_value(modifiers) if modifiers else 0)
