"""A campaign from an earlier kitgen plays on by the rules that it had."""

import pytest

from kitgen.app.settings.packs import optional_packs
from kitgen.storage.migrations import FORMAT_1_OPTIONS
from kitgen.storage.pack_data import manifest_of
from tests.storage.sample import TEXT

# Every default of the kitgen that wrote format 1.
DEFAULTS_THEN = {
    "atb": "origins=on native-abilities=off skill-variation=off count-assistants=off "
    "recruit-stops=replacements unit-value=sale resale=stock maintenance=percent "
    "transport-rate=standard nearest-world=1 enemy-vehicles=off regional-lances=off "
    "reinforce-by-speed=off sheet-limit=6 size-limit=off fatigue=off auto-xp=off players-stay=on "
    "dropships=off battle-cap=0 opfor-limit=off opfor-share=110 shelf-swaps=on",
    "camops": "force-type=mercenary clause-bargaining=off travel-rounding=nearest",
    "coopers": "cr-value=1000 troop-upkeep=10",
    "keep": "miniatures=on aerospace=off",
    "life": "training-tie=gunnery second-skill=tech",
    "nobles": "liege=davion family-knights=1 baronet-tie=gunnery",
    "pbp": "purses=on rolled-characters=off",
    "pirates": "",
}


def opened(folder, options=""):
    text = TEXT.replace("format: 2", "format: 1").replace("options: {enemy-vehicles: on}", options)
    (folder.path / "campaign.yaml").write_text(text, "utf-8")
    campaign = folder.load().campaign
    assert (folder.path / "campaign.yaml").read_text("utf-8") == text
    return campaign


@pytest.mark.parametrize("options", ["", "options:", "options: {resale: ~}", "options: {resale: }"])
def test_an_option_that_was_left_to_its_default_keeps_the_old_default(folder, options):
    campaign = opened(folder, options)
    assert (campaign.format, campaign.options["resale"]) == (2, "stock")


def test_an_option_that_was_chosen_stands(folder):
    options = opened(folder, "options: {resale: value, fatigue: on}").options
    assert (options["resale"], options["fatigue"]) == ("value", "on")


def test_a_campaign_of_today_gets_no_old_defaults(folder):
    assert folder.load().campaign.options == {"enemy-vehicles": "on"}


@pytest.mark.parametrize("pack", DEFAULTS_THEN)
def test_every_new_option_and_changed_default_has_its_old_value(pack):
    then = dict(pair.split("=") for pair in DEFAULTS_THEN[pack].split())
    specs, kept = manifest_of(pack).options, FORMAT_1_OPTIONS.get(pack, {})
    if pack == "atb":  # which then held base's options too
        specs = manifest_of("base").options | specs
    changed = {name for name, spec in specs.items() if spec.default != then.get(name)}
    assert set(kept) == changed, "give each a row in storage/migrations.py"
    for name, value in kept.items():
        assert specs[name].read(value) == then.get(name, value)


@pytest.mark.parametrize("pack", ["base", "atb", *optional_packs()])
def test_a_printed_value_is_allowed_and_is_not_the_default(pack):
    specs = manifest_of(pack).options.values()
    printed = [(spec, spec.as_written) for spec in specs if spec.as_written is not None]
    assert all(spec.read(value) == value != spec.default for spec, value in printed)
