"""Bring a site up to date with a store, which is only read."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, pairwise
from pathlib import Path

from tcx.app.site.folder import SiteFolder
from tcx.app.site.memo import MEMO, Built, Memo, read_memo
from tcx.app.site.source import Source, read_source, source_stamp
from tcx.app.upkeep import require_store
from tcx.errors import InputError, StoreError, TcxError
from tcx.model.config import StorageSettings
from tcx.model.index import IndexedRound
from tcx.report.page.templating import templates_digest
from tcx.report.site.pages import FEED, INDEX, SIGNAL_INDEX, links_from, render_overviews
from tcx.report.site.summary import RoundSummary, round_path, urn_of
from tcx.store.disk import failing_as
from tcx.store.store import Store
from tcx.text.urls import clean_url

_FEED_ID = re.compile(rb"<id>(urn:uuid:[0-9a-f-]{36})</id>")


@dataclass(frozen=True, slots=True)
class Skipped:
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
    skipped: list[Skipped]
    # Pages that were not written, because a file that is not tcx's has their name.
    left_alone: list[str]


@dataclass(frozen=True, slots=True)
class _Found:
    entry: IndexedRound
    built: Built
    # None when the memo spared reading the round.
    source: Source | None


def build_site(
    target: Path,
    root: Path,
    storage: StorageSettings,
    base_url: str | None = None,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> SiteResult:
    """`on_progress` hears of each round whose page had to be rendered, as n of all rounds."""
    base = _checked_base(base_url)
    require_store(root)
    with failing_as(f"Cannot read {root}"):
        store = Store(root, storage.retain_in_rounds_days)
    if not store.rounds:
        raise InputError(
            f"{root} has no rounds.", "make one with `tcx full`, or name another --root"
        )
    folder, skipped = SiteFolder(target), list[Skipped]()
    with failing_as(f"Cannot write the site to {target}"):
        folder.refuse_if_unsafe(root, (INDEX, FEED, SIGNAL_INDEX))
        memo = read_memo(folder, templates_digest())
        built = _write_rounds(folder, store, _readable_rounds(store, memo, skipped), on_progress)
        if not built:
            problem = (
                f"No round in {root} can be read ({skipped[-1].round_id}: {skipped[-1].problem})."
            )
            raise StoreError(problem, "run `tcx verify`, and restore the rounds from a backup")
        rounds = [one.summary for one in built.values()]
        published = (entry.id for entry in store.rounds if entry.published and entry.id in built)
        files = render_overviews(rounds, next(published, None), _feed_id(folder, rounds), base)
        # A round that is damaged today keeps the page that was made while it was whole.
        wanted = {round_path(entry.id) for entry in store.rounds}
        for name, text in files:
            folder.write(name, text)
            wanted.add(name)
        removed, written = folder.remove_all_but(wanted), folder.written
        folder.write(MEMO, Memo(design=memo.design, rounds=built).model_dump_json() + "\n")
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


def _readable_rounds(store: Store, memo: Memo, skipped: list[Skipped]) -> Iterator[_Found]:
    """Oldest first, and one at a time: a year of rounds would not fit in memory."""
    for entry in reversed(store.rounds):
        if entry.id not in store.folders:
            skipped.append(Skipped(entry.id, "its folder is missing"))
            continue
        try:
            stamp = source_stamp(entry, store.folders[entry.id])
            known, source = memo.rounds.get(entry.id), None
            if known is None or known.source_stamp != stamp:
                source = read_source(entry, store.folders[entry.id])
                known = Built(summary=source.summary, source_stamp=stamp)
        except TcxError as error:
            skipped.append(Skipped(entry.id, error.problem.rstrip(".")))
        except OSError as error:
            skipped.append(Skipped(entry.id, f"it cannot be read ({error.strerror})"))
        else:
            yield _Found(entry, known, source)


def _write_rounds(
    folder: SiteFolder,
    store: Store,
    found: Iterator[_Found],
    on_progress: Callable[[int, int], None],
) -> dict[str, Built]:
    done: dict[str, Built] = {}
    for current, following in pairwise(chain(found, [None])):
        assert current is not None
        entry, built = current.entry, current.built
        name = round_path(entry.id)
        neighbours = (next(reversed(done), None), following.entry.id if following else None)
        is_intact = built.page_stamp and built.page_stamp == folder.stamp(name)
        if not is_intact or built.neighbours != neighbours:
            source = current.source or read_source(entry, store.folders[entry.id])
            is_ours = folder.write(name, source.render(links_from(built.summary, *neighbours)))
            stamp = folder.stamp(name) if is_ours else ""
            built = built.model_copy(update={"page_stamp": stamp, "neighbours": neighbours})
            on_progress(len(done) + 1, len(store.rounds))
        done[entry.id] = built
    return done


def _feed_id(folder: SiteFolder, rounds: list[RoundSummary]) -> str:
    """From the first round, and then kept, even when that round goes or the site moves."""
    kept = _FEED_ID.search(folder.read(FEED) or b"")
    return kept[1].decode() if kept else urn_of("feed", rounds[0].urn)


def _checked_base(given: str | None) -> str:
    if given is None:
        return ""
    url = clean_url(given)
    if url is None or "?" in given or "#" in given:
        fix = "give the address of the site's folder, such as https://example.org/radar/"
        raise InputError("--base-url must be an http(s) address without ? or #.", fix)
    return url.removesuffix(f"/{INDEX}").rstrip("/") + "/"
