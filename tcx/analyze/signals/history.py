"""Say how much history the test has, and how much it lacks."""

import numpy as np

from tcx.analyze.signals.comparison import MIN_BASELINE_DAYS, Comparison
from tcx.analyze.topics.reports import Reports
from tcx.model.config import AnalysisSettings
from tcx.model.signals import SignalBasis


def describe_basis(
    reports: Reports, comparison: Comparison, settings: AnalysisSettings, tested: int
) -> SignalBasis:
    needed = settings.recent_days + min(MIN_BASELINE_DAYS, settings.baseline_days)
    span = settings.recent_days + settings.baseline_days
    reach = np.sort((reports.observed[:, :span] * np.arange(1, span + 1)).max(axis=1))[::-1]
    # As far back as enough channels go for a signal.
    held = int(reach[: settings.min_signal_channels].min()) if len(reach) else 0
    compared = int(comparison.compared.sum())
    channels = len(reports.channel_ids)
    least = settings.min_signal_channels
    missing = 0
    if reports.publishers(np.flatnonzero(comparison.usable)) >= least:
        note = (
            f"The last {settings.recent_days} days were compared with up to "
            f"{settings.baseline_days} before them, in {compared} of {channels} channels."
        )
        if compared < channels:
            note += " The others were not observed for long enough in both periods."
    elif reports.publishers(np.arange(len(reports.age))) < least:
        missing = max(needed - held, 0)
        note = f"No signal can be tested: that takes {least} independent channels."
    else:
        missing = max(needed - held, 1)
        note = (
            f"No signal can be tested yet: {least} independent channels must be observed both in "
            f"the last {settings.recent_days} days and before them. Days of history held: {held}. "
            f"Still needed: {missing}."
        )
    return SignalBasis(
        recent_days=settings.recent_days,
        baseline_days=settings.baseline_days,
        days_held=held,
        days_missing=missing,
        channels_compared=compared,
        topics_tested=tested,
        note=note,
    )
