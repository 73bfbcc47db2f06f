"""Define the commands by which an agent works: `tcx tasks`, `tcx skill` and `tcx mcp`."""

import json
import shlex
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn, get_args

import typer

from tcx.cli import options
from tcx.cli.output import print_json, say, tell
from tcx.cli.research import research_extra
from tcx.errors import InputError, TasksOpenError
from tcx.text.english import counted

if TYPE_CHECKING:
    from tcx.app.agent_tasks import AgentSession, Tasks

commands = typer.Typer(
    help="Answer the questions that a command with --agent has left open.",
    epilog="Example: tcx tasks next --workspace heat --json",
    no_args_is_help=True,
    rich_markup_mode=None,
)
top_commands = typer.Typer()

_Workspace = Annotated[
    Path | None,
    typer.Option("--workspace", metavar="DIR", help="A workspace. Default: the rounds' tasks."),
]


@commands.command("next", epilog="Example: tcx tasks next --workspace heat --all --json")
def next_task(
    every: Annotated[bool, typer.Option("--all", help="Give all that are open.")] = False,
    workspace: _Workspace = None,
    root: options.Root = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Print the next open task: its id, kind, instructions, material and schema."""
    tasks = _tasks(workspace, root, config)
    shown = [task.shown() for task in tasks.open()[: None if every else 1]]
    if as_json:
        print_json(shown if every else next(iter(shown), None))
        return
    for task in shown:
        say(f"Task {task['id']}\n{task['instructions']}\n")
        say(f"Material: {json.dumps(task['material'], ensure_ascii=False, indent=1)}\n")
        say(f"Schema: {json.dumps(task['schema'])}\n")
    if not shown:
        say(f"No task is open in {tasks.home}.")


@commands.command(epilog="Example: tcx tasks submit cell-0a1b2c3d4e answer.json --workspace heat")
def submit(
    id: Annotated[str, typer.Argument(metavar="ID", help="The task's id.")],
    file: Annotated[
        Path, typer.Argument(metavar="FILE|-", help="The answer, as JSON. `null` passes.")
    ],
    by: Annotated[
        str, typer.Option("--by", metavar="NAME", help="Who wrote it, for the outputs to say.")
    ] = "agent",
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace an answer that was accepted.")
    ] = False,
    workspace: _Workspace = None,
    root: options.Root = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Check an answer at once. Exits with 1, and says how to mend it, if it is refused."""
    from tcx.inputs.files import read_text, text_of

    tasks = _tasks(workspace, root, config)
    text = text_of(sys.stdin.buffer.read(), Path("stdin")) if str(file) == "-" else read_text(file)
    with research_extra():
        verdict = tasks.submit(id, text, by, replace)
    if as_json:
        print_json(asdict(verdict))
    elif verdict.status == "refused":
        tell("\n- ".join(["Refused. Nothing was changed.", *verdict.reasons]))
    else:
        rest = f"{counted(verdict.open_tasks, 'task')} still open."
        step = rest if verdict.open_tasks else f"Now run: {verdict.then_run}"
        say(f"{verdict.status.capitalize()}. {step}")
    if verdict.status == "refused":
        raise typer.Exit(1)


def hand_over(stop: TasksOpenError, as_json: bool) -> NoReturn:
    """Say that tasks are open and how to go on, and exit with 5."""
    flag = "--root" if stop.again.startswith("tcx analyze") else "--workspace"
    following = shlex.join(["tcx", "tasks", "next", "--all", "--json", flag, str(stop.home)])
    tell(f"{counted(len(stop.ids), 'task')} for an agent. See them with: {following}")
    tell(f"Answer each with `tcx tasks submit`, then run this again: {stop.again}")
    if as_json:
        steps = {"next": following, "then_run": stop.again}
        print_json({"open_tasks": stop.ids, **steps, "exit_code": stop.exit_code})
    raise SystemExit(stop.exit_code)


@contextmanager
def agent_for_rounds(
    root: Path | None, config: Path | None, source: Path | None
) -> Iterator["AgentSession"]:
    """Yield the agent of `tcx analyze`, whose tasks are kept in the root folder."""
    from tcx.app.agent_tasks import Tasks
    from tcx.inputs.config import load_config

    loaded = load_config(config)
    tasks = Tasks(loaded.root(root))
    tasks.prune(loaded.config.storage.retain_cache_days)
    inputs = [source / "news.md" if source.is_dir() else source] if source else []
    with tasks.agent("tcx analyze", options.COMMAND_LINE.get(), inputs) as session:
        yield session


def model_tasks(given: Sequence[str]) -> tuple[str, ...]:
    """Return the names that --task gave, which may be divided by commas."""
    from tcx.model.settings import ModelTask

    names = [name.strip() for text in given for name in text.split(",")]
    if unknown := [name for name in names if name not in get_args(ModelTask)]:
        raise InputError(
            f"There is no task {unknown[0]!r}.", f"use {', '.join(get_args(ModelTask))}"
        )
    return tuple(names)


def _tasks(workspace: Path | None, root: Path | None, config: Path | None) -> "Tasks":
    from tcx.app.agent_tasks import Tasks
    from tcx.app.find_root import find_root

    if workspace and root:
        raise InputError("Tasks belong to one folder.", "give --workspace or --root, not both")
    home = workspace or find_root(root, config)
    if not home.is_dir():
        fix = "give the --workspace or --root of the command that was run with --agent"
        raise InputError(f"{home} is no folder.", fix)
    return Tasks(home)


@top_commands.command(epilog="Example: tcx skill --install .claude/skills/tcx")
def skill(
    install: Annotated[
        Path | None,
        typer.Option("--install", metavar="DIR", help="Write it to DIR/SKILL.md."),
    ] = None,
) -> None:
    """Print the SKILL.md that teaches a coding agent to use tcx."""
    from tcx.defaults import DEFAULTS_DIR
    from tcx.store.disk import failing_as, make_folder, replace_file

    content = (DEFAULTS_DIR / "SKILL.md").read_bytes()
    if install is None:
        say(content.decode().rstrip())
        return
    target = install / "SKILL.md"
    with failing_as(f"Cannot write {target}"):
        if target.exists() and target.read_bytes().splitlines()[:2] != content.splitlines()[:2]:
            fix = f"give tcx a folder of its own, such as {install / 'tcx'}"
            raise InputError(f"{target} is another skill.", fix)
        make_folder(install)
        replace_file(target, content)
    say(f"Wrote {target}.")


@top_commands.command(epilog="Example: tcx mcp --root .tcx --workspace heat")
def mcp(
    root: options.Root = None,
    workspace: Annotated[
        Path | None,
        typer.Option(
            "--workspace",
            metavar="DIR",
            help="Let the client do research there, and read its papers.",
        ),
    ] = None,
    config: options.Config = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Don't serve; print the entry for a client's settings.")
    ] = False,
) -> None:
    """Serve the store to an MCP client, on stdio. Without --workspace, it is read-only."""
    from tcx.app.find_root import find_root
    from tcx.app.mcp_server import build_server, client_settings
    from tcx.inputs.config import config_in_use

    store = find_root(root, config)
    if workspace and workspace.is_file():
        raise InputError(f"{workspace} is a file.", "give --workspace a folder")
    if as_json:
        paths = {"--workspace": workspace, "--config": config_in_use(config)}
        more = [
            part for flag, path in paths.items() if path for part in (flag, str(path.resolve()))
        ]
        print_json(client_settings(store, more))
    elif workspace:
        with research_extra():
            from tcx.research.commands import surroundings
            from tcx.research.mcp_tools import INSTRUCTIONS, WorkspaceTools

        tools = WorkspaceTools(workspace, store, surroundings(config, tell))
        build_server(store, tools.all(), INSTRUCTIONS, config).run("stdio")
    else:
        build_server(store, config=config).run("stdio")
