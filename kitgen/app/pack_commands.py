"""The command groups that packs add, known from their manifests without importing their code."""

from pathlib import Path

from kitgen.storage.folder import CampaignFolder
from kitgen.storage.pack_data import manifest_of, shipped_packs


def packs_in_force(path: Path) -> list[str]:
    """Unknown ones are left to the command, which reports them with their line."""
    return [pack for pack in CampaignFolder(path).packs() if pack in shipped_packs()]


def groups_in_force(path: Path) -> dict[str, str]:
    """Each group's name and help."""
    manifests = map(manifest_of, ["base", *packs_in_force(path)])
    return {name: text for manifest in manifests for name, text in manifest.commands.items()}


def packs_offering(group: str) -> list[str]:
    return [pack for pack in shipped_packs() if group in manifest_of(pack).commands]
