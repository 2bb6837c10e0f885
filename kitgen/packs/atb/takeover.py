"""Taking over a company from MekHQ in mid-career, with its shares, contracts and score."""

from collections.abc import Sequence

from kitgen.engine.steps import Phase
from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.contract import Contract, ScoreLine
from kitgen.model.messages import Command
from kitgen.packs.atb.company.lances import required_lances
from kitgen.packs.atb.company.travel import arrival, fare_per_jump
from kitgen.packs.atb.contracts.drafting import describe_offer
from kitgen.packs.atb.contracts.score import add_score
from kitgen.packs.atb.contracts.signing import take_the_field
from kitgen.packs.base.takeover import Service, Takeover
from kitgen.rules.rulebook import Rules


def _mission(rules: Rules, words: Sequence[str]) -> tuple[str, bool]:
    kinds = [row.key for row in rules.column("contract.terms-by-mission").rows]
    if kind := next((kind for kind in kinds if kind.partition("-")[0] in words), None):
        return kind, True
    return "objective-raid" if "raid" in words else "security-duty", False


def _enter_service(turn: Turn, company: Company, contract: Contract, service: Service) -> None:
    start = contract.offered
    contract.required_lances = contract.required_lances or required_lances(turn.rules, company)
    for battle in service.battles:
        event = "victory" if battle.victory else "defeat"
        line = add_score(turn, contract, event, f"{event.capitalize()}: {battle.name}".strip(": "))
        # It was fought against the bot, and MekHQ has scored it as printed.
        line.date, line.points = battle.day, turn.rules.integer("contract.score", event)
    breaches = {"breach": service.breaches, "employer-breach": service.employer_breaches}
    for event, times in breaches.items():
        if times:
            add_score(turn, contract, event, times=times).date = start
    if points := service.adjustment:
        line = ScoreLine(date=start, event="ruling", points=points, label="Brought forward")
        contract.score_lines.append(line)


def _resume(turn: Turn, company: Company, contract: Contract) -> None:
    turn.steps = [step for step in turn.steps if step.id != "first-offers"]
    turn.announce(Phase.FOUNDED, company)
    take_the_field(turn, company, contract)


TAKEOVER = Takeover(
    share_percent=lambda rules: rules.integer("company.share-payout", "least"),
    mission=_mission,
    enter_service=_enter_service,
    arrival=arrival,
    fare=fare_per_jump,
    describe=describe_offer,
    enter_by_hand=Command("contract.add"),
    resume=_resume,
)
