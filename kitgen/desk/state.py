"""What one running desk remembers, and what the request in hand is about."""

import secrets
from collections.abc import Hashable
from dataclasses import dataclass, field
from pathlib import Path

from flask import current_app, g, request
from werkzeug.datastructures import MultiDict

from kitgen.app.for_desk.choices import DeskParts, Picker, desk_parts
from kitgen.app.for_desk.errand import Errand
from kitgen.app.outcome import Outcome
from kitgen.app.watching import Opened, Watch
from kitgen.desk.forecasting import Forecasting
from kitgen.desk.prints import Prints
from kitgen.desk.uploads import Uploads
from kitgen.model.company import Company


@dataclass
class Desk:
    home: Path
    watch: Watch  # of `home`, or of the demo inside it
    token: str = field(default_factory=secrets.token_urlsafe)
    uploads: Uploads = field(default_factory=Uploads)
    notice: Outcome | None = None  # for the next page to show
    before: Opened | None = None  # the campaign as it stood before the change in `notice`
    # Each battle's saved form, by the battle as it then stood, to come back after an undo.
    results: dict[Hashable, MultiDict[str, str]] = field(default_factory=dict)
    last_sent: object = None  # the form that made the last change, and the digest that it left
    forecasting: Forecasting | None = None
    prints: Prints = field(default_factory=Prints)
    indexing: Errand[Outcome] | None = None  # of a MegaMek folder

    @property
    def is_in_demo(self) -> bool:
        return self.watch.path != self.home

    def close(self) -> None:
        self.uploads.close()
        if self.forecasting:
            self.forecasting.is_stopping = True
        self.prints.close()
        if self.indexing:
            self.indexing.close()


def desk() -> Desk:
    running: Desk = current_app.extensions["desk"]
    return running


def opened() -> Opened:
    if "opened" not in g:
        g.opened = desk().watch.open()
    campaign: Opened = g.opened
    return campaign


def company() -> Company:
    """The one that acts. It travels in the address, so that each tab keeps its own."""
    if "company" not in g:
        campaign = opened().campaign
        g.company = campaign.find_company(request.args.get("as") or next(iter(campaign.companies)))
    acting: Company = g.company
    return acting


def picker() -> Picker:
    return Picker(opened(), company().id)


def pack_parts() -> DeskParts:
    return desk_parts(opened())
