"""Keep a term of one language from matching a look-alike word of another."""

import re

_FUNCTION_WORDS = {
    language: frozenset(words.split())
    for language, words in {
        "en": "the of and to in for with is are from by at its how what why after",
        "es": "el la los las del de en y que por para con una un al",
        "pt": "o os da do das dos de em que para com uma um ao na nao",
        "fr": "le la les des du de et un une pour dans sur au aux est",
        "de": "der die das und fur mit von im den dem ein eine auf ist zu bei",
        "vi": "va cua cho trong voi cac mot nhung của với một những được",
    }.items()
}
_ANY_FUNCTION_WORD = frozenset[str]().union(*_FUNCTION_WORDS.values())
# A word this long is rarely shared by two languages with different meanings.
_UNMISTAKABLE_LATIN = 10
_UNMISTAKABLE_HAN = 3
_KANA = re.compile("[\u3041-\u30fa]")


def restriction_of(key: str, language: str | None) -> str | None:
    """The language that a text must be in for this term to count; None for any text."""
    if language in ("zh", "ja"):
        return language if len(key) < _UNMISTAKABLE_HAN and not _KANA.search(key) else None
    if language != "en" and language in _FUNCTION_WORDS and len(key) < _UNMISTAKABLE_LATIN:
        return language
    return None


class TextLanguage:
    """What a text may be written in, going by a hint that may be missing or wrong."""

    __slots__ = ("_answers", "_function_words", "_hint", "_key")

    def __init__(self, key: str, hint: str | None) -> None:
        self._key = key
        self._hint = hint[:2].lower() if hint else None
        self._answers: dict[str, bool] = {}
        self._function_words: frozenset[str] | None = None

    def may_be(self, language: str) -> bool:
        answer = self._answers.get(language)
        if answer is None:
            answer = self._answers[language] = self._decide(language)
        return answer

    def _decide(self, language: str) -> bool:
        if language in ("zh", "ja"):
            if _KANA.search(self._key):
                return language == "ja"
            return language == "zh" or self._hint in (None, "ja")
        if language == self._hint:
            return True
        if self._function_words is None:
            self._function_words = _ANY_FUNCTION_WORD.intersection(self._key.split())
        words = self._function_words
        own = len(_FUNCTION_WORDS[language].intersection(words))
        rival = _FUNCTION_WORDS.get(self._hint or "en", _FUNCTION_WORDS["en"])
        lead = own - len(rival.intersection(words))
        return lead >= (2 if self._hint else 0)
