"""What a view is given: the campaign, its reader, and the files that a page may draw on."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from kitgen.app.insignia import read_illustration, read_insignia
from kitgen.app.session import Session
from kitgen.app.theme import theme_reader
from kitgen.model.dates import parse_month
from kitgen.model.errors import KitgenError
from kitgen.model.forecast import Forecast
from kitgen.model.journal import GM, PLAYERS
from kitgen.model.names import find
from kitgen.model.theme import STANDARD
from kitgen.views.document import Request


def request_for(
    session: Session, audience: str, *, company: str | None = None, month: str | None = None
) -> Request:
    """A request from what was typed."""
    companies = session.campaign.companies if session.campaign else {}
    audiences = {
        PLAYERS: ["public"],
        GM: ["umpire"],
        **{key: [c.name] for key, c in companies.items()},
    }
    try:
        month = parse_month(month) if month else None
    except ValueError as error:
        raise KitgenError(str(error)) from None
    audience = find(audience, audiences, "audience")
    request = Request(session.rules, session.campaign, session.history, audience, company)
    request = replace(request, files=partial(_files, session), forecasts=partial(_kept, session))
    house = home_folder(session) / "house"
    request = replace(request, read_illustration=partial(read_illustration, house))
    theme = session.campaign.theme if session.campaign else STANDARD
    request = replace(request, read_theme=theme_reader(theme, house))
    return replace(
        request, month=month, house=str(house), read_picture=partial(read_insignia, house)
    )


def _files(session: Session) -> dict[str, bytes]:
    from kitgen.storage.snapshot import gather

    assert session.folder
    assert session.loaded
    return gather(session.folder, session.loaded)


def _kept(session: Session) -> dict[str, Forecast]:
    from kitgen.app.play.forecast import kept_forecasts

    return kept_forecasts(session)


def home_folder(session: Session) -> Path:
    return session.folder.path if session.folder else Path()
