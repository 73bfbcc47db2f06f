"""From listed items to findings, by code and then by the optional language model."""

from contextlib import suppress

from tcx.analyze.changes import changes_since
from tcx.analyze.dimensions import analyze_dimensions
from tcx.analyze.scoring.formula import rescore
from tcx.analyze.signals.detection import detect_signals
from tcx.analyze.synthesis import synthesize
from tcx.analyze.topics.mining import index_topics
from tcx.app.run import Run
from tcx.inputs.shipped_words import load_cues, load_vocabulary
from tcx.model.entries import Window
from tcx.model.manifest import ModelUsage
from tcx.model.round import RoundData
from tcx.store.round_folder import DamagedRoundError, RoundFolder


def add_findings(run: Run, window: Window, data: RoundData) -> RoundData:
    """Add the signals, the dimensions, the synthesis, and what changed since the last round."""
    config, items = run.config, data.items
    with run.stage("signals"):
        topics = index_topics(window, load_vocabulary(), config.analysis)
        report = detect_signals(window, topics, config.analysis)
    with run.stage("findings"):
        found = {
            "signals": report.signals,
            "watch": report.watch,
            "signal_basis": report.basis,
            "analysis": analyze_dimensions(window, items, load_cues(), config, topics.labels_of),
            "synthesis": synthesize(window, topics, items, report, config.analysis),
        }
    data = data.model_copy(update=found)
    previous = _previous_round(run)
    return data.model_copy(update={"changes": changes_since(previous, data)}) if previous else data


def refine_with_model(
    run: Run, data: RoundData, keep_items: bool
) -> tuple[RoundData, ModelUsage | None]:
    """Let the configured language model, if there is one, improve what it can."""
    config = run.config
    if not config.llm.base_url:
        return data, None
    from tcx.app.refine.refining import refine_round

    if keep_items:
        tasks = [task for task in config.llm.tasks if task not in ("translate", "axes")]
        config = config.model_copy(update={"llm": config.llm.model_copy(update={"tasks": tasks})})
    with run.stage("model"):
        refined = refine_round(
            data,
            config,
            run.caches,
            rescore=lambda item, axes: rescore(item, axes, run.setup.personas, config.scoring),
            environ=run.world.environ,
        )
    warnings = [*refined.data.warnings, *refined.warnings]
    return refined.data.model_copy(update={"warnings": warnings}), refined.usage


def _previous_round(run: Run) -> RoundData | None:
    if previous := run.past.previous_round(run.setup.domain_set.key):
        with suppress(DamagedRoundError):
            return RoundFolder(run.store.folders[previous]).data()
    return None
