from itertools import combinations

from tests.accuracy.rounds import assert_floors, entries_by_title, labelled, make_round, share

# Release 0.1.0's figure is beside each.
FLOORS = {
    "precision of pairs": 0.83,  # 0.855
    "recall of pairs in one language": 0.7,  # 0.729
    "recall of pairs across languages": 0.4,  # 0.409
}
# With the default sentence model.
MODEL_FLOORS = {
    "precision of pairs": 0.86,  # 0.863
    "recall of pairs in one language": 0.9,  # 0.953
    "recall of pairs across languages": 0.85,  # 0.909
}


def test_grouping_keeps_its_accuracy(tmp_path):
    assert_floors(measure(tmp_path), FLOORS)


def test_grouping_with_the_model_keeps_its_accuracy(tmp_path, real_model):
    assert_floors(measure(tmp_path, real_model), MODEL_FLOORS)


def measure(folder, embedder=None):
    rows = labelled("stories.tsv")
    # An event's reports come from different channels. All fall within two days, so that dates
    # cannot tell look-alike events apart.
    posts = [(number, number % 2, row["title"]) for number, row in enumerate(rows)]
    entries = entries_by_title(make_round(folder, posts, embedder))

    joined, within, across = [], [], []
    for first, second in combinations(rows, 2):
        same_story = entries[first["title"]]["story_id"] == entries[second["title"]]["story_id"]
        same_event = first["event"] == second["event"]
        if same_story:
            joined.append(same_event)
        if same_event:
            (within if first["language"] == second["language"] else across).append(same_story)

    return {
        "precision of pairs": share(joined),
        "recall of pairs in one language": share(within),
        "recall of pairs across languages": share(across),
    }
