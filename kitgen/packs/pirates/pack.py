"""The pirates' steps, in the order of `pirates.sequence`, and what they change in AtB."""

from collections.abc import Callable
from functools import partial
from typing import Any

from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Action, Turn
from kitgen.model.battle import Battle
from kitgen.model.company import Company
from kitgen.model.contract import Contract
from kitgen.model.people import Person
from kitgen.packs.atb.points import Battles, Contracts, Equipment, Lances, Offers
from kitgen.packs.base.amending.replay import Amendments
from kitgen.packs.base.battles.system import BattleRules
from kitgen.packs.base.money.loans import Bank
from kitgen.packs.base.points import Fighting, Roster, Upkeep
from kitgen.packs.pack import ListIn, Pack
from kitgen.packs.pirates import (
    amending,
    arena,
    duels,
    escape,
    events,
    hauls,
    jobs,
    listings,
    outlawry,
    raids,
    scenarios,
    succession,
)
from kitgen.packs.pirates.state import Band, Fight, LaidUp, Raid, fight_of
from kitgen.views.listing import Listing

Run = Callable[[Turn, Company, Any], None]

STEPS: list[Step[Turn]] = [
    Step("born-pirates", Phase.FOUNDED, outlawry.found_as_pirates, before="first-rating"),
    #
    Step("brawlers-recover", Phase.DAY_START, succession.recover, before="healing"),
    Step("morning-succession", Phase.DAY_START, succession.fill_posts, before="travel"),
    #
    Step("pirate-effects-expire", Phase.MONTH_START, events.start_the_month, before="rating"),
    Step("monthly-succession", Phase.MONTH_START, succession.fill_posts, before="offers"),
    Step("pirate-event", Phase.MONTH_START, events.roll_event),
    #
    Step("regroup", Phase.WEEK_START, raids.regroup, before="rotation", unattended_only=True),
    Step("raiding-parties", Phase.WEEK_START, hauls.send_out, before="battle-rolls"),
    #
    Step("escape", Phase.DAY, escape.flee_if_stranded, before="repairs"),
    Step("succession", Phase.DAY, succession.fill_posts, before="repairs"),
    Step("hauls", Phase.DAY, hauls.end_the_week, before="repairs"),
    Step("hauls-again", Phase.DAY, amending.bring_in_todays_hauls, before="repairs"),
    #
    Step("raid-end", Phase.MONTH_END, raids.finish_the_month),
    #
    Step("pirate-forces", Phase.FORCES_ROLLED, scenarios.add_forces, before="shelf-swaps"),
    Step("cache-declinable", Phase.BATTLE_OPENED, scenarios.offer_to_decline),
    Step(
        "vacuum-before",
        Phase.BATTLE_REPORTED,
        amending.note_the_vacuum,
        before="battle-score",
        for_the_record=True,
    ),
    Step("caught", Phase.BATTLE_REPORTED, escape.lose_the_caught, before="rearm"),
    Step("vacuum", Phase.BATTLE_REPORTED, succession.fill_posts_after, before="keepsake"),
    Step("last-haul-again", Phase.BATTLE_REPORTED, amending.bring_in_last_haul),
    Step("vacuum-back", Phase.BATTLE_REWOUND, amending.rewind_the_vacuum),
    #
    Step("respectable", Phase.CONTRACT_ENDED, outlawry.seek_pardon, before="emergency"),
    Step("disgrace", Phase.CONTRACT_ENDED, outlawry.judge_disgrace, before="emergency"),
]

ACTIONS = [
    Action("company.go-rogue", outlawry.GoRogue, outlawry.go_rogue),
    Action(outlawry.AMNESTY, outlawry.Amnesty, outlawry.answer_amnesty, outlawry.accept_amnesty),
    Action(succession.APPOINT, duels.Appoint, duels.appoint, duels.appoint_by_default),
    Action(jobs.ACCEPT, jobs.Accept, jobs.accept, jobs.answer_by_default),
    Action("job.decline", jobs.Decline, jobs.decline),
    Action(events.CONFUSE, events.Confuse, events.confuse, events.confuse_by_default),
    Action(arena.REPORT, duels.Report, duels.report, duels.resolve_by_default),
    Action("duel.resolve", duels.Resolve, duels.resolve),
    Action("duel.amend", duels.Amend, duels.amend),
    Action("battle.decline", scenarios.Decline, scenarios.decline),
    Action("battle.escape", escape.Escape, escape.declare_ship_lost),
]


def _at_once(usual: Run, turn: Turn, company: Company, arguments: object) -> None:
    """For a command that can lose a base or an officer, whose sequel should not wait a day."""
    usual(turn, company, arguments)
    escape.flee_if_stranded(turn, company)
    if not any(battle.is_waiting for battle in turn.campaign.battles_of(company)):
        succession.fill_posts(turn, company)


def _and_at_once(change: Callable[..., None]) -> Callable[..., None]:
    return lambda usual, *given: _at_once(partial(change, usual), *given)


AROUND: dict[str, Callable[..., None]] = {
    "markets": events.stock_markets,
    "dropships": escape.settle_dropships,
    "contract.sign": jobs.after_contract_command,
    "contract.decline": jobs.after_contract_command,
    "company.pardon": outlawry.pardon_band,
    "lance.arrange": raids.arrange_band,
    "battle.report": _and_at_once(scenarios.count_civilians),
    "battle.amend": _and_at_once(scenarios.count_civilians),
    "battle.refuse": _and_at_once(outlawry.refuse_battle),
    "battle.resolve": _at_once,
    "duel.amend": _at_once,
    "person.dismiss": _at_once,
    "person.retain": _at_once,
    "person.treat": _at_once,
    "person.remove": _and_at_once(succession.correct_roster),
    "person.promote": succession.promote,
}


FILLS = [
    Offers(
        other_work=jobs.offer_work,
        hires_rogues=jobs.is_the_bands_job,
        dead_ends=(lambda turn, old: bool(turn.campaign.companies[old.company].rogue_since),),
    ),
    Contracts(verdict=raids.judge, settle=raids.settle),
    Battles(
        encounters=scenarios.roll_week,
        scenario=scenarios.scenario_on_a_raid,
        cache_is_plunder=lambda battle: fight_of(battle) is not None,
    ),
    Lances(eligible=scenarios.eligible, check_force=(scenarios.check_force,)),
    Equipment(why_closed=events.why_closed),
    BattleRules(set_up=scenarios.set_up),
    Bank(foreclose=outlawry.after_default),
    Roster(
        is_laid_up=succession.is_laid_up,
        succession=succession.succeed,
        leaving=succession.note_leaver,
    ),
    Upkeep(price_factor=events.prices, workshop=events.workshop),
    Fighting(orders=scenarios.add_orders, holds_field=scenarios.holds_field),
    Amendments(
        other_results=amending.settlements_since,
        before_result=amending.go_by_the_record,
        after_replay=amending.correct_settlements,
    ),
]

PACK = Pack(
    id="pirates",
    steps=STEPS,
    actions=ACTIONS,
    fills=FILLS,
    around=AROUND,
    replayed=["hauls-again", "brawlers-recover"],
    documents=ListIn("kitgen.packs.pirates.views", "DOCUMENTS"),
    listings=[Listing("job.show", listings.show_job)],
    start=outlawry.switch_on,
    stop=outlawry.switch_off,
    summary=listings.summary,
    state={Company: Band, Contract: Raid, Battle: Fight, Person: LaidUp},
)
