"""A company's sealed application for a mission, and the employer's answer to what it asks."""

from decimal import Decimal
from math import ceil
from string import ascii_lowercase
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Shown
from kitgen.model.campaign import Books
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Text
from kitgen.model.messages import Command, Message
from kitgen.model.wording import listed, unless_none
from kitgen.model.working import Modifier, total_value
from kitgen.packs.coopers.missions import LIVE, Named, find_portion, name_of, names_of, write_to_all
from kitgen.packs.coopers.state import (
    CR,
    Application,
    Credits,
    Fee,
    Mission,
    Progress,
    cr,
    publish,
    share,
    standing_of,
    whole,
    write_to,
)
from kitgen.packs.coopers.troops import find_troop
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row

Forces = Annotated[list[str], Shown("PERSON")]


class Apply(Named):
    ask: Annotated[Fee, CR] = Field(description="The price. Joint applicants split it equally.")
    force: Forces = Field(
        default_factory=list, description="A TU to commit. Default: all that can fight."
    )
    partner: Annotated[list[str], Shown("COMPANY")] = Field(
        default_factory=list, description="A company that has agreed to join."
    )


def apply(turn: Turn, company: Company, arguments: Apply) -> None:
    """Enter a company's sealed application for a mission, or for a portion of one."""
    mission, application = _drafted(turn, company, arguments)
    for key in application.companies[1:]:
        _make_way(turn, turn.campaign.companies[key], mission, application.portion)
    _lodge(turn, mission, application)


def propose(turn: Turn, company: Company, arguments: Apply) -> None:
    """A company speaks for itself alone, so a joint ask counts once each partner sends the same."""
    mission, own = _drafted(turn, company, arguments)
    halves = [
        half
        for key in own.companies[1:]
        for half in mission.proposals_by(key, own.portion)
        if {*half.companies} == {*own.companies} and key not in mission.engaged()
    ]
    agreed = [half for half in halves if half.ask == own.ask]
    if len(agreed) == len(own.companies) - 1:
        for half in agreed:
            mission.secret.proposals.remove(half)
            own.forces |= half.forces
        _lodge(turn, mission, own)
        return
    own.progress = Progress.PROPOSED
    mission.secret.proposals.append(own)
    name, partners = name_of(mission, own.portion), names_of(turn.campaign, own.companies[1:])
    text = f"The joint ask for {name}, at {cr(own.ask)}, waits for the same from {partners}."
    turn.report(text, company)
    if halves != agreed:
        turn.warn(Message("The partners' asks for {} differ. {mission.show} lists them.", name))


def _drafted(turn: Turn, company: Company, arguments: Apply) -> tuple[Mission, Application]:
    _, mission, portion = find_portion(turn.campaign, arguments.mission)
    if portion is None:
        fix = f"Name one: {', '.join(mission.portions)}."
        raise KitgenError(f"{mission.title} is let in portions.", fix)
    if not mission.is_open or mission.engaged(portion):
        name = name_of(mission, portion)
        raise KitgenError(f"The application is late: {name} has closed (coopers.missions).")
    _make_way(turn, company, mission, portion)
    partners = (turn.campaign.find_company(typed).id for typed in arguments.partner)
    companies = list(dict.fromkeys([company.id, *partners]))
    application = Application(portion=portion, companies=companies, ask=arguments.ask)
    commit_forces(company, application, arguments.force)
    return mission, application


def _make_way(turn: Turn, company: Company, mission: Mission, portion: str) -> None:
    """A company has one application for a portion. A new one replaces a mere proposal."""
    if company.id in mission.engaged():
        raise KitgenError(f"{company.name} is engaged on {mission.title} already.")
    applications, name = mission.secret.applications, name_of(mission, portion)
    if earlier := [a for a in applications if a.portion == portion and company.id in a.companies]:
        turn.forbid(company, f"{company.name} has applied for {name} already (coopers.missions).")
    for each in earlier:
        each.progress = Progress.CLOSED
    for each in mission.proposals_by(company.id, portion):
        mission.secret.proposals.remove(each)


def _lodge(turn: Turn, mission: Mission, application: Application) -> None:
    mission.secret.applications.append(application)
    who, name = (
        names_of(turn.campaign, application.companies),
        name_of(mission, application.portion),
    )
    for key in application.companies:
        text = f"Sealed: {who} for {name}, at {cr(application.ask)}."
        turn.report(text, turn.campaign.companies[key])
    _expect_haggling(turn, mission, application)


def _expect_haggling(turn: Turn, mission: Mission, application: Application) -> None:
    rules, valuation = turn.rules, mission.secret.valuations[application.portion]
    if application.ask <= valuation:
        return
    gap = gap_of(rules, valuation, application.ask)
    plus = haggling_modifiers(rules, valuation, gap, *joint_standing(turn.campaign, application))
    is_turned_away = total_value(plus) > rules.integer("coopers.terms", "turned-away")

    def means(total: int) -> str:
        if is_turned_away:
            return "If chosen, it is turned away"
        return (
            f"If chosen, it is offered {_offer_in_words(rules.row(_TABLE, total), valuation, gap)}"
        )

    turn.expect(_TABLE, application.portion, str(rules.table(_TABLE).dice), plus, means)


def lapse_proposals(turn: Turn, mission: Mission, portion: str | None = None) -> None:
    for each in [p for p in mission.secret.proposals if portion in (None, p.portion)]:
        mission.secret.proposals.remove(each)
        text = f"Your joint ask for {name_of(mission, each.portion)} was not matched, and lapses."
        write_to(turn, turn.campaign.companies[each.companies[0]], text)


def commit_forces(company: Company, application: Application, typed: list[str]) -> None:
    if typed:
        application.forces[company.id] = list(dict.fromkeys(find_troop(company, t) for t in typed))


def own_application(
    turn: Turn, company: Company, typed: str, *progress: Progress
) -> tuple[Mission, Application]:
    _, mission, portion = find_portion(turn.campaign, typed)
    if not mission.is_open:
        raise KitgenError(f"It is too late for that: {mission.title} has closed.")
    own = [
        each
        for each in mission.applications(*progress)
        if company.id in each.companies and portion in (None, each.portion)
    ]
    if not own:
        raise KitgenError(
            f"{company.name} has no application for {mission.title} at the stage "
            f"{listed(progress, 'or')}.",
            Message("{mission.show} has each one’s stage."),
        )
    if len({each.portion for each in own}) > 1:
        fix = f"Name one: {', '.join(each.portion for each in own)}."
        raise KitgenError(f"{company.name} has applied for several portions.", fix)
    return mission, min(own, key=lambda each: each.companies[0] != company.id)


class Commit(Named):
    force: Forces = Field(min_length=1, description="A TU to commit.")


def commit(turn: Turn, company: Company, arguments: Commit) -> None:
    """Consent to other forces at the same price, or name a partner's. There is no new roll."""
    mission, application = own_application(turn, company, arguments.mission, *LIVE)
    commit_forces(company, application, arguments.force)
    names = listed(company.people[key].name for key in application.forces[company.id])
    turn.report(f"Committed to {mission.title}: {names}.", company)


def withdraw(turn: Turn, company: Company, arguments: Named) -> None:
    """Take back an application, or walk away from an offer."""
    _, mission, portion = find_portion(turn.campaign, arguments.mission)
    if portion and (proposed := mission.proposals_by(company.id, portion)):
        mission.secret.proposals.remove(proposed[0])
        write_to(turn, company, f"The joint ask for {name_of(mission, portion)} is withdrawn.")
        return
    mission, application = own_application(turn, company, arguments.mission, *LIVE)
    name = name_of(mission, application.portion)
    if application.progress is Progress.ENGAGED:
        turn.forbid(company, f"{company.name} has agreed to {name} (coopers.missions).")
        publish(turn, f"{name} is open again.")
    if application.progress is Progress.APPLIED:
        mission.secret.applications.remove(application)  # no roll was made, so it may apply again
    if application.progress is Progress.OFFERED:
        turn.campaign.prompts.pop(f"offer-{application.portion}", None)
    application.progress = Progress.CLOSED
    write_to_all(turn, application, f"The application for {name} is withdrawn.")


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


def negotiate(turn: Turn, company: Company, arguments: Named) -> None:
    """Choose a company's application, and roll for the employer's answer if it asks too much."""
    mission, application = own_application(turn, company, arguments.mission, Progress.APPLIED)
    if any(a.portion == application.portion for a in mission.applications(Progress.OFFERED)):
        raise KitgenError(
            f"An offer for {name_of(mission, application.portion)} waits for its answer.",
            Message("Enter that with {mission.accept} or {mission.withdraw}."),
        )
    answer(turn, mission, application)


def gap_of(rules: Rules, valuation: int, ask: int) -> int:
    return min(ask, share(valuation, rules.number("coopers.terms", "most"))) - valuation


def haggling_modifiers(
    rules: Rules, valuation: int, gap: int, honour: int, notoriety: int
) -> list[Modifier]:
    facts = {"over": 100 * gap // valuation, "notoriety": notoriety}
    sway = rules.integer("coopers.negotiation-honour", honour)
    return [
        *rules.table(_TABLE).modifiers(facts),
        Modifier(label=f"Honour of {honour}", value=sway),
    ]


def offered(row: Row, valuation: int, gap: int) -> tuple[int, int, int]:
    """The fee, the part of it that is a rise, and the bonuses."""
    rise = share(gap, row.number("gap"))
    fee = share(valuation, 100 - row.number("cut")) + rise
    return fee, rise, share(gap, row.number("bonuses"))


def _offer_in_words(row: Row, valuation: int, gap: int) -> str:
    fee, _, bonuses = offered(row, valuation, gap)
    return f"{cr(fee)}, and {cr(bonuses)} in bonuses" if bonuses else cr(fee)


def answer(turn: Turn, mission: Mission, application: Application) -> None:
    rules, name = turn.rules, name_of(mission, application.portion)
    valuation = mission.secret.valuations[application.portion]
    if application.ask <= valuation:
        application.fee = application.ask
        engage(turn, mission, application)
        return
    gap = gap_of(rules, valuation, application.ask)
    standing = joint_standing(turn.campaign, application)
    modifiers = haggling_modifiers(rules, valuation, gap, *standing)
    modifier = total_value(modifiers)
    if modifier > rules.integer("coopers.terms", "turned-away"):
        application.progress = Progress.CLOSED
        turn.report(f"The modifier is +{modifier}, so there is no roll.")
        write_to_all(turn, application, f"{mission.employer} turns you away from {name}.")
        return
    subject = f"{application.portion}.{application.companies[0]}"

    def means(row: Row) -> str:
        return f"An offer of {_offer_in_words(row, valuation, gap)}"

    row = turn.roll(_TABLE, subject, plus=modifiers, means=means).row
    application.fee, rise, application.bonuses = offered(row, valuation, gap)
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


def accept(turn: Turn, company: Company, arguments: Named) -> None:
    """Take the employer's offer."""
    engage(turn, *own_application(turn, company, arguments.mission, Progress.OFFERED))


class Terms(Named):
    bonuses: Annotated[Credits, CR] = Field(
        default=0, description="Move this much of the rise from the fee into bonuses."
    )
    per_kill: Annotated[Credits | None, CR] = Field(default=None, description="Paid for each kill.")
    clause: Text | None = Field(
        default=None,
        description="Any other event that earns a bonus, and how much, or none. Players read it.",
    )


def write_terms(turn: Turn, company: Company, arguments: Terms) -> None:
    """Write an offer's bonus clauses, or make part of its rise bonuses in place of cash."""
    mission, deal = own_application(
        turn, company, arguments.mission, Progress.OFFERED, Progress.ENGAGED
    )
    if arguments.bonuses > deal.convertible:
        raise KitgenError(
            f"Only {cr(deal.convertible)} of this fee may be bonuses (coopers.negotiation)."
        )
    deal.fee, deal.bonuses = deal.fee - arguments.bonuses, deal.bonuses + arguments.bonuses
    deal.convertible -= arguments.bonuses
    if not deal.bonuses:
        raise KitgenError(
            "These terms have no bonuses to write a clause for.", Message("Add {bonuses}.")
        )
    deal.per_kill = deal.per_kill if arguments.per_kill is None else arguments.per_kill
    deal.clause = deal.clause if arguments.clause is None else unless_none(arguments.clause)
    name = name_of(mission, deal.portion)
    write_to_all(turn, deal, f"The terms for {name} are now {terms_of(turn.rules, deal)}.")
