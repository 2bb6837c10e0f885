"""How The Keep's forms read on the desk."""

from kitgen.views.boxes import Box, Trial

BOXES = {
    "unit.fit artemis": Box("Weapons with Artemis IV", ""),
    "unit.fit tsm": Box("Triple-strength myomer", "It came with it."),
    "unit.load squad": Box(help=""),
    "unit.load off": Box("Unload them instead", ""),
    "unit.lose location": Box(help=""),
    "unit.lose intact": Box("Items that survive in it", ""),
    "unit.lose wrecked": Box("Items that took a critical hit", ""),
    "unit.lose off": Box("It was not destroyed after all", ""),
    "unit.reload bin": Box(help="", blank="All that are short"),
    "unit.remove-bin bin": Box(help=""),
    "unit.rounds left": Box("Rounds left", ""),
    "unit.salvage item": Box("Take only these", "Tick none to take everything."),
    "unit.salvage tons": Box("Weights, in tons", "Left empty, an item has its shipping weight."),
    "unit.salvage price": Box("List prices", "An item without one sells for nothing."),
}

TRIALS = {"unit.lose": Trial(completions=({}, {"off": True}))}
