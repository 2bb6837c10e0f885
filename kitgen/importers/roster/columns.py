"""The columns of a roster, also of one typed as a list, and those that must not go unread."""

import re
from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from functools import partial

from kitgen.importers.cells import Line
from kitgen.importers.parts import Part
from kitgen.importers.roster import words
from kitgen.importers.sheet import (
    IGNORE,
    OWNER,
    Column,
    Shape,
    Sheet,
    near_miss,
    spelling,
    words_of,
)
from kitgen.importers.spellings import figure
from kitgen.model.fields import Choice
from kitgen.model.units import UnitKind, Weight
from kitgen.rules.catalogue import Catalogue
from kitgen.rules.rulebook import Rules
from kitgen.rules.ship_classes import class_id, ship_classes

_HEADER = ["Name", "Unit", "G/P", "Role", "Notes"]
_BULLET = re.compile(r"^(\d{1,3}[.)]|[-*•]) +")
_SKILLS = re.compile(r"[(\[]?\b(\d ?/ ?\d)\b[)\]]?")
_BETWEEN = re.compile(r" [-–—] |: ")


def as_table(catalogue: Catalogue, lines: Sequence[Line]) -> list[Part]:
    """None, unless every line is one cell and some of them name a person and a unit."""
    if any(sum(map(bool, cells)) > 1 for _, cells in lines):
        return []
    body = [(line, _cells("".join(cells), catalogue)) for line, cells in lines]
    has_units = any(cells[0] and catalogue.variants(cells[1]) for _, cells in body)
    return [Part(None, _HEADER, body)] if has_units else []


def _cells(text: str, catalogue: Catalogue) -> list[str]:
    if words.section(text):
        return [text, "", "", "", ""]
    skills = _SKILLS.search(text)
    pieces = _BETWEEN.split(_SKILLS.sub("", _BULLET.sub("", text), count=1))
    pieces = [piece for each in pieces if (piece := each.strip(" -–—"))]
    unit = next((piece for piece in reversed(pieces) if catalogue.variants(piece)), "")
    name, *rest = [piece for piece in pieces if piece is not unit] or [""]
    role = next(filter(words.role, rest), "")
    rest = [piece for piece in rest if piece is not role]
    unit = unit or (rest.pop(0) if rest and not role else "")
    return [name, unit, skills[1] if skills else "", role, "; ".join(rest)]


SKILL_PAIR = re.compile(r"\(?(?:G ?)?(\d\+?) *(?:[-/\\|] *(?:P ?)?|P ?)(\d\+?)\)?", re.IGNORECASE)

# Each column, with the other headings that it goes by.
_MEANINGS = {
    "name": (
        "pilot", "pilot name", "full name", "first name", "given name", "person", "warrior",
        "mechwarrior", "mekwarrior", "character", "character name", "personnel", "assigned pilot",
        "real name", "ship name", "ship", "vessel",
    ),
    "surname": ("last name", "family name"),
    "callsign": ("nickname", "handle", "rufname"),
    "player": ("played by", "player name"),
    "role": ("job", "profession", "position", "primary role", "occupation", "duty", "aufgabe"),
    "rank": ("rang",),
    "status": (
        "pilot status", "mech status", "unit status", "active", "alive", "fate", "condition",
    ),
    "gone": ("dead", "kia", "deceased", "retired", "died", "date of death", "left", "departed"),
    "age": (),
    "officer": (),
    "commander": (),
    "gunnery": ("g", "gs", "gun", "gunn", "gunnery skill", "schießen", "gunnery/mech"),
    "piloting": ("p", "ps", "pil", "plt", "piloting skill", "pilot skill", "driving",
                 "piloting/mech"),
    "skills": ("g/p", "gunnery/piloting", "gun/pilot", "gs/ps"),
    "piloting/gunnery": ("p/g", "pilot/gun", "ps/gs"),
    "skill": ("level", "skill level", "experience level"),
    "xp": ("experience points",),
    "kills": (),
    "edge": (),
    "hits": ("wounds",),
    "leadership": (),
    "tactics": (),
    "strategy": (),
    "negotiation": (),
    "function": (),
    "trade": (),
    "abilities": ("special abilities", "spa", "spas"),
    "crew": ("crew size",),
    "notes": ("note", "comment", "comments", "remarks"),
    "lance": ("lance name", "formation", "lanze"),
    "unit": (
        "mech", "mek", "battlemech", "unit name", "chassis", "vehicle", "mech/vehicle", "ride",
        "machine", "assigned mech", "assigned unit", "ship class",
    ),
    "variant": ("model",),
    "spare": ("spare mech", "backup mech", "second mech", "reserve mech"),
    "tons": ("tonnage", "tonnes", "weight", "mass"),
    "kind": ("unit type",),
    "bv": ("battle value", "bv2"),
    "price": ("cost",),
    "walk": ("walk mp",),
    "jump": ("jump mp",),
    "tech": ("technology", "tech level"),
    "state": ("damage",),
    "mini": ("miniature",),
    "ammo": ("ammunition",),
    "mothballed": (),
    "technician": ("assigned tech", "crew chief"),
    OWNER: (),
    "exported": (),
}  # fmt: skip
_WORDING = {
    "gone": "filled for those who have left",
    "skills": "gunnery/piloting",
    "skill": "skill level",
    "xp": "XP",
    "bv": "BV",
    "crew": "size of the crew",
    "kind": "kind of unit",
    "spare": "a spare unit",
    "tech": "technology",
    "technician": "the name of the unit’s tech",
    OWNER: "whose row it is",
    "state": "damage",
    "exported": "kitgen’s record of the row",
}
# The rules work these out, or have no use for them.
_NOT_KEPT = (
    r".*\b(salary|pay|wages?|shares?|upkeep|maintenance|born|birth\w*|joined|hired|painted)\b.*"
)
_GROUPS = r"\b(lance|squad|team|group|assignment|star|section|element|platoon|detachment)s?\b"
_JOBS = r"speciali?ty|class|type|title|post|department|branch"
# A sign-up form heads its columns with questions.
_ASKING = r"\b(what is|what['’]s|what|which|your|are you (piloting|in)|do you pilot)\b|['’]s\b"
_TECH_BASES = r"\b(inner sphere|is|star league|clan|level|tech|standard|intro\w*|mixed)\b"
_PLURAL = r"qty|quantity|count|how many|number of .*"
_WHOSE = "seems to say whose each row is"
_MANY = 3
_LEAST_PRICE = 100_000  # below this, a 'cost' is likelier a wage or in thousands
_SUMS_OF_MONEY = 10_000


# Alpha Strike's one Skill is kept as Gunnery is. A level that stands under it is still read as one.
_ONE_SKILL = {
    **{meaning: headings for meaning, headings in _MEANINGS.items() if meaning != "gunnery"},
    "piloting": tuple(heading for heading in _MEANINGS["piloting"] if heading != "pilot skill"),
    "gunnery": (*_MEANINGS["gunnery"], "skill", "pilot skill", "as skill", "alpha strike skill"),
    "pv": ("point value", "points", "base pv"),
}


def has_one_skill(rules: Rules) -> bool:
    return any(manifest.game for manifest in rules.manifests.values())


def shape(rules: Rules) -> Shape:
    if has_one_skill(rules):
        return replace(_shape(rules), meanings=_ONE_SKILL, wording=_WORDING | {"gunnery": "Skill"})
    return _shape(rules)


def _shape(rules: Rules) -> Shape:
    return Shape(
        _MEANINGS,
        needs=("name", "surname"),
        refine=partial(_refine, rules.catalogue, ship_classes(rules)),
        several=("status", "gone", "notes"),
        wording=_WORDING,
        noise=_ASKING,
        reshape=partial(as_table, rules.catalogue),
        are_parts=words.are_parts,
        is_total=words.is_total,
    )


def _is_one_of(choice: type[Choice]) -> Callable[[str], bool]:
    return lambda cell: choice._missing_(cell) is not None


def _is_skill(cell: str) -> bool:
    return bool(re.fullmatch(r"[0-8](\+|[.,]0)?", cell))


def _is_a_name(cell: str) -> bool:
    return bool(re.fullmatch(r"[^\W\d]\D*[ .]\D+", cell[:200]))


def _refine(catalogue: Catalogue, ships: Container[str], columns: Sequence[Column]) -> None:
    """Headings such as `Type`, `Unit` and `Pilot` mean different things to different groups."""
    by_content: dict[str, Callable[[str], object]] = {
        "kind": _is_one_of(UnitKind),
        IGNORE: _is_one_of(Weight),
        "skill": words.level,
        "skills": SKILL_PAIR.fullmatch,
        "role": words.named_role,
        "lance": words.is_lance,
        "unit": lambda cell: catalogue.variants(cell) or class_id(cell) in ships,
        "piloting": _is_skill,
        "xp": str.isdecimal,
        "name": _is_a_name,
        "technician": lambda cell: _is_a_name(cell) and not re.search(_TECH_BASES, words_of(cell)),
    }
    may_be = {
        "type": ("kind", "role", "unit"),
        "class": ("kind", "role", "unit"),
        "weight": (IGNORE,),
        "rank": ("skill",),
        "rating": ("skill", "skills"),
        "experience": ("skill", "xp"),
        "exp": ("skill", "xp"),
        "unit": ("lance",),
        "assignment": ("lance", "unit", "role"),
        "pilot": ("piloting",),
        "name": ("unit",),
        "crew": ("name",),
        "force": ("lance",),
        "designation": ("unit",),
        "tech": ("technician",),
    }
    for column in columns:
        others = [each.meaning for each in columns if each is not column]
        for meaning in may_be.get(spelling(column.heading), ()):
            is_free = meaning == IGNORE or meaning not in others
            is_needed = column.meaning == "name" and "name" not in others
            if is_free and not is_needed and column.mostly(by_content[meaning]):
                column.guess(meaning)
                break
        # In Alpha Strike, beside a Classic roster's gunnery, it holds the levels of the staff.
        has_levels = spelling(column.heading) == "skill" and column.mostly(words.level)
        if has_levels and column.meaning == "gunnery" and "gunnery" in others:
            column.guess("skill")
        if re.search(r"\(p\w*/g\w*\)", column.heading.lower()):
            column.guess("piloting/gunnery")
        is_aboard = spelling(column.heading) in ("ship", "shipname", "vessel") and "name" in others
        if is_aboard:
            column.guess(IGNORE if "unit" in others else "unit")
    # Beside a column of 'Mechs, a `Unit` that names none is the outfit.
    units = [column for column in columns if column.meaning in ("unit", "variant")]
    for column in units:
        has_models = any(each.mostly(catalogue.get) for each in units if each is not column)
        is_outfit = has_models and not any(map(catalogue.variants, column.cells))
        if is_outfit and spelling(column.heading) == "unit":
            column.guess(IGNORE)


def suspect_columns(sheet: Sheet, roster: Shape, catalogue: Catalogue) -> None:
    for column in (column for column in sheet.unread if column.cells):
        if why := _suspicion(column, sheet, roster, catalogue):
            likely = (OWNER, "lance", IGNORE) if why == _WHOSE else ()
            column.suspect(f"{why}, and would not be read.", *likely)
    for column in sheet.having("piloting"):
        if words_of(column.heading) == "pilot skill" and not sheet.having("gunnery", "skills"):
            column.suspect("may be Alpha Strike’s, which is Gunnery.", "gunnery", "piloting")
    for column in sheet.having("price"):
        largest = max((figure(cell) or 0 for cell in column.cells), default=0)
        if 0 < largest < _LEAST_PRICE and words_of(column.heading) != "price":
            column.suspect("is too low for the prices of units in C-bills.")


def _suspicion(column: Column, sheet: Sheet, roster: Shape, catalogue: Catalogue) -> str:
    def lacks(*meanings: str) -> bool:
        return not any(each.line == column.line for each in sheet.having(*meanings))

    heading = words_of(column.heading)
    if re.fullmatch(_NOT_KEPT, heading) or column.mostly(_is_one_of(Weight)):
        return ""
    is_numbering = column.cells[:3] == ["1", "2", "3"] or heading in ("no", "slot", "id")
    is_numbering = is_numbering or column.heading == "#"
    needed = ("gunnery",) if roster.meanings is _ONE_SKILL else ("gunnery", "piloting")
    has_pair = not lacks("skills", "piloting/gunnery")
    lacks_skills = not has_pair and any(map(lacks, needed)) and not is_numbering
    near = near_miss(column, roster)
    unknown = [c for c in sheet.having(IGNORE) if not re.fullmatch(_NOT_KEPT, words_of(c.heading))]
    signs = {
        _WHOSE: re.fullmatch(r"(merc(enary)? )?(unit|outfit|command|side|force|faction)", heading)
        and len(set(column.cells)) > 1,
        f"may be the {near}": near and near != heading and lacks(near),
        "seems to say who still serves": any(map(words.sign_of_leaving, column.cells))
        or any(words.status(cell) not in (None, words.SERVES) for cell in column.cells)
        or column.mostly(words.status),
        "holds yes and no": not is_numbering
        and all(cell.lower() in (*words.YES, *words.NO) for cell in column.cells)
        and (not all(map(str.isdecimal, column.cells)) or set(column.cells) == {"0", "1"}),
        "seems to hold roles": lacks("role")
        and (
            any(map(words.named_role, column.cells))
            or (lacks("unit") and re.fullmatch(_JOBS, heading))
        ),
        "seems to hold ranks": lacks("rank") and column.mostly(words.rank),
        "seems to say who commands": lacks("officer", "commander")
        and any(map(words.office, column.cells)),
        "seems to hold units": column.mostly(catalogue.get)
        or (lacks("unit") and column.mostly(catalogue.variants)),
        "seems to hold lances": lacks("lance")
        and (column.mostly(words.is_lance) or re.search(_GROUPS, heading)),
        "seems to hold skills": lacks_skills
        and column.mostly(lambda c: _is_skill(c) or SKILL_PAIR.fullmatch(c)),
        "seems to hold skill levels": lacks("skill") and column.mostly(words.level),
        "seems to count people or units, which need a row each": re.fullmatch(_PLURAL, heading)
        and set(column.cells) != {"1"},
        "seems to hold money": lacks("price")
        and column.mostly(lambda cell: (figure(cell) or 0) >= _SUMS_OF_MONEY),
        # So it goes with a sheet in another language, whose cells give no hint either.
        "is one of many that kitgen does not know": not is_numbering
        and len(unknown) >= _MANY >= len(sheet.columns) - len(sheet.having(IGNORE))
        and (lacks("lance") or lacks("role")),
    }
    return next((why for why, is_seen in signs.items() if is_seen), "")
