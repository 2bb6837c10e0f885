"""The arguments of an amendment: what is left out stands, and what is left blank is cleared."""

from collections.abc import Container
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from kitgen.model.arguments import Arguments, Shown
from kitgen.model.names import slug

_NEVER_CLEARED = ("battle", "mission", "result", "clear")


class Correcting(Arguments):
    clear: Annotated[list[str], Shown("FLAG")] = Field(
        default_factory=list, description="Forget what was entered for a field, such as notes."
    )

    @classmethod
    def clearable(cls) -> list[str]:
        return [name for name in cls.model_fields if name not in _NEVER_CLEARED]

    @classmethod
    def implied_by_form(cls, questions: Container[str]) -> dict[str, object]:
        """A printed form is the whole result, so a box that is empty is an answer too."""
        return {"clear": [name for name in cls.clearable() if name in questions]}

    @model_validator(mode="before")
    @classmethod
    def _blank_means_cleared(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        blank = [name for name in cls.clearable() if name in data and _is_blank(data[name])]
        named = data.get("clear") or []
        clear = [*(named if isinstance(named, list) else [named]), *blank]
        return {k: v for k, v in data.items() if k not in blank} | {"clear": clear}

    @model_validator(mode="after")
    def _clears_what_exists(self) -> Self:
        self.clear = list(dict.fromkeys(map(slug, self.clear)))
        if unknown := [name for name in self.clear if name not in self.clearable()]:
            known = ", ".join(self.clearable())
            raise ValueError(f"'{unknown[0]}' cannot be cleared. Give one of: {known}.")
        return self


def _is_blank(value: object) -> bool:
    if isinstance(value, list):
        return [str(each).lower() for each in value] in ([], ["none"], [""])
    return value is None or (isinstance(value, str) and not value.strip())
