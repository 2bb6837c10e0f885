from dataclasses import dataclass, replace

import pytest

from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Action
from kitgen.model.arguments import Arguments
from kitgen.model.errors import KitgenError
from kitgen.packs.pack import Pack, Playbook
from kitgen.rules.slots import Slot
from tests.playing import rules


@dataclass(frozen=True)
class Wages(Slot):
    base: int = 10
    day: int = 1
    bonuses: tuple = ()


def under(*packs):
    return replace(rules(), formulas=Playbook(packs).formulas)


FIRST = Pack("first", fills=[Wages(base=20, day=15, bonuses=("danger",))])
SECOND = Pack("second", fills=[Wages(base=30, bonuses=("travel",))])


def test_a_later_packs_answer_wins_and_its_silence_leaves_an_earlier_one():
    assert Wages.of(under()).base == 10
    assert Wages.of(under(SECOND, FIRST)).base == 20
    assert (Wages.of(under(FIRST, SECOND)).base, Wages.of(under(FIRST, SECOND)).day) == (30, 15)


def test_a_tuple_holds_every_packs_answer_in_their_order():
    assert Wages.of(under(FIRST, SECOND)).bonuses == ("danger", "travel")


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
