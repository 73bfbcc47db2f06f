import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tcx.text.term_matching import TermMatcher, key_of, spell


def found(term, language, text, hint=None, **options):
    matcher = TermMatcher([(term, language, "payload")], **options)
    return [hit.text for hit in matcher.find(text, hint)]


@pytest.mark.parametrize(
    ("term", "language", "text", "words"),
    [
        ("solar panel", "en", "Cheap Solar-Panels, at last", "Solar-Panels"),
        ("battery", "en", "“Batteries” aren’t included", "Batteries"),
        ("patch", "en", "Two patches", "patches"),
        ("AI", "en", "The AI's answer", "AI"),
        ("LLM", "en", "Small LLMs", "LLMs"),
        ("HBM", "en", "HBM4E ships", "HBM4E"),
        ("AI", "en", "国产ＡＩ芯片", "AI"),
        ("AI", "en", "AI가 바꾼다", "AI"),
        ("C++", None, "Why C++ lasts", "C++"),
        (".NET", None, "On .NET today", ".NET"),
        ("decarboni*", "en", "Steel decarbonisation", "decarbonisation"),
        ("*mab", "en", "Lecanemab approved", "Lecanemab"),
        ("panel solar", "es", "Más paneles solares", "paneles solares"),
        ("batería de litio", "es", "Las baterias de litio", "baterias de litio"),
        ("vacinação", "pt", "As vacinações", "vacinações"),
        ("réseau de neurones", "fr", "Des réseaux de neurones", "réseaux de neurones"),
        ("Roboter", "de", "Ein Industrieroboterarm", "Industrieroboterarm"),
        ("künstliche Intelligenz", "de", "mit künstlicher Intelligenz", "künstlicher Intelligenz"),
        ("нейронная сеть", "ru", "Обучение нейронных сетей", "нейронных сетей"),
        ("учёный", "ru", "Слово ученым", "ученым"),
        ("الذكاء الاصطناعي", "ar", "تطوير وبالذكاء الاصطناعي", "وبالذكاء الاصطناعي"),
        ("الطاقة", "ar", "مصادر للطّاقة", "للطاقة"),
        ("أمراض", "ar", "علاج الامراض", "الامراض"),
        ("해운", "ko", "국내 해운업계는", "해운"),
        ("관세", "ko", "美관세에 흔들", "관세"),
        ("양자 컴퓨터", "ko", "양자컴퓨터를 공개", "양자컴퓨터"),
        ("양자컴퓨터", None, "양자 컴퓨터를 공개", "양자 컴퓨터"),
        ("半导体", "zh", "台灣半導體產業", "半導體"),
        ("機器人", "zh", "人形机器人量产", "机器人"),
        ("AI芯片", "zh", "新款 AI 芯片发布", "AI 芯片"),
        ("生成AI", "ja", "生成AIの活用", "生成AI"),
        ("チップ", "ja", "新型チップを発表", "チップ"),
        ("หุ่นยนต์", "th", "ใช้หุ่นยนต์ช่วยผ่าตัด", "หุ่นยนต์"),
    ],
)
def test_finds_the_term_as_the_text_writes_it(term, language, text, words):
    assert found(term, language, text) == [words]


@pytest.mark.parametrize(
    ("term", "language", "text"),
    [
        ("AI", "en", "He said air aid"),
        ("AI", "en", "J'ai vu Ai Weiwei"),
        ("chip", "en", "Chipotle and the archipelago"),
        ("Mars", "en", "le 3 mars"),
        ("wind power", "en", "Wind, power and rain"),
        ("C++", None, "Plan C is off"),
        ("Strom", "de", "Die Astrometrie"),
        ("ген", "ru", "Генерал и агент"),
        ("مرض", "ar", "الممرضة"),
        ("해운", "ko", "부산 해운대 축제"),
        ("암", "ko", "암호 해독"),
        ("テロ", "ja", "ステロイドの話"),
    ],
)
def test_leaves_look_alikes(term, language, text):
    assert found(term, language, text) == []


def test_a_short_foreign_term_needs_its_language():
    assert found("red", "es", "The red card of the day", "en") == []
    assert found("red", "es", "The red card of the day") == []
    assert found("red", "es", "Nueva red", "es-AR") == ["red"]


def test_function_words_overrule_a_wrong_hint():
    assert found("red", "es", "La red de la ciudad", "en") == ["red"]


def test_a_short_chinese_term_is_not_read_into_japanese():
    assert found("手纸", "zh", "手紙を書く", "zh") == []
    assert found("手纸", "zh", "手紙漲價", "zh-TW") == ["手紙"]


def test_the_longest_term_hides_those_inside_it():
    terms = [
        ("solar", "en", 1),
        ("solar wind", "en", 2),
        ("solar wind", "en", 3),
        ("wind", "en", 4),
    ]
    matcher = TermMatcher(terms)
    assert [hit.payload for hit in matcher.find("Solar wind, not wind")] == [2, 3, 4]
    assert len(matcher.find_all("Solar wind, not wind")) == 5


def test_no_term_spans_two_parts():
    matcher = TermMatcher([("wind", "en", "w"), ("wind power", "en", "wp"), ("电力", "zh", "e")])
    parts = matcher.find_each(["电力 and wind", "", "power of wind power"])
    assert [[hit[0] for hit in hits] for hits in parts] == [["e", "w"], [], ["wp"]]


def test_a_literal_star_is_no_wildcard():
    assert found("car*", None, "carbon cars", literal=True) == ["cars"]


def test_terms_without_letters_match_nothing():
    assert TermMatcher([("", None, 1), (" - ", "en", 2), ("*", None, 3)]).find("a - b * c") == []


_ALPHABET = "aAbé ßİ-+.*(\\’…\u0301\u200b\ud800яйالة가암導ーチก１ﬁ😀"
_TEXTS = st.lists(st.sampled_from(_ALPHABET), max_size=12).map("".join)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(_TEXTS, st.sampled_from([None, "en", "de", "es", "ru", "ar", "ko", "ja"]), _TEXTS)
def test_any_term_and_text_keep_their_offsets(term, language, text):
    text = f"{text} {term}"
    assert len(key_of(spell(text))) == len(spell(text))
    for hit in TermMatcher([(term, language, 1)]).find(text):
        assert hit.text
        assert 0 <= hit.start < hit.end <= len(spell(text)) + 2
