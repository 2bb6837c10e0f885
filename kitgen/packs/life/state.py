"""What is kept of a warrior's past, under `ext.life`."""

from pydantic import Field

from kitgen.model.company import Company
from kitgen.model.fields import Choice, Count, Day, Id, Name, Points, Record, Text
from kitgen.model.people import Level, Person, Role

PACK = "life"


class Education(Choice):
    DROPOUT = "dropout"
    GRADUATE = "graduate"
    OCS = "ocs"
    ACADEMY = "academy"

    @property
    def makes_officers(self) -> bool:
        return self in (Education.OCS, Education.ACADEMY)


class Milestone(Record):
    """One line of a service record."""

    stage: Name
    roll: Text = ""
    result: Name
    effect: Text = ""
    gunnery: Count  # after it
    piloting: Count


class Life(Record):
    rolled: Day
    founder: Count = 0  # their place in the order of rolling; 0 for a later warrior
    affiliation: Id
    homeland: Name  # what it was called at the time
    social_class: Id
    family_trained: bool = False
    education: Education = Education.DROPOUT
    school: Name = "Dropout"
    careers: list[Id] = Field(default_factory=list)
    second_skill: Role | None = None
    second_level: Level | None = None
    gunnery: Count
    piloting: Count
    mech_modifier: Points = 0
    years: Points = 0
    post: Text = ""
    mech: Text = ""
    path: list[Milestone] = Field(default_factory=list)
    mustering: list[Milestone] = Field(default_factory=list)  # the post and the 'Mech


def life_of(person: Person) -> Life | None:
    return person.kept_by(PACK, Life) if PACK in person.ext else None


def lives_in(company: Company) -> dict[str, Life]:
    return {key: life for key, person in company.people.items() if (life := life_of(person))}


def founders_of(company: Company) -> dict[str, Life]:
    return {key: life for key, life in lives_in(company).items() if life.founder}
