"""`kitgen schema`."""

import json

from kitgen.storage.pack_data import load_rules, shipped_packs
from kitgen.storage.schemas import campaign_schema, table_schema


def schema_text(kind: str) -> str:
    """For a `campaign`, with every shipped pack's options, or for a file of `table`s."""
    options = {
        name: spec
        for pack in shipped_packs()
        for name, spec in load_rules([pack]).option_specs.items()
    }
    schema = campaign_schema(options) if kind == "campaign" else table_schema()
    return json.dumps(schema, indent=1) + "\n"
