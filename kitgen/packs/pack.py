"""What a rule set adds to the game, and how several are laid over one another."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial, reduce, update_wrapper
from importlib import import_module
from typing import Any, NamedTuple, Protocol, TypeVar

from kitgen.engine.steps import Step
from kitgen.engine.turn import Action, Turn
from kitgen.model.arguments import Arguments
from kitgen.model.campaign import CampaignState
from kitgen.model.company import Company
from kitgen.model.errors import KitgenError
from kitgen.model.fields import Extensible, Record
from kitgen.model.money import C_BILLS, Currency
from kitgen.rules.formulas import Formulas
from kitgen.rules.rulebook import Rules
from kitgen.rules.slots import Slot
from kitgen.views.document import Document
from kitgen.views.listing import Listing
from kitgen.views.site import Kit, Site

# Headings and text for `status`.
Summary = Callable[[Rules, CampaignState, Company], Iterable[tuple[str, str]]]


@dataclass(frozen=True)
class ListIn:
    """A list in a module that is imported on first use, since no command needs all of a pack."""

    module: str
    name: str

    def __iter__(self) -> Iterator[Any]:
        yield from getattr(import_module(self.module), self.name)


@dataclass(frozen=True)
class SlotIn:
    """Answers in a module that is imported only when one of their questions is asked."""

    kind: str  # the name of the slot's class, which is not imported before then either
    module: str
    name: str


@dataclass(frozen=True)
class Pack:
    id: str
    steps: Iterable[Step[Turn]] = ()
    drops: Sequence[str] = ()  # steps of earlier packs
    actions: Iterable[Action] = ()
    documents: Iterable[Document] = ()
    not_in_kit: Sequence[str] = ()  # documents of earlier packs, which then print only by name
    listings: Iterable[Listing] = ()
    formulas: Formulas = field(default_factory=Formulas)
    # Its answers to what an earlier pack asks: base's `CampaignSystem`, or those in a `points`.
    fills: Iterable[Slot | SlotIn] = ()
    # By the id of an earlier step or action: what runs in its place, first given what it replaces.
    around: Mapping[str, Callable[..., None]] = field(default_factory=dict)
    # An earlier action's id, and a class that is mixed into its arguments to change their fields.
    arguments: Iterable[tuple[str, type[Arguments]]] = ()
    withdraws: Sequence[str] = ()  # actions, listings and documents of earlier packs
    # By another pack's id: a module whose `PACK` is laid over both, and read only if both are on.
    alongside: Mapping[str, str] = field(default_factory=dict)
    # The ids of steps and actions whose outcome follows from a result, such as repairs and wages.
    # An amendment runs them again, for the days since. Whatever else has happened stands.
    replayed: Iterable[str] = ()
    # For each company, when the pack is switched in a running campaign.
    start: Callable[[Turn, Company], None] | None = None
    stop: Callable[[Turn, Company], None] | None = None
    summary: Summary | None = None
    site: Callable[[Kit], Site] | None = None  # the players' pages around a kit of web pages
    # The model of what it keeps under `ext.<id>` on each kind of record.
    state: Mapping[type[Extensible], type[Record]] = field(default_factory=dict)


class _Play(NamedTuple):
    steps: list[Step[Turn]]
    actions: dict[str, Action]
    listings: dict[str, Listing]


@dataclass(frozen=True)
class Playbook:
    """The behaviour of a campaign's packs, each part composed when it is first used."""

    packs: Sequence[Pack]

    @property
    def currency(self) -> Currency:
        named = (pack.formulas.currency for pack in reversed(self.packs))
        return next(filter(None, named), C_BILLS)

    @property
    def steps(self) -> list[Step[Turn]]:
        return self._play.steps

    @property
    def actions(self) -> dict[str, Action]:
        return self._play.actions

    @property
    def listings(self) -> dict[str, Listing]:
        return self._play.listings

    @property
    def site(self) -> Callable[[Kit], Site] | None:
        return next((pack.site for pack in reversed(self.packs) if pack.site), None)

    @cached_property
    def _play(self) -> _Play:
        return _play_of(self.packs)

    @cached_property
    def formulas(self) -> Formulas:
        formulas = Formulas()
        slots: dict[str, list[Slot | SlotIn]] = {}
        for pack in [*self.packs, *_bridges(self.packs)]:
            formulas = formulas.overlaid(pack.formulas)
            for slot in pack.fills:
                kind = slot.kind if isinstance(slot, SlotIn) else type(slot).__name__
                slots.setdefault(kind, []).append(slot)
        return replace(formulas, slots={k: cache(partial(_filled, s)) for k, s in slots.items()})

    @cached_property
    def documents(self) -> dict[str, Document]:
        documents: dict[str, Document] = {}
        for pack in [*self.packs, *_bridges(self.packs)]:
            _overlay(pack, "document", documents, pack.documents)
            documents |= {key: replace(documents[key], in_kit=False) for key in pack.not_in_kit}
            documents = {key: each for key, each in documents.items() if key not in pack.withdraws}
        for document in list(documents.values()):
            if document.before and document.before in documents:
                documents = _moved_before(documents, document.id, document.before)
        return documents


class _Replaceable(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def replaces(self) -> bool: ...


ItemT = TypeVar("ItemT", bound=_Replaceable)


def _play_of(packs: Sequence[Pack]) -> _Play:
    steps: dict[str, Step[Turn]] = {}
    actions: dict[str, Action] = {}
    listings: dict[str, Listing] = {}
    taken: set[int] = set()

    def fresh(items: Iterable[ItemT]) -> list[ItemT]:
        """Two packs may list the same one of base's, which then keeps its first place."""
        new = [item for item in items if id(item) not in taken]
        taken.update(map(id, new))
        return new

    for pack in [*packs, *_bridges(packs)]:
        _overlay(pack, "step", steps, fresh(pack.steps))
        for step in pack.steps:
            if step.before:
                _require_step(pack, steps, step.before)
                steps = _moved_before(steps, step.id, step.before)
        for step_id in pack.drops:
            _require_step(pack, steps, step_id)
            del steps[step_id]
        _overlay(pack, "action", actions, fresh(pack.actions))
        _overlay(pack, "listing", listings, fresh(pack.listings))
        for key, change in pack.around.items():
            if key in actions:
                actions[key] = replace(actions[key], run=_around(change, actions[key].run))
            else:
                _require_step(pack, steps, key)
                steps[key] = replace(steps[key], run=_around(change, steps[key].run))
    for pack in packs:
        for key, mixin in ((key, mixin) for key, mixin in pack.arguments if key in actions):
            actions[key] = replace(actions[key], arguments=_mixed(mixin, actions[key].arguments))
        for key in pack.withdraws:
            actions.pop(key, None)
            listings.pop(key, None)
    for key in dict.fromkeys(key for pack in packs for key in pack.replayed):
        if key in actions:
            actions[key] = _recorded(actions[key])
        elif key in steps:  # unless a later pack has dropped it
            steps[key] = replace(steps[key], replayed=True)
    return _Play(list(steps.values()), actions, listings)


@cache
def _mixed(mixin: type[Arguments], usual: type[Arguments]) -> type[Arguments]:
    return type(usual.__name__, (mixin, usual), {"__module__": usual.__module__})


def _filled(fills: Iterable[Slot | SlotIn]) -> Slot:
    slots = (
        getattr(import_module(s.module), s.name) if isinstance(s, SlotIn) else s for s in fills
    )
    return reduce(Slot.overlaid, slots)


def _bridges(packs: Sequence[Pack]) -> Iterator[Pack]:
    on = {pack.id for pack in packs}
    for pack in packs:
        yield from (import_module(m).PACK for other, m in pack.alongside.items() if other in on)


def _around(change: Callable[..., Any], usual: Callable[..., Any]) -> Callable[..., Any]:
    return update_wrapper(partial(change, usual), usual)  # an action keeps its help


def _recorded(action: Action) -> Action:
    def run(usual: Callable[..., None], turn: Turn, company: Company, arguments: Arguments) -> None:
        given = arguments.model_dump(mode="json", exclude_defaults=True)
        with turn.recorder.replayed(action=action.id, company=company.id, arguments=given):
            usual(turn, company, arguments)

    def answer(usual: Callable[..., None], turn: Turn, company: Company, prompt: str) -> None:
        with turn.recorder.replayed(action=action.id, company=company.id, prompt=prompt):
            usual(turn, company, prompt)

    policy = _around(answer, action.policy) if action.policy else None
    return replace(action, run=_around(run, action.run), policy=policy, replayed=True)


def _overlay(pack: Pack, what: str, known: dict[str, ItemT], added: Iterable[ItemT]) -> None:
    for item in added:
        if item.replaces and item.id not in known:
            raise KitgenError(f"Pack {pack.id} replaces the {what} '{item.id}', and there is none.")
        if item.id in known and not item.replaces:
            raise KitgenError(f"Pack {pack.id} adds the {what} '{item.id}', which already exists.")
        known[item.id] = item


def _moved_before(items: dict[str, ItemT], moved: str, before: str) -> dict[str, ItemT]:
    order = [key for key in items if key != moved]
    order.insert(order.index(before), moved)
    return {key: items[key] for key in order}


def _require_step(pack: Pack, steps: Mapping[str, Step[Turn]], step_id: str) -> None:
    if step_id not in steps:
        raise KitgenError(f"Pack {pack.id} refers to the step '{step_id}', and there is none.")
