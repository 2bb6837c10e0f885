"""Playing an adventure: bringing each episode on when its cue has come, and noting how it ends."""

from datetime import date, timedelta
from typing import Annotated, Any, NamedTuple

from pydantic import ValidationError

from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Action, Turn
from kitgen.model.adventure import Progress
from kitgen.model.arguments import Arguments, Positional
from kitgen.model.battle import Battle
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.contract import Contract, Stage
from kitgen.model.dates import long_date
from kitgen.model.errors import KitgenError, refuse_if_any
from kitgen.model.names import find, slug
from kitgen.model.validation import validation_problems
from kitgen.model.wording import counted, listed
from kitgen.packs.base.battles.accounts import company_of, result_of
from kitgen.packs.base.battles.writing import Writing, mistakes_in
from kitgen.packs.base.house.handouts import facts_of, in_words, release_what_is_due, with_facts
from kitgen.rules.adventure import Cue, Episode, Moment, episode_id
from kitgen.rules.rulebook import Rules
from kitgen.views.listing import Rows
from kitgen.views.request import Request


class Due(NamedTuple):
    day: date
    cue: str = ""
    contract: str | None = None  # that it counts for, as the episode before it did


def when_due(campaign: CampaignState, company: Company, episode: Episode) -> Due | None:
    if episode.id in company.episodes or _booked(campaign, company, episode):
        return None
    if episode.comes_at_once:
        return Due(campaign.clock.date)
    dues = (_due_by(company, episode, cue) for cue in episode.link.after or ())
    return min(filter(None, dues), key=lambda due: due.day, default=None)


def _due_by(company: Company, episode: Episode, cue: Cue | date) -> Due | None:
    wait = timedelta(days=episode.days_after(cue))
    if isinstance(cue, date):
        return Due(cue + wait)
    # Once one way of a fork is taken, amending the result does not open the other.
    is_shut = any(each.cue == str(cue.opposite) for each in company.episodes.values())
    if is_shut or not (came := cue.came_on(company)):
        return None
    before = None if cue.moment is Moment.HANDOUT else company.episodes[cue.of]
    goes_on = before and episode.is_battle and (before.battle or cue.moment is Moment.START)
    return Due(came + wait, str(cue), before.contract if before and goes_on else None)


def _is_named(battle: Battle, episode: Episode) -> bool:
    return episode.is_battle and slug(battle.name or "") == slug(episode.title)


def _booked(campaign: CampaignState, company: Company, episode: Episode) -> Battle | None:
    """A battle that the GM adds by hand is known by its name."""
    unfought = (battle for battle in campaign.battles_of(company) if not battle.result)
    progress = company.episodes.get(episode.id, Progress())
    return next((b for b in unfought if b.id == progress.battle or _is_named(b, episode)), None)


def _is_missed(campaign: CampaignState, due: Due) -> bool:
    contract = campaign.contracts.get(due.contract or "")
    return bool(due.contract) and not (contract and contract.stage is Stage.ACTIVE)


def bring_on_what_is_due(turn: Turn, company: Company) -> None:
    campaign = turn.campaign
    for episode in turn.rules.episodes.values():
        due, action = when_due(campaign, company, episode), turn.actions.get(episode.action)
        if not (due and action) or due.day > turn.today or _is_missed(campaign, due):
            continue
        arguments = arguments_of(turn.rules, action, episode, due.contract)
        is_extra = episode.is_battle or getattr(arguments, "subcontract", False)
        if campaign.running_contract(company) and not is_extra:
            continue
        battles, lines = set(campaign.battles), len(turn.lines)
        try:
            _bring_on(turn, company, episode, arguments, due.cue)
        except KitgenError as error:
            for key in campaign.battles.keys() - battles:
                del campaign.battles[key]
            del turn.lines[lines:]
            cause = error.problems[0].cause
            turn.warn(f"{episode.title}, in {episode.file}, is put off from day to day. " + cause)


def arguments_of(
    rules: Rules, action: Action, episode: Episode, contract: str | None = None
) -> Arguments:
    """For the command that adds it. A mistake is refused at its line."""
    usual = {"name": episode.title, "contract": contract} if episode.is_battle else {}
    written = {key.lower() for key, value in episode.arguments.items() if value}
    wanted = action.arguments.model_fields.keys() - written
    usual = {key: value for key, value in usual.items() if value and key in wanted}
    try:
        arguments = action.arguments.model_validate({**keys_for(action, episode), **usual})
    except ValidationError as error:
        raise KitgenError(episode.locate(validation_problems(error, action.arguments))) from None
    if isinstance(arguments, Writing):
        refuse_if_any(episode.locate(mistakes_in(rules, arguments)))
    return arguments


def keys_for(action: Action, episode: Episode) -> dict[str, Any]:
    """Where the command takes no name, the contract is given it afterwards."""
    is_taken = "name" in action.arguments.model_fields
    return {k: v for k, v in episode.arguments.items() if is_taken or k.lower() != "name"}


def _bring_on(
    turn: Turn, company: Company, episode: Episode, arguments: Arguments, cue: str = ""
) -> None:
    known = set(turn.campaign.contracts)
    turn.actions[episode.action].run(turn, company, arguments)
    if episode.is_battle:
        if progress := company.episodes.get(episode.id):  # which its opening has noted
            progress.cue = cue
        return
    progress = company.episodes[episode.id] = Progress(cue=cue, offered=turn.today)
    offer = next((c for key, c in turn.campaign.contracts.items() if key not in known), None)
    if offer:
        progress.contract, offer.secret.episode = offer.id, episode.id
        if episode.is_named and "name" not in type(arguments).model_fields:
            offer.name = episode.title
        facts, cash = facts_of(company, offer), turn.campaign.cash(company)
        offer.briefing = with_facts(offer.briefing, facts, cash, turn.today)
        progress.started = turn.today if offer.stage is Stage.ACTIVE else None
    _go_on(turn, company, episode.id, contract=offer)


def _go_on(
    turn: Turn,
    company: Company,
    key: str,
    battle: Battle | None = None,
    contract: Contract | None = None,
) -> None:
    """Something has become of this episode, which may be the cue for others."""
    release_what_is_due(turn, company, battle, contract)
    for episode in turn.rules.episodes.values():
        due = when_due(turn.campaign, company, episode)
        if due and (cue := Cue.read(due.cue)) and cue.of == key:
            turn.report(f"Next in the adventure: {episode.title}, on {long_date(due.day)}.")


def _episode_of(turn: Turn, battle: Battle) -> str | None:
    played = company_of(turn, battle).episodes
    for key, progress in played.items():
        if progress.battle == battle.id:
            return key
    for key, episode in turn.rules.episodes.items():
        if _is_named(battle, episode) and not played.get(key, Progress()).ended:
            played[key] = Progress(battle=battle.id, contract=battle.contract, started=battle.date)
            return key
    return None


def note_opening(turn: Turn, battle: Battle) -> None:
    if key := _episode_of(turn, battle):
        _go_on(turn, company_of(turn, battle), key, contract=turn.campaign.contract_of(battle))


def note_result(turn: Turn, battle: Battle) -> None:
    if key := _episode_of(turn, battle):
        company = company_of(turn, battle)
        progress = company.episodes[key]
        progress.ended, progress.victory = turn.today, result_of(battle).victory
        _go_on(turn, company, key, battle)


def forget_result(turn: Turn, battle: Battle) -> None:
    for progress in company_of(turn, battle).episodes.values():
        if progress.battle == battle.id:
            progress.ended = progress.victory = None


def note_contract(turn: Turn, contract: Contract) -> None:
    company, key = turn.campaign.companies[contract.company], contract.secret.episode or ""
    if (progress := company.episodes.get(key)) and progress.contract == contract.id:
        if contract.stage is Stage.ENDED:
            progress.ended = turn.today
        else:
            progress.started = turn.today
        _go_on(turn, company, key, contract=contract)


class Start(Arguments):
    episode: Annotated[str, Positional()]


def start_episode(turn: Turn, company: Company, order: Start) -> None:
    """Offer a contract or begin a battle from the house folder today, whatever it waits for."""
    if not (episodes := turn.rules.episodes):
        raise KitgenError(
            "There is no contract or battle in house/.",
            "Write one in house/contracts/ or house/battles/.",
        )
    names = {key: [each.title] for key, each in episodes.items()}
    episode = episodes[find(episode_id(order.episode), names, "contract or battle")]
    if not can_start(turn.campaign, company, episode):
        state = _state(turn.rules, turn.campaign, company, episode)
        raise KitgenError(f"{episode.title} has come already. {state}.")
    if not (action := turn.actions.get(episode.action)):
        raise KitgenError(f"These rules take no {episode.kind} of your own.")
    arguments = arguments_of(turn.rules, action, episode)
    try:
        _bring_on(turn, company, episode, arguments)
    except KitgenError as error:
        raise KitgenError(episode.place(error.problems)) from None


def can_start(campaign: CampaignState, company: Company, episode: Episode) -> bool:
    """An offer that has gone, or a battle that was called off, may come again."""
    progress = company.episodes.get(episode.id, Progress())
    if episode.is_battle:
        return not (progress.ended or _booked(campaign, company, episode))
    return not (progress.started or _contract_of(campaign, company, episode))


def _contract_of(campaign: CampaignState, company: Company, episode: Episode) -> Contract | None:
    open_ = campaign.contracts_of(company, Stage.OFFER, Stage.SIGNED)
    return next((each for each in open_ if each.secret.episode == episode.id), None)


def list_episodes(request: Request) -> Rows:
    """The contracts and battles in the house folder, and what each waits for. For the GM only."""
    company, rules = request.find_company(), request.rules
    return [
        {
            "id": episode.id,
            "name": episode.title,
            "kind": episode.kind.title(),
            "state": _state(rules, request.live, company, episode),
        }
        for episode in _in_order(rules)
    ]


def _in_order(rules: Rules) -> list[Episode]:
    """Each after those that it waits for."""
    depth = dict.fromkeys(rules.episodes, 0)
    for _ in rules.episodes:
        before = dict(depth)
        for key, episode in rules.episodes.items():
            cues = (cue for cue in episode.link.after or () if isinstance(cue, Cue))
            depth[key] = max((depth.get(cue.of, 0) + 1 for cue in cues), default=0)
        if depth == before:
            break
    return sorted(rules.episodes.values(), key=lambda episode: depth[episode.id])


def _state(rules: Rules, campaign: CampaignState, company: Company, episode: Episode) -> str:
    progress = company.episodes.get(episode.id)
    if progress and progress.ended:
        how = {None: "Ended", True: "Won", False: "Lost"}[progress.victory]
        return f"{how} on {long_date(progress.ended)}"
    if battle := _booked(campaign, company, episode):
        return "Waiting for its result" if battle.is_waiting else f"On {long_date(battle.date)}"
    if contract := _contract_of(campaign, company, episode):
        return "On offer" if contract.stage is Stage.OFFER else "Signed"
    if progress and progress.started:
        return "Called off" if episode.is_battle else f"Began on {long_date(progress.started)}"
    if progress:
        return "Offered, and not signed"
    if due := when_due(campaign, company, episode):
        if _is_missed(campaign, due):
            return "Missed, since its contract has ended"
        if episode.is_battle or due.day > campaign.clock.date:
            return f"Comes on {long_date(max(due.day, campaign.clock.date))}"
        return "Comes as soon as the company is free"
    waits = [
        f"{counted(episode.days_after(cue), 'day')} after {in_words(rules, cue)}"
        for cue in episode.link.after or ()
        if isinstance(cue, Cue)
    ]
    return f"Comes {listed(waits, 'or')}" if waits else "Waits for you to start it"


AFTER_BATTLE = Step("episode-result", Phase.BATTLE_REPORTED, note_result)
STEPS: list[Step[Turn]] = [
    Step("episodes", Phase.DAY, bring_on_what_is_due),
    Step("episode-opened", Phase.BATTLE_OPENED, note_opening),
    Step("episode-back", Phase.BATTLE_REWOUND, forget_result),
    Step("episode-started", Phase.CONTRACT_STARTED, note_contract),
    Step("episode-ended", Phase.CONTRACT_ENDED, note_contract),
]
