"""The base of every action's arguments. Their field names are the command line's flags."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, ClassVar, TypeVar

from pydantic import BeforeValidator

from kitgen.model.fields import Record

if TYPE_CHECKING:
    from kitgen.model.campaign import CampaignState, ClosedMonth

T = TypeVar("T")
# A value in a mapping that may be left empty, as in `--ammo A1=`.
OrBlank = Annotated[T | None, BeforeValidator(lambda value: None if value == "" else value)]


class Arguments(Record):
    pass


class FromFile:
    """Marks arguments that may also come from a PDF form, or a YAML file with the same keys."""

    document: ClassVar[str]  # the one that is their form, if they have one
    file_help: ClassVar[str] = "The filled PDF form, or YAML with these flags as keys."

    @classmethod
    def admit_form(
        cls,
        campaign: "CampaignState",
        printed_for: Mapping[str, str],
        seal: str,
        closed: Iterable["ClosedMonth"] = (),
    ) -> None:
        """Refuse a form that was printed for another campaign, or has been used; or use it up.

        `closed` reads the closed months on demand, newest first.
        """

    @classmethod
    def implied_by_form(cls, questions: Container[str]) -> dict[str, object]:
        """What a printed form with these questions says, apart from its answers."""
        return {}


@dataclass(frozen=True)
class Positional:
    """Marks a field that is typed without a flag."""


@dataclass(frozen=True)
class Shown:
    """How help shows a field's value, such as `UNIT=STATE`."""

    metavar: str


@dataclass(frozen=True)
class NoFlag:
    """Marks a field that the terminal takes only from a file."""


@dataclass(frozen=True)
class NoBox:
    """Marks a field that the desk's form leaves out."""


@dataclass(frozen=True)
class Picture:
    """Marks a field that names a map in `house/`, which is read before the action runs."""


def marked(model: type[Arguments], mark: type) -> list[str]:
    fields = model.model_fields.items()
    return [name for name, field in fields if any(isinstance(m, mark) for m in field.metadata)]
