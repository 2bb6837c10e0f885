"""Two campaigns in memory that are played alike, apart from one result that is entered wrongly."""

import re
from collections import Counter
from copy import deepcopy
from datetime import timedelta
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from kitgen.app.arguments import validated
from kitgen.app.founding.new import found
from kitgen.app.outcome import Handling
from kitgen.app.play.changes import journal_entry, start_turn
from kitgen.app.session import Session, open_session, read_pack_state
from kitgen.app.settings.packs import switch_pack
from kitgen.engine import calendar
from kitgen.model.battle import Part
from kitgen.model.campaign import CampaignState
from kitgen.model.errors import KitgenError
from kitgen.model.journal import JournalEntry
from kitgen.packs.base.battles.orders import mustered
from kitgen.packs.coopers.state import Standing, World
from kitgen.packs.nobles.state import House
from kitgen.packs.pirates.mutiny import break_out
from kitgen.packs.pirates.state import peek
from kitgen.storage.yaml_writing import as_data

ROSTER = Path(__file__).parents[4] / "docs" / "roster.csv"
DAMAGE = ["light", "light", "heavy", "heavy", "crippled", "inoperable", "destroyed"]
ENEMIES = ["Locust LCT-1V", "Wasp WSP-1A", "Griffin GRF-1N", "Hunchback HBK-4G"]
# The manual's list of what an amendment works out again, by rolls and by the ledger's categories.
REWORKED_ROLLS = ("xp.monthly", "coopers.wear")
REWORKED_MONEY = ("repairs", "salaries", "maintenance", "overhead", "bonus", "taxes")


class Game:
    """A campaign and its history, which go through the saved form after every command."""

    def __init__(self, rules, game, campaign):
        self.session, self.campaign = Session(rules, game, history=self), campaign
        self.closed, self.entries = {}, []
        self.first = {*self.company.people, *self.company.units}

    def copy(self):
        twin = Game(self.session.rules, self.session.playbook, self.campaign)
        twin.closed, twin.entries = dict(self.closed), list(self.entries)
        twin.first = self.first
        return twin

    def months(self):
        return list(self.closed)

    def month(self, month):
        return self.closed[month]

    def journal(self, *, newest_first=False):
        return iter(self.entries[::-1] if newest_first else self.entries)

    def roll_keys_on(self, today):
        keys = (roll.key for entry in self.entries for roll in entry.rolls)
        return (key for key in keys if key.startswith(str(today)))

    @property
    def company(self):
        return next(iter(self.campaign.companies.values()))

    @property
    def books(self):
        return [*self.closed.values(), self.campaign]

    def after(self, command, reason="", **typed):
        """Another game, in which the command has been given."""
        game, campaign = self.copy(), deepcopy(self.campaign)
        campaign.revision += 1
        began, actions = campaign.clock.date, game.session.playbook.actions
        handling, auto = Handling(reason=reason), typed.get("auto", False)
        turn = start_turn(game.session, campaign, handling, unattended=auto)
        if command == "advance":
            calendar.advance(turn, began + timedelta(days=typed["days"]), actions)
        elif command == "mutiny":
            company = next(iter(campaign.companies.values()))
            break_out(turn, company, "Mutiny", by_officer=typed["by_officer"])
        else:
            company = next(iter(campaign.companies.values()))
            actions[command].run(turn, company, validated(actions[command].arguments, typed))
        entry = journal_entry(turn, command, {k: v for k, v in typed.items() if v}, began)
        game.entries.append(JournalEntry.model_validate(as_data(entry)))
        game.closed |= {month.month: month for month in turn.closed_months}
        game.campaign = CampaignState.model_validate(as_data(campaign))
        assert not list(read_pack_state(game.session.playbook, game.campaign))
        return game

    def totals(self):
        totals = Counter()
        for entry in (entry for books in self.books for entry in books.ledger.entries):
            totals[entry.category] += entry.change_for(self.company.id)
        return {category: total for category, total in totals.items() if total}

    def standing(self):
        """All that the players could tell the two apart by, save for the dates of payments."""
        battles = {key: b for books in self.books for key, b in books.battles.items() if b.result}
        worlds = [books.seen_by("coopers", World) for books in self.books]
        tallies = {key: m.tallies for world in worlds for key, m in world.missions.items()}
        contracts = {k: c for books in self.books for k, c in books.contracts.items() if c.start}
        company = as_data(self.company)
        company.get("ext", {}).get("coopers", {}).pop("letters", None)
        company.get("ext", {}).get("pirates", {}).pop("successions", None)  # this month's news
        company.get("ext", {}).get("pirates", {}).pop("open_at", None)  # kept for amending
        for each in company.get("ext", {}).get("pirates", {}).get("settled", {}).values():
            del each["before"], each["vacuum"]
        if prizes := company.get("spoils", {}).get("prizes"):
            company["spoils"]["prizes"] = sorted(prizes.values(), key=str)
        for unit in (unit for unit in company.get("units", {}).values() if "repair" not in unit):
            unit.get("ext", {}).get("nobles", {}).pop("workshop", None)  # of its last job
        return {
            "money": self.totals(),
            "company": _without_blanks(company),
            "roster": [
                key for key in (*self.company.people, *self.company.units) if key in self.first
            ],
            "contracts": as_data(contracts),
            "results": {
                key: [_went_in(b), _in_order(as_data(b.result))] for key, b in battles.items()
            },
            "tallies": {
                key: as_data(
                    [
                        each.model_copy(update={"before": None, "absent": []})
                        for each in held.values()
                    ]
                )
                for key, held in tallies.items()
            },
            "questions": sorted(k for k, p in self.campaign.prompts.items() if not p.optional),
        }

    def what_stands(self, earlier):
        """What the last command did that an amendment leaves alone."""
        entry, seen = self.entries[-1], earlier.totals()
        rolls = (roll for roll in entry.rolls if roll.key.split("/")[1] not in REWORKED_ROLLS)
        moved = {k: total - seen.get(k, 0) for k, total in self.totals().items()}
        known, missions = (
            {
                k: m
                for books in game.books
                for k, m in books.seen_by("coopers", World).missions.items()
                if m.over
            }
            for game in (earlier, self)
        )
        waiting = [battle for battle in self.campaign.battles.values() if not battle.result]
        contracts, rules = self.campaign.contracts.values(), self.session.rules
        fought = {key: b for books in self.books for key, b in books.battles.items()}
        settled = (fought[event.result] for event in entry.events if event.result in fought)
        return [
            self.campaign.clock.date,
            self.company.rating,
            [
                region.facilities
                for region in self.company.seen_by("nobles", House).regions.values()
            ],
            self.company.seen_by("coopers", Standing).accounts,
            [line.text for line in entry.report if "Honour to clear" in line.text],
            self.company.staffing.last_round,
            {key: seat for key, seat in _seats(self).items() if seat != _seats(earlier).get(key)},
            [key for key, prompt in self.campaign.prompts.items() if not prompt.optional],
            [(roll.key, roll.result or roll.total) for roll in rolls],
            {k: total for k, total in moved.items() if total and k not in REWORKED_MONEY},
            [[e.at, e.field] for event in entry.events if not event.replayed for e in event.edits],
            [(battle.id, battle.enemies, battle.picked) for battle in waiting],
            _waiting_in(self),
            [
                t.unit_results
                for key, m in missions.items()
                if key not in known
                for t in m.tallies.values()
            ],
            [mustered(rules, self.company, b).orders for b in waiting if b.is_waiting],
            [(list(battle.friends), battle.result.entered) for battle in settled],
            [
                (c.stage, c.required_lances, c.pay, [n for n in c.score_lines if not n.battle])
                for c in contracts
            ],
        ]


@cache
def _founded(packs):
    with TemporaryDirectory() as folder:
        path, first = Path(folder) / "wolves", [pack for pack in packs if pack != "coopers"]
        settings = {"seed": "1", "date": "3025-01-19", "cash": "9000000"}
        found(path, settings | {"pack": first}, None if "life" in packs else ROSTER, Handling())
        if "coopers" in packs:
            switch_pack(path, "coopers", Handling(), on=True)
        session = open_session(path)
    return Game(session.rules, session.playbook, session.campaign)


class Twins:
    def __init__(self, packs, seed):
        self.packs, self.dice = packs, Random(f"{packs} {seed}")
        game = _founded(packs).copy()
        game.campaign = game.campaign.model_copy(update={"seed": str(seed)})
        self.wrong = self.right = self._at_work(game)
        self.given = Counter()

    def _at_work(self, game):
        pick = self.dice.choice
        if "keep" in self.packs:
            for unit in list(game.company.units)[:3]:
                game = game.after("unit.add-bin", unit=unit, weapon="LRM 10")
        if "pirates" in self.packs:
            return game.after("job.accept")
        if {"nobles", "coopers"} & set(self.packs):
            return game
        return game.after(
            "contract.add",
            mission=pick(["garrison-duty", "objective-raid", "planetary-assault"]),
            started="3025-01-10",
            months=pick([1, 2, 6]),
            salvage=pick(["50", "100"]),
            support=pick(["none", "blc-40", "blc-100"]),
        )

    def both(self, command, **typed):
        """Whether it was given. It is not, if either refuses it or it would build on the error."""
        try:
            wrong, right = (game.after(command, **typed) for game in (self.wrong, self.right))
        except KitgenError:
            return False
        is_reworked = command.endswith((".report", ".sell", ".repair", ".reload"))
        duels = (peek(game.company).duel for game in (self.wrong, self.right))
        if command == "duel.report" and next(duels) != next(duels):
            return False  # a contest between other entrants is another game
        if not is_reworked and wrong.what_stands(self.wrong) != right.what_stands(self.right):
            return False
        self.wrong, self.right = wrong, right
        self.given[command] += 1
        return True

    def call_to_arms(self):
        """The id of a battle or mission that now waits in both, if one can be had."""
        pick = self.dice.choice
        if waiting := self.waiting():
            return waiting
        if "coopers" in self.packs:
            before = self.wrong, self.right
            key = f"m{self.wrong.campaign.seen_by('coopers', World).missions_posted + 1}"
            self.both("mission.post", title="Raid", value=5000)
            self.both("mission.apply", mission=key, ask=5000)
            self.both("mission.negotiate", mission=key)
            self.both("mission.accept", mission=key)
            self.both("mission.muster", mission=key)
            if self.waiting() is None:
                self.wrong, self.right = before
        else:
            lances = {unit.lance for unit in self.wrong.company.units.values() if unit.lance}
            lance, side = pick(sorted(lances) or [""]), pick(["attacking", "defending"])
            scenario = pick(["stand-up", "stand-up", "probe", "hold-the-line", "extraction"])
            duty = {"contract": "landhold-3025"} if "nobles" in self.packs else {}
            self.both(
                "battle.add", scenario=scenario, lance=lance, side=side, enemy=ENEMIES, **duty
            )
        return self.waiting()

    def waiting(self):
        wrong, right = map(_waiting_in, (self.wrong, self.right))
        return next(iter(wrong), None) if wrong == right else None

    def result_for(self, key):
        dice, (own, enemies) = self.dice, _waiting_in(self.wrong)[key]

        def some(keys, values, share):
            return {key: dice.choice(values) for key in keys if dice.random() < share}

        result = {
            "result": dice.choice(["victory", "victory", "defeat"]),
            "damage": some(own, DAMAGE, 1.6 / max(4, len(own))),
            "hits": some(own, [1, 1, 2, 3, 4, 5, 6], 1.2 / max(4, len(own))),
            "ammo": some(own, [0, 1, 3], 0.2),
            "notes": dice.choice(["", "A hard day."]),
        }
        if "coopers" in self.packs:
            lost = [key for key, state in result["damage"].items() if state == "destroyed"]
            return result | {
                "mission": key,
                "recovered": list(some(lost, [True], 0.5)),
                "kills": some(["afv", "troops"], [1, 4], 0.5),
                "misdeed": some(["civilians"], [1, 30], 0.3),
            }
        wrecks = some(enemies, ["inoperable", "destroyed"], 0.4)
        result["damage"] |= wrecks
        is_held = dice.random() < (0.85 if result["result"] == "victory" else 0.3)
        return result | {
            "battle": key,
            "field": "held" if is_held else "lost",
            "kills": some(own[: len(wrecks)], [1], 0.6),
            "salvage": list(some(wrecks, [True], 0.4 * (is_held and "pbp" not in self.packs))),
        }

    @property
    def noun(self):
        return "mission" if "coopers" in self.packs else "battle"

    def play_on(self):
        dice, company = self.dice, self.wrong.company
        damaged = [key for key, unit in company.units.items() if unit.state.step] or ["none"]
        staff = [key for key, person in company.people.items() if not person.role.fights]
        unit, hand = dice.choice(damaged), dice.choice(staff or ["none"])
        if key := self.waiting():
            self.both(f"{self.noun}.report", **self.result_for(key))
        elif (band := peek(company)).duel and dice.random() < 0.6:
            self.both("duel.report", winner=dice.choice(band.duel.entrants))
        elif band.appointing and dice.random() < 0.6:
            self.both("company.succession")
        elif (choice := dice.random()) < 0.5:
            for _ in range(2):  # past a question that may be let pass
                self.both("advance", days=dice.choice([1, 2, 4, 9]), auto=dice.random() < 0.15)
        elif choice < 0.75:
            self.call_to_arms()
        elif choice < 0.87:
            self.both("unit.repair", unit=unit, **dice.choice([{}, {"tech": hand}, {"hold": True}]))
            if "keep" in self.packs:
                self.both("unit.reload", buy=True)
        elif choice < 0.91:
            self.both("unit.sell", unit=unit, **{"dealer": True} if self.noun == "mission" else {})
        elif choice < 0.94:
            self.both("person.dismiss", person=hand)
        elif choice < 0.97:
            self.both("person.add", name=f"Hand {dice.randrange(999)}", role="tech")
        else:
            self.both("contract.close")


def _seats(game):
    return {key: (unit.lance, unit.pilot) for key, unit in game.company.units.items()}


def _in_order(result):
    """What pbp's salvage adds to a report comes last, until the report is written again."""
    for line in result.get("cash_lines", []):
        line.pop("working", None)  # its tags are those that the units fought under
    result["remarks"] = [re.sub(r"\b[A-Z]\d\b", "", text) for text in result.get("remarks", [])]
    return result | {
        name: sorted(result.get(name, []), key=str) for name in ("cash_lines", "remarks")
    }


def _went_in(battle):
    return {key: [unit.state, unit.hits] for key, unit in battle.friends.items()}


def _without_blanks(data):
    if not isinstance(data, dict):
        return data
    return {key: kept for key, value in data.items() if (kept := _without_blanks(value)) != {}}


def _waiting_in(game):
    """The company's units and the enemy's, by battle or mission."""
    battles = (battle for battle in game.campaign.battles.values() if battle.is_waiting)
    battles = (mustered(game.session.rules, game.company, battle) for battle in battles)
    waiting = {b.id: (list(b.friends_of(Part.OWN)), list(b.enemies)) for b in battles}
    for key, mission in game.campaign.seen_by("coopers", World).missions.items():
        if (tally := mission.tallies.get(game.company.id)) and tally.achieved is None:
            waiting[key] = list(tally.fielded), []
    return waiting


def correction(wrong, right):
    """What a GM would type: the entries that differ, with a blank for each that should go."""
    typed = {}
    for flag, value in right.items():
        if isinstance(value, dict):
            cells = dict.fromkeys(wrong[flag], "") | value
            typed[flag] = {key: cell for key, cell in cells.items() if cell != wrong[flag].get(key)}
        elif value != wrong[flag] or flag in ("battle", "mission", "field"):
            typed[flag] = value
    return typed


def amended_and_right(packs, seed):
    """Enter wrongly, play on and amend. None if the case gives no wrong result to amend."""
    twins = Twins(packs, seed)
    dice, noun = twins.dice, twins.noun
    for _ in range(dice.choice([0, 0, 4])):
        twins.play_on()
    if (key := twins.call_to_arms()) is None:
        return None
    right, other = twins.result_for(key), twins.result_for(key)
    wrong = right | {flag: other[flag] for flag in dice.sample(list(right), dice.choice([2, 4, 9]))}
    try:
        twins.wrong = twins.wrong.after(f"{noun}.report", "As played", **wrong)
        twins.right = twins.right.after(f"{noun}.report", "As played", **right)
    except KitgenError:
        return None
    if twins.wrong.standing() == twins.right.standing():
        return None
    twins.given.clear()
    began, closed = twins.wrong.campaign.clock.date, len(twins.wrong.closed)
    for _ in range(dice.choice([0, 3, 6, 10, 16])):
        twins.play_on()
    twins.given["days"] = (twins.wrong.campaign.clock.date - began).days
    twins.given["months closed"] = len(twins.wrong.closed) - closed
    history = [(wrong, right)]
    if dice.random() < 0.2:  # and back again, and again
        history += [(right, wrong), (wrong, right)]
    for was, now in history:
        twins.wrong = twins.wrong.after(f"{noun}.amend", "Misread", **correction(was, now))
    return twins


def duel_amended_and_right(seed):
    """The same for a pirates' mutiny."""
    twins = Twins(("pirates",), seed)
    dice = twins.dice
    twins.wrong = twins.right = twins.wrong.after("mutiny", by_officer=dice.random() < 0.5)
    entrants = peek(twins.wrong.company).duel.entrants

    def result():
        winner, loser = dice.sample(entrants, 2)
        hits = {winner: dice.choice([0, 1, 3]), loser: dice.choice([0, 2, 6])}
        return {"winner": winner, "hits": hits, "damage": {k: dice.choice(DAMAGE) for k in hits}}

    wrong, right = result(), result()
    twins.wrong = twins.wrong.after("duel.report", **wrong)
    twins.right = twins.right.after("duel.report", **right)
    if wrong == right:
        return twins
    for _ in range(dice.choice([0, 3, 6, 10])):
        twins.play_on()
    twins.wrong = twins.wrong.after("duel.amend", "Misread", duel="1", **right)
    return twins
