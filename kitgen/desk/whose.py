"""A form may be for another company than the one that is acting, which it leaves acting."""

from flask import g, request

from kitgen.app.for_desk.choices import Option
from kitgen.desk.forms import Form
from kitgen.desk.state import company, opened, picker
from kitgen.model.company import Company

FOR = "for"


def turn_to(typed: str | None) -> None:
    """Until `turn_back`, the request is about this company."""
    if typed:
        g.setdefault("actor", company())
        g.company = opened().campaign.find_company(typed)


def turn_back() -> Company:
    """Returns the company that the form is for."""
    whose = company()
    g.company = g.pop("actor", whose)
    g.form_for = whose.id if whose is not g.company else None
    return whose


def companies_for(command: str) -> list[Option]:
    """Those that a form can be for. A pack may list them under the key `COMMAND for`."""
    if len(opened().campaign.companies) == 1:
        return []
    subject = next(iter(shared_values(command).values()), None)
    offered = picker().pick_list(f"{command} {FOR}", "company", subject=subject)
    return list(offered.options.values()) if offered else []


def shared_values(command: str) -> dict[str, str]:
    """The answer that says which companies those are, and so stays when another is picked."""
    known = picker().pick_list(f"{command} {FOR}")
    value = known and request.values.get(known.depends_on)
    return {known.depends_on: value} if known and value else {}


def begin_for(form: Form) -> list[Option]:
    """Returns the companies that it can be for, and turns to one of them.

    That is the one in the address, or else the first of a pack's own list, or else the acting one.
    """
    companies = companies_for(form.id) if form.is_for_a_company else []
    is_ranked = request.method == "GET" and companies and picker().pick_list(f"{form.id} {FOR}")
    turn_to(request.args.get(FOR) or (companies[0].value if is_ranked else None))
    return companies
