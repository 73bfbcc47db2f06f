"""Find the fields that would tailor a round to one person, which gate G6 forbids."""

import re
from collections.abc import Iterator

from tcx.inputs.domains.request import Place

_PERSONAL_WORD = re.compile(
    r"\b(?:user(?:s|name|id|profile|prefs)?|profiles?|prefer\w*|prefs?|memory|memories"
    r"|personal\w*|interests|favou?rites?|capabilit(?:y|ies)|about me|reading history)\b"
    "|사용자|프로필|선호|메모리|개인화|用户|用戶|偏好|ユーザー|プロフィール"
)
# A switch such as `override_no_personalization` forbids tailoring and holds nothing personal.
_PROHIBITION = re.compile(r"\bno (?:user )?personali[sz]ation\b")


def is_personal_key(key: object) -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", str(key)).lower()
    return bool(_PERSONAL_WORD.search(words)) and not _PROHIBITION.search(words)


def personal_fields(data: object) -> tuple[str, ...]:
    """The key path of each such field, at any depth."""
    return tuple(_walk(data, Place(""), set()))


def _walk(node: object, place: Place, visited: set[int]) -> Iterator[str]:
    # YAML anchors can make a node contain itself.
    if not isinstance(node, dict | list) or id(node) in visited:
        return
    visited.add(id(node))
    if isinstance(node, list):
        for index, item in enumerate(node):
            yield from _walk(item, place.item(index), visited)
        return
    for key, value in node.items():
        if is_personal_key(key):
            yield place.key(key).path
        else:
            yield from _walk(value, place.key(key), visited)
