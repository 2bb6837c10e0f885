"""`battle-cap`: which of a month's battles are played, and which the dice settle."""

from datetime import date, timedelta
from typing import Annotated

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, Shown
from kitgen.model.battle import Battle, BattleKind, Method
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.dates import month_of, short_date
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Command, Message
from kitgen.model.names import find
from kitgen.model.wording import counted, listed
from kitgen.packs.atb.battles.schedule import BASE_ATTACK
from kitgen.packs.base.battles.resolving import resolve_by_default
from kitgen.rules.rulebook import Rules
from kitgen.views.listing import Rows
from kitgen.views.request import Request

CHOOSE = "battle.choose"
_WEEK = timedelta(days=7)


def _coming(campaign: CampaignState, company: Company) -> list[Battle]:
    booked = (b for b in campaign.battles_of(company) if not (b.is_revealed or b.result))
    return sorted(booked, key=lambda battle: battle.date)


def _places_taken(campaign: CampaignState, company: Company, month: str, but: str = "") -> int:
    """Battles settled by dice use none of the month's cap."""
    return sum(
        other.result.method is Method.PLAYED if other.result else other.id in campaign.prompts
        for other in campaign.battles_of(company)
        if other.id != but and month_of(other.date) == month
    )


def _is_decisive(battle: Battle) -> bool:
    return battle.kind is BattleKind.BIG or battle.scenario == BASE_ATTACK


def _is_minor(company: Company, battle: Battle) -> bool:
    """It is for one 'Mech, or for a lance with none of the players' characters in it."""
    pilots = map(company.pilot_of, company.units_in(battle.lance).values())
    is_theirs = any(pilot and (pilot.player or not company.has_players) for pilot in pilots)
    return not _is_decisive(battle) and (battle.kind is BattleKind.SPECIAL or not is_theirs)


def to_be_played(
    rules: Rules, campaign: CampaignState, company: Company, opening: Battle | None = None
) -> set[str]:
    """Of the battles that are booked, and of one that is opening now."""
    cap, battles = int(rules.option("battle-cap")), _coming(campaign, company)
    battles[:0] = [opening] if opening else []
    if rules.option("battle-choice") == "best":
        battles.sort(key=lambda battle: (not _is_decisive(battle), _is_minor(company, battle)))
    played: list[Battle] = []
    for battle in sorted(battles, key=lambda battle: not battle.to_play):
        month = month_of(battle.date)
        taken = _places_taken(campaign, company, month, opening.id if opening else "")
        room = cap - taken - sum(month_of(other.date) == month for other in played)
        if rules.option("battle-choice") == "best" and _is_minor(company, battle):
            room -= _has_a_week_after(battle.date)  # the last place is kept for something better
        if battle.to_play or (battle.to_play is None and (room > 0 or not cap)):
            played.append(battle)
    return {battle.id for battle in played}


def _has_a_week_after(day: date) -> bool:
    return (day - timedelta(days=day.weekday()) + _WEEK).month == day.month


def settle_over_cap(turn: Turn, battle: Battle) -> None:
    company = turn.campaign.companies[battle.company]
    if turn.unattended or battle.id in to_be_played(turn.rules, turn.campaign, company, battle):
        return
    played = _places_taken(turn.campaign, company, month_of(turn.today), battle.id)
    is_full = 0 < int(turn.rules.option("battle-cap")) <= played
    why = f"With {counted(played, 'battle')} played this month, dice" if is_full else "Dice"
    turn.report(f"{why} settle {battle.name}.", company)
    resolve_by_default(turn, company, battle.id)


def offer_the_choice(turn: Turn, company: Company) -> None:
    """On Monday, if the dice are to have a battle that could be played instead, or a great one."""
    rules, campaign = turn.rules, turn.campaign
    if turn.unattended or rules.option("battle-choice") != "best":
        return
    cap, played = int(rules.option("battle-cap")), to_be_played(rules, campaign, company)
    if any(
        _is_decisive(battle) or _places_taken(campaign, company, month_of(battle.date)) < cap
        for battle in _coming(campaign, company)
        if battle.date < turn.today + _WEEK and battle.to_play is None and battle.id not in played
    ):
        whose = company.id if len(campaign.companies) > 1 else None
        turn.ask(
            f"choice-{company.id}",
            None,  # a battle is the GM's secret until its day
            CHOOSE,
            f"{_plan(turn, company)} Advancing keeps this plan.",
            optional=True,
            answers={
                "See the plan": Command("battle.plan", company=whose),
                "Change it": Command("battle.choose", play="LANCE", company=whose),
            },
        )


def _plan(turn: Turn, company: Company) -> str:
    played, coming = (
        to_be_played(turn.rules, turn.campaign, company),
        _coming(turn.campaign, company),
    )

    def named(*, is_played: bool) -> str:
        return listed(
            f"{battle.lance_name}’s {battle.scenario_name} on {short_date(battle.date)}"
            for battle in coming
            if (battle.id in played) is is_played
        )

    parts = {"You will play": named(is_played=True), "Dice will settle": named(is_played=False)}
    return " ".join(f"{lead} {battles}." for lead, battles in parts.items() if battles)


class Choose(Arguments):
    play: Annotated[list[str], Shown("BATTLE")] = Field(
        default_factory=list, description="A coming battle to play, by its id or its lance."
    )
    resolve: Annotated[list[str], Shown("BATTLE")] = Field(
        default_factory=list, description="A coming battle to leave to the dice."
    )


def choose_battles(turn: Turn, company: Company, arguments: Choose) -> None:
    """Choose which of the coming battles are played. The rest take what places are left."""
    campaign = turn.campaign
    coming = {battle.id: battle for battle in _coming(campaign, company)}
    if not coming:
        raise KitgenError(
            "No battle is booked for a later day.",
            Message("{battle.resolve} leaves one that is waiting to the dice."),
        )
    names = {k: [*b.other_names, b.lance_name, b.scenario_name] for k, b in coming.items()}
    play, resolve = (
        {find(typed, names, "coming battle") for typed in each}
        for each in (arguments.play, arguments.resolve)
    )
    if both := sorted(play & resolve):
        raise KitgenError(f"{both[0]} is given to play and to resolve.", "Keep one of them.")
    for key in play | resolve:
        coming[key].to_play = key in play
    campaign.prompts.pop(f"choice-{company.id}", None)
    turn.report(_plan(turn, company))
    cap = int(turn.rules.option("battle-cap"))
    for month in sorted({month_of(coming[key].date) for key in play}):
        chosen = sum(bool(b.to_play) and month_of(b.date) == month for b in coming.values())
        if 0 < cap < (total := chosen + _places_taken(campaign, company, month)):
            turn.warn(f"That makes {total} battles played in the month, where the cap is {cap}.")


def keep_the_plan(_turn: Turn, _company: Company, _prompt: str) -> None:
    """With nobody at the table, dice settle every battle."""


def list_coming(request: Request) -> Rows:
    """The battles that are booked, and whether each will be played. For the GM only."""
    company = request.find_company()
    played = to_be_played(request.rules, request.live, company)
    return [
        {
            "id": battle.id,
            "date": battle.date,
            "lance": battle.lance_name,
            "battle": battle.summary,
            "plan": "play" if battle.id in played else "dice",
        }
        for battle in _coming(request.live, company)
    ]
