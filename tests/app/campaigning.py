"""A campaign on disk that has something to say on every document, in awkward words."""

from kitgen.api import Campaign
from kitgen.app.outcome import Handling
from kitgen.app.settings.packs import switch_pack
from tests.keeping import played_once
from tests.packs.nobles.story import defend_the_landhold

SECRET = "zqsecret"
# What HTML, Markdown, Jinja and ReportLab would each take for their own.
TYPED = "<u>R&D</u> *7* {{7*7}}"
REASON = f"{TYPED} zqx-reason-amendment"  # with the marker of test_free_text.py
TERMS = {"employer": "federated-suns", "enemy": "draconis-combine", "mission": "objective-raid"}
HOUSE_TABLE = f"""
house.rumours:
  title: Rumours
  dice: 1d6
  rows:
    1-3: Nothing
    4-6: "{TYPED}"
"""
LETTER = "---\nfrom: The Duke\nto: '{{company}}'\n---\nBring {{company}} at once.\n"


def waiting_battle(campaign):
    prompts = campaign.status()["prompts"]
    return next((prompt["id"] for prompt in prompts if prompt["action"] == "battle.report"), None)


def sign(campaign, **terms):
    campaign.do("contract.add", **TERMS | terms, months=3, jumps=0, notes=SECRET)
    (company,) = campaign.status()["companies"].values()
    campaign.do("contract.sign", offer=company["offers"][-1]["id"])


def meet_the_enemy(campaign):
    for _ in range(8):
        if battle := waiting_battle(campaign):
            return battle
        campaign.advance()
    raise AssertionError(f"No battle came: {campaign.status()['prompts']}")


def move_to_coopers_world(campaign, folder):
    """A mission that is over, one that waits for its tally, and a bid."""
    switch_pack(folder, "coopers", Handling(), on=True)
    for mission in ("m1", "m2"):
        campaign.do("mission.post", title=TYPED, value=5000, employer=TYPED)
        campaign.do("mission.apply", mission=mission, ask=5000)
        campaign.do("mission.negotiate", mission=mission)
        campaign.do("mission.muster", mission=mission)
    campaign.do("mission.resolve", mission="m1")
    campaign.do("wire.add", category="infantry", name=TYPED)
    campaign.do("orders.enter", bid={"w1": 600}, notes=SECRET)


def eventful(folder, packs=()):
    """A closed month and contract, a corrected battle, a battle that waits, an offer, a table."""
    return Campaign(_play(folder, tuple(packs)))


@played_once
def _play(folder, packs):
    name = f"Рысь Ωμέγα {TYPED}"
    founding = [pack for pack in packs if pack != "coopers"]  # whose companies start with nothing
    campaign = Campaign.create(
        folder,
        name=name,
        date="3025-01-20",
        seed=SECRET,
        cash=9_000_000,
        packs=founding,
        players=9,  # so many that some run the enemy
    )
    campaign.do("ledger.add", amount="-5", memo=TYPED)
    if "nobles" in packs:  # which signs no contracts
        defend_the_landhold(campaign, TYPED, REASON)
        return
    if "pirates" in packs:  # one raid, and then the same lawful life as any other company
        campaign.do("job.accept")
        campaign.do("contract.close", verdict="failure")
        campaign.do("company.pardon")
    own = {"mission": "raid", "schedule": "1-1-1"} if "chaos" in packs else {}
    sign(campaign, world=f"Łódź {TYPED}", **own)
    battle = meet_the_enemy(campaign)
    campaign.do("battle.report", battle=battle, result="defeat", field="lost")
    campaign.do("battle.amend", battle=battle, result="victory", reason=REASON)
    campaign.do("contract.close")
    campaign.advance(days=1)
    sign(campaign, world="Vega", **own)
    meet_the_enemy(campaign)
    if "coopers" in packs:
        move_to_coopers_world(campaign, folder)
    campaign.do("contract.add", **TERMS | own, notes=SECRET)
    (folder / "house/tables.yaml").write_text(HOUSE_TABLE, encoding="utf-8")
    (folder / "house/handouts").mkdir()
    (folder / "house/handouts/letter.md").write_text(LETTER, encoding="utf-8")
