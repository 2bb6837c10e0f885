"""A battle of the GM's own."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.battle import Battle, BattleKind
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Morale, Stage
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Choice, Day, Name
from kitgen.model.messages import Argument, Command, Message
from kitgen.model.names import find
from kitgen.model.units import MOST_TONS, Machine, UnitKind
from kitgen.packs.atb.battles.schedule import book_standard, schedule_big, schedule_special
from kitgen.packs.atb.company.lances import deployed, muster
from kitgen.packs.atb.records import Encounter
from kitgen.packs.base.battles.opening import open_battle
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.packs.base.universe.machines import listed_model, specify
from kitgen.rules.rulebook import Rules

_KINDS = {"battle": BattleKind.STANDARD, "special": BattleKind.SPECIAL, "big": BattleKind.BIG}


class Stance(Choice):
    ATTACKING = "attacking"
    DEFENDING = "defending"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        attack = dict.fromkeys(("att", "attack", "attacker"), "attacking")
        return attack | dict.fromkeys(("def", "defend", "defender"), "defending")


class AddBattle(Arguments):
    scenario: Annotated[str, Positional(), Shown("SCENARIO")] = Field(
        description="Such as stand-up, ambush or convoy-rescue."
    )
    lance: Annotated[str | None, Shown("LANCE")] = Field(
        default=None, description="Who fights a standard battle. Default: the first one deployed."
    )
    side: Stance | None = Field(default=None, description="Default: attacking.")
    enemy: Annotated[list[Name], Shown("MODEL"), Field(max_length=60)] = Field(
        default_factory=list,
        description="An enemy in a standard battle, or NAME=TONS if unlisted. Default: roll them.",
    )
    unit: Annotated[str | None, Shown("UNIT")] = Field(
        default=None, description="Who goes on a special mission. Default: drawn by lot."
    )
    on: Day | None = Field(default=None, description="Default: today.")
    name: Name | None = None
    contract: Annotated[str | None, Shown("CONTRACT")] = Field(
        default=None, description="Default: the main contract."
    )


def add_battle(turn: Turn, company: Company, arguments: AddBattle) -> None:
    """Add a battle of your own to the contract. It is set up, fought and scored like any other."""
    contract, day = _contract(turn, company, arguments.contract), arguments.on or turn.today
    if not turn.today <= day < contract.term[1]:
        raise KitgenError(
            f"A battle cannot be added on {long_date(day)}.",
            f"Give a day from today until the contract ends, on {long_date(contract.term[1])}.",
        )
    table = find(arguments.scenario, scenario_tables(turn.rules), "scenario")
    prefix, _, scenario = table.partition(".")
    kind = _KINDS[prefix]
    usable = {BattleKind.STANDARD: ("lance", "side", "enemy"), BattleKind.SPECIAL: ("unit",)}
    for flag in ("lance", "side", "enemy", "unit"):
        if getattr(arguments, flag) and flag not in usable.get(kind, ()):
            raise KitgenError(
                Message("{} does not apply to {}.", Argument(flag), scenario), "Leave it out."
            )

    battle: Battle | None
    if kind is BattleKind.STANDARD:
        battle = _add_standard(turn, company, contract, arguments, scenario)
    elif kind is BattleKind.SPECIAL:
        unit = company.find_unit(arguments.unit) if arguments.unit else None
        if unit and not is_fit(turn.rules, company, company.units[unit]):
            raise KitgenError(f"{unit} is not fit to fight.", Message("Name another {unit}."))
        if unit and company.units[unit].kind is not UnitKind.MECH:
            turn.forbid(company, f"A special mission is for a ’Mech, not {unit} (special.pilot).")
        battle = schedule_special(turn, company, contract, "gm", day, mission=scenario, unit=unit)
    elif contract.secret.morale is Morale.ROUT:
        raise KitgenError(
            "There are no big battles while the enemy is routed (morale.level).",
            Message(
                "Bring the enemy back first, with {}.", Command("contract.adjust", morale="normal")
            ),
        )
    else:
        battle = schedule_big(turn, company, contract, "gm", day, scenario=scenario)
    assert battle
    battle.name = arguments.name
    if turn.rules.option("battle-choice") == "best":
        battle.to_play = True
    if day == turn.today:
        open_battle(turn, company, battle)


def _contract(turn: Turn, company: Company, typed: str | None) -> Contract:
    active = turn.campaign.contracts_of(company, Stage.ACTIVE, standing=True)
    serving = {contract.id: contract for contract in active if not contract.ends_early}
    if not serving:
        raise KitgenError(
            "A battle belongs to a contract, and the company is not serving one.",
            Message("{contract.add} enters one of your own."),
        )
    if typed:
        return serving[find(typed, {k: c.other_names for k, c in serving.items()}, "contract")]
    return min(serving.values(), key=lambda contract: bool(contract.parent))


def scenario_tables(rules: Rules) -> dict[str, list[str]]:
    """Every table of a battle's terms, a house one too."""
    tables = (rules.table(key) for key in rules.tables if key.partition(".")[0] in _KINDS)
    return {
        table.id: [table.id.partition(".")[2], table.spec.title]
        for table in tables
        if table.spec.by == "side" or "own-zone" in table.spec.rows
    }


def _add_standard(
    turn: Turn, company: Company, contract: Contract, arguments: AddBattle, scenario: str
) -> Battle:
    rules = turn.rules
    if arguments.lance:
        lance = muster(rules, company, company.find_lance(arguments.lance), contract)
    elif lances := deployed(rules, company, contract):
        lance = lances[0]
    else:
        raise KitgenError("No lance is deployed.", Message("Name one with {lance}."))
    if not lance.units:
        raise KitgenError(f"{company.lances[lance.lance].title} has no unit fit to fight.")
    encounter = Encounter(lance, scenario, attacking=arguments.side is not Stance.DEFENDING)
    battle = book_standard(turn, company, contract, encounter, arguments.on or turn.today)
    battle.given = [_enemy(rules, typed) for typed in arguments.enemy]
    battle.hand_picked = bool(arguments.enemy)
    return battle


def _enemy(rules: Rules, typed: str) -> Machine:
    name, sign, tons = typed.rpartition("=")
    if not sign:
        return listed_model(rules, typed, f'For one of your own, add its tons: "{typed}=75".')
    tons = tons.strip()
    if not (name.strip() and tons.isdecimal() and len(tons) < 4 and 0 < int(tons) <= MOST_TONS):
        raise KitgenError(
            f"'{typed}' is not a model and its tons.",
            f'Write it as "Atlas AS7-D=100", with 1 to {MOST_TONS} tons.',
        )
    return specify(rules, name.strip(), tons=int(tons))
