"""From listed items to findings, by code and then by the optional language model."""

from collections.abc import Sequence

from tcx.analyze.changes import changes_since, with_earlier_ids
from tcx.analyze.citing import Citer
from tcx.analyze.coverage import Story
from tcx.analyze.dimensions import analyze_dimensions
from tcx.analyze.scoring.formula import rescore
from tcx.analyze.signals.detection import detect_signals
from tcx.analyze.signals.subjects import Subjects
from tcx.analyze.story_index import StoryIndex
from tcx.analyze.synthesis import synthesize
from tcx.analyze.topics.mining import index_topics
from tcx.app.run import Run
from tcx.inputs.shipped_words import load_vocabulary
from tcx.model.entries import Window
from tcx.model.manifest import ModelUsage
from tcx.model.round import RoundData


def add_findings(
    run: Run, stories: StoryIndex, data: RoundData, groups: Sequence[Sequence[Story]]
) -> RoundData:
    """Add the signals, the dimensions, the synthesis, and what changed since the last round."""
    config, window, items = run.config, stories.window, data.items
    with run.stage("signals"):
        topics = index_topics(window, load_vocabulary(), config.analysis)
        subjects = Subjects(stories, data.developments, groups)
        report = detect_signals(topics, subjects, config.analysis)
        signals = [*report.signals, *report.watch]
        if run.previous:
            signals = with_earlier_ids(signals, run.previous)
    with run.stage("findings"):
        citer, days = Citer(stories, items), config.analysis.recent_days
        names = {persona.id: persona.name for persona in data.personas}
        found = {
            "signals": signals[: len(report.signals)],
            "watch": signals[len(report.signals) :],
            "signal_basis": report.basis,
            "analysis": analyze_dimensions(stories, data.developments, citer, days),
            "synthesis": synthesize(stories, data.developments, items, citer, names, days),
        }
    data = data.model_copy(update=found)
    if not run.previous:
        return data
    return data.model_copy(update={"changes": changes_since(run.previous, data, stories)})


def refine_with_model(
    run: Run, window: Window, data: RoundData, keep_items: bool
) -> tuple[RoundData, ModelUsage | None]:
    """Let the agent or the configured language model, if there is one, improve what it can."""
    config, world = run.config, run.world
    data = _with_earlier_summaries(data, run.previous)
    if not (world.agent or config.llm.is_set):
        return data, None
    from tcx.app.refine.refining import refine_round
    from tcx.llm.client import ModelClient, configured_door

    door = world.agent or configured_door(config.llm, world.environ)
    assert door
    asked = run.request.model_tasks or config.llm.tasks
    with run.stage("model"):
        refined = refine_round(
            data,
            {(o.entry.channel_id, o.entry.title): o.entry.summary for o in window.observations},
            ModelClient(door, run.caches, config.llm.max_calls),
            [task for task in asked if not (keep_items and task == "axes")],
            config.llm.language,
            lambda item, axes: rescore(item, axes, run.setup.personas, config.scoring),
        )
    warnings = [*refined.data.warnings, *refined.warnings]
    return refined.data.model_copy(update={"warnings": warnings}), refined.usage


def _with_earlier_summaries(data: RoundData, previous: RoundData | None) -> RoundData:
    """Keep a development's summary for as long as its timeline has the same headlines."""
    told = {one.id: one for one in (previous.developments if previous else ()) if one.summary}
    developments = []
    for one in data.developments:
        old = told.get(one.id)
        is_same = old and [s.title for s in old.timeline] == [s.title for s in one.timeline]
        fields = {"summary", "summary_by", "summary_story_ids"}
        kept = old.model_dump(include=fields) if old and is_same and not one.summary else {}
        developments.append(one.model_copy(update=kept))
    return data.model_copy(update={"developments": developments})
