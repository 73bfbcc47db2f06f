"""Keep fetched text from becoming Markdown, and get it back when reading Markdown."""

import re

_MARKUP = re.compile(
    r"""[\\`*\[\]<|~]
      | (?<![^\W_])_ | _(?![^\W_])   # inside a word, an underscore is plain
      | &(?=\#?\w+;)                 # an entity
      | /(?=/) | (?<=www)\. | @     # what viewers turn into links by themselves
      | ^[\#>+=-] | \#$
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?=\s|$)")
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")


def escape_markdown(text: str) -> str:
    """One line that renders as exactly this text, wherever in a line it is put."""
    line = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return _LIST_NUMBER.sub(r"\1\\\2", line)


def unescape_markdown(text: str) -> str:
    return _ESCAPED.sub(r"\1", text)
