"""`coopers.missions`: a company's sealed application, and the forces that it commits."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Shown
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.model.wording import listed
from kitgen.packs.coopers.credits import CR, Fee, cr
from kitgen.packs.coopers.missions import LIVE, Named, find_portion, name_of, names_of, write_to_all
from kitgen.packs.coopers.post import publish, write_to
from kitgen.packs.coopers.state import Application, Mission, Progress
from kitgen.packs.coopers.troops import find_troop

Forces = Annotated[list[str], Shown("PERSON")]


class Apply(Named):
    ask: Annotated[Fee, CR] = Field(description="The price. Joint applicants split it equally.")
    force: Forces = Field(
        default_factory=list, description="A TU to commit. Default: all that can fight."
    )
    partner: Annotated[list[str], Shown("COMPANY")] = Field(
        default_factory=list, description="A company that has agreed to join."
    )


def apply(turn: Turn, company: Company, order: Apply) -> None:
    """Enter a company's sealed application for a mission, or for a portion of one."""
    mission, application = _drafted(turn, company, order)
    for key in application.companies[1:]:
        _make_way(turn, turn.campaign.companies[key], mission, application.portion)
    _lodge(turn, mission, application)


def propose(turn: Turn, company: Company, order: Apply) -> None:
    """A company speaks for itself alone, so a joint ask counts once each partner sends the same."""
    mission, own = _drafted(turn, company, order)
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


def _drafted(turn: Turn, company: Company, order: Apply) -> tuple[Mission, Application]:
    _, mission, portion = find_portion(turn.campaign, order.mission)
    if portion is None:
        fix = f"Name one: {', '.join(mission.portions)}."
        raise KitgenError(f"{mission.title} is let in portions.", fix)
    if not mission.is_open or mission.engaged(portion):
        name = name_of(mission, portion)
        raise KitgenError(f"The application is late: {name} has closed (coopers.missions).")
    _make_way(turn, company, mission, portion)
    partners = (turn.campaign.find_company(typed).id for typed in order.partner)
    companies = list(dict.fromkeys([company.id, *partners]))
    application = Application(portion=portion, companies=companies, ask=order.ask)
    commit_forces(company, application, order.force)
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


def commit(turn: Turn, company: Company, order: Commit) -> None:
    """Consent to other forces at the same price, or name a partner's. There is no new roll."""
    mission, application = own_application(turn, company, order.mission, *LIVE)
    commit_forces(company, application, order.force)
    names = listed(company.people[key].name for key in application.forces[company.id])
    turn.report(f"Committed to {mission.title}: {names}.", company)


def withdraw(turn: Turn, company: Company, order: Named) -> None:
    """Take back an application, or walk away from an offer."""
    _, mission, portion = find_portion(turn.campaign, order.mission)
    if portion and (proposed := mission.proposals_by(company.id, portion)):
        mission.secret.proposals.remove(proposed[0])
        write_to(turn, company, f"The joint ask for {name_of(mission, portion)} is withdrawn.")
        return
    mission, application = own_application(turn, company, order.mission, *LIVE)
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
