"""A battle of the GM's own."""

from datetime import date
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.battle import Battle, BattleKind, Stance
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Morale, Stage
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError, Problem
from kitgen.model.fields import Day
from kitgen.model.messages import Argument, Command, Message
from kitgen.model.names import find
from kitgen.model.units import UnitKind
from kitgen.model.wording import listed
from kitgen.packs.atb.battles.schedule import book_standard, schedule_big, schedule_special
from kitgen.packs.atb.company.lances import deployed, muster
from kitgen.packs.atb.points import Lances
from kitgen.packs.atb.records import Encounter, Muster
from kitgen.packs.base.battles.opening import open_battle
from kitgen.packs.base.battles.scenario import KINDS, scenario_tables
from kitgen.packs.base.battles.writing import Writing, about, write
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.rules.rulebook import Rules

# Terms that bring an employer's units or score to the field.
_NEED_AN_EMPLOYER = ("civilians", "turrets", "allied-lances", "bonus-dice")
# And those that give a battle a purpose of its own, which the GM's story might not suit.
_HAVE_A_PLOT = (*_NEED_AN_EMPLOYER, "attacker-home", "scout-turns")
_NO_CONTRACT = "none"


class _Booking(Arguments):
    scenario: Annotated[str | None, Positional(), Shown("SCENARIO")] = Field(
        default=None, description="Such as stand-up, ambush or convoy-rescue. Default: rolled."
    )
    lance: Annotated[str | None, Shown("LANCE")] = Field(
        default=None, description="Who fights a standard battle. Default: the first one deployed."
    )
    side: Stance | None = Field(default=None, description="Default: attacking.")
    unit: Annotated[str | None, Shown("UNIT")] = Field(
        default=None, description="Who goes on a special mission. Default: drawn by lot."
    )
    on: Day | None = Field(default=None, description="Default: today.")
    contract: Annotated[str | None, Shown("CONTRACT")] = Field(
        default=None, description="The one that it counts for, or 'none'. Default: the main one."
    )


class AddBattle(Writing, _Booking):
    pass


def add_battle(turn: Turn, company: Company, arguments: AddBattle) -> None:
    """Add a battle of your own. What you leave out is rolled, and it is fought like any other."""
    with about("contract"):
        contract = _contract(turn, company, arguments.contract)
    day = arguments.on or turn.today
    with about("on"):
        _check_day(turn, contract, day)
    with about("scenario"):
        table = _scenario(turn, company, contract, arguments.scenario)
    prefix, _, scenario = table.partition(".")
    kind = KINDS[prefix]
    usable = {BattleKind.STANDARD: ("lance", "side", "enemy"), BattleKind.SPECIAL: ("unit",)}
    for flag in ("lance", "side", "enemy", "unit"):
        if getattr(arguments, flag) and flag not in usable.get(kind, ()):
            cause = Message("{} does not apply to {}.", Argument(flag), scenario)
            raise KitgenError([Problem(cause, "Leave it out.", (flag,))])

    if kind is BattleKind.STANDARD:
        with about("lance"):
            lance = _lance(turn.rules, company, contract, arguments.lance)
        encounter = Encounter(lance, scenario, attacking=arguments.side is not Stance.DEFENDING)
        battle = book_standard(turn, company, contract, encounter, day)
    else:
        assert contract
        battle = _add_event(turn, company, contract, arguments, table)
    write(turn, battle, arguments)
    if not contract:
        battle.enemy = "Unidentified"
    if battle.script or not contract or turn.rules.option("battle-choice") == "best":
        battle.to_play = True
    if day == turn.today:
        open_battle(turn, company, battle)
    elif battle.script:
        booked = "{} is booked. Its odds and papers come on that day: use {} to reach it."
        turn.report(Message(booked, battle.name or battle.summary, Command("advance")))


def _contract(turn: Turn, company: Company, typed: str | None) -> Contract | None:
    active = turn.campaign.contracts_of(company, Stage.ACTIVE, standing=True)
    serving = {contract.id: contract for contract in active if not contract.ends_early}
    if typed and typed.lower() == _NO_CONTRACT:
        return None
    if typed:
        return serving[find(typed, {k: c.other_names for k, c in serving.items()}, "contract")]
    return min(serving.values(), key=lambda contract: bool(contract.parent), default=None)


def _check_day(turn: Turn, contract: Contract | None, day: date) -> None:
    if day < turn.today or (contract and day >= contract.term[1]):
        last = f" until the contract ends, on {long_date(contract.term[1])}" if contract else " on"
        raise KitgenError(
            f"A battle cannot be added on {long_date(day)}.", f"Give a day from today{last}."
        )


def _scenario(turn: Turn, company: Company, contract: Contract | None, typed: str | None) -> str:
    rules, tables = turn.rules, scenario_tables(turn.rules)
    if typed is None:
        plain = _standard_without(rules, _HAVE_A_PLOT)
        return turn.pick("battle.own", f"{company.id}.scenario", plain)
    table = find(typed, tables, "scenario")
    if not contract and table not in (free := _standard_without(rules, _NEED_AN_EMPLOYER)):
        raise KitgenError(
            f"{tables[table][-1]} needs an employer, and this battle has no contract.",
            f"Choose {listed((tables[key][0] for key in free), 'or')}.",
        )
    return table


def _standard_without(rules: Rules, terms: tuple[str, ...]) -> list[str]:
    return [
        key
        for key in scenario_tables(rules)
        if KINDS[key.partition(".")[0]] is BattleKind.STANDARD
        and not any(column.get(term) for column in rules.table(key).columns for term in terms)
    ]


def _lance(rules: Rules, company: Company, contract: Contract | None, typed: str | None) -> Muster:
    if typed:
        lance = muster(rules, company, company.find_lance(typed), contract)
        if not lance.units:
            raise KitgenError(f"{company.lances[lance.lance].title} has no unit fit to fight.")
        return lance
    if contract:
        # The GM's story does not wait for the week's roles, so a reserve lance will do.
        serving = Lances.of(rules).serving(company, contract).lances
        reserves = (muster(rules, company, key, contract) for key in serving)
        lances = deployed(rules, company, contract) or [m for m in reserves if not m.problem]
    else:
        lances = [muster(rules, company, key, None) for key in company.lances]
        lances = sorted((each for each in lances if each.units), key=lambda e: bool(e.problem))
    if not lances:
        raise KitgenError(
            "No lance is ready to fight.", Message("To send one as it is, name it with {lance}.")
        )
    return lances[0]


def _add_event(
    turn: Turn, company: Company, contract: Contract, arguments: AddBattle, table: str
) -> Battle:
    """A special mission or a big battle."""
    (prefix, _, scenario), day = table.partition("."), arguments.on or turn.today
    if KINDS[prefix] is BattleKind.SPECIAL:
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
    return battle
