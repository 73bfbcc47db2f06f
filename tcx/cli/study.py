"""Define `tcx study`, which starts a study, takes it through its stages and reports on it."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from tcx.cli import options
from tcx.cli.output import print_json, say, tell
from tcx.cli.research import research_extra, warn, working_in
from tcx.errors import InputError, TcxError
from tcx.text.english import counted

if TYPE_CHECKING:
    from tcx.research.study.files import Modeling
    from tcx.research.study.methods.common.interface import Method
    from tcx.research.study.pipeline.session import Session
    from tcx.research.study.pipeline.state import State
    from tcx.research.workspace import Workspace

commands = typer.Typer(
    help="From a question and data to a checked study and a paper.",
    epilog="Example: tcx study methods",
    no_args_is_help=True,
    rich_markup_mode=None,
)


Tasks = Annotated[
    list[str] | None,
    typer.Option(
        "--task",
        metavar="KIND:COLUMN",
        help='A task, such as "forecast:sales horizon=6" or "effect:y ~ x + a". May be repeated.',
    ),
]
Plan = Annotated[
    Path | None, typer.Option("--plan", metavar="FILE", help="Tasks, in YAML or JSON.")
]
Template = Annotated[
    Literal["generic", "mcm", "cumcm"] | None,
    typer.Option("--template", case_sensitive=False, help="The paper's layout. Default: generic."),
]
AllowCode = Annotated[
    bool,
    typer.Option("--allow-code", help="Run scripts: your own, and those of a model or an agent."),
]
SetAside = Annotated[
    list[str] | None,
    typer.Option(
        "--set-aside",
        metavar="PART",
        help='Leave a part of the problem unanswered: P2, or "P2: the reason". May be repeated.',
    ),
]


_PROBLEM_HELP = "A text, Markdown or PDF file, the problem itself in quotes, or - for stdin."
_MOST_FOUND = 5
_APPROVE_HINT = (
    "Next: `tcx study approve`, then `tcx study run`; or change it with `tcx study revise`."
)
_WIDEST_LINE = 110


@commands.command(epilog="Example: tcx study new problem.md --data sales.csv --workspace heat")
def new(
    folder: options.Workspace,
    given: Annotated[str | None, typer.Argument(metavar="[PROBLEM]", help=_PROBLEM_HELP)] = None,
    problem: Annotated[
        str | None, typer.Option("--problem", metavar="PROBLEM", help="The same, as a flag.")
    ] = None,
    data: Annotated[
        list[Path] | None,
        typer.Option("--data", metavar="FILE", help="A CSV or xlsx file. May be repeated."),
    ] = None,
    term: Annotated[
        str | None,
        typer.Option("--term", metavar="TERM", help="Study its daily series in the history."),
    ] = None,
    signal: Annotated[
        str | None, typer.Option("--signal", metavar="ID", help="Study a signal's own series.")
    ] = None,
    development: Annotated[
        str | None,
        typer.Option("--development", metavar="ID", help="Study a development's own series."),
    ] = None,
    round_name: Annotated[
        str, typer.Option("--round", metavar="ROUND", help="The round that holds it.")
    ] = "latest",
    root: options.Root = None,
    tasks: Tasks = None,
    plan: Plan = None,
    title: Annotated[
        str | None, typer.Option("--title", metavar="TEXT", help="Of the paper.")
    ] = None,
    template: Template = None,
    decimal: Annotated[
        Literal[".", ","] | None,
        typer.Option("--decimal", help="The data's decimal mark, if unclear."),
    ] = None,
    date_order: Annotated[
        Literal["dmy", "mdy"] | None,
        typer.Option("--date-order", help="Of the data's dates, if unclear."),
    ] = None,
    time_column: Annotated[
        str | None,
        typer.Option("--time-column", metavar="NAME", help="The column that holds the time."),
    ] = None,
    stack: Annotated[
        bool | None,
        typer.Option(
            "--stack/--no-stack",
            help="Make all tables one, or none. Default: those with the same columns.",
        ),
    ] = None,
    join: Annotated[
        list[str] | None,
        typer.Option(
            "--join",
            metavar="COLUMN",
            help="Join the tables on it; A=B if it has two names. May be repeated.",
        ),
    ] = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Start a study from a problem and its data, or from the radar's series for a subject."""
    if given and problem:
        raise InputError("The problem is given twice.", "put it in quotes, or give one file")
    with working_in(folder, config, "tcx study new") as (workspace, outside):
        from tcx.app.find_root import find_root
        from tcx.research.study.data.dataset import profile, whole_tables
        from tcx.research.study.files import Conventions
        from tcx.research.study.pipeline import repository
        from tcx.research.study.pipeline.creation import Request, create_study

        request = Request(
            problem=given or problem,
            data=data or (),
            term=term,
            signal=signal,
            development=development,
            round_name=round_name,
            root=find_root(root, config),
            tasks=tasks or (),
            plan=plan,
            title=title,
            template=template or "generic",
            conventions=Conventions(
                decimal=decimal,
                date_order=date_order,
                time_column=time_column,
                stack="all" if stack else "alike" if stack is None else None,
                join=tuple(join or ()),
            ),
        )
        study, datasets = create_study(workspace, outside, request)
    warn([] if repository.has_git() else [repository.NO_GIT])
    if as_json:
        print_json(study.model_dump(mode="json"))
        return
    say(f"Study started in {folder}: {study.title}")
    for table in map(profile, whole_tables(datasets)):
        say(
            f"  {table.name}: "
            f"{counted(table.rows, 'row')}{f', by {table.frequency}' * bool(table.frequency)}"
        )
        for note in table.notes:
            say(f"    {note}")
    say("Next: `tcx study run`, with the same --workspace.")


@commands.command(epilog="Example: tcx study run --workspace pumps --yes")
def run(
    folder: options.Workspace,
    yes: Annotated[
        bool,
        typer.Option("--yes", help="Do not pause for approval. A failed review still stops it."),
    ] = False,
    allow_code: AllowCode = False,
    set_aside: SetAside = None,
    agent: options.Agent = False,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Go on from where the study stopped, to its next pause."""
    with _open_study(folder, config, "run", allow_code, agent) as session:
        from tcx.research.study.pipeline.run import run_study

        run_study(session, yes, set_aside or ())
    _print_state(folder, as_json)


@commands.command(epilog="Example: tcx study status --workspace pumps")
def status(folder: options.Workspace, as_json: options.Json = False) -> None:
    """Show the stages, and what comes next."""
    _print_state(folder, as_json, with_stages=True)


@commands.command(epilog="Example: tcx study paper --workspace pumps --template mcm")
def paper(
    folder: options.Workspace,
    template: Template = None,
    agent: options.Agent = False,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Write the paper again, once the review has passed."""
    with _open_study(folder, config, "paper", agent=agent) as session:
        from tcx.research.study.pipeline.run import rewrite_paper

        rewrite_paper(session, template)
    _print_state(folder, as_json)


@commands.command(epilog="Example: tcx study approve --workspace pumps")
def approve(
    folder: options.Workspace,
    accept: Annotated[
        bool,
        typer.Option(
            "--accept", help="Take a failed review, or a poor analysis or plan, as it is."
        ),
    ] = False,
    set_aside: SetAside = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Approve the stage that waits. After a failed review, this orders the rework."""
    with _open_study(folder, config, "approve") as session:
        from tcx.research.study.pipeline import decisions

        decided = decisions.approve(session, accept, set_aside or ())
    if as_json:
        print_json(session.state.model_dump(mode="json"))
    else:
        say(decided + " Next: `tcx study run`." * bool(session.state.next_stage))


@commands.command(epilog="Example: tcx study rerun --workspace pumps --task 1")
def rerun(
    folder: options.Workspace,
    number: Annotated[int, typer.Option("--task", metavar="N", help="The task's id.")],
    allow_code: AllowCode = False,
    config: options.Config = None,
) -> None:
    """Solve a task again and print its metrics as JSON. Exits with 1 if the stored ones differ."""
    with _open_study(folder, config, "rerun", allow_code) as session:
        from tcx.research.study.pipeline.run import quiet_libraries
        from tcx.research.study.pipeline.solving import rerun_task

        with quiet_libraries():
            result, difference = rerun_task(session, number)
    print_json({"metrics": result.metrics})
    if difference:
        raise TcxError(f"The stored result differs: {difference}.", "go on with `tcx study run`")
    tell("The stored result is the same.")


@commands.command(epilog="Example: tcx study revise --workspace pumps --task diffusion:sales")
def revise(
    folder: options.Workspace,
    tasks: Tasks = None,
    plan: Plan = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Go back to stage 1, with other tasks, or after a change to the data or the problem."""
    with _open_study(folder, config, "revise") as session:
        from tcx.research.study.pipeline import decisions

        if kept := decisions.revise(session, tasks or [], plan):
            tell(f"The earlier results are kept in {folder / kept}.")
    _print_state(folder, as_json)


@commands.command(epilog="Example: tcx study methods market saturation")
def methods(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[QUERY]", help="Words to search for, or a kind.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """List or search the method library. For one kind, show its options."""
    query = " ".join(words or ())
    with research_extra():
        from tcx.research.study.methods.registry import all_methods, options_described, search

        named = [one for one in all_methods() if one.key == query.lower()]
        found = named or (
            [one for one, _ in search(query)][:_MOST_FOUND] if query else list(all_methods())
        )
    if as_json:
        print_json({"methods": list(map(_method_document, found))})
        return
    for place, group in groupby(found, lambda one: f"{one.domain} → {one.subdomain}"):
        say(place)
        for one in group:
            say(f"  {one.key:<17}{one.summary}")
    for name, description in options_described(named[0]).items() if named else ():
        say(f"    {name:<17}{description}")
    if not found:
        say("No method matches. `tcx study methods` lists them all.")


def _method_document(method: "Method") -> dict[str, object]:
    from tcx.research.study.methods.registry import options_described

    return {
        "kind": method.key,
        "domain": method.domain,
        "subdomain": method.subdomain,
        "name": method.name,
        "summary": method.summary,
        "options": options_described(method),
    }


@contextmanager
def _open_study(
    folder: Path, config: Path | None, command: str, allow_code: bool = False, agent: bool = False
) -> Iterator["Session"]:
    """Lock an existing study and yield its session. Its warnings are printed at the end."""
    from tcx.research.study.pipeline.state import load_state
    from tcx.research.workspace import Workspace

    # First, so that a mistyped folder is not made.
    load_state(Workspace(folder))
    with working_in(folder, config, f"tcx study {command}", agent) as (workspace, outside):
        from tcx.research.study.pipeline.session import Session

        session = Session(workspace, outside, allow_code)
        try:
            yield session
        finally:
            warn(session.warnings)


def _print_state(folder: Path, as_json: bool, with_stages: bool = False) -> None:
    """Print where the study stands."""
    with research_extra():
        from tcx.research.study.pipeline.state import load_state
        from tcx.research.workspace import Workspace

        state = load_state(workspace := Workspace(folder))
        if as_json:
            print_json(state.model_dump(mode="json"))
            return
        for line in (
            *(_stage_lines(state) if with_stages else ()),
            *_outcome_lines(workspace, state),
        ):
            say(line)


def _stage_lines(state: "State") -> Iterator[str]:
    from tcx.research.study.pipeline.state import STAGE_NAMES, STAGES

    for stage in STAGES[1:]:
        waits = ", waits for you" * (stage == state.awaiting)
        yield f"{STAGE_NAMES[stage]:<19}{state.status(stage)}{waits}"
        for number, status in (
            state.stages.stage_3_tasks.items() if stage == "stage_3_solving" else ()
        ):
            yield f"  task {number:<12}{status}"
    for issue in state.known_issues:
        yield f"Known issue in task {issue.source_task}: {issue.detail}"


def _outcome_lines(workspace: "Workspace", state: "State") -> Iterator[str]:
    """Yield the result of the stage that waits for approval, and the next command to run."""
    from tcx.research.study.files import ANALYSIS, MODELING, Analysis, Modeling

    if state.awaiting == "stage_1_analysis" and (analysis := workspace.load(ANALYSIS, Analysis)):
        parts = counted(len(analysis.parts), "part")
        yield f"The analysis scores {analysis.score:g}. The problem has {parts}:"
        yield from (_cut(f"  {part.id}  {part.heading or part.text}") for part in analysis.parts)
        yield from (f"Assumed: {assumption}" for assumption in analysis.assumptions)
        yield _APPROVE_HINT
    elif state.awaiting == "stage_2_modeling" and (plan := workspace.load(MODELING, Modeling)):
        yield from _plan_lines(plan)
        yield _APPROVE_HINT
    elif state.awaiting == "stage_3_5_review" or state.next_stage is None:
        yield from _final_lines(workspace, state)
    else:
        yield "Next: `tcx study run`."


def _plan_lines(plan: "Modeling") -> Iterator[str]:
    yield f"The plan scores {plan.score:g}, and has {counted(len(plan.tasks), 'task')}:"
    for task in plan.tasks:
        options = "".join(f" {name}={value}" for name, value in task.options.items())
        parts = f" (for {', '.join(task.addresses)})" * bool(task.addresses)
        yield _cut(f"  {task.id}. {task.title}{parts}{options}")
    yield from (f"{one.part} is not addressed. {one.reason}" for one in plan.unaddressed)


def _final_lines(workspace: "Workspace", state: "State") -> Iterator[str]:
    from tcx.research.study.files import MODELING, PAPER_PDF, PAPER_TEX, REVIEW, Modeling, Review

    if review := workspace.load(REVIEW, Review):
        verdict = (
            "passed"
            if review.passed
            else "failed and was accepted"
            if review.accepted
            else "failed"
        )
        yield f"The review {verdict}, with {review.total:g} of 100: {workspace.path(REVIEW)}"
        yield review.vouches_for
    if state.next_stage:
        can_rework = review and review.rework_list and state.iteration < state.last_iteration
        step = "`tcx study approve` to rework" if can_rework else "`tcx study revise`"
        yield f"Next: {step}, or `tcx study approve --accept`."
        return
    if not workspace.path(PAPER_TEX).exists():
        yield "The paper is missing. Next: `tcx study run`."
        return
    if (plan := workspace.load(MODELING, Modeling)) and plan.unaddressed:
        parts = ", ".join(one.part for one in plan.unaddressed)
        yield f"Not answered: {parts}. The abstract says so."
    yield f"Paper: {workspace.path(PAPER_PDF if workspace.path(PAPER_PDF).exists() else PAPER_TEX)}"
    if state.awaiting:
        yield "Next: read it, and make it final with `tcx study approve`."


def _cut(line: str) -> str:
    return line if len(line) <= _WIDEST_LINE else f"{line[: _WIDEST_LINE - 1]}…"
