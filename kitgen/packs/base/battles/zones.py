"""`table.zones`: where each side starts, and which edge is its own."""

from dataclasses import dataclass

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, Zone
from kitgen.packs.base.battles.scenario import Scenario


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
