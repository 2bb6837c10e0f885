"""The rows of a roster that list a DropShip or a JumpShip."""

import re
from dataclasses import dataclass

from pydantic import ValidationError

from kitgen.importers.roster import words
from kitgen.importers.sheet import DASHES, IGNORE, Row, Sheet, whole_number, words_of
from kitgen.importers.spellings import figure
from kitgen.model.holdings import ShipKind
from kitgen.model.messages import Argument, Message
from kitgen.model.roster import RosterShip
from kitgen.model.sheet_reading import KEEP, Question
from kitgen.model.units import UnitKind
from kitgen.model.validation import validation_problems
from kitgen.rules.rulebook import Rules
from kitgen.rules.ship_classes import ship_classes

SHIP = "ship"
_SHIP_WORD = re.compile(r"\b(drop|jump)[ -]?ship\b", re.IGNORECASE)
_PADDING = re.compile(r"\b(drop|jump)[ -]?ship\b|-?\bclass\b|\(\d{4}\)", re.IGNORECASE)
_QUOTED = re.compile(r"""["“]([^"“”]+)["”]""")
# 'Mechs and tanks go by these names too.
_NAMESAKES = r"avenger|behemoth|broadsword|buccaneer|condor|excalibur|fury|lion|mammoth|scout|titan"
_NOT_OWNED = r"\b(leased?|hired?|rent(ed|al)?|charter(ed)?|borrowed|contracted|employer\w*|lost)\b"
_OF_A_PERSON = ("rank", "gunnery", "skills", "piloting/gunnery", "player", "surname")
_HEAVIEST_UNIT = 200


@dataclass
class _Listed:
    row: Row
    question: Question
    design: str


class ShipRows:
    def __init__(self, sheet: Sheet, rules: Rules) -> None:
        self.sheet, self.catalogue = sheet, rules.catalogue
        self.classes = {each.name.lower(): each for each in ship_classes(rules).values()}
        names = "|".join(map(re.escape, sorted(self.classes, key=len, reverse=True)))
        self.pattern = re.compile(rf"\b({names})\b", re.IGNORECASE)
        self.found: dict[int, _Listed] = {}

    def take(self, row: Row, question: Question, section: str | None) -> bool:
        """Whether the row is a ship's."""
        if question.given not in (None, KEEP, SHIP) or row.get("exported"):
            return False
        design = self._design(row, is_expected=question.given == SHIP or section == words.SHIPS)
        if design is None and question.given == SHIP:
            design = _unit(row) or row.get("name")
        if design is None:
            return False
        question.guess = SHIP
        if section == words.GONE_WITH_UNIT and not question.given:
            self.sheet.reading.leave_out(row.line, "under a heading for those who have gone")
        else:
            self.found[row.line] = _Listed(row, question, design)
        return True

    def ships(self) -> list[RosterShip]:
        shared = {id(row.table) for row in self.sheet.rows if self._is_somebody_else(row)}
        read = (self._ship(each, id(each.row.table) in shared) for each in self.found.values())
        return [ship for ship in read if ship]

    def _is_somebody_else(self, row: Row) -> bool:
        return row.line not in self.found and not self.sheet.reading.rows[row.line].is_left_out

    def _design(self, row: Row, *, is_expected: bool) -> str | None:
        unit, kind = _unit(row), row.get("kind")
        is_called_one = bool(_SHIP_WORD.search(f"{unit} {kind}"))
        if not is_called_one and (self.catalogue.get(unit) or UnitKind._missing_(kind)):
            return None
        tons = figure(whole_number(row.get("tons"))) or 0
        is_called_one = is_called_one or bool(unit and _SHIP_WORD.search(row.get("role")))
        is_sure = is_called_one or is_expected or tons > _HEAVIEST_UNIT
        others = [cell for _, cell in row.all("kind", "name", IGNORE)]
        for text in (unit, *others) if is_sure else ():
            if found := self.pattern.search(_QUOTED.sub("", text[:200])):
                return self.classes[found[1].lower()].name
        plain = _tidied(_QUOTED.sub("", unit).partition("(")[0]).lower()
        if plain in self.classes and not tons and not re.fullmatch(_NAMESAKES, plain):
            return None if self.catalogue.variants(plain) else self.classes[plain].name
        is_unlisted = is_called_one or (is_expected and unit and not self.catalogue.variants(unit))
        return _tidied(_QUOTED.sub("", unit)) if is_unlisted else None

    def _ship(self, listed: _Listed, is_among_people: bool) -> RosterShip | None:
        row, design, known = listed.row, listed.design, self.classes.get(listed.design.lower())
        said = words_of(" ".join(cell for _, cell in row.all("unit", "status", "notes", IGNORE)))
        not_owned = re.search(_NOT_OWNED, said)
        if (
            word := row.look("name", "unit")
            or words.sign_of_leaving(said)
            or (not_owned and not_owned[0])
        ):
            doubt = f"The row is marked '{word}', so the company may not own this ship."
            listed.question.insist(row.line, doubt)
        if not design:
            fix = Message(
                "Name it, such as Union, or leave the row out with {}.",
                Argument("row", f"{row.line}=skip"),
            )
            self.sheet.object_to(row.line, "The row does not give the ship’s class.", fix)
            return None
        name, skipper = self._names(row, design, is_among_people)
        is_jumpship = "jump" in words_of(f"{_unit(row)} {row.get('kind')}")
        kind = known.kind if known else ShipKind.JUMPSHIP if is_jumpship else ShipKind.DROPSHIP
        figures = {key: figure(whole_number(row.get(key))) for key in ("tons", "crew", "price")}
        fields = {"design": design, "name": name or None, "kind": kind}
        try:
            ship = RosterShip.model_validate(fields | {k: n for k, n in figures.items() if n})
        except ValidationError as error:
            for problem in validation_problems(error, RosterShip):
                self.sheet.object_to(row.line, problem.cause, problem.fix)
            return None
        aboard = f"; {skipper} is counted in its crew" if skipper else ""
        self.sheet.reading.take(row.line, f"{ship.title}, a ship{aboard}")
        self.sheet.reading.rows[row.line].is_partly_left_out = bool(skipper)
        return ship

    def _names(self, row: Row, design: str, is_among_people: bool) -> tuple[str, str]:
        """The ship's own, and that of whoever stands where a unit's pilot would."""

        def without_class(text: str) -> str:
            return _tidied(re.sub(re.escape(design), "", text, count=1, flags=re.IGNORECASE))

        typed = " ".join(cell for _, cell in row.all("name", "surname") if cell not in DASHES)
        typed = "" if words.is_nobody(typed) else typed
        is_ranked = words.rank(typed.partition(" ")[0])
        is_person = is_ranked or row.all(*_OF_A_PERSON) or (is_among_people and _unit(row))
        if typed and not is_person:
            return (typed if _unit(row) and typed != _unit(row) else without_class(typed)), ""
        quoted = _QUOTED.search(f"{_unit(row)} {row.get('notes')}")
        unit = _unit(row)
        rest = without_class(re.sub(r"\(.*\)", "", unit))
        return (quoted[1] if quoted else rest), typed


def _unit(row: Row) -> str:
    cells = (cell for _, cell in row.all("unit", "variant") if cell not in DASHES)
    return " ".join(cells)[:200]


def _tidied(text: str) -> str:
    return " ".join(_PADDING.sub("", text).split()).strip(" -–—,:()\"“”'")
