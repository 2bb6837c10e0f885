"""A noble house on disk that has something to say on every document."""


def defend_the_landhold(campaign, typed, reason):
    """A closed month, a corrected battle, a crusade under way and a battle that waits."""
    campaign.do("landhold.add", terrain="light-urban", name=f"Łódź {typed}")
    (company,) = campaign.status()["companies"].values()
    capitol = next(unit["lance"] for unit in company["units"] if unit["lance"])
    campaign.do("battle.add", scenario="stand-up", lance=capitol, side="defending")
    campaign.do("battle.report", result="defeat", field="lost")
    campaign.do("battle.amend", result="victory", reason=reason)
    campaign.do("crusade.start", unit=[company["units"][-1]["id"]], reason="Any day will do")
    campaign.advance(days=13, auto=True)
    duty = "landhold-3025"
    campaign.do("battle.add", scenario="probe", lance=capitol, side="defending", contract=duty)
    return campaign
