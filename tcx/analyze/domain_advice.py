"""What to try when a domain has too few items."""

import re
import unicodedata
from collections.abc import Sequence

from tcx.model.domains import DEFAULT_DOMAIN_IDS, Domain
from tcx.text.words import one_line

_PLACEHOLDER = "YOUR TERM"
# Inert between double quotes in sh, PowerShell and cmd.exe, and plain text to --domains.
_PLAIN_PUNCTUATION = frozenset(" -_.+&#()@:'・·")
_FILE_ENDING = re.compile(r"\.(?=(?:ya?ml|json|txt|csv|toml|md)$)", re.I)


def short_domain_fix(
    domain: Domain,
    domains: Sequence[Domain],
    terms_tried: Sequence[str],
    *,
    all_channels: bool = False,
) -> str:
    """Return one line to paste: the same set, with room for the user's terms in the short domain.

    `all_channels` says that the round already read every channel.
    """
    if _is_default_set(domains):
        if all_channels:
            return "tcx channels add URL  # or name only the domains that you follow with --domains"
        return "--all-channels  # or add sites with tcx channels add URL"
    # A lexicon's terms stay in force. Repeating them would lift their need for support.
    kept = domain.keywords if domain.lexicon else (*domain.keywords, *terms_tried)
    fixed = _written(domain, (*kept, _PLACEHOLDER))
    parts = [fixed if other.id == domain.id else _unchanged(other) for other in domains]
    return f'--domains "{",".join(parts if fixed in parts else [*parts, fixed])}"'


def _is_default_set(domains: Sequence[Domain]) -> bool:
    untouched = not any(domain.keywords or domain.exclude for domain in domains)
    return untouched and sorted(domain.id for domain in domains) == list(DEFAULT_DOMAIN_IDS)


def _unchanged(domain: Domain) -> str:
    return _written(domain, () if domain.is_bare else domain.keywords)


def _written(domain: Domain, keywords: Sequence[str]) -> str:
    name = domain.lexicon or _escaped(domain.name)
    terms = [_escaped(term) for term in keywords if any(map(str.isalnum, term))]
    terms += [f"-{_escaped(term)}" for term in domain.exclude]
    return f"{name}={'|'.join(dict.fromkeys(terms))}" if terms else name


def _escaped(text: str) -> str:
    """Write as {U+XXXX} whatever a shell or --domains would act on."""
    written = "".join(
        character if _is_plain(character, first=at == 0) else f"{{U+{ord(character):04X}}}"
        for at, character in enumerate(one_line(text))
    )
    return _FILE_ENDING.sub("{U+002E}", written)


def _is_plain(character: str, first: bool) -> bool:
    if character in _PLAIN_PUNCTUATION:
        # In front, "-" excludes a term and "'" opens a quotation.
        return not (first and character in "-'")
    return unicodedata.category(character)[0] in "LMN"
