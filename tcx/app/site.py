"""Build or update the static site of a store's rounds, for `tcx site`.

The site's folder may hold other people's files too. Each file that tcx writes therefore ends in a
checksum: a comment with the hash of its path and content. A file without a valid one is somebody
else's, or was edited, and is never replaced or removed.

A cache file records the last build, so that the next reads only the rounds that are new.
"""

import hashlib
import os
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, pairwise
from pathlib import Path

from pydantic import Field, ValidationError

from tcx.app.upkeep import require_store
from tcx.errors import InputError, StoreError, TcxError
from tcx.inputs.files import read_text
from tcx.model.record import Record
from tcx.model.round_index import IndexedRound
from tcx.model.settings import StorageSettings
from tcx.report.page import SiteLinks, render_page
from tcx.report.site_pages import (
    FEED,
    INDEX,
    LEGACY_FILES,
    SIGNAL_INDEX,
    RoundSummary,
    links_from,
    render_legacy_page,
    render_overviews,
    round_path,
    summarize,
    summarize_legacy,
    urn_of,
)
from tcx.report.templating import templates_digest
from tcx.report.view import RoundView
from tcx.store.disk import failing_as
from tcx.store.layout import Layout
from tcx.store.round_folder import DamagedRoundError, RoundFolder
from tcx.store.store import Store
from tcx.text.urls import clean_url

_SUBFOLDERS = ("rounds", "signals")
_CHECKSUM_START = b"<!-- tcx site "
_CACHE_FILE = ".tcx-site"
_FEED_ID = re.compile(rb"<id>(urn:uuid:[0-9a-f-]{36})</id>")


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
    skipped: list[SkippedRound]
    # Pages that were not written, because a file that is not tcx's has their name.
    left_alone: list[str]


class _BuiltPage(Record):
    """What a round's page was built from, and the state in which it was left."""

    summary: RoundSummary
    source_stamp: str
    page_stamp: str = ""
    neighbours: tuple[str | None, str | None] = (None, None)


class _BuildCache(Record):
    # The digest of the templates with which the pages were made.
    design: str = ""
    rounds: dict[str, _BuiltPage] = Field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class RoundSource:
    """A round's summary, and the function that renders its page."""

    summary: RoundSummary
    render: Callable[[SiteLinks], str]


@dataclass(frozen=True, slots=True)
class _ReadableRound:
    indexed: IndexedRound
    built: _BuiltPage
    # None if the cache was up to date, so that the round was not read.
    source: RoundSource | None


class SiteFolder:
    """The site's folder, in which only files with a valid checksum are changed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.written = 0
        self.left_alone: list[str] = []

    def refuse_if_unsafe(self, root: Path, essential: Collection[str]) -> None:
        """Raise if the site would be inside the store, or an `essential` file is not ours."""
        layout = Layout(root)
        own = (layout.latest, layout.rounds, layout.archive, layout.staging, root / "kept")
        for folder in (self.path, *(self.path / name for name in _SUBFOLDERS)):
            if any(folder.resolve().is_relative_to(kept.resolve()) for kept in own):
                problem = f"A site at {self.path} would be written into the store's own folders."
                raise InputError(problem, f"name another folder, such as {root / 'site'}")
            if file := next((p for p in (folder, *folder.parents) if p.is_file()), None):
                raise InputError(f"{file} is a file, not a folder.", "name another folder")
        for name in essential:
            if os.path.lexists(self.path / name) and self.read(name) is None:
                problem = f"{self.path / name} was not written by tcx, or was edited since."
                raise InputError(problem, "name another folder, or move that file away")

    def read(self, name: str) -> bytes | None:
        """Return the content of a file of ours without its checksum, or None for any other."""
        file = self.path / name
        if file.is_symlink() or not file.is_file():
            return None
        # Git may have changed the line ends of a site that is kept in a repository.
        content, start, rest = file.read_bytes().replace(b"\r\n", b"\n").rpartition(_CHECKSUM_START)
        return content if start + rest == _checksum(name, content) else None

    def write(self, name: str, text: str) -> bool:
        """Write a file unless it is unchanged. Return False if somebody else's is in the way."""
        file, content = self.path / name, text.encode()
        if os.path.lexists(file):
            present = self.read(name)
            if present is None:
                self.left_alone.append(name)
                return False
            if present == content:
                return True
        file.parent.mkdir(parents=True, exist_ok=True)
        # A web server must never meet half a page.
        draft = file.with_name(f".{file.name}.{os.getpid()}.tmp")
        try:
            draft.write_bytes(content + _checksum(name, content))
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
        self.written += 1
        return True

    def stamp(self, name: str) -> str:
        return _file_stamp(self.path / name)

    def remove_all_but(self, wanted: Collection[str]) -> int:
        """Remove our pages that are not `wanted`, and return how many."""
        pages = (f"{f}/{p.name}" for f in _SUBFOLDERS for p in (self.path / f).glob("*.html"))
        stale = [name for name in pages if name not in wanted and self.read(name) is not None]
        for name in stale:
            (self.path / name).unlink()
        return len(stale)


def build_site(
    target: Path,
    root: Path,
    storage: StorageSettings,
    base_url: str | None = None,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> SiteResult:
    """Bring the site in `target` up to date with the store, which is only read.

    `on_progress` is called for each page that had to be rendered, as round n of all rounds.
    """
    base = _checked_base(base_url)
    require_store(root)
    with failing_as(f"Cannot read {root}"):
        store = Store(root, storage.retain_in_rounds_days)
    if not store.rounds:
        raise InputError(
            f"{root} has no rounds.", "make one with `tcx full`, or name another --root"
        )
    folder, skipped = SiteFolder(target), list[SkippedRound]()
    with failing_as(f"Cannot write the site to {target}"):
        folder.refuse_if_unsafe(root, (INDEX, FEED, SIGNAL_INDEX))
        cache = _read_cache(folder, templates_digest())
        built = _write_rounds(folder, store, _readable_rounds(store, cache, skipped), on_progress)
        if not built:
            problem = (
                f"No round in {root} can be read ({skipped[-1].round_id}: {skipped[-1].problem})."
            )
            raise StoreError(problem, "run `tcx verify`, and restore the rounds from a backup")
        rounds = [one.summary for one in built.values()]
        published = (
            indexed.id for indexed in store.rounds if indexed.published and indexed.id in built
        )
        files = render_overviews(rounds, next(published, None), _feed_id(folder, rounds), base)
        # A round that is damaged today keeps the page that was made while it was whole.
        wanted = {round_path(indexed.id) for indexed in store.rounds}
        for name, text in files:
            folder.write(name, text)
            wanted.add(name)
        removed, written = folder.remove_all_but(wanted), folder.written
        folder.write(
            _CACHE_FILE, _BuildCache(design=cache.design, rounds=built).model_dump_json() + "\n"
        )
    return SiteResult(
        index=target / INDEX,
        feed=target / FEED,
        rounds=len(rounds),
        signals=len({(one.set_key, signal.id) for one in rounds for signal in one.signals}),
        written=written,
        removed=removed,
        skipped=skipped,
        left_alone=folder.left_alone,
    )


def _readable_rounds(
    store: Store, cache: _BuildCache, skipped: list[SkippedRound]
) -> Iterator[_ReadableRound]:
    """Yield the rounds oldest first, and add those that cannot be read to `skipped`.

    They come one at a time, since a year of rounds would not fit in memory.
    """
    for indexed in reversed(store.rounds):
        if indexed.id not in store.folders:
            skipped.append(SkippedRound(indexed.id, "its folder is missing"))
            continue
        try:
            stamp = _source_stamp(indexed, store.folders[indexed.id])
            known, source = cache.rounds.get(indexed.id), None
            if known is None or known.source_stamp != stamp:
                source = read_source(indexed, store.folders[indexed.id])
                known = _BuiltPage(summary=source.summary, source_stamp=stamp)
        except TcxError as error:
            skipped.append(SkippedRound(indexed.id, error.problem.rstrip(".")))
        except OSError as error:
            skipped.append(SkippedRound(indexed.id, f"it cannot be read ({error.strerror})"))
        else:
            yield _ReadableRound(indexed, known, source)


def _write_rounds(
    folder: SiteFolder,
    store: Store,
    found: Iterator[_ReadableRound],
    on_progress: Callable[[int, int], None],
) -> dict[str, _BuiltPage]:
    """Write each round's page that is missing, or whose round or neighbours have changed."""
    done: dict[str, _BuiltPage] = {}
    for current, following in pairwise(chain(found, [None])):
        assert current is not None
        indexed, built = current.indexed, current.built
        name = round_path(indexed.id)
        neighbours = (next(reversed(done), None), following.indexed.id if following else None)
        is_intact = built.page_stamp and built.page_stamp == folder.stamp(name)
        if not is_intact or built.neighbours != neighbours:
            source = current.source or read_source(indexed, store.folders[indexed.id])
            is_ours = folder.write(name, source.render(links_from(built.summary, *neighbours)))
            stamp = folder.stamp(name) if is_ours else ""
            built = built.model_copy(update={"page_stamp": stamp, "neighbours": neighbours})
            on_progress(len(done) + 1, len(store.rounds))
        done[indexed.id] = built
    return done


def _feed_id(folder: SiteFolder, rounds: list[RoundSummary]) -> str:
    """Return the feed's existing id, or derive one from the first round."""
    kept = _FEED_ID.search(folder.read(FEED) or b"")
    return kept[1].decode() if kept else urn_of("feed", rounds[0].urn)


def _checked_base(given: str | None) -> str:
    """Return --base-url with a final slash, or "" for relative links."""
    if given is None:
        return ""
    url = clean_url(given)
    if url is None or "?" in given or "#" in given:
        fix = "give the address of the site's folder, such as https://example.org/radar/"
        raise InputError("--base-url must be an http(s) address without ? or #.", fix)
    return url.removesuffix(f"/{INDEX}").rstrip("/") + "/"


def _read_cache(folder: SiteFolder, design: str) -> _BuildCache:
    with suppress(ValidationError):
        cache = _BuildCache.model_validate_json(folder.read(_CACHE_FILE) or b"")
        if cache.design == design:
            return cache
    return _BuildCache(design=design)


def read_source(indexed: IndexedRound, path: Path) -> RoundSource:
    """Read a stored round for the site, whether tcx or the older tools wrote it."""
    folder = RoundFolder(path)
    folder.refuse_if_newer()
    if faults := folder.faults():
        raise DamagedRoundError("; ".join(faults))
    if folder.is_legacy:
        texts = {name: read_text(path / name) for name in LEGACY_FILES if (path / name).is_file()}
        summary = summarize_legacy(indexed, texts["news.md"])
        return RoundSource(summary, partial(render_legacy_page, summary, texts))
    view = RoundView(folder.data(), folder.manifest().inputs, folder.sampling())
    if view.data.round_id != indexed.id:
        raise DamagedRoundError("round.json is that of another round")
    return RoundSource(summarize(view), partial(render_page, view))


def _source_stamp(indexed: IndexedRound, path: Path) -> str:
    """Return a hash that changes with the round's files, but not with a move to the archive."""
    facts = [indexed.model_dump_json(exclude={"path"}), *sorted(map(_file_stamp, path.iterdir()))]
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:32]


def _file_stamp(file: Path) -> str:
    """Return a text that changes when the file does, without reading the file."""
    try:
        status = file.stat()
    except OSError:
        return ""
    return f"{file.name} {status.st_size} {status.st_mtime_ns}"


def _checksum(name: str, content: bytes) -> bytes:
    digest = hashlib.sha256(name.encode() + b"\n" + content).hexdigest()[:32]
    return _CHECKSUM_START + digest.encode() + b" -->\n"
