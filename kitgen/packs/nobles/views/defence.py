"""The briefing for a region's defence."""

from dataclasses import dataclass

from kitgen.model.battle import Battle, Combatant, Part
from kitgen.model.company import Company
from kitgen.model.dates import long_date, weekday
from kitgen.model.errors import KitgenError
from kitgen.model.wording import counted
from kitgen.packs.base.game import Game
from kitgen.packs.base.papers.common.engagement import Engagement, movement, skills
from kitgen.packs.nobles import land, relief
from kitgen.packs.nobles.defence import MILITIA
from kitgen.packs.nobles.state import Defence, defence_of, house_of
from kitgen.packs.nobles.views.lines import UnitLine, chance_of, money, unit_line
from kitgen.rules.rulebook import Rules
from kitgen.views.frame import Field, Frame
from kitgen.views.request import Request


@dataclass(frozen=True)
class Defender:
    tag: str
    name: str
    crew: str
    skills: str
    movement: str
    turn: int


@dataclass(frozen=True)
class OnCall:
    unit: UnitLine
    region: str
    turn: int


@dataclass(frozen=True)
class DefenceView:
    frame: Frame
    bill: str
    defeat: str
    garrison: tuple[Defender, ...]
    militia: tuple[Defender, ...]
    hospital: str
    allowance: str
    on_call: tuple[OnCall, ...]


def region_battles(request: Request) -> list[str]:
    battles = request.books().battles_of(request.find_company())
    return [b.id for b in battles if b.is_waiting and (held := defence_of(b)) and held.region]


def defence_view(request: Request) -> DefenceView:
    fight = Engagement.find(request)
    rules, battle, company, defence = (
        fight.rules,
        fight.battle,
        fight.company,
        defence_of(fight.battle),
    )
    if defence is None or defence.region is None:
        raise KitgenError(f"{fight.name} is not a region’s battle.", "Print its 'briefing'.")
    region = defence.region
    terrain = land.terrain_of(rules, region.terrain)
    frame = fight.frame(
        "defence",
        document="Region defence",
        form="Form N-5",
        title=region.name,
        deck=f"{fight.name}: {battle.summary}",
        fields=[
            Field("Date", f"{weekday(battle.date)} {long_date(battle.date)}"),
            Field("Terrain", terrain.label + ", Capitol" * defence.capitol),
            Field("Enemy", battle.enemy),
        ],
        key=Field("War damage", money(terrain.number("tax"))),
    )
    hits = counted(land.effect(rules, "hospital-hits"), "hit")
    return DefenceView(
        frame,
        bill=f"Mending {region.name} costs a month of its base tax. It is paid once a month, "
        "however many battles the region sees.",
        defeat=_defeat(rules, company, defence),
        garrison=tuple(_defender(fight.game, u) for u in battle.friends_of(Part.OWN).values()),
        militia=tuple(
            _defender(fight.game, u) for u in battle.friends.values() if u.group == MILITIA
        ),
        hospital=f"Enter all hits. The Hospital then spares each survivor {hits}."
        * (land.HOSPITAL in region.facilities),
        allowance=f"the Transport admin moves {counted(relief.allowance(rules, company), 'unit')}",
        on_call=() if battle.result else _on_call(rules, company, battle),
    )


def _defeat(rules: Rules, company: Company, defence: Defence) -> str:
    held = len(house_of(company).regions) + bool(defence.lost)
    is_eased = rules.option("land-loss") == "eased"
    if is_eased or not defence.capitol:
        chance = chance_of(rules, "nobles.region-loss", "lost")
        if is_eased and held == 1:
            return (
                "This is the house’s last region. If you are beaten on the table, the chance of "
                f"losing it and the campaign is {chance}."
            )
        return f"The region may be lost, with its facilities. The chance is {chance}."
    if held == 1:
        return "This is the house’s last region. It is lost, and the campaign is over."
    return f"This is the Capitol. One of the house’s {held} regions is lost, drawn by lot."


def _defender(game: Game, unit: Combatant) -> Defender:
    return Defender(
        unit.tag, unit.name, unit.pilot_name, skills(unit, game), movement(unit, game), unit.turn
    )


def _on_call(rules: Rules, company: Company, battle: Battle) -> tuple[OnCall, ...]:
    regions, units = house_of(company).regions, company.units
    return tuple(
        OnCall(
            unit_line(rules, company, units[key]),
            regions[source].name,
            relief.arrival(rules, units[key].walk),
        )
        for key, source in relief.within_reach(rules, company, battle).items()
    )
