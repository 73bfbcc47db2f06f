"""Turn bytes into text, as a browser would."""

from w3lib.encoding import html_to_unicode


def decode(body: bytes, content_type: str | None = None, url: str | None = None) -> str:
    """Return the text of `body`, with U+FFFD for bad bytes.

    The encoding comes from a byte order mark, else `content_type`, else a declaration in the
    body. With none of these it is detected, helped by the top-level domain of `url`.
    """
    return html_to_unicode(content_type, body, url=url)[1]
