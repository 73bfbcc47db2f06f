"""Find the secrets in a channel's address, and write the address without them.

A secret is best kept out of the catalog, as ${NAME}. One that is written out is known by the name
before it (?token=, /key/) or by looking random.
"""

import re
from functools import lru_cache

# A reference to an environment variable: ${NAME}.
VARIABLE = re.compile(r"\$\{([A-Za-z_][A-Za-z0-9_]*)\}")
MASK = "REDACTED"

_CREDENTIALS = re.compile(r"://[^/?#]*@")
_PARTS = re.compile(r"((?:[^/?#]*//)?[^/?#]*)([^?#]*)(.*)", re.S)
# Each gives the name, which may be the folder before it, and the value.
_IN_PATH = re.compile(r"(?=(?:^|(?<=[/;]))([^/;=]*)[/=]([^/;]+?)(?:\.[a-z]{3,4})?(?:[/;]|$))")
_IN_QUERY = re.compile(r"[?&#](?:([^&#=]*)=)?([^&#]+)")
_SECRET_NAME = re.compile(
    r".*(?:token|secret|passw(?:or)?d|signature|credential|sess(?:ion)?id)s?"
    r"|.*(?:api|pass|access|auth|feed|rss)key"
    r"|(?:.*[_.-])?(?:key|auth|authorization|pass|pwd?|private|sig|hash|hmac|jwt|session)",
    re.I,
)
_NO_SECRET = re.compile(rf"(?i:rss|atom|feeds?|index|true|false|yes|no)\d*|\d|{MASK}|.*\$\{{.*")
# A long number, a UUID, numbers among letters, or a value that calls itself a secret.
_KEY_FORM = re.compile(
    r"(?i:[\da-f]{16}|[\da-f]{8}-[\da-f]{4}-|[a-z]\d+[a-z]+\d+[a-z]|(?:token|secret).*\d)"
    r"|(?:TOKEN|SECRET)(?![A-Z])"
)
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_JOINT = re.compile(r"[a-z](?=[A-Z])|[A-Za-z](?=\d)|\d(?=[A-Za-z])")
_SHORTEST_KEY = 8
_WORD_LENGTH = 4


def without_credentials(url: str) -> str:
    """Remove the user name and password from a URL."""
    return _CREDENTIALS.sub("://", url, count=1)


def split_url(url: str) -> tuple[str, str, str]:
    """Return what stands before the path, the path, and what follows it. Any text will do."""
    found = _PARTS.fullmatch(url)
    assert found
    return found[1], found[2], found[3]


@lru_cache(maxsize=4096)
def redacted(url: str) -> str:
    """Return the URL as it may be stored or shown. ${NAME} stays as it is."""
    origin, *parts = split_url(without_credentials(url))
    rest = "".join(parts)
    for secret in sorted(secrets_in(url), key=len, reverse=True):
        rest = re.sub(rf"(?<=[/;=?&#]){re.escape(secret)}(?![^/;.?&#])", MASK, rest)
    return origin + rest


def secrets_in(url: str) -> set[str]:
    """Return the secrets that are written out in a URL's path and query."""
    _, path, query = split_url(url)
    return {
        value
        for name, value in (*_IN_PATH.findall(path), *_IN_QUERY.findall(query))
        if (_SECRET_NAME.fullmatch(name) or _looks_random(value))
        and not _NO_SECRET.fullmatch(value)
    }


def names_a_secret(url: str) -> bool:
    """Tell whether the URL has a password, or a query value whose name calls it a secret."""
    pairs = _IN_QUERY.findall(split_url(url)[2])
    named = any(_SECRET_NAME.fullmatch(name) and value != "*" for name, value in pairs)
    return named or without_credentials(url) != url


def _looks_random(value: str) -> bool:
    """Tell a key, whose case and digits change every few characters, from words and numbers."""
    text = re.sub("%..", " ", value)
    words = _WORD.findall(text)
    size = sum(map(len, words))
    if size < _SHORTEST_KEY:
        return False
    is_jumbled = len(_JOINT.findall(text)) >= 3 and size <= _WORD_LENGTH * len(words)
    return is_jumbled or bool(_KEY_FORM.search(text))
