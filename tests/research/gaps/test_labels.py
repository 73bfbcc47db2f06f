import pytest

from tcx.research.gaps.labels import Normaliser


def labels(*wordings, axis="method", aliases=None, defined=()):
    defined = list(defined) or [{}] * len(wordings)
    normaliser = Normaliser(aliases or {}, defined)
    keys = [normaliser.add(w, axis, own) for w, own in zip(wordings, defined, strict=True)]
    return [key and normaliser.label(axis, key) for key in keys]


@pytest.mark.parametrize(
    ("wording", "label"),
    [
        ("concept bottleneck", "Concept Bottleneck"),
        ("framework utilizing neural language models", "Neural Language Models"),
        ("GNN", "Graph Neural Networks"),
        ("Concept bottleneck framework utilizing BERT", "Concept Bottleneck"),
        ("a novel GNN-based approach", "Graph Neural Networks"),
        ("LLM agents", "Large Language Model Agents"),
        ("A/B testing", "A/B Testing"),
        ("N/A", None),
    ],
)
def test_a_wording_becomes_its_label(wording, label):
    assert labels(wording) == [label]


@pytest.mark.parametrize(
    "wordings",
    [
        ("gnns", "Graph neural network (GNN)", "GRAPH NEURAL NETWORKS", "graph neural nets"),
        ("LSTM networks", "long short term memory", "Long Short-Term Memory model"),
        ("BERT", "BERT-based model", "the BERT model"),
        ("pre-training", "Pretraining"),
        ("batch normalisation", "batch normalization"),
        ("classification of images", "image classification"),
        ("FEM", "finite element method", "finite elements"),
        ("attention mechanisms", "attention for translation"),
    ],
)
def test_these_are_one_label(wordings):
    assert len(set(labels(*wordings))) == 1


@pytest.mark.parametrize(
    "wordings",
    [
        ("supervised learning", "unsupervised learning", "semi-supervised learning"),
        ("GPT-3", "GPT-4", "GPT-3.5", "GPT-35"),
        ("C", "C++", "C#"),
        ("CNN", "R-CNN", "RNN"),
        ("text generation", "text generalization"),
        ("language model", "language"),
        ("model-based RL", "model-free RL"),
        ("learning with noisy labels", "learning with rejection"),
        ("vitamin A", "vitamin D", "vitamin"),
        ("AIDS", "aid"),
        ("rag weaving", "retrieval-augmented generation weaving"),
    ],
)
def test_these_only_look_alike(wordings):
    assert len(set(labels(*wordings))) == len(wordings)


def test_a_problem_keeps_what_it_is_about_and_loses_its_method():
    wordings = ("cancer screening for women", "cancer screening for men")
    assert len(set(labels(*wordings, axis="problem"))) == 2
    wordings = (
        "Drug discovery with deep learning",
        "drug discovery using graphs",
        "drug discovery",
    )
    assert set(labels(*wordings, axis="problem")) == {"Drug Discovery"}


def test_an_abbreviation_means_what_its_own_paper_says():
    defined = [{"LDA": "latent Dirichlet allocation"}, {"LDA": "linear discriminant analysis"}, {}]
    assert labels("LDA", "LDA", "LDA", defined=defined) == [
        "Latent Dirichlet Allocation",
        "Linear Discriminant Analysis",
        "LDA",
    ]
    assert labels("ML", defined=[{"ML": "maximum likelihood"}]) == ["Maximum Likelihood"]


def test_the_users_aliases_come_first_and_may_go_round():
    aliases = {"ML": "maximum likelihood", "boosted trees": "XGBoost", "x": "y", "y": "x"}
    found = labels("ML estimation", "Boosted tree methods", "xgboost", "x", aliases=aliases)
    assert found[:3] == ["Maximum Likelihood Estimation", "XGBoost", "XGBoost"]
