"""Tiny games in memory, with dice that a test dictates."""

from datetime import date, timedelta
from decimal import Decimal
from functools import cache

from kitgen.app.arguments import validated
from kitgen.app.session import compose_playbook
from kitgen.engine import calendar
from kitgen.engine.rolling import Roller
from kitgen.engine.steps import Phase
from kitgen.engine.turn import Turn
from kitgen.model.campaign import CampaignState, Clock
from kitgen.model.company import Company, Place
from kitgen.model.fields import FORMAT
from kitgen.model.people import Person
from kitgen.model.units import Lance, Unit
from kitgen.storage.pack_data import load_rules, manifest_of, pack_order, with_a_system

PLAYBOOK = compose_playbook()


@cache
def playbook(packs=()):
    return compose_playbook(with_a_system(packs))


@cache
def _rules(packs, fitted, options):
    specs = {
        k: v
        for pack in pack_order(with_a_system(packs))
        for k, v in manifest_of(pack).options.items()
    }
    printed = {name: spec.as_written for name, spec in specs.items() if spec.as_written}
    chosen = ({} if fitted else printed) | dict(options)
    return load_rules(with_a_system(packs), options=chosen, formulas=playbook(packs).formulas)


def rules(*packs, fitted=False, **options):
    """`rules(enemy_vehicles="on")`. They are as printed, unless `fitted` asks for the defaults."""
    typed = tuple((name.replace("_", "-"), str(value)) for name, value in options.items())
    return _rules(packs, fitted, typed)


class Table:
    """One company, `wolves`, with nobody in it yet. `options` are those of `rules`."""

    def __init__(
        self, today=date(3025, 1, 1), *, seed="1", cash=0, unattended=False, packs=(), **options
    ):
        self.rules, self.playbook = rules(*packs, **options), playbook(tuple(packs))
        company = Company(name="Wolves", founded=date(3000, 1, 1), place=Place(world="Nowhere"))
        self.campaign = CampaignState(
            format=FORMAT,
            revision=1,
            seed=seed,
            packs=["atb", *packs],
            clock=Clock(date=today),
            companies={"wolves": company},
        )
        self.company = self.campaign.companies["wolves"]
        self.script = {}
        roller = Roller(seed, ask=self._scripted)
        steps, actions = self.playbook.steps, self.playbook.actions
        self.turn = Turn(
            self.campaign, self.rules, steps, roller, unattended=unattended, actions=actions
        )
        self.turn.post(self.company, Decimal(cash), "capital", "Starting cash")

    def dice(self, rule, *totals):
        """What the next rolls of a rule show. `rule/text` limits it to subjects holding `text`."""
        self.script.setdefault(rule, []).extend(totals)
        return self

    def _scripted(self, request):
        _, rule, subject = request.key.split("/", 2)
        for scripted, totals in self.script.items():
            wanted, _, text = scripted.partition("/")
            if totals and wanted == rule and text in subject:
                return totals.pop(0)
        return None

    @property
    def unused_dice(self):
        return {rule: totals for rule, totals in self.script.items() if totals}

    @property
    def cash(self):
        return self.campaign.cash(self.company)

    def person(self, key, role="mechwarrior", **facts):
        usual = {"gunnery": 4, "piloting": 5} if role in WARRIORS else {"skill": "regular"}
        person = Person.model_validate({"name": key.title(), "role": role, **usual, **facts})
        self.company.people[key] = person
        return person

    def unit(self, key, **facts):
        usual = {"name": key.title(), "tons": 50, "bv": 1050, "price": 4_000_000, "walk": 5}
        self.company.units[key] = Unit.model_validate(usual | facts)
        return self.company.units[key]

    def lance(self, key, role="fight", tons=(50, 50, 50, 50), **facts):
        """Units `alpha-1`… under Regular pilots `alpha-pilot-1`…. The first is an officer."""
        self.company.lances[key] = Lance(name=key.title(), role=role)
        for number, weight in enumerate(tons, start=1):
            pilot = f"{key}-pilot-{number}"
            self.person(pilot, rank=int(number == 1))
            self.unit(f"{key}-{number}", tons=weight, pilot=pilot, lance=key, **facts)
        self.company.commander = self.company.commander or f"{key}-pilot-1"

    def contract(self, **terms):
        """Sign a contract that starts today. `terms` are those of `contract add`."""
        usual = {
            "employer": "federated-suns",
            "mission": "objective-raid",
            "enemy": "draconis-combine",
            "jumps": 0,
            "command": "independent",
            "salvage": "50",
            "support": "none",
            "transport": "none",
            "enemy_skill": "regular",
            "enemy_quality": "C",
            "ally_skill": "regular",
            "ally_quality": "C",
        }
        self.do("contract.add", **(usual | terms))
        key = list(self.campaign.contracts)[-1]
        self.dice("contract.intel", 2).do("contract.sign", offer=key)
        return self.campaign.contracts[key]

    def do(self, action_id, **arguments):
        action = self.playbook.actions[action_id]
        action.run(self.turn, self.company, validated(action.arguments, arguments))
        self.turn.announce(Phase.FORCES_CHANGED, self.campaign)

    def advance(self, until):
        """To the morning of a date, or by some days. It stops at any prompt, as a GM's does."""
        day = self.turn.today + timedelta(days=until) if isinstance(until, int) else until
        calendar.advance(self.turn, day, self.playbook.actions)

    def rolls(self, rule):
        return [roll for roll in self.turn.rolls if roll.key.split("/")[1] == rule]

    def entries(self, category):
        """Every amount posted under a category, closed months included. Income is positive."""
        ledgers = [*(month.ledger for month in self.turn.closed_months), self.campaign.ledger]
        found = (entry for ledger in ledgers for entry in ledger.entries)
        return [entry.change_for("wolves") for entry in found if entry.category == category]


WARRIORS = ("mechwarrior", "vehicle-crew", "aerospace-pilot", "infantry", "battle-armor")
