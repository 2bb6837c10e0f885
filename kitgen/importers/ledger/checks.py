"""A ledger's own balance, totals and wording, as checks on how it was read."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import accumulate

from kitgen.importers.ledger import words
from kitgen.importers.ledger.entries import SIGNS, Entry, Kind, is_newest_first
from kitgen.importers.sheet import Sheet, spelling
from kitgen.model.money import ZERO, to_cents
from kitgen.model.wording import cbills

_TWO_FACED = (
    "debit",
    "debits",
    "credit",
    "credits",
    "dr",
    "cr",
)  # a bank's is a bookkeeper's other
_MOST_PARTS = 12
_SIGNS = {"as-read": "income and expenses as read", "reversed": "the other way round"}


@dataclass
class Balances:
    """What came of following the running balance from row to row."""

    proven: set[Entry] = field(default_factory=set)
    turned: list[Entry] = field(default_factory=list)  # the balance gives these the other sign
    breaks: list[tuple[Entry, Decimal]] = field(default_factory=list)  # with the balance expected
    opening: Decimal = ZERO  # that no row gives
    closing: Decimal | None = None


def settle_signs(sheet: Sheet, entries: list[Entry]) -> Balances:
    """Decide which way the money goes, by the balance where there is one."""
    question = sheet.reading.ask("signs", "Signs", _SIGNS, "as-read")
    free = [e for e in entries if e.is_posted and e.question.given not in SIGNS]
    free = [e for e in free if e.kind is Kind.ENTRY or _is_two_faced(e)]
    is_two_faced = any(map(_is_two_faced, free))
    balances = _follow(entries)
    if question.given == "reversed" or (is_two_faced and balances.breaks and not question.given):
        _reverse(free)
        if question.given or not _follow(entries).breaks:
            balances, question.is_remarkable = _follow(entries), True
            question.guess = "as-read" if question.given else "reversed"
        else:
            _reverse(free)
    _reverse(balances.turned)

    moving = [entry for entry in free if entry.kind is Kind.ENTRY and entry.net]
    unproven = [entry for entry in moving if entry not in balances.proven]
    if balances.turned:
        for entry in (entry for entry in unproven if entry.is_sign_open):
            entry.doubt("Nothing says whether this row is income or an expense.")
    elif doubt := _doubt_about_signs(moving, unproven, is_two_faced=is_two_faced):
        question.insist(None, doubt)
    return balances


def _is_two_faced(entry: Entry) -> bool:
    labels = [entry.row.get("type"), *(column.heading for column in entry.amounts)]
    return any(spelling(label) in _TWO_FACED for label in labels)


def _reverse(entries: Sequence[Entry]) -> None:
    for entry in entries:
        entry.reverse()


def _doubt_about_signs(moving: list[Entry], unproven: list[Entry], *, is_two_faced: bool) -> str:
    sounds = {entry: (words.sound_of(entry.description) or 0) * entry.net for entry in moving}
    odd = [
        e for e, sound in sounds.items() if sound < 0 and sum(map(bool, e.amounts.values())) == 1
    ]
    filed = {
        entry: (words.direction(entry.row.get("category")) or 0) * entry.net for entry in moving
    }
    apt = sum((sounds[entry] or filed[entry]) > 0 for entry in moving)
    is_one_sided = len({n > 0 for entry in moving for n in entry.amounts.values() if n}) == 1
    has_minus = any(amount < 0 for entry in moving for amount in entry.figures.values())
    is_all_income = is_one_sided and moving[0].net > 0
    bare = [e for e in unproven if e.is_sign_open or (e.is_sign_guessed and is_all_income)]
    bare = [e for e in bare if not e.doubts and not sounds[e]]
    advice = "If the column has both, give the expenses a minus sign or add a column headed 'type'."
    if odd and (len(odd) > apt or (is_one_sided and not has_minus)):
        way = "income" if odd[0].net > 0 else "an expense"
        more = f" {advice}" if is_one_sided else ""
        return f"'{odd[0].description[:60]}' on line {odd[0].line} would be {way}.{more}"
    if bare and len(moving) > 1 and not has_minus:
        return f"No amount has a minus sign, so every row would be income. {advice}"
    if unproven and is_two_faced and not apt:
        return "Debits were read as expenses, as a bank has them. A bookkeeper's are income."
    if unproven and len(moving) > 1 and is_two_faced and not sum(e.net for e in moving):
        return "Debits equal credits. If each entry is there twice, keep the rows of cash alone."
    return ""


def _follow(entries: list[Entry]) -> Balances:
    ways = [entries[::-1], entries] if is_newest_first(entries) else [entries, entries[::-1]]
    likely = _follow_in_order(ways[0])
    if not (likely.breaks or likely.turned):
        return likely
    return min(likely, _follow_in_order(ways[1]), key=lambda b: (len(b.breaks), len(b.turned)))


def _follow_in_order(entries: list[Entry]) -> Balances:
    found = Balances()
    since: list[Entry] = []
    for entry in (entry for entry in entries if entry.kind is not Kind.TOTAL):
        since.append(entry)
        if entry.balance is None:
            continue
        moved = to_cents(sum((each.net for each in since), ZERO))
        change = to_cents(entry.balance) - (found.closing or ZERO)
        is_alone = sum(each.is_posted for each in since) == 1
        if change == moved:
            found.proven.update(since)
        elif change == -moved and is_alone and entry.is_sign_open:
            found.proven.update(since)
            found.turned.append(entry)
        elif found.closing is None and not any(each.kind is Kind.OPENING for each in since):
            found.opening = change - moved
        else:
            found.breaks.append((entry, (found.closing or ZERO) + moved))
        found.closing, since = to_cents(entry.balance), []
    return found


class _Sums:
    """Every figure that a total of some entries might show."""

    def __init__(self) -> None:
        self.amounts: defaultdict[Hashable, Decimal] = defaultdict(Decimal)
        self.counts: Counter[Hashable] = Counter()

    def add(self, entry: Entry) -> None:
        parts: list[tuple[Hashable, Decimal]] = [("net", entry.net), *entry.figures.items()]
        parts += [("in" if amount > 0 else "out", amount) for amount in entry.amounts.values()]
        for key, amount in parts:
            self.amounts[key] += amount
            self.counts[key] += 1

    def figures(self, opening: Decimal = ZERO) -> set[Decimal]:
        return {to_cents(abs(n)) for n in (*self.amounts.values(), self.amounts["net"] + opening)}

    def repeats(self, entry: Entry) -> bool:
        """One figure that equals one earlier figure is no sum, but a pair of them is."""
        if not any(amount in self.amounts.values() for amount in entry.amounts.values()):
            return False
        fewest = 1 if sum(map(bool, entry.amounts.values())) > 1 else 2
        sums = {amount for key, amount in self.amounts.items() if self.counts[key] >= fewest}
        return bool(entry.net) and all(
            amount in sums for amount in entry.amounts.values() if amount
        )


def suspect_hidden_totals(entries: list[Entry]) -> None:
    _suspect_unlabelled_totals(entries[::-1] if is_newest_first(entries) else entries)
    _suspect_breakdowns([entry for entry in entries if entry.kind is Kind.ENTRY])


def check_totals(sheet: Sheet, entries: list[Entry], opening: Decimal) -> set[Decimal]:
    """Returns every figure that a total may show."""
    entries = entries[::-1] if is_newest_first(entries) else entries
    scopes: defaultdict[Hashable, _Sums] = defaultdict(_Sums)
    known, run = {ZERO, abs(opening)}, 0
    for entry in entries:
        if entry.is_posted:
            for scope in _scopes(entry, run):
                scopes[scope].add(entry)
        elif entry.kind is Kind.TOTAL:
            run += 1
            known |= scopes["all", True].figures(opening) | scopes["all", False].figures()
    known.add(sum((e.balance or ZERO for e in entries if e.is_posted), ZERO))  # AutoSum's doing
    for sums in scopes.values():
        known |= sums.figures(opening)
    for entry in (entry for entry in entries if entry.kind is Kind.TOTAL):
        stated = [*entry.figures.values(), entry.balance or ZERO]
        if wrong := [amount for amount in stated if to_cents(abs(amount)) not in known]:
            read = scopes["all", True].amounts
            doubt = (
                f"This row looks like a total of {cbills(wrong[0])}, and the rows as read do not "
                f"add up to that: they have {cbills(read['in'])} in and {cbills(-read['out'])} out."
            )
            entry.question.insist(entry.line, doubt)
        agrees = "" if wrong or not any(stated) else ", which agrees with the rows"
        sheet.reading.leave_out(entry.line, f"a total{agrees}")
    return known


def _scopes(entry: Entry, run: int) -> Iterator[Hashable]:
    """Each with the opening balance, and without."""
    month = entry.day and entry.day.replace(day=1)
    category = entry.row.get("category") or entry.row.get("type")
    for scope in ("all", run, (entry.section,), month, str(month)[:4], ("category", category)):
        yield scope, True
        if entry.kind is Kind.ENTRY:
            yield scope, False


def _suspect_unlabelled_totals(entries: list[Entry]) -> None:
    whole, run, trade = _Sums(), _Sums(), _Sums()
    for entry in entries:
        repeats = entry.kind is Kind.ENTRY and any(s.repeats(entry) for s in (whole, run, trade))
        is_dated, why = (
            entry.row.get("date"),
            "The row equals the sum of those above it, like a total.",
        )
        if repeats and not (is_dated and entry.description):
            entry.question.insist(entry.line, why)  # a balance that is dragged down counts it too
        elif repeats and not _names_a_deal(entry.description):
            entry.doubt(why)
        elif entry.is_posted:
            for sums in (whole, run, trade) if entry.kind is Kind.ENTRY else (whole, run):
                sums.add(entry)
            continue
        run, trade = _Sums(), _Sums()


def _suspect_breakdowns(entries: list[Entry]) -> None:
    """A bill may be followed by its parts."""
    for place, entry in enumerate(entries):
        later = entries[place + 1 : place + 1 + _MOST_PARTS]
        parts = [e.net for e in later if e.day == entry.day and e.net * entry.net > 0]
        if entry.net in list(accumulate(parts))[1:]:
            entry.doubt("The row equals the sum of those below it, which may be its parts.")


def _names_a_deal(description: str) -> bool:
    """`Repairs` does, and `Expenses for March` does not."""
    is_general = any(map(words.plain_direction, description.split()))
    return bool(words.sound_of(description)) and not is_general
