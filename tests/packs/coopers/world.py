"""A tiny Coopers World in memory: the Wolves, and as many rivals as a test wants."""

from datetime import date
from decimal import Decimal

import pytest

from kitgen.app.arguments import validated
from kitgen.model.company import Company, Place
from kitgen.model.errors import KitgenError
from kitgen.model.units import Unit
from kitgen.packs.coopers.founding import LETTER
from kitgen.packs.coopers.state import Category, Grade, standing_of, vehicle_of, world_of
from kitgen.packs.coopers.suppliers import open_for_business
from kitgen.packs.coopers.troops import enlist
from tests.playing import Table

CREDIT = 1000
PURSE = 100_000


class World(Table):
    def __init__(self, *rivals, today=date(3025, 1, 2), **options):
        super().__init__(today, cash=PURSE * CREDIT, packs=["coopers"], **options)
        for key in rivals:
            company = Company(name=key.title(), founded=today, place=Place(world="Nowhere"))
            company.id = key
            self.campaign.companies[key] = company
            self.turn.post(company, Decimal(PURSE * CREDIT), "capital", "Starting cash")
        for company in self.campaign.companies.values():
            company.rating = LETTER
        open_for_business(self.turn)
        self.world = world_of(self.campaign)

    def by(self, company, action_id, **arguments):
        action = self.playbook.actions[action_id]
        actor = self.campaign.companies[company]
        action.run(self.turn, actor, validated(action.arguments, arguments))

    def refusal(self, action_id, company="wolves", **arguments):
        with pytest.raises(KitgenError) as refused:
            self.by(company, action_id, **arguments)
        return str(refused.value)

    def standing(self, company="wolves", **figures):
        standing = standing_of(self.campaign.companies[company])
        for name, value in figures.items():
            setattr(standing, name, value)
        return standing

    def reputation(self, company="wolves"):
        return self.standing(company).honour, self.standing(company).notoriety

    def gained(self, company="wolves"):
        """In credits, since the start."""
        return self.campaign.ledger.cash(company) / CREDIT - PURSE

    def letters(self, company="wolves"):
        return " ".join(note.text for note in self.standing(company).letters)

    def troop(self, name, category="infantry", grade="regular", company="wolves", fee=0):
        owner = self.campaign.companies[company]
        return owner.people[enlist(self.rules, owner, name, Category(category), Grade(grade), fee)]

    def tank(self, key="tank", price=5500, company="wolves", crewed=True, **facts):
        unit = Unit(
            name="Tank", kind="vehicle", tons=50, bv=900, price=price * CREDIT, walk=4, ammo=0
        )
        self.campaign.companies[company].units[key] = unit
        for name, value in facts.items():
            setattr(vehicle_of(unit), name, value)
        if crewed:
            self.troop(f"{key} crew", "tank-crew", company=company)
        return unit

    def mission(self, value, *companies, ask=None):
        """Posted, let to these companies at the valuation, and mustered."""
        lead, *partners = companies or ["wolves"]
        self.do("mission.post", title="Raid", value=value)
        key = list(self.world.missions)[-1]
        self.by(lead, "mission.apply", mission=key, ask=ask or value, partner=partners)
        self.by(lead, "mission.negotiate", mission=key)
        if f"offer-{key}" in self.campaign.prompts:
            self.by(lead, "mission.accept", mission=key)
        self.do("mission.muster", mission=key)
        return self.world.missions[key]

    def go_to(self, day):
        """Past every question that may be let pass."""
        for _ in range(10):
            self.advance(day)
        assert self.turn.today == day
