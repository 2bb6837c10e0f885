"""Forming lances."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional, Shown
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Name
from kitgen.model.names import new_id, slug
from kitgen.model.people import Person
from kitgen.model.units import Lance, Unit, UnitKind, Weight
from kitgen.model.wording import counted
from kitgen.packs.base.roster.crews import is_on_foot
from kitgen.packs.base.roster.fitness import is_fit
from kitgen.rules.rulebook import Rules

LINE_UNITS = (UnitKind.MECH, UnitKind.VEHICLE, UnitKind.VTOL)


def is_carried(rules: Rules, company: Company, platoon: str) -> bool:
    unit = company.units[platoon]
    carrier = company.units.get(company.spoils.carriers.get(platoon, ""))
    if carrier is None or carrier.lance != unit.lance:
        return False
    return (bool(unit.suits) or is_on_foot(rules, unit)) and is_fit(rules, company, carrier)


def lance_weight(rules: Rules, tons: int) -> Weight | None:
    row = rules.row("lance.composition", tons)
    return None if row.result == "too-heavy" else row.choice(Weight)


_USUAL_SIZE = 4


_NAMES = ("Alpha", "Bravo", "Charlie", "Delta", "Fox", "Gold", "Hotel", "India", "Juliet", "Kilo")


def form_lances(rules: Rules, company: Company) -> None:
    """First lances: an officer to each, and the heavy machines together."""
    crewed = [unit for unit in company.units.values() if unit.pilot and unit.kind in LINE_UNITS]
    crewed.sort(key=lambda unit: -unit.tons)
    leaders = [unit for unit in crewed if has_officer(company, unit)]
    least, most = (max(1, rules.integer("lance.size", end)) for end in ("least", "most"))
    count = min(len(leaders), len(crewed) // least, -(-len(crewed) // _USUAL_SIZE))
    count = max(count, 1 if crewed else 0)
    leaders = leaders[:count]
    others = [unit for unit in crewed if not any(unit is leader for leader in leaders)]
    for number in range(count):
        lance = new_lance(company)
        size = min(most, len(crewed) // count + (number < len(crewed) % count))
        members = leaders[number : number + 1]
        members += [others.pop(0) for _ in range(size - len(members))]
        for unit in members:
            unit.lance = lance


def has_officer(company: Company, unit: Unit) -> bool:
    pilot = company.pilot_of(unit)
    return pilot is not None and pilot.is_officer


def leader_of(company: Company, lance: str) -> Person | None:
    pilots = filter(None, map(company.pilot_of, company.units_in(lance).values()))
    return max((p for p in pilots if p.is_officer), key=lambda p: p.rank, default=None)


def new_lance(company: Company) -> str:
    taken = {lance.name for lance in company.lances.values()}
    name = next((n for n in _NAMES if n not in taken), f"Lance {len(company.lances) + 1}")
    key = new_id(name, company.lances)
    company.lances[key] = Lance(name=name)
    return key


class RemoveLance(Arguments):
    lance: Annotated[str, Positional()]


def remove_lance(turn: Turn, company: Company, arguments: RemoveLance) -> None:
    """Disband a lance. Its units go to the reserve."""
    key = company.find_lance(arguments.lance)
    lance = company.lances[key]
    if any(
        not b.result and key in (b.lance, *b.reinforcing) for b in turn.campaign.battles_of(company)
    ):
        raise KitgenError(
            f"{lance.title} is in the field this week.", "Disband it once its battle is over."
        )
    for unit in company.units_in(key).values():
        unit.lance = None
    del company.lances[key]
    turn.report(f"Disbanded {lance.title}.", company)


class AddLance(Arguments):
    name: Annotated[Name, Positional()]
    unit: Annotated[list[str], Shown("UNIT")] = Field(
        default_factory=list, description="A unit to move into it."
    )


def add_lance(turn: Turn, company: Company, arguments: AddLance) -> None:
    """Form a new lance."""
    lance = Lance(name=arguments.name)
    _refuse_namesake(company, lance)
    key = new_id(slug(arguments.name).removesuffix("-lance"), company.lances)
    company.lances[key] = lance
    for typed in arguments.unit:
        company.units[company.find_unit(typed)].lance = key
    turn.report(
        f"Formed {lance.title}, with {counted(len(company.units_in(key)), 'unit')}.", company
    )


def _refuse_namesake(company: Company, lance: Lance) -> None:
    others = (known for known in company.lances.values() if known is not lance)
    if any(slug(lance.title) == slug(known.title) for known in others):
        raise KitgenError(f"{lance.title} exists already.", "Choose another name.")


class RenameLance(Arguments):
    lance: Annotated[str, Positional()]
    name: Annotated[Name, Positional()] = Field(description="Its new name.")


def rename_lance(turn: Turn, company: Company, arguments: RenameLance) -> None:
    """Give a lance another name. Battles that it has fought keep the old one."""
    key = company.find_lance(arguments.lance)
    lance = company.lances[key]
    before, lance.name = lance.title, arguments.name
    _refuse_namesake(company, lance)
    for battle in turn.campaign.battles_of(company):
        if (battle.lance, battle.lance_name) == (key, before) and not battle.result:
            battle.lance_name = lance.title
            if prompt := turn.campaign.prompts.get(battle.id):
                prompt.question = prompt.question.replace(before, lance.title, 1)
    turn.report(f"{before} is now {lance.title}.", company)
