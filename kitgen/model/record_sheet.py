"""What is known of a unit's damage beyond its state: a typed line, and MegaMek's own marks.

Marks are one line of text, so that they fit a flag, a form's box and a line of YAML:
`heavy biped: 1 front 4; 4 internal 2; 4 slot 3 System`. It opens with the state that the marks
amount to. Locations have MegaMek's numbers, and points are those that are left.
An Alpha Strike card has no locations, and counts what is marked: `heavy card: armor 4; engine 1`.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from kitgen.model.fields import Text

_TRUNK = ("head", "centre torso", "right torso", "left torso")
_HULL = ("body", "front", "right side", "left side", "rear")
LOCATIONS = {
    "biped": (*_TRUNK, "right arm", "left arm", "right leg", "left leg", "centre leg"),
    "quad": (*_TRUNK, "right foreleg", "left foreleg", "right hind leg", "left hind leg"),
    "vehicle": (*_HULL, "turret", "second turret"),
    "vtol": (*_HULL, "rotor", "turret"),
    "fighter": ("nose", "left wing", "right wing", "aft", "wings", "fuselage"),
}
# MegaMek's elements for damage that belongs to no location.
SYSTEMS = ("motive", "turretlock", "turret2lock", "tcriticals", "acriticals", "structural", "heat")
CARD = "card"
_ON_A_CARD = "armor|structure|engine|fire-control|weapons|mp|slowed|immobile|thruster|crew-killed"
_CARD_WORDS = {
    "mp": "MP hit",
    "slowed": "slowed",
    "immobile": "immobile",
    "crew-killed": "crew killed",
}
_HEAD = re.compile(
    rf"(undamaged|light|heavy|crippled|inoperable|destroyed) ({'|'.join(LOCATIONS)}|{CARD})"
)
_MARK = re.compile(
    r"\d{1,2} (destroyed|blown-off|breached|stabilizer|(front|rear|internal) \d{1,4}"
    r"|(slot|bin) \d{1,2} [^;=]+)"
    rf"|({'|'.join(SYSTEMS)}) [A-Za-z]+ \w+"
    rf"|({_ON_A_CARD}) \d{{1,2}}"
)
_APART = "; "
_WORKING = ("0", "false", "none")
_SYSTEM_WORDS = {"turretlock": "turret locked", "turret2lock": "turret locked"}


class Marked(NamedTuple):
    state: str
    body: str  # a key of LOCATIONS
    marks: tuple[str, ...]

    @classmethod
    def read(cls, text: str) -> "Marked":
        head, _, marks = text.partition(": ")
        state, body = head.split()
        return cls(state, body, tuple(marks.split(_APART)))


def words_of(mark: str) -> list[str]:
    """The name of a slot's equipment counts as one."""
    return mark.split(maxsplit=3)


def written(state: str, body: str, marks: Iterable[str]) -> str:
    """Any mark that makes no sense is left out."""
    sound = _APART.join(dict.fromkeys(filter(_MARK.fullmatch, marks)))
    return f"{state} {body}: {sound}" if sound else ""


def _marks(text: str) -> str:
    head, _, marks = text.partition(": ")
    if text and not (_HEAD.fullmatch(head) and all(map(_MARK.fullmatch, marks.split(_APART)))):
        raise ValueError(
            "These are not marks as kitgen reads them from a .mul. Leave them out, and give "
            "damage in your own words as the detail."
        )
    return text


Marks = Annotated[Text, AfterValidator(_marks)]


def joined(*details: str) -> str:
    """Old damage and new, with nothing said twice."""
    parts: dict[str, str] = {}
    for part in (part.strip() for detail in details for part in detail.split(";")):
        parts.setdefault(part.casefold(), part)
    return _APART.join(filter(None, parts.values()))


def in_words(detail: str, marks: str) -> str:
    """As the pages print it."""
    if not marks:
        return joined(detail)
    sheet = Marked.read(marks)
    return joined(detail, *(_on_the_card if sheet.body == CARD else _described)(sheet))


def _on_the_card(sheet: Marked) -> Iterator[str]:
    counts = {name: count for name, count, *_ in map(words_of, sheet.marks)}
    if lost := [f"{counts.pop(name)} {name}" for name in ("armor", "structure") if name in counts]:
        yield f"{' and '.join(lost)} marked"
    for name, count in counts.items():
        yield _CARD_WORDS.get(name, f"{name.replace('-', ' ')} hit") + f" ×{count}" * (count != "1")


def _described(sheet: Marked) -> Iterator[str]:
    """The worst first. Armour is named only where nothing else is hurt."""
    names, marks = dict(enumerate(LOCATIONS[sheet.body])), list(map(words_of, sheet.marks))
    placed = [
        (names.get(int(at), f"location {at}"), what, rest)
        for at, what, *rest in marks
        if at.isdecimal()
    ]
    gone = [
        name
        for name, what, rest in placed
        if what in ("destroyed", "blown-off") or (what, rest) == ("internal", ["0"])
    ]
    left = [(name, what) for name, what, _ in placed if name not in gone]
    words = [f"{name} gone" for name in gone]
    words += [f"{name} breached" for name, what in left if what == "breached"]
    hits = Counter(name for name, what in left if what in ("slot", "bin", "stabilizer"))
    words += [f"{n} critical hit{'s' * (n > 1)} in {name}" for name, n in hits.items()]
    for system, name, value, *_ in (mark for mark in marks if mark[0] in SYSTEMS):
        if system in _SYSTEM_WORDS:
            words.append(_SYSTEM_WORDS[system])
        elif system.endswith(("criticals", "motive")) and value.lower() not in _WORKING:
            words.append("motive damage" if system == "motive" else f"{name.lower()} hit")
    if opened := [name for name, what in left if what == "internal" and name not in hits]:
        words.append(f"structure hit in {', '.join(opened)}")
    armour = dict.fromkeys(name for name, _ in left)
    yield from words or [f"armour hit in {', '.join(armour)}"] * bool(armour)
