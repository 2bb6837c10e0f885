"""The form that adds a company, with only the boxes that the campaign's rules use."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from kitgen.app.for_desk.choices import Option
from kitgen.app.founding.choices import Questions
from kitgen.app.founding.new import Newcomer
from kitgen.app.settings.packs import OptionSpec
from kitgen.desk.fields import Field, fields_of
from kitgen.desk.state import picker
from kitgen.desk.wording import heading
from kitgen.model.form_fields import IN_ROW, in_row


def newcomer_fields(questions: Questions) -> list[Field]:
    known = {each.name: each for each in fields_of("company.add", Newcomer, picker())}
    usual = questions.currency.figure(questions.cash).removesuffix(".00")
    help = (
        f"Left empty, it is {usual}. Type 0 for none."
        if questions.cash
        else "On top of the budget that these rules give to a rolled company."
    )
    cash = Field("cash", help=help, label=f"Cash, in {questions.currency.name}", hint=usual)
    rarer = [each for name, each in known.items() if name in questions.settings - {"cash"}]
    options = (
        replace(option_field(name, spec, spec.default), name=in_row("option", name))
        for name, spec in questions.options.items()
    )
    return [known["name"], cash, *rarer, *options]


def as_newcomer(questions: Questions, boxes: Mapping[str, Any]) -> dict[str, Any]:
    typed = {name: value for name, value in boxes.items() if IN_ROW not in name}
    options = {name.partition(IN_ROW)[2]: boxes[name] for name in boxes if name not in typed}
    return ({"cash": questions.cash} if questions.cash else {}) | typed | {"option": options}


def option_field(name: str, spec: OptionSpec, now: str) -> Field:
    if spec.most is not None:
        return Field(name, help=spec.help, hint=now, label=heading(name))
    others = [Option(word, heading(word)) for word in spec.choices or ("on", "off") if word != now]
    return Field(name, "choice", spec.help, options=others, hint=heading(now), label=heading(name))
