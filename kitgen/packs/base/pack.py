"""The base pack's actions and documents."""

from kitgen.engine.actions import Action
from kitgen.packs.base.money.cash import AddEntry, add_entry
from kitgen.packs.pack import ListIn, Pack

PACK = Pack(
    id="base",
    actions=[Action("ledger.add", AddEntry, add_entry)],
    documents=ListIn("kitgen.packs.base.papers", "DOCUMENTS"),
)
