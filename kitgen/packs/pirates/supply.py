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
from kitgen.packs.atb.materiel.markets import machine_of, price_percent
from kitgen.packs.base.money.costs import store_factor
from kitgen.packs.base.system import Workshop
from kitgen.packs.pirates.state import Affected, EventEffect, band_of, effects_on, running_raid
from kitgen.rules.rulebook import Rules


def _factor(effects: list[EventEffect]) -> Decimal:
    return prod((effect.by for effect in effects), start=Decimal(1))


def prices(campaign: CampaignState, company: Company) -> Decimal:
    return _factor(effects_on(company, Affected.PRICES, campaign.clock.date))


def workshop(rules: Rules, campaign: CampaignState, company: Company, shop: Workshop) -> Workshop:
    if not (company.rogue_since and band_of(company).effects):
        return shop

    def on(affected: Affected) -> list[EventEffect]:
        return effects_on(company, affected, campaign.clock.date)

    if steps := sum(int(effect.by) for effect in on(Affected.WORKSHOP)):
        place = rules.row("repair.location", shop.step + steps)
        shop = replace(shop, name=place.label, step=max(1, shop.step + steps))
        shop = replace(shop, pace=place.number("days"))
    if priced := [*on(Affected.PRICES), *on(Affected.PART_PRICES)]:
        factor = store_factor(rules, campaign, company) * _factor(on(Affected.PART_PRICES))
        shop = replace(shop, prices=factor, priced_by=listed(effect.label for effect in priced))
    scarce = (Modifier(label=effect.label, value=int(effect.by)) for effect in on(Affected.PARTS))
    return replace(
        shop, pace=shop.pace * _factor(on(Affected.PACE)), supply=(*shop.supply, *scarce)
    )


def stock_markets(usual: Callable[[Turn, Company], None], turn: Turn, company: Company) -> None:
    usual(turn, company)
    rules = turn.rules
    for surplus in effects_on(company, Affected.BLACK_MARKET, turn.today):
        for offer in company.holdings.market.values():
            if offer.market is Market.BLACK and offer.roll is not None:
                offer.roll += int(surplus.by)
                percent = price_percent(rules, offer.market, offer.roll, selling=False)
                offer.price = to_cents(percent_of(machine_of(rules, offer).price, percent))
        turn.report(f"{surplus.label}: {signed(int(surplus.by))} to its price rolls.", company)


def why_closed(campaign: CampaignState, company: Company, market: Market) -> str | None:
    is_closed = market is Market.EMPLOYER and running_raid(campaign, company)
    return "A raid has no employer to buy from" if is_closed else None
