"""Numbers and lists as they read in a sentence."""

from collections.abc import Iterable
from decimal import Decimal
from functools import reduce


def unless_none(text: str) -> str:
    """A blank argument is one that is not given, so the word 'none' clears a text."""
    return "" if text.strip().lower() == "none" else text


def cbills(amount: Decimal) -> str:
    return f"{amount:,.2f}"


def plain(number: Decimal | int) -> str:
    """A factor without trailing zeros: 1.536, 2, 0.8."""
    return f"{Decimal(number).normalize():,f}"


def signed(number: int) -> str:
    return f"{number:+d}" if number else "0"


def true_minus(figure: object) -> str:
    """For print, where a hyphen is too short to be seen before a number."""
    return str(figure).replace("-", "−")


def with_sign(number: int) -> str:
    """`signed`, for print."""
    return true_minus(signed(number))


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """Joined with `+`, so that a `Message` among them keeps its remedies."""
    *rest, last = list(items) or [""]
    return (
        reduce(lambda head, item: head + ", " + item, rest) + f" {joiner} " + last if rest else last
    )
