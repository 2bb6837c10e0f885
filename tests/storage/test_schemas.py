import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from kitgen import Campaign
from kitgen.app.queries.schemas import schema_text
from kitgen.resources import DATA


class EditorLoader(yaml.CSafeLoader):
    """As YAML 1.2 editors read: dates and `on` are text."""


EditorLoader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)
EditorLoader.add_constructor(
    "tag:yaml.org,2002:bool",
    lambda _, node: {"true": True, "false": False}.get(node.value, node.value),
)


def complaints(kind, text):
    validator = Draft202012Validator(json.loads(schema_text(kind)))
    data = json.loads(json.dumps(yaml.load(text, EditorLoader)))
    return [(error.json_path, error.message) for error in validator.iter_errors(data)]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("schema") / "wolves"
    Campaign.create(folder, seed=1, cash=3_000_000).advance(days=110, auto=True)
    return (folder / "campaign.yaml").read_text(encoding="utf-8")


def test_a_played_campaign_fits_its_schema(played):
    assert complaints("campaign", played) == []


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("gunnery:", "gunery:"), ("role: tech", "role: cook"), ("fatigue: off", "fatigue: often")],
)
def test_the_schema_catches_a_slip(played, right, wrong):
    assert len(complaints("campaign", played.replace(right, wrong, 1))) == 1


def test_shipped_tables_fit_their_schema_and_a_misspelt_key_does_not():
    text = (DATA / "atb/tables/morale.yaml").read_text(encoding="utf-8")
    assert complaints("table", text) == []
    assert len(complaints("table", text.replace("dice:", "dise:", 1))) == 1
