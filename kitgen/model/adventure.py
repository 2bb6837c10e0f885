"""How far a company has come through the contracts and battles that the GM has linked."""

from kitgen.model.fields import Day, Id, Record


class Progress(Record):
    """Of one episode, which is a file in `house/contracts/` or `house/battles/`."""

    battle: Id | None = None
    contract: Id | None = None  # itself, or the one that the battle counts for
    cue: str = ""  # what brought it on
    offered: Day | None = None
    started: Day | None = None
    ended: Day | None = None
    victory: bool | None = None
