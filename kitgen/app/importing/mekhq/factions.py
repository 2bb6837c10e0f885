"""MekHQ's faction codes as kitgen's employers and enemies."""

from kitgen.model.contract import Party
from kitgen.model.names import slug
from kitgen.packs.base.universe.factions import party
from kitgen.rules.rulebook import Rules

_FACTIONS = {
    "CC": "capellan-confederation", "DC": "draconis-combine", "FC": "federated-commonwealth",
    "FS": "federated-suns", "FRR": "free-rasalhague-republic", "FWL": "free-worlds-league",
    "LA": "lyran-commonwealth", "MOC": "magistracy-of-canopus", "MH": "marian-hegemony",
    "OA": "outworlds-alliance", "TC": "taurian-concordat", "ARDC": "arc-royal-defense-cordon",
    "CM": "chaos-march", "CIR": "circinus-federation", "DA": "duchy-of-andurien",
    "IP": "illyrian-palatinate", "LL": "lothian-league", "NIOPS": "niops-association",
    "RIM": "rim-collection", "SIC": "st-ives-compact", "CGB": "clan-ghost-bear",
    "CJF": "clan-jade-falcon", "CNC": "clan-nova-cat", "CSJ": "clan-smoke-jaguar",
    "CSV": "clan-steel-viper", "CW": "clan-wolf", "REB": "rebels", "PIR": "pirates",
    "MERC": "mercenary", "IND": "planetary-government", "CS": "ComStar", "WOB": "Word of Blake",
}  # fmt: skip
_A_CLAN = "clan-wolf"


def party_for(rules: Rules, code: str, name: str, year: int) -> Party:
    """One that the rules do not list keeps its name, as a minor faction or a Clan."""
    name = name or code or "Unknown"
    listed = rules.column("faction.list").get(slug(name))
    found = party(rules, _FACTIONS.get(code) or (listed.key if listed else name), year)
    if found.id.startswith("clan-"):
        clan = party(rules, _A_CLAN, year)
        found.kind, found.units = clan.kind, clan.units
    return found
