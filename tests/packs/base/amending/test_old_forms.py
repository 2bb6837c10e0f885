"""A printed form for a result that a closed month holds."""

from tests.cli.running import found_wolves, go_to_battle
from tests.cli.test_packet import fill


def at_battle(parent, seed):
    kitgen = found_wolves(parent, f"--seed {seed}")
    go_to_battle(kitgen)
    kitgen(f"print form --out '{parent}/form.pdf'")
    fill(parent / "form.pdf", {"result": "/defeat", "field": "/lost"})
    return kitgen


def test_a_closed_battle_takes_its_own_form_and_not_another_campaigns(tmp_path):
    kitgen, _ = at_battle(tmp_path / "ours", 1), at_battle(tmp_path / "theirs", 2)
    kitgen("battle report --result victory")
    kitgen("advance --auto --days 30")

    assert "another campaign" in kitgen.refused(f"battle amend --from '{tmp_path}/theirs/form.pdf'")
    said = kitgen(f"battle amend --from '{tmp_path}/ours/form.pdf' --reason Misread").stdout
    assert "Victory becomes Defeat" in said
