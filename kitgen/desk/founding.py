"""The path from an empty folder to the first dossier.

The answers so far travel with each page, so nothing is stored until the company is founded.
"""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from kitgen.app.for_desk.downloads import papers_for
from kitgen.app.founding import choices
from kitgen.app.founding.choices import Questions
from kitgen.app.founding.new import Settings, found, named_after
from kitgen.app.outcome import Handling, Outcome
from kitgen.desk.beginnings import beginnings
from kitgen.desk.fields import Field, Values, fields_of, read_form
from kitgen.desk.forms import ROSTER, Form
from kitgen.desk.frame import page
from kitgen.desk.newcomer import as_newcomer, newcomer_fields
from kitgen.desk.sheet_import import submit_sheet
from kitgen.desk.state import company, desk, opened, pack_parts
from kitgen.desk.submission import Submission, submit
from kitgen.desk.wording import link
from kitgen.model.contract import Stage
from kitgen.model.errors import KitgenError
from kitgen.model.journal import PLAYERS

pages = Blueprint("founding", __name__)

STEPS = {
    "game": "Your game and era",
    "table": "Your table",
    "company": "Your company",
    "dossier": "The first dossier",
}
_GAME = ("game", "pack", "era", "date", "adventure")
_TABLE = ("players", "hours", "mapsheets", "inches", "as_written")
_WORDING: dict[str, dict[str, Any]] = {
    "date": {"label": "Or another first day", "help": "Any from 3000 to 3152.", "hint": ""},
    "players": {"help": "Not counting the GM. Left empty: those in your roster, or 4."},
    "hours": {"label": "Hours for a battle", "help": "Without setting up."},
    "mapsheets": {"help": "How many fit on your table at once."},
    "inches": {"label": "Table, in inches", "help": "Its length and width."},
    "as_written": {"label": "Do not fit battles to the table"},
    "name": {"label": "Company’s name", "help": "It heads every paper."},
}


@pages.route("/do/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    is_sent = request.method == "POST"
    if desk().watch.has_campaign and not is_sent:
        return redirect(url_for("home.home"))
    values = Values(request.form if is_sent else request.args)
    asked = "company" if is_sent else values.get("step")
    step = "game"
    try:
        if asked not in ("table", "company"):
            return _game_page(Submission(values))
        questions = choices.questions_after(desk().home, _typed(_fields(_GAME), values))
        step = "table"
        if asked == "table":
            return _table_page(questions, Submission(values))
        later = choices.questions_after(desk().home, _typed(_fields(_GAME + _TABLE), values))
    except KitgenError as refusal:
        refused = Submission(values, list(refusal.problems), status=422)
        return _game_page(refused) if step == "game" else _table_page(questions, refused)
    return _company_page(later, values)


def _fields(names: Sequence[str]) -> list[Field]:
    known = {each.name: each for each in fields_of("new", Settings, None)}
    known |= {"era": Field("era"), "pack": Field("pack", "ticks")}
    return [replace(known[name], **_WORDING.get(name, {})) for name in names]


def _typed(fields: Sequence[Field], values: Values) -> dict[str, Any]:
    return _dated(read_form(fields, values))


def _dated(boxes: dict[str, Any]) -> dict[str, Any]:
    """A typed first day wins over the era's."""
    rest = {name: value for name, value in boxes.items() if name != "era"}
    return {"date": boxes["era"]} | rest if "era" in boxes else rest


def _step(
    step: str, own: Sequence[str], submission: Submission, **context: Any
) -> ResponseReturnValue:
    """A page that carries the answers of the others, and links back to the earlier ones."""
    answers = {
        name: texts
        for name in (*_GAME, *_TABLE)
        if (texts := list(filter(None, submission.values.getlist(name))))
    }
    earlier = list(STEPS)[: list(STEPS).index(step)]
    html = page(
        f"founding/{step}",
        STEPS[step],
        steps=STEPS,
        step=step,
        earlier={each: link("founding.new", step=each, **answers) for each in earlier},
        carried={name: texts for name, texts in answers.items() if name not in own},
        submission=submission,
        **context,
    )
    return html, submission.status


def _game_page(submission: Submission) -> ResponseReturnValue:
    variants = choices.variants()
    return _step(
        "game",
        # The other game measures its table in another way.
        ("game", "pack", "era", "date", "mapsheets", "inches"),
        submission,
        systems=choices.systems(),
        variants={pack: (about, choices.systems_for(pack)) for pack, about in variants.items()},
        eras=choices.eras(),
        first_day=_fields(["date"])[0],
    )


def _table_page(questions: Questions, submission: Submission) -> ResponseReturnValue:
    players, as_written, *rest = _fields(["players", "as_written", *questions.usual_table])
    boxes = [players, *(replace(each, hint=questions.usual_table[each.name]) for each in rest)]
    shown = {"fields": boxes if questions.table else [], "as_written": as_written}
    return _step("table", _TABLE, submission, **shown)


def _company_page(questions: Questions, values: Values) -> ResponseReturnValue:
    def run(boxes: dict[str, Any], handling: Handling, roster: Path | None) -> Outcome:
        return found(desk().home, as_newcomer(questions, _dated(boxes)), roster, handling)

    _, cash, *rarer = newcomer_fields(questions, None)
    first = [replace(*_fields(["name"]), hint=named_after(desk().home)), cash]
    first += [each for each in rarer if each.is_leading]
    more = [*(each for each in rarer if not each.is_leading), *_fields(["seed"])]
    boxes = [*first, *more, *_fields(_GAME + _TABLE)]
    form = Form("new", "Found a company", "", boxes, run, ROSTER, button="Found the company")
    if request.method == "POST":
        _hold_the_dice(values)
    elif questions.cash:
        values.setdefault("cash", cash.hint)
    submission, sheet = submit_sheet(form, values)
    if submission.is_saved:
        return redirect(url_for("founding.first_dossier"), 303)
    shown = {
        "form": form,
        "first": first,
        "more": more,
        "table": questions.table,
        "note": questions.note,
    }
    return _step("company", (), submission, **shown, **sheet)


def _hold_the_dice(values: Values) -> None:
    """So that what is previewed is what is saved."""
    values["seed"] = values.get("seed") or secrets.token_hex(8)


@pages.get("/first-dossier")
def first_dossier() -> ResponseReturnValue:
    own, campaign = company(), opened().campaign
    if any(each.action in pack_parts().guides for each in campaign.prompts.values()):
        return redirect(url_for("home.home"))  # which has the steps that come before any papers
    audience = PLAYERS if len(campaign.companies) == 1 else own.id
    ready = {each.id for each in papers_for(opened(), audience, own.id) if each.is_ready}
    offers = list(campaign.contracts_of(own, Stage.OFFER)) if "dossier" in ready else []
    return page(
        "founding/dossier",
        STEPS["dossier"] if offers else "The first papers",
        steps=STEPS,
        step="dossier",
        earlier={},
        offers=offers,
    )


@pages.route("/do/import.mekhq", defaults={"key": "import.mekhq"}, methods=["GET", "POST"])
@pages.route("/do/restore", defaults={"key": "restore"}, methods=["GET", "POST"])
@pages.route("/do/demo", defaults={"key": "demo"}, methods=["GET", "POST"])
def begin_another_way(key: str) -> ResponseReturnValue:
    form, submission = beginnings()[key], Submission(Values(request.args))
    if request.method == "POST":
        values = Values(request.form)
        _hold_the_dice(values)
        submission = submit(form, values, is_preview="_preview" in values)
    if submission.is_saved or (request.method == "GET" and desk().watch.has_campaign):
        return redirect(url_for("home.home"), 303)
    return page("form", form.title, form=form, submission=submission), submission.status
