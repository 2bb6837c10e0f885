"""Readable ids: making them, and finding the one a person meant."""

import re
from collections.abc import Container, Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache

from kitgen.model.errors import KitgenError

_LONGEST_ID = 48
_MOST_LISTED, _MOST_GUESSES = 12, 4
_DEVICE = re.compile(r"(aux|con|conin\$|conout\$|nul|prn|(com|lpt)[\d¹²³])(?= *(\.|$))", re.I)
_SMALL_WORDS = {"and", "in", "of", "or", "the", "to"}


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """`Nathália Felgas` as `nathalia-felgas`: safe in a key, a command and a file name."""
    if not text.isascii():
        from anyascii import anyascii  # slow to import, and most text does without

        text = anyascii(text)
    return re.sub(r"[^a-z0-9]+", "-", text.lower().replace("'", "")).strip("-")


@lru_cache(maxsize=4096)
def signed_slug(text: str) -> str:
    """A slug that keeps the signs which tell ids apart: `A*` from `A`, and `-1` from `1`."""
    signed = re.sub(r"^-(?=\d)", "minus ", text.strip().removeprefix("+"))
    return slug(signed.replace("*", " star ").replace("+", " plus "))


def same_id(typed: str, known: Iterable[str]) -> str | None:
    """The one that is spelt most nearly as typed. It is never one that differs by a sign."""
    ids = list(known)
    for form in (str, str.casefold, signed_slug):
        wanted = form(typed)
        if found := [key for key in ids if form(key) == wanted]:
            return found[0] if len(found) == 1 else None
    return None


def portable(name: str) -> str:
    """A name for a file or folder. Windows takes `aux` or `con.yaml` for a device."""
    device = _DEVICE.match(name)
    return f"{device[0]}_{name[device.end() :]}" if device else name


def new_id(name: str, taken: Container[str]) -> str:
    stem = slug(name)[:_LONGEST_ID].strip("-") or "unnamed"
    candidate, copy = stem, 1
    while candidate in taken:
        copy += 1
        candidate = f"{stem}-{copy}"
    return candidate


@lru_cache(maxsize=4096)
def title(identifier: str) -> str:
    """The default label of an id: `hide-and-seek` as `Hide and Seek`."""
    if not re.fullmatch(r"[a-z][a-z0-9-]*", identifier):
        return identifier
    first, *rest = identifier.split("-")
    return " ".join([first.capitalize(), *(w if w in _SMALL_WORDS else w.title() for w in rest)])


def suggest(typed: str, known: Iterable[str]) -> str:
    """The fix for an unknown name: the nearest known one, or else the choices."""
    choices = list(known)
    by_slug = {slug(choice): choice for choice in choices}
    if near := _nearest(slug(typed), tuple(by_slug)):
        return f"Did you mean '{by_slug[near[0]]}'?"
    if whole := [f"'{by_slug[key]}'" for key in by_slug if slug(typed) in key.split("-")]:
        return f"Did you mean {' or '.join(whole[:_MOST_GUESSES])}?"
    if not choices:
        return "There are none to choose from."
    more = ", …" if len(choices) > _MOST_LISTED else "."
    return f"Choose from: {', '.join(choices[:_MOST_LISTED])}{more}"


@lru_cache(maxsize=128)
def _nearest(typed: str, known: tuple[str, ...]) -> list[str]:
    """A booklet asks again and again about the tables of packs that are off."""
    return get_close_matches(typed, known, n=1)


def find(typed: str, known: Mapping[str, Iterable[str]] | Iterable[str], what: str) -> str:
    """The id meant by an id, a name or a unique prefix of either, in any letter case.

    `known` holds the ids, or maps each to the other names that it goes by.
    """
    others = known if isinstance(known, Mapping) else dict.fromkeys(known, ())
    if typed in others:
        return typed
    wanted = signed_slug(typed)
    names = {key: [signed_slug(key), *map(signed_slug, also)] for key, also in others.items()}
    matches = (
        [key for key, spelt in names.items() if spelt[0] == wanted]
        or [key for key, spelt in names.items() if wanted in spelt]
        or [key for key, spelt in names.items() if any(s.startswith(wanted) for s in spelt)]
    )
    if not wanted or not matches:
        raise KitgenError(f"There is no {what} '{typed}'.", suggest(typed, others))
    if len(matches) > 1:
        listed = ", ".join(matches[:_MOST_LISTED])
        raise KitgenError(f"'{typed}' could be more than one {what}.", f"Choose from: {listed}.")
    return matches[0]
