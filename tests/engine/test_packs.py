from dataclasses import replace

import pytest

import kitgen
from kitgen.app import session
from kitgen.engine.steps import Phase, Step
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Record
from kitgen.packs import pack_code
from kitgen.packs.base.system import CampaignSystem
from kitgen.packs.pack import Pack, Playbook
from kitgen.rules.rulebook import Rules


def _step(name, **how):
    return Step(name, Phase.DAY, lambda turn, company: None, **how)


FIRST = Pack(
    "first",
    steps=[_step("a"), _step("b"), _step("c")],
    fills=[CampaignSystem(rating=min, quote=min)],
)


def test_a_later_pack_adds_replaces_and_drops_steps():
    new_b = _step("b", replaces=True)
    playbook = Playbook([FIRST, Pack("second", steps=[_step("x", before="a"), new_b], drops=["c"])])
    assert [step.id for step in playbook.steps] == ["x", "a", "b"]
    assert playbook.steps[2] is new_b


def test_a_later_pack_replaces_only_the_answers_that_it_names():
    formulas = Playbook([FIRST, Pack("second", fills=[CampaignSystem(rating=max)])]).formulas
    system = CampaignSystem.of(Rules({}, {}, dict, list, formulas=formulas))
    assert (system.rating, system.quote) == (max, min)


@pytest.mark.parametrize(
    ("step", "says"),
    [
        (_step("a"), "already exists"),
        (_step("z", replaces=True), "there is none"),
        (_step("z", before="y"), "'y'"),
    ],
)
def test_a_collision_or_a_typo_is_refused(step, says):
    with pytest.raises(KitgenError, match=says):
        list(Playbook([FIRST, Pack("second", steps=[step])]).steps)


class Farm(Record):
    harvests: int = 0


def _harvest(turn, company):
    company.ext.setdefault("base", Farm()).harvests += 1


def test_a_packs_state_is_checked_when_it_is_on_and_kept_when_it_is_off(tmp_path, monkeypatch):
    campaign = kitgen.Campaign.create(tmp_path, name="Wolves", seed=1)
    file = tmp_path / "campaign.yaml"
    base = pack_code("base")
    steps = [*base.steps, Step("harvest", Phase.DAY, _harvest)]
    farming = replace(base, steps=steps, state={Company: Farm})
    with monkeypatch.context() as patch:
        patch.setattr(session, "pack_code", lambda id: farming if id == "base" else pack_code(id))
        campaign.advance(days=2)
        campaign.advance(days=3)
        good = file.read_text(encoding="utf-8")
        file.write_text(good.replace("harvests: 5", "harvests: many"), encoding="utf-8")
        with pytest.raises(KitgenError, match=r"campaign\.yaml:\d+: .*'harvests'"):
            campaign.advance(days=1)
        file.write_text(good, encoding="utf-8")

    campaign.advance(days=1)

    assert "harvests: 5" in file.read_text(encoding="utf-8")
