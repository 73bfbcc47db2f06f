"""Describe tcx's public surface as nested mappings, and find what a description has lost."""

import csv
import dataclasses
import inspect
import json
import re
import subprocess
import sys
from pathlib import Path

import typer
import yaml

import tcx
from tcx.cli.main import app
from tests.compatibility import scenario
from tests.compatibility.scenario import json_output, output
from tests.servers import Server

PINNED = scenario.HERE / "released_surface.yaml"
PROJECT = Path(tcx.__file__).parent.parent
# The type of a value that was null or an empty list in the sample. It matches any type.
UNKNOWN = "unknown"
# Keys that are data, such as domain ids, persona ids, regions and dates. Gates (G1) and
# dimensions (D1) are not.
DATA_KEY = re.compile(r"(?![GD]\d$)[A-Z\d].*|.* .*")
# Mappings in which every key is data.
DATA_MAPPINGS = ("timings", "traces")
FEED = """<rss version="2.0"><channel><title>Example</title><item>
<title>Solar power output sets a record</title><link>https://news.example/solar</link>
<description>Solar farms met half of the demand for electricity at noon.</description>
<pubDate>Thu, 19 Mar 2026 09:00:00 GMT</pubDate></item></channel></rss>"""


def losses(released, current, path=""):
    """What `current` has removed or changed. New keys, and additions to a list's end, pass."""
    if UNKNOWN in (released, current):
        return []
    if isinstance(released, dict) and isinstance(current, dict):
        found = []
        for key, value in released.items():
            place = f"{path} > {key}" if path else str(key)
            found += losses(value, current[key], place) if key in current else [f"{place} is gone"]
        return found
    if isinstance(released, list) and isinstance(current, list):
        current = current[: len(released)]
    return [] if released == current else [f"{path} was {released!r}, and is now {current!r}"]


def fields(*samples):
    """The field names and types of JSON values. `[]` is a list's element, `*` any data key."""
    samples = [sample for sample in samples if sample not in (None, [], {})]
    if samples and all(isinstance(sample, dict) for sample in samples):
        by_key = {}
        for sample in samples:
            for key, value in sample.items():
                if key in DATA_MAPPINGS and isinstance(value, dict):
                    value = {"*": next(iter(value.values()), None)}
                by_key.setdefault("*" if DATA_KEY.fullmatch(str(key)) else key, []).append(value)
        return {key: fields(*values) for key, values in by_key.items()}
    if samples and all(isinstance(sample, list) for sample in samples):
        return {"[]": fields(*(element for sample in samples for element in sample))}
    names = {bool: "boolean", int: "number", float: "number", str: "text"}
    types = {names.get(type(sample), UNKNOWN) for sample in samples}
    return types.pop() if len(types) == 1 else UNKNOWN


def schema_fields(schema, root=None):
    """The field names and allowed values of a JSON Schema."""
    root = root or schema
    if "$ref" in schema:
        return schema_fields(root["$defs"][schema["$ref"].rpartition("/")[2]], root)
    found = {str(value): "allowed" for value in schema.get("enum", [])}
    if "const" in schema:
        found[str(schema["const"])] = "allowed"
    for choice in schema.get("anyOf", []) + schema.get("oneOf", []) + schema.get("allOf", []):
        found |= schema_fields(choice, root)
    parts = {"[]": schema.get("items"), "*": schema.get("additionalProperties")}
    for name, part in parts.items():
        if isinstance(part, dict):
            found[name] = schema_fields(part, root)
    for name, part in schema.get("properties", {}).items():
        found[name] = schema_fields(part, root)
    return found


def commands(command=None, name="tcx"):
    command = command or typer.main.get_command(app)
    arguments = [one for one in command.params if one.param_type_name == "argument"]
    found = {f"argument {n}": _parameter(one) for n, one in enumerate(arguments, 1)}
    for option in command.params:
        if option not in arguments:
            found |= {flag: _parameter(option) for flag in option.opts + option.secondary_opts}
    described = {name: found}
    for word, child in getattr(command, "commands", {}).items():
        described |= commands(child, f"{name} {word}")
    return described


def _parameter(parameter):
    is_flag = getattr(parameter, "is_flag", False)
    found = {"values": 0 if is_flag else "any" if parameter.nargs < 0 else parameter.nargs}
    if not parameter.required:
        default = getattr(parameter.default, "value", parameter.default)
        found["default"] = str(default) if default else None
    if parameter.multiple:
        found["repeats"] = True
    return found


def settings():
    return yaml.safe_load((PROJECT / "tcx/defaults/policy.yaml").read_bytes())


def schemas():
    paths = sorted((PROJECT / "schemas").glob("*.json"))
    return {path.name: schema_fields(json.loads(path.read_bytes())) for path in paths}


def api():
    found = {}
    for name in tcx.__all__:
        value = getattr(tcx, name)
        if inspect.isfunction(value):
            found[name] = _signature(value)
        elif not inspect.isclass(value):
            found[name] = type(value).__name__
        elif issubclass(value, Exception):
            found[name] = {"is a TcxError": issubclass(value, tcx.TcxError)}
        else:
            found[name] = _members(value)
    return found


def _members(cls):
    if dataclasses.is_dataclass(cls):
        return {field.name: "attribute" for field in dataclasses.fields(cls)}
    if names := getattr(cls, "model_fields", None) or getattr(cls, "_fields", None):
        return dict.fromkeys(names, "attribute")
    return {
        name: _signature(member) if inspect.isfunction(member) else "attribute"
        for name, member in inspect.getmembers(cls)
        if not name.startswith("_")
    }


def _signature(function):
    found = {}
    for position, (name, parameter) in enumerate(inspect.signature(function).parameters.items()):
        found[name] = {} if parameter.kind is parameter.KEYWORD_ONLY else {"position": position}
        if parameter.default is not parameter.empty:
            found[name]["default"] = parameter.default
    found.pop("self", None)
    return found


def files(folder, *patterns):
    """The files that match, with the fields of those that a program reads."""
    found = {}
    for path in sorted(path for pattern in patterns for path in Path(folder).glob(pattern)):
        if path.suffix == ".json":
            content = fields(json.loads(path.read_bytes()))
        elif path.suffix == ".yaml":
            content = fields(yaml.safe_load(path.read_bytes()))
        elif path.name == "observed.jsonl.gz":
            content = fields(*scenario.observed(path.parent))
        else:
            content = "exists"
        found[path.relative_to(folder).as_posix()] = content
    return found


def _columns(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as lines:
        return next(csv.reader(lines))


def reading_commands():
    """What the commands that read the released store print."""
    lines = [
        "rounds",
        "show",
        "show latest D06-001",
        "show latest D06",
        "diff",
        "search battery",
        "trend battery",
        "channels list",
        "status",
        "verify",
        "archive --dry-run --retain-days 1 --as-of 2026-03-20",
        "site site",
        "doctor --offline",
        "mcp",
        "study methods",
    ]
    found = {f"{line} --json": fields(json_output(*line.split())) for line in lines}
    signal = tcx.open_store().read().signals[0].id
    found["show SIGNAL --json"] = fields(json_output("show", "latest", signal))
    found["an error, with --json"] = fields(json_output("show", "1999-01-01", codes=[2]))
    for line in ("show", "trend battery"):
        output(*line.split(), "--output", "table.csv")
        found[f"{line} --csv"] = _columns("table.csv")
    gauges = re.findall(r"^tcx_\w+", output("status", "--prometheus"), re.MULTILINE)
    found["status --prometheus"] = dict.fromkeys(gauges, "gauge")
    return found


def writing_commands():
    """What the commands that make a catalog, a config and rounds print."""
    Path("feeds.txt").write_text("https://other.example/feed\n" * 2, "utf-8")
    run = "--catalog own --root own-store --as-of 2026-03-20"
    with Server({"/feed": FEED}) as server:
        lines = {
            "init": "--config new.yaml",
            "channels check": f"{server.url('/feed')} --as-of 2026-03-20",
            "channels add": f"{server.url('/feed')} --catalog own --as-of 2026-03-20",
            "channels import": "feeds.txt --catalog imported",
            "collect": run,
            "full": run,
            "analyze": run,
        }
        return {
            f"{command} --json": fields(json_output(*command.split(), *rest.split()))
            for command, rest in lines.items()
        }


def store_files():
    scenario.run_night(scenario.NEXT_NIGHT)
    return files(".tcx", "index.yaml", "latest/*")


def workspace():
    printed = scenario.make_workspace("new")
    printed["study run"] = json_output("study", "run", "--workspace", "new", "--yes")
    found = {f"{command} --json": fields(document) for command, document in printed.items()}
    found |= files("new", "[!.]*.*", "code/*.py", "05_paper/main.tex")
    papers = Path("new/hypotheses/translated").glob("*.json")
    found["hypotheses/translated/*"] = fields(*(json.loads(path.read_bytes()) for path in papers))
    return found | {"evidence.csv": _columns("new/evidence.csv")}


def mcp():
    """The tools' arguments and answers, asked over stdio as a client asks."""
    given = {
        "get_item": {"item_id": "D06-001"},
        "get_signal": {"signal": tcx.open_store().read().signals[0].id},
        "search": {"query": "battery"},
        "trend": {"term": "battery"},
    }
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    command = [sys.executable, "-m", "tcx", "mcp", "--root", Path(".tcx").absolute()]
    with subprocess.Popen(command, cwd=PROJECT, **pipes) as server:

        def send(**message):
            print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)

        def ask(method, **params):
            send(id=method + params.get("name", ""), method=method, params=params)
            return json.loads(server.stdout.readline())["result"]

        client = {"name": "test", "version": "1"}
        ask("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
        send(method="notifications/initialized")
        found = {}
        for tool in ask("tools/list")["tools"]:
            name, arguments = tool["name"], tool["inputSchema"].get("properties", {})
            answer = ask("tools/call", name=name, arguments=given.get(name, {}))
            found[name] = {
                "arguments": {
                    key: {"default": value["default"]} if "default" in value else {}
                    for key, value in arguments.items()
                },
                "answer": fields(answer.get("structuredContent", "an error")),
            }
    return found


# Each runs in a fresh copy of the released store.
PARTS = [
    commands,
    settings,
    schemas,
    api,
    reading_commands,
    writing_commands,
    store_files,
    workspace,
    mcp,
]
