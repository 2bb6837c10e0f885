"""`pirates.violent-struggle`, and the weeks that its losers spend out of action."""

from datetime import timedelta

from kitgen.engine.turn import Turn
from kitgen.model.company import Company
from kitgen.model.dates import short_date
from kitgen.model.people import FATAL_HITS, Person
from kitgen.model.wording import counted
from kitgen.packs.pirates.account import note
from kitgen.packs.pirates.state import PACK, LaidUp, figure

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
