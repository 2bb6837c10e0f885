"""`kitgen restore`."""

from pathlib import Path

from kitgen.app.session import open_session
from kitgen.importers.archive import read_archive
from kitgen.model.archive import ATTACHMENT
from kitgen.model.campaign import CampaignState
from kitgen.model.errors import KitgenError, Problem, refuse_file
from kitgen.storage.layout import CAMPAIGN
from kitgen.storage.snapshot import belongs, unpacked

_LONGEST_NAME_SHOWN = 80


def restore(pdf: Path, path: Path) -> CampaignState:
    """Rebuild an archive's campaign in a folder, where it stays only if it can be played."""
    files = read_archive(pdf)
    stray = next((name for name in files if not belongs(name)), None)
    if stray is not None or CAMPAIGN not in files:
        cause = (
            f"The attachment has no {CAMPAIGN}."
            if stray is None
            else f"The attachment holds {stray[:_LONGEST_NAME_SHOWN]!r}, which no campaign has."
        )
        fix = "It was changed after kitgen made it. Try another copy."
        refuse_file(pdf, cause, fix)
    with unpacked(files, path):
        try:
            campaign = open_session(path).campaign
        except KitgenError as error:
            cause = "The campaign in this archive cannot be opened, so nothing was restored."
            fix = f"To mend it by hand, save {ATTACHMENT} from a PDF viewer and unpack it."
            raise KitgenError([Problem(cause, fix, file=str(pdf)), *error.problems]) from None
    assert campaign
    return campaign
