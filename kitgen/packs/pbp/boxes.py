"""How Play by Post's forms read on the desk."""

from kitgen.views.boxes import Box, Layout

BOXES = {
    "number": Box("Availability number", "Your own, in place of the rules’."),
    "freelancer.add callsign": Box(help=""),
    "freelancer.add player": Box(help="Who plays them."),
    "freelancer.set callsign": Box(help=""),
    "freelancer.set player": Box(help="Who plays them."),
    "ew": Box("Electronic", "Guardian ECM disrupts it."),
    "market.buy by": Box("Who rolls", "They spend their availability roll."),
    "market.order by": Box("Who rolls", "", "The LO, the QM or the company’s tech"),
    "salvage.part by": Box("Who tries", ""),
    "salvage.roll by": Box("Who tries", ""),
    "mission.lend to": Box("Lend to"),
    "mission.plot round": Box(help=""),
    "person.check mod": Box("Modifier"),
    "perk.heirloom off": Box("It is not one after all", ""),
}

_FREELANCER = Layout(
    ("freelancer", "name", "callsign", "player", "gunnery", "piloting", "model"),
    {"Ratings, cash and the rest": ()},
)
LAYOUTS = {
    "freelancer.add": _FREELANCER,
    "freelancer.set": _FREELANCER,
    "market.buy": Layout(("model", "by")),
    "market.order": Layout(("part", "price", "tons", "count", "by", "name")),
}
