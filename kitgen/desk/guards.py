"""Keeping other web sites out. The desk has no password: whoever is at the computer is the GM."""

from hmac import compare_digest

from flask import Flask, Response, abort, g, request

from kitgen.desk.state import desk
from kitgen.desk.uploads import LARGEST_MEGABYTES

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; font-src 'self' data:; "
        "style-src 'self' 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'; "
        "base-uri 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask) -> None:
    app.config.update(
        TRUSTED_HOSTS=["127.0.0.1", "localhost"],
        MAX_CONTENT_LENGTH=LARGEST_MEGABYTES * 2**20,
        MAX_FORM_PARTS=5000,
    )
    app.before_request(_require_token)
    app.after_request(_add_headers)


def _require_token() -> None:
    if request.routing_exception:  # a foreign Host among them
        raise request.routing_exception
    sent = request.form.get("_token", "")
    if request.method == "POST" and not compare_digest(sent.encode(), desk().token.encode()):
        # Only the browser can set this header. Such a form is drawn again, and never carried out.
        is_own = request.headers.get("Sec-Fetch-Site") == "same-origin"
        if not (is_own and request.path.startswith("/do/")):
            abort(403)
        g.is_from_an_earlier_desk = True


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-cache, private")
    return response
