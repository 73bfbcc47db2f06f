"""Say why a run found no item."""

from collections import Counter
from collections.abc import Sequence

from tcx.app.rounds.ledger import Ledger
from tcx.app.rounds.listing import advice_for
from tcx.app.rounds.run import Run
from tcx.errors import NothingCollectedError
from tcx.model.sampling_log import Visit

_NO_NETWORK = {"dns", "connect", "timeout"}
_DEMO = "`tcx demo` shows a whole round without a network"


def explain_nothing(run: Run, visits: Sequence[Visit], ledger: Ledger) -> NothingCollectedError:
    cause, fix = _diagnose(run, visits, ledger)
    return NothingCollectedError(f"Nothing was collected, so no round was written: {cause}", fix)


def _diagnose(run: Run, visits: Sequence[Visit], ledger: Ledger) -> tuple[str, str]:
    days = run.config.collection.lookback_days
    if not visits:
        return "the catalog has no channel that may be asked now.", "see `tcx channels list`"
    answered = [visit.id for visit in visits if visit.outcome != "failed"]
    if not answered:
        return _all_failed(visits)
    entries = [entry for name in answered for entry in ledger.entries_of(name)]
    news = [entry.published for entry in entries if entry.date_source != "backlog"]
    if entries and not news:
        cause = "the channels showed only undated links, which are not news on a first visit."
        return cause, "run again later; links that are new by then will be listed"
    if not news and ledger.later_entries:
        cause = f"all {ledger.later_entries} entries are dated after --as-of {run.today}."
        return cause, "give a later day, or leave --as-of out; feeds hold only recent entries"
    if not news or (ledger.now - max(news)).days >= days:
        newest = f"; the newest is of {max(news).date()}" if news else ""
        count = f"{len(answered)} channel{'s' * (len(answered) != 1)}"
        cause = f"{count} answered, with no entry from the last {days} days{newest}."
        return cause, "raise collection.lookback_days, or give an earlier day with --as-of"
    router = ledger.routing.router
    terms, fix = advice_for(router.domains[0], router, run.reads_every_channel)
    cause = f"none of {len(news)} entries matched a domain."
    return f"{cause} Terms tried for {router.domains[0].name}: {', '.join(terms)}.", fix


def _all_failed(visits: Sequence[Visit]) -> tuple[str, str]:
    [(kind, _)] = Counter(visit.error_kind for visit in visits).most_common(1)
    example = next(visit for visit in visits if visit.error_kind == kind)
    cause = f"every channel failed ({example.id}: {example.error})."
    if kind in _NO_NETWORK:
        fix = f"check the connection and any proxy (HTTPS_PROXY). {_DEMO}"
        return f"{cause} The network seems to be unreachable.", fix
    return cause, f"`tcx channels check` tries each channel and gives its error. {_DEMO}"
