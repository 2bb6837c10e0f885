"""Battles against a known enemy, so that a test can dictate what follows them."""

from datetime import date, timedelta

from kitgen.model.battle import Battle, Combatant
from kitgen.packs.atb.battles.schedule import schedule_special
from kitgen.packs.base.battles.opening import open_battles
from tests.playing import Table

MONDAY = date(3025, 1, 3)
NO_BATTLE = 50


def on_contract(today=MONDAY, *, cash=1_000_000, options=(), **terms):
    """Alpha Lance, of four 'Mechs, on a contract that starts today."""
    table = Table(today, cash=cash, **dict(options))
    table.lance("alpha")
    return table, table.contract(**terms)


def meet(table, *enemies, scenario="stand-up", attacking=True, key=None):
    """Open a battle today. Each enemy is the facts that differ from a Regular 50-tonner's."""
    campaign = table.campaign
    key = key or f"battle-{len(campaign.battles) + 1}"
    campaign.battles[key] = Battle(
        id=key,
        company="wolves",
        contract=campaign.running_contract(table.company).id,
        date=table.turn.today,
        scenario=scenario,
        attacking=attacking,
        lance="alpha",
        lance_name="Alpha Lance",
        lance_role=table.company.lances["alpha"].role,
        lance_weight="medium",
    )
    open_battles(table.turn, table.company)
    battle = campaign.battles[key]
    if not battle.result:
        usual = {"tons": 50, "price": 4_000_000, "part": "opfor", "group": "1", "zone": "north"}
        usual |= {"gunnery": 4, "piloting": 5, "bv": 1000, "walk": 4}
        battle.enemies = {
            f"e{n}": Combatant.model_validate(usual | {"name": f"Foe {n}", "tag": f"E{n}"} | facts)
            for n, facts in enumerate(enemies or [{}] * 4, start=1)
        }
    return key


def report(table, key, result="victory", **facts):
    table.do("battle.report", battle=key, result=result, **facts)
    return table.campaign.battles[key].result


def mission(table, contract, name, **terms):
    """Open a special mission today."""
    turn, company = table.turn, table.company
    battle = schedule_special(turn, company, contract, "test", turn.today, mission=name, **terms)
    open_battles(turn, company)
    return battle


def fight(table, *enemies, result="victory", **facts):
    return report(table, meet(table, *enemies), result, **facts)


def pass_monday(table):
    """Run to Tuesday, passing every question by. No lance meets the enemy."""
    tuesday = table.turn.today + timedelta(days=1)
    table.dice("battle.type", NO_BATTLE)
    for _ in range(3):
        table.advance(tuesday)


def platoon(table, name="Grey", **facts):
    table.do("unit.add-platoon", name=name, **facts)
    return list(table.company.units)[-1]


def said(table):
    return "\n".join(line.text for line in table.turn.lines)
