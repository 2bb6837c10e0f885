"""Choosing among the versions of a sentence, so that none is said twice."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import sha256

from kitgen.model.wording import counted
from kitgen.rules.rulebook import Rules, per_rules

Facts = Mapping[str, str]  # by the word in capitals that stands for each

_NUMBERS = (
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
    "twenty",
)  # fmt: skip
_CAPITALS = re.compile(r"\b[A-Z]{2,}\b")
# Any other word in capitals, such as PPC, is only a word.
_SLOTS = frozenset((
    "COMMANDER", "COUNT", "DAY", "FOE", "FROM", "HITS", "KILLS", "LANCE", "LAST", "MACHINE",
    "MACHINES", "PILOT", "PILOTS", "PLACE", "SENTENCE", "SETTING", "TOTAL", "TOUR", "TURNS",
    "WORLD",
))  # fmt: skip
_SAID_ONCE, _MOST_MENTIONS = ("PLACE", "DAY"), 2  # unless there is no other way
_REST = 8  # the battles for which a remark is not made again, even of someone else


class Phrases:
    """It rolls no dice: the same battles, told in the same order, get the same words."""

    def __init__(self, rules: Rules, contract: str) -> None:
        self._rules = rules
        self._contract = contract  # so that two contracts start on different versions
        self._said: set[str] = set()
        self._last_used: dict[str, int] = {}
        self._battles = 0
        self._mentions: Counter[str] = Counter()  # of each slot, in this battle

    def next_battle(self) -> None:
        self._battles += 1
        self._mentions.clear()

    def state(self, table: str, facts: Facts, *rows: str) -> str:
        """What must be told. When every version has been used, it is told with its day."""
        versions = self._ranked(table, rows, facts)
        if plain := self._first_unsaid(versions, facts):
            return plain
        for frame in self._ranked("story.account", ["again"], {**facts, "SENTENCE": "…"}):
            for version in versions:
                if not set(_slots_in(frame)).isdisjoint(_slots_in(version)):
                    continue
                clause = version if _CAPITALS.match(version) else version[0].lower() + version[1:]
                if dated := self._first_unsaid([frame.replace("SENTENCE", clause)], facts):
                    self._last_used[version] = self._battles
                    return dated
        return ""

    def remark(self, table: str, facts: Facts, *rows: str) -> str:
        """What may go unsaid, and does when there is no fresh way to say it."""
        rested = (
            version
            for version in self._ranked(table, rows, facts)
            if self._last_used.get(version, -_REST) + _REST <= self._battles
            if self._echoes(version) < _MOST_MENTIONS
        )
        return self._first_unsaid(list(rested), facts)

    def _ranked(self, table: str, rows: Sequence[str], facts: Facts) -> list[str]:
        """The versions whose facts are all known, the longest unused first."""
        usable = [
            version
            for row in rows
            for version in versions_of(self._rules, table, row)
            if all(map(facts.get, _slots_in(version)))
        ]

        def rank(version: str) -> tuple[int, int, bytes]:
            shuffled = _shuffled(self._contract, version)
            return self._echoes(version), self._last_used.get(version, 0), shuffled

        return sorted(usable, key=rank)

    def _echoes(self, version: str) -> int:
        return sum(self._mentions[slot] for slot in _slots_in(version) if slot in _SAID_ONCE)

    def _first_unsaid(self, versions: list[str], facts: Facts) -> str:
        for version in versions:
            sentence = filled(version, facts)
            if sentence not in self._said:
                self._said.add(sentence)
                self._mentions.update(_slots_in(version))
                self._last_used[version] = self._battles
                return sentence
        return ""


@per_rules
def versions_of(rules: Rules, table: str, key: str) -> tuple[str, ...]:
    """None for a row that is missing, so a house table need not have them all."""
    row = rules.column(table).get(key)
    return tuple(filter(None, map(str.strip, row.text("words").split(" OR ")))) if row else ()


def filled(version: str, facts: Facts) -> str:
    sentence = _CAPITALS.sub(lambda found: facts.get(found[0], found[0]), version)
    return sentence[:1].upper() + sentence[1:]


def in_words(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def some(number: int, noun: str) -> str:
    """`two kills`."""
    return counted(number, noun).replace(str(number), in_words(number), 1)


@cache
def _shuffled(contract: str, version: str) -> bytes:
    return sha256(f"{contract} {version}".encode()).digest()


@cache
def _slots_in(version: str) -> tuple[str, ...]:
    return tuple(word for word in _CAPITALS.findall(version) if word in _SLOTS)
