"""`Turn`: one command's working copy of the campaign, and the actions that a person takes on it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from kitgen.engine.recorder import Recorder
from kitgen.engine.rolling import Roller, Rolling
from kitgen.engine.steps import Phase, Step
from kitgen.model.arguments import Arguments
from kitgen.model.campaign import CampaignState, ClosedMonth, History, Prompt
from kitgen.model.company import Company
from kitgen.model.errors import Code, KitgenError
from kitgen.model.journal import GM, ReportLine
from kitgen.model.ledger import Entry
from kitgen.model.messages import Command, Message, sentences
from kitgen.model.money import to_cents
from kitgen.rules.rulebook import Rules

OVERRULING = Message('To overrule this, add {reason="why"}.')


class Turn(Rolling):
    def __init__(
        self,
        campaign: CampaignState,
        rules: Rules,
        steps: Sequence["Step[Turn]"],
        roller: Roller,
        *,
        unattended: bool = False,
        history: History | None = None,
        actions: Mapping[str, "Action"] = {},
    ) -> None:
        super().__init__(rules, roller, campaign.clock.date)
        self.campaign = campaign
        self.unattended = unattended
        self.play_by(rules, steps)
        self.history, self.actions = history, actions
        self.recorder = Recorder(campaign, is_on=self.keeps_records, unattended=unattended)
        self.lines: list[ReportLine] = []
        self.warnings: list[str] = []
        self.closed_months: list[ClosedMonth] = []

    def play_by(self, rules: Rules, steps: Sequence["Step[Turn]"]) -> None:
        self.rules = rules
        self.steps = [step for step in steps if self.unattended or not step.unattended_only]

    @property
    def steps(self) -> Sequence["Step[Turn]"]:
        return self._steps

    @steps.setter
    def steps(self, steps: Sequence["Step[Turn]"]) -> None:
        self._steps = steps
        self.steps_in: dict[Phase, list[Step[Turn]]] = {phase: [] for phase in Phase}
        for step in steps:
            self.steps_in[step.phase].append(step)

    def report(self, text: str, to: Company | None = None) -> None:
        """Say what happened. Only the GM may read it, unless it is `to` a company."""
        if self.keeps_records:
            self.lines.append(ReportLine(date=self.today, text=text, audience=to.id if to else GM))

    def warn(self, text: str) -> None:
        """Draw the GM's eye to something that is allowed but probably not meant."""
        if not self.unattended and text not in self.warnings:
            self.warnings.append(text)

    def post(
        self, company: Company, amount: Decimal, category: str, memo: str, ref: str | None = None
    ) -> Decimal:
        """Move cash, which nothing else may do. Income is positive. Returns what was posted."""
        rounded = to_cents(amount)
        if rounded:
            side = {"to" if rounded > 0 else "from": company.id}
            line = {"date": self.today, "amount": abs(rounded), "category": category, "memo": memo}
            self.campaign.ledger.entries.append(Entry.model_validate({**line, **side, "ref": ref}))
        return rounded

    def ask(
        self,
        prompt_id: str,
        company: Company | None,
        action: str,
        question: str,
        *,
        optional: bool = False,
        answers: Mapping[str, Command] = {},
    ) -> None:
        """Stop the calendar after this step, until `action` answers. No company: ask the GM.

        `answers` maps a purpose to the command that serves it.
        """
        self.campaign.prompts[prompt_id] = Prompt(
            company=company.id if company else GM,
            action=action,
            question=question,
            optional=optional,
            answers={purpose: str(command) for purpose, command in answers.items()},
        )

    def answered(self, company: Company, action: str) -> None:
        """Withdraw the company's questions that this action answers."""
        self.campaign.prompts = {
            key: prompt
            for key, prompt in self.campaign.prompts.items()
            if (prompt.company, prompt.action) != (company.id, action)
        }

    def forbid(self, company: Company | None, cause: str, fix: str = "") -> None:
        """Refuse what a rule forbids, unless the GM has overruled it with a reason."""
        if not self.roller.reason:
            raise KitgenError(cause, sentences(fix, OVERRULING), Code.FORBIDDEN)
        whose = f" for {company.name}" if company and len(self.campaign.companies) > 1 else ""
        self.report(f"Overruled{whose} ({self.roller.reason}): {cause}")  # for the GM alone

    def announce(self, phase: Phase, subject: object) -> None:
        """Run an event's steps straight through, on the company, battle or contract."""
        for step in self.steps_in[phase]:
            step.run(self, subject)


@dataclass(frozen=True)
class Action:
    """`run`'s docstring is the command's help."""

    id: str
    arguments: type[Arguments]
    run: Callable[[Turn, Company, Any], None]
    # Answers a prompt for this action, given its id, when nobody is at the table.
    policy: Callable[[Turn, Company, str], None] | None = None
    needs_company: bool = True  # if not, and none is named, it is given the first
    replayed: bool = False  # see `Pack.replayed`
    replaces: bool = False
