"""What a result keeps of its contract, for amending. Every command reads it, so it is light."""

from kitgen.model.contract import Morale
from kitgen.model.fields import Day, Record
from kitgen.packs.base.amending.records import Before


class Standing(Record):
    """The contract, before a battle that decided it."""

    end: Day | None = None
    morale: Morale


class BeforeBattle(Before):
    standing: Standing | None = None
