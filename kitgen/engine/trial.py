"""One run of a forecast: the real rules, on other dice, from signing to the contract's end."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from decimal import Decimal

from pydantic import BaseModel

from kitgen.engine import calendar
from kitgen.engine.rolling import Roller
from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Action, Turn
from kitgen.model.battle import Battle, Fate, Part
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage, Verdict
from kitgen.model.errors import KitgenError
from kitgen.model.forecast import Run
from kitgen.model.ledger import Ledger
from kitgen.model.money import ZERO
from kitgen.model.units import Damage
from kitgen.rules.rulebook import Rules

# These swap cash for assets or debts, and so are neither profit nor loss.
NOT_PROFIT = ("capital", "loans", "purchases", "sales", "ships")


def known_to(campaign: CampaignState, company: Company, offer: Contract) -> CampaignState:
    """The campaign without its seed, its secrets, the rivals and the other offers."""
    own = campaign.contracts_of(company, standing=True)
    contracts = (each for each in own if each.stage is not Stage.OFFER or each is offer)
    known = campaign.model_copy(
        update={
            "seed": "",
            "revision": 1,
            "prompts": {},
            "companies": {company.id: company},
            "contracts": {contract.id: contract for contract in contracts},
            "battles": {b.id: b for b in campaign.battles_of(company) if b.result},
            "ledger": Ledger(opening={company.id: campaign.cash(company)}),
        }
    ).model_copy(deep=True)
    _forget_secrets(known)
    return known


def _forget_secrets(held: object) -> None:
    """Every record, a pack's too, keeps what is the GM's alone in a field called `secret`."""
    if isinstance(held, BaseModel):
        if secret := type(held).model_fields.get("secret"):
            setattr(held, "secret", secret.get_default(call_default_factory=True))  # noqa: B010
        held = dict(held)
    if isinstance(held, dict | list):
        for member in held.values() if isinstance(held, dict) else held:
            _forget_secrets(member)


class _Ended(Exception):  # noqa: N818 (it is no error)
    pass


class Trial(Turn):
    """It uses up the campaign that it is given."""

    keeps_records = False

    def __init__(
        self,
        known: CampaignState,
        rules: Rules,
        steps: Sequence[Step[Turn]],
        offer: str,
        number: int,
    ) -> None:
        watchers: list[Step[Turn]] = [
            Step("trial-ends", Phase.CONTRACT_ENDED, self._stop),
            *(step for step in steps if not step.for_the_record),
            Step("trial-losses", Phase.BATTLE_REPORTED, self._count_losses),
        ]
        known.seed = f"forecast {number}"
        super().__init__(known, rules, watchers, Roller(known.seed), unattended=True)
        (self._company,) = known.companies.values()
        self._offer, self._cash = offer, known.cash(self._company)
        self._profit, self._ran_out = ZERO, False
        self._battles = self._units_lost = 0

    def play(self, actions: Mapping[str, Action], signing: str) -> Run:
        """`signing` is the id of the action that signs the offer."""
        company, dead_before = self._company, len(self._company.fallen)
        if sign := actions.get(signing):
            sign.run(self, company, sign.arguments.model_validate({"offer": self._offer}))
        contract = self.campaign.contracts.get(self._offer)
        if not (contract and contract.is_running):
            cause = f"Signing does not put {self._offer} in force, so it cannot be forecast."
            raise KitgenError(cause)
        with suppress(_Ended):
            while contract.is_running and self.today <= contract.term[1]:
                calendar.advance(self, contract.term[1] + timedelta(days=1), actions)
        return Run(
            succeeded=contract.verdict is Verdict.SUCCESS,
            profit=self._profit,
            salvage=contract.salvage_taken,
            ran_out_of_cash=self._ran_out,
            battles=self._battles,
            units_lost=self._units_lost,
            deaths=len(company.fallen) - dead_before,
        )

    def post(
        self, company: Company, amount: Decimal, category: str, memo: str, ref: str | None = None
    ) -> Decimal:
        posted = super().post(company, amount, category, memo, ref)
        self._cash += posted
        self._ran_out |= self._cash < 0
        self._profit += ZERO if category in NOT_PROFIT else posted
        return posted

    def forbid(self, company: Company | None, cause: str, fix: str = "") -> None:
        raise KitgenError(cause, fix)  # a forecast takes no --reason

    def _stop(self, _: Turn, contract: Contract) -> None:
        if contract.id == self._offer:
            raise _Ended

    def _count_losses(self, _: Turn, battle: Battle) -> None:
        assert battle.result
        own = battle.friends_of(Part.OWN)
        unit_results = (
            unit_result for key, unit_result in battle.result.unit_results.items() if key in own
        )
        self._battles += 1
        self._units_lost += sum(
            t.fate is Fate.LOST or t.state is Damage.DESTROYED for t in unit_results
        )
