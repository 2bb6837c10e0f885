"""The company's own units in a battle. They follow the roster until the result is entered."""

from collections.abc import Iterable

from kitgen.model.battle import Battle, Combatant, Part, Zone
from kitgen.model.company import Company
from kitgen.model.people import Person
from kitgen.model.units import Unit
from kitgen.packs.base.battles.system import BattleRules
from kitgen.packs.base.game import Game
from kitgen.packs.base.points import Fighting
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.base.roster.skills import ranked_name
from kitgen.rules.rulebook import Rules


def starters(rules: Rules, company: Company, battle: Battle) -> dict[str, Unit]:
    """The lance, or the units picked in its place, as far as they are fit to fight."""
    if not battle.picked:
        return fit_units(rules, company, battle.lance)
    by_lance = (key for key in company.unit_tags(loose=True) if key in battle.picked)
    return _fit(rules, company, by_lance)


def battle_commander(rules: Rules, company: Company, battle: Battle) -> Person | None:
    """The highest-ranking officer among those who start the battle."""
    pilots = [company.pilot_of(unit) for unit in starters(rules, company, battle).values()]
    officers = [pilot for pilot in pilots if pilot and pilot.is_officer]
    senior = max(officers, key=lambda officer: officer.rank, default=None)
    return Fighting.of(rules).commander(rules, company, battle, senior)


def own_force(rules: Rules, company: Company, battle: Battle) -> dict[str, Combatant]:
    tags, field, game = company.unit_tags(loose=True), battle.field, Game.of(rules)
    force: dict[str, Combatant] = {}

    def send(key: str, unit: Unit, *, is_late: bool = False) -> None:
        pilot, lance = company.pilot_of(unit), company.lances.get(unit.lance or "")
        assert pilot
        zone = Zone.CENTRE
        if field:
            zone = field.own_reinforcements if is_late else field.own_zone
        going_in = {
            "tag": tags[key],
            "part": Part.OWN,
            "group": lance.title if lance else "Unassigned",
            **game.skill_fields(game.field_skills(pilot)),
            "zone": zone,
            "reinforcement": is_late,
            "player_runs": True,
            "pilot": unit.pilot,
            "pilot_name": ranked_name(rules, pilot),
            "abilities": pilot.abilities,
            **unit.damage(),
            "hits": pilot.hits,
        }
        force.setdefault(key, Combatant.model_validate(unit.specification() | going_in))

    for key, unit in (starters(rules, company, battle) | _fit(rules, company, battle.also)).items():
        send(key, unit)
    for late in battle.reinforcing:
        for key, unit in fit_units(rules, company, late).items():
            send(key, unit, is_late=True)
    BattleRules.of(rules).delay_arrivals(rules, company, battle, force)
    benched = battle.fit.benched if battle.fit else ()
    force = {key: unit for key, unit in force.items() if key not in benched}
    Fighting.of(rules).arrivals(rules, battle, force)
    return force


def fit_units(rules: Rules, company: Company, lance: str) -> dict[str, Unit]:
    return _fit(rules, company, company.units_in(lance))


def _fit(rules: Rules, company: Company, keys: Iterable[str]) -> dict[str, Unit]:
    """A unit may have been sold since it was named."""
    units = {key: company.units[key] for key in keys if key in company.units}
    return {key: unit for key, unit in units.items() if is_fit(rules, company, unit)}
