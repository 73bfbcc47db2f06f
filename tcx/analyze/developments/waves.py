"""Find a second step inside a big story: the fine, and a day later the threat in reply.

Reports of both are so alike that they join as one story, but each wave is more alike in itself.
"""

import numpy as np

from tcx.analyze.arrays import Floats, number
from tcx.analyze.coverage import Story, day_of, language_in, part_of
from tcx.analyze.story_index import StoryIndex, is_plain
from tcx.text.words import content_words

_LEAST_PUBLISHERS, _LEAST_IN_A_WAVE = 5, 3
# A story with more reports is a flood, and the work grows with their square.
_MOST_REPORTS = 200
# How much nearer reports are within the waves than across, times the root of their effective size.
_CLEAR_TURN = 0.07


def waves_of(index: StoryIndex, story: Story) -> list[Story]:
    """Return the story's two waves, the better covered first, or else the story alone."""
    window, count = index.window, len(story.rows)
    is_big = len(story.publishers) >= _LEAST_PUBLISHERS and count <= _MOST_REPORTS
    if window.directions is None or not is_big:
        return [story]
    entries = [observation.entry for observation in story.observations]
    cuts = [
        cut
        for cut in range(_LEAST_IN_A_WAVE, count - _LEAST_IN_A_WAVE + 1)
        if day_of(entries[cut // 2]) != day_of(entries[(cut + count) // 2])
    ]
    own = window.directions[story.rows].astype(np.float64)
    nearness = _beyond_language(own @ own.T, [language_in(e, window.channels) for e in entries])
    turns = {cut: turn for cut in cuts if (turn := _turn(nearness, cut)) >= _CLEAR_TURN}
    for cut in sorted(turns, key=turns.__getitem__, reverse=True):
        waves = [part_of(story, part, window) for part in (slice(cut), slice(cut, None))]
        if _are_steps(index, waves):
            return sorted(waves, key=lambda wave: -len(wave.publishers))
    return [story]


def _are_steps(index: StoryIndex, waves: list[Story]) -> bool:
    first, second = (index.shown_by(wave).entry for wave in waves)
    return (
        day_of(first) < day_of(second)
        # With only a company's name in common, they are two events that joined by mistake.
        and len(content_words(first.title) & content_words(second.title)) > 1
        and not any(index.says_again(second, earlier.entry) for earlier in waves[0].observations)
        and all(len(wave.publishers) >= _LEAST_IN_A_WAVE for wave in waves)
        and all(index.is_readable(entry) and is_plain(entry.title) for entry in (first, second))
    )


def _beyond_language(cosines: Floats, languages: list[str]) -> Floats:
    """Take off what is usual within and across languages, since the news goes round the world."""
    codes, _ = number(languages)
    is_pair, is_shared = ~np.eye(len(codes), dtype=bool), codes[:, None] == codes
    for kind in (is_pair & is_shared, ~is_shared):
        cosines[kind] -= cosines[kind].sum() / max(kind.sum(), 1)
    return cosines * is_pair


def _turn(nearness: Floats, cut: int) -> float:
    rest = len(nearness) - cut
    within = nearness[:cut, :cut].sum() + nearness[cut:, cut:].sum()
    gap = within / (cut * (cut - 1) + rest * (rest - 1)) - nearness[:cut, cut:].mean()
    return round(float(gap * np.sqrt(cut * rest / len(nearness))), 4)
