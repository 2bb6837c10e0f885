"""What a result of the GM's own does to a company. It is data, and never code."""

from decimal import Decimal
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from kitgen.model.fields import Choice, Day, Id, Money, Name, Points, Record
from kitgen.model.money import C_BILLS, ZERO, Currency
from kitgen.model.names import slug
from kitgen.model.people import FATAL_HITS, Level, Role, Skill
from kitgen.model.units import Damage
from kitgen.model.wording import cbills, counted, with_sign


class Trigger(Choice):
    """An event of play. No effect causes one, so triggers cannot loop."""

    BATTLE = "battle"
    VICTORY = "victory"
    DEFEAT = "defeat"
    WEEK = "week"
    MONTH = "month"
    ARRIVAL = "arrival"
    CONTRACT_START = "contract-start"
    CONTRACT_END = "contract-end"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"battleend": "battle", "weekly": "week", "monthly": "month"}

    @property
    def moment(self) -> str:
        return {
            Trigger.BATTLE: "after every battle",
            Trigger.VICTORY: "after a victory",
            Trigger.DEFEAT: "after a defeat",
            Trigger.WEEK: "every Monday",
            Trigger.MONTH: "on the first of each month",
            Trigger.ARRIVAL: "on arrival at a world",
            Trigger.CONTRACT_START: "when a contract starts",
            Trigger.CONTRACT_END: "when a contract ends",
        }[self]


class Who(Choice):
    ONE = "one"
    EVERYONE = "everyone"
    COMMANDER = "commander"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"all": "everyone", "random": "one"}

    @property
    def words(self) -> str:
        return {"one": "one warrior", "everyone": "each warrior"}.get(self, "the commander")


class Loss(Choice):
    UNIT = "unit"
    PERSON = "person"


class Newcomer(Record):
    name: Name | None = None  # rolled if it is left out
    callsign: Name | None = None
    role: Role = Role.MECHWARRIOR
    skill: Level | None = None
    gunnery: Skill | None = None
    piloting: Skill | None = None


def _named(typed: Any) -> Any:
    return {"name": typed} if isinstance(typed, str) else typed


def handout_id(typed: str) -> str:
    """`Ransom Note.md` as `ransom-note`."""
    return slug(typed.lower().removesuffix(".md"))


class Effects(Record):
    cash: Money = ZERO
    score: Points = 0  # of the contract in hand
    xp: Points = 0
    wounds: Annotated[int, Field(gt=-FATAL_HITS, lt=FATAL_HITS)] = 0  # below 0 they heal
    who: Who | None = None  # takes the XP and the wounds
    damage: Damage | None = None  # to one unit
    lose: Loss | None = None
    unit: Name | None = None  # joins
    person: Annotated[Newcomer | None, BeforeValidator(_named)] = None  # joins
    handout: Annotated[Name, AfterValidator(handout_id)] | None = None

    def __bool__(self) -> bool:
        return bool(self.in_words())

    @property
    def earners(self) -> Who:
        return self.who or Who.EVERYONE

    @property
    def patients(self) -> Who:
        return self.who or Who.ONE

    def in_words(self, currency: Currency = C_BILLS) -> list[str]:
        """Players may read them, so they do not name a handout."""
        hits = counted(abs(self.wounds), "hit")
        joiner = self.person and (self.person.name or f"a new {self.person.role.label}")
        sign = "+" if self.cash > 0 else "−"
        phrases = [
            self.cash and f"{sign}{_round(abs(self.cash))} {currency.short}",
            self.score and f"{with_sign(self.score)} to the contract’s score",
            self.xp and f"{with_sign(self.xp)} XP for {self.earners.words}",
            self.wounds
            and f"{self.patients.words} {'takes' if self.wounds > 0 else 'heals'} {hits}",
            self.damage and f"one unit’s damage becomes {self.damage}",
            self.lose and ("one unit is lost" if self.lose is Loss.UNIT else "one person leaves"),
            self.unit and f"the company gains one {self.unit}",
            joiner and f"{joiner} joins",
            self.handout and "the GM has a handout for you",
        ]
        return [str(phrase) for phrase in phrases if phrase]


def _round(amount: Decimal) -> str:
    return cbills(amount).removesuffix(".00")


class Release(Record):
    """When a company was given a handout that had been held."""

    date: Day
    battle: Id | None = None  # whose result released it
    facts: dict[str, str] = Field(default_factory=dict)  # for its placeholders, as of that day
