"""Finding the `[[...]]` placeholders in a chapter, and checking their form."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from kitgen.model.errors import KitgenError
from kitgen.model.names import suggest

_PLACEHOLDER = re.compile(r"\[\[(?P<inside>[^\[\]\n]*)(?P<end>\]\])?")
_KIND = re.compile(r"[\s:]*(?P<kind>[^\s:]*)[\s:]*(?P<rest>.*?)\s*$")
# Each kind, with an example of what follows it. One in brackets may be left out.
_IN_A_SENTENCE = {
    "value": "money.rates.advance",
    "list": "map.light",
    "dice": "contract.offers",
    "modifiers": "contract.offers.rating",
    "figure": "offer.pay",
    "setting": "maintenance",
    "term": "battle value",
    "skills": "veteran",
    "ref": "contract.offers",
    "page": "contract.offers",
    "rule": "ID ID",
    "stated": "ID ID",
    "blank": "(30)",
    "tick": "",
}
BLOCKS = {
    "table": "contract.offers",
    "tables": "rat.tables",
    "listing": "units.mechs",
    "options": "",
}
BOXES = dict.fromkeys(("box", "card", "example", "worksheet"), "(Title)")
PASSAGES = {
    **BOXES,
    "if": "enemy-vehicles",
    "gm": "",
    "section": "salvage",
    "replace": "salvage",
    "wide": "",
    "spread": "",
}
_DIRECTIONS = {
    "else": "",
    "end": "",
    "reference": "",
    "appendix": "",
    "after": "founding",
    "remove": "salvage",
}
EXAMPLES = {**_IN_A_SENTENCE, **BLOCKS, **PASSAGES, **_DIRECTIONS}


@dataclass(frozen=True)
class Placeholder:
    kind: str
    typed: str  # all that follows the kind
    start: int
    end: int
    is_closed: bool
    is_alone: bool  # on its line

    @property
    def words(self) -> list[str]:
        return self.typed.lower().replace(":", " ").split()

    @property
    def target(self) -> str:
        return next(iter(self.words), "")

    def check_form(self) -> None:
        if self.kind not in EXAMPLES:
            fix = suggest(self.kind, EXAMPLES)
            raise KitgenError(f"There is no placeholder '{self.kind}'.", fix)
        rest = EXAMPLES[self.kind]
        whole = f"{self.kind} {rest.strip('()')}".strip()
        example = f"Write it as [[{whole}]]."
        if not self.is_closed:
            raise KitgenError(f"This [[{self.kind} is not closed on its line.", example)
        if bool(self.words) != bool(rest) and not rest.startswith("("):
            raise KitgenError(
                f"This [[{self.kind}]] has too {'many' if self.words else 'few'} words.", example
            )
        if self.kind not in _IN_A_SENTENCE and not self.is_alone:
            hint = ", or mention a table in a sentence with [[ref ID]]" * (self.kind in BLOCKS)
            raise KitgenError(f"[[{self.kind}]] needs a line of its own.", f"Move it{hint}.")


@lru_cache(maxsize=8192)  # the desk reads every chapter again after each change
def placeholders_in(line: str) -> tuple[Placeholder, ...]:
    return tuple(_placeholders_in(line))


def _placeholders_in(line: str) -> Iterator[Placeholder]:
    for match in _PLACEHOLDER.finditer(line):
        found = _KIND.match(match["inside"])
        assert found
        is_closed, is_alone = bool(match["end"]), line.strip() == match[0]
        yield Placeholder(found["kind"].lower(), found["rest"], *match.span(), is_closed, is_alone)
