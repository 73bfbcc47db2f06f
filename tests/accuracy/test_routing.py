from tests.accuracy.rounds import assert_floors, entries_by_title, labelled, make_round, share

# Release 0.1.0's figure is beside each.
FLOORS = {
    "precision": 0.97,  # 0.994
    "recall in English": 0.82,  # 0.842
    "recall in other languages": 0.86,  # 0.886
    "recall of the worst domain": 0.6,  # 0.692
    "off-topic headlines left out": 0.93,  # 0.969
}


def test_routing_keeps_its_accuracy(tmp_path):
    rows = labelled("routing.tsv")
    # Every channel gets every domain, so that a channel says nothing about its headlines.
    posts = [(number, number % 5, row["title"]) for number, row in enumerate(rows)]
    entries = entries_by_title(make_round(tmp_path, posts))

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
    figures = {
        "precision": share(given),
        "recall in English": share(found for _, language, found in wanted if language == "en"),
        "recall in other languages": share(
            found for _, language, found in wanted if language != "en"
        ),
        "recall of the worst domain": min(by_domain),
        "off-topic headlines left out": share(off_topic),
    }
    assert_floors(figures, FLOORS)
