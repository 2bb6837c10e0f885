"""What the players know of a battle, and of the contract's battles before it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from kitgen.model.battle import Battle, Part, Zone
from kitgen.model.contract import Contract
from kitgen.model.dates import MONTH_NAMES
from kitgen.packs.base.papers.story.phrases import versions_of
from kitgen.rules.rulebook import Rules


@dataclass(frozen=True)
class Record:
    """The earlier battles, oldest first. It is empty unless all of them are on file."""

    battles: Sequence[Battle]

    def run_of(self, *, victories: bool) -> int:
        """How many of the latest went that way."""
        results = (battle.result for battle in reversed(self.battles))
        return len(list(takewhile(lambda r: r and r.victory == victories, results)))

    def kills_of(self, pilot: str) -> int:
        return sum(
            battle.result.unit_results[key].kills
            for battle in self.battles
            for key, unit in battle.friends.items()
            if unit.part is Part.OWN and unit.pilot_name == pilot
            if battle.result and key in battle.result.unit_results
        )


def place_of(battle: Battle) -> str:
    return battle.name or battle.scenario_name


def scenario_rows(battle: Battle, ending: str) -> tuple[str, str]:
    """A scenario has a row for each side, or one for both."""
    side = "att" if battle.attacking else "def"
    return f"{battle.scenario}-{side}-{ending}", f"{battle.scenario}-{ending}"


def facts_of(rules: Rules, battle: Battle, contract: Contract | None) -> dict[str, str]:
    """Those that any sentence may use. An empty one rules out the versions that need it."""
    return {
        "PLACE": place_of(battle),
        "WORLD": battle.world,
        "DAY": f"{battle.date.day} {MONTH_NAMES[battle.date.month - 1]}",
        "LANCE": battle.lance_name if battle.lance and not battle.picked else "",
        "COMMANDER": battle.orders.commander if battle.orders else "",
        "TOUR": "contract" if contract and contract.has_paymaster else "",
        "SETTING": _setting(rules, battle),
        "FROM": _direction(battle),
    }


def _setting(rules: Rules, battle: Battle) -> str:
    if not (field := battle.field):
        return ""
    conditions = (field.terrain, field.light, field.weather)
    words = (versions_of(rules, "story.setting", each.id) for each in conditions)
    return ", ".join(versions[battle.number % len(versions)] for versions in words if versions)


def _direction(battle: Battle) -> str:
    """Only of an enemy who comes at the company from one side."""
    field = battle.field
    if not field or battle.attacking or field.enemy_zone is field.own_zone:
        return ""
    return "" if field.enemy_zone in (Zone.CENTRE, Zone.ANY_EDGE) else f"the {field.enemy_zone}"
