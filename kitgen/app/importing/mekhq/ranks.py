"""What a save's people are called by rank."""

from collections.abc import Mapping, Sequence

from kitgen.app.importing.mekhq.notes import Notes
from kitgen.importers.mekhq.people import SavedPerson
from kitgen.importers.mekhq.save import Save
from kitgen.model.company import Company
from kitgen.packs.base.roster.skills import army_title
from kitgen.rules.rulebook import Rules

# Each army of `names.rank`, with its number in old saves and its codes in new ones.
_SYSTEMS = {
    "star-league": "0 SLDF SSLDF",
    "davion": "1 AFFS",
    "fedcom": "2 AFFC",
    "steiner": "3 LCAF",
    "lyran-alliance": "4 LAAF",
    "marik": "5 FWLM",
    "liao": "6 CCAF",
    "warrior-house": "7 CCWH",
    "kurita": "8 DCMS",
    "clan": "9 CLAN",
    "comstar": "10 11 CG CS WOBM WOB",
    "canopus": "13 MAF",
    "taurian": "14 TDF",
    "marian": "15 MHAF",
    "outworlds": "16 AMC",
    "rasalhague": "17 KA FRR",
}
_ARMIES = {code: army for army, codes in _SYSTEMS.items() for code in codes.split()}


def rank_option(save: Save) -> dict[str, str]:
    """So that those who are promoted or hired later go by the same army's titles."""
    army = _ARMIES.get(save.rank_system.upper())
    return {"rank-names": army} if army and not save.rank_names else {}


def keep_titles(
    rules: Rules,
    save: Save,
    company: Company,
    crews: Mapping[str, Sequence[SavedPerson]],
    notes: Notes,
) -> None:
    """A record is named for the first of its crew, and so has that person's title."""
    unknown = set()
    for key, record in company.people.items():
        saved = crews[key][0]
        system = saved.rank_system or save.rank_system
        if saved.rank <= 0:
            continue
        if system == save.rank_system and saved.rank < len(save.rank_names):
            title = save.rank_names[saved.rank]
        elif army := _ARMIES.get(system.upper()):
            title = army_title(rules, army, saved.rank)
        else:
            title = ""
            unknown.add(system[:20])
        if title:
            record.titles = {record.rank: title}
    if unknown:
        which = ", ".join(sorted(filter(None, unknown))) or "this old save"
        notes.skipped.append(f"the titles of the ranks of {which}, which the save does not hold.")
