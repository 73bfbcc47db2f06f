"""Stage 4: write the paper's files."""

from tcx.research.reading.stored import READING_LIST, ReadingList
from tcx.research.study.charts import draw_chart
from tcx.research.study.data.dataset import profile
from tcx.research.study.files import PAPER, PAPER_PDF, PAPER_TEX
from tcx.research.study.paper.content import compose
from tcx.research.study.paper.pdf import compile_paper, render
from tcx.research.study.pipeline.attempt import stored_result
from tcx.research.study.pipeline.session import Session, set_aside


def write_paper(session: Session) -> None:
    workspace, plan = session.workspace, session.plan()
    tasks = {task.id: task for task in plan.tasks}
    review = session.review()
    results = [
        stored_result(session, tasks[n]).model_copy(
            update={"verification": review.verification.get(n, ())}
        )
        for n in sorted(tasks)
    ]
    data = tuple(map(profile, session.datasets.values()))
    analysis = session.analysis().model_copy(update={"data": data})
    reading = workspace.load(READING_LIST, ReadingList)
    papers = reading.papers if reading else ()
    paper = compose(session.study, analysis, plan, results, review, papers)
    source = render(paper)
    figures: dict[str, bytes] = {
        figure.file: draw_chart(figure.chart, "pdf")
        for section in (*paper.results, *paper.sensitivity)
        for figure in section.figures
    }
    files = {f"{PAPER}/{name}": content for name, content in figures.items()}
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
