"""Words for a roll against a target number, for a form that shows its odds."""

from collections.abc import Callable


def against(target: int, success: str, failure: str) -> Callable[[int], str]:
    return lambda total: f"{success}, on {target} or more" if total >= target else failure
