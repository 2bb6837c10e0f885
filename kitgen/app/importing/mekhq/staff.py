"""MekHQ's people as kitgen's, to which a crew or a platoon is one record."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import product

from kitgen.app.importing.mekhq.notes import Notes, naming_all
from kitgen.app.megamek_names.abilities import abilities_for
from kitgen.importers.mekhq.people import SavedPerson
from kitgen.importers.mekhq.save import Save
from kitgen.model.company import Casualty
from kitgen.model.fields import LARGEST_COUNT
from kitgen.model.names import title
from kitgen.model.people import (
    FATAL_HITS,
    LARGEST_CREW,
    MOST_SKILL_POINTS,
    WORST_SKILL,
    AdminFunction,
    Level,
    Person,
    Role,
)
from kitgen.packs.base.roster.enlisting import fill_in_skills
from kitgen.packs.base.roster.skills import level_of
from kitgen.rules.rulebook import Rules

_PRESENT = ("active", "on-leave", "on-maternity-leave", "student", "camp-follower")
_DEAD = (
    "kia", "homicide", "wounds", "disease", "contagious-disease", "accidental", "natural-causes",
    "old-age", "medical-complications", "pregnancy-complications", "undetermined", "suicide",
    "bondsref", "seppuku",
)  # fmt: skip
# By a word in the name of MekHQ's role. Its many other professions are dependents.
_ROLES = {
    Role.MECHWARRIOR: ("mekwarrior", "lam-pilot", "protomek-pilot"),
    Role.VEHICLE_CREW: ("vehicle", "vtol-pilot"),
    Role.AEROSPACE_PILOT: (
        "aerospace-pilot", "aircraft-pilot", "vessel-pilot", "vessel-gunner", "vessel-navigator",
    ),
    Role.INFANTRY: ("soldier",),
    Role.BATTLE_ARMOR: ("battle-armour", "battle-armor"),
    Role.TECH: ("mek-tech", "mechanic", "aero-tech", "aero-tek", "ba-tech", "vessel-crew"),
    Role.DOCTOR: ("doctor",),
    Role.ADMIN: ("administrator",),
}  # fmt: skip
_TRADES = {
    "mek-tech": ("’Mech tech", "tech-mek"),
    "mechanic": ("Mechanic", "tech-mechanic"),
    "aero-tech": ("Aerospace tech", "tech-aero"),
    "aero-tek": ("Aerospace tech", "tech-aero"),
    "ba-tech": ("Battle armour tech", "tech-battlearmor"),
    "vessel-crew": ("Vessel crew", "tech-vessel"),
}
_GUNNERY = {
    Role.MECHWARRIOR: ("gunnery-mek", "gunnery-protomek"),
    Role.VEHICLE_CREW: ("gunnery-vehicle",),
    Role.AEROSPACE_PILOT: ("gunnery-aerospace", "gunnery-aircraft", "gunnery-spacecraft"),
    Role.INFANTRY: ("small-arms",),
    Role.BATTLE_ARMOR: ("gunnery-battlearmor", "gunnery-battlesuit"),
}
_PILOTING = {
    Role.MECHWARRIOR: ("piloting-mek",),
    Role.VEHICLE_CREW: ("piloting-ground-vehicle", "piloting-vtol", "piloting-naval"),
    Role.AEROSPACE_PILOT: ("piloting-aerospace", "piloting-aircraft", "piloting-spacecraft"),
    Role.INFANTRY: ("anti-mek",),
    Role.BATTLE_ARMOR: ("anti-mek",),
}
# Options that only MekHQ's own rules use, and that MegaMek would refuse in a unit list.
_TRAITS = (
    "admin_", "atow_", "compulsion_", "dark_secret_", "exceptional_", "flaw_", "madness_", "tech_",
    "unofficial_",
)  # fmt: skip
_OFFICER_STEPS = (31, 33, 34, 35, 38)  # where each of kitgen's ranks starts on MekHQ's scale
_COMMAND_SKILLS = ("leadership", "tactics", "strategy", "negotiation")
LONGEST_NOTES = 19_000


def present(save: Save, notes: Notes) -> dict[str, SavedPerson]:
    """Those who are with the company, by id."""
    here, absent = {}, defaultdict(list)
    for number, person in enumerate(save.people):
        if _is_dead(person):
            continue
        if person.captivity.startswith("prisoner"):
            absent["prisoner"].append(person.name)
        elif person.status in _PRESENT:
            here[person.id if person.id and person.id not in here else f"#{number}"] = person
        else:
            absent[person.status.replace("-", " ")].append(person.name)
    for status, names in absent.items():
        notes.skipped += naming_all(f"people who are not with the company ({status})", names)
    away = [p.name for p in here.values() if p.status not in ("active", "camp-follower")]
    notes.changed += naming_all("back from school or leave", away)
    injured = [p.name for p in here.values() if p.injuries > p.hits]
    notes.skipped += naming_all("injuries that are not hits on the record sheet", injured)
    return here


def fallen(save: Save) -> Iterator[Casualty]:
    return (Casualty(name=p.name, died=p.died or save.date) for p in save.people if _is_dead(p))


def _is_dead(person: SavedPerson) -> bool:
    return person.status in _DEAD or person.hits >= FATAL_HITS


def role_of(person: SavedPerson) -> Role:
    if person.status == "camp-follower":  # who draws no pay, whatever their trade
        return Role.DEPENDENT
    return _role_for(person.role)


def _role_for(job: str) -> Role:
    roles = (r for r, words in _ROLES.items() if any(f"-{w}-" in f"-{job}-" for w in words))
    return next(roles, Role.DEPENDENT)


def record_for(
    rules: Rules,
    save: Save,
    role: Role,
    crew: Sequence[SavedPerson],
    gunners: Sequence[SavedPerson] = (),
    drivers: Sequence[SavedPerson] = (),
) -> tuple[Person, bool]:
    """Named for the first of the crew. The flag says whether a skill is a guess."""
    first, senior = crew[0], max(crew, key=lambda person: (person.is_commander, person.rank))
    about = [*_about(first), first.biography]
    for mate in crew[1:]:
        own = [*naming_all("Abilities", _abilities(rules, mate)), *_about(mate), mate.biography]
        about += [" ".join([f"{mate.name}.", *own]).strip()] if any(own) else []
    person = Person(
        name=first.name,
        callsign=first.callsign or None,
        role=role,
        born=_year(first.born),
        rank=sum(senior.rank >= step for step in _OFFICER_STEPS) if save.rank_system else 0,
        crew=min(len(crew), LARGEST_CREW),
        abilities=_abilities(rules, first),
        edge=first.edge,
        clan=first.is_clan,
        bondsman=1 if first.captivity == "bondsman" else None,
        xp=_within(first.xp, LARGEST_COUNT),
        kills=max(save.kills[member.id] for member in crew),  # MekHQ credits each of a crew
        hits=_within(round(sum(member.hits for member in crew) / len(crew)), FATAL_HITS - 1),
        notes="\n\n".join(filter(None, about))[:LONGEST_NOTES],
        external_id=first.id or None,
        crewmates={member.id: member.name for member in crew[1:] if member.id},
    )
    for name in _COMMAND_SKILLS:
        if skill := senior.skills.get(name):
            setattr(person, name, _within(skill.points, MOST_SKILL_POINTS))
    if role.fights:
        is_known = _set_combat_skills(person, gunners or crew, drivers or crew)
    else:
        is_known = _set_trade(person, first)
    if len(crew) == 1:  # a record's second role would be that of its whole crew
        is_known &= _set_second_role(rules, person, first)
    fill_in_skills(rules, person)
    return person, not is_known


def _abilities(rules: Rules, saved: SavedPerson) -> list[str]:
    return abilities_for(rules, (a for a in saved.advantages if not a.startswith(_TRAITS)))


def _about(saved: SavedPerson) -> list[str]:
    """What kitgen's rules have no use for, and the group would miss."""
    traits = [_in_words(trait) for trait in saved.advantages if trait.startswith(_TRAITS)]
    return [
        *naming_all("Traits", traits),
        *naming_all("Implants", [_in_words(implant) for implant in saved.implants]),
        *naming_all("Awards", saved.awards),
    ]


def has_more_than_a_name(saved: SavedPerson) -> bool:
    return bool(saved.advantages or saved.implants or saved.awards or saved.biography)


def has_lost_second_role(saved: SavedPerson, record: Person | None) -> bool:
    is_kept = record is not None and record.second_role is not None
    return _role_for(saved.second_role) is not Role.DEPENDENT and not is_kept


def _in_words(trait: str) -> str:
    """Without the rule book that MekHQ files it under."""
    return trait.removeprefix("atow_").removeprefix("unofficial_").replace("_", " ")


def _set_second_role(rules: Rules, person: Person, saved: SavedPerson) -> bool:
    role = _role_for(saved.second_role)
    if role is person.role or Role.DEPENDENT in (role, person.role):
        return True
    second = Person(name=person.name, role=role)
    if role.fights:
        is_known = _set_combat_skills(second, [saved], [saved])
    else:
        is_known = _set_trade(second, replace(saved, role=saved.second_role))
    fill_in_skills(rules, second)
    person.second_role, person.second_skill = role, level_of(rules, second)
    return is_known


def _set_combat_skills(
    person: Person, gunners: Sequence[SavedPerson], drivers: Sequence[SavedPerson]
) -> bool:
    gunnery = _mean(gunners, _GUNNERY[person.role])
    piloting = _mean(drivers, _PILOTING[person.role])
    person.gunnery, person.piloting = gunnery, piloting
    # A truck's driver has no gunnery. One step apart keeps the level that the other skill gives.
    if gunnery is None and piloting is not None:
        person.gunnery = _within(piloting - 1, WORST_SKILL)
    if piloting is None and gunnery is not None:
        person.piloting = _within(gunnery + 1, WORST_SKILL)
    return None not in (gunnery, piloting)


def _mean(people: Sequence[SavedPerson], skills: Sequence[str]) -> int | None:
    """Of each person's best among the skills, rounded as MekHQ rounds a crew's."""
    best: dict[int, int] = {}
    for (place, person), name in product(enumerate(people), skills):
        if skill := person.skills.get(name):
            best[place] = min(best.get(place, skill.number), skill.number)
    return _within(int(sum(best.values()) / len(best) + 0.5), WORST_SKILL) if best else None


def _set_trade(person: Person, saved: SavedPerson) -> bool:
    if person.role is Role.DEPENDENT:
        person.trade = None if saved.role in ("dependent", "none") else title(saved.role)[:100]
        return True
    name = "doctor"
    if person.role is Role.TECH:
        person.trade, name = _TRADES.get(saved.role, (None, "tech-mek"))
    elif person.role is Role.ADMIN:
        function, name = saved.role.partition("-")[2], "administration"
        is_listed = function in (*AdminFunction, *AdminFunction.synonyms())
        person.function = AdminFunction(function) if is_listed else AdminFunction.COMMAND
    skill = saved.skills.get(name)
    person.skill = skill.level if skill else Level.REGULAR
    return skill is not None


def _within(number: int, most: int) -> int:
    return min(max(number, 0), most)


def _year(born: date | None) -> int | None:
    return born.year if born and 2000 <= born.year <= 3999 else None
