"""Offers: rolled each month, typed by the GM, or made to oppose another company's contract."""

import re
from datetime import date
from itertools import count
from typing import Annotated, ClassVar

from pydantic import Field

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments, FromFile, Positional, Shown
from kitgen.model.campaign import Books
from kitgen.model.company import Company, Place
from kitgen.model.contract import Contract, Force, Jumps, Months, Party, Quality, Stage
from kitgen.model.dates import last_day, month_of
from kitgen.model.errors import KitgenError, Problem, refuse_if_any
from kitgen.model.fields import LONGEST_NAME, Name, Text
from kitgen.model.messages import Command, Message
from kitgen.model.names import find, new_id
from kitgen.model.people import Level
from kitgen.model.wording import counted, listed
from kitgen.model.working import Modifier
from kitgen.packs.base.universe import powers
from kitgen.packs.base.universe.factions import PIRATES, exists, party, place_of, typed_party
from kitgen.packs.chaos import terms
from kitgen.packs.chaos.forces import usual_scale
from kitgen.packs.chaos.month import is_idle_at_a_hall, jumps_to
from kitgen.packs.chaos.state import ID, MOST_TRACKS, Deal, Scale, Term, deal_of
from kitgen.packs.chaos.workshop import hall_of
from kitgen.rules.rulebook import Rules

SIGN = "contract.sign"
MOST_NAMED_TRACKS = 60
_AT_HOME = ("garrison", "cadre-duty", "pirate-hunt")  # on the employer's own world
_REGULARS = Force(skill=Level.REGULAR, quality=Quality.C)


class AddOffer(Arguments, FromFile):
    """Whatever is left out is rolled."""

    document: ClassVar[str] = ""
    file_help: ClassVar[str] = "A YAML file with these flags as keys."

    mission: str | None = Field(default=None, description="Such as raid.")
    name: Name | None = Field(default=None, description="Its title, if your book gives one.")
    employer: Name | None = Field(default=None, description="A faction, or any other name.")
    enemy: Annotated[Name | None, Shown("FACTION")] = None
    world: Name | None = None
    jumps: Jumps | None = Field(default=None, description="To it. Default: by the star map.")
    months: Months | None = None
    scale: Scale | None = Field(default=None, description="Default: the highest that you fill.")
    pay: str | None = Field(default=None, description="Such as 110%.")
    support: str | None = Field(default=None, description="Such as straight-60.")
    transport: str | None = Field(default=None, description="Such as 50%.")
    salvage: str | None = Field(default=None, description="Such as 30%.")
    command: str | None = Field(default=None, description="Such as liaison.")
    schedule: Name | None = Field(
        default=None,
        description="The number of tracks in each month, as in 1-0-1. Players read it.",
    )
    track: Annotated[list[Name], Shown("NAME"), Field(max_length=MOST_NAMED_TRACKS)] = Field(
        default_factory=list,
        description="Each in order, as in 'recon, defending'. Players read it on its day.",
    )
    opposes: str | None = Field(
        default=None, description="Another company’s offer or contract, which this one opposes."
    )
    briefing: Text = Field(default="", description="In Markdown. Players read it.")
    notes: Text = Field(default="", description="For the GM alone.")


def make_offers(turn: Turn, campaign: Books) -> None:
    """For each free company that has none."""
    rules, free = turn.rules, [c for c in campaign.companies.values() if _is_free(turn, c)]
    waiting = [c for c in free if not any(campaign.contracts_of(c, Stage.OFFER))]
    for company in waiting:
        key = "offers" if is_idle_at_a_hall(turn, company) else "offers-away"
        for _ in range(rules.integer("chaos.hall", key)):
            rival = _unopposed(turn, company) if rules.is_on("opposed-offers") else None
            draft_offer(turn, company, AddOffer(), rival)


def offer_work(turn: Turn, company: Company) -> None:
    """To a company that has just been founded."""
    make_offers(turn, turn.campaign)


def ask_about_offers(turn: Turn, company: Company) -> None:
    offers = list(turn.campaign.contracts_of(company, Stage.OFFER))
    if offers and _is_free(turn, company):
        first = offers[0].id
        turn.ask(
            f"offers-{company.id}"[:120],
            company,
            SIGN,
            f"On offer: {listed(f'{each.title} {each.for_whom}' for each in offers)}.",
            optional=True,
            answers={
                "Read it": Command("print", "dossier", first),
                "Bargain": Command("contract.negotiate", first),
                "Sign it": Command(SIGN, first),
            },
        )


def _is_free(turn: Turn, company: Company) -> bool:
    return not (company.journey or turn.campaign.running_contract(company))


def opposing(books: Books, contract: Contract) -> Contract | None:
    """The other side's contract, whichever of the two was written first."""
    named = deal_of(contract).opposes
    others = books.contracts.values()
    return next((c for c in others if c.id == named or deal_of(c).opposes == contract.id), None)


def _unopposed(turn: Turn, company: Company) -> Contract | None:
    """Today's offer to a company that fights at the same Scale."""
    scale = usual_scale(turn.rules, company)
    for offer in turn.campaign.contracts.values():
        is_new = offer.stage is Stage.OFFER and offer.offered == turn.today
        if is_new and offer.company != company.id and deal_of(offer).scale == scale:
            is_for_two = offer.enemy.id != PIRATES and not terms.variant_of(turn.rules, offer)
            if is_for_two and not opposing(turn.campaign, offer):
                return offer
    return None


def draft_offer(turn: Turn, company: Company, typed: AddOffer, rival: Contract | None) -> Contract:
    rules, campaign = turn.rules, turn.campaign
    stem = f"offer-{month_of(turn.today)}"
    key = next(k for n in count(1) if (k := f"{stem}-{n}") not in campaign.contracts)
    mission = _mission(turn, company, key, typed, rival)
    kind = terms.type_of(rules, mission)
    employer_class = turn.roll("chaos.employer", key).result
    state, enemy = _sides(turn, key, mission, typed, rival)
    place = place_of(
        rules.star_map, _world(turn, key, mission, state, enemy, typed, rival), turn.today
    )
    steps = {term: _step(turn, key, term, kind, employer_class, typed) for term in Term}
    schedule = deal_of(rival).schedule if rival else _schedule(turn, key, kind, typed)
    offer = campaign.contracts[key] = Contract(
        id=key,
        company=company.id,
        offered=turn.today,
        lapses=last_day(campaign.clock.next_bills),
        employer=_employer(turn, key, employer_class, state, place, typed),
        host=state.id,
        enemy=enemy,
        mission=mission,
        called=typed.name,
        months=len(schedule),
        origin=company.place.world,
        world=place.world,
        world_owner=place.owner,
        jumps=jumps_to(rules, company, place.world) if typed.jumps is None else typed.jumps,
        allies=_REGULARS,
        reported_enemy=_REGULARS,
        clauses=terms.clauses_of(rules, steps),
        briefing=typed.briefing,
    )
    offer.secret.notes = typed.notes
    offer.ext[ID] = Deal(
        scale=typed.scale or (deal_of(rival).scale if rival else usual_scale(rules, company)),
        offered=steps,
        agreed=dict(steps),
        schedule=schedule,
        given=typed.track,
        opposes=rival.id if rival else None,
    )
    against = campaign.companies[rival.company].name if rival else enemy.name
    turn.report(
        f"Offer {key}: {offer.title} {offer.for_whom}, against {against}. "
        f"{counted(offer.months, 'month')}, {counted(sum(map(int, schedule)), 'track')}. "
        f"{terms_in_words(rules, offer)}.",
        company,
    )
    return offer


def terms_in_words(rules: Rules, contract: Contract) -> str:
    return ", ".join(f"{term.label} {terms.agreed(rules, contract, term).label}" for term in Term)


def _mission(
    turn: Turn, company: Company, key: str, typed: AddOffer, rival: Contract | None
) -> str:
    rules = turn.rules
    if typed.mission:
        known = {mission: [label] for mission, label in terms.missions(rules).items()}
        return find(typed.mission, known, "type of contract")
    if rival:
        return turn.roll(
            "chaos.opposing", key, {"type": terms.type_of(rules, rival.mission)}
        ).result
    lean = 0
    if is_idle_at_a_hall(turn, company):
        lean = hall_of(rules, company.place.world).integer("type", 0)
    kind = turn.roll("chaos.type", key, plus=[Modifier(label="The hall", value=lean)]).result
    if any(column.key == kind for column in rules.table("chaos.variant").columns):
        return turn.roll("chaos.variant", key, {"type": kind}).result
    return kind


def _sides(
    turn: Turn, key: str, mission: str, typed: AddOffer, rival: Contract | None
) -> tuple[Party, Party]:
    """The state in whose cause the company is hired, and its enemy."""
    rules, year = turn.rules, turn.today.year
    state = _known_faction(turn, typed.employer) or (rival and rival.enemy)
    state = state or party(rules, _roll_state(turn, key), year)
    if typed.enemy:
        return state, typed_party(turn, typed.enemy)
    if rival:
        return state, party(rules, rival.host or rival.employer.id, year)
    foe = PIRATES if mission == "pirate-hunt" else powers.roll_foe(turn, key, state.id)
    return state, party(rules, foe, year)


def _roll_state(turn: Turn, key: str) -> str:
    rules, year = turn.rules, turn.today.year
    if rules.option("region") == "hinterlands":
        states = (row.result for row in rules.column("chaos.hinterlands").rows)
        if all(exists(rules, state, year) for state in states):
            return turn.roll("chaos.hinterlands", key).result
    return powers.roll_state(turn, key)


def _known_faction(turn: Turn, typed: str | None) -> Party | None:
    """An employer may be anyone at all, so a name that is no faction's is no mistake."""
    if not typed:
        return None
    rows = turn.rules.column("faction.list").rows
    names = {row.key: [row.label, party(turn.rules, row.key, turn.today.year).name] for row in rows}
    try:
        key = find(typed, names, "faction")
    except KitgenError:
        return None
    return typed_party(turn, key)


def _employer(
    turn: Turn, key: str, employer_class: str, state: Party, place: Place, typed: AddOffer
) -> Party:
    name = turn.rules.row("chaos.employers", employer_class).text("called", "STATE")
    if typed.employer:
        name = "STATE" if _known_faction(turn, typed.employer) else typed.employer
    elif "NAME" in name:
        name = name.replace("NAME", turn.roll("names.family", key).label)
    if name == "STATE":
        return state
    if "WORLD" in name and not typed.employer:
        name = name.replace("WORLD", _home_world(turn, key, state, place))[:LONGEST_NAME]
    return Party(id=new_id(name, ()), name=name, kind=employer_class, units=state.units)


def _home_world(turn: Turn, key: str, state: Party, place: Place) -> str:
    """The contract's own, unless that is the enemy's."""
    stars = turn.rules.star_map
    if place.owner != state.id and (own := stars.claimed(state.id, turn.today)):
        return stars.worlds[turn.pick("contract.world", f"{key}.employer", own)].name
    return place.world


def _world(
    turn: Turn,
    key: str,
    mission: str,
    state: Party,
    enemy: Party,
    typed: AddOffer,
    rival: Contract | None,
) -> str:
    if rival or typed.world:
        return rival.world if rival else str(typed.world)
    stars, defender = turn.rules.star_map, state if mission in _AT_HOME else enemy
    front = powers.suitable_worlds(turn.rules, turn.today, state.id, enemy.id, defender.id)
    return stars.worlds[turn.pick("contract.world", key, front or range(len(stars.worlds)))].name


def _step(turn: Turn, key: str, term: Term, kind: str, employer_class: str, typed: AddOffer) -> int:
    rules = turn.rules
    if given := getattr(typed, term):
        return terms.typed_step(rules, term, given)
    step = turn.roll("chaos.terms", f"{key}.{term}", {"term": term}).row.integer()
    rows = rules.row("chaos.employers", employer_class), rules.row("chaos.missions", kind)
    return terms.live_step(rules, term, step + sum(row.integer(term, 0) for row in rows))


def _schedule(turn: Turn, key: str, kind: str, typed: AddOffer) -> str:
    rules, row = turn.rules, turn.rules.row("chaos.missions", kind)
    if typed.schedule:
        return _typed_schedule(typed)
    usual = row.integer("months")
    months = typed.months or row.integer(rules.option("book"), usual)
    must_fight = not rules.is_on("quiet-contracts")
    tracks = (
        len(typed.track)
        or turn.roll(
            "chaos.intensity",
            key,
            {"type": kind},
            reroll=lambda row: must_fight and not row.integer(),
        ).row.integer()
    )
    column = f"{tracks}-in-{months}"
    if any(each.key == column for each in rules.table("chaos.schedule").columns):
        rolled = turn.roll("chaos.schedule", key, {"tracks": column}).row
        if len(digits := re.sub("[^0-9]", "", rolled.result)) != months:
            rolled.source.refuse(f"has '{rolled.result}' under {column}.", "Give a digit a month.")
        return digits
    if tracks > MOST_TRACKS * months:
        raise KitgenError(f"A month has room for {MOST_TRACKS} tracks.", "Give more months.")
    # The table has no such row, so they are spread evenly.
    falls = [(2 * number + 1) * months // (2 * tracks) for number in range(tracks)]
    return "".join(str(falls.count(month)) for month in range(months))


def _typed_schedule(typed: AddOffer) -> str:
    digits = re.sub(r"[-–,/\s]", "", typed.schedule or "")
    if not re.fullmatch("[0-9]+", digits):
        cause, fix = f"'{typed.schedule}' is not a schedule.", "Give a digit for each month: 1-0-1."
    elif typed.months not in (None, len(digits)):
        cause = (
            f"The schedule has {counted(len(digits), 'month')}, and the contract {typed.months}."
        )
        fix = "Give a digit for each month, with 0 for a quiet one."
    elif len(typed.track) > sum(map(int, digits)):
        cause = f"The schedule has no room for {counted(len(typed.track), 'track')}."
        fix = "Add to it, or name fewer."
    else:
        return digits
    raise KitgenError([Problem(cause, fix, ("schedule",))])


def read_track(rules: Rules, typed: str) -> tuple[str, bool | None]:
    """`recon, defending` as its kind, and whether the company attacks if it says."""
    side = re.search(r"(?i)[\s,:=(-]+(attack|defend)(?:ing|er)?\)?$", typed)
    known = {row.key: [row.label] for row in rules.column("chaos.tracks").rows}
    kind = find(typed[: side.start()] if side else typed, known, "track")
    return kind, side[1].lower() == "attack" if side else None


def _rival_contract(turn: Turn, company: Company, typed: str) -> Contract:
    others = {
        key: contract
        for key, contract in turn.campaign.contracts.items()
        if contract.company != company.id and contract.stage is not Stage.ENDED
    }
    if not others:
        raise KitgenError("No other company has an offer.", Message("See {company.add}."))
    names = {
        k: [*c.other_names, turn.campaign.companies[c.company].name] for k, c in others.items()
    }
    rival = others[find(typed, names, "contract of another company")]
    if taken := opposing(turn.campaign, rival):
        if taken.stage is not Stage.OFFER or rival.stage is Stage.ENDED:
            whose = turn.campaign.companies[taken.company].name
            raise KitgenError(f"{whose} opposes {rival.title} already.", "Choose another.")
        deal_of(taken).opposes = deal_of(rival).opposes = None
    if has_begun(rival, turn.campaign.clock.next_bills):
        raise KitgenError(f"{rival.title} has begun.", "Both sides must start in the same month.")
    return rival


def has_begun(contract: Contract, first: date) -> bool:
    return contract.start is not None and contract.start < first


def add_offer(turn: Turn, company: Company, typed: AddOffer) -> None:
    """Write an offer, such as one from your book. Whatever you leave out is rolled."""
    problems: list[Problem] = []
    for place, track in enumerate(typed.track):
        try:
            read_track(turn.rules, track)
        except KitgenError as error:
            own = Message("For a track of your book’s, name the nearest and see {battle.goals}.")
            problems += [
                Problem(p.cause, f"{p.fix} " + own, ("track", place)) for p in error.problems
            ]
    rival = _rival_contract(turn, company, typed.opposes) if typed.opposes else None
    shared = ("world", "months", "schedule", "track", "scale") if rival else ()
    problems += [
        Problem(f"Opposing contracts share their {name}.", "Leave it out.", (name,))
        for name in shared
        if getattr(typed, name)
    ]
    refuse_if_any(problems)
    draft_offer(turn, company, typed, rival)


class Oppose(Arguments):
    opposes: Annotated[str, Positional(), Shown("CONTRACT")] = Field(
        description="Another company’s offer, or its contract that has not begun."
    )


def oppose(turn: Turn, company: Company, typed: Oppose) -> None:
    """Roll an offer from the other side of another company’s contract."""
    draft_offer(turn, company, AddOffer(), _rival_contract(turn, company, typed.opposes))


def find_offer(turn: Turn, company: Company, typed: str | None) -> Contract:
    offers = {offer.id: offer for offer in turn.campaign.contracts_of(company, Stage.OFFER)}
    if not offers:
        fix = Message("Offers come with {}, or by {contract.add}.", Command("advance"))
        raise KitgenError(f"{company.name} has no offer.", fix)
    if typed is None and len(offers) > 1:
        raise KitgenError("There are several offers.", f"Name one of: {', '.join(offers)}.")
    names = {key: offer.other_names for key, offer in offers.items()}
    return offers[find(typed or next(iter(offers)), names, "offer")]
