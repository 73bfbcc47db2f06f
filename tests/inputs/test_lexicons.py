import pickle

import pytest

from tcx.errors import InputError
from tcx.inputs.shipped_words import LANGUAGES, load_lexicons
from tcx.model.domains import Domain
from tcx.model.word_lists import Concept

DEFAULT_STEMS = [f"D{number:02}" for number in range(1, 15)]


def load(folder, text):
    (folder / "own.yaml").write_text(text, "utf-8")
    return load_lexicons([Domain("X", "X", lexicon="own")], folder=folder)


def test_reads_concepts_with_their_defaults(tmp_path):
    text = """
names: [ignored]
tolerates: sport, crime
concepts:
  tidal power: {en: "tidal power, no,", ko: [조력 발전], theme: true}
  sea: {weight: 1, generic: true, en: sea}
"""
    lexicon = load(tmp_path, text).by_stem["own"]
    assert lexicon.tolerates == ("sport", "crime")
    assert lexicon.concepts == (
        Concept("tidal power", 3, True, {"en": ("tidal power", "no"), "ko": ("조력 발전",)}, True),
        Concept("sea", 1, False, {"en": ("sea",)}),
    )


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "is not a map"),
        ("concepts:\n  a:\n    en: *mab", "not valid YAML"),
        ("concepts: {}", "concepts: is missing"),
        ("concepts: [a]", "concepts: is not a map"),
        ("concepts: {a: b}", "concepts.a: is not a map"),
        ("concepts: {a: {eng: b}}", "unknown key 'eng'"),
        ("concepts: {a: {weight: 9, en: b}}", "concepts.a.weight"),
        ("concepts: {a: {generic: maybe, en: b}}", "concepts.a.generic"),
        ("concepts: {a: {theme: maybe, en: b}}", "concepts.a.theme"),
        ("concepts: {a: {en: {b: c}}}", "concepts.a.en"),
    ],
)
def test_a_bad_file_is_refused_with_the_place(tmp_path, text, complaint):
    with pytest.raises(InputError, match=complaint):
        load(tmp_path, text)


@pytest.mark.parametrize("stem", ["nowhere", "../policy", "_shared"])
def test_an_unknown_stem_lists_the_known_ones(stem):
    with pytest.raises(InputError, match="use one of: D01"):
        load_lexicons([Domain("X", "X", lexicon=stem)])


def test_the_digest_follows_the_content(tmp_path):
    digests = [load(tmp_path, f"concepts: {{a: {{en: {term}}}}}").digest for term in "bcb"]
    assert digests[0] == digests[2] != digests[1]


@pytest.mark.parametrize("stem", DEFAULT_STEMS)
def test_a_default_lexicon_has_decisive_terms_in_every_language(stem):
    lexicons = load_lexicons([Domain(stem, stem, lexicon=stem)])
    decisive = [concept for concept in lexicons.by_stem[stem].concepts if concept.weight == 3]
    assert {language for concept in decisive for language in concept.forms} == set(LANGUAGES)
    assert pickle.loads(pickle.dumps(lexicons)) == lexicons
