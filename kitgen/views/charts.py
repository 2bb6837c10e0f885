"""Charts of money, in quarters of a millimetre, for an SVG template."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal


@dataclass(frozen=True)
class Tick:
    at: float
    label: str


@dataclass(frozen=True)
class Extreme:
    x: float
    y: float
    amount: Decimal
    day: date


@dataclass(frozen=True)
class CashChart:
    height: int
    axis: float  # where the dates stand
    zero: float
    levels: tuple[Tick, ...]
    days: tuple[Tick, ...]
    line: tuple[tuple[float, float], ...]
    area: tuple[tuple[float, float], ...]
    low: Extreme | None
    high: Extreme | None
    left: int
    right: int

    @property
    def millimetres(self) -> float:
        return self.height / 4


@dataclass(frozen=True)
class Piece:
    x: float
    width: float
    shade: str


@dataclass(frozen=True)
class Bar:
    y: int
    label: str
    pieces: tuple[Piece, ...]
    total: Decimal


@dataclass(frozen=True)
class Share:
    x: float
    shade: str
    label: str
    percent: int


@dataclass(frozen=True)
class CostChart:
    key: tuple[Share, ...]
    bars: tuple[Bar, ...]
    height: int

    @property
    def millimetres(self) -> float:
        return self.height / 4
