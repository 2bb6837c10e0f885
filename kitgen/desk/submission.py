"""Carrying out a form once, or previewing it, and what to show when it comes back."""

import re
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from flask import abort, g, request

from kitgen.app.for_desk.form_filling import Filling
from kitgen.app.outcome import Handling, Outcome
from kitgen.app.play.changes import Origin
from kitgen.desk.fields import Values, read_form
from kitgen.desk.forms import Form
from kitgen.desk.state import desk
from kitgen.model.errors import Code, KitgenError, Problem
from kitgen.model.messages import Message, parts_of

ROLL, ORIGIN = "_roll:", "_origin"


@dataclass
class Submission:
    """A form as it is to be drawn."""

    values: Values
    problems: list[Problem] = field(default_factory=list)
    preview: Outcome | None = None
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
        """Those of the preview, and any other that has been given real dice."""
        typed = (key for key, value in self.values.items() if key.startswith(ROLL) and value)
        rolls: dict[str, dict[str, Any] | None] = {key.removeprefix(ROLL): None for key in typed}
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


def preview_of_link(form: Form, values: Values) -> Submission:
    """A form that a link has filled in, with what it would do or the rule that forbids it."""
    submission = Submission(values, is_unasked=True)
    try:
        outcome = form.run(read_form(form.fields, values), Handling(dry_run=True), None)
    except KitgenError as refusal:
        # Any other problem is only that the form is not complete yet.
        return replace(
            submission, problems=[p for p in refusal.problems if p.code is Code.FORBIDDEN]
        )
    # Nobody should see how the dice will fall without asking to.
    return submission if outcome.rolls else replace(submission, preview=outcome)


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
