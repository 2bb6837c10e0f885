"""The base of every record, and the field types that read what people type."""

import re
import unicodedata
from copy import deepcopy
from datetime import date
from decimal import Decimal
from enum import StrEnum
from functools import cache, cached_property, lru_cache
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SerializeAsAny,
    model_validator,
)

from kitgen.model.dates import FIRST_YEAR, LAST_YEAR, parse_date, parse_month
from kitgen.model.money import parse_money
from kitgen.model.names import same_id, slug, title

FORMAT = 2
LONGEST_NAME = 120
_LONGEST_TEXT = 20_000
LARGEST_COUNT = 1_000_000
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class Record(BaseModel):
    # Deferred building keeps start-up to the records that a command uses.
    model_config = ConfigDict(
        extra="forbid", defer_build=True, validate_by_name=True, serialize_by_alias=True
    )

    @model_validator(mode="before")
    @classmethod
    def _blank_means_default(cls, data: Any) -> Any:
        """An optional key with no value is left out. An unknown one stays, to be reported."""
        if not isinstance(data, dict):
            return data
        kept = data
        for key, value in data.items():
            is_blank = not value and (value is None or isinstance(value, str))
            if is_blank and key in _optional_keys(cls):
                kept = dict(data) if kept is data else kept
                del kept[key]
        return kept

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        """It passes over what cannot change, since a page of the desk may copy a campaign often."""
        memo = {} if memo is None else memo
        twin = memo[id(self)] = self.__copy__()
        held = vars(twin)
        for name, value in held.items():
            if not isinstance(value, _UNCHANGING):
                held[name] = _copied(value, memo)
        return twin


_UNCHANGING = (str, int, type(None), Decimal, date)


def _copied(value: Any, memo: dict[int, Any]) -> Any:
    if type(value) is dict:
        return {key: _copied(each, memo) for key, each in value.items()} if value else {}
    if type(value) is list:
        return [_copied(each, memo) for each in value] if value else []
    return value if isinstance(value, _UNCHANGING) else deepcopy(value, memo)


@cache
def _optional_keys(model: type[Record]) -> set[str]:
    optional = {name: f for name, f in model.model_fields.items() if not f.is_required()}
    return {*optional, *(f.alias for f in optional.values() if f.alias)}


class Choice(StrEnum):
    """One word from a fixed list, typed in any case and ordered as listed."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        if word := same_id(str(value), cls):  # so that `a*` is A*, and not A
            return cls(word)
        wanted = slug(str(value)).replace("-", "")
        wanted = cls.synonyms().get(wanted, wanted).replace("-", "")
        return next((word for word in cls if word.replace("-", "").lower() == wanted), None)

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        """Other words for a value, in lower case with no spaces or hyphens."""
        return {}

    @property
    def label(self) -> str:
        return title(self.value)

    @cached_property
    def _in_order(self) -> list[Self]:
        return list(type(self))

    @cached_property
    def step(self) -> int:
        return self._in_order.index(self)

    def shifted(self, steps: int) -> Self:
        """The value some steps along, stopping at either end."""
        return self._in_order[min(max(self.step + steps, 0), len(self._in_order) - 1)]


def _text(value: str) -> str:
    if len(value) > _LONGEST_TEXT:
        raise ValueError(f"The text is too long. Keep it to {_LONGEST_TEXT:,} characters.")
    text = unicodedata.normalize("NFC", value.replace("\r\n", "\n")).strip()
    if _UNPRINTABLE.search(text):
        raise ValueError("The text holds a character that cannot be printed. Type it again.")
    return text


@lru_cache(maxsize=4096)
def _name(value: str) -> str:
    name = " ".join(_text(value).split())
    if not name:
        raise ValueError("The name is empty. Type at least one letter.")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"The name is too long. Keep it to {LONGEST_NAME} characters.")
    return name


@lru_cache(maxsize=4096)
def _id(value: str) -> str:
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,119}", value):
        example = slug(value)[:LONGEST_NAME] or "mara-voss"
        raise ValueError(
            f"'{value}' cannot be an id. Use small letters, digits and hyphens, as in '{example}'."
        )
    return value


def _campaign_date(value: object) -> date:
    day = parse_date(value)
    if not FIRST_YEAR <= day.year <= LAST_YEAR:
        raise ValueError(
            f"The year {day.year} is out of range. Use one from {FIRST_YEAR} to {LAST_YEAR}."
        )
    return day


Id = Annotated[str, AfterValidator(_id)]
Name = Annotated[str, AfterValidator(_name)]
Text = Annotated[str, AfterValidator(_text)]
Day = Annotated[date, BeforeValidator(_campaign_date)]
RealDay = Annotated[date, BeforeValidator(parse_date)]
Month = Annotated[str, BeforeValidator(parse_month)]
Money = Annotated[Decimal, BeforeValidator(parse_money)]
Price = Annotated[Money, Field(ge=0)]
Count = Annotated[int, Field(ge=0, le=LARGEST_COUNT)]
Points = Annotated[int, Field(ge=-10_000, le=10_000)]
Percent = Annotated[
    int,
    Field(ge=0, le=100),
    BeforeValidator(lambda value: value.rstrip("% ") if isinstance(value, str) else value),
]


StateT = TypeVar("StateT", bound=Record)


class Extensible(Record):
    """A record on which packs keep state of their own, each under its id."""

    ext: dict[str, SerializeAsAny[Any]] = Field(default_factory=dict)

    def kept_by(self, pack: str, model: type[StateT]) -> StateT:
        """The pack's own record, to read or change. If there is none, it starts as the default."""
        kept = self.ext[pack] = model.model_validate(self.ext.get(pack, {}))
        return kept

    def seen_by(self, pack: str, model: type[StateT]) -> StateT:
        """Like `kept_by`, but a record with no state gains no empty entry in campaign.yaml."""
        if isinstance(kept := self.ext.get(pack), model):
            return kept
        return self.kept_by(pack, model) if pack in self.ext else model()
