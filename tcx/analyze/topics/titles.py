"""Cut from titles what is not their subject: tags, credits, outlet names and quantities."""

import re
from collections import Counter
from collections.abc import Sequence

from tcx.model.entries import Entry
from tcx.model.vocabulary import Vocabulary
from tcx.text.tokens import HAN, normalize

# No phrase runs across this.
_CUT = " | "
_LONGEST_TITLE = 300
# A channel that ends this many titles alike is signing them.
_SIGNATURE_REPEATS = 3

_MAY_HOLD_TAG = re.compile(r"[\[【》(/]")
_TAG = re.compile(
    r"\[[^\]]{0,40}\]|【[^】]{0,30}】|^[^《》]{1,8}》"
    r"|\([^()]{0,40}(?:[=/©]|[Pp]hoto|[Ii]mage|[Cc]redit|[Ff]oto|제공|提供|攝|摄)[^()]{0,40}\)"
    r"|https?://\S+"
)
_SIGNATURE_MARK = re.compile(rf"[-|_–—](?:(?<=[|_])|(?<= .) |-|(?=[{HAN}]))")
_POSSESSIVE_OR_ELISION = re.compile(r"'s\b|\b(?:[ldjnsc]|qu)'(?=\w)", re.IGNORECASE)
_HAN_CHARACTER = re.compile(f"[{HAN}]")
# A number takes its magnitude and its counter word with it: 3億元, 5万辆.
_HAN_QUANTITY = rf"(?<![A-Za-z\d.-])\d[\d.,]* ?[多余餘百千万萬亿億兆]*(?:美元|[{HAN}])"


def clean_titles(entries: Sequence[Entry], vocabulary: Vocabulary) -> list[str]:
    titles = [normalize(entry.title[:_LONGEST_TITLE]).replace("\n", " ") for entry in entries]
    titles = _without_signatures(titles, [entry.channel_id for entry in entries])
    han_noise = _han_noise(vocabulary)
    cleaned = []
    for title in titles:
        if _MAY_HOLD_TAG.search(title):
            title = _TAG.sub(_CUT, title)
        title = title.replace("’", "'")
        if "'" in title:
            title = _POSSESSIVE_OR_ELISION.sub(_CUT, title)
        if not title.isascii() and _HAN_CHARACTER.search(title):
            title = han_noise.sub(_CUT, title)
        cleaned.append(title)
    return cleaned


def _han_noise(vocabulary: Vocabulary) -> re.Pattern[str]:
    """Han text has no spaces, so its stop words are cut out before it is split."""
    words = vocabulary.stop | vocabulary.units | vocabulary.outlets
    han = sorted(filter(_HAN_CHARACTER.match, words), key=lambda word: (-len(word), word))
    initials = re.escape("".join(sorted({word[0] for word in han})))
    return re.compile(rf"(?=[\d{initials}])(?:{'|'.join([_HAN_QUANTITY, *map(re.escape, han)])})")


def _without_signatures(titles: list[str], channel_ids: list[str]) -> list[str]:
    endings = [
        (row, mark.start(), (channel_ids[row], title[mark.start() :]))
        for row, title in enumerate(titles)
        if _SIGNATURE_MARK.search(title)
        for mark in _SIGNATURE_MARK.finditer(title)
    ]
    repeats = Counter(ending for _, _, ending in endings)
    for row, start, ending in endings:
        if repeats[ending] >= _SIGNATURE_REPEATS:
            titles[row] = titles[row][:start]
    return titles
