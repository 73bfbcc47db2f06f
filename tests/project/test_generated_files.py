"""Files that are made from the code. `python3 scripts/dev.py refresh` rewrites them."""

import gzip
import json
import re

import jsonschema
import pytest
import yaml
from write_example import EXAMPLE, make_example
from write_schemas import SCHEMAS, schema_files

from tcx.defaults import DEFAULTS_DIR
from tcx.store.disk import read_folder
from tcx.version import __version__


def comparable(root):
    """Return the lines of a store's files, without timings, the version and hashes."""
    files = {}
    for name, content in read_folder(root).items():
        if name.startswith(".") or name == "history.db":
            continue
        text = (gzip.decompress(content) if name.endswith(".gz") else content).decode()
        text = re.sub(r"(?<=TCX v)\S+|(?<=tcx_version: )\S+|sha256:\w+", "", text)
        text = re.sub(r"(?<=duration_sec: )\S+|(?<=  timings:\n)(    .*\n)+", "", text)
        files[name] = text.replace(f"tcx {__version__}", "tcx").splitlines()
    return files


def check(name, document):
    jsonschema.validate(document, json.loads((SCHEMAS / f"{name}.schema.json").read_bytes()))


def test_the_example_is_what_the_code_makes(tmp_path):
    made, kept = comparable(make_example(tmp_path)), comparable(EXAMPLE)
    assert made.keys() == kept.keys()
    assert [name for name in made if made[name] != kept[name]] == []


def test_the_demo_says_in_every_report_that_it_is_fictional(demo_root):
    for name in ("news.md", "industry_trend.md", "quality_report.md", "report.html", "round.json"):
        assert "fictional" in (demo_root / "latest" / name).read_text("utf-8")


def test_the_schemas_are_those_of_the_models():
    assert {path.name: path.read_text("utf-8") for path in SCHEMAS.iterdir()} == schema_files()


@pytest.mark.parametrize(
    "name",
    [
        "index.yaml",
        *(
            f"latest/{n}"
            for n in ("manifest.yaml", "sampling_log.yaml", "news_items.yaml", "round.json")
        ),
    ],
)
def test_a_rounds_files_match_their_schemas(demo_root, name):
    path = demo_root / name
    content = path.read_bytes()
    check(
        path.stem,
        json.loads(content) if path.suffix == ".json" else yaml.load(content, yaml.CSafeLoader),
    )


def test_observed_entries_match_their_schema(demo_root):
    lines = gzip.decompress((demo_root / "latest/observed.jsonl.gz").read_bytes()).splitlines()
    assert len(lines) > 100
    for line in lines[::20]:
        check("observed", json.loads(line))


def test_the_config_schema_takes_any_subset_and_no_unknown_key():
    check("config", yaml.safe_load((DEFAULTS_DIR / "policy.yaml").read_bytes()))
    check("config", {"sampling": {"items_per_domain": 3}})
    with pytest.raises(jsonschema.ValidationError):
        check("config", {"sampling": {"items": 3}})
