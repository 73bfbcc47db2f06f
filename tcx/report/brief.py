"""Choose the developments that mattered in a period, and what to tell of each.

Only steps that several publishers reported independently count towards a place. So one outlet's
flood, or a press release that many reprint, gains nothing.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import groupby, islice

from tcx.model.brief import Brief, BriefEntry, BriefName, BriefStory, Chronicle, CitedStep
from tcx.model.formats import round_day
from tcx.model.round import UNKNOWN_DATE, WORDS_ALONE, Followed, Item, RoundData, Step
from tcx.report.chronicles import Chronicles, cited, evidence_day
from tcx.report.wording import short_day
from tcx.text.english import counted, listed
from tcx.text.words import content_words, words

USUAL_DAYS = 7
_ENTRIES, _FURTHER_STEPS, _MOST_WEIGHED, _FOLLOWED_STORIES = 10, 3, 100, 5
# With fewer developments than this, single stories make up the number.
_FEW_ENTRIES = 5
# Rounds without developments keep this many places for their stories.
_PLACES_KEPT = 3
_OUTLETS_OF_A_THEME = 3
# A story that no one reported in the reader's languages is mostly a local one, and counts less.
_UNREADABLE_SHARE = 0.4
# Two headlines are on one subject if they share so many longer words, and this part of one's own.
_SAME_WORDS, _SAME_SHARE = 3, 0.4
# The other gates judge the inputs or the analysis, of which the brief shows nothing.
_GATES_ON_COLLECTION = ("G2", "G4", "G5")

# A development, and its steps of the period.
_News = tuple[Chronicle, list[CitedStep]]


def round_brief(data: RoundData, domains: Collection[str] = ()) -> Brief:
    """Return a round's own brief: what is new since the round before, else the last week."""
    if not data.changes or data.mode == "analyze":
        return build_brief([data], evidence_day(data) - timedelta(days=USUAL_DAYS - 1), domains)
    previous, new_ids = data.changes.previous_round, data.changes.new_step_ids
    period = _Period(round_day(previous), domains, new_ids)
    period.add(
        data.model_copy(update={"items": [i for i in data.items if not i.repeat or i.update]})
    )
    return period.brief().model_copy(update={"previous_round": previous})


def build_brief(rounds: Iterable[RoundData], since: date, domains: Collection[str] = ()) -> Brief:
    """Return the brief from `since` to the last of the rounds, which come oldest first.

    `domains` are names, and keep only those domains' developments, and those followed names.
    """
    period = _Period(since, domains)
    for data in rounds:
        period.add(data)
    return period.brief()


@dataclass
class _Period:
    """What the rounds of a period have shown so far."""

    since: date
    domains: Collection[str]
    # If given, the steps of these stories are the new ones, whatever their dates.
    new_ids: Collection[str] | None = None
    chronicles: Chronicles = field(default_factory=Chronicles)
    # Each development's highest.
    attention: dict[str, float] = field(default_factory=dict)
    # By story id: the development that held it, round by round.
    holders: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    # By story id: whether its round had developments, its rank among items, and the story.
    stories: dict[str, tuple[bool, tuple[float, ...], BriefStory]] = field(default_factory=dict)
    # By followed name: its stories of the period, and how many more the rounds did not show.
    followed: dict[str, list[CitedStep]] = field(default_factory=lambda: defaultdict(list))
    unshown: Counter[str] = field(default_factory=Counter)
    round_ids: list[str] = field(default_factory=list)
    older_rounds: int = 0
    last: RoundData | None = None

    def add(self, data: RoundData) -> None:
        self.chronicles.add(data)
        self.round_ids.append(data.round_id)
        self.older_rounds += "developments" not in data.model_fields_set
        self.last = data
        for found in data.developments:
            self.attention[found.id] = max(self.attention.get(found.id, 0.0), found.attention)
            for story_id in found.story_ids:
                self.holders[story_id].append(found.id)
        for name in data.followed:
            # A round's own followed stories are new by definition.
            new = [s for s in name.stories if self.new_ids is not None or self._is_new(s)]
            self.followed[name.name] += [cited(step, data) for step in new]
            self.unshown[name.name] = max(self.unshown[name.name], name.more if new else 0)
        names = {domain.id: domain.name for domain in data.domains}
        for item in data.items:
            domain = names.get(item.domain_id, item.domain_id)
            is_recent = item.date >= self.since.isoformat() or item.date == UNKNOWN_DATE
            if is_recent and item.date_source != "future" and self._wants([domain]):
                story = BriefStory(**dict(cited(_as_step(item), data, item)), domain=domain)
                rank = story.publishers > 1, item.importance or story.publishers, item.final_score
                self.stories[item.story_id] = bool(data.developments), rank, story

    def brief(self) -> Brief:
        until = max(self.since, self.chronicles.until)
        ranked = self._ranked()
        gates = self.last.gates if self.last else {}
        failed = [id for id in _GATES_ON_COLLECTION if id in gates and not gates[id].passed]
        followed = self.last.followed if self.last else []
        return Brief(
            since=self.since.isoformat(),
            until=until.isoformat(),
            round_ids=self.round_ids,
            domains=list(self.domains),
            notice=self.last and self.last.notice,
            notes=self._notes(until),
            failed_gates=[gates[id].name or id for id in failed],
            developments=ranked[:_ENTRIES],
            stories=[*_runners_up(ranked, self.domains), *self._single_stories(ranked)],
            followed=[self._name(name) for name in followed if self._wants([name.name])],
        )

    def _name(self, name: Followed) -> BriefName:
        assert self.last
        # A later round's view of a story replaces the earlier one.
        steps = {self.chronicles.standing_id(s.story_id): s for s in self.followed[name.name]}
        ranked = list(steps.values())
        if len(self.round_ids) > 1:
            ranked.sort(key=_merit, reverse=True)
        latest = None if ranked else name.latest or next(iter(name.stories), None)
        return BriefName(
            name=name.name,
            stories=ranked[:_FOLLOWED_STORIES],
            more=len(ranked[_FOLLOWED_STORIES:]) + self.unshown[name.name],
            latest=latest and cited(latest, self.last),
            development_ids=name.development_ids,
        )

    def _wants(self, domains: Sequence[str]) -> bool:
        return not self.domains or any(name in self.domains for name in domains)

    def _is_new(self, step: Step) -> bool:
        if self.new_ids is None:
            return step.date >= self.since.isoformat()
        return step.key in self.new_ids

    def _ranked(self) -> list[BriefEntry]:
        """Return the developments with news, by their attention and by how much of it is new."""
        weighed = []
        for chronicle in self.chronicles.values():
            new = list(filter(self._is_new, chronicle.timeline))
            reports = sum(_weight(step) for step in new if step.publishers > 1)
            # A slow theme has no big story, but several outlets each add one of their own.
            outlets = min(len({step.channel_id for step in new}), chronicle.publishers)
            if (reports or outlets >= _OUTLETS_OF_A_THEME) and self._wants(chronicle.domains):
                ids = chronicle.id, *chronicle.former_ids
                attention = max(self.attention.get(id, 0.0) for id in ids)
                # Lone reports add to attention, but may be one release under many titles.
                joint = sum(step.publishers for step in chronicle.timeline if step.publishers > 1)
                score = attention * math.sqrt(reports * min(1, joint / chronicle.publishers))
                weighed.append(((score, attention), chronicle, new))
        weighed.sort(key=lambda found: found[0], reverse=True)
        subjects = self._each_subject_once((chronicle, new) for _, chronicle, new in weighed)
        entries = [_entry(chronicle, new) for chronicle, new in subjects]
        # Faint news may keep a short brief from being empty, but does not lengthen a full one.
        return [
            entry
            for place, entry in enumerate(entries)
            if place < _FEW_ENTRIES or self.domains or _weight(entry.headline) > 1
        ]

    def _each_subject_once(self, ranked: Iterable[_News]) -> list[_News]:
        """Give a development's chief step to a better one on the same subject, if any.

        That shows in their words, or in most of the period's rounds having held them as one.
        """
        kept: list[_News] = []
        own = _own_words(self.chronicles.values())
        for chronicle, new in islice(ranked, _MOST_WEIGHED):
            headline = max(new, key=_merit)
            holders = Counter(map(self.chronicles.standing_id, self.holders[headline.story_id]))
            for better, told in kept:
                was_part = 2 * holders[better.id] > holders.total()
                if was_part or _same_subject(headline, max(told, key=_merit), own[better.id]):
                    if all(step.story_id != headline.story_id for step in told):
                        told.append(headline)
                    break
            else:
                kept.append((chronicle, new))
        return kept

    def _single_stories(self, entries: Sequence[BriefEntry]) -> list[BriefStory]:
        """Return the best items that no entry tells, if the developments leave room or a gap."""
        found = sorted(self.stories.values(), key=lambda row: row[1], reverse=True)
        unlinked = [story for has_developments, _, story in found if not has_developments]
        room = (
            max(_ENTRIES - len(entries), _PLACES_KEPT) if unlinked else _FEW_ENTRIES - len(entries)
        )
        told = {id for entry in entries for id in self.chronicles.story_ids(entry.id)}
        candidates = unlinked or [story for _, _, story in found]
        # No domain takes the whole list.
        most = max(2, math.ceil(room / max(len({story.domain for story in candidates}), 1)))
        shown = [entry.headline for entry in entries]
        chosen: list[BriefStory] = []
        taken: Counter[str] = Counter()
        for story in candidates:
            id = self.chronicles.standing_id(story.story_id)
            if len(chosen) >= room:
                break
            is_told = id in told or any(_same_subject(story, other) for other in [*shown, *chosen])
            if not is_told and taken[story.domain] < most:
                told.add(id)
                taken[story.domain] += 1
                chosen.append(story)
        return chosen

    def _notes(self, until: date) -> list[str]:
        notes = []
        made = set(map(round_day, self.round_ids))
        days = [self.since + timedelta(days=n) for n in range((until - self.since).days + 1)]
        gaps = [list(run) for has_round, run in groupby(days, made.__contains__) if not has_round]
        # With one day's rounds, their number says enough.
        if gaps and len(made) > 1:
            spans = [
                " to ".join(short_day(day, until.year) for day in sorted({gap[0], gap[-1]}))
                for gap in gaps
            ]
            notes.append(f"There is none for {listed(spans, 4)}, so some news may be missing.")
        if self.older_rounds:
            notes.append(
                f"An earlier version of tcx made {counted(self.older_rounds, 'round')}, and did "
                "not link stories into developments: single stories stand in for them."
            )
        if self.last and any(WORDS_ALONE in name.note for name in self.last.followed):
            notes.append(f"Followed names were {WORDS_ALONE.lower()}")
        return notes


def _entry(chronicle: Chronicle, new: Sequence[CitedStep]) -> BriefEntry:
    """Tell a development by its best covered steps. A lone report is too often beside the point."""
    headline, *rest = sorted(new, key=_merit, reverse=True)
    least = min(headline.publishers, 2)
    # Beside a headline that the reader can read, a small step with only tags says nothing.
    rest = [step for step in rest if _weight(step) >= min(1, _weight(headline))]
    further = [step for step in rest if step.publishers >= least][:_FURTHER_STEPS]
    start = min(step.date for step in (headline, *further))
    told = content_words(" ".join(step.title for step in (headline, *further)))
    # Background must lead to the news, so more than a company's name must join them.
    earlier = [
        step
        for step in chronicle.timeline
        if step not in new and step.date <= start and step.publishers > 1
        if len(content_words(step.title) & told) > 1
    ]
    return BriefEntry(
        **dict(chronicle) | {"title": headline.title},
        headline=headline,
        further=sorted(further, key=lambda step: step.date),
        background=sorted(earlier, key=_merit)[-1:],
    )


def _runners_up(ranked: Sequence[BriefEntry], asked: Collection[str]) -> list[BriefStory]:
    """Return the best headline of each domain that missed the ten, and any that outdoes two."""
    weights = sorted(_weight(entry.headline) for entry in ranked[:_ENTRIES])
    usual = max(weights[:2], default=0)
    covered = {entry.domains[0] for entry in ranked[:_ENTRIES]}
    stories = []
    for entry in sorted(ranked[_ENTRIES:], key=lambda entry: -_weight(entry.headline)):
        domain = entry.domains[0]
        weight = _weight(entry.headline)
        if weight > usual or (not asked and domain not in covered and weight >= 2):
            covered.add(domain)
            stories.append(
                BriefStory(**dict(entry.headline), domain=domain, development_id=entry.id)
            )
    return stories[:_ENTRIES]


def _own_words(chronicles: Iterable[Chronicle]) -> dict[str, set[str]]:
    """Return by id the words that recur in a development's headlines, and are mostly its own."""
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    for chronicle in chronicles:
        for word in (word for step in chronicle.timeline for word in _longer_words(step)):
            uses[word][chronicle.id] += 1
    own = defaultdict(set)
    for word, counts in uses.items():
        for id, count in counts.most_common(2):
            if count >= max(2, counts.total() / 2):
                own[id].add(word)
    return own


def _same_subject(one: Step, other: Step, its_words: Collection[str] = ()) -> bool:
    ours, theirs = _longer_words(one), _longer_words(other)
    least = max(_SAME_WORDS, _SAME_SHARE * min(len(ours), len(theirs)))
    return one.title == other.title or len(ours & theirs.union(its_words)) >= least


def _longer_words(step: Step) -> set[str]:
    return {word for word in content_words(step.title) if len(word) > 3}


def _merit(step: CitedStep) -> tuple[bool, float, str]:
    return step.publishers > 1, _weight(step), step.date


def _weight(step: CitedStep) -> float:
    is_readable = not step.gloss or step.title_translated
    return step.publishers * (1 if is_readable else _UNREADABLE_SHARE)


def _as_step(item: Item) -> Step:
    # Older rounds counted no publishers. Reprints share a headline, so headlines are counted.
    headlines = {tuple(words(report.title)): report for report in item.other_coverage}
    headlines.pop(tuple(words(item.title)), None)
    return Step(
        date=item.date,
        title=item.title,
        url=item.url,
        channel_id=item.source_channel_id,
        story_id=item.story_id,
        publishers=item.publishers or 1 + len(headlines),
        language=item.language,
        gloss=item.gloss,
        other_channel_ids=[report.channel_id for report in headlines.values()][:2],
    )
