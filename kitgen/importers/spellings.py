"""Dates and amounts as spreadsheets spell them. A column's clear cells settle its unclear ones."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from decimal import Decimal
from functools import cache, lru_cache

from kitgen.importers.cells import Number
from kitgen.model.dates import parse_date
from kitgen.model.money import ZERO
from kitgen.model.validation import shown

_TIME = re.compile(r"[ T,]+\d\d?:\d\d(:\d\d(\.\d+)?)? ?([AP]M)? ?(Z|UTC|[-+]\d\d:?\d\d)?$", re.I)
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})")
_EXCEL_EPOCH = date(1899, 12, 30)
_MONTHS = 12
_MOST_DIGITS = 20
SHORT_FORM = re.compile(r"-?\d([.,]\d+)?[eE][-+]?\d\d?")  # 1.25E+06
_CURRENCY = re.compile(r"c[- ]?bills?|csb|cb|[$€£¢₵]|(?<![a-z])c(?![a-z])", re.IGNORECASE)
_SIGNED = re.compile(r"(?P<lead>[-+]?)(?P<digits>[\d.,]+)(?P<tail>-?)|\((?P<bracketed>[\d.,]+)\)")
_DIGITS = re.compile(r"-?[0-9]{1,20}")
_MARKS = {"point": (".", ","), "comma": (",", ".")}  # for decimals, and between thousands
_SHORTHAND = re.compile(r"(?<=\d) ?(k|thousand|m|mil|mill|mio|millions?|bn|billion)\b\.?", re.I)
_FACTORS = {"k": 10**3, "t": 10**3, "m": 10**6, "b": 10**9}
_MONTH_ALONE = re.compile(r"[^\W\d]{3,9}[-.,/ ]+\d{4}|\d{4}[-/ ][^\W\d]{3,9}")


class UnclearError(ValueError):
    """A cell has two meanings, and nothing else in its column settles which."""


class Dates:
    def __init__(self, column: Iterable[str], order: str | None) -> None:
        pairs = [(int(m[1]), int(m[3])) for cell in column if (m := _year_last(cell))]
        seen = {"dmy" if first > _MONTHS else "mdy" for first, second in pairs
                if max(first, second) > _MONTHS}  # fmt: skip
        self.order = order or (seen.pop() if len(seen) == 1 else None)
        self.is_mixed = len(seen) > 1
        self.read = cache(self._read)  # many rows share a day

    def _read(self, typed: str) -> date:
        text = _TIME.sub("", typed)
        if re.fullmatch(r"\d{6}([.,]\d+)?", text):  # a date cell that has lost its format
            return _EXCEL_EPOCH + timedelta(days=int(text[:6]))
        if re.fullmatch(r"\d{8}", text):
            return parse_date(f"{text[:4]}-{text[4:6]}-{text[6:]}")
        if not re.search(r"\d{4}", text):
            raise ValueError(f"{shown(typed)} is not a date with a full year. Write 3025-03-09.")
        if _MONTH_ALONE.fullmatch(text):
            return parse_date(f"{text} 1" if text[0].isdecimal() else f"1 {text}")
        if short := re.fullmatch(r"(\d{4})[-/.](\d\d?)|(\d\d?)[-/.](\d{4})", text):
            return parse_date(f"{short[1] or short[4]}-{short[2] or short[3]}-01")
        if not (match := _year_last(text)):
            return parse_date(text)
        first, mark, second, year = match.groups()
        order = self.order or ("dmy" if mark == "." and not self.is_mixed else None)
        if order is None and int(first) != int(second) and max(int(first), int(second)) <= _MONTHS:
            raise UnclearError(f"{shown(typed)} could have the day or the month first.")
        is_day_first = order == "dmy" if order else int(first) > _MONTHS
        day, month = (first, second) if is_day_first else (second, first)
        try:
            return date(int(year), int(month), int(day))
        except ValueError:
            raise ValueError(f"{shown(typed)} is not a date. Write a real day.") from None


class Amounts:
    def __init__(self, column: Iterable[str], decimal: str | None, *, separator: str) -> None:
        readings = (_readings(cell) for cell in column if not isinstance(cell, Number))
        seen = {next(iter(found)) for found in readings if len(found) == 1}
        self.is_stated = decimal is not None
        self.decimal = decimal or (seen.pop() if len(seen) == 1 else None)
        # Money has no third decimal, so 1,500 is thousands unless the file looks continental.
        self.commas_group = not seen and separator != ";"

    def read(self, typed: str) -> Decimal:
        """With as many decimals as were typed."""
        if isinstance(typed, Number) or SHORT_FORM.fullmatch(typed):
            return _exact(typed)
        readings = _readings(typed)
        if self.decimal and self.decimal in readings:
            return readings[self.decimal]
        # In a column that marks decimals both ways, 1,5000 is likelier a slip than 1.50.
        if not readings or self.is_stated or re.search(r",\d{4}", typed):
            raise ValueError(f"{shown(typed)} is not an amount. Write it as -1500 or 1500.50.")
        if len(set(readings.values())) == 1 or (self.commas_group and "," in typed):
            return next(iter(readings.values()))
        raise UnclearError(f"{shown(typed)} could have decimals or thousands.")


def figure(typed: str) -> Decimal | None:
    """What a cell comes to, if it is an amount at all. Good for suspicion, not for posting."""
    if isinstance(typed, Number) or SHORT_FORM.fullmatch(typed):
        return Decimal(typed.replace(",", "."))
    return max(_readings(typed).values(), key=abs, default=None)


def is_shorthand(typed: str) -> bool:
    """Such as `1.2M` or `50k`."""
    return bool(_SHORTHAND.search(typed))


def cause_and_fix(error: ValueError) -> tuple[str, str]:
    cause, _, fix = str(error).rpartition(". ")
    return f"{cause}.", fix


def _year_last(typed: str) -> re.Match[str] | None:
    return _YEAR_LAST.fullmatch(_TIME.sub("", typed))


def _exact(typed: str) -> Decimal:
    amount = Decimal(typed.replace(",", "."))
    if amount.adjusted() > _MOST_DIGITS:
        raise ValueError(f"{shown(typed)} is too large. Check the amount.")
    return amount if amount.adjusted() > -_MOST_DIGITS else ZERO


@lru_cache(maxsize=2**16)
def _readings(typed: str) -> Mapping[str, Decimal]:
    """The amount under each decimal mark that makes sense of it."""
    if _DIGITS.fullmatch(typed):
        return dict.fromkeys(_MARKS, Decimal(typed))
    text = _CURRENCY.sub("", unicodedata.normalize("NFKC", typed[:60]))
    factor = 1
    if shorthand := _SHORTHAND.search(text):
        text, factor = _SHORTHAND.sub("", text, count=1), _FACTORS[shorthand[1][0].lower()]
    text = re.sub(r"(?<=\d)[ '’_](?=\d{3}(?!\d))", "", re.sub("[−–]", "-", text))
    match = _SIGNED.fullmatch(re.sub(r"(?<!\d) +| +(?!\d)", "", text))
    if not match or (match["lead"] and match["tail"]):
        return {}
    digits = match["digits"] or match["bracketed"]
    sign = "-" if match["bracketed"] or "-" in (match["lead"], match["tail"]) else ""
    return {
        name: Decimal(sign + digits.replace(group, "").replace(mark, ".")) * factor
        for name, (mark, group) in _MARKS.items()
        if re.fullmatch(
            rf"(\d{{1,20}}|[1-9]\d{{0,2}}([{group}]\d{{3}}){{1,6}}|(?=[{mark}]))([{mark}]\d+)?",
            digits,
        )
    }
