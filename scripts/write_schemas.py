"""Write schemas/ from the models. A test fails when the two differ."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from tcx.inputs.config import default_config
from tcx.model.manifest import Manifest
from tcx.model.round import NewsItems, ObservedEntry, RoundData
from tcx.model.round_index import Index
from tcx.model.sampling_log import SamplingLog
from tcx.model.settings import Config

SCHEMAS = Path(__file__).resolve().parent.parent / "schemas"
DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}

STORED: dict[str, type[BaseModel]] = {
    "index": Index,
    "manifest": Manifest,
    "news_items": NewsItems,
    "observed": ObservedEntry,
    "round": RoundData,
    "sampling_log": SamplingLog,
}


def config_schema() -> dict[str, Any]:
    """A config may hold any subset, so each setting gets its default and none is required."""
    schema = Config.model_json_schema()
    del schema["required"]
    for name, values in default_config().model_dump(mode="json").items():
        if isinstance(values, list):
            schema["properties"][name]["default"] = values
            continue
        section = schema["$defs"][schema["properties"][name]["$ref"].rpartition("/")[2]]
        section.pop("required", None)
        for key, value in values.items():
            section["properties"][key]["default"] = value
    return schema


def schema_files() -> dict[str, str]:
    schemas = {name: model.model_json_schema() for name, model in STORED.items()}
    return {
        f"{name}.schema.json": json.dumps(DIALECT | schema, indent=2, ensure_ascii=False) + "\n"
        for name, schema in (schemas | {"config": config_schema()}).items()
    }


if __name__ == "__main__":
    for file_name, text in schema_files().items():
        (SCHEMAS / file_name).write_bytes(text.encode())
