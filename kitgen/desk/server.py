"""Putting the desk together, and serving it on loopback."""

import gc
import logging
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from flask import Flask, Response, send_from_directory
from jinja2 import StrictUndefined
from waitress.server import create_server

from kitgen.app.for_desk.overview import page_filters
from kitgen.app.watching import Watch
from kitgen.desk import (
    battle_entry,
    books,
    commands,
    error_pages,
    founding,
    frame,
    home,
    megamek,
    offers,
    papers,
    players,
    sections,
    sheet_import,
    tables,
)
from kitgen.desk.guards import guard
from kitgen.desk.state import Desk, opened
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Message
from kitgen.resources import TEMPLATES

_LOOPBACK = "127.0.0.1"
_PARTS = (frame, error_pages, home, commands, battle_entry, offers, sections, books, tables, papers)
_DAY = 86_400  # seconds


def create_desk(folder: Path) -> Flask:
    app = Flask(__name__, template_folder=TEMPLATES, static_folder=TEMPLATES / "desk" / "static")
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(page_filters(lambda: opened().session.rules.currency))
    app.extensions["desk"] = Desk(folder, Watch(folder))
    guard(app)
    for part in (*_PARTS, sheet_import, founding, megamek, players):
        app.register_blueprint(part.pages)
    app.add_url_rule("/fonts/<name>", view_func=_font)
    return app


def _font(name: str) -> Response:
    return send_from_directory(TEMPLATES / "fonts", name, max_age=_DAY)


def _warm_up(app: Flask) -> None:
    """Compile the templates and parse the tables while the GM is still reaching for the browser."""
    for name in app.jinja_env.list_templates(filter_func=_is_a_page):
        app.jinja_env.get_template(name)
    if app.extensions["desk"].watch.has_campaign:
        pages = ("/", "/offers", "/toe", "/people", "/markets", "/papers", "/tables")
        for address in (*pages, "/papers/dossier.pdf?blank"):  # which loads the typesetter
            app.test_client().get(address)
    gc.freeze()


def _is_a_page(name: str) -> bool:
    return name.startswith("desk/") and name.endswith(".html")


def serve(folder: Path, port: int, on_ready: Callable[[str], None]) -> None:
    app = create_desk(folder)
    desk: Desk = app.extensions["desk"]
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    try:
        # Waitress's own socket would share a port that is in use on Windows, and hear nothing.
        listener = socket.create_server((_LOOPBACK, port))
    except OSError:
        raise KitgenError(
            f"The desk cannot use port {port}, which is taken or reserved.",
            Message("If a desk is open already, use that one. Otherwise give another {port}."),
        ) from None
    # One thread: there is one GM, and typesetting cannot be shared between threads.
    server = create_server(app, sockets=[listener], threads=1)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # close as tidily as on Ctrl+C
    try:
        with suppress(KeyboardInterrupt):
            on_ready(f"http://{_LOOPBACK}:{listener.getsockname()[1]}/")
            _warm_up(app)
            server.run()
    finally:
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, signal.SIG_DFL)  # a second Ctrl+C does not wait
        desk.close()
        if desk.forecasting:
            desk.forecasting.join()
