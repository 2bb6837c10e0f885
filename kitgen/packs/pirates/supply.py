"""What events and outlawry do to the workshop and the markets."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from math import prod

from kitgen.engine.turn import Turn
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.holdings import Market
from kitgen.model.money import percent_of, to_cents
from kitgen.model.wording import listed, signed
from kitgen.model.working import Modifier
from kitgen.packs.atb.materiel.stock import machine_of, price_percent
from kitgen.packs.base.money.costs import store_factor
from kitgen.packs.base.workshop.workshop import Workshop
from kitgen.packs.pirates.state import Lever, Spell, band_of, running_raid, spells_on
from kitgen.rules.rulebook import Rules


def _factor(spells: list[Spell]) -> Decimal:
    return prod((spell.by for spell in spells), start=Decimal(1))


def prices(campaign: CampaignState, company: Company) -> Decimal:
    return _factor(spells_on(company, Lever.PRICES, campaign.clock.date))


def workshop(rules: Rules, campaign: CampaignState, company: Company, shop: Workshop) -> Workshop:
    if not (company.rogue_since and band_of(company).effects):
        return shop

    def on(lever: Lever) -> list[Spell]:
        return spells_on(company, lever, campaign.clock.date)

    if steps := sum(int(spell.by) for spell in on(Lever.WORKSHOP)):
        place = rules.row("repair.location", shop.step + steps)
        shop = replace(shop, name=place.label, step=max(1, shop.step + steps))
        shop = replace(shop, pace=place.number("days"))
    if priced := [*on(Lever.PRICES), *on(Lever.PART_PRICES)]:
        factor = store_factor(rules, campaign, company) * _factor(on(Lever.PART_PRICES))
        shop = replace(shop, prices=factor, priced_by=listed(spell.label for spell in priced))
    scarce = (Modifier(label=spell.label, value=int(spell.by)) for spell in on(Lever.PARTS))
    return replace(shop, pace=shop.pace * _factor(on(Lever.PACE)), supply=(*shop.supply, *scarce))


def stock_markets(usual: Callable[[Turn, Company], None], turn: Turn, company: Company) -> None:
    usual(turn, company)
    rules = turn.rules
    for surplus in spells_on(company, Lever.BLACK_MARKET, turn.today):
        for offer in company.holdings.market.values():
            if offer.market is Market.BLACK and offer.roll is not None:
                offer.roll += int(surplus.by)
                percent = price_percent(rules, offer.market, offer.roll, selling=False)
                offer.price = to_cents(percent_of(machine_of(rules, offer).price, percent))
        turn.report(f"{surplus.label}: {signed(int(surplus.by))} to its price rolls.", company)


def why_closed(campaign: CampaignState, company: Company, market: Market) -> str | None:
    is_closed = market is Market.EMPLOYER and running_raid(campaign, company)
    return "A raid has no employer to buy from" if is_closed else None
