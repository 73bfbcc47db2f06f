"""Build or update the static site of a store's rounds, for `tcx site`.

A cache file records what each part of the site was made from, so that a night's update reads only
the rounds of that week and month, and renders only what they change.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

from pydantic import Field, ValidationError

from tcx.app.site_folder import SiteFolder, file_stamp
from tcx.app.upkeep import require_store
from tcx.errors import InputError, StoreError, TcxError
from tcx.inputs.files import read_text
from tcx.model.record import Record
from tcx.model.round_index import IndexedRound
from tcx.model.settings import StorageSettings
from tcx.report.chronicles import Chronicles
from tcx.report.page import SiteLinks, render_page
from tcx.report.site import pages, search
from tcx.report.site.addresses import FEED, INDEX, SEARCH, SIGNAL_INDEX, round_path, week_path
from tcx.report.site.legacy import LEGACY_FILES, render_legacy_page
from tcx.report.site.lives import CHARTED_FOR, DevelopmentLife, development_life, signal_lives
from tcx.report.site.summary import (
    RoundSet,
    RoundSummary,
    sets_of,
    summarize,
    summarize_legacy,
    urn_of,
)
from tcx.report.templating import templates_digest
from tcx.report.view import RoundView
from tcx.store.disk import failing_as
from tcx.store.history.indexing import read_older_news
from tcx.store.round_folder import DamagedRoundError, RoundFolder
from tcx.store.store import Store
from tcx.text.english import counted
from tcx.text.urls import clean_url

_CACHE_FILE = ".tcx-site"
_URN = re.compile(rb"urn:uuid:[0-9a-f-]{36}")
# The rounds kept in memory: a week's. A year's would not fit.
_ROUNDS_HELD = 8


@dataclass(frozen=True, slots=True)
class SkippedRound:
    round_id: str
    problem: str


@dataclass(frozen=True, slots=True)
class SiteResult:
    index: Path
    feed: Path
    rounds: int
    signals: int
    written: int
    removed: int
    # Those whose pages were removed, since the store no longer has them.
    removed_rounds: list[str]
    skipped: list[SkippedRound]
    # Pages that were not written, because a file that is not tcx's has their name.
    left_alone: list[str]


class _KnownRound(Record):
    stamp: str
    summary: RoundSummary


class _Part(Record):
    """Files that are made together: a hash of their inputs, and each one's stamp afterwards."""

    inputs: str
    files: dict[str, str]


class _Progress(Record):
    """How far one domain set's developments have been followed."""

    stamps: list[str] = Field(default_factory=list)
    chronicles: str = ""
    # The pages of those that ended so long ago that the chronicles have let go of them.
    closed: list[str] = Field(default_factory=list)


class _Cache(Record):
    # The digest of the templates with which the pages were made.
    design: str
    rounds: dict[str, _KnownRound] = Field(default_factory=dict)
    parts: dict[str, _Part] = Field(default_factory=dict)
    progress: dict[str, _Progress] = Field(default_factory=dict)
    months: dict[str, search.Month] = Field(default_factory=dict)


def build_site(
    target: Path,
    root: Path,
    storage: StorageSettings,
    base_url: str | None = None,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> SiteResult:
    """Bring the site in `target` up to date with the store, which is only read.

    `on_progress` is called for each round whose page had to be rendered, as n of all rounds.
    """
    base = _checked_base(base_url)
    require_store(root)
    with failing_as(f"Cannot read {root}"):
        store = Store(root, storage.retain_in_rounds_days)
    if not store.rounds:
        raise InputError(
            f"{root} has no rounds.", "make one with `tcx full`, or name another --root"
        )
    folder = SiteFolder(target)
    with failing_as(f"Cannot write the site to {target}"):
        folder.refuse_if_unsafe(root, (INDEX, FEED, SIGNAL_INDEX))
        build = _Build(folder, store, on_progress)
        skipped = build.read_rounds()
        if not build.rounds:
            problem = (
                f"No round in {root} can be read ({skipped[-1].round_id}: {skipped[-1].problem})."
            )
            raise StoreError(problem, "run `tcx verify`, and restore the rounds from a backup")
        # A round that is damaged today keeps the page that was made while it was whole.
        kept = [round_path(one.round_id) for one in skipped]
        _refuse_another_stores_site(build, kept, root)
        build.write_pages(base)
        removed, written = folder.remove_all_but(build.wanted, kept), folder.written
        folder.write(_CACHE_FILE, build.cache.model_dump_json() + "\n")
    return SiteResult(
        index=target / INDEX,
        feed=target / FEED,
        rounds=len(build.rounds),
        signals=len({(one.set_key, signal.id) for one in build.rounds for signal in one.signals}),
        written=written,
        removed=len(removed),
        removed_rounds=[Path(name).stem for name in removed if name.startswith("rounds/")],
        skipped=skipped,
        left_alone=folder.left_alone,
    )


class _Build:
    """One run of `tcx site`. It fills a new cache from the old one, and from what has changed."""

    def __init__(
        self, folder: SiteFolder, store: Store, on_progress: Callable[[int, int], None]
    ) -> None:
        self.folder, self._store, self._on_progress = folder, store, on_progress
        self.cache = _Cache(design=templates_digest())
        self._old = _read_cache(folder, self.cache.design)
        self._data = lru_cache(_ROUNDS_HELD)(lambda id: RoundFolder(store.folders[id]).data())
        self._view = lru_cache(_ROUNDS_HELD)(self._read_view)
        # Those that can be read, oldest first.
        self.rounds: list[RoundSummary] = []
        self.wanted: set[str] = set()

    def read_rounds(self) -> list[SkippedRound]:
        """Summarise the rounds that are new or changed, and return those that cannot be read."""
        skipped = []
        for indexed in reversed(self._store.rounds):
            try:
                if indexed.id not in self._store.folders:
                    raise DamagedRoundError("its folder is missing")
                stamp = _source_stamp(indexed, self._store.folders[indexed.id])
                known = self._old.rounds.get(indexed.id)
                if known is None or known.stamp != stamp:
                    known = _KnownRound(stamp=stamp, summary=self._summary(indexed))
            except TcxError as error:
                skipped.append(SkippedRound(indexed.id, error.problem.rstrip(".")))
            except OSError as error:
                skipped.append(SkippedRound(indexed.id, f"it cannot be read ({error.strerror})"))
            else:
                self.cache.rounds[indexed.id] = known
                self.rounds.append(known.summary)
        return skipped

    def write_pages(self, base_url: str) -> None:
        """Write what is due; the front page and the feed last, since they lead to the rest."""
        sets = sets_of(self.rounds)
        developments = [(one, self._write_developments(one)) for one in sets]
        signals = [(one, signal_lives(one.rounds)) for one in sets]
        for life in (life for _, lives in signals for life in lives):
            rounds = [one for one, _ in life.seen]
            around = [one.id for one in life.rounds if life.first.day <= one.day <= life.days[-1]]
            inputs = self._stamps(rounds), around, life.days[-1], life.runs_to_latest
            self._make(life.path, inputs, partial(pages.render_signal, life))
        for one in sets:
            self._write_weeks(one)
        self._write_rounds(sets)
        self._write_search(sets[0].latest.notice)
        latest = sets[0].latest
        feed_id = _URN.search(self.folder.read(FEED) or b"")
        self._write(pages.render_indexes(developments, signals, latest.notice))
        self._write(pages.render_front(sets, self._data(latest.id) if latest.brief else None))
        urn = feed_id[0].decode() if feed_id else urn_of("feed", self.rounds[0].urn)
        self._write(pages.render_feed(sets, urn, base_url))

    def _write_developments(self, own: RoundSet) -> list[DevelopmentLife]:
        """Write the pages of a set's developments, and return those that are still followed."""
        rounds = [r for r in own.rounds if r.developments or (r.brief and r.mode != "collect")]
        stamps = self._stamps(rounds)
        old = self._old.progress.get(own.key or "", _Progress())
        if old.stamps != stamps[: len(old.stamps)] or not all(map(self.folder.stamp, old.closed)):
            old = _Progress()
        chronicles = Chronicles.restored(old.chronicles) if old.stamps else Chronicles()
        closed = list(old.closed)
        for place in range(len(old.stamps), len(rounds)):
            chronicles.add(self._data(rounds[place].id))
            for chronicle in chronicles.close(before=rounds[place].day - CHARTED_FOR):
                files = pages.render_development(development_life(chronicle, rounds[: place + 1]))
                self._write(files)
                closed += files
        self.wanted.update(closed)
        progress = _Progress(stamps=stamps, chronicles=chronicles.saved(), closed=closed)
        self.cache.progress[own.key or ""] = progress
        lives = [development_life(chronicle, rounds) for chronicle in chronicles.values()]
        for life in lives:
            self._write(pages.render_development(life))
        return lives

    def _write_weeks(self, own: RoundSet) -> None:
        def render(place: int) -> dict[str, str]:
            return pages.render_week(own, place, (self._data(r.id) for r in own.weeks[place]))

        for place, rounds in enumerate(own.weeks):
            inputs = self._stamps(rounds), pages.week_links(own, place)
            self._make(week_path(own.key, rounds[0].day), inputs, partial(render, place))

    def _write_rounds(self, sets: Sequence[RoundSet]) -> None:
        def render(one: RoundSummary, links: SiteLinks, number: int) -> dict[str, str]:
            self._on_progress(number, len(self.rounds))
            if one.set_key is None:
                return {one.path: render_legacy_page(one, self._legacy_texts(one.id), links)}
            return {one.path: render_page(self._view(one.id), links)}

        linked = (pair for own in sets for pair in pages.round_links(own))
        for number, (one, links) in enumerate(linked, 1):
            self._make(one.path, (self._stamps([one]), links), partial(render, one, links, number))

    def _write_search(self, notice: str | None) -> None:
        def render(name: str, own: list[RoundSummary], last: list[RoundSummary]) -> dict[str, str]:
            month, files = search.index_month(name, self._articles(own), self._articles(last))
            self.cache.months[name] = month
            return files

        by_month = defaultdict(list)
        for one in self.rounds:
            by_month[f"{one.day:%Y-%m}"].append(one)
        before: list[RoundSummary] = []
        for name, rounds in by_month.items():
            if name in self._old.months:
                self.cache.months[name] = self._old.months[name]
            self._make(name, self._stamps(before + rounds), partial(render, name, rounds, before))
            before = rounds[-1:]
        self._write({SEARCH: search.render_search_page([*self.cache.months.values()], notice)})

    def _make(self, name: str, inputs: object, render: Callable[[], Mapping[str, str]]) -> None:
        """Render a part, unless it was made from the same inputs and its files are untouched."""
        digest, part = _digest(inputs), self._old.parts.get(name)
        if not (part and part.inputs == digest and self.folder.is_untouched(part.files)):
            part = _Part(inputs=digest, files=self._write(render()))
        self.cache.parts[name] = part
        self.wanted.update(part.files)

    def _write(self, files: Mapping[str, str]) -> dict[str, str]:
        """Write the files, and return their stamps: none for one that is somebody else's."""
        self.wanted.update(files)
        write, stamp = self.folder.write, self.folder.stamp
        return {name: stamp(name) if write(name, text) else "" for name, text in files.items()}

    def _stamps(self, rounds: Iterable[RoundSummary]) -> list[str]:
        return [self.cache.rounds[one.id].stamp for one in rounds]

    def _summary(self, indexed: IndexedRound) -> RoundSummary:
        folder = RoundFolder(self._store.folders[indexed.id])
        folder.refuse_if_newer()
        if faults := folder.faults():
            raise DamagedRoundError("; ".join(faults))
        if folder.is_legacy:
            return summarize_legacy(indexed, self._legacy_texts(indexed.id)["news.md"])
        view = self._view(indexed.id)
        if view.data.round_id != indexed.id:
            raise DamagedRoundError("round.json is that of another round")
        return summarize(view, bool(indexed.published))

    def _read_view(self, round_id: str) -> RoundView:
        folder = RoundFolder(self._store.folders[round_id])
        return RoundView(self._data(round_id), folder.manifest().inputs, folder.sampling())

    def _legacy_texts(self, round_id: str) -> dict[str, str]:
        files = (self._store.folders[round_id] / name for name in LEGACY_FILES)
        return {file.name: read_text(file) for file in files if file.is_file()}

    def _articles(self, rounds: Iterable[RoundSummary]) -> Iterator[search.Article]:
        for one in rounds:
            if one.set_key is not None:
                yield from search.articles_of(self._data(one.id), one.set_key)
                continue
            for item in read_older_news(self._store.folders[one.id]).items:
                known = item.date, item.title, item.url, item.source_channel_name
                yield search.Article(*known, one.path, summary=item.summary)


def _refuse_another_stores_site(build: _Build, damaged: Iterable[str], root: Path) -> None:
    """Raise if the folder holds a site that has no round in common with the store.

    The feed names rounds by their content, and so does the cache, as in every release.
    """
    folder = build.folder
    # If only rounds that cannot be read have pages there, nothing can be compared.
    if any(map(folder.stamp, damaged)) and not any(folder.stamp(r.path) for r in build.rounds):
        return
    ours, theirs = {one.urn.encode() for one in build.rounds}, set[bytes]()
    for name in (FEED, _CACHE_FILE):
        theirs.update(_URN.findall(folder.read(name) or b""))
        if ours & theirs:
            return
    if theirs:
        count = counted(len(list(folder.path.glob(round_path("TCX-*")))), "round")
        raise InputError(
            f"{folder.path} holds the site of another store: it shows {count}, and {root} has "
            "none of them. Nothing was changed.",
            "name that store with --root, or name another folder; to replace the site, delete it",
        )


def _checked_base(given: str | None) -> str:
    """Return --base-url with a final slash, or "" for relative links."""
    if given is None:
        return ""
    url = clean_url(given)
    if url is None or "?" in given or "#" in given:
        fix = "give the address of the site's folder, such as https://example.org/radar/"
        raise InputError("--base-url must be an http(s) address without ? or #.", fix)
    return url.removesuffix(f"/{INDEX}").rstrip("/") + "/"


def _read_cache(folder: SiteFolder, design: str) -> _Cache:
    with suppress(ValidationError):
        cache = _Cache.model_validate_json(folder.read(_CACHE_FILE) or b"")
        if cache.design == design:
            return cache
    return _Cache(design=design)


def _source_stamp(indexed: IndexedRound, path: Path) -> str:
    """Return a hash that changes with the round's files, but not with a move to the archive."""
    files = sorted(map(file_stamp, path.iterdir()))
    return _digest([indexed.model_dump_json(exclude={"path"}), files])


def _digest(facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:32]
