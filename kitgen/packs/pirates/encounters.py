"""Monday's rolls on a raid: `pirates.lay-low` and `pirates.old-modifiers`."""

from dataclasses import replace

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Upshot
from kitgen.model.working import Modifier
from kitgen.packs.atb.battles.schedule import read_encounter, roll_type
from kitgen.packs.atb.records import Encounter, Muster
from kitgen.packs.pirates.state import Affected, effects_on, raid_of


def roll_week(
    turn: Turn, company: Company, contract: Contract, lances: list[Muster]
) -> list[Encounter] | None:
    raid = raid_of(contract)
    if raid is None:
        return None
    roll = _roll_for_hunters if raid.hunted else roll_type
    met = {lance.lance: roll(turn, company, contract, lance) for lance in lances}

    number = sum(int(effect.by) for effect in effects_on(company, Affected.BATTLES, turn.today))
    again = [lance for lance in lances if (met[lance.lance] is None) is (number > 0)]
    for _ in range(min(abs(number), len(again))):
        lance = turn.pick("pirates.old-modifiers", company.id, again)
        again = [other for other in again if other is not lance]
        met[lance.lance] = roll(turn, company, contract, lance)
    return [encounter for encounter in met.values() if encounter]


def _roll_for_hunters(
    turn: Turn, company: Company, contract: Contract, lance: Muster
) -> Encounter | None:
    usual = [
        *turn.rules.table("battle.type").modifiers({"morale": contract.secret.morale}),
        *contract.effects_on(Upshot.BATTLES, turn.today),
    ]
    rolled = turn.roll(
        "battle.type",
        f"{company.id}.{lance.lance}",
        {"role": turn.rules.row("pirates.terms", "hunters-role").text()},
        plus=[Modifier(label=f"{m.label}, reversed", value=-m.value) for m in usual],
    )
    theirs = read_encounter(turn, company, lance, rolled)
    return replace(theirs, attacking=not theirs.attacking) if theirs else None
