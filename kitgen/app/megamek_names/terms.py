"""MegaMek's ids and names for kitgen's units and people."""

import re
from hashlib import sha256
from uuid import NAMESPACE_OID, UUID, uuid5

from kitgen.model.battle import Battle, Part
from kitgen.model.company import Company
from kitgen.model.form_fields import seal_of
from kitgen.rules.rulebook import Rules

BATTLE_MARK = "6b697467"  # `kitg`, which starts the id of a unit that is made for one battle
_WEAPONS = {"Machine Gun": "MG"}
_STAND_INS = {"Elemental Point": ("Elemental Battle Armor", "[Laser](Sqd5)")}
_STILL_STANDARD = ("Black Hawk (Standard)", "Koshi (Standard)")  # as against the OmniMechs


def unit_id(company: Company, key: str) -> str:
    unit = company.units.get(key)
    return (unit and unit.external_id) or _made_id(company, f"unit {key}")


def ship_id(company: Company, key: str) -> str:
    return company.holdings.ships[key].external_id or _made_id(company, f"ship {key}")


def person_id(company: Company, key: str) -> str:
    person = company.people.get(key)
    return (person and person.external_id) or _made_id(company, f"person {key}")


def _made_id(company: Company, what: str) -> str:
    # MekHQ reads nothing but UUIDs. The seed stays out, since players get these files.
    return str(uuid5(NAMESPACE_OID, f"{company.id} {company.founded} {what}"))


def battle_prefix(battle: Battle) -> str:
    seal = seal_of(battle)
    return f"{BATTLE_MARK}-{seal[:4]}-{seal[4:8]}"


def combatant_id(company: Company, battle: Battle, key: str) -> str:
    if key in battle.friends and battle.friends[key].part is Part.OWN:
        return unit_id(company, key)
    return str(UUID(battle_prefix(battle) + sha256(key.encode()).hexdigest()[:16]))


def chassis_and_model(rules: Rules, name: str) -> tuple[str, str]:
    """MegaMek also takes the whole name as the chassis, so a name is never split by guess."""
    if name.startswith(_STILL_STANDARD):
        return name, ""
    design = rules.catalogue.get(name)  # under today's name, which is the only one MekBay has
    if design and design.name.startswith(design.chassis):
        return design.chassis, design.name.removeprefix(design.chassis).strip()
    if platoon := re.fullmatch(r"(Foot|Jump|Motorized|Mechanized) (.+) Platoon", name):
        legs, weapon = platoon[1].replace("Mechanized", "Mechanized Tracked"), platoon[2]
        return f"{legs} Platoon", f"({_WEAPONS.get(weapon, weapon)})"
    return _STAND_INS.get(name, (name.removesuffix(" (Standard)"), ""))
