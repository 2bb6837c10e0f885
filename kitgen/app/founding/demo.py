"""`kitgen demo`: half a year in the life of a rolled company."""

from collections.abc import Sequence
from pathlib import Path

from kitgen.app.founding.new import CompanySettings, add_company, found
from kitgen.app.outcome import Handling, OnProgress
from kitgen.app.play.changes import advance
from kitgen.model.errors import KitgenError
from kitgen.storage.folder import CampaignFolder
from kitgen.storage.pack_data import manifest_of, pack_order

_SETTINGS = {"name": "Lodestar Company", "seed": "1", "cash": "4000000", "shares": 20}
_MONTHS = 6


def play_demo(path: Path, on_progress: OnProgress | None = None, packs: Sequence[str] = ()) -> bool:
    """Whether it was played now. A demo that is there already is left as it stands."""
    folder = CampaignFolder(path)
    demos = [manifest_of(pack).demo for pack in pack_order(packs)]
    settings = _SETTINGS | {key: value for demo in demos for key, value in demo.settings.items()}
    rivals = [name for demo in demos for name in demo.rivals]
    if not folder.exists:
        options = {key: value for demo in demos for key, value in demo.options.items()}
        found(path, settings | {"pack": packs, "option": options}, None, Handling(), command="demo")
    campaign = folder.load().campaign
    if folder.history(campaign.revision).entry(1).command != "demo":
        raise KitgenError(f"{path} holds a campaign of your own.", "Name another folder.")
    if not set(packs) <= set(campaign.packs):
        raise KitgenError(f"{path} holds a demo of other packs.", "Name another folder.")
    if campaign.revision > len(campaign.companies):
        return False
    alike = {key: settings[key] for key in settings.keys() & CompanySettings.model_fields}
    for name in rivals[len(campaign.companies) - 1 :]:
        add_company(path, alike | {"name": name}, None, Handling())
    advance(path, Handling(), months=_MONTHS, auto=True, on_progress=on_progress)
    return True
