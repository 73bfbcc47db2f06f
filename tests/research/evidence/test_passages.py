from tcx.research.evidence.passages import Retriever


def test_retrieval_knows_abbreviations_kinds_of_answer_and_the_bibliography():
    filler = "Lamps were lit along the road. " * 25
    pages = [
        f"A trial\nWe measured quality of life (QoL) with a form. {filler}",
        f"Methods\nA total of 48 patients were enrolled. {filler}",
        f"Results\nQoL was significantly higher (p = 0.01). {filler}",
        "References\nHolm A (2001). The effect on quality of life, and sample size.",
    ]
    retriever = Retriever(pages)
    assert retriever.ranked("What was the effect on quality of life?")[0][0].page == 3
    assert retriever.ranked("What was the sample size?")[0][0].page == 2
    assert retriever.ranked("Which zebra?")[0][1] == 0
    assert all(len(chunk.text) <= 900 for chunk in Retriever(["x" * 5000]).chunks)
