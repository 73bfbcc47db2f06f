"""Run the examples in the README and the docs, and those at the end of each command's help.

Each page gets a scratch folder with the demo's store at .tcx-demo, a store of recent rounds at
.tcx, sample papers, data and a study, and a catalog of the sample web on loopback at .sdx/catalog.
Addresses in the examples are pointed at that web.
A block marked title="not run" is skipped. POSIX only.
"""

import argparse
import json
import math
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import typer
import yaml
from loopback_web import serve_demo_web, serve_sink

from tcx.app.demo import run_demo
from tcx.app.pipeline import make_rounds
from tcx.app.request import RunRequest, World
from tcx.cli.main import app
from tcx.errors import TcxError
from tcx.inputs.catalog import load_catalog
from tcx.inputs.config import default_config, load_config
from tcx.inputs.domain_sets import resolve_domains

PROJECT = Path(__file__).resolve().parent.parent
_BLOCK = re.compile(r"^```(\w*)([^\n]*)\n(.*?)^```", re.MULTILINE | re.DOTALL)

# Fictional papers, for the examples of the research commands.
_TRIAL = """# Heat pumps in old buildings: a field trial

We fitted heat pumps in 240 homes, and compared them with matched controls by regression analysis.
Energy bills fell by 17% in the first winter. Insulation was not measured.
"""
_DESCRIBED = [
    ("heat demand forecasting", "LSTM", "Random forests are left for future work."),
    ("heat demand forecasting", "linear regression", ""),
    ("power demand forecasting", "LSTM", ""),
    ("power demand forecasting", "random forest", ""),
]

# These act on a held channel or an open task. There is none, so they must get as far as saying so.
_REFUSALS = {"tcx channels accept": "is not held back", "tcx tasks submit": "has no task"}
# Stops a daemon soon after it first logs, however long a busy machine takes to start it.
_BRIEFLY = """briefly() {
    : > daemon.log
    "$@" 2> daemon.log &
    until [ -s daemon.log ] || ! kill -0 $!; do sleep 0.2; done
    sleep 3
    cat daemon.log >&2
    kill $!
    wait $!
}
"""

Example = tuple[str, str]


def write_samples(folder: Path) -> None:
    """Write the papers, references and data that the research examples name."""
    files = {
        "heat/sources/trial.md": _TRIAL,
        "zotero.bib": "".join(map(_reference, range(2018, 2026))),
        "problem.md": "# Heat pump sales\n\nForecast the sales of the coming year.\n",
        "answer.json": "null\n",
        "sales.csv": "month,sales\n" + "".join(map(_month, range(60))),
    }
    for number, (problem, method, blind_spot) in enumerate(_DESCRIBED):
        paper = {
            "task_definition": {"research_scenario": problem},
            "core_mechanism": {"foundation": method},
            "research_gap": {"unresolved_blind_spots": blind_spot},
        }
        files[f"heat/hypotheses/translated/{number}.json"] = json.dumps(paper)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content, "utf-8")


def _reference(year: int) -> str:
    title = f"Heat pumps and energy bills in the winter of {year}"
    return f"@article{{heat{year}, title = {{{title}}}, year = {{{year}}}}}\n"


def _month(number: int) -> str:
    sales = 900 * math.exp(-(((number - 42) / 22) ** 2)) + 40 + 15 * math.sin(number * 2.3)
    return f"{2021 + number // 12}-{number % 12 + 1:02},{sales:.0f}\n"


def examples_in(page: Path) -> list[Example]:
    blocks = _BLOCK.findall(page.read_text("utf-8"))
    return [(kind, code) for kind, marks, code in blocks if "not run" not in marks]


def help_examples(command: Any) -> Iterator[list[Example]]:
    """Yield one list for each command, which must have an example."""
    yield [("sh", (command.epilog or "exit 1 # no example").removeprefix("Example: "))]
    for inner in getattr(command, "commands", {}).values():
        yield from help_examples(inner)


def prepare(folder: Path, catalog: Path) -> None:
    shutil.copytree(catalog, folder / ".sdx" / "catalog")
    shutil.copytree(PROJECT / "scripts", folder / "scripts")
    write_samples(folder)
    run_demo(folder / ".tcx-demo", lambda event: None)
    for day in (datetime.now(UTC).date() - timedelta(days=ago) for ago in (14, 0)):
        request = RunRequest((catalog,), root=folder / ".tcx", as_of=day, all_channels=True)
        list(make_rounds("full", request, World()))
    # The study is left at its last pause, where every command of a study has something to do.
    steps = ("new problem.md --data sales.csv", "run", "approve", "run", "approve", "run")
    commands = [
        "channels export --output feeds.opml",
        *(f"study {s} --workspace pumps" for s in steps),
    ]
    for command in commands:
        subprocess.run(
            [sys.executable, "-m", "tcx", *command.split()],
            cwd=folder,
            check=True,
            capture_output=True,
        )


def localised(script: str, site: str, sink: str) -> str:
    """Rewrite an example so that it stays on loopback and comes to an end."""
    script = re.sub(r"--catalog builtin", "--catalog .sdx/catalog", script)
    script = re.sub(
        r"(?m)^(tcx channels .*?)(https://)?example\.\w+[\w/.]*", rf"\g<1>{site}", script
    )
    # The sample web has one dead channel on purpose, for which a check of all must exit with 1.
    script = re.sub(
        r"(?m)^tcx channels check *(#.*)?$", "tcx channels check || test $? = 1", script
    )
    script = re.sub(
        r"(?m)^tcx research (questions|reading-list)",
        r"\g<0> --offline --library zotero.bib",
        script,
    )
    script = re.sub(r"\b(CH|BI)-\d{4}\b", "DEMO-01", script)
    script = re.sub(r'(TCX_NOTIFY_URLS=)".*"', rf"\1json://{sink}/", script)
    script = re.sub(r'(TCX_HEARTBEAT_URL=)".*"', rf"\1http://{sink}/", script)
    for command, said in _REFUSALS.items():
        script = re.sub(rf"(?m)^{command} [^#\n]*", rf"\g<0> 2>&1 | grep '{said}' ", script)
    return _BRIEFLY + re.sub(r"(?m)^tcx daemon", "briefly tcx daemon", script)


def check_yaml(code: str, folder: Path) -> None:
    content, file = yaml.safe_load(code), folder / "example.yaml"
    file.write_text(code, "utf-8")
    keys = set(content) if isinstance(content, dict) else set()
    if keys & set(type(default_config()).model_fields):
        load_config(file)
    elif keys & {"domains", "domain_set"}:
        resolve_domains(str(file))


def first_failure(examples: list[Example], start: Path, site: str, sink: str) -> str | None:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("TCX_")}
    environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment |= {"TCX_NOTIFY_URLS": f"json://{sink}/", "TCX_HEARTBEAT_URL": f"http://{sink}/"}
    environment["TCX_SENTENCE_MODEL"] = "none"
    # Should an example name a real site after all, the request ends at our own server.
    proxies = {
        "http_proxy": f"http://{sink}",
        "https_proxy": f"http://{sink}",
        "no_proxy": "127.0.0.1",
    }
    environment |= proxies | {name.upper(): value for name, value in proxies.items()}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(start, Path(scratch) / "page"))
        for kind, code in examples:
            if kind == "yaml":
                try:
                    check_yaml(code, folder)
                except (TcxError, yaml.YAMLError) as error:
                    return f"{code}\n{error}"
            elif kind in ("sh", "python"):
                shell = ["bash", "-exc", localised(code, site, sink)]
                command = shell if kind == "sh" else [sys.executable, "-c", code]
                done = subprocess.run(
                    command,
                    cwd=folder,
                    env=environment,
                    input=b"",
                    capture_output=True,
                    timeout=300,
                )
                if done.returncode:
                    printed = done.stdout[-500:] + done.stderr[-1500:]
                    return f"{code}\n{printed.decode(errors='replace')}"
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", type=Path, help="default: every page, and the help")
    chosen = parser.parse_args().pages
    pages = [
        examples_in(page) for page in chosen or [PROJECT / "README.md", *PROJECT.glob("docs/*.md")]
    ]
    if not chosen:
        pages += help_examples(typer.main.get_command(app))
    with (
        tempfile.TemporaryDirectory() as scratch,
        serve_demo_web(Path(scratch) / "catalog", datetime.now(UTC).date()) as catalog,
        serve_sink() as sink,
        ThreadPoolExecutor(2) as pool,
    ):
        start = Path(scratch) / "start"
        os.environ["TCX_SENTENCE_MODEL"] = "none"
        prepare(start, catalog)
        site = load_catalog([catalog]).channels["DEMO-01"].url
        found = pool.map(lambda page: first_failure(page, start, site, sink), filter(None, pages))
        failures = [failure for failure in found if failure]
    ran = sum(kind in ("sh", "python", "yaml") for page in pages for kind, _ in page)
    print(*failures, f"{ran} examples, {len(failures)} of them failing", sep="\n\n")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
