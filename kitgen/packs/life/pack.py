"""Life modules: what they change in a founding, and their commands."""

from kitgen.engine.steps import Phase, Step
from kitgen.engine.turn import Action
from kitgen.model.people import Person
from kitgen.packs.atb.points import Founders
from kitgen.packs.life import founding, officers, state
from kitgen.packs.pack import ListIn, Pack
from kitgen.views.listing import Listing

PACK = Pack(
    id=state.PACK,
    steps=[Step("life-paths", Phase.FOUNDED, founding.explain_missing_paths)],
    actions=[
        Action("person.roll", founding.RollWarrior, founding.roll_newcomer),
        Action("company.officers", officers.ChooseOfficers, officers.choose_officers),
    ],
    documents=ListIn("kitgen.packs.life.views", "DOCUMENTS"),
    listings=[Listing("person.life", founding.show_life, subject="PERSON")],
    fills=[Founders(roll_warrior=founding.roll_founder, outfit=founding.outfit_founders)],
    alongside={"nobles": "kitgen.packs.life.with_nobles"},
    start=founding.explain_missing_paths,
    summary=officers.summary,
    state={Person: state.Life},
)
