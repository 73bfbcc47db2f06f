"""Find the entries that are plainly one report: the same address, or the same headline."""

import re
import string
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tcx.model.entries import Entry
from tcx.text.urls import url_key
from tcx.text.words import fold, has_cjk

# Further apart, one headline is more likely the same thing happening again.
_REPRINT_DAYS = 14
# A shorter headline may be a column's name.
_TELLING_LENGTH = 28
# A corrected headline is still one entry, so a channel's second title there is something else.
_HEADLINES_OF_A_SECTION = 2
_SEPARATORS = re.compile(
    rf"[\s{re.escape(string.punctuation)}«»·\u2010-\u2027\u3001-\u3003\u3008-\u301f\u30fb]+"
)
_DECIMAL = re.compile(r"(\d)\.(\d)")


@dataclass(slots=True)
class Report:
    """Entries with one headline, as positions in a list that runs from oldest to newest."""

    copies: list[int]
    # The headline names a column, such as "Daily briefing", and says nothing of the event.
    recurring: bool = False


def find_reports(entries: Sequence[Entry]) -> list[Report]:
    """Put every entry in one report. Both the entries and the reports run oldest first."""
    by_headline: dict[str, list[int]] = defaultdict(list)
    for position, entry in enumerate(entries):
        by_headline[_headline(entry.title)].append(position)
    reports = []
    for headline, positions in by_headline.items():
        if len(positions) == 1:
            reports.append(Report(positions))
        else:
            reports += _split_occasions(headline, positions, entries)
    return sorted(reports, key=lambda report: report.copies[0])


def same_address(entries: Sequence[Entry]) -> Iterator[list[int]]:
    """Yield the positions of each set of entries that link to one page."""
    first_at: dict[str, int] = {}
    shared: dict[int, list[int]] = {}
    for position, entry in enumerate(entries):
        if entry.url:
            first = first_at.setdefault(url_key(entry.url), position)
            if first != position:
                shared.setdefault(first, [first]).append(position)
    for positions in shared.values():
        titles: dict[str, set[str]] = defaultdict(set)
        for position in positions:
            titles[entries[position].channel_id].add(entries[position].title)
        if max(map(len, titles.values())) < _HEADLINES_OF_A_SECTION:
            yield positions


def _headline(title: str) -> str:
    """Return the title without case, spacing or punctuation. 1.5 stays apart from 15."""
    if "." in title:
        title = _DECIMAL.sub(r"\1point\2", title)
    return _SEPARATORS.sub("", fold(title))


def _split_occasions(headline: str, positions: list[int], entries: Sequence[Entry]) -> list[Report]:
    """Split the entries with one headline into a report for each time that it was news."""
    telling = len(headline) * (2.5 if has_cjk(headline) else 1) >= _TELLING_LENGTH
    if not headline or _recurs([entries[position] for position in positions], telling):
        issues: dict[object, list[int]] = defaultdict(list)
        for position in positions:
            entry = entries[position]
            source = entry.summary or (entry.channel_id if headline else position)
            issues[entry.published.date(), source].append(position)
        return [Report(copies, recurring=True) for copies in issues.values()]
    most_days = _REPRINT_DAYS if telling else 2
    reports = [Report([positions[0]])]
    first = entries[positions[0]]
    for position in positions[1:]:
        entry = entries[position]
        word_for_word = telling and entry.summary and entry.summary == first.summary
        if not word_for_word and (entry.published - first.published).days >= most_days:
            reports.append(Report([]))
            first = entry
        reports[-1].copies.append(position)
    return reports


def _recurs(copies: Sequence[Entry], telling: bool) -> bool:
    """Tell whether a channel uses the headline again and again, and not just twice by mistake."""
    if len({entry.channel_id for entry in copies}) == len(copies):
        return False
    by_channel: dict[str, list[Entry]] = defaultdict(list)
    for entry in copies:
        by_channel[entry.channel_id].append(entry)
    for uses in by_channel.values():
        if len(uses) == 1:
            continue
        days = len({entry.published.date() for entry in uses})
        unrelated = _unrelated(uses[0].summary, uses[-1].summary)
        if days >= 3 or (days == 2 and (unrelated or not telling)) or (unrelated and not telling):
            return True
    return False


def _unrelated(one: str, other: str) -> bool:
    """Tell whether two summaries share few runs of characters."""
    if not one or not other or one == other:
        return False
    length = 2 if has_cjk(one) else 5
    first, second = ({t[at : at + length] for at in range(len(t))} for t in (one, other))
    return len(first & second) < 0.2 * min(len(first), len(second))
