import pytest

from tcx.analyze.names import NameReader, learn_spellings
from tcx.analyze.tags import TagReader
from tcx.inputs.shipped_words import load_cues, load_vocabulary
from tcx.text.languages import language_of
from tcx.text.sounds import consonants
from tests.builders import entry

VOCABULARY = load_vocabulary()


def test_a_shipped_name_reads_the_same_in_every_script_but_not_as_a_common_word():
    reader = NameReader(VOCABULARY, {})
    for title in ("TSMC lifts prices", "台積電調漲價格", "台积电涨价"):
        assert reader.words(title) == {"tsmc"}
    assert reader.known("An apple a day") == []
    assert reader.words("新创 norvane 获得融资") == {"norvane"}


def test_the_model_gets_known_names_in_latin_letters_and_no_labels():
    plain = NameReader(VOCABULARY, {}).for_the_model
    assert (
        plain("[단독] 엔비디아 새 공장 짓는다…내년 가동(종합)")
        == "Nvidia 새 공장 짓는다, 내년 가동"
    )
    assert plain("[Exclusive] Nvidia’s plant…") == "[Exclusive] Nvidia’s plant…"
    assert plain("[속보]") == "[속보]"


@pytest.mark.parametrize(
    "spellings",
    [("Palantir", "팔란티어", "パランティア"), ("Zelensky", "Зеленский"), ("Sandisk", "샌디스크")],
)
def test_a_name_has_the_same_consonants_in_scripts_that_spell_by_sound(spellings):
    assert len(set(map(consonants, spellings))) == 1
    assert consonants(spellings[0]) != consonants("Norvane")


def test_a_spelling_is_learned_from_brackets_where_two_sentences_agree():
    once = [entry("標題", summary="晶片業者諾凡恩（Norvane）今天表示")]
    twice = [*once, entry("另一則", summary="市場傳出諾凡恩（Norvane）將裁員")]
    assert learn_spellings(VOCABULARY, once, {}) == {}
    learned = learn_spellings(VOCABULARY, twice, {})
    assert learned == {"諾凡恩": "Norvane"}
    assert NameReader(VOCABULARY, learned).known("諾凡恩股價大跌") == ["Norvane"]


def test_a_spelling_is_learned_by_its_sound_only_within_one_story():
    reports = [entry("Telurubank halts withdrawals"), entry("텔루르뱅크가 출금을 멈췄다", "CH-2")]
    together = {report.entry_id: "S" for report in reports}
    apart = {report.entry_id: report.entry_id for report in reports}
    assert learn_spellings(VOCABULARY, reports, together) == {"텔루르뱅크": "Telurubank"}
    assert learn_spellings(VOCABULARY, reports, apart) == {}


@pytest.mark.parametrize(
    ("title", "declared", "language"),
    [
        ("Plain words", None, "en"),
        ("Kimi K3 technical report", "zh-TW", "en"),
        ("Un modèle", "fr-CA", "fr"),
        ("半導体を量産する", "zh", "ja"),
        ("半導体量産", "ja", "ja"),
        ("美, 中 반도체 제재", None, "ko"),
        ("Нові санкції", "uk", "uk"),
    ],
)
def test_the_script_overrules_the_channels_language(title, declared, language):
    assert language_of(title, declared) == language


def test_reports_in_two_languages_share_tags_and_sums():
    tags = TagReader(load_vocabulary(), load_cues())
    titles = [
        "Norvane faces a $2.5 billion lawsuit",
        "诺凡面临25亿美元诉讼",
        "노베인, 25억 달러 소송 직면",
    ]
    assert all("lawsuit" in tags.read(title) for title in titles)
    assert [tags.sums(title) for title in titles] == [["$2.5e+09"]] * 3
    assert tags.sums("A kettle for $25") == []
