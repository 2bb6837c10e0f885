"""Carrying out a form once, or previewing it, and what to show when it comes back."""

import re
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from flask import abort, g, request

from kitgen.app.for_desk.form_filling import Filling
from kitgen.app.for_desk.prospects import Prospect
from kitgen.app.outcome import Handling, Outcome
from kitgen.app.play.changes import Origin
from kitgen.desk.fields import Values, boxes_named, read_form
from kitgen.desk.forms import Form
from kitgen.desk.state import desk
from kitgen.model.errors import Code, KitgenError, Problem
from kitgen.model.messages import Message, parts_of

ROLL, ORIGIN = "_roll:", "_origin"
_WITHOUT_DICE, _GLANCE = "odds", "glance"  # as `_preview`; any other value shows the dice


@dataclass
class Submission:
    """A form as it is to be drawn."""

    values: Values
    problems: list[Problem] = field(default_factory=list)
    preview: Outcome | None = None
    prospect: Prospect | None = None  # beside the preview, or in its place if dice would show
    file: Path | None = None
    filling: Filling | None = None  # the file that has just filled it in
    is_saved: bool = False
    is_unasked: bool = False  # its preview or problems came with the form, before any button
    status: int = 200

    def problems_with(self, name: str) -> list[Problem]:
        return [problem for problem in self.problems if problem.field == name]

    def has(self, code: Code) -> bool:
        return any(problem.code is code for problem in self.problems)

    @property
    def wants_reason(self) -> bool:
        return self.has(Code.FORBIDDEN) or bool(self.problems_with("reason"))

    @property
    def rolls(self) -> dict[str, dict[str, Any] | None]:
        """Those of the preview or the odds, and any other that has been given real dice."""
        typed = (key for key, value in self.values.items() if key.startswith(ROLL) and value)
        rolls: dict[str, dict[str, Any] | None] = {key.removeprefix(ROLL): None for key in typed}
        rolls |= {odds.key: None for odds in self.prospect.odds} if self.prospect else {}
        previewed = {roll["key"]: roll for roll in self.preview.rolls} if self.preview else {}
        return previewed | {key: None for key in rolls if key not in previewed}


def submit(form: Form, values: Values, *, is_preview: bool) -> Submission:
    running, submission = desk(), Submission(values)
    submission.file = _file(values) if form.upload and not form.upload.fills_form else None
    content = sha256(submission.file.read_bytes()).digest() if submission.file else None
    sent = request.full_path, list(request.form.items(multi=True)), content
    if not is_preview and running.last_sent == (sent, running.watch.digest()):
        return replace(submission, is_saved=True)  # the second half of a double click
    try:
        if "is_from_an_earlier_desk" in g:
            cause = "The desk has been restarted since this page was drawn, so nothing was done."
            fix = "Check the form, choose any file again, and send it again."
            raise KitgenError(cause, fix, Code.STALE)
        if form.upload and not submission.file and (form.upload.required or values.get("_held")):
            raise KitgenError([Problem("No file is chosen.", "Choose one.", ("_file",))])
        handling = _handling(values, is_preview=is_preview and form.has_preview)
        source = _origin(values) if form.upload and form.upload.fills_form else submission.file
        outcome = form.run(read_form(form.fields, values), handling, source)
    except KitgenError as refusal:
        submission.problems = [by_name(problem, submission.file) for problem in refusal.problems]
        submission.status = 409 if submission.has(Code.STALE) else 422
        return submission
    if handling.dry_run:
        return replace(submission, preview=outcome)
    running.notice, running.last_sent = outcome, (sent, running.watch.digest())
    running.before = g.get("opened")
    return replace(submission, is_saved=True)


def answer(form: Form, values: Values) -> Submission:
    """To whichever button was pressed."""
    button = request.form.get("_preview")
    if button == _GLANCE:
        return glance_at(form, values)
    if button == _WITHOUT_DICE:
        return preview(form, values)
    return submit(form, values, is_preview=button is not None)


def preview(form: Form, values: Values) -> Submission:
    """With odds in place of any dice: nobody should see how those will fall without asking to."""
    return _without_dice(form, submit(form, values, is_preview=True))


def _without_dice(form: Form, real: Submission) -> Submission:
    if not form.foresee or real.has(Code.STALE):
        return real
    try:
        typed = read_form(form.fields, real.values)
        prospect = form.foresee(typed, _handling(real.values, is_preview=True))
    except KitgenError:
        return real
    if real.preview and any(roll["origin"] == "seed" for roll in real.preview.rolls):
        prospect = replace(prospect, has_dice=True)
    if not prospect.has_dice:
        return replace(real, prospect=prospect if real.preview else None)
    problems = list(prospect.problems)
    shown = prospect if prospect.odds or not problems else None
    status = 422 if problems else 200
    return replace(real, preview=None, problems=problems, prospect=shown, status=status)


def glance_at(form: Form, values: Values) -> Submission:
    """A form before any button: what it would do as it stands, or why it cannot be done."""
    seen = Submission(values, is_unasked=True)
    if not all(each.is_filled_in(values) for each in form.fields if each.required):
        return seen
    try:
        handling = replace(_handling(values, is_preview=True), seen=None)
        seen.preview = form.run(read_form(form.fields, values), handling, None)
    except KitgenError as refusal:
        seen.problems = list(refusal.problems)
    seen = _without_dice(form, seen)
    # A problem that names an empty box is only that the form is not complete yet.
    empty = {each.name for each in form.fields if not each.is_filled_in(values)}
    problems = [p for p in seen.problems if p.code is Code.FORBIDDEN or not boxes_named(p) & empty]
    return replace(seen, problems=problems, status=200)


def _file(values: Values) -> Path | None:
    uploads = desk().uploads
    if file := request.files.get("_file"):
        values["_held"] = uploads.hold(file)
    return uploads.get(values.get("_held", ""))


def _origin(values: Values) -> Origin | None:
    try:
        return Origin.model_validate_json(values[ORIGIN]) if ORIGIN in values else None
    except ValueError:
        abort(400)


def _handling(values: Values, *, is_preview: bool) -> Handling:
    typed = {key: value.strip() for key, value in values.items() if key.startswith(ROLL)}
    rolls: dict[str, int | str] = {
        key.removeprefix(ROLL): int(value) if re.fullmatch(r"[-+]?\d{1,9}", value) else value
        for key, value in typed.items()
        if value
    }
    reason = " ".join(values.get("_reason", "").split())
    return Handling(rolls, reason, is_preview, seen=values.get("_seen", ""))


def by_name(problem: Problem, file: Path | None) -> Problem:
    """The folder that an upload waits in means nothing to the GM."""
    if file is None:
        return problem
    cause = Message.of(
        part._replace(text=part.text.replace(str(file), file.name))
        for part in parts_of(problem.cause)
    )
    return replace(problem, cause=cause, file=problem.file.replace(str(file), file.name))
