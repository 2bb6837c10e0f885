"""One Skill, where a person is entered or corrected."""

from typing import Annotated, ClassVar

from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, field_validator

from kitgen.model.arguments import Arguments, Shown
from kitgen.model.errors import KitgenError
from kitgen.model.messages import Argument, Message
from kitgen.model.people import WORST_SKILL, Injury, Level, Person, Skill


class OneSkill(Arguments):
    gunnery: ClassVar[None] = None
    piloting: ClassVar[None] = None

    skill: Annotated[Skill | Level | None, Shown("N-OR-LEVEL")] = Field(
        default=None,
        description="A warrior’s Skill, such as 3, or the level of other staff, such as veteran.",
    )
    injury: Annotated[list[Injury], Shown("skill|none")] = Field(
        default_factory=list, description="A permanent injury to add. Each makes Skill 1 worse."
    )

    @field_validator("skill", mode="wrap")
    @classmethod
    def _number_or_level(cls, typed: object, read: ValidatorFunctionWrapHandler) -> object:
        try:
            return read(typed)
        except ValidationError:
            raise ValueError(
                f"'{typed}' is not a Skill. Give a warrior a number from 0 to {WORST_SKILL}, and "
                "anyone else a level from ultra-green to elite."
            ) from None

    @field_validator("injury", mode="before")
    @classmethod
    def _of_the_one_skill(cls, typed: object) -> object:
        words = [str(word).lower() for word in (typed if isinstance(typed, list) else [typed])]
        if any(word not in ("skill", "none", Injury.GUNNERY) for word in words):
            raise ValueError("The only injury in Alpha Strike is 'skill'.")
        return [Injury.GUNNERY for word in words if word != "none"]

    def check_skills(self, person: Person) -> None:
        if self.skill is not None and person.role.fights is not isinstance(self.skill, int):
            what, example = ("a number", "3") if person.role.fights else ("a level", "veteran")
            cause = f"The skill of a {person.role.label} is {what}."
            raise KitgenError(cause, Message("Give {}, for example.", Argument("skill", example)))

    def skill_facts(self, person: Person) -> dict[str, object]:
        if isinstance(self.skill, int):
            self.check_skills(person)
            return {"gunnery": self.skill}
        return {"skill": self.skill} if self.skill else {}
