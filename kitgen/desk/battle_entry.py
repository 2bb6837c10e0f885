"""A battle's result, entered as the paper form has it, or read from a file."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from typing import Any

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from kitgen.app.for_desk.battle_sheet import BattleSheet, battle_sheet
from kitgen.app.for_desk.choices import Option
from kitgen.app.for_desk.form_filling import Filling
from kitgen.desk.fields import Field, Values, as_values, read_form
from kitgen.desk.filling import dropped, filled_from, in_boxes
from kitgen.desk.forms import Form, find_form
from kitgen.desk.frame import page
from kitgen.desk.state import company, desk, opened, picker
from kitgen.desk.submission import Submission, answer
from kitgen.desk.whose import FOR, companies_for, turn_back, turn_to
from kitgen.model.company import names_of
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.model.names import find

pages = Blueprint("battle_entry", __name__)

# Each game and campaign system has some of these.
_GRIDS = (
    "damage", "detail", "ammo", "hits", "suits_lost", "kills", "marks", "fate",
    "armor", "structure", "crits", "advanced", "times",
)  # fmt: skip
_TICKS = ("ejected", "salvage", "best", "leave", "scored")
_BY_GOAL = ("scored", "times")


@pages.route("/do/battle.<any(report, amend):verb>", methods=["GET", "POST"])
def enter(verb: str) -> ResponseReturnValue:
    action, is_sent = f"battle.{verb}", request.method == "POST"
    named = request.form.get("battle") or request.args.get("battle")
    fighters = _with_a_battle(action)
    is_idle = bool(fighters) and not any(each.value == company().id for each in fighters)
    turn_to(request.args.get(FOR) or (fighters[0].value if is_idle else None))
    in_hand, read = company(), dropped(action, named)
    form = find_form(action)
    fields = {each.name: _by_unit(each) for each in form.fields if each.name != "clear"}
    battles = fields["battle"].options
    if isinstance(read, Filling) and read.arguments.get("battle"):
        named = str(read.arguments["battle"])
    elif isinstance(read, Filling) and company() is not in_hand:
        named = None  # the one in hand is another company's
    if not (named or battles):
        waits = "is waiting for a result" if verb == "report" else "has a result yet"
        turn_back()
        return page("problems", form.title, problems=KitgenError(f"No battle {waits}.").problems)
    sheet = battle_sheet(picker(), named or battles[0].value)
    currency = opened().session.rules.currency
    goals = [
        Option(str(n), f"{n}. {each.goal}", "; ".join(each.effects.in_words(currency)))
        for n, each in sheet.battle.objectives.items()
    ]
    fields["met"] = replace(
        fields["met"], widget="ticks", options=goals, label="Objectives met", help=""
    )
    standing = as_values(sheet.standing | {"battle": sheet.battle.id})
    form = _sending_changes(replace(form, fields=list(fields.values())), standing)

    as_it_stands = desk().watch.path, repr(sheet.battle)
    taken_back = None if is_sent or "afresh" in request.args else desk().results.get(as_it_stands)
    if isinstance(read, Filling):
        answers = in_boxes(form.fields, as_values(_with_file(form, read, sheet)))
        submission = filled_from(form, read, answers)
    elif read:
        submission = Submission(Values(request.form), read, status=422)
    elif is_sent:
        submission = answer(form, Values(request.form))
    else:
        linked = in_boxes(form.fields, Values(request.args)).to_dict(flat=False)
        given = (taken_back or standing).to_dict(flat=False) | linked
        submission = Submission(Values(given))
    if submission.is_saved:
        if not sheet.battle.result:
            desk().results[as_it_stands] = submission.values
        return redirect(url_for("home.home"), 303)
    if bool(sheet.battle.result) == (verb == "report"):
        has = "has its result already" if sheet.battle.result else "has no result yet"
        refusal = KitgenError(f"{sheet.battle.name} {has}.", Message("See {battle.list}."))
        turn_back()
        return page("problems", "Nothing was done", problems=refusal.problems), 409
    context = {"form": form, "submission": submission, "sheet": sheet, "fields": fields}
    context |= {"is_taken_back": bool(taken_back), "strays": _strays(fields, sheet, submission)}
    facts = picker().listing("battle.show", sheet.battle.id)
    title = sheet.battle.name or sheet.battle.summary
    return page(
        "battle", title, facts=facts, whose=turn_back(), fighters=fighters, **context
    ), submission.status


def _with_a_battle(action: str) -> list[Option]:
    """Among rivals, the companies that this form has a battle for."""

    def has_one(key: str) -> bool:
        battles = replace(picker(), company=key).pick_list(f"{action} battle", "battle")
        return bool(battles and battles.options)

    return [each for each in companies_for(action) if has_one(each.value)]


def _strays(fields: dict[str, Field], sheet: BattleSheet, submission: Submission) -> list[Field]:
    """Boxes for the entries that no row of the sheet holds."""
    strays = []
    for name in (name for name in (*_GRIDS, *_TICKS) if name in fields):
        sides = (side for side in sheet.sides if name in (*side.columns, "marks"))
        drawn = {key for side in sides for key in side.units}
        drawn.update(sheet.goals if name in _BY_GOAL else ())
        held = replace(fields[name], options=()).showing(submission.values)
        if options := [option for option in held.options if option.value not in drawn]:
            strays.append(replace(held, options=options, help=""))
    return strays


def _by_unit(each: Field) -> Field:
    if each.name in _GRIDS:
        return replace(each, widget="grid")
    return replace(each, widget="ticks") if each.name in _TICKS else each


def _sending_changes(form: Form, standing: Values) -> Form:
    """A cell that still shows how a unit went in is no entry, and one that was emptied clears."""
    before = read_form(form.fields, standing)
    named, is_amending = before.pop("battle"), "result" in before

    def changes(typed: dict[str, Any]) -> dict[str, Any]:
        sent = typed | {"battle": named}
        for name in (each.name for each in form.fields if each.name in _GRIDS):
            was = before.get(name, {})
            now = (dict.fromkeys(was, "") if is_amending else {}) | typed.get(name, {})
            sent[name] = {key: value for key, value in now.items() if value != was.get(key)}
        emptied = {name: "" for name in before if name not in sent}
        return sent | emptied

    return form.sending(changes)


def _with_file(form: Form, filling: Filling, sheet: BattleSheet) -> dict[str, Any]:
    """The file's answers on the sheet's rows. Where it is silent, the battle's own stand."""
    people = picker().request().find_company().people
    names = {key: [u.tag, u.name] for side in sheet.sides for key, u in side.units.items()}
    for key, unit in sheet.battle.friends.items():
        if unit.pilot in people:
            names[key] += [unit.pilot, *names_of(people[unit.pilot])]

    def row(typed: object) -> str:
        for known in (names, {key: names[key] for key in sheet.battle.friends}):
            with suppress(KitgenError):
                return find(str(typed), known, "unit")
        return str(typed)

    read = {} if filling.is_whole else dict(sheet.standing)
    if filling.is_record:
        typed = read_form(form.fields, Values(request.form))
        read = {name: value for name, value in read.items() if name in filling.arguments}
        read |= {name: value for name, value in typed.items() if name not in filling.arguments}
    for name, given in filling.arguments.items():
        if name in _BY_GOAL:
            read[name] = _in_lower_case(given)
        elif name in _GRIDS and isinstance(given, dict):
            rows = Counter(map(row, given))  # a unit that is named twice is left to be refused
            cells = {row(key) if rows[row(key)] == 1 else key: v for key, v in given.items()}
            read[name] = read.get(name, {}) | cells
        elif name in _TICKS and given is not None:
            ticked = given if isinstance(given, list) else [given]
            read[name] = [row(key) for key in ticked if key != "none"]
        else:
            read[name] = given
    return read | {"battle": sheet.battle.id}


def _in_lower_case(given: object) -> object:
    """A page shows the objective `o1` as `O1`."""
    if isinstance(given, dict):
        return {str(key).lower(): value for key, value in given.items()}
    return [str(key).lower() for key in (given if isinstance(given, list) else [given]) if key]
