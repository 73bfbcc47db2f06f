from dataclasses import replace

import numpy as np

from tcx.analyze.meaning import unit_rows
from tcx.analyze.prospects import channel_records, softness
from tests.analyze.scoring_builders import filler, headline, indexed, window
from tests.builders import observation


def shared(channel_id, count, **fields):
    """Stories that the channel and one other carried."""
    return [
        observation(headline(f"{n} {id}"), id, story=f"S-{n}", **fields)
        for n in range(count)
        for id in (channel_id, f"CH-OTHER-{n}")
    ]


def test_a_channels_record_counts_only_in_the_domain_where_it_was_earned():
    lone = [
        *filler(1, 100, "CH-WIRE"),
        *filler(1, 101, "CH-WIRE", domains=("D02",)),
        *filler(1, 102, "CH-BLOG"),
    ]
    index = indexed(window(shared("CH-WIRE", 12) + lone))
    records = channel_records(index)
    at_home, elsewhere, unknown = (records[index[made.story_id]] for made in lone)
    assert at_home > 0.2
    assert elsewhere == unknown == 0


def test_a_lone_report_is_soft_if_those_like_it_never_spread():
    news, tips = shared("CH-WIRE", 40) + filler(1, 100), filler(41, 200, "CH-TIPS")
    made = window(news + tips)
    directions = np.random.default_rng(1).normal(size=(len(made.observations), 16))
    directions[:, 0] = [4 if found in tips else -4 for found in made.observations]
    index = indexed(replace(made, directions=unit_rows(directions.astype(np.float32))))
    rates = softness(index)
    assert rates[index[news[-1].story_id]] < 0.3 < 0.7 < rates[index[tips[0].story_id]]
    assert set(softness(indexed(made)).values()) == {0}
