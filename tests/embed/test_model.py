"""The prepared model gives the vectors of the original, whatever is embedded with them."""

import json

import numpy as np
import pytest

from tcx.embed.sentence_model import SentenceModelError, open_model
from tests.embed.models import float_vectors, unit, write_model

TEXTS = ["the cat sat", "A dog barked 42 times", "", "word " * 500, "\ud800 반도체 \0"]


@pytest.fixture(autouse=True)
def _own_cache(request, tmp_path, monkeypatch):
    if "real_model" not in request.fixturenames:
        monkeypatch.setenv("TCX_CACHE_DIR", str(tmp_path / "cache"))


@pytest.mark.parametrize("tokenizer", ["Unigram", "WordPiece"])
def test_vectors_are_those_of_a_float_forward_pass(tmp_path, tokenizer):
    folder = write_model(tmp_path / "tiny", tokenizer)
    model = open_model(str(folder))
    tokens = [model._loaded().tokens(text) for text in TEXTS]
    assert [len(tokens[2]), len(tokens[3])] == [2, 48]
    cosines = unit(model.embed(TEXTS)) @ unit(float_vectors(folder, tokens)).T
    assert cosines.diagonal().min() > 0.995
    assert list(cosines.argmax(axis=1)[:4]) == [0, 1, 2, 3]


def test_a_changed_folder_is_prepared_again_under_a_new_fingerprint(tmp_path):
    first = open_model(str(write_model(tmp_path / "tiny"))).fingerprint
    assert open_model(str(tmp_path / "tiny")).fingerprint == first
    assert open_model(str(write_model(tmp_path / "tiny", seed=1))).fingerprint != first


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("config.json", json.dumps({"model_type": "mpnet"}), "its architecture is mpnet"),
        ("1_Pooling/config.json", '{"pooling_mode_cls_token": true}', "its pooling is"),
        ("model.safetensors", "not weights", "cannot read .*model.safetensors"),
        ("tokenizer.json", None, "lacks tokenizer.json"),
    ],
)
def test_a_folder_that_cannot_be_run_is_refused_with_the_cause(tmp_path, name, content, said):
    file = write_model(tmp_path / "tiny") / name
    file.write_text(content) if content else file.unlink()
    with pytest.raises(SentenceModelError, match=said):
        open_model(str(tmp_path / "tiny"))


def test_the_real_model_matches_translations_whatever_the_batch(real_model):
    model = real_model.model  # Remembered vectors would agree whatever the model does.
    english = [
        "The central bank raises interest rates",
        "A strong earthquake strikes the coast",
        "New battery factory starts production",
    ]
    others = ["Die Zentralbank erhöht die Zinsen", "沿岸部で強い地震が発生", "新电池工厂投产"]
    vectors = model.embed(english + others)
    cosines = unit(vectors[:3]) @ unit(vectors[3:]).T
    assert cosines.diagonal().min() > 0.8
    assert cosines[~np.eye(3, dtype=bool)].max() < 0.4
    crowded = model.embed([*TEXTS * 3, *others[::-1]])
    assert np.array_equal(crowded[:-4:-1], vectors[3:])
    alike = [f"Prices rise by {number} percent" for number in range(20)]
    alone = [model.embed([text])[0] for text in alike]
    assert np.array_equal(model.embed(alike), alone)
