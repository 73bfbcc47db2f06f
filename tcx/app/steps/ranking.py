"""From a window's stories to its developments and its listed items."""

from collections.abc import Mapping, Sequence

from tcx.analyze.developments.ranking import LINKED_FOR, Developments, find_developments
from tcx.analyze.selection.items import Panel, list_items
from tcx.analyze.selection.lenses import lens_phrases
from tcx.analyze.story_index import StoryIndex
from tcx.app.run import Run
from tcx.inputs.shipped_words import load_cues, load_vocabulary
from tcx.model.entries import Window
from tcx.model.round import Development, Item


def index_stories(run: Run, window: Window) -> StoryIndex:
    return StoryIndex(window, load_cues(), load_vocabulary(), run.config.report.languages)


def follow_developments(
    run: Run, stories: StoryIndex, story_merges: Mapping[str, str]
) -> Developments:
    """Find the developments, under the ids that earlier rounds gave them."""
    previous = run.previous.developments if run.previous else []
    known = run.past.developments(run.setup.domain_set.key, run.today - LINKED_FOR)
    recent_days = run.config.analysis.recent_days
    return find_developments(stories, previous, story_merges, recent_days, known)


def choose_items(run: Run, stories: StoryIndex, developments: Sequence[Development]) -> list[Item]:
    personas = run.setup.personas
    vectors = run.vectors.of(lens_phrases(personas.personas.values()))
    panel = Panel(personas, run.setup.assignment, vectors)
    return list_items(stories, developments, panel, run.config, run.round_id)
