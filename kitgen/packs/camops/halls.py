"""`camops.hiring-hall` and `camops.check`: what a company brings to the month's rolls."""

from dataclasses import dataclass
from datetime import date

from kitgen.engine.turn import Turn
from kitgen.model.campaign import Books
from kitgen.model.company import Company
from kitgen.model.people import Person
from kitgen.model.working import Modifier, total_value
from kitgen.packs.atb.company.travel import fare_per_jump, set_out
from kitgen.packs.base.universe.factions import distance, is_hiring_hall, place_of
from kitgen.packs.camops.reputation import reputation
from kitgen.packs.camops.state import ForceType, Hall, Halls, force_of, read
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

CHECK = "camops.check"


@dataclass(frozen=True)
class Footing:
    force: ForceType
    hall: Hall
    reputation: int  # the modifier
    negotiation: int

    def from_hall(self, rules: Rules, stage: str) -> Modifier:
        value = rules.row("camops.hiring-hall", self.hall).integer(stage)
        return Modifier(label=self.hall.label, value=value)

    def with_reputation(self, rules: Rules, stage: str) -> list[Modifier]:
        return [self.from_hall(rules, stage), Modifier(label="Reputation", value=self.reputation)]

    @property
    def skill(self) -> Modifier:
        return Modifier(label="Negotiation", value=self.negotiation)


def footing_of(rules: Rules, books: Books, company: Company, today: date) -> Footing:
    force, speaker = force_of(rules, company), negotiator(company)
    fixed = fixed_for(rules, force, "hall")
    if fixed.result != "local":
        hall = fixed.choice(Hall)
    else:
        hall = (
            Hall.NO_HALL if company.journey else hall_on(rules, books, company.place.world, today)
        )
    modifier = reputation(rules, company, today).modifier
    return Footing(force, hall, modifier, speaker.negotiation if speaker else 0)


def fixed_for(rules: Rules, force: ForceType, step: str) -> Row:
    return rules.row("camops.force-types", step, force=force)


def hall_on(rules: Rules, books: Books, world: str, today: date) -> Hall:
    for name, hall in read(books, Halls).classes.items():
        if name.casefold() == world.casefold():
            return hall
    return Hall.STANDARD if is_hiring_hall(rules, world, today) else Hall.NO_HALL


def open_halls(rules: Rules, books: Books, today: date) -> dict[str, Hall]:
    listed = [row.key for row in rules.column("contract.hiring-halls").rows]
    worlds = {name.casefold(): name for name in (*listed, *read(books, Halls).classes)}
    halls = {name: hall_on(rules, books, name, today) for name in worlds.values()}
    return {world: hall for world, hall in halls.items() if hall is not Hall.NO_HALL}


def head_for_a_hall(turn: Turn, company: Company) -> None:
    """What idle mercenaries do when nobody is at the table, if they can pay the fare."""
    rules, stars = turn.rules, turn.rules.star_map
    away = {
        world: jumps
        for world in open_halls(rules, turn.campaign, turn.today)
        if (jumps := distance(stars, company.place.world, world))
    }
    world = min(away, key=away.__getitem__, default=None)
    if world and fare_per_jump(rules, company) * away[world] < turn.campaign.cash(company):
        turn.report(f"There is no work here, and {world} has a hiring hall.", company)
        set_out(turn, company, place_of(stars, world, turn.today), away[world], None)


def roll_needed(rules: Rules, footing: Footing) -> int:
    """What the dice must show for there to be any offer."""
    rows = (row for row in rules.column("camops.offers").rows if row.integer())
    margin = next((row.span.low for row in rows if row.span), None) or 0
    added = total_value([footing.skill, *footing.with_reputation(rules, "offers")])
    return rules.integer(CHECK, "target") + margin - added


def negotiator(company: Company) -> Person | None:
    skilled = (person for person in company.people.values() if person.negotiation)
    return max(skilled, key=lambda person: person.negotiation, default=None)


def check(turn: Turn, subject: str, footing: Footing, plus: list[Modifier]) -> int:
    """The margin."""
    total = turn.throw(CHECK, subject, "2d6", plus=[footing.skill, *plus])
    return total - turn.rules.integer(CHECK, "target")
