from tests.accuracy.rounds import assert_floors, entries_by_title, labelled, make_round, share

# Release 0.1.0's figure is beside each.
FLOORS = {
    "precision": 0.97,  # 0.994
    "recall in English": 0.82,  # 0.842
    "recall in other languages": 0.86,  # 0.886
    "recall of the worst domain": 0.6,  # 0.692
    "off-topic headlines left out": 0.93,  # 0.969
}
# With the default sentence model.
MODEL_FLOORS = {
    "precision": 0.94,  # 0.961
    "recall in English": 0.9,  # 0.930
    "recall in other languages": 0.93,  # 0.971
    "recall of the worst domain": 0.7,  # 0.786
    "off-topic headlines left out": 0.93,  # 0.969
}


def test_routing_keeps_its_accuracy(tmp_path):
    assert_floors(measure(tmp_path), FLOORS)


def test_routing_with_the_model_keeps_its_accuracy(tmp_path, real_model):
    assert_floors(measure(tmp_path, real_model), MODEL_FLOORS)


def measure(folder, embedder=None):
    rows = labelled("routing.tsv")
    # Every channel gets every domain, so that a channel says nothing about its headlines.
    posts = [(number, number % 5, row["title"]) for number, row in enumerate(rows)]
    entries = entries_by_title(make_round(folder, posts, embedder))

    given, wanted, off_topic = [], [], []
    for row in rows:
        routed = entries[row["title"]]["domain_ids"]
        labels = [] if row["domains"] == "none" else row["domains"].split(",")
        given += [domain in labels for domain in routed]
        wanted += [(domain, row["language"], domain in routed) for domain in labels]
        if not labels:
            off_topic.append(not routed)

    by_domain = [
        share(found for domain, _, found in wanted if domain == f"D{n:02}") for n in range(1, 15)
    ]
    return {
        "precision": share(given),
        "recall in English": share(found for _, language, found in wanted if language == "en"),
        "recall in other languages": share(
            found for _, language, found in wanted if language != "en"
        ),
        "recall of the worst domain": min(by_domain),
        "off-topic headlines left out": share(off_topic),
    }
