"""A user's store and research workspace, made from the fictional data in inputs/.

The release ran these steps to write released.tar.xz. The tests run them again with today's code.
Every step works in the current folder.
"""

import csv
import gzip
import io
import json
import os
import shutil
import tarfile
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from datetime import UTC, date, datetime
from pathlib import Path
from unittest import mock

from tcx.cli.main import main
from tests.mini_web import MiniWeb, Post

HERE = Path(__file__).parent
ARCHIVE = HERE / "released.tar.xz"
INPUTS = HERE / "inputs"
NIGHTS = [date(2026, 1, 9), date(2026, 3, 10), date(2026, 3, 20)]
NEXT_NIGHT = date(2026, 3, 21)
QUESTION = "Do heat pumps lower energy bills?"
TASK = "linear_program maximize=3x + 5y subject_to=x <= 4; 3x + 2y <= 18"


def output(*arguments, codes=(0,)):
    """Run a command in this process, and return what it printed."""
    out, err, code = io.StringIO(), io.StringIO(), 0
    with redirect_stdout(out), redirect_stderr(err):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code or 0
    assert code in codes, f"tcx {arguments} exited with {code}:\n{out.getvalue()}{err.getvalue()}"
    return out.getvalue()


def json_output(*arguments, codes=(0,)):
    return json.loads(output(*arguments, "--json", codes=codes))


def observed(round_folder):
    with gzip.open(Path(round_folder, "observed.jsonl.gz"), "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


@contextmanager
def inside(folder):
    """Work in `folder`, with no notification targets, and with git but not TeX, which is slow."""
    programs = folder.parent / f"{folder.name}-bin"
    programs.mkdir(exist_ok=True)
    git = shutil.which("git")
    if git and os.name == "posix" and not (programs / "git").exists():
        (programs / "git").symlink_to(git)
    variables = {"PATH": str(programs), "TCX_NOTIFY_URLS": "", "TCX_HEARTBEAT_URL": ""}
    with chdir(folder), mock.patch.dict(os.environ, variables):
        yield folder


def unpack(folder):
    with tarfile.open(ARCHIVE) as archive:
        archive.extractall(folder, filter="data")
    return folder


def web_on(day):
    """Six feeds, a page of undated links and a dead site, as they are on `day`."""
    web = MiniWeb(Path(), sites=8)
    sites = {site.id: site for site in web.sites}
    for site in web.sites:
        site.posts.clear()
    with (INPUTS / "news.tsv").open(encoding="utf-8") as lines:
        for number, row in enumerate(csv.DictReader(lines, delimiter="\t")):
            published = datetime.fromisoformat(row["date"]).replace(hour=9, tzinfo=UTC)
            if published.date() <= day:
                # A tracking parameter and a guid, since both bear on an entry's id.
                path = f"/news/{number}.html?utm_source=feed"
                post = Post(row["title"], path, published, guid=f"post-{number}")
                sites[row["channel"]].posts.append(post)
    sites["CH-07"].listing = True
    for number, subject in enumerate(["solar power", "wind power", "nuclear power", "the grid"]):
        title = f"Our guide to {subject}, and what it costs"
        sites["CH-07"].posts.append(Post(title, f"/news/guide-to-energy-{number}.html", None))
    sites["CH-08"].status = 404
    return web


def run_night(day):
    web = web_on(day)
    web.run(as_of=day, domains=None, config=Path("tcx.yaml"), all_channels=True)
    return web


def make_store():
    shutil.copy(INPUTS / "tcx.yaml", "tcx.yaml")
    for day in NIGHTS:
        run_night(day)


def make_workspace(folder):
    """Go as far as a study's approved plan. Returns each command's JSON."""
    shutil.copytree(INPUTS / "sources", Path(folder, "sources"))
    for name in ("notes.txt", "library.csv"):
        shutil.copy(INPUTS / name, name)
    offline = ["--library", "library.csv", "--offline"]
    printed = {}

    def step(command, *arguments):
        printed[command] = json_output(*command.split(), "--workspace", folder, *arguments)

    step("research questions", "--text", "notes.txt", *offline)
    step("research reading-list", "--question", QUESTION, *offline)
    step("research extract", "--column", "Sample: How many homes were studied?")
    step("research extract", "--column", "Saving: How much did bills fall?", "--papers")
    step("research extract", "--set", "trial.md", "Saving", "18%")
    step("research matrix")
    step("study new", "--task", TASK, "--title", "The best mix of two heaters")
    for _ in range(2):
        step("study run")
        step("study approve")
    step("study status")
    return printed
