"""Terrain, map size, light and weather, and where each side starts."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Battlefield, Combatant, Setting, Zone
from kitgen.model.names import title
from kitgen.model.script import Script
from kitgen.model.wording import signed
from kitgen.packs.base.battles.scenario import Scenario
from kitgen.packs.base.game import Game
from kitgen.packs.base.points import Fighting
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Facts, Row


@dataclass(frozen=True)
class Ground:
    start: Zone
    home: Zone
    reinforcements: Zone


def roll_grounds(turn: Turn, battle: Battle, scenario: Scenario) -> tuple[Ground, Ground]:
    """The company's ground, then the enemy's."""
    if scenario.text("own-zone"):
        return _listed_grounds(turn, battle, scenario)
    if scenario.text("attacker", "edge") == "edge":
        edge = _roll_edge(turn, battle)
    else:
        edge = scenario.terms.row("attacker").choice(Zone)

    def zone(name: str, default: Zone) -> Zone:
        row = scenario.terms.get(name)
        if row is None:
            return default
        return edge.opposite if row.text() == "opposite" else row.choice(Zone)

    home = zone("attacker-home", _home_edge(edge))
    far_home = zone("defender-home", home.opposite)
    attacker = Ground(edge, home, home)
    defender = Ground(
        zone("defender", edge.opposite), far_home, zone("defender-reinforces", far_home)
    )
    return (attacker, defender) if battle.attacking else (defender, attacker)


def _listed_grounds(turn: Turn, battle: Battle, scenario: Scenario) -> tuple[Ground, Ground]:
    """For a battle with no attacker or defender."""

    def start(name: str, other: Zone = Zone.CENTRE) -> Zone:
        row = scenario.terms.row(name)
        if row.text() == "edge":
            return _roll_edge(turn, battle)
        return other.opposite if row.text() == "opposite" else row.choice(Zone)

    own = start("own-zone")
    theirs = start("enemy-zone", own)
    if own is not Zone.CENTRE:
        home = _home_edge(own)
    else:
        home = Zone.SOUTH if theirs is Zone.CENTRE else _home_edge(theirs).opposite
    far_home = home.opposite if theirs is Zone.CENTRE else _home_edge(theirs)
    return Ground(own, home, home), Ground(theirs, far_home, far_home)


def _roll_edge(turn: Turn, battle: Battle) -> Zone:
    rolled = turn.roll("map.start", battle.id, reroll=lambda r: r.result in ("centre", "anywhere"))
    return rolled.row.choice(Zone)


def _home_edge(zone: Zone) -> Zone:
    """A corner is at home on the north or south edge that it touches."""
    return next((side for side in (Zone.NORTH, Zone.SOUTH) if zone.startswith(side)), zone)


def roll_battlefield(
    turn: Turn, battle: Battle, own: Ground, enemy: Ground, units: Iterable[Combatant]
) -> Battlefield:
    """Whatever the GM or the scenario fixes is not rolled."""
    rules, scenario = turn.rules, Scenario.of(turn.rules, battle)

    def fixed(term: str) -> Setting | None:
        named = scenario.text(term)
        return _written(rules, battle, term) or (
            Setting(id=named, label=title(named)) if named else None
        )

    template: Setting | None
    if terrain := _written(rules, battle, "terrain"):
        template = roll_template(turn, battle, terrain)
    elif template := fixed("template"):
        terrain = terrain_setting(rules, rules.row("map.fixed", template.id))
    else:
        terrain = roll_terrain(turn, battle)
        template = roll_template(turn, battle, terrain)
    width, height = scenario.integer("width"), scenario.integer("height")
    across = down = 1
    if table := Game.of(rules).open_table:
        width, height = (int(rules.option(side)) for side in table.sides)
    else:
        if not width:
            width, height = roll_size(turn, battle)
        across, down = mapsheets(turn.rules, width, height)
    light = fixed("light") or roll_light(turn, battle)
    return Battlefield(
        terrain=terrain,
        template=template,
        light=light,
        weather=fixed("weather") or roll_weather(turn, battle, units, light),
        width=width,
        height=height,
        sheets_across=across,
        sheets_down=down,
        own_zone=own.start,
        enemy_zone=enemy.start,
        own_home=own.home,
        enemy_home=enemy.home,
        own_reinforcements=own.reinforcements,
        enemy_reinforcements=enemy.reinforcements,
    )


def conditions(rules: Rules) -> dict[str, dict[str, Row]]:
    """What a GM may set the terrain, the light and the weather to."""
    strengths = {column.key: column.rows for column in rules.table("map.weather-strength").columns}
    kinds = rules.column("map.weather").rows
    rows = {
        "terrain": rules.column("map.terrain").rows,
        "light": rules.column("map.light").rows,
        "weather": [row for kind in kinds for row in strengths.get(kind.result, [kind])],
    }
    return {name: {row.result: row for row in found} for name, found in rows.items()}


def _written(rules: Rules, battle: Battle, condition: str) -> Setting | None:
    word = battle.written(condition)
    if not word or (row := conditions(rules)[condition].get(word)) is None:
        return None
    if condition == "terrain":
        return terrain_setting(rules, row)
    return _light(row) if condition == "light" else _weather(rules, row)


def follow_the_script(turn: Turn, battle: Battle, before: Script) -> None:
    """After the GM has rewritten a battle that is set up already."""
    field = battle.field
    assert field
    for condition in conditions(turn.rules):
        setting = _written(turn.rules, battle, condition)
        if setting and setting.id != getattr(before, condition):
            if condition == "terrain" and setting.id != field.terrain.id:
                field.template = roll_template(turn, battle, setting)
            setattr(field, condition, setting)


def roll_terrain(turn: Turn, battle: Battle) -> Setting:
    if fixed := Fighting.of(turn.rules).terrain(turn.rules, battle):
        return fixed
    scenario = Scenario.of(turn.rules, battle)
    barred = scenario.text("no-terrain").split()
    table = scenario.text("terrain", "map.terrain")
    rolled = turn.roll(table, battle.id, reroll=lambda row: row.result in barred)
    return terrain_setting(turn.rules, rolled.row)


def terrain_setting(rules: Rules, row: Row) -> Setting:
    sheets = rules.column("map.sheets").get(row.result)
    return _setting(row, f"{sheets.label}." if sheets else "")


def roll_template(turn: Turn, battle: Battle, terrain: Setting) -> Setting:
    if not any(column.key == terrain.id for column in turn.rules.table("map.template").columns):
        return Setting(id=terrain.id, label=terrain.label)  # a house terrain
    return _setting(turn.roll("map.template", battle.id, {"terrain": terrain.id}).row)


def roll_size(turn: Turn, battle: Battle) -> tuple[int, int]:
    rules = turn.rules
    scenario = Scenario.of(rules, battle)
    base = turn.roll("map.size", battle.id).row
    lances = 1 + scenario.integer("allied-lances") + len(battle.contacts)
    extra = lances * rules.integer("table.mapsheets", "per-lance") + scenario.integer("map-bonus")
    least = rules.integer("table.mapsheets", "least")
    return max(least, base.integer("width") + extra), max(least, base.integer("height") + extra)


def mapsheets(rules: Rules, width: int, height: int) -> tuple[int, int]:
    """`table.mapsheets`: sheets across and down, cut to what fits the table."""

    def sheets(length: int, side: str) -> int:
        per_sheet = rules.integer("table.mapsheets", side)
        return max(1, (2 * length + per_sheet) // (2 * per_sheet))  # to the nearest, halves up

    across, down = sheets(width, "sheet-width"), sheets(height, "sheet-height")
    while across * down > int(rules.option("sheet-limit")):
        across, down = (across - 1, down) if across >= down else (across, down - 1)
    return across, down


def _stops_the_shooting(rules: Rules, light: str, weather: str) -> bool:
    if not rules.is_on("mild-weather"):
        return False
    rows = (row for row in rules.column("map.light").rows if row.result == light)
    dark, sky = next(rows, None), rules.column("table.weather").get(weather)
    parts = [row.integer(name, 0) for row, name in ((dark, "to-hit"), (sky, "worst")) if row]
    return sum(parts) > rules.integer("evening.limits", "to-hit")


def _roll_bearable(
    turn: Turn, table: str, battle: Battle, facts: Facts, is_barred: Callable[[Row], bool]
) -> Row:
    """A house table of nothing but foul weather stands as it is."""
    has_relief = not all(map(is_barred, turn.rules.resolve(table, facts)[1].rows))
    return turn.roll(table, battle.id, facts, reroll=is_barred if has_relief else None).row


def roll_light(turn: Turn, battle: Battle, weather: str = "") -> Setting:
    row = _roll_bearable(
        turn, "map.light", battle, {}, lambda r: _stops_the_shooting(turn.rules, r.result, weather)
    )
    return _light(row)


def _light(row: Row) -> Setting:
    to_hit = row.integer("to-hit", 0)
    return _setting(row, f"{signed(to_hit)} to hit without a searchlight." if to_hit else "")


def roll_weather(turn: Turn, battle: Battle, units: Iterable[Combatant], light: Setting) -> Setting:
    rules = turn.rules
    strengths = {column.key: column.rows for column in rules.table("map.weather-strength").columns}

    def is_never_mild(kind: Row) -> bool:
        rows = strengths.get(kind.result, [kind])
        return all(_stops_the_shooting(rules, light.id, row.result) for row in rows)

    row = _roll_bearable(turn, "map.weather", battle, {}, is_never_mild)
    if row.result in strengths:
        return _roll_strength(turn, battle, row.result, list(units), light)
    return _weather(rules, row)


def bearable_weather(
    turn: Turn, battle: Battle, weather: Setting, units: list[Combatant]
) -> Setting:
    """`table.weather`: the same weather, at another strength if a latecomer cannot survive it."""
    assert battle.field
    if not battle.written("weather") and _is_deadly(turn.rules, weather.id, units):
        for column in turn.rules.table("map.weather-strength").columns:
            if any(row.result == weather.id for row in column.rows):
                return _roll_strength(turn, battle, column.key, units, battle.field.light)
    return weather


def _is_deadly(rules: Rules, weather: str, units: list[Combatant]) -> bool:
    effect = rules.column("table.weather").get(weather)
    victims = effect.words("too-much-for") if effect else []
    return any(unit.kind in victims or unit.motive in victims for unit in units)


def _roll_strength(
    turn: Turn, battle: Battle, weather: str, units: list[Combatant], light: Setting
) -> Setting:
    def is_too_much(row: Row) -> bool:
        is_blinding = _stops_the_shooting(turn.rules, light.id, row.result)
        return is_blinding or _is_deadly(turn.rules, row.result, units)

    row = _roll_bearable(turn, "map.weather-strength", battle, {"weather": weather}, is_too_much)
    return _weather(turn.rules, row)


def _weather(rules: Rules, row: Row) -> Setting:
    effect = rules.column("table.weather").get(row.result)
    if effect is None:
        return _setting(row)
    piloting = effect.text("piloting", "")
    return _setting(
        row, f"To hit: {effect.text('attacks')}." + (f" Piloting {piloting}." if piloting else "")
    )


def _setting(row: Row, effect: str = "") -> Setting:
    return Setting(id=row.result, label=row.label, effect=effect)
