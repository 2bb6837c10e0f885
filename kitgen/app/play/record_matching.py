"""Which unit of a battle each entity in a MegaMek file is. The file names no owner."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from kitgen.app.megamek_names import terms
from kitgen.app.megamek_names.ships import ship_entity
from kitgen.importers.entity import Entity
from kitgen.importers.unit_list import UnitList
from kitgen.model.battle import Battle, Combatant
from kitgen.model.company import Company
from kitgen.model.errors import refuse_file
from kitgen.model.holdings import Ship
from kitgen.model.messages import IN_FIELDS, Message
from kitgen.model.names import slug
from kitgen.model.units import UnitKind
from kitgen.model.wording import listed
from kitgen.rules.rulebook import Rules

_OUR_SECTIONS, _THEIR_SECTION = ("survivors", "allies"), "retreated"
_INSTEAD = Message("or give the result {}.", IN_FIELDS)


@dataclass
class Matching:
    found: dict[str, Entity] = field(default_factory=dict)  # by the combatant's id
    by_name: list[str] = field(default_factory=list)  # those of them that had no id to go by
    strangers: list[Entity] = field(default_factory=list)


def match_units(rules: Rules, company: Company, battle: Battle, file: UnitList) -> Matching:
    everyone, matching = battle.friends | battle.enemies, Matching()
    ids = {terms.combatant_id(company, battle, key): key for key in everyone}
    for entity in file.units:
        if entity.id.startswith(terms.BATTLE_MARK) and entity.id not in ids:
            cause = f"The file is from another battle than {battle.name} ({battle.id})."
            refuse_file(file.path, cause, "Give this battle's own file, " + _INSTEAD)
        if (key := ids.get(entity.id)) in matching.found:
            refuse_file(file.path, f"{entity.name} is in the file twice.", "Remove one of the two.")
        if key:
            matching.found[key] = entity

    unknown = [entity for entity in file.units if entity.id not in ids]
    # The sure ones first, since each leaves fewer for the rest to be.
    for is_sure in (True, False):
        for entity in list(unknown):
            free = {key: unit for key, unit in everyone.items() if key not in matching.found}
            keys = _namesakes(rules, entity, free)
            named = [key for key in keys if _has_pilot_of(entity, free[key])]
            keys = named or [key for key in keys if _is_on_side(entity, key in battle.friends)]
            if not keys or (is_sure and not named and entity.section in ("salvage", "devastated")):
                continue
            if len({(key in battle.friends, free[key].pilot) for key in keys}) > 1:
                if is_sure:
                    continue
                tags = listed((free[key].tag for key in keys), "or")
                fix = Message(
                    "Start the game from {export.force}, whose units have ids, {}", _INSTEAD
                )
                refuse_file(file.path, f"A {entity.name} in the file could be {tags}.", fix)
            matching.found[keys[0]] = entity
            matching.by_name.append(keys[0])
            unknown.remove(entity)
    matching.strangers = unknown
    if not matching.found.keys() & battle.friends.keys():
        cause = f"None of the company's units in {battle.name} ({battle.id}) is in the file."
        refuse_file(file.path, cause, "Give the record that MegaMek saved after it, " + _INSTEAD)
    return matching


def _namesakes(rules: Rules, entity: Entity, units: dict[str, Combatant]) -> list[str]:
    def spellings(names: Iterable[str]) -> set[str]:
        return {slug(d.name if (d := rules.catalogue.get(name)) else name) for name in names}

    def exported(unit: Combatant) -> str:
        if unit.kind is UnitKind.DROPSHIP:
            return ship_entity(rules, Ship(name=unit.name)).name
        return " ".join(terms.chassis_and_model(rules, unit.name))

    written = spellings([entity.name])
    return [key for key, unit in units.items() if written & spellings([unit.name, exported(unit)])]


def _has_pilot_of(entity: Entity, unit: Combatant) -> bool:
    """By tag or last name, since the two programs put different ranks before a name."""
    written = slug(entity.pilot.name) if entity.pilot else ""
    return f"-{written}".endswith(f"-{slug((unit.pilot_name or unit.tag).split()[-1])}")


def _is_on_side(entity: Entity, is_friend: bool) -> bool:
    return entity.section != _THEIR_SECTION if is_friend else entity.section not in _OUR_SECTIONS
