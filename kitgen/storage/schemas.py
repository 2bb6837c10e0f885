"""JSON Schemas with which an editor completes and checks a campaign's files."""

from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from kitgen.model.campaign import CampaignState
from kitgen.rules.manifest import OptionSpec
from kitgen.rules.tables import TableSpec
from kitgen.storage.stamped import END_KEY, END_VALUE

Schema = dict[str, Any]
_SCALARS = ["string", "number", "boolean"]
_SWITCH = ["on", "off", True, False]


class _AsTyped(GenerateJsonSchema):
    """kitgen reads every scalar as text, but an editor takes `seed: 1` for a number."""

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return {"type": _SCALARS}

    def decimal_schema(self, schema: Any) -> JsonSchemaValue:
        return {"type": ["number", "string"]}

    def date_schema(self, schema: Any) -> JsonSchemaValue:
        return {"type": "string", "examples": ["3025-03-09"]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def campaign_schema(options: Mapping[str, OptionSpec]) -> Schema:
    schema = CampaignState.model_json_schema(schema_generator=_AsTyped)
    schema["properties"][END_KEY] = {"const": END_VALUE}
    schema["required"].append(END_KEY)
    schema["properties"]["options"] = {
        "type": "object",
        "properties": {name: _option(spec) for name, spec in options.items()},
        "additionalProperties": False,
    }
    return _titled(schema, "kitgen campaign")


def table_schema() -> Schema:
    schema = TypeAdapter(dict[str, TableSpec]).json_schema(schema_generator=_AsTyped)
    return _titled(schema, "kitgen tables")


def _option(spec: OptionSpec) -> Schema:
    allowed: Schema = {"enum": spec.choices or _SWITCH}
    if spec.most is not None:
        allowed = {"type": "integer", "minimum": spec.least, "maximum": spec.most}
    return {"description": spec.help, **allowed}


def _titled(schema: Schema, title: str) -> Schema:
    return {"$schema": _AsTyped.schema_dialect, **schema, "title": title}
