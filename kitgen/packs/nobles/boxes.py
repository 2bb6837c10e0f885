"""How the nobles' forms read on the desk."""

from kitgen.views.boxes import Box, Trial

BOXES = {
    "region": Box(help=""),
    **{f"household.{verb} person": Box(help="") for verb in ("knight", "grant", "squire", "kin")},
    "household.kin bond": Box(help=""),
    "crusade.start unit": Box("Units that go", "Each goes with its pilot."),
    "landhold.garrison unit": Box("Units to station there", ""),
    "landhold.recall unit": Box("Units to take out of their garrisons", ""),
    "landhold.reinforce unit": Box("Units that come", "Tick none to send the best allowed."),
}

TRIALS = {"landhold.slot": Trial(untried=("region",))}
