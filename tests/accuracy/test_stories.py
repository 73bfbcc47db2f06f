from itertools import combinations

from tests.accuracy.rounds import assert_floors, entries_by_title, labelled, make_round, share

# Release 0.1.0's figure is beside each.
FLOORS = {
    "precision of pairs": 0.83,  # 0.855
    "recall of pairs in one language": 0.7,  # 0.729
    "recall of pairs across languages": 0.4,  # 0.409
}


def test_grouping_keeps_its_accuracy(tmp_path):
    rows = labelled("stories.tsv")
    # An event's reports come from different channels. All fall within two days, so that dates
    # cannot tell look-alike events apart.
    posts = [(number, number % 2, row["title"]) for number, row in enumerate(rows)]
    entries = entries_by_title(make_round(tmp_path, posts))

    joined, within, across = [], [], []
    for first, second in combinations(rows, 2):
        same_story = entries[first["title"]]["story_id"] == entries[second["title"]]["story_id"]
        same_event = first["event"] == second["event"]
        if same_story:
            joined.append(same_event)
        if same_event:
            (within if first["language"] == second["language"] else across).append(same_story)

    figures = {
        "precision of pairs": share(joined),
        "recall of pairs in one language": share(within),
        "recall of pairs across languages": share(across),
    }
    assert_floors(figures, FLOORS)
