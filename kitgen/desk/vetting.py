"""Leaving out the choices that cannot succeed, and setting apart those that need a ruling."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from kitgen.app.for_desk.choices import Option
from kitgen.app.for_desk.trials import Standing, Verdict, best_of, try_out
from kitgen.desk.fields import Field, Values, boxes_named, read_form
from kitgen.desk.forms import Form, action_fields
from kitgen.desk.state import company, opened, picker
from kitgen.model.errors import KitgenError

_PRICE = re.compile(r"\d,\d{3}|\d\.\d\d|\d Cr\b")  # in what a pack says of a choice
_ANY_TEXT = "1"  # which passes for a name, a count or a price


def can_succeed(action: str, given: Mapping[str, str]) -> bool:
    """Whether the form that these begin can be completed, if only with a ruling."""
    if picker().editing(action):
        return True
    lists = {each.name for each in action_fields(action) if each.widget == "ticks"}
    typed = {name: [value] if name in lists else value for name, value in given.items()}
    return _verdict(action, typed, enough=Standing.FORBIDDEN).standing is not Standing.REFUSED


def _verdict(action: str, chosen: Mapping[str, Any], enough: Standing = Standing.OPEN) -> Verdict:
    fields, completions = action_fields(action), picker().trial(action).completions
    missing = [each for each in fields if each.required and each.name not in chosen]
    picked = {each.name for each in fields if each.is_picked and each in missing}
    settled = picked.union(
        *completions, (f.name for f in fields if f.is_picked and f.name in chosen)
    )

    def tried(typed: dict[str, Any]) -> Verdict:
        verdict = try_out(opened(), company().id, action, typed)
        is_refused = verdict.standing is Standing.REFUSED
        if is_refused and verdict.problem and boxes_named(verdict.problem) - settled:
            return Verdict()  # what the GM puts in that box may mend it
        return verdict if typed == chosen else Verdict(verdict.standing, verdict.problem)

    ways = (_completed(action, missing, {**more, **chosen}) for more in completions)
    bests = (best_of(map(tried, each), enough, differ_in_one=len(picked) == 1) for each in ways)
    return best_of(bests, enough)


def _completed(
    action: str, missing: Sequence[Field], typed: dict[str, Any]
) -> Iterator[dict[str, Any]]:
    if not (missing := [each for each in missing if each.name not in typed]):
        yield typed
        return
    each = _narrowed(action, missing[0], typed)
    texts = [option.value for option in each.options]
    for text in texts if each.is_picked else texts[:1] or [_ANY_TEXT]:
        yield from _completed(action, missing, typed | {each.name: _as_sent(each, text)})


def _as_sent(each: Field, text: str) -> str | list[str]:
    return [text] if each.widget in ("ticks", "lines") else text


def _narrowed(action: str, each: Field, typed: Mapping[str, Any]) -> Field:
    if not (each.depends_on and (subject := typed.get(each.depends_on))):
        return each
    offered = picker().pick_list(f"{action} {each.name}", subject=str(subject))
    return replace(each, options=list(offered.options.values())) if offered else each


def vetted(form: Form, values: Values, *, is_edit: bool) -> Form:
    """Each list is judged by what the boxes before it hold, so the first never narrows."""
    typed: dict[str, Any] = {}
    for each in form.fields:
        with suppress(KitgenError):
            typed |= read_form([each], values)
    fields, earlier = [], dict[str, Any]()
    extras = {
        f.name: typed[f.name]
        for f in form.fields
        if f.name in typed and not (f.is_leading or f.required)
    }
    untried = picker().trial(form.id).untried
    for each in (_narrowed(form.id, each, typed) for each in form.fields):
        judged = each
        if each.depends_on and each.depends_on not in typed and each.widget != "choice":
            judged = replace(each, options=())  # until it is known whose they are
        elif each.is_picked and not is_edit and each.name not in untried:
            if each.is_leading or each.required:
                judged = _judged(form.id, each, earlier, extras)
            elif each.lists_records and all(f.name in typed for f in form.fields if f.required):
                judged = _judged_beside(form.id, each, typed)
        if (
            (judged.required or judged.is_leading)
            and judged.widget == "choice"
            and len(judged.options) == 1
        ):
            values[each.name] = typed.setdefault(each.name, judged.options[0].value)
        if each.name in typed and (each.is_leading or each.required) and each.is_picked:
            earlier[each.name] = typed[each.name]
        fields.append(judged)
    return replace(form, fields=fields)


def _verdicts(action: str, each: Field, rest: Mapping[str, Any]) -> list[Verdict]:
    return [_verdict(action, {**rest, each.name: _as_sent(each, o.value)}) for o in each.options]


def _judged(
    action: str, each: Field, earlier: Mapping[str, Any], extras: Mapping[str, Any]
) -> Field:
    """`extras` are the optional boxes, which may make a choice possible but never rule it out."""
    verdicts = _verdicts(action, each, earlier)
    if extras and any(verdict.standing for verdict in verdicts):
        helped = _verdicts(action, each, {**extras, **earlier})
        verdicts = [best_of(pair) for pair in zip(verdicts, helped, strict=True)]
    is_alike = all(verdict.problem and verdict == verdicts[0] for verdict in verdicts)
    if each.widget == "ticks" and len(verdicts) > 1 and is_alike:
        return each  # it may be only that one tick alone will not do
    return _with_verdicts(each, verdicts)


def _judged_beside(action: str, each: Field, typed: Mapping[str, Any]) -> Field:
    """An optional choice is blamed only for what would not be wrong without it."""
    rest = {name: value for name, value in typed.items() if name != each.name}
    without = _verdict(action, rest)

    def own(verdict: Verdict) -> Verdict:
        is_shared = verdict.problem == without.problem
        cash = verdict.cash if verdict.cash != without.cash else Verdict().cash
        return Verdict(cash=cash) if is_shared else verdict._replace(cash=cash)

    return _with_verdicts(each, [own(verdict) for verdict in _verdicts(action, each, rest)])


def _with_verdicts(each: Field, verdicts: Sequence[Verdict]) -> Field:
    judged = [_judged_option(*pair) for pair in zip(each.options, verdicts, strict=True)]
    refusals = [v.problem for v in verdicts if v.standing is Standing.REFUSED and v.problem]
    options = [option for option in judged if not option.is_refused]
    return replace(
        each,
        options=sorted(options, key=lambda option: option.needs_ruling),
        refused=[option for option in judged if option.is_refused],
        why_none=refusals[0] if refusals and not options else None,
    )


def _judged_option(option: Option, verdict: Verdict) -> Option:
    figure, detail = opened().session.rules.currency.figure(abs(verdict.cash)), option.detail
    if verdict.cash and not _PRICE.search(detail):
        price = f"{'brings' if verdict.cash > 0 else 'costs'} {figure}"
        detail = f"{detail}, {price}" if detail else price
    return option._replace(
        detail=detail,
        needs_ruling=verdict.standing is Standing.FORBIDDEN,
        is_refused=verdict.standing is Standing.REFUSED,
    )
