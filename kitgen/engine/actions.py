"""Actions: the things that a person does, each with a model of its arguments."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from kitgen.engine.turn import Turn
from kitgen.model.arguments import Arguments
from kitgen.model.company import Company


@dataclass(frozen=True)
class Action:
    """`run`'s docstring is the command's help."""

    id: str
    arguments: type[Arguments]
    run: Callable[[Turn, Company, Any], None]
    # Answers a prompt for this action, given its id, when nobody is at the table.
    policy: Callable[[Turn, Company, str], None] | None = None
    needs_company: bool = True  # if not, and none is named, it is given the first
    replayed: bool = False  # see `Pack.replayed`
    replaces: bool = False
