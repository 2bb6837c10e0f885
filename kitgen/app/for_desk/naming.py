"""The names that the desk gives to what the terminal knows by an id."""

from collections.abc import Iterator, Mapping
from functools import cache

from kitgen.app.watching import Opened
from kitgen.model.dates import long_date
from kitgen.packs import declared_by
from kitgen.rules.adventure import episode_id
from kitgen.storage.pack_data import shipped_packs


@cache
def titles_of_every_pack() -> Mapping[str, str | tuple[str, str]]:
    """The log, and the preview of a switch, speak of commands whose pack is off."""
    declared = (declared_by(pack, "desk", "DESK") for pack in shipped_packs())
    titles = (each for parts in declared if parts for each in parts.titles.items())
    return {key: title for key, title in titles if not key.startswith("print.")}


def record_names(opened: Opened) -> Mapping[str, str]:
    """By id. Two companies' records that share an id took it from the same name."""

    def gather() -> dict[str, str]:
        campaign, rules = opened.campaign, opened.session.rules
        names = dict(_named_in(campaign.model_dump()))
        names |= {key: episode.title for key, episode in rules.episodes.items()}
        names |= {key: contract.title for key, contract in campaign.contracts.items()}
        names |= {key: battle.name or battle.summary for key, battle in campaign.battles.items()}
        for company in campaign.companies.values():
            loans = company.holdings.loans.items()
            names |= {key: f"the loan of {long_date(loan.signed)}" for key, loan in loans}
        return names

    return opened.keep("record names", gather)


def episode_title(opened: Opened, file: str) -> str:
    episode = opened.session.rules.episodes.get(episode_id(file))
    return episode.title if episode else file


def _named_in(records: Mapping[str, object]) -> Iterator[tuple[str, str]]:
    """Packs keep records of their own, so these are found by having a name or a title."""
    for key, record in records.items():
        if isinstance(record, dict) and key != "secret":
            yield from _named_in(record)
            if isinstance(name := record.get("name") or record.get("title"), str) and name:
                yield key, name
