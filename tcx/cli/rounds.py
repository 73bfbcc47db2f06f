"""Define the commands that make rounds: full, collect, analyze and demo."""

import gc
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from tcx.cli import options
from tcx.cli.output import print_json, stopping_on_signals, writing_results
from tcx.cli.tasks import agent_for_rounds, model_tasks

if TYPE_CHECKING:
    from tcx.app.request import RoundResult

commands = typer.Typer()

_GATE_FAILED = 3


def _add_collecting_command(mode: Literal["full", "collect"], summary: str, example: str) -> None:
    """Register `tcx full` or `tcx collect`, which take the same flags."""

    @commands.command(mode, help=summary, epilog=f"Example: {example}")
    def command(
        catalog: options.Catalog = None,
        domains: options.Domains = None,
        personas: options.Personas = None,
        config: options.Config = None,
        root: options.Root = None,
        as_of: options.AsOf = None,
        seed: options.Seed = None,
        all_channels: options.AllChannels = False,
        no_latest: options.NoLatest = False,
        output: options.Output = None,
        rounds: options.Rounds = None,
        strict: options.Strict = False,
        wait: options.Wait = False,
        no_notify: Annotated[
            bool,
            typer.Option(
                "--no-notify", hidden=mode != "full", help="Send no digest, alert or heartbeat."
            ),
        ] = False,
        as_json: options.Json = False,
    ) -> None:
        # Looking for cycles among the modules as they load takes a tenth of a second.
        gc.set_threshold(50_000)
        from tcx.app.pipeline import make_rounds
        from tcx.app.request import RunRequest, World
        from tcx.cli.rounds_text import show_progress
        from tcx.daemon.notify.announcer import make_and_announce

        request = RunRequest(
            catalog=tuple(catalog or ()),
            domains=tuple(domains) if domains else None,
            personas=personas,
            config=config,
            root=root,
            as_of=as_of,
            seed=seed,
            all_channels=all_channels,
            no_latest=no_latest,
            output=output,
            rounds=rounds,
            wait=wait,
        )
        with stopping_on_signals(), show_progress() as on_event:
            world = World(on_event=on_event)
            if mode == "full" and not no_notify:
                results = make_and_announce(request, world)
            else:
                results = list(make_rounds(mode, request, world))
        _finish(results, strict, as_json)


_add_collecting_command(
    "full", "Collect, analyse and publish a round.", 'tcx full --domains "AI,quantum,shipping"'
)
_add_collecting_command(
    "collect", "Collect a round without analysing it.", "tcx collect --all-channels"
)


@commands.command(epilog="Example: tcx analyze --input .tcx/latest")
def analyze(
    source: Annotated[
        Path | None,
        typer.Option(
            "--input",
            metavar="news.md|ROUND_DIR",
            help="What to analyse; a round's id works too. Default: the newest round.",
        ),
    ] = None,
    catalog: options.Catalog = None,
    domains: Annotated[str | None, typer.Option("--domains", hidden=True)] = None,
    personas: options.Personas = None,
    config: options.Config = None,
    root: options.Root = None,
    as_of: options.AsOf = None,
    seed: Annotated[int | None, typer.Option("--seed", hidden=True)] = None,
    no_latest: options.NoLatest = False,
    output: options.Output = None,
    strict: options.Strict = False,
    wait: options.Wait = False,
    agent: options.Agent = False,
    task: Annotated[
        list[str] | None,
        typer.Option(
            "--task",
            metavar="NAME",
            help="Ask a model or agent only this. May be repeated. Default: llm.tasks.",
        ),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Analyse a stored round or any news.md, offline, as a new round."""
    from tcx.app.reanalysis import analyze_input
    from tcx.app.request import RunRequest, World
    from tcx.cli.rounds_text import show_progress

    request = RunRequest(
        catalog=tuple(catalog or ()),
        domains=domains,
        personas=personas,
        config=config,
        root=root,
        as_of=as_of,
        seed=seed,
        no_latest=no_latest,
        output=output,
        wait=wait,
        model_tasks=model_tasks(task or ()),
    )
    with (
        stopping_on_signals(),
        show_progress() as on_event,
        agent_for_rounds(root, config, source) if agent else nullcontext() as session,
    ):
        result = analyze_input(source, request, World(on_event=on_event, agent=session))
    _finish([result], strict, as_json)


@commands.command(epilog="Example: tcx demo")
def demo(
    root: Annotated[
        Path, typer.Option("--root", metavar="DIR", help="The demo's own folder.")
    ] = Path(".tcx-demo"),
    as_json: options.Json = False,
) -> None:
    """Make a round from fictional news, offline."""
    from tcx.app.demo import run_demo
    from tcx.cli.rounds_text import show_progress

    with stopping_on_signals(), show_progress() as on_event:
        result = run_demo(root, on_event)
    _finish([result], strict=False, as_json=as_json)


def _finish(results: list["RoundResult"], strict: bool, as_json: bool) -> None:
    """Print the summary of each round. With `strict`, exit with 3 if one failed a gate."""
    from tcx.cli.rounds_text import print_summary, summary_document

    if as_json:
        documents = [summary_document(result) for result in results]
        print_json(documents[-1] | {"rounds": [document["round_id"] for document in documents]})
    else:
        with writing_results():
            for result in results:
                print_summary(result)
            sys.stdout.flush()
    if strict and any(result.data.verdict == "failed" for result in results):
        raise typer.Exit(_GATE_FAILED)
