"""Stage 4: write the paper's files."""

from tcx.errors import InputError
from tcx.llm.question import RejectedError
from tcx.research.study.charts import draw_chart
from tcx.research.study.data.dataset import profile, whole_tables
from tcx.research.study.files import ARGUMENT, PAPER, PAPER_PDF, PAPER_TEX
from tcx.research.study.paper.argument import Argument, ask_for_prose, checked_prose, facts_of
from tcx.research.study.paper.background import background_of
from tcx.research.study.paper.content import Paper, answered_parts, compose, with_argument
from tcx.research.study.paper.pdf import compile_paper, render
from tcx.research.study.paper.results import section_of
from tcx.research.study.pipeline.session import Session, set_aside


def write_paper(session: Session) -> None:
    workspace, paper = session.workspace, _paper(session)
    source = render(paper)
    charts = {str(figure.file): figure.chart for figure in paper.figures}
    figures = {file: draw_chart(chart, "pdf") for file, chart in charts.items()}
    files = {f"{PAPER}/{name}": content for name, content in figures.items()}
    files |= {f"{PAPER}/{name}": own for one in paper.results for name, own in one.files.items()}
    files[PAPER_TEX] = source.encode(errors="replace")
    if changed := [name for name in files if session.read(name) != files[name]]:
        # An edited main.tex is kept, and no old PDF stays beside a new source.
        if folder := set_aside(workspace, [PAPER_PDF, *changed]):
            session.outside.progress(f"The earlier paper is kept in {folder}.")
        for name in changed:
            workspace.write(name, files[name])
    compiled = compile_paper(source, figures)
    if compiled.log:
        workspace.write(f"{PAPER}/main.log", compiled.log)
    if compiled.pdf:
        workspace.write(PAPER_PDF, compiled.pdf)
    session.warn([compiled.warning] if compiled.warning else [])


def _paper(session: Session) -> Paper:
    """It prints what the review found and what the data hold, whatever other files claim."""
    workspace, plan, review = session.workspace, session.plan(), session.review()
    results = [
        session.result(task).model_copy(
            update={"verification": review.verification.get(task.id, ())}
        )
        for task in sorted(plan.tasks, key=lambda task: task.id)
    ]
    sections = [section_of(one) for one in results if one.execution_success]
    failed = [one for one in results if not one.execution_success]
    data = tuple(map(profile, whole_tables(session.datasets)))
    analysis = session.analysis().model_copy(update={"data": data})
    background = background_of(workspace)
    paper = compose(session.study, analysis, plan, sections, failed, review, background)
    problem, parts = session.problem(), answered_parts(analysis, sections)
    facts = facts_of(problem, analysis, parts, sections, background)
    argument = workspace.load(ARGUMENT, Argument)
    if argument is None or argument.digests != review.digests:
        consultant = session.consultant()
        prose = parts and ask_for_prose(
            consultant, problem, analysis, sections, review, background, facts
        )
        session.warn(consultant.warnings)
        if not prose:
            return paper
        argument = Argument(prose=prose, written_by=consultant.author, digests=review.digests)
        set_aside(workspace, [ARGUMENT])
        workspace.save(ARGUMENT, argument)
    try:
        checked_prose(argument.prose, facts)
    except RejectedError as error:
        fix = "mend it, or move it away to have it written anew"
        raise InputError.at(workspace.path(ARGUMENT), "", f"cannot be used. {error}", fix) from None
    return with_argument(paper, argument, facts)
