"""A MekHQ save keeps the names of its factions and ranks."""

import csv
import re

import pytest

from kitgen.app.importing.mekhq.deals import party_for
from kitgen.app.importing.mekhq.ranks import _ARMIES
from kitgen.app.session import open_session
from kitgen.packs.base.roster.skills import army_title, ranked_name
from tests.importers.test_mekhq import OLD, imported
from tests.playing import rules
from tests.shared_files import shared


def opened(tmp_path, text):
    _, said = imported(tmp_path, text)
    session = open_session(tmp_path / "game")
    (company,) = session.campaign.companies.values()
    return session.rules, company, said.stdout


def with_ranks(system):
    text, found = re.subn("<rankSystem>.*?</rankSystem>", system, OLD, count=1, flags=re.S)
    assert found
    return text


@pytest.mark.parametrize(
    ("code", "year", "name", "kind"),
    [
        ("ROS", 3145, "Republic of the Sphere", "is-house"),
        ("RD", 3145, "Rasalhague Dominion", "clan"),
        ("CDS", 3060, "Clan Diamond Shark", "clan"),
        ("CDS", 3151, "Clan Sea Fox", "clan"),
        ("CSA", 3059, "Clan Star Adder", "clan"),
        ("VSM", 3152, "Vesper Marches", "minor-faction"),
        ("LA", 3071, "Lyran Alliance", "is-house"),
        ("RWR", 2750, "Rim Worlds Republic", "minor-faction"),
        ("OA", 3151, "Outworlds Alliance", "minor-faction"),
    ],
)
def test_a_code_gives_the_factions_name_in_that_year(code, year, name, kind):
    found = party_for(rules(), code, "", year)
    assert (found.name, found.kind) == (name, kind)


def test_a_house_unit_keeps_its_faction_and_titles_through_a_promotion(tmp_path):
    text = shared("formats/samples/cpnx/0.3.24-sorenson-sabres.cpnx").read_text("utf-8")
    own, company, _ = opened(tmp_path, text)
    assert company.faction == "Draconis Combine"
    titles = sorted(ranked_name(own, p).removesuffix(p.name) for p in company.people.values())
    assert {"Tai-i ", "Chu-i ", "Sho-ko ", "Kashira ", "Shujin "} <= {*titles}
    company.leader.rank += 1
    assert ranked_name(own, company.leader) == f"Sho-sa {company.leader.name}"


def test_a_groups_own_ranks_come_from_the_save(tmp_path):
    ranks = "".join(f"<rank><rankNames>Grade {n}:3,--MW</rankNames></rank>" for n in range(51))
    own, company, _ = opened(
        tmp_path, with_ranks(f"<rankSystem><code>OURS</code>{ranks}</rankSystem>")
    )
    assert re.match(r"Grade 3\d ", ranked_name(own, company.leader))


def test_an_unknown_rank_system_is_named(tmp_path):
    own, company, said = opened(tmp_path, with_ranks("<rankSystem><code>ODD</code></rankSystem>"))
    assert "the titles of the ranks of ODD" in said
    assert ranked_name(own, company.leader).startswith(("Capt.", "Maj."))


def test_our_titles_agree_with_mekhqs():
    with shared("formats/reference/ranks.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["title"] and 0 < int(row["rank"]) < 41]
    same = [
        army_title(rules(), _ARMIES[row["system"]], int(row["rank"])) == row["title"].split(":")[0]
        for row in rows
    ]
    # The rest are spelt out, as `Private First Class` is, or merged, as a Star's five Points are.
    assert sum(same) >= 0.88 * len(same)
