"""A MegaMek file from after a battle, read into the same values as the typed flags."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kitgen.app.megamek_names import terms
from kitgen.app.megamek_names.ships import ship_entity
from kitgen.engine.turn import Turn
from kitgen.importers.entity import Entity, Pilot, marks_of, state_of, suits_lost
from kitgen.importers.unit_list import UnitList, read_unit_list
from kitgen.model.battle import Battle, Combatant, Part
from kitgen.model.company import Company, names_of
from kitgen.model.errors import KitgenError, refuse_file
from kitgen.model.holdings import Ship
from kitgen.model.journal import GM
from kitgen.model.messages import IN_FIELDS, Message
from kitgen.model.names import find, slug
from kitgen.model.people import FATAL_HITS
from kitgen.model.units import Damage, UnitKind
from kitgen.model.wording import counted, listed
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.battles.reporting import REPORT, find_waiting
from kitgen.rules.rulebook import Rules
from kitgen.views.request import Request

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


_AMEND = "battle.amend"


def with_record(
    turn: Turn, company: Company, action: str, typed: Mapping[str, Any], path: Path
) -> dict[str, Any]:
    """The arguments of `battle report` or `battle amend`. What was typed wins over the file."""
    if action not in (REPORT, _AMEND):
        refuse_file(
            path, "A MegaMek file holds only a battle's result.", "Give a YAML file instead."
        )
    file = read_unit_list(path)
    battle = mustered(turn.rules, company, _battle(turn, company, action, typed, file))
    matching = match_units(turn.rules, company, battle, file)
    if action == REPORT and not typed.get("result"):
        fix = Message(
            "Add {result=victory} or {result=defeat}. With {dry_run} as well, nothing is saved."
        )
        refuse_file(path, "MegaMek does not record who won.", fix)

    everyone = battle.friends | battle.enemies
    states = _states(battle, file, matching)
    pilots = _pilots(file, matching) if file.has_wounds else {}
    read: dict[str, dict[str, Any]] = {
        "damage": states,
        "hits": {key: max(pilot.hits, everyone[key].hits) for key, pilot in pilots.items()},
        "kills": _kills(battle, file, matching),
        "marks": _marks(battle, matching, states),
        "suits_lost": {
            key: max(suits_lost(entity, everyone[key]), everyone[key].suits_lost)
            for key, entity in matching.found.items()
            if everyone[key].suits
        },
    }
    ejected = [key for key, pilot in pilots.items() if pilot.ejected]
    for key, unit in everyone.items():
        if key in states:
            entered = (states[key], read["hits"].get(key, 0), read["kills"].get(key, 0))
            turn.report(_described(unit, *entered, ejected=key in ejected))
    _warn(turn, battle, file, matching)

    arguments = {**typed, "battle": battle.id}
    for flag, values in read.items():
        given = dict(typed.get(flag) or {})
        overruled = {_meant(company, battle, name) for name in given}
        arguments[flag] = {k: v for k, v in values.items() if k not in overruled} | given
    if file.has_wounds:
        arguments["ejected"] = typed.get("ejected") or ejected or ["none"] * (action == _AMEND)
    return arguments


def _battle(
    turn: Turn, company: Company, action: str, typed: Mapping[str, Any], file: UnitList
) -> Battle:
    """The one named, or else the one that the file's ids were made for, or else the usual one."""
    named = typed.get("battle")
    request = Request(turn.rules, turn.campaign, turn.history, GM, company.id, named)
    marked = next((e.id for e in file.units if e.id.startswith(terms.BATTLE_MARK)), None)
    if marked and not named:
        battles = (found.record for found in request.battles())
        if own := next((b for b in battles if marked.startswith(terms.battle_prefix(b))), None):
            return find_waiting(turn, company, own.id) if action == REPORT else own
    if action == REPORT:
        return find_waiting(turn, company, named)
    return request.find_battle(fought=True).record


def _states(battle: Battle, file: UnitList, matching: Matching) -> dict[str, Damage]:
    everyone, found = battle.friends | battle.enemies, matching.found
    states = {
        key: everyone[key].state.worst(state_of(entity, everyone[key]))
        for key, entity in found.items()
    }
    # `salvage` holds the saver's own wrecks, and also every enemy that is still standing.
    saver = battle.enemies if _is_enemys_record(battle, matching) else battle.friends
    lying = [key for key, entity in found.items() if entity.section in ("salvage", "devastated")]
    wrecks = [key for key in lying if key in saver]
    for name, count in Counter(kill.name for kill in file.kills).items():
        twins = [key for key in lying if key not in saver and found[key].name == name]
        wrecks += sorted(twins, key=lambda key: -states[key].step)[:count]
    return states | {key: states[key].worst(Damage.INOPERABLE) for key in wrecks}


def _marks(battle: Battle, matching: Matching, states: Mapping[str, Damage]) -> dict[str, str]:
    """Of the units that may be the company's afterwards: its own, and the enemy's wrecks."""
    wrecks = {
        key: unit for key, unit in battle.enemies.items() if states.get(key, unit.state).is_out
    }
    kept = battle.friends_of(Part.OWN) | wrecks
    return {key: marks_of(e, kept[key]) for key, e in matching.found.items() if key in kept}


def _is_enemys_record(battle: Battle, matching: Matching) -> bool:
    sections = {(entity.section, key in battle.friends) for key, entity in matching.found.items()}
    return bool(sections & {("survivors", False), ("retreated", True)})


def _pilots(file: UnitList, matching: Matching) -> dict[str, Pilot]:
    """Someone who ejected is listed again on foot, which is how they ended the battle."""
    on_foot = [entity.pilot for entity in file.entities if entity.is_on_foot and entity.pilot]
    pilots = {key: entity.pilot for key, entity in matching.found.items() if entity.pilot}
    for walker in on_foot:
        same = [k for k, p in pilots.items() if (p.id or p.name) == (walker.id or walker.name)]
        same = same or [key for key, pilot in pilots.items() if pilot.name == walker.name]
        same = [key for key in same if pilots[key].ejected or len(same) == 1]
        if len(same) == 1:
            pilots[same[0]] = Pilot(walker.name, hits=walker.hits, ejected=True)
    return pilots


def _kills(battle: Battle, file: UnitList, matching: Matching) -> dict[str, int]:
    """A pilot who is run down on foot is no kill."""
    if not file.is_record or _is_enemys_record(battle, matching):
        return {}
    enemies = {entity.name for key, entity in matching.found.items() if key in battle.enemies}
    credited = Counter(kill.killer for kill in file.kills if kill.killer and kill.name in enemies)
    return {key: credited[e.id] for key, e in matching.found.items() if key in battle.friends}


def _described(unit: Combatant, state: Damage, hits: int, kills: int, *, ejected: bool) -> str:
    parts = [state.value, *["ejected"] * ejected]
    parts += ["pilot killed" if hits == FATAL_HITS else counted(hits, "hit")] if hits else []
    parts += [counted(kills, "kill")] if kills else []
    return f"The file gives {unit.tag} {unit.name}: {', '.join(parts)}."


def _warn(turn: Turn, battle: Battle, file: UnitList, matching: Matching) -> None:
    everyone = battle.friends | battle.enemies
    turn.warnings += file.warnings
    if matching.by_name:
        tags = listed(everyone[key].tag for key in matching.by_name)
        turn.warn(
            Message(
                "Matched by name, having no id: {}. Check them; {battle.amend} corrects.",
                tags,
                spelling="short",
            )
        )
    if matching.strangers:
        turn.warn(f"Not in this battle, and ignored: {_names(matching.strangers)}.")
    if missing := [unit.tag for key, unit in everyone.items() if key not in matching.found]:
        turn.warn(f"Not in the file, and so unchanged: {listed(missing)}.")
    if not file.has_wounds:
        turn.warn(
            Message(
                "MekBay writes no kills, pilots’ hits, ejections or vehicles’ critical hits. "
                "Give any with {kills}, {hits}, {ejected} and {damage}."
            )
        )
    elif not file.is_record:
        turn.warn(
            Message("This is a plain unit list, not a battle record. Give any kills with {kills}.")
        )
    elif _is_enemys_record(battle, matching):
        turn.warn(
            Message("The enemy’s player saved this record. Give the company’s kills with {kills}.")
        )


def _names(entities: list[Entity]) -> str:
    return listed(dict.fromkeys(entity.name for entity in entities))


def _meant(company: Company, battle: Battle, typed: str) -> str | None:
    """The unit that a flag names, the company's own first. The action reports a wrong name."""
    friends = {key: [unit.tag, unit.name] for key, unit in battle.friends.items()}
    for key, unit in battle.friends.items():
        if pilot := company.people.get(unit.pilot or ""):
            friends[key] += [unit.pilot or "", *names_of(pilot)]
    for known in (friends | {key: [unit.name] for key, unit in battle.enemies.items()}, friends):
        with suppress(KitgenError):
            return find(typed, known, "unit")
    return None
