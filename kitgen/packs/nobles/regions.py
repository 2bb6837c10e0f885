"""Gaining and losing regions."""

from collections.abc import Collection

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.messages import Command
from kitgen.model.names import new_id, slug
from kitgen.model.wording import cbills
from kitgen.packs.nobles import land
from kitgen.packs.nobles.limits import review
from kitgen.packs.nobles.state import LostRegion, Region, house_of

ADD = "landhold.add"


def roll_region(turn: Turn, subject: str, barred: Collection[str] = ()) -> str:
    return turn.roll("nobles.terrain", subject, reroll=lambda row: row.result in barred).result


def add_region(
    turn: Turn, company: Company, subject: str, terrain: str, name: str | None = None
) -> str:
    regions = house_of(company).regions
    taken = {*regions, *company.lances}
    is_crowded = len(taken) * 2 > len(turn.rules.column("names.place").rows)
    stem = name
    if name is None:
        stem = turn.roll(
            "names.place", subject, reroll=None if is_crowded else lambda r: slug(r.label) in taken
        ).label
        word = turn.rules.column("nobles.region-names").get(terrain)
        name = f"{stem} {word.result}" if word else stem
    key, row = new_id(stem or name, taken), land.terrain_of(turn.rules, terrain)
    regions[key] = Region(name=name, terrain=terrain, acquired=turn.today)
    turn.report(
        f"The house holds {name}: {row.label}, taxed at {cbills(row.number('tax'))}.",
        company,
    )
    review(turn, company)
    return key


def give_up(turn: Turn, company: Company, key: str) -> LostRegion:
    """Its facilities go with it, and its garrison to the reserve."""
    garrison = company.units_in(key)
    for unit in garrison.values():
        unit.lance = None
    lost = LostRegion(id=key, region=house_of(company).regions.pop(key), garrison=list(garrison))
    lost.lance = company.lances.pop(key, None)
    review(turn, company)
    return lost


def take_back(turn: Turn, company: Company, lost: LostRegion) -> None:
    house_of(company).regions.setdefault(lost.id, lost.region)
    if lost.lance:
        company.lances.setdefault(lost.id, lost.lance)
    review(turn, company)
    for key in lost.garrison:
        if unit := company.units.get(key):
            unit.lance = unit.lance or lost.id


def drop_lost_battles(turn: Turn, company: Company) -> None:
    """Nobody fights for a region that has gone. With the last, the campaign is over."""
    campaign = turn.campaign
    for battle in campaign.battles_of(company):
        if not battle.result and battle.lance and battle.lance not in company.lances:
            del campaign.battles[battle.id]
            campaign.prompts.pop(battle.id, None)
    mourn(turn, company)


def mourn(turn: Turn, company: Company) -> None:
    turn.answered(company, ADD)
    if not house_of(company).regions and not turn.unattended:
        turn.ask(
            f"fallen-{company.id}",
            company,
            ADD,
            "The house has lost its last region, and the campaign is over (nobles.region-loss).",
            optional=True,
            answers={
                "Print its story": Command("print", "yearbook"),
                "Go on as mercenaries": Command("pack.off", "nobles"),
                "Or grant it new land": Command("landhold.add"),
            },
        )


def stay_fallen(_turn: Turn, _company: Company, _prompt: str) -> None:
    """Only a GM grants a fallen house new land."""
