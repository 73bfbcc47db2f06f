import pytest

from tcx.research.language.abbreviations import defined_abbreviations
from tcx.research.language.frame import read_frame
from tcx.research.language.words import terms
from tcx.text.sentences import sentences


@pytest.mark.parametrize(
    ("text", "subject", "outcomes"),
    [
        ("Does screen time increase anxiety and obesity?", "screen time", ["anxiety", "obesity"]),
        ("What is the impact of a sugar tax on tooth decay?", "a sugar tax", ["tooth decay"]),
        ("Is there a link between noise and blood pressure?", "noise", ["blood pressure"]),
        ("Can street trees cut cooling costs?", "street trees", ["cooling costs"]),
        ("Bike lanes are spreading. They may reduce road deaths.", "bike lanes", ["road deaths"]),
        ("Crop losses are caused by soil erosion.", "soil erosion", ["crop losses"]),
    ],
)
def test_what_acts_on_what(text, subject, outcomes):
    frame = read_frame(text)
    assert (frame.subject.said, [one.said for one in frame.outcomes]) == (subject, outcomes)


def test_who_where_and_against_what():
    frame = read_frame(
        "Do school meals improve attendance among poor children in Kenya, "
        "compared with cash grants?"
    )
    roles = (frame.population, frame.setting, frame.comparison)
    assert [role.text for role in roles] == ["poor children", "Kenya", "cash grants"]


def test_sentences_do_not_end_at_abbreviations():
    assert (
        len(sentences("Holm et al. Found p = 0.04 (Fig. 2). Dr. Vik agreed. Why? who knows")) == 4
    )


def test_spellings_and_inflections_are_one_term():
    assert terms("randomised behaviours, paediatric") == terms("Randomized behavior pediatric")


def test_defined_abbreviations():
    text = (
        "We study the rate of deep vein thrombosis (DVT), with graph neural networks (GNNs) and "
        "LDA (linear discriminant analysis). It ran in London (UK) for a year (NOTE)."
    )
    assert defined_abbreviations(text) == {
        "DVT": "deep vein thrombosis",
        "GNN": "graph neural networks",
        "LDA": "linear discriminant analysis",
    }
