"""Showing a closed month by the packs, options and house rules that it was played under."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from kitgen.app.insignia import read_insignia
from kitgen.app.session import Session, rules_session, with_megamek
from kitgen.app.theme import theme_reader
from kitgen.model.errors import KitgenError, Problem
from kitgen.model.theme import Theme, ThemeName
from kitgen.storage.history import FolderHistory
from kitgen.storage.layout import Layout
from kitgen.storage.pack_files import HOUSE
from kitgen.storage.past_rules import RuleSet, folder_for, is_in_force, read_rule_set
from kitgen.views.document import Document, Request
from kitgen.views.frame import View


class Reprinter:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._then: dict[Path, Session | None] = {}  # None where nothing has changed since
        self._themes: dict[Path, Callable[[ThemeName | None], Theme]] = {}  # by the kept house/

    def documents(self, month: str | None) -> dict[str, Document]:
        """Those that there were in that month, or that there are now."""
        then = self._rules_of(month)
        return dict((then[0] if then else self._session).playbook.documents)

    def dated(self, request: Request, month: str | None) -> Request:
        """With that month's rules, theme and insignia."""
        if not (then := self._rules_of(month)):
            return request
        session, house = then

        def read_picture(name: str) -> bytes:
            is_kept = (house / name).exists()  # unless its month was closed in format 1
            return (partial(read_insignia, house) if is_kept else request.read_picture)(name)

        request = replace(request, read_theme=self._themes[house])
        return replace(request, rules=session.rules, read_picture=read_picture)

    def show(self, document: Document, request: Request) -> tuple[Document, View]:
        """The view, and the document whose template sets it."""
        view = None if request.month else document.show(request)
        month = view.frame.closed_month if view else request.month
        # A document that a later pack brought can only be set by today's rules.
        if self._rules_of(month) and (former := self.documents(month).get(document.id)):
            return former, former.show(self.dated(request, month))
        return document, view or document.show(request)

    def _rules_of(self, month: str | None) -> tuple[Session, Path] | None:
        """With their house folder. None if they are today's."""
        history, folder = self._session.history, self._session.folder
        if not (month and folder and isinstance(history, FolderHistory)):
            return None
        if month not in history.months():
            return None
        layout = Layout(folder.path)
        if not (kept := folder_for(layout, history.month(month).revision)):
            return None
        if kept not in self._then:
            self._then[kept] = self._open(layout, kept, month)
        then = self._then[kept]
        return (then, kept / HOUSE) if then else None

    def _open(self, layout: Layout, kept: Path, month: str) -> Session | None:
        campaign = self._session.campaign
        assert campaign
        if is_in_force(layout, kept, RuleSet.of(campaign)):
            return None
        try:
            rule_set = read_rule_set(layout, kept)
            then = rules_session(rule_set.packs, kept / HOUSE, rule_set.options)
        except KitgenError as error:
            cause = f"The rules of {month}, kept in {layout.name(kept)}, cannot be read."
            raise KitgenError([Problem(cause, "Mend them there."), *error.problems]) from None
        self._themes[kept / HOUSE] = theme_reader(rule_set.theme, kept / HOUSE)
        return replace(then, rules=with_megamek(then.rules, layout, rule_set.megamek, kept / HOUSE))
