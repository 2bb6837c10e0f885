"""A region's battle, as AtB's rules set it up: its ground, its militia and who may fight."""

from collections.abc import Callable

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle, BattleKind, Part, Setting, Zone
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Force, Quality
from kitgen.model.people import Level, Person
from kitgen.model.units import Machine, Weight
from kitgen.model.working import Modifier
from kitgen.packs.atb.battles import setup
from kitgen.packs.atb.battles.sides import Side
from kitgen.packs.atb.materiel.markets import roll_civilian
from kitgen.packs.base.battles.battlefield import terrain_setting
from kitgen.packs.base.battles.opening import battlefield_name
from kitgen.packs.base.battles.scenario import weights_in
from kitgen.packs.base.universe.factions import REBELS, party
from kitgen.packs.base.universe.machines import roll_model
from kitgen.packs.nobles import land
from kitgen.packs.nobles.duty import is_home
from kitgen.packs.nobles.fronts import at_home, detachment
from kitgen.packs.nobles.relief import can_be_relieved
from kitgen.packs.nobles.state import PACK, Defence, defence_of, has_house, house_of
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

MILITIA = "Militia"


def set_up(turn: Turn, company: Company, battle: Battle) -> bool:
    """The region is read on the day, since it may have changed since the roll."""
    rules, house = turn.rules, house_of(company)
    if not is_home(turn, battle.contract):
        return setup.set_up(turn, company, battle)
    if not house.regions:
        return False
    defence = battle.kept_by(PACK, Defence)
    if region := house.regions.get(battle.lance):
        defence.region = region.model_copy(deep=True)
        defence.capitol = land.capitol_of(rules, house) == battle.lance
        battle.lance_weight = land.weight_of(rules, region)
        battle.name = battle.name or battlefield_name(turn, battle, region.name)

    duty = turn.campaign.contracts[battle.contract]
    enemy, force = duty.enemy, duty.secret.enemy
    if defence.event:
        _raise_rebels(turn, duty, battle, rules.row("nobles.events", defence.event))
    is_on = setup.set_up(turn, company, battle)
    duty.enemy, duty.secret.enemy = enemy, force
    for unit in [*battle.friends.values(), *(battle.fit.friends if battle.fit else ())]:
        if battle.field and unit.group == MILITIA:
            unit.zone = battle.field.own_zone
    return is_on


def _raise_rebels(turn: Turn, duty: Contract, battle: Battle, unrest: Row) -> None:
    """They stand in for the year's enemy while the battle is set up."""
    civilians, lance = unrest.integer("civilians", 0), unrest.text("lance", "rolled")
    quality = turn.rules.row("opfor.irregulars", REBELS).choice(Quality, "quality")
    duty.secret.enemy = Force(
        skill=Level.GREEN if civilians else duty.true_enemy.skill, quality=quality
    )
    duty.enemy = party(turn.rules, REBELS, turn.today.year)
    given: list[Machine] = [roll_civilian(turn, f"{battle.id}.e{n + 1}") for n in range(civilians)]
    if lance != "rolled":
        facts = {"weight": unrest.choice(Weight, "lance")}
        weights = weights_in(turn.roll("opfor.weights", battle.id, facts).row)
        given += [
            roll_model(turn, f"{battle.id}.e{number}", duty.enemy.units, weight, quality)
            for number, weight in enumerate(weights, start=1)
        ]
    battle.given = given


def raise_militia(turn: Turn, battle: Battle) -> None:
    defence, company = defence_of(battle), turn.campaign.companies[battle.company]
    if defence and defence.region:
        allies = Side.allies(turn, battle, turn.campaign.contracts[battle.contract])
        for _ in range(land.militia_of(turn.rules, company, defence.region)):
            model = roll_civilian(turn, allies.subject(Part.ALLY))
            allies.add(Part.ALLY, MILITIA, Zone.CENTRE, model, Level.GREEN)


def terrain(rules: Rules, battle: Battle) -> Setting | None:
    defence = defence_of(battle)
    if defence and defence.region:
        return terrain_setting(rules, land.terrain_of(rules, defence.region.terrain))
    return None


def enemy_bonus(rules: Rules, battle: Battle) -> list[Modifier]:
    defence = defence_of(battle)
    if not (defence and defence.region):
        return []
    each = rules.integer("nobles.battles", "per-facility")
    return [Modifier(label="Facilities", value=each * land.further_facilities(defence.region))]


def commander(_: Rules, __: Company, battle: Battle, officer: Person | None) -> Person | None:
    """At home, officer skills have the effects of `nobles.officer-skills` and no others."""
    if officer and defence_of(battle):
        return officer.model_copy(update={"leadership": 0, "tactics": 0, "strategy": 0})
    return officer


def is_defended(rules: Rules, company: Company, battle: Battle) -> bool:
    """The militia fights without a garrison, and help may yet come."""
    defence = defence_of(battle)
    if not (defence and defence.region):
        return False
    has_help = battle.friends_of(Part.ALLY) or defence.called or battle.also
    return bool(has_help) or can_be_relieved(rules, company, battle)


def add_orders(_: Rules, __: Company, battle: Battle) -> None:
    orders = battle.orders
    assert orders
    orders.notes = [
        "A victory wins the Star League ’Mech, for the liege unless your title has room."
        if "wins the Star League" in note
        else note
        for note in orders.notes
    ]
    if defence_of(battle):
        orders.notes = [note for note in orders.notes if "ends the contract" not in note]
        orders.notes.append("At home, officers’ skills give no rerolls or other usual effects.")
        orders.victory_points = orders.defeat_points = 0


def is_garrison(company: Company, lance: str) -> bool:
    return has_house(company) and lance in house_of(company).regions


def serving(company: Company, contract: Contract | None) -> Company:
    if not has_house(company):
        return company
    return at_home(company) if contract and contract.standing else detachment(company)


def force_for(company: Company, battle: Battle) -> Company:
    return at_home(company) if defence_of(battle) else detachment(company)


def keep_to_their_front(
    usual: Callable[..., None], turn: Turn, company: Company, arguments: object
) -> None:
    """For the commands that name who fights."""

    def strays() -> set[tuple[str, str]]:
        home = at_home(company)
        return {
            (battle.id, key)
            for battle in turn.campaign.battles_of(company)
            if not battle.result
            for key in (*battle.picked, *filter(None, [battle.lance]))
            if key in (company.units if battle.kind is not BattleKind.STANDARD else company.lances)
            if is_home(turn, battle.contract) != (key in home.units or key in home.lances)
        }

    before = strays()
    usual(turn, company, arguments)
    for _, key in sorted(strays() - before):
        turn.forbid(
            company,
            f"{key} cannot fight there. Garrisons fight at home, and crusaders abroad "
            "(nobles.crusade).",
        )
