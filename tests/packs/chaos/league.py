"""Tiny commands in memory, and the contract of the reference's examples."""

from datetime import date

from kitgen.app.arguments import validated
from kitgen.engine.steps import Phase
from kitgen.model.company import Company, Place
from kitgen.model.units import Lance
from kitgen.packs.chaos.pilots import give_name
from kitgen.packs.chaos.reputation import reputation_of
from tests.playing import Table

TERMS = {
    "mission": "raid",
    "employer": "federated-suns",
    "enemy": "draconis-combine",
    "pay": "110%",
    "support": "straight 60",
    "transport": "50%",
    "salvage": "20%",
    "command": "house",
    "schedule": "1-0-1",
    "track": ["assault, attacking", "assault, attacking"],
}
GRIFFIN, SHADOW_HAWK, LOCUST = "Griffin GRF-1N", "Shadow Hawk SHD-2H", "Locust LCT-1V"


class League(Table):
    """`wolves` has 3,000 SP, Reputation 1, and two 55-ton 'Mechs under named pilots."""

    def __init__(self, game="classic", cash=3000, today=date(3025, 1, 1), **options):
        packs = ["chaos", *["alpha-strike"] * (game != "classic")]
        super().__init__(today, cash=cash, packs=packs, fitted=True, **options)
        self.campaign.packs = packs
        self.equip(self.company, "ann", "bo")

    def equip(self, company, *pilots):
        company.lances["alpha"] = Lance(name="Alpha")
        for name, model in zip(pilots, (GRIFFIN, SHADOW_HAWK), strict=True):
            self.by(company, "unit.add", name=model)
            self.by(company, "person.add", name=name, free=True)
            self.by(company, "unit.assign", unit=model, pilot=name, lance="alpha")
            give_name(self.rules, company.people[name])
        self.by(company, "company.reputation", reputation=1)

    def add_rival(self):
        rival = Company(id="foxes", name="Foxes", founded=self.turn.today, place=Place(world="Far"))
        self.campaign.companies["foxes"] = rival
        self.by(rival, "ledger.add", amount=3000, memo="Start")
        self.equip(rival, "cy", "di")
        return rival

    def by(self, company, action_id, **arguments):
        action = self.playbook.actions[action_id]
        action.run(self.turn, company, validated(action.arguments, arguments))
        self.turn.announce(Phase.FORCES_CHANGED, self.campaign)

    def offer(self, **terms):
        self.do("contract.add", **(TERMS | terms))
        return list(self.campaign.contracts.values())[-1]

    def sign(self, **terms):
        offer = self.offer(**terms)
        self.do("contract.sign", offer=offer.id)
        return offer

    def run_to(self, day):
        """Past any offers, until that morning or a track."""
        while self.turn.today < day and all(p.optional for p in self.campaign.prompts.values()):
            self.advance(day)

    def next_track(self, *enemies):
        self.run_to(date(3030, 1, 1))
        battle = next(b for b in self.campaign.battles_of(self.company) if b.is_waiting)
        if enemies:
            self.do("battle.edit", enemy=list(enemies))
        return battle

    def fight(self, *enemies, **report):
        """With no ammunition spent, unless it says. Returns what the warchest gained."""
        self.next_track(*enemies)
        before = self.cash
        self.do("battle.report", **{"result": "victory", "ammo": self.dry(), **report})
        return self.cash - before

    def dry(self):
        battle = next(b for b in self.campaign.battles_of(self.company) if b.is_waiting)
        return dict.fromkeys(battle.picked, 0)

    @property
    def reputation(self):
        return reputation_of(self.rules, self.company, self.turn.today)

    @property
    def griffin(self):
        return self.company.units["griffin-grf-1n"]
