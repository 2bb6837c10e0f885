"""The boxes of a new company, first or further: only those that the campaign's rules use."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from kitgen.app.for_desk.choices import Option, Picker
from kitgen.app.founding.choices import Questions
from kitgen.app.founding.new import Newcomer
from kitgen.app.settings.packs import OptionSpec
from kitgen.desk.fields import Field, fields_of
from kitgen.desk.wording import heading
from kitgen.model.form_fields import IN_ROW, in_row

_LABELS = {"world": "First world", "shares": "Shareholders’ part, in percent"}


def newcomer_fields(questions: Questions, picker: Picker | None) -> list[Field]:
    """Its name and its cash come first."""
    known = {each.name: each for each in fields_of("company.add", Newcomer, picker)}
    usual = questions.currency.figure(questions.cash).removesuffix(".00")
    help = (
        f"{usual} is a good start. A company that has played before types what it has."
        if questions.cash
        else "On top of the budget that these rules give to a rolled company."
    )
    cash = Field("cash", help=help, label=f"Cash, in {questions.currency.name}", hint=usual)
    used = questions.settings - {"cash"}
    rarer = [
        replace(f, label=_LABELS.get(f.name, f.label)) for f in known.values() if f.name in used
    ]
    options = (_founding_option(name, spec) for name, spec in questions.options.items())
    return [known["name"], cash, *rarer, *options]


def _founding_option(name: str, spec: OptionSpec) -> Field:
    help = spec.help + " It cannot be changed later." * bool(spec.fixed)
    each = option_field(name, spec, spec.default)
    return replace(each, name=in_row("option", name), help=help, is_leading=spec.asked)


def as_newcomer(questions: Questions, boxes: Mapping[str, Any]) -> dict[str, Any]:
    typed = {name: value for name, value in boxes.items() if IN_ROW not in name}
    options = {name.partition(IN_ROW)[2]: boxes[name] for name in boxes if name not in typed}
    return ({"cash": questions.cash} if questions.cash else {}) | typed | {"option": options}


def option_field(name: str, spec: OptionSpec, now: str) -> Field:
    if spec.most is not None:
        return Field(name, help=spec.help, hint=now, label=heading(name))
    labels = {
        word: spec.labels.get(word) or heading(word) for word in spec.choices or ("on", "off")
    }
    others = [Option(word, label) for word, label in labels.items() if word != now]
    return Field(name, "choice", spec.help, options=others, hint=labels[now], label=heading(name))
