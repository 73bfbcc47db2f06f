"""Compare a column's mean, or the share of an event, between groups."""

from dataclasses import dataclass
from itertools import combinations
from statistics import fmean

import numpy as np
import pandas as pd
from scipy import stats
from statsmodels.stats.oneway import anova_oneway
from statsmodels.stats.proportion import confint_proportions_2indep, proportion_confint
from statsmodels.stats.weightstats import CompareMeans, DescrStatsW

from tcx.research.study.data.cells import is_value, shown
from tcx.research.study.methods.common.inputs import (
    RowOptions,
    as_event,
    column_of,
    dataset_of,
    options_of,
    require_column,
    rows_of,
    rows_with,
)
from tcx.research.study.methods.common.interface import (
    Equation,
    Estimate,
    Job,
    Method,
    Names,
    RefusedError,
    Variants,
)
from tcx.research.study.methods.common.results import (
    ESTIMATE_HEADER,
    Numbers,
    agreement,
    ranges,
    should_hold,
    slugs,
    with_interval,
)
from tcx.research.study.prose import number_text
from tcx.research.study.task import Check, Solution, Table

_MOST_GROUPS, _MOST_PAIRS, _FENCE = 12, 10, 3


class CompareOptions(RowOptions):
    by: str | None = None
    """The column that holds the groups. `compare:y ~ group` says the same."""
    groups: Names = ()
    """Compare only these. With two, the difference is the second less the first."""
    paired_with: str | None = None
    """In place of `by`: a second column, measured on the same rows. It is subtracted."""
    event: str | None = None
    """For a column of two values, the one whose share is compared."""


@dataclass(frozen=True, slots=True)
class Groups:
    column: str
    by: str
    values: dict[str, np.ndarray]
    # For a column of two values, the one that counts as 1.
    event: str | None
    is_paired: bool
    left_out: int

    def named(self, group: str) -> str:
        """A number alone would not read as a group."""
        return f"{self.by} = {group}" if self.by and is_value(group) else group

    def difference(self, first: str, second: str, pairs: int = 1) -> Estimate:
        """Return the second less the first. With Bonferroni's rule, all pairs hold at once."""
        one, other, alpha = self.values[first], self.values[second], 0.05 / pairs
        if self.is_paired:
            own = DescrStatsW(other - one)
            (low, high), p_value = own.tconfint_mean(alpha), own.ttest_mean()[1]
        elif self.event:
            counts = other.sum(), len(other), one.sum(), len(one)
            low, high = confint_proportions_2indep(*counts, method="newcomb", alpha=alpha)
            p_value = stats.fisher_exact(_counts([one, other])).pvalue
        else:
            means = CompareMeans.from_data(other, one)
            low, high = means.tconfint_diff(alpha, usevar="unequal")
            p_value = means.ttest_ind(usevar="unequal")[1]
        return Estimate(other.mean() - one.mean(), low, high, min(pairs * p_value, 1))


def _counts(groups: list[np.ndarray]) -> list[list[int]]:
    return [[int(one.sum()), int(len(one) - one.sum())] for one in groups]


def _groups(job: Job) -> Groups:
    options, dataset = options_of(job, CompareOptions), dataset_of(job)
    if bool(options.by) == bool(options.paired_with):
        raise RefusedError('compare needs `by` or `paired_with`, as in "compare:price by=region".')
    column, frame = column_of(job, numeric=bool(options.paired_with)), rows_of(job, options)
    by = require_column(dataset, options.by or options.paired_with or "", numeric=not options.by)
    if by == column:
        raise RefusedError(f"{column!r} cannot be compared by itself; name another column.")
    known = frame.dropna(subset=[column, by])
    if options.paired_with:
        if (known[column] - known[by]).nunique() < 2:
            raise RefusedError(f"{column!r} less {by!r} must vary between rows; give more rows.")
        pair = {name: known[name].to_numpy() for name in (by, column)}
        return Groups(column, "", pair, None, True, len(frame) - len(known))
    cells, event = as_event(known[column], options.event)
    names = options.groups or [shown(one) for one in sorted(known[by].unique())]
    if not 2 <= len(set(names)) <= _MOST_GROUPS:
        raise RefusedError(
            f"{by!r} gives {len(set(names))} groups, and compare takes 2 to {_MOST_GROUPS}; choose "
            f'some with groups=A,B, or use "effect:{column} ~ {by}".'
        )
    values = {name: cells[rows_with(known[by], name)].to_numpy() for name in names}
    flat = [name for name, own in values.items() if not event and not np.ptp(own)]
    if small := [name for name, own in values.items() if len(own) < 2] or flat * (len(flat) > 1):
        raise RefusedError(
            f"The group {small[0]!r} needs two different values of {column!r}; give more rows, or "
            "choose the others with groups=A,B."
        )
    return Groups(column, by, values, event, False, len(frame) - len(known))


def _pairs(groups: Groups) -> dict[tuple[str, str], Estimate]:
    """Return every pair's difference, the widest first."""
    names = list(groups.values)
    if len(names) > 2:
        names.sort(key=lambda name: groups.values[name].mean())
    pairs = list(combinations(names, 2))
    found = {pair: groups.difference(*pair, len(pairs)) for pair in pairs}
    return dict(sorted(found.items(), key=lambda item: -abs(item[1].value)))


def _mean(values: np.ndarray, is_share: bool) -> Estimate:
    if is_share:
        return Estimate(
            values.mean(), *proportion_confint(values.sum(), len(values), method="wilson")
        )
    return Estimate(values.mean(), *DescrStatsW(values).tconfint_mean())


def _solve(job: Job) -> Solution:
    groups, numbers = _groups(job), Numbers()
    pairs, names, samples = _pairs(groups), slugs(groups.values), list(groups.values.values())
    (first, second), widest = next(iter(pairs.items()))
    form, signed = (".1%", "points") if groups.event else ("", "+")
    means = {name: _mean(values, bool(groups.event)) for name, values in groups.values.items()}
    own = [
        (
            name,
            numbers.cell(f"rows_of_{slug}", len(groups.values[name])),
            *numbers.estimate(f"mean_of_{slug}", means[name], form)[:3],
        )
        for name, slug in names.items()
    ]
    rows = [
        (f"{b} less {a}", *numbers.estimate(f"difference_{names[b]}_less_{names[a]}", one, signed))
        for (a, b), one in list(pairs.items())[:_MOST_PAIRS]
    ]
    numbers.estimate("difference", widest)
    numbers.add(rows_compared=len(samples[0]) if groups.is_paired else sum(map(len, samples)))
    numbers.add(rows_not_compared=groups.left_out, group_pairs=len(pairs))
    measure = "share of rows where “{column}” is {event}" if groups.event else "mean of “{column}”"
    measure = "mean" if groups.is_paired else measure
    headline = (
        f"The {measure} is {{mean_of_{names[second]}:{form}}} for {{second}} and "
        f"{{mean_of_{names[first]}:{form}}} for {{first}}, a difference of "
        f"{with_interval('difference', signed, True)}"
    )
    if len(pairs) > 1:
        numbers.add(groups_p_value=_overall(samples, bool(groups.event), pairs))
        differ = (
            "differ" if numbers["groups_p_value"] < 0.05 else "differ no more than chance allows"
        )
        headline = (
            f"The groups of “{{by}}” {differ} ({{groups_p_value:p}}). {headline}, the widest."
        )
    else:
        headline += ", which chance could explain." if not widest.is_clear else "."
    findings = []
    if not groups.event and not groups.is_paired:
        spread = np.sqrt(fmean(groups.values[name].var(ddof=1) for name in (first, second)))
        numbers.add(standardised_difference=widest.value / spread)
        findings.append(
            "That is {standardised_difference:+.2f} standard deviations within a group."
        )
    caption = f"The {measure}{' by “{by}”' * bool(groups.by)}, with 95% intervals."
    return Solution(
        metrics=numbers,
        labels={"column": groups.column, "by": groups.by, "event": groups.event or ""}
        | {"first": groups.named(first), "second": groups.named(second)},
        headline=headline,
        caveat="A difference between groups is an effect of the grouping only if the groups are "
        "otherwise alike, as when they were assigned at random.",
        approach=(
            f"{{rows_compared}} rows were compared{', each with itself' * groups.is_paired}."
            + " Another {rows_not_compared} had a blank." * bool(groups.left_out)
            + " The intervals and p-values hold for all {group_pairs} pairs at once."
            * (len(pairs) > 1),
        ),
        findings=tuple(findings),
        limits=("The comparison of “{column}” adjusts for nothing else.",),
        tables=(
            Table(
                caption=caption, header=("Group", "Rows", "Mean", *ESTIMATE_HEADER[1:3]), rows=own
            ),
            *[Table(caption="The widest differences.", header=("", *ESTIMATE_HEADER), rows=rows)]
            * (len(pairs) > 1),
        ),
        charts=(ranges("groups", caption, groups.column, means, None),),
    )


def _overall(
    samples: list[np.ndarray], is_share: bool, pairs: dict[tuple[str, str], Estimate]
) -> float:
    """Return the p-value of all groups being alike."""
    if is_share:
        return float(stats.chi2_contingency(_counts(samples)).pvalue)
    # Welch's test has no value where a group has no spread.
    if not all(map(np.ptp, samples)):
        return min(one.p_value for one in pairs.values())
    return float(anova_oneway(samples, use_var="unequal").pvalue)


def _verify(job: Job, solution: Solution) -> list[Check]:
    groups = _groups(job)
    (first, second), widest = next(iter(pairs := _pairs(groups).items()))
    one, other = groups.values[first], groups.values[second]
    own = {"difference": fmean(other) - fmean(one)}
    if groups.event:
        return [agreement("The shares follow from the data", solution, own)]
    if groups.is_paired:
        test, by_rank = stats.ttest_rel(other, one), stats.wilcoxon(other, one)
    else:
        test, by_rank = stats.ttest_ind(other, one, equal_var=False), stats.mannwhitneyu(other, one)
    low, high = test.confidence_interval(1 - 0.05 / len(pairs))
    own |= {"difference_lower_95": low, "difference_upper_95": high}
    p_value = min(by_rank.pvalue * len(pairs), 1)
    return [
        agreement("SciPy gives the same difference and interval", solution, own),
        should_hold(
            "A test of ranks agrees", (p_value < 0.05) == widest.is_clear, number_text(p_value, "p")
        ),
    ]


def _variants(job: Job, solution: Solution) -> Variants | str:
    groups = _groups(job)
    if groups.event:
        return "a share has no extreme values or settings to vary"
    pair, widest = next(iter(pairs := _pairs(groups).items()))
    values = {name: pd.Series(groups.values[name]) for name in pair}
    judged = dict.fromkeys(pair, values[pair[1]] - values[pair[0]]) if groups.is_paired else values
    kept = {}
    for name, own in judged.items():
        low, high = own.quantile([0.25, 0.75])
        reach = _FENCE * (high - low) or np.inf
        kept[name] = values[name][own.between(low - reach, high + reach)].to_numpy()
    if all(len(kept[name]) == len(values[name]) for name in pair):
        return "the groups have no outlying values, and the comparison has no settings"
    trimmed = Groups(groups.column, groups.by, kept, None, groups.is_paired, 0)
    estimates = {"As reported": widest, "Without outliers": trimmed.difference(*pair, len(pairs))}
    return Variants("difference", f"the difference in {groups.column}", estimates)


METHOD = Method(
    key="compare",
    domain="Statistics",
    subdomain="Inference",
    name="Comparison of groups",
    summary="Means are compared by Welch's tests, or row by row if paired. Shares are compared by "
    "Fisher's test, with Newcombe's interval.",
    keywords=("difference between groups", "t-test", "anova", "a/b test", "差异", "比较"),
    assumptions=("The rows that are compared are independent of one another.",),
    equations=(
        Equation(
            r"\bar y_2 - \bar y_1 \pm t \sqrt{s_1^2 / n_1 + s_2^2 / n_2}",
            "Each group keeps its own spread $s$. With several pairs, $t$ grows by Bonferroni's "
            "rule.",
        ),
    ),
    options=CompareOptions,
    check=_groups,
    solve=_solve,
    verify=_verify,
    response=_variants,
)
