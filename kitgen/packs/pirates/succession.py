"""`pirates.power-vacuum`: who leaves when an officer is lost, and the struggle for the post."""

from collections.abc import Callable
from datetime import timedelta

from kitgen.engine.turn import Turn
from kitgen.model.battle import Battle
from kitgen.model.company import Company
from kitgen.model.dates import short_date
from kitgen.model.messages import Command, Message
from kitgen.model.people import FATAL_HITS, AdminFunction, Person, Role
from kitgen.model.wording import counted, listed, true_minus
from kitgen.model.working import Modifier
from kitgen.packs.atb.people.retention import roll_at_once
from kitgen.packs.base.roster.person_commands import Promote, RemovePerson
from kitgen.packs.base.roster.personnel import appoint_the_senior, raise_rank, take_command
from kitgen.packs.base.roster.skills import admin_for, level_of
from kitgen.packs.pirates import arena
from kitgen.packs.pirates.state import (
    PACK,
    LaidUp,
    Post,
    band_of,
    close_account,
    figure,
    note,
    open_account,
    peek,
)
from kitgen.rules.tables import Facts

_BRAWL = "pirates.violent-struggle"
_MOST_ROUNDS = 100  # a house table may never put anyone out


def fight_it_out(turn: Turn, company: Company, brawlers: list[str]) -> str:
    """The winner."""
    for number in range(1, _MOST_ROUNDS + 1):
        if len(brawlers) == 1:
            break
        staying, hurt, told = [], {}, []
        for key in brawlers:
            person, rolled = company.people[key], turn.roll(_BRAWL, f"{company.id}.{key}")
            fate = "backs down"
            if hits := min(rolled.row.integer("hits", 0), figure(turn.rules, "most-hits")):
                hurt[key], fate = hits, _wound(turn, person, hits)
            elif rolled.result == "stays-in":
                staying.append(key)
                fate = "stays in"
            told.append(f"{person.name} {fate}")
        note(turn, company, f"Brawl, round {number}", f"{'; '.join(told)}.")
        if hurt and not staying:
            brawlers = [key for key, hits in hurt.items() if hits == min(hurt.values())]
            break
        brawlers = staying or brawlers
    return turn.pick(_BRAWL, f"{company.id}.winner", brawlers)


def _wound(turn: Turn, person: Person, hits: int) -> str:
    person.hits, person.healing_since = min(hits, FATAL_HITS - 1), turn.today
    until = turn.today + timedelta(days=hits * figure(turn.rules, "days-per-hit"))
    person.ext[PACK] = LaidUp(until=until)
    return f"takes {counted(hits, 'hit')}, and is out until {short_date(until)}"


def recover(turn: Turn, company: Company) -> None:
    for person in company.people.values():
        if PACK in person.ext and person.kept_by(PACK, LaidUp).until <= turn.today:
            del person.ext[PACK]
            turn.report(f"{person.name} is over the brawl.", company)


def is_laid_up(person: Person) -> bool:
    return PACK in person.ext


APPOINT = "company.succession"
_PILOTS = (Role.MECHWARRIOR, Role.AEROSPACE_PILOT)


def note_leaver(company: Company, key: str) -> None:
    """The vacuum waits until whatever took the officer has run its course."""
    if company.rogue_since and (company.people[key].is_officer or key == company.commander):
        vacate(company, key)


def vacate(company: Company, key: str) -> None:
    band, person = band_of(company), company.people[key]
    band.lost.append(post_of(person))
    if key == company.commander:
        band.lost_commander = True
    else:
        band.open_posts.append(post_of(person))


def post_of(person: Person) -> Post:
    return Post(held_by=person.name, rank=max(1, person.rank))


def succeed(turn: Turn, company: Company) -> None:
    """A band's command is won, so it stays empty until then."""
    if not company.rogue_since:
        appoint_the_senior(turn, company)
    elif company.leader is None:
        company.commander = None


def fill_posts(turn: Turn, company: Company) -> None:
    """Go on with the vacuum until it is over, or needs the table."""
    if not company.rogue_since:
        return
    band = band_of(company)
    if band.duel or band.appointing:
        return
    if band.lost:
        roll_defections(turn, company)
    while not (band.duel or band.appointing):
        if company.leader is None and (candidates := _for_command(company)):
            _choose_commander(turn, company, candidates)
        elif band.open_posts:
            _hold_order(turn, company, band.open_posts[0])
        else:
            close_account(turn, company)
            return


def fill_posts_after(turn: Turn, battle: Battle) -> None:
    """As part of the aftermath, so that an amendment undoes it. Any fighting to come goes first."""
    company = turn.campaign.companies[battle.company]
    is_waiting = any(other.is_waiting for other in turn.campaign.battles_of(company))
    contract = turn.campaign.contract_of(battle)
    if not (is_waiting or (contract and contract.ends_early)):
        fill_posts(turn, company)


def roll_defections(turn: Turn, company: Company, spared: str | None = None) -> None:
    rules, band = turn.rules, band_of(company)
    open_account(turn, company, f"The loss of {listed(post.held_by for post in band.lost)}")
    turn.report("There is a power vacuum, and every pilot thinks of leaving.", company)
    headless = Modifier(label="Commander lost", value=figure(rules, "headless"))
    plus = [headless] if band.lost_commander else []
    pilots = [k for k, person in company.people.items() if person.role in _PILOTS and k != spared]
    decisions = roll_at_once(turn, company, pilots, plus)
    for stage, has_left in (("Stayed", False), ("Left", True)):
        if names := [f"{d.name} ({d.total})" for d in decisions if d.left is has_left]:
            note(turn, company, stage, f"{listed(names)}.".replace("(-", "(−"), aloud=False)
    band.lost, band.lost_commander = [], False  # those who have just left start no new vacuum


def _warriors(company: Company, *, officers: bool) -> list[str]:
    return [
        key
        for key, person in company.people.items()
        if person.role.fights and person.is_officer is officers and person.bondsman is None
    ]


def _mechwarriors(company: Company, keys: list[str]) -> list[str]:
    """Or all of them, if none is one."""
    return [key for key in keys if company.people[key].role is Role.MECHWARRIOR] or keys


def _for_command(company: Company) -> list[str]:
    others = _warriors(company, officers=False)
    return _warriors(company, officers=True) or _mechwarriors(company, others)


def _choose_commander(turn: Turn, company: Company, candidates: list[str]) -> None:
    rolled = turn.roll("pirates.new-commander", company.id)
    note(turn, company, "Command", f"The command is open: {_lower(rolled.label)} ({rolled.total}).")
    if rolled.result == "contest":
        _hold_contest(turn, company, "Contest for the command", candidates)
    else:
        install(turn, company, turn.pick("pirates.new-commander", f"{company.id}.lot", candidates))


def _hold_order(turn: Turn, company: Company, post: Post) -> None:
    rules, band, leader = turn.rules, band_of(company), company.leader
    candidates = _warriors(company, officers=False)
    if not (leader and candidates):
        band.open_posts.pop(0)
        note(turn, company, "Post", f"Nobody is left to fill the post of {post.held_by}.")
        return
    admin = admin_for(rules, company, AdminFunction.HUMAN_RESOURCES)
    facts: Facts = {
        "commander": level_of(rules, leader),
        "leadership": leader.leadership,
        "admin": level_of(rules, admin) if admin else "none",
    }
    rolled = turn.roll("pirates.hold-order", company.id, facts)
    holds = rolled.result == "appointment"
    order = f"{leader.name} {'holds order' if holds else 'loses control'}"
    total = true_minus(rolled.total)
    note(turn, company, "Post", f"The post of {post.held_by} is open, and {order} ({total}).")
    if not holds:
        _struggle(turn, company, candidates)
    elif turn.unattended:
        install(turn, company, favourite(turn, company))
    else:
        band.appointing = True
        turn.ask(
            f"succession-{company.id}",
            company,
            APPOINT,
            f"{leader.name} may name an officer in place of {post.held_by}.",
            answers={
                "Name one": Command("company.succession", "PERSON"),
                "Or the best": Command("company.succession"),
            },
        )


def _struggle(turn: Turn, company: Company, candidates: list[str]) -> None:
    rolled = turn.roll("pirates.power-struggle", company.id)
    note(turn, company, "Struggle", f"It goes to {_lower(rolled.label)} ({rolled.total}).")
    unhurt = [key for key in candidates if not company.people[key].hits]
    if rolled.result == "contest":
        _hold_contest(turn, company, "Contest for a commission", candidates)
    elif rolled.result == "brawl" and unhurt:
        install(turn, company, fight_it_out(turn, company, unhurt))
    else:
        install(turn, company, turn.pick("pirates.power-struggle", f"{company.id}.lot", candidates))


def _hold_contest(turn: Turn, company: Company, title: str, candidates: list[str]) -> None:
    entrants = arena.best_entrants(turn, company, _mechwarriors(company, candidates))
    if len(entrants) == 1:
        note(turn, company, "Contest", f"{company.people[entrants[0]].name} is unopposed.")
        install(turn, company, entrants[0])
    elif turn.unattended:
        win_contest(turn, company, entrants, arena.roll_winner(turn, company, entrants), {})
    else:
        arena.ask_for_winner(turn, company, arena.call_duel(turn, company, title, entrants))


def win_contest(
    turn: Turn, company: Company, entrants: list[str], winner: str, kills: dict[str, int]
) -> None:
    awards = turn.rules.column("xp.awards")
    for key in entrants:
        for_kills = kills.get(key, 0) * awards.row("kill").integer()
        company.people[key].xp += awards.row("battle").integer() + for_kills
    beaten = listed(company.people[key].name for key in entrants if key != winner)
    over = f", over {beaten}" if beaten else ""
    note(turn, company, "Contest", f"{company.people[winner].name} wins the contest{over}.")
    install(turn, company, winner)


def install(turn: Turn, company: Company, key: str) -> None:
    """In the command if that is open, and otherwise in the first open post."""
    band, person = band_of(company), company.people[key]
    if company.leader is None:
        if person.is_officer:
            band.open_posts.append(post_of(person))
        take_command(turn, company, key)
        note(turn, company, "Commander", f"{person.name} takes command.", aloud=False)
    elif band.open_posts:
        post = band.open_posts.pop(0)
        raise_rank(turn, company, key, max(1, min(post.rank, company.leader.rank - 1)))
        text = f"{person.name} takes the post of {post.held_by}."
        note(turn, company, "Officer", text, aloud=False)


def favourite(turn: Turn, company: Company) -> str:
    def merit(key: str) -> tuple[bool, int]:
        return company.unit_of(key) is not None, level_of(turn.rules, company.people[key]).step

    return max(_warriors(company, officers=False), key=merit)


def _lower(label: str) -> str:
    return label[:1].lower() + label[1:]


def appointable(company: Company) -> list[str]:
    return _warriors(company, officers=False)


def promote(
    usual: Callable[[Turn, Company, Promote], None],
    turn: Turn,
    company: Company,
    arguments: Promote,
) -> None:
    if company.rogue_since:
        key = company.find_person(arguments.person)
        if arguments.commander and key != company.commander:
            turn.forbid(company, "A band’s command is won, and not given (pirates.power-vacuum).")
        elif band_of(company).open_posts and not company.people[key].is_officer:
            turn.forbid(
                company,
                "An empty post must be filled first (pirates.power-vacuum).",
                Message("{} says how.", Command("status")),
            )
    usual(turn, company, arguments)


def correct_roster(
    usual: Callable[[Turn, Company, RemovePerson], None],
    turn: Turn,
    company: Company,
    arguments: RemovePerson,
) -> None:
    """`person remove` mends a mistake, so nobody defects over it."""
    before = peek(company).model_copy(deep=True)
    usual(turn, company, arguments)
    if company.rogue_since:
        band = band_of(company)
        band.lost, band.lost_commander = before.lost, before.lost_commander
        band.open_posts = before.open_posts
