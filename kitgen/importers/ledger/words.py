"""What the words of a group's accounts say about the money beside them."""

import re
from functools import lru_cache

from kitgen.importers.sheet import words_of
from kitgen.model.dates import MONTH_NAMES

INCOME, EXPENSE = 1, -1

_PLAIN_DIRECTIONS = {
    INCOME: r"\+|in|income|revenues?|credits?|cr|deposits?|received|receipts?|earnings?|gain"
    r"|incoming|inflow|(paid|money|cash) in",
    EXPENSE: r"[-−–]|out|expenses?|expenditures?|debits?|dr|withdrawals?|costs?|spent|spending"
    r"|outgoings?|outflow|(paid|money|cash) out",
}
# A deed outweighs a thing: to sell ammunition is income.
_DEEDS = {
    INCOME: r"sales?|sold|sell|refund\w*|reimburs\w+|compensation|winnings|received|earned",
    EXPENSE: r"purchase[sd]?|bought|buy|buying|hired?|hiring|repa(y|id|yment)\w*|paid (to|for)",
}
_THINGS = {
    INCOME: r"contracts?|advance|salvage|income|revenue|bounty|loot|reward|(mission|base) pay\w*"
    r"|payout|^pay$",
    EXPENSE: r"repairs?|salar(y|ies)|wages?|payroll|maintenance|upkeep|ammo|ammunition|parts"
    r"|supplies|fuel|fees?|tax(es)?|rent|refits?|overheads?|medical|fines?|penalty"
    r"|expenses?|costs?",
}
_MONTH = "|".join(f"{name[:3]}(?:{name[3:]})?".lower() for name in MONTH_NAMES) + "|sept"
_ROUNDS = r"month|week|turn|session|mission|game|battle|track|contract"
_FUNDS = r"balance|cash|funds?|capital|money|treasury|war ?chest|c ?bills|amount|budget"
_SUMMING = (
    r"(sub|grand)? ?totals?|totale|sums?|summe|gesamt|saldo|summary|average|net|balance|profit"
    r"|ytd|treasury|remaining|on hand|carried|c f|cf|(closing|ending|current|final) (cash|funds)"
)
_AROUND_A_SUM = (
    rf"{_MONTH}|{_FUNDS}|\d+|q\d|for|of|the|at|to|and|in|out|as|so far|date|ytd|end|ending|closing"
    r"|current|final|new|running|month|monthly|year|yearly|annual|quarter|session|mission|contract"
    r"|income|revenue|expenses?|costs?|spent|earned|loss|change|forward|over|down|flow|overall|all"
)
_OPENING = re.compile(
    rf"\b(opening|starting|start|start ?up|initial|beginning|previous|seed|founding) ({_FUNDS})\b"
    r"|\bbrought (forward|down)\b|\bb f\b|\bcarr(ied|y) ?over\b|^(start|opening|ubertrag)$"
)
_NOT_PAID = re.compile(
    r"\b(void(ed)?|cancell?ed|planned|projected|pending|unpaid|not (yet )?(paid"
    r"|received)|estimated?"
    r"|forecast|expected|owed|duplicate|wish ?list|upcoming|tbc|do not count|twice)\b"
)
_SCALES = {
    1000: r"thousands?|k|000s?|1 ?000s?|x ?1 ?000|kc ?bills?|kcb",
    1_000_000: r"millions?|m|mil|mio|mn|mc ?bills?|mcb",
}


# A long ledger says the same things again and again, and each row is asked about several times.
_remembered = lru_cache(maxsize=2**16)


@_remembered
def plain_direction(word: str) -> int | None:
    """Of a word that says nothing else, such as `Debit`."""
    text = words_of(word) or word
    return next((s for s, words in _PLAIN_DIRECTIONS.items() if re.fullmatch(words, text)), None)


@_remembered
def sound_of(text: str) -> int | None:
    """Which way money with this description usually goes."""
    for lexicon in (_DEEDS, _THINGS):
        found = [s for s, words in lexicon.items() if re.search(rf"\b({words})\b", words_of(text))]
        if found:
            return found[0] if len(found) == 1 else None
    return None


def side(heading: str) -> int | None:
    """Which way the money goes for the party that a column names."""
    sides = {"from": EXPENSE, "payer": EXPENSE, "to": INCOME, "payee": INCOME}
    return sides.get(words_of(heading))


def hints_at(text: str, sign: int) -> bool:
    """Whether any word points that way, unless a deed settles it otherwise."""
    words = words_of(text)
    is_settled = re.search(rf"\b({_DEEDS[-sign]})\b", words)
    return not is_settled and bool(re.search(rf"\b({_DEEDS[sign]}|{_THINGS[sign]})\b", words))


@_remembered
def is_a_rate(note: str) -> bool:
    return bool(re.search(r"\b(per \w+|each|x ?\d{1,2}|\d{1,2} ?x)\b", words_of(note)))


@_remembered
def direction(word: str) -> int | None:
    """As the name of a kind of entry, `Pay` may be the company's or its people's."""
    return None if words_of(word) == "pay" else plain_direction(word) or sound_of(word)


@_remembered
def is_summary(text: str) -> bool:
    """`Total`, `Net for March` or `Cash on hand`, and not `Total loss of the Locust`."""
    rest, sums = re.subn(rf"\b({_SUMMING})\b", "", words_of(text[:80]))
    return bool(sums) and not re.sub(rf"\b({_AROUND_A_SUM})\b", "", rest).strip()


def may_be_summary(text: str) -> bool:
    words = words_of(text)
    return bool(
        re.search(r"\b((sub)?totals?|balance|summary|outstanding|net worth|on hand)\b", words)
        or re.fullmatch(rf"({_MONTH})( \d+)?|{_FUNDS}|(end of|month end|year end).*", words)
    )


@_remembered
def is_opening(text: str) -> bool:
    return bool(_OPENING.search(words_of(text)))


@_remembered
def unpaid(text: str) -> str | None:
    """The word that says that the money has not moved."""
    found = _NOT_PAID.search(words_of(text))
    return found[0] if found else None


@_remembered
def is_outside_the_books(heading: str) -> bool:
    """Of a heading over rows that may be plans, belongings or somebody else's money."""
    apart = r"budget|plans?|future|next \w+|assets|inventory|debts|liabilities|personal|recurring"
    return bool(unpaid(heading) or re.search(rf"\b({apart})\b", words_of(heading)))


def is_period(heading: str) -> bool:
    """Such as `Jan`, `March 3025` or `Session 4`."""
    is_month = re.fullmatch(rf"({_MONTH})( \d+)?", words_of(heading))
    return is_dated(heading) or is_numbered(heading) or bool(is_month)


def is_numbered(text: str) -> bool:
    """Such as `Session 4`, which some groups write in place of a date."""
    return bool(re.fullmatch(rf"({_ROUNDS}) ?\d+", words_of(text)))


def counts_rounds(heading: str) -> bool:
    return bool(re.fullmatch(rf"({_ROUNDS})( no)?", words_of(heading)))


def is_unsettled(amount: str) -> bool:
    """What stands in a column of money until there is a figure."""
    return not amount.strip("?") or words_of(amount) in ("tbd", "tba", "tbc", "n a", "pending")


def is_dated(heading: str) -> bool:
    return bool(month_of(heading) or re.fullmatch(r"\d{4}-\d\d(-\d\d)?", heading))


def month_of(heading: str) -> str | None:
    """`jan 3025`, if the heading is a month and its year."""
    found = re.fullmatch(rf"({_MONTH}) \d{{4}}", words_of(heading))
    return found[0] if found else None


def counts(status: str) -> bool | None:
    words = words_of(status)
    if re.fullmatch(r"paid|cleared|done|posted|complete[d]?|received|settled|actual|ok", words):
        return True
    return False if re.fullmatch(r"void(ed)?|cancell?ed|duplicate|deleted", words) else None


def scale_of_heading(heading: str) -> int | None:
    text = words_of(heading)
    return next((n for n, words in _SCALES.items() if re.search(rf"\b({words})\b", text)), None)


def mentions_scale(text: str) -> bool:
    """Such as a title's `All figures in thousands`."""
    found = r"(?<!\d )\b(thousands?|millions?)\b|\bin (k|m|000s?|1 ?000s?)\b|\b(x ?1 ?000|000s)\b"
    return bool(re.search(found, words_of(text)) or re.search(r"\([kKM]\b|['’]000", text))
