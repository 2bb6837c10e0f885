"""Putting units on the field. The company's own follow the roster until there is a result."""

import re
from collections.abc import Iterable, Sequence

from kitgen.model.battle import Battle, Combatant, Contact, Part, Zone
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.errors import KitgenError
from kitgen.model.people import Level, Person
from kitgen.model.tags import ENEMY_TAGS, FRIENDLY_TAGS, free_tag
from kitgen.model.units import Machine, Unit, Weight
from kitgen.packs.base.battles.system import BattleRules
from kitgen.packs.base.game import CLASSIC, Game, Skills, skills_text
from kitgen.packs.base.points import Fighting
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.base.roster.lances import is_carried
from kitgen.packs.base.roster.skills import ranked_name, starting_skills
from kitgen.packs.base.universe.machines import weight_class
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
    for key, carrier in company.spoils.carriers.items():
        if key in force and carrier in force and is_carried(rules, company, key):
            force[key].rides = force[carrier].tag
    Fighting.of(rules).arrivals(rules, battle, force)
    return force


def fit_units(rules: Rules, company: Company, lance: str) -> dict[str, Unit]:
    return _fit(rules, company, company.units_in(lance))


def _fit(rules: Rules, company: Company, keys: Iterable[str]) -> dict[str, Unit]:
    """A unit may have been sold since it was named."""
    units = {key: company.units[key] for key in keys if key in company.units}
    return {key: unit for key, unit in units.items() if is_fit(rules, company, unit)}


def next_tag(battle: Battle, part: Part, *, is_enemy: bool) -> str:
    prefix = (ENEMY_TAGS if is_enemy else FRIENDLY_TAGS)[part]
    return free_tag(prefix, battle.side(is_enemy=is_enemy))


def add_unit(
    rules: Rules,
    battle: Battle,
    model: Machine,
    level: Level,
    *,
    is_enemy: bool,
    part: Part,
    group: str,
    zone: Zone,
) -> Combatant:
    tag = next_tag(battle, part, is_enemy=is_enemy)
    crew = Game.of(rules).skill_fields(starting_skills(rules, level))
    place = {"tag": tag, "part": part, "group": group, "zone": zone}
    unit = Combatant.model_validate(model.specification() | crew | place)
    Game.of(rules).give_figures(rules, unit)
    battle.side(is_enemy=is_enemy)[tag.lower()] = unit
    return unit


def sight(battle: Battle, group: str, weight: Weight) -> None:
    """Let the players see an enemy group."""
    units = sum(u.group == group and u.counts_for_victory for u in battle.enemies.values())
    battle.contacts.append(Contact(group=group, weight=weight, units=units))


def field_given(rules: Rules, battle: Battle, level: Level, zone: Zone) -> list[Combatant]:
    """The enemies that the battle was booked with."""
    weight = middle_class([weight_class(rules, model) for model in battle.given])
    group = f"{weight.label} force"
    units = [
        add_unit(rules, battle, m, level, is_enemy=True, part=Part.OPFOR, group=group, zone=zone)
        for m in battle.given
    ]
    for unit, written in zip(units, battle.script.enemies if battle.script else (), strict=False):
        unit.pilot_name, unit.abilities = written.pilot or "", list(written.abilities)
        if written.skills:
            skills = Game.of(rules).skill_fields(read_skills(rules, written.skills))
            for name, skill in skills.items():
                setattr(unit, name, skill)
    sight(battle, group, weight)
    battle.given = []
    return units


def level_of_enemy(contract: Contract | None) -> Level:
    return contract.true_enemy.skill if contract else Level.REGULAR


def read_skills(rules: Rules, typed: str) -> Skills:
    """`2/3`, with any mark between the figures."""
    game, figures = Game.of(rules), re.split(r"\s*[-/,\s]\s*", typed)
    allowed = [str(skill) for skill in range(game.worst_skill + 1)]
    if len(figures) == len(CLASSIC.skills):  # a game with one skill takes the first
        figures = figures[: len(game.skills)]
    if len(figures) != len(game.skills) or not set(figures) <= set(allowed):
        example = skills_text(starting_skills(rules, Level.REGULAR))
        raise KitgenError(
            f"'{typed}' cannot be read as {' and '.join(game.skill_names).lower()}.",
            f"Write it as {example}, with figures from 0 to {game.worst_skill}.",
        )
    return tuple(map(int, figures))


def middle_class(weights: Sequence[Weight]) -> Weight:
    return sorted(weights, key=lambda weight: weight.step)[len(weights) // 2]


def group_names(classes: Sequence[Weight], formation: str) -> list[str]:
    """`Heavy lance`, `Light lance 1`, `Light lance 2`."""
    return [
        f"{weight.label} {formation}"
        + (f" {classes[: place + 1].count(weight)}" if classes.count(weight) > 1 else "")
        for place, weight in enumerate(classes)
    ]
