"""`coopers.negotiation`: the employer's answer to an ask, and the terms that follow."""

from decimal import Decimal
from math import ceil
from string import ascii_lowercase
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.campaign import Books
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Text
from kitgen.model.messages import Command, Message
from kitgen.model.wording import unless_none
from kitgen.model.working import Modifier, total_value
from kitgen.packs.coopers.applications import lapse_proposals, own_application
from kitgen.packs.coopers.credits import CR, Credits, cr, share, whole
from kitgen.packs.coopers.missions import Named, name_of, names_of, write_to_all
from kitgen.packs.coopers.post import publish
from kitgen.packs.coopers.state import Application, Mission, Progress, standing_of
from kitgen.rules.rulebook import Rules

_TABLE = "coopers.negotiation"


def joint_standing(books: Books, application: Application) -> tuple[int, int]:
    """Honour and Notoriety, averaged over joint applicants."""
    standings = [standing_of(books.companies[key]) for key in application.companies]
    honour, notoriety = sum(s.honour for s in standings), sum(s.notoriety for s in standings)
    return whole(Decimal(honour) / len(standings)), whole(Decimal(notoriety) / len(standings))


def ranked(books: Books, applications: list[Application]) -> list[Application]:
    """As an employer likes them: least Notoriety, then most Honour, then the lowest ask."""

    def order(application: Application) -> tuple[int, int, int]:
        honour, notoriety = joint_standing(books, application)
        return notoriety, -honour, application.ask

    return sorted(applications, key=order)


def per_kill(rules: Rules, application: Application) -> int:
    if application.per_kill is not None:
        return application.per_kill
    kills = max(rules.number("coopers.terms", "kills"), Decimal(1))
    return 0 if application.clause else ceil(application.bonuses / kills)


def terms_of(rules: Rules, application: Application) -> str:
    if not application.bonuses:
        return cr(application.fee)
    each = per_kill(rules, application)
    clauses = "; ".join(filter(None, [f"{cr(each)} a kill" if each else "", application.clause]))
    return f"{cr(application.fee)}, and bonuses of up to {cr(application.bonuses)} ({clauses})"


def negotiate(turn: Turn, company: Company, order: Named) -> None:
    """Choose a company's application, and roll for the employer's answer if it asks too much."""
    mission, application = own_application(turn, company, order.mission, Progress.APPLIED)
    if any(a.portion == application.portion for a in mission.applications(Progress.OFFERED)):
        raise KitgenError(
            f"An offer for {name_of(mission, application.portion)} waits for its answer.",
            Message("Enter that with {mission.accept} or {mission.withdraw}."),
        )
    answer(turn, mission, application)


def answer(turn: Turn, mission: Mission, application: Application) -> None:
    rules, name = turn.rules, name_of(mission, application.portion)
    valuation = mission.secret.valuations[application.portion]
    if application.ask <= valuation:
        application.fee = application.ask
        engage(turn, mission, application)
        return
    gap = min(application.ask, share(valuation, rules.number("coopers.terms", "most"))) - valuation
    honour, notoriety = joint_standing(turn.campaign, application)
    facts = {"over": 100 * gap // valuation, "notoriety": notoriety}
    sway = rules.integer("coopers.negotiation-honour", honour)
    plus = [Modifier(label=f"Honour of {honour}", value=sway)]
    modifier = total_value([*rules.table(_TABLE).modifiers(facts), *plus])
    if modifier > rules.integer("coopers.terms", "turned-away"):
        application.progress = Progress.CLOSED
        turn.report(f"The modifier is +{modifier}, so there is no roll.")
        write_to_all(turn, application, f"{mission.employer} turns you away from {name}.")
        return
    subject = f"{application.portion}.{application.companies[0]}"
    row = turn.roll(_TABLE, subject, facts, plus=plus).row
    rise = share(gap, row.number("gap"))
    application.fee = share(valuation, 100 - row.number("cut")) + rise
    application.bonuses = share(gap, row.number("bonuses"))
    application.convertible = rise if rise < gap else 0
    if application.fee == application.ask:
        engage(turn, mission, application)
        return
    application.progress = Progress.OFFERED
    terms = terms_of(rules, application)
    write_to_all(turn, application, f"{mission.employer} makes an offer for {name}: {terms}.")
    tag, company = application.portion, turn.campaign.companies[application.companies[0]]
    turn.ask(
        f"offer-{tag}",
        company,
        "mission.accept",
        f"The offer for {name} stands until the day of the mission.",
        optional=True,
        answers={
            "Accept it": Command("mission.accept", tag),
            "Walk away": Command("mission.withdraw", tag),
        },
    )


def engage(turn: Turn, mission: Mission, application: Application) -> None:
    name = name_of(mission, application.portion)
    application.progress = Progress.ENGAGED
    turn.campaign.prompts.pop(f"offer-{application.portion}", None)
    if all(mission.engaged(portion) for portion in mission.portions):
        turn.campaign.prompts.pop(application.portion.rstrip(ascii_lowercase), None)
    write_to_all(turn, application, f"{name} is yours, for {terms_of(turn.rules, application)}.")
    publish(turn, f"{name} goes to {names_of(turn.campaign, application.companies)}.")
    lapse_proposals(turn, mission, application.portion)
    for other in mission.applications(Progress.APPLIED, Progress.OFFERED):
        if other.portion == application.portion or {*other.companies} & {*application.companies}:
            other.progress = Progress.CLOSED
            turn.campaign.prompts.pop(f"offer-{other.portion}", None)
            write_to_all(
                turn, other, f"Your application for {name_of(mission, other.portion)} lapses."
            )


def accept(turn: Turn, company: Company, order: Named) -> None:
    """Take the employer's offer."""
    engage(turn, *own_application(turn, company, order.mission, Progress.OFFERED))


class Terms(Named):
    bonuses: Annotated[Credits, CR] = Field(
        default=0, description="Move this much of the rise from the fee into bonuses."
    )
    per_kill: Annotated[Credits | None, CR] = Field(default=None, description="Paid for each kill.")
    clause: Text | None = Field(
        default=None,
        description="Any other event that earns a bonus, and how much, or none. Players read it.",
    )


def write_terms(turn: Turn, company: Company, order: Terms) -> None:
    """Write an offer's bonus clauses, or make part of its rise bonuses in place of cash."""
    mission, deal = own_application(
        turn, company, order.mission, Progress.OFFERED, Progress.ENGAGED
    )
    if order.bonuses > deal.convertible:
        raise KitgenError(
            f"Only {cr(deal.convertible)} of this fee may be bonuses (coopers.negotiation)."
        )
    deal.fee, deal.bonuses = deal.fee - order.bonuses, deal.bonuses + order.bonuses
    deal.convertible -= order.bonuses
    if not deal.bonuses:
        raise KitgenError(
            "These terms have no bonuses to write a clause for.", Message("Add {bonuses}.")
        )
    deal.per_kill = deal.per_kill if order.per_kill is None else order.per_kill
    deal.clause = deal.clause if order.clause is None else unless_none(order.clause)
    name = name_of(mission, deal.portion)
    write_to_all(turn, deal, f"The terms for {name} are now {terms_of(turn.rules, deal)}.")
