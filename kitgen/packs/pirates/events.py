"""The band's events, and what they and outlawry do to the workshop and the markets."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from math import prod
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Effect, Upshot
from kitgen.model.dates import last_day, short_date
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Choice
from kitgen.model.holdings import Market
from kitgen.model.messages import Command
from kitgen.model.money import percent_of, to_cents
from kitgen.model.wording import listed, plain, signed
from kitgen.model.working import Modifier
from kitgen.packs.atb.events.monthly import happen
from kitgen.packs.atb.materiel.markets import machine_of, price_percent
from kitgen.packs.base.money.costs import store_factor
from kitgen.packs.base.system import Workshop
from kitgen.packs.base.universe.factions import without_comstar
from kitgen.packs.pirates import hauls, mutiny
from kitgen.packs.pirates.state import (
    PACK,
    Affected,
    EventEffect,
    band_of,
    effects_on,
    is_hired,
    peek,
    running_raid,
)
from kitgen.rules.rulebook import Rules
from kitgen.rules.tables import Row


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


CONFUSE = "job.confuse"
_FURTHER_ROLLS = {"betrayal": "pirates.betrayal", "special-event": "pirates.special-events"}
_NEED_A_JOB = ("special-mission", "big-battle", "loot", "enemy-confusion")
_WORDS = {
    Affected.PARTS: "{step} to the parts level",
    Affected.WORKSHOP: "{step} to the workshop’s step",
    Affected.PACE: "repairs and refits take × {factor} as long",
    Affected.PRICES: "all purchases cost × {factor}",
    Affected.PART_PRICES: "parts cost × {factor}",
    Affected.BLACK_MARKET: "{step} to the black market’s price rolls",
    Affected.BATTLE_ROLL: "{step} to the weekly battle rolls",
    Affected.BATTLES: "{step} to the battle number",
    Affected.ESCAPE: "a lost base costs no DropShip, but means a Chase",
}


def start_the_month(turn: Turn, company: Company) -> None:
    if PACK in company.ext:
        band = band_of(company)
        _set_effects(
            turn, company, [effect for effect in band.effects if effect.until >= turn.today]
        )
        band.successions = [s for s in band.successions if not s.settled or s.date == turn.today]


def _set_effects(turn: Turn, company: Company, effects: list[EventEffect]) -> None:
    band = band_of(company)
    turn.recorder.note(["companies", company.id, "ext", PACK], "effects", band.effects, effects)
    band.effects = effects


def roll_event(turn: Turn, company: Company) -> None:
    if not company.rogue_since or is_hired(turn.campaign, company):
        return
    rolled = turn.roll("pirates.events", company.id)
    if further := _FURTHER_ROLLS.get(rolled.result):
        rolled = turn.roll(further, company.id)
    event, raid = rolled.result, running_raid(turn.campaign, company)
    if event == "none" or (event in _NEED_A_JOB and raid is None):
        return
    if row := turn.rules.column("pirates.effects").get(event):
        take_effect(turn, company, row)
    elif event in ("officer-mutiny", "crew-mutiny"):
        mutiny.break_out(turn, company, rolled.label, by_officer=event == "officer-mutiny")
    elif event == "false-alarm":
        turn.report("There is talk of a traitor, but it is a false alarm.", company)
    elif event == "enemy-confusion":
        _ask_about_confusion(turn, company)
    elif raid and event == "loot":
        count = rolled.row.integer("rolls")
        hauls.roll_haul(turn, company, raid, hauls.LOOT, "The band", rolled.label, count)
    elif not (raid and happen(turn, company, raid, event)):
        turn.report(f"Event: {rolled.describe()}. Run it by hand.")


def take_effect(turn: Turn, company: Company, row: Row) -> None:
    label = without_comstar(turn.rules, row.label, turn.today.year)
    start, until = turn.today, last_day(turn.today)
    if row.text("lasts") == "week":
        start += timedelta(days=-start.weekday() % 7)
        until = start + timedelta(days=6)
    effects = [
        EventEffect(
            label=label,
            on=row.choice(Affected, on),
            by=row.number(by, 0),
            start=start,
            until=until,
        )
        for on, by in (("changes", "by"), ("also", "also-by"))
        if on in row.values
    ]
    raid = running_raid(turn.campaign, company)
    for effect in effects:
        if effect.on is Affected.BLACK_MARKET:
            effect.start = effect.until = last_day(turn.today) + timedelta(days=1)
        elif effect.on is Affected.BATTLE_ROLL and raid:
            shift = Effect(on=Upshot.BATTLES, value=int(effect.by), label=label, until=until)
            raid.secret.effects.append(shift)
    _set_effects(turn, company, [*band_of(company).effects, *effects])
    turn.report(f"{label}: {listed(map(describe, effects))}.", company)


def describe(effect: EventEffect) -> str:
    words = _WORDS[effect.on].format(step=signed(int(effect.by)), factor=plain(effect.by))
    start, until = short_date(effect.start), short_date(effect.until)
    return f"{words} on {start}" if start == until else f"{words} from {start} to {until}"


class Ruse(Choice):
    FEWER = "fewer"
    HIGHER = "higher"
    LOWER = "lower"


class Confuse(Arguments):
    ruse: Annotated[Ruse, Positional()] = Field(description="fewer, higher or lower.")


def _ask_about_confusion(turn: Turn, company: Company) -> None:
    band_of(company).confused = True
    turn.ask(
        f"confusion-{company.id}",
        company,
        CONFUSE,
        "The enemy is in confusion, and the band may choose how to use it next week.",
        answers={
            "One battle is rolled again": Command("job.confuse", "fewer"),
            "Raise the battle rolls": Command("job.confuse", "higher"),
            "Lower them": Command("job.confuse", "lower"),
        },
    )


def confuse(turn: Turn, company: Company, arguments: Confuse) -> None:
    """Use Enemy Confusion: fewer battles next week, or higher or lower battle rolls."""
    if not peek(company).confused:
        raise KitgenError("The enemy is not in confusion (pirates.special-events).")
    band_of(company).confused = False
    turn.answered(company, CONFUSE)
    take_effect(turn, company, turn.rules.row("pirates.effects", f"confusion-{arguments.ruse}"))


def confuse_by_default(turn: Turn, company: Company, _: str) -> None:
    if peek(company).confused:
        confuse(turn, company, Confuse(ruse=Ruse.FEWER))
