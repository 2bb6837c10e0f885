"""`app` and the desk work for any campaign system, so they know nothing of one in particular."""

import re
from pathlib import Path

import pytest

from kitgen.app.session import rules_session
from kitgen.storage.pack_data import shipped_packs

ROOT = Path(__file__).parents[2]
NEUTRAL = ("kitgen/app", "kitgen/desk", "templates/desk", "templates/shared")


def ids_under(pack):
    """Its commands, which prompts name too, and its steps, tables and options."""
    session = rules_session([pack], ROOT / "no house", {})
    playbook, rules = session.playbook, session.rules
    steps = [step.id for step in playbook.steps]
    return {*playbook.actions, *playbook.listings, *steps, *rules.tables, *rules.option_specs}


@pytest.fixture(scope="module")
def foreign():
    ids = set().union(*map(ids_under, shipped_packs())) - ids_under("base")
    ids.remove("contract-pay")  # which is also a category of any ledger
    return {each for each in ids if re.search(r"[.-]", each)}  # a lone word may mean anything


def named_in(text):
    return set(re.findall(r"""["'{/]([a-z]+(?:[.-][a-z]+)+)(?=["'}?/ ])""", text))


def test_an_id_is_found_in_code_a_message_or_an_address(foreign):
    text = """show("market.parts"), Message("See {contract.list}."), href="/do/lance.role?x" """
    assert named_in(text) & foreign == {"market.parts", "contract.list", "lance.role"}


@pytest.mark.parametrize("folder", NEUTRAL)
def test_no_id_or_name_of_a_rule_set_is_used(folder, foreign):
    found = {}
    for path in (ROOT / folder).rglob("*"):
        if path.suffix in (".py", ".html", ".js", ".css"):
            text = path.read_text("utf-8")
            names = re.findall(r"(?i)\batb\b|against the bot|coopers", text)
            if used := {*names, *named_in(text) & foreign}:
                found[str(path.relative_to(ROOT))] = used
    assert found == {}
