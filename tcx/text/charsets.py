"""Which codec to use for an encoding label, or for a language when there is no label."""

import codecs
import re

# Publishers label text with the standard that their vendor's larger character set extends.
_SUPERSETS = {
    "ascii": "cp1252",
    "iso8859-1": "cp1252",
    "iso8859-9": "cp1254",
    "iso8859-8": "cp1255",
    "iso8859-11": "cp874",
    "tis-620": "cp874",
    "euc_kr": "cp949",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "shift_jis": "cp932",
    "big5": "cp950",
    "euc_jp": "euc_jis_2004",
    "iso2022_jp": "iso2022_jp_ext",
    "koi8-r": "koi8-u",
    "utf-8-sig": "utf-8",
}
_ALIASES = {
    "windows-31j": "cp932",
    "ks_c_5601-1989": "cp949",
    "euc-cn": "gb18030",
    "gb_2312-80": "gb18030",
    "iso-8859-8-i": "cp1255",
    "cn-big5": "cp950",
}
MULTIBYTE = frozenset({"cp949", "gb18030", "cp932", "cp950", "big5hkscs", "euc_jis_2004"})
# Python also has codecs such as utf-7 and unicode_escape, which a server must not get to choose.
_WEB_CODEC = re.compile(r"utf-8|cp(?:125\d|8\d\d|437)|iso8859-\d+|koi8-.|mac-\w+|iso2022_\w+")

_LANGUAGES_OF = {
    ("cp949",): "ko",
    ("gb18030", "cp950"): "zh",
    ("cp950", "gb18030"): "zh-tw zh-hk zh-hant",
    ("cp932", "euc_jis_2004"): "ja",
    ("cp1251", "koi8-u", "cp866", "iso8859-5"): "ru uk be bg sr mk kk",
    ("cp1250", "iso8859-2"): "cs pl hu sk sl hr ro",
    ("cp1253",): "el",
    ("cp1254",): "tr",
    ("cp1255",): "he",
    ("cp1256",): "ar fa ur",
    ("cp1257",): "lt lv et",
    ("cp1258",): "vi",
    ("cp874",): "th",
}
_USUAL = {tag: names for names, tags in _LANGUAGES_OF.items() for tag in tags.split()}
DETECTABLE = (*dict.fromkeys(name for names in _LANGUAGES_OF for name in names), "cp1252")


def codec_for(label: str) -> str | None:
    label = label.lower().removeprefix("x-")
    label = _ALIASES.get(label) or re.sub(r"^win(?:dows)?-?(?=\d)|^cp-", "cp", label)
    try:
        name = codecs.lookup(label).name
    except LookupError:
        return None
    name = _SUPERSETS.get(name, name)
    return name if name in MULTIBYTE or _WEB_CODEC.fullmatch(name) else None


def usual_codecs(language: str | None) -> tuple[str, ...]:
    """The legacy encodings of a language that is not Western European, most used first."""
    tag = (language or "").lower().replace("_", "-")
    return _USUAL.get(tag) or _USUAL.get(tag.partition("-")[0], ())
