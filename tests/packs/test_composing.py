from dataclasses import replace

import pytest

from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Action
from kitgen.model.arguments import Arguments
from kitgen.model.errors import KitgenError
from kitgen.packs.pack import Pack, Playbook
from kitgen.rules.adjusting import adjust, adjustable
from tests.playing import rules


@adjustable
def wage(rules, base):
    return base


def under(*packs):
    return replace(rules(), formulas=Playbook(packs).formulas)


DOUBLE = Pack("double", adjustments=[adjust(wage, lambda usual, r, base: 2 * usual(r, base))])
BONUS = Pack("bonus", adjustments=[adjust(wage, lambda usual, r, base: usual(r, base) + 1)])


def test_adjustments_wrap_one_another_in_the_order_of_their_packs():
    assert wage(under(), 10) == 10
    assert wage(under(DOUBLE, BONUS), 10) == 21
    assert wage(under(BONUS, DOUBLE), 10) == 22


def test_only_a_marked_function_can_be_adjusted():
    with pytest.raises(TypeError, match="not marked"):
        adjust(under, lambda usual: usual())


def test_a_pack_runs_around_a_step_or_action_of_an_earlier_one():
    def pay(log, company, arguments=None):
        """Pay them."""
        log.append(company)

    def unless_rogue(usual, log, company, *arguments):
        if company != "rogue":
            usual(log, company, *arguments)

    first = Pack("first", [Step("pay", Phase.DAY, pay)], actions=[Action("x.pay", Arguments, pay)])
    playbook = Playbook(
        [first, Pack("second", around={"pay": unless_rogue, "x.pay": unless_rogue})]
    )
    log = []
    for company in ("lawful", "rogue"):
        playbook.steps[0].run(log, company)
        playbook.actions["x.pay"].run(log, company, None)
    assert log == ["lawful", "lawful"]
    assert playbook.actions["x.pay"].run.__doc__ == "Pay them."


def test_running_around_nothing_is_refused():
    with pytest.raises(KitgenError, match="refers to the step 'pay', and there is none"):
        list(Playbook([Pack("second", around={"pay": print})]).steps)
