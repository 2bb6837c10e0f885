"""The people of a save, with their skills as the tabletop counts them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache
from xml.etree.ElementTree import Element

from kitgen.importers.entity import edge_in, options_in
from kitgen.importers.mekhq.values import campaign_day, day_of, word_of
from kitgen.importers.xml_file import as_name, is_true, number_of, text_of
from kitgen.model.names import slug
from kitgen.model.people import Level

_STATUSES = ("active", "retired", "kia", "mia")
_CAPTIVITY = ("free", "prisoner", "bondsman")
_ROLES = (
    "none", "mekwarrior", "aerospace-pilot", "ground-vehicle-driver", "naval-vehicle-driver",
    "vtol-pilot", "vehicle-gunner", "battle-armour", "soldier", "protomek-pilot",
    "conventional-aircraft-pilot", "vessel-pilot", "vessel-crew", "vessel-gunner",
    "vessel-navigator", "mek-tech", "mechanic", "aero-tech", "ba-tech", "astech", "doctor", "medic",
    "administrator-command", "administrator-logistics", "administrator-transport",
    "administrator-hr",
)  # fmt: skip
_RENAMED_SKILLS = {"anti-mek-climbing": "anti-mek", "surgery": "doctor"}
_LEVELS = {Level.GREEN: "greenlvl", Level.REGULAR: "reglvl", Level.VETERAN: "vetlvl"}
_LEVELS[Level.ELITE] = "elitelvl"
_USUAL_LEVELS = (1, 3, 4, 5)


@dataclass(frozen=True)
class SkillType:
    target: int
    counts_up: bool = False
    thresholds: tuple[int, ...] = _USUAL_LEVELS  # the levels at which it is Green to Elite


@dataclass(frozen=True)
class SavedSkill:
    number: int  # the target on the table
    points: int
    level: Level


@dataclass(frozen=True)
class SavedPerson:
    id: str
    name: str
    callsign: str
    role: str
    second_role: str
    status: str
    captivity: str
    rank: int  # a place in a rank system
    rank_system: str  # if it is not the company's
    is_commander: bool
    is_founder: bool
    is_clan: bool
    born: date | None
    died: date | None
    xp: int
    hits: int
    injuries: int
    edge: int
    skills: Mapping[str, SavedSkill]
    advantages: tuple[str, ...]
    implants: tuple[str, ...]
    awards: tuple[str, ...]
    biography: str


@cache
def _skill_id(name: str) -> str:
    key = slug(name).replace("mech", "mek").replace("mekanic", "mechanic").removesuffix("-any")
    return _RENAMED_SKILLS.get(key, key)


def read_skill_types(root: Element) -> dict[str, SkillType]:
    return {
        _skill_id(text_of(kind, "name")): SkillType(
            number_of(kind, "target"),
            is_true(kind, "countup", "iscountup"),
            tuple(
                number_of(kind, tag, default=usual)
                for tag, usual in zip(_LEVELS.values(), _USUAL_LEVELS, strict=True)
            ),
        )
        for kind in root.findall("skilltypes/skilltype")
    }


def name_of(person: Element) -> str:
    parts = (text_of(person, tag) for tag in ("givenname", "surname", "bloodname"))
    return as_name(" ".join(parts)) or as_name(text_of(person, "name")) or "Unnamed"


def read_person(person: Element, types: Mapping[str, SkillType]) -> SavedPerson:
    edge = text_of(person, "atowattributes/edge", "edge")
    return SavedPerson(
        id=as_name(person.get("id") or text_of(person, "id")).lower(),
        name=name_of(person),
        callsign=as_name(text_of(person, "callsign")),
        role="dependent" if is_true(person, "dependent") else _role(person, "primaryrole"),
        second_role=_role(person, "secondaryrole"),
        status=word_of(person, "status", numbered=_STATUSES, default="active"),
        captivity=word_of(person, "prisonerstatus", numbered=_CAPTIVITY, default="free"),
        rank=number_of(person, "rank"),
        rank_system=text_of(person, "ranksystem").removeprefix("-1"),
        is_commander=is_true(person, "commander"),
        is_founder=is_true(person, "founder"),
        is_clan=is_true(person, "clan", "clanner", "clanpersonnel"),
        born=day_of(person, "birthday"),
        died=campaign_day(person, "deathday", "dateofdeath"),
        xp=number_of(person, "xp"),
        hits=number_of(person, "hits"),
        injuries=len(person.findall("injuries/injury")),
        edge=max(int(edge[:2]) if edge.isdecimal() else 0, edge_in(text_of(person, "edge"))),
        skills=dict(_skill(skill, types) for skill in person.findall("skill")),
        advantages=options_in(text_of(person, "advantages")),
        implants=options_in(text_of(person, "implants")),
        awards=tuple(as_name(text_of(award, "name")) for award in person.findall("awards/award")),
        biography=text_of(person, "biography"),
    )


def _role(person: Element, tag: str) -> str:
    return re.sub("mech(?!anic)", "mek", word_of(person, tag, numbered=_ROLES, default="none"))


def _skill(skill: Element, types: Mapping[str, SkillType]) -> tuple[str, SavedSkill]:
    key = _skill_id(text_of(skill, "type"))
    # MekHQ's own targets, for a save that lists none.
    kind = types.get(key) or SkillType(8 if key.startswith(("piloting", "anti")) else 7)
    level = number_of(skill, "level")
    points = level + number_of(skill, "bonus")
    reached = Level.ULTRA_GREEN.shifted(sum(level >= least for least in kind.thresholds))
    number = kind.target + points if kind.counts_up else kind.target - points
    return key, SavedSkill(number, points, reached)
