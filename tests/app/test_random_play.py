"""Random commands on a saved campaign and on a twin that never leaves memory."""

import shutil
import tempfile
from copy import deepcopy
from datetime import timedelta
from decimal import Decimal
from pathlib import Path

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from kitgen.app.arguments import validated
from kitgen.app.audit import check
from kitgen.app.founding.new import found
from kitgen.app.outcome import Handling
from kitgen.app.play.changes import act, advance, start_turn
from kitgen.app.play.undoing import undo
from kitgen.app.session import open_session
from kitgen.engine import calendar
from kitgen.model.contract import Stage
from kitgen.model.errors import KitgenError
from kitgen.rules.dice import parse_dice
from kitgen.storage.yaml_writing import as_data

DAMAGE = ["light", "heavy", "crippled", "inoperable", "destroyed"]
ROSTER = Path(__file__).parents[2] / "docs" / "roster.csv"


def upkeep(pick, campaign, company):
    """A command on things that exist. The rules may still refuse it."""
    people, units, lances = (
        list(held) or ["none"] for held in (company.people, company.units, company.lances)
    )
    offers = [c.id for c in campaign.contracts_of(company, Stage.OFFER)] or ["none"]
    commands = {
        "ledger.add": {"amount": pick(["-1234.56", "0.01", "900000"]), "memo": "A: #1"},
        "contract.negotiate": {"offer": pick(offers), "clause": "salvage"},
        "contract.adjust": {"points": pick([-2, 1]), "memo": "Ruling"},
        "person.hire": {"recruit": pick([*company.staffing.recruits, "none"])},
        "person.recruit": {"role": pick(["mechwarrior", "tech"])},
        "person.dismiss": {"person": pick(people)},
        "unit.assign": {"unit": pick(units), "pilot": pick(people), "swap": True},
        "unit.sell": {"unit": pick(units)},
        "market.buy": {"listing": pick([*company.holdings.market, "none"])},
        "lance.role": {"lance": pick(lances), "role": pick(["fight", "scout", "defend"])},
        "loan.take": {"amount": "1000000"},
        "loan.repay": {},
        "battle.amend": {"result": pick(["victory", "defeat"]), "kills": {"A1": 1}},
    }
    action = pick(list(commands))
    return action, commands[action]


def result_of(pick, battle):
    own, enemy = (pick(list(side.values())).tag for side in (battle.friends, battle.enemies))
    return {
        "battle": battle.id,
        "result": pick(["victory", "defeat"]),
        "damage": {own: pick(DAMAGE), enemy: pick(DAMAGE)},
        "hits": {own: pick([1, 3, 6])},
    }


def state(campaign):
    return as_data(campaign.model_copy(update={"revision": 1}))


class RandomPlay(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 999), year=st.sampled_from([3025, 3052]), shares=st.booleans())
    def found_a_company(self, seed, year, shares):
        self.path = Path(tempfile.mkdtemp()) / "wolves"
        settings = {"seed": str(seed), "date": f"{year}-01-20", "cash": "9000000"}
        found(self.path, settings | {"shares": 20 if shares else None}, ROSTER, Handling())
        self.session = open_session(self.path)
        self.twin, self.earlier, self.rolls = self.session.campaign, [], []
        self.cash = Decimal(9_000_000)
        self.do("contract.add", {"mission": "planetary-assault", "jumps": 0})
        self.do("contract.sign", {"offer": list(self.twin.contracts)[-1]})

    def teardown(self):
        if hasattr(self, "path"):
            assert list(check(self.path).cash.values()) == [self.cash]
            shutil.rmtree(self.path.parent)

    def both(self, on_disk, in_memory, unattended=False):
        twin = deepcopy(self.twin)
        twin.revision += 1
        session = open_session(self.path)
        turn = start_turn(session, twin, Handling(), unattended=unattended)
        lines_before = len(twin.ledger.entries)
        try:
            outcome = on_disk()
        except KitgenError:
            return  # the invariant finds any trace that the refusal left
        in_memory(turn)
        assert outcome.rolls == [roll.model_dump(mode="json") for roll in turn.rolls]
        self.earlier.append((self.twin, self.cash))
        ledgers = [*(month.ledger for month in turn.closed_months), twin.ledger]
        lines = [entry for ledger in ledgers for entry in ledger.entries][lines_before:]
        self.cash += sum(entry.change_for("wolves") for entry in lines)
        self.twin, self.rolls = twin, turn.rolls

    def do(self, action_id, arguments):
        action = self.session.playbook.actions[action_id]
        self.both(
            lambda: act(self.path, action_id, arguments, Handling()),
            lambda turn: action.run(
                turn, turn.campaign.companies["wolves"], validated(action.arguments, arguments)
            ),
        )

    def waiting_battles(self):
        return [battle for battle in self.twin.battles.values() if battle.is_waiting]

    @rule(days=st.sampled_from([7, 20, 45]), auto=st.booleans())
    def pass_time(self, days, auto):
        auto |= any(not prompt.optional for prompt in self.twin.prompts.values())
        until, actions = self.twin.clock.date + timedelta(days), self.session.playbook.actions
        revision = self.twin.revision
        self.both(
            lambda: advance(self.path, Handling(), days=days, auto=auto),
            lambda turn: calendar.advance(turn, until, actions),
            unattended=auto,
        )
        assert self.twin.revision > revision, "no state may hold the calendar for good"

    @precondition(lambda self: self.waiting_battles())
    @rule(dice=st.randoms(use_true_random=True))
    def report_a_battle(self, dice):
        self.do("battle.report", result_of(dice.choice, self.waiting_battles()[0]))

    @rule(dice=st.randoms(use_true_random=True))
    def see_to_the_company(self, dice):
        self.do(*upkeep(dice.choice, self.twin, self.twin.companies["wolves"]))

    @precondition(lambda self: len(self.earlier) > 2)
    @rule()
    def take_back(self):
        undo(self.path)
        self.twin, self.cash = self.earlier.pop()

    @invariant()
    def reloading_changes_nothing(self):
        assert state(open_session(self.path).campaign) == state(self.twin)

    @invariant()
    def cash_moves_only_by_ledger_lines(self):
        assert self.twin.ledger.cash("wolves") == self.cash

    @invariant()
    def rolls_name_their_modifiers(self):
        for roll in self.rolls:
            plus = parse_dice(roll.dice).plus
            assert roll.total == roll.natural + plus + sum(roll.modifiers.values()), roll
            assert all(roll.modifiers)


TestRandomPlay = RandomPlay.TestCase
TestRandomPlay.settings = settings(
    max_examples=4,
    stateful_step_count=20,
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
