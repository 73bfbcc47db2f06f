import numpy as np

from tcx.analyze.meaning import unit_rows
from tests.analyze.scoring_builders import filler, indexed, window
from tests.builders import observation


def test_a_word_that_the_model_does_not_know_gets_the_meaning_of_the_stories_that_use_it():
    titles = [f"zyclopod {word}" for word in ("sickens", "spreads", "traced", "returns")]
    made = [observation(title, f"CH-{n}", 9 - n) for n, title in enumerate(titles)] + filler(40, 9)
    meanings = np.random.default_rng(0).normal(size=(len(made), 64)).astype(np.float32)
    meanings[:3] += 3 * meanings[-1].copy()
    index = indexed(window(made, directions=unit_rows(meanings)))
    known, unknown, other = (index.position[made[at].story_id] for at in (0, 3, 10))
    meaning, subject = index.vectors.meaning, index.vectors.subject
    assert meaning[known] @ meaning[unknown] < 0.3
    assert subject[known] @ subject[unknown] > 0.6 > subject[known] @ subject[other]
