"""What an evening can hold: `table.opfor-limit`."""

from collections import Counter

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Part
from kitgen.model.wording import listed
from kitgen.packs.atb.battles.own_force import own_force
from kitgen.packs.atb.battles.resolving import strength


def trim_opfor(turn: Turn, battle: Battle) -> None:
    """The weakest starting enemies stay at home until the fight is fair."""
    rules = turn.rules
    if battle.hand_picked or not rules.is_on("opfor-limit"):
        return
    company = turn.campaign.companies[battle.company]
    friends = [*own_force(rules, company, battle).values(), *battle.friends.values()]
    allowed = strength(rules, friends) * int(rules.option("opfor-share"))
    starting = {key: unit for key, unit in battle.enemies.items() if not unit.reinforcement}
    mobile = [key for key, unit in starting.items() if unit.part in (Part.OPFOR, Part.INFANTRY)]
    removed = []
    for key in sorted(mobile, key=lambda key: starting[key].bv)[:-1]:
        if 100 * strength(rules, starting.values()) <= allowed:
            break
        removed.append(starting.pop(key))
        del battle.enemies[key]
    if removed:
        gone = Counter(unit.group for unit in removed if unit.part is Part.OPFOR)
        for contact in battle.contacts:
            contact.units = max(0, contact.units - gone[contact.group])
        battle.contacts = [contact for contact in battle.contacts if contact.units]
        turn.report(f"The OpFor limit leaves out {listed(unit.name for unit in removed)}.")
