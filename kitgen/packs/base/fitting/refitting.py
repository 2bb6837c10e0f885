"""Fitting a waiting battle again: when the GM asks, and when the company's force changes."""

from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.battle import MOST_STEPS, Battle, BattleKind, Fit
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Argument, Command, Message
from kitgen.model.wording import listed
from kitgen.packs.base.battles.mapsheets import lay_the_map
from kitgen.packs.base.battles.opening import check_weather
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.base.battles.reporting import Which, find_waiting
from kitgen.packs.base.battles.resolving import odds, strength
from kitgen.packs.base.battles.system import BattleRules
from kitgen.packs.base.fitting import drafts, fitting
from kitgen.packs.base.fitting.fitting import fit_battle, keep_the_roll, our_core, settings_of
from kitgen.packs.base.fitting.seats import full_places, is_fitting, places
from kitgen.packs.base.fitting.shelf import pack_minis
from kitgen.rules.rulebook import Rules

MOST_MINIS = 200


class Refit(Arguments):
    battle: Which = None
    larger: bool = Field(default=False, description="More miniatures, at the same odds.")
    smaller: bool = Field(default=False, description="Fewer miniatures, at the same odds.")
    harder: bool = Field(default=False, description="A stronger enemy.")
    easier: bool = Field(default=False, description="A weaker enemy.")
    minis: Annotated[int | None, Field(ge=2, le=MOST_MINIS)] = Field(
        default=None, description="Exactly this many miniatures."
    )
    hold: bool = Field(
        default=False,
        description="Keep the enemy as it then stands, even if the company’s force changes.",
    )
    reset: bool = Field(default=False, description="Forget what you asked of this battle before.")


def refit_battle(turn: Turn, company: Company, arguments: Refit) -> None:
    """Make a waiting battle larger, smaller, harder or easier. Repeat it to go further."""
    rules, battle = turn.rules, find_waiting(turn, company, arguments.battle)
    for flags in (("larger", "smaller", "minis"), ("harder", "easier")):
        given = [Message("{}", Argument(flag)) for flag in flags if getattr(arguments, flag)]
        if len(given) > 1:
            raise KitgenError(Message("{} do not go together.", listed(given)), "Give one of them.")
    is_bare = arguments == Refit(battle=arguments.battle)
    if is_bare and not (battle.fit or is_fitting(rules)):
        raise KitgenError(
            "This campaign plays its battles as they are rolled.",
            Message(
                "Give {larger}, {smaller}, {harder} or {easier}, or fit them all with {}.",
                Command("fit"),
            ),
        )
    fit = _fit_of(turn, battle)
    if battle.hand_picked and (arguments.harder or arguments.easier):
        raise KitgenError(
            f"You named the enemy at {battle.name}, so kitgen leaves it alone.",
            Message("Give it other enemies with {battle.edit}."),
        )
    minis, percent = _size_and_odds(turn, battle)
    fit.is_held, refits = arguments.hold, fit.refits
    if arguments.reset:
        fit.minis = fit.harder = 0
    if grow := rules.integer("fit.terms", "larger") * (arguments.larger - arguments.smaller):
        fit.minis = min(MOST_MINIS, max(2, minis + grow))
    fit.minis = arguments.minis or fit.minis
    harder = arguments.harder - arguments.easier
    now, odds_now = minis, percent
    while arguments != Refit(battle=arguments.battle, hold=True):
        fit.harder = min(MOST_STEPS, max(-MOST_STEPS, fit.harder + harder))
        _fit_again(turn, battle)
        now, odds_now = _size_and_odds(turn, battle)
        # With few units, one step may be too small to change any of them.
        if not harder or harder * (percent - odds_now) > 0 or abs(fit.harder) == MOST_STEPS:
            break
    has_failed = [
        (grow and grow * (now - minis) <= 0, "larger" if grow > 0 else "smaller"),
        (harder and harder * (percent - odds_now) <= 0, "harder" if harder > 0 else "easier"),
    ]
    if words := [word for failed, word in has_failed if failed]:
        raise KitgenError(
            f"{battle.name} cannot be made {listed(words, 'or')} with these forces.",
            "Change the company’s force, or try it together with another change.",
        )
    if fit.refits > refits:
        _report_refit(turn, battle)
    else:
        turn.report(f"The forces at {battle.name} are unchanged.")
    if arguments.hold:
        turn.report("The enemy now stays as it is, whatever becomes of the company’s force.")


def follow_forces(turn: Turn, campaign: CampaignState) -> None:
    """A slight change is let pass, since the papers may be printed already."""
    rules = turn.rules
    for battle in campaign.battles.values():
        fit = battle.fit
        if not battle.is_waiting or (fit.is_held if fit else rules.option("mini-limit") == "0"):
            continue
        core = our_core(turn, battle)
        if fit and (fit.settings, fit.own_units) == (settings_of(rules), len(core)):
            shift = abs(strength(rules, core) - fit.own_strength)
            if 100 * shift <= rules.integer("fit.terms", "near") * fit.own_strength:
                continue
        if not core:
            continue
        refits = _fit_of(turn, battle).refits
        if _fit_again(turn, battle).refits > refits:
            _report_refit(turn, battle)


def follow_new_enemy(turn: Turn, battle: Battle) -> None:
    """The GM has written other enemies, and the company's allies make room for them."""
    if battle.fit:
        for line in _fit_again(turn, battle).misfits.values():
            turn.report(line)
    else:
        pack_minis(turn, battle)
        check_weather(turn, battle)


def report_odds(turn: Turn, battle: Battle) -> None:
    """Unless a complaint about the fit has just given them."""
    if not (battle.fit and battle.fit.misfits):
        turn.report(f"The company has {_size_and_odds(turn, battle)[1]}% of the enemy’s strength.")


def _line_up(rules: Rules, battle: Battle) -> list[str]:
    benched = battle.fit.benched if battle.fit else []
    return [*drafts.roll_call(rules, battle), *battle.friends, *battle.picked, *benched]


def _fit_of(turn: Turn, battle: Battle) -> Fit:
    """An enemy that was edited by hand counts as one that the GM named."""
    if battle.fit is None:
        keep_the_roll(battle).places = full_places(turn.rules)
    elif battle.fit.fielded != drafts.roll_call(turn.rules, battle):
        battle.hand_picked, battle.fit.enemies = True, list(battle.enemies.values())
    assert battle.fit
    return battle.fit


def _fit_again(turn: Turn, battle: Battle) -> Fit:
    rules, company, fit = turn.rules, turn.campaign.companies[battle.company], battle.fit
    assert fit
    before = _line_up(rules, battle)
    if battle.kind is BattleKind.BIG and fit.places != places(rules, battle):
        fit.places = places(rules, battle)
        BattleRules.of(rules).pick_force(turn, company, battle)
        turn.report(f"The force for {battle.name} is now {listed(battle.picked)}.", company)
    fit_battle(turn, battle)
    pack_minis(turn, battle)
    check_weather(turn, battle)
    if _line_up(rules, battle) != before:
        fit.refits += 1
        lay_the_map(turn, battle)
    return fit


def _size_and_odds(turn: Turn, battle: Battle) -> tuple[int, int]:
    ready = mustered(turn.rules, turn.campaign.companies[battle.company], battle)
    return len(ready.friends) + len(ready.enemies), odds(turn.rules, ready)


def _report_refit(turn: Turn, battle: Battle) -> None:
    if not turn.keeps_records:
        return
    assert battle.fit
    minis, percent = _size_and_odds(turn, battle)
    turn.report(
        f"{battle.name} is refitted to {minis} miniatures, with the company at {percent}% of the "
        "enemy’s strength. Print its papers again."
    )
    for line in battle.fit.misfits.values():
        turn.report(line)
    if battle.fit.benched:
        company = turn.campaign.companies[battle.company]
        turn.report(fitting.no_room(company, battle.fit), company)
