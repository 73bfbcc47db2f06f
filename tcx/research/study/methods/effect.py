"""What goes with a change in one column while others are held: linear or logistic regression."""

import math
import warnings
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

import numpy as np
import pandas as pd
from scipy import special, stats
from statsmodels.discrete.discrete_model import Logit
from statsmodels.regression.linear_model import OLS

from tcx.research.study.data.cells import shown
from tcx.research.study.methods.common.inputs import (
    RowOptions,
    as_event,
    choices,
    dataset_of,
    options_of,
    require_column,
    rows_of,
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
    COEFFICIENT_HEADER,
    Numbers,
    agreement,
    listed,
    ranges,
    should_hold,
    slugs,
    with_interval,
)
from tcx.research.study.methods.common.terms import (
    Design,
    Factor,
    Term,
    design_of,
    factor_in,
    name_of,
    parse_formula,
    redundant,
)
from tcx.research.study.prose import form_for
from tcx.research.study.task import Chart, Check, Metric, Series, Solution, Table

_MOST_LEVELS_SHOWN, _MOST_LEVELS_SAID, _MOST_LEFT_OUT, _MOST_DRAWN = 12, 3, 5, 600
_MOST_CELLS, _FEWEST_CLUSTERS, _EVENTS_PER_COEFFICIENT = 30_000_000, 5, 10
# In standard deviations of a column. Odds beyond this mean that the fit has run away.
_RUNAWAY = 50


class EffectOptions(RowOptions):
    formula: str
    """Such as y ~ x + a + b, which may follow the colon. It takes log(), sqrt(), x^2, a:b, a*b,
    C() for numbers that name categories, and . for all other columns."""
    of: Names = ()
    """The columns whose effects are asked for. By default, the first after the ~."""
    model: Literal["linear", "logistic"] | None = None
    """By default, logistic if the outcome has two values."""
    event: str | None = None
    """Of an outcome's two values, the one whose odds are modelled."""
    reference: dict[str, str] | str = {}
    """The level that a category's others are compared with, such as {region: Europe}."""
    errors: Literal["classical", "robust", "serial"] | None = None
    """robust (HC3) allows an uneven spread, and serial (Newey-West) neighbours in time that are
    alike. By default, classical."""
    cluster: str | None = None
    """A column whose rows belong together, such as the school. The intervals allow for that."""


@dataclass(frozen=True)
class Model:
    # Without blanks.
    frame: pd.DataFrame
    outcome: Factor
    terms: list[Term]
    exposures: list[Factor]
    options: EffectOptions
    references: dict[str, str]
    is_series: bool

    @cached_property
    def response(self) -> tuple[np.ndarray, str | None]:
        """The outcome as numbers, and the value that counts as 1 if it has two."""
        cells = self.outcome.values(self.frame)
        if self.options.model == "linear" and cells.dtype.kind == "f":
            return cells.to_numpy(), None
        cells, event = as_event(cells, self.options.event)
        if self.options.model == "logistic" and not event:
            raise RefusedError(f"A logistic model needs two values of {self.outcome}; use linear.")
        return cells.to_numpy(), event

    @property
    def is_logistic(self) -> bool:
        return bool(self.response[1]) and self.options.model != "linear"

    @cached_property
    def design(self) -> Design:
        """Without the columns that repeat others. An exposure's are judged after the others'."""
        whole = design_of(self.frame, self.terms, self.references)
        if whole.table.size > _MOST_CELLS:
            raise RefusedError("The model is too large; give fewer rows, or fewer categories.")
        order = sorted(self.terms, key=lambda term: (len(term), term[0] in self.exposures))
        dropped = {*redundant(whole.table[[name for t in order for name in whole.columns[t]]])}
        for factor in self.exposures:
            if not (own := whole.columns[factor,]) or dropped & {*own}:
                raise RefusedError(
                    f"{factor} does not vary once the other terms are held, so its "
                    "effect cannot be told from theirs; leave out the term that repeats it."
                )
        kept = {
            t: [name for name in own if name not in dropped] for t, own in whole.columns.items()
        }
        return Design(whole.table.drop(columns=list(dropped)), kept, whole.references)

    @cached_property
    def x(self) -> np.ndarray:
        """An intercept and the standardised columns, so that units do not upset the fit."""
        table = self.design.table
        return np.column_stack([np.ones(len(table)), (table - table.mean()) / table.std()])

    @cached_property
    def fit(self) -> Any:
        y, x = self.response[0], self.x
        if len(y) < x.shape[1] + 2 or not np.ptp(y):
            raise RefusedError(
                f"{x.shape[1]} coefficients need {x.shape[1] + 2} complete rows in which "
                f"{self.outcome} varies, and there are {len(y)}; give more rows, or fewer terms."
            )
        if not self.is_logistic:
            return OLS(y, x).fit(use_t=True, **self._covariance())
        with warnings.catch_warnings(action="ignore"), suppress(np.linalg.LinAlgError):
            fit = Logit(y, x).fit(disp=False, maxiter=100, **self._covariance())
            if fit.mle_retvals["converged"] and (np.r_[abs(fit.params), fit.bse] < _RUNAWAY).all():
                return fit
        raise RefusedError(
            f"The terms tell {self.outcome} perfectly for some rows, so the odds have no finite "
            "estimate; leave out such a term or merge its rare levels, or add model=linear."
        )

    def _covariance(self) -> dict[str, Any]:
        if name := self.options.cluster:
            groups, levels = pd.factorize(self.frame[name])
            if len(levels) < _FEWEST_CLUSTERS:
                raise RefusedError(f"{name!r} has too few values for `cluster`; make it a term.")
            return {"cov_type": "cluster", "cov_kwds": {"groups": groups}}
        if self.options.errors == "serial":
            return {"cov_type": "HAC", "cov_kwds": {"maxlags": round(len(self.frame) ** 0.5)}}
        if self.options.errors == "robust" and not self.is_logistic:
            # HC3 divides by zero for a row that has a level to itself.
            is_alone = ((self.design.table != 0).sum() == 1).any() or self.x.shape[1] > 50
            return {"cov_type": "HC1" if is_alone else "HC3"}
        return {"cov_type": "HC0"} if self.options.errors == "robust" else {}

    def place(self, column: str) -> int:
        return int(self.design.table.columns.get_loc(column)) + 1

    def coefficient(self, column: str) -> Estimate:
        at, (low, high) = self.place(column), self.fit.conf_int()[self.place(column)]
        own = Estimate(self.fit.params[at], low, high, self.fit.pvalues[at])
        return own.times(1 / self.design.table[column].std())

    def joint_p_value(self, columns: list[str]) -> float:
        rows = np.eye(self.x.shape[1])[[self.place(name) for name in columns]]
        return float(self.fit.wald_test(rows, scalar=True).pvalue)

    @property
    def lead(self) -> str:
        """The first exposure's column; of a category, the level that stands out most."""
        own = self.design.columns[self.exposures[0],]
        return max(own, key=lambda name: abs(self.fit.tvalues[self.place(name)]))

    def with_options(self, **changed: object) -> "Model":
        return replace(self, options=self.options.model_copy(update=changed))


def _model(job: Job) -> Model:
    options, dataset = options_of(job, EffectOptions), dataset_of(job)
    outcome, terms = parse_formula(options.formula, dataset.frame.columns)
    alone = {term[0].column: term[0] for term in reversed(terms) if len(term) == 1}
    asked = [factor_in(name, dataset.frame.columns).column for name in options.of]
    for name in asked or [terms[0][0].column]:
        if name not in alone:
            raise RefusedError(f"The effect of {name!r} needs it as a term; add it after the ~.")
    exposures = [alone[name] for name in dict.fromkeys(asked or [terms[0][0].column])]
    given = options.reference
    references = {exposures[0].column: given} if isinstance(given, str) else given
    if unknown := sorted(references.keys() - alone.keys()):
        raise RefusedError(f"{unknown[0]!r} is no term; {choices(unknown[0], alone)}.")
    used = [outcome.column, *(factor.column for term in terms for factor in term)]
    used += [require_column(dataset, options.cluster)] if options.cluster else []
    if (frame := rows_of(job, options).dropna(subset=used)).empty:
        raise RefusedError("No row has a value for every term; leave out a column with blanks.")
    is_series = dataset.time_column is not None and frame[dataset.time_column].is_unique
    return Model(frame, outcome, terms, exposures, options, references, is_series)


def _solve(job: Job) -> Solution:
    model, numbers = _model(job), Numbers()
    names, (y, event) = slugs(model.design.table.columns), model.response
    held = [str(t[0]) for t in model.terms if len(t) == 1 and t[0].column not in _asked(model)]
    labels = {"outcome": str(model.outcome), "column": model.outcome.column, "event": event or ""}
    labels |= {"held": listed(held), "exposure": listed(_asked(model))}
    labels["terms"] = listed(list(map(name_of, model.terms)))
    numbers.add(rows_fitted=len(y), rows_with_blanks=len(rows_of(job, model.options)) - len(y))
    numbers.estimate("effect", lead := model.coefficient(model.lead))
    table = _coefficient_table(model, names, numbers)
    said = [_effect(model, factor, names, numbers, labels) for factor in model.exposures]
    opening = "Adjusted for {held}, " if held else "With no adjustment, "
    if model.is_logistic:
        numbers.estimate("odds_ratio", lead.exponentiated())
        numbers.add(pseudo_r2=model.fit.prsquared, events=y.sum())
        findings = ["“{column}” is {event} in {events} of the {rows_fitted} rows."]
        findings += _in_chances(model, numbers)
    else:
        numbers.add(r2=model.fit.rsquared, residual_deviation=math.sqrt(model.fit.scale))
        findings = ["The model explains {r2:.1%} of the variance of {outcome} in these rows."]
    doubts = [check for check in _diagnosis(model) if not check.passed]
    labels["doubts"] = "; ".join(check.detail for check in doubts)
    errors = f"clustered by {model.options.cluster}" if model.options.cluster else None
    labels["errors"] = errors or model.options.errors or "classical"
    return Solution(
        metrics=numbers,
        labels=labels,
        headline=f"{opening}{' Likewise adjusted, '.join(said)}"
        + " The interval is too narrow, since neighbours in time are alike."
        * any(check.name == _INDEPENDENT for check in doubts),
        caveat="The association of {exposure} with {column} is causal only if nothing outside the "
        "model affects both, and the outcome does not act back.",
        approach=(
            f"A {'logistic' if model.is_logistic else 'linear'} model of {{outcome}} on {{terms}} "
            "was fitted to {rows_fitted} rows. Its standard errors are {errors}."
            + " Another {rows_with_blanks} rows had a blank."
            * bool(numbers["rows_with_blanks"]),
        ),
        findings=(" ".join(findings),),
        limits=(
            "The model of {outcome} takes its terms to act linearly, and to add up.",
            *["The intervals for {outcome} are approximate: {doubts}."] * bool(doubts),
        ),
        tables=(table,),
        charts=(_chart(model),),
    )


def _asked(model: Model) -> list[str]:
    return [factor.column for factor in model.exposures]


def _effect(
    model: Model, factor: Factor, names: dict[str, str], numbers: Numbers, labels: dict[str, str]
) -> str:
    """Return the prose on one exposure, and add the metrics and labels that it names."""
    columns, key = model.design.columns[factor,], f"exposure_{model.exposures.index(factor) + 1}"
    labels[key] = factor.column
    ranked = sorted(columns, key=lambda name: model.coefficient(name).p_value)
    sizes = [
        _size(model, factor, name, names[name], numbers, labels)
        for name in ranked[:_MOST_LEVELS_SAID]
    ]
    p_value = model.joint_p_value(columns)
    numbers.add(**{f"{key}_p_value": p_value})
    verdict = "significant at the 5% level" if p_value < 0.05 else "within what chance could give"
    whole = f"Taken together, the differences by {{{key}}} are {verdict} ({{{key}_p_value:p}})."
    said = f"{'; '.join(sizes)}. {whole if len(columns) > 1 else f'That is {verdict}.'}"
    others = [t for t in model.terms if t != (factor,) and factor.column in {f.column for f in t}]
    if further := [name for term in others for name in model.design.columns[term]]:
        numbers.add(**{f"{key}_varies_p_value": model.joint_p_value(further)})
        partners = list(dict.fromkeys(f.column for term in others for f in term))
        bases = [
            f"{name} is {model.design.references.get(name, 'zero')}"
            for name in partners
            if name != factor.column or any(f.power > 1 for term in others for f in term)
        ]
        labels[f"{key}_base"] = listed(bases) or "the other terms are held"
        labels[f"{key}_terms"] = listed(list(map(name_of, others)))
        varies = "varies" if numbers[f"{key}_varies_p_value"] < 0.05 else "does not clearly vary"
        said += (
            f" This holds where {{{key}_base}}. By the test of {{{key}_terms}}, the "
            f"effect {varies} ({{{key}_varies_p_value:p}})."
        )
    return said


def _size(
    model: Model, factor: Factor, column: str, slug: str, numbers: Numbers, labels: dict[str, str]
) -> str:
    own, cells = model.coefficient(column), model.design.table[column]
    if reference := model.design.references.get(factor.column):
        step = f"{factor} being {column.removeprefix(f'{factor}: ')} rather than {reference}"
    elif factor.function == "log" and factor.power == 1:
        step, own = f"a tenth more {factor.column}", own.times(math.log(1.1))
    elif cells.nunique() == 2 and np.ptp(cells) == 1:
        step = f"{factor} being {shown(cells.max())} rather than {shown(cells.min())}"
    else:
        step = f"each further unit of {factor}"
    labels[f"step_{slug}"] = step
    if model.outcome.function == "log" and not model.is_logistic:
        numbers.estimate(name := f"relative_effect_of_{slug}", own.as_share())
        return (
            f"{{step_{slug}}} goes with a change in {{column}} of "
            f"{with_interval(name, '+.1%', True)}"
        )
    numbers.estimate(name := f"effect_of_{slug}", own)
    size = with_interval(name, "+", True)
    if not model.is_logistic:
        changed = "the chance that {column} is {event}" if model.response[1] else "{outcome}"
        return f"{{step_{slug}}} goes with a change in {changed} of {size}"
    numbers.estimate(f"odds_ratio_of_{slug}", own.exponentiated())
    return (
        f"{{step_{slug}}} goes with a change of {size} in the log odds that {{column}} "
        f"is {{event}}, an odds ratio of {with_interval(f'odds_ratio_of_{slug}', ',.2f')}"
    )


def _in_chances(model: Model, numbers: Numbers) -> list[str]:
    """For an exposure of two values in one term: the mean difference in probability."""
    column, at = model.exposures[0].column, model.place(model.lead)
    uses = [
        n for t, own in model.design.columns.items() for n in own if column in {f.column for f in t}
    ]
    if len(uses) > 1 or len(levels := np.unique(model.x[:, at])) != 2:
        return []
    means, slopes = [], []
    for level in levels:
        x = model.x.copy()
        x[:, at] = level
        chances = special.expit(x @ model.fit.params)
        means.append(chances.mean())
        slopes.append((chances * (1 - chances)) @ x / len(x))
    value, slope = means[1] - means[0], slopes[1] - slopes[0]
    reach = stats.norm.isf(0.025) * math.sqrt(slope @ model.fit.cov_params() @ slope)
    numbers.estimate("chance_difference", Estimate(value, value - reach, value + reach))
    numbers.add(chance_without=means[0], chance_with=means[1])
    return [
        "Averaged over the rows, that moves the chance from {chance_without:.0%} to "
        f"{{chance_with:.0%}}, by {with_interval('chance_difference', 'points')}."
    ]


def _coefficient_table(model: Model, names: dict[str, str], numbers: Numbers) -> Table:
    table = model.design.table
    origin = model.fit.t_test(np.r_[1, -table.mean() / table.std()])
    low, high = origin.conf_int()[0]
    intercept = Estimate(origin.effect.item(), low, high, origin.pvalue.item())
    rows: list[tuple[Metric | str, ...]] = []
    for term, columns in model.design.columns.items():
        is_shown = len(columns) <= _MOST_LEVELS_SHOWN
        for name in columns if is_shown or term[0] in model.exposures else ():
            error = model.fit.bse[model.place(name)] / table[name].std()
            cells = numbers.coefficient(names[name], model.coefficient(name), error)
            rows += [(name, *cells)] * is_shown
        if len(columns) > 1:
            name = f"joint_p_value_of_{slugs(map(name_of, model.terms))[name_of(term)]}"
            p_value = numbers.cell(name, model.joint_p_value(columns), "P")
            rows.append((f"{name_of(term)}, tested as a whole", "", "", "", "", p_value))
        if not columns:
            rows.append((f"{name_of(term)}, which the others repeat", "", "", "", "", ""))
    value, *rest = numbers.estimate("intercept", intercept)
    spread = numbers.cell("intercept_error", origin.sd.item(), form_for(low, high))
    rows.append(("Intercept", value, spread, *rest))
    of = "the log odds that {column} is {event}" if model.is_logistic else "{outcome}"
    return Table(caption=f"Coefficients for {of}.", header=COEFFICIENT_HEADER, rows=rows)


def _chart(model: Model) -> Chart:
    columns = [name for factor in model.exposures for name in model.design.columns[factor,]]
    unit = "Log odds" if model.is_logistic else str(model.outcome)
    if len(columns) > 1 or model.is_logistic or model.design.table[model.lead].nunique() == 2:
        estimates = {name: model.coefficient(name) for name in columns[:_MOST_LEVELS_SHOWN]}
        if len(columns) == 1 and len(model.terms) > 1:
            with suppress(RefusedError):
                alone = replace(model, terms=[(model.exposures[0],)])
                estimates = {
                    "Adjusted": estimates[model.lead],
                    "Unadjusted": alone.coefficient(model.lead),
                }
        return ranges(
            "effect", "The coefficients of {exposure}, with 95% intervals.", unit, estimates, 0
        )
    others = np.delete(model.x, model.place(model.lead), axis=1)
    both = np.c_[model.design.table[model.lead], model.response[0]]
    net = both - others @ np.linalg.lstsq(others, both, rcond=None)[0] + both.mean(axis=0)
    x, y = net[:: math.ceil(len(net) / _MOST_DRAWN)].T
    ends, adjusted = np.array([x.min(), x.max()]), ", adjusted" * (len(model.terms) > 1)
    line = both[:, 1].mean() + model.coefficient(model.lead).value * (ends - both[:, 0].mean())
    return Chart(
        name="effect",
        caption=f"The link between {{exposure}} and {{outcome}}{adjusted}. The line's slope is the "
        "coefficient.",
        x_label=model.lead + adjusted,
        y_label=unit + adjusted,
        series=(
            Series(label="Rows", style="points", x=x.tolist(), y=y.tolist()),
            Series(label="Fit", style="line", x=ends.tolist(), y=line.tolist()),
        ),
    )


_INDEPENDENT = "Neighbouring rows are independent"


def _diagnosis(model: Model) -> list[Check]:
    """Whether the intervals' assumptions hold. A failed check's detail says what to do."""
    y, coefficients = model.response[0], model.x.shape[1] - 1
    if model.is_logistic:
        rarer = int(min(y.sum(), len(y) - y.sum()))
        detail = f"the rarer outcome has {rarer} rows, for {coefficients} coefficients"
        is_enough = rarer >= _EVENTS_PER_COEFFICIENT * coefficients
        return [should_hold("Both outcomes are common enough", is_enough, detail)]
    if model.options.cluster or model.options.errors == "serial" or model.fit.rsquared > 1 - 1e-12:
        return []
    checks, residuals = [], model.fit.resid
    if not model.options.errors:
        robust = model.with_options(errors="robust").fit.bse[at := model.place(model.lead)]
        ratio = robust / model.fit.bse[at]
        detail = f"with errors=robust, the interval is {ratio:.2f} times as wide"
        checks.append(should_hold("The spread is even enough", ratio < 1.2, detail))
    if model.is_series:
        alike = stats.pearsonr(residuals[1:], residuals[:-1], alternative="greater")
        detail = f"successive errors correlate at {alike.statistic:.2f}"
        is_fine = not alike.pvalue < 0.01
        checks.append(
            should_hold(_INDEPENDENT, is_fine, detail + ", so add errors=serial" * (not is_fine))
        )
    return checks


def _verify(job: Job, solution: Solution) -> list[Check]:
    """Solve by Newton's method in NumPy. For a linear model, its first step is the answer."""
    model = _model(job)
    x, y, at = model.x, model.response[0], model.place(model.lead)
    coefficients = np.zeros(x.shape[1])
    for _ in range(50 if model.is_logistic else 2):
        fitted = special.expit(x @ coefficients) if model.is_logistic else x @ coefficients
        curvature = (x.T * (fitted * (1 - fitted) if model.is_logistic else 1)) @ x
        coefficients += np.linalg.solve(curvature, x.T @ (y - fitted))
    unit = model.design.table[model.lead].std()
    own = {"effect": coefficients[at] / unit}
    if not (model.options.errors or model.options.cluster):
        freedom = math.inf if model.is_logistic else len(y) - x.shape[1]
        scale = 1 if model.is_logistic else ((y - fitted) ** 2).sum() / freedom
        reach = (
            stats.t.isf(0.025, freedom) * math.sqrt(scale * np.linalg.inv(curvature)[at, at]) / unit
        )
        own |= {"effect_lower_95": own["effect"] - reach, "effect_upper_95": own["effect"] + reach}
    return [
        agreement("Another solver gives the same effect", solution, own, 1e-5),
        *_diagnosis(model),
    ]


def _variants(job: Job, solution: Solution) -> Variants:
    model = _model(job)
    lead, exposure = model.lead, model.exposures[0]
    # The same levels stay the references, whichever rows are left.
    model = replace(model, exposures=[exposure], references=model.design.references)
    # Without a column that the exposure interacts with, its coefficient would mean another thing.
    own = [term for term in model.terms if exposure.column in {f.column for f in term}]
    fixed = {factor.column for term in own for factor in term}
    held = [t[0].column for t in model.terms if len(t) == 1 and t[0].column not in fixed]

    def without(*columns: str) -> Model:
        return replace(
            model, terms=[t for t in model.terms if not {f.column for f in t} & {*columns}]
        )

    models = {"As reported": model}
    models |= {f"Without {name}": without(name) for name in held[:_MOST_LEFT_OUT]}
    if len(set(held)) > 1:
        models["With no adjustment"] = without(*held)
    if not (model.options.errors or model.options.cluster):
        models["With robust errors"] = model.with_options(errors="robust")
    residuals = model.response[0] - model.fit.predict()
    pull = abs(model.x @ model.fit.normalized_cov_params[model.place(lead)] * residuals)
    count = math.ceil(len(pull) / 100)
    kept = np.sort(np.argsort(pull, kind="stable")[:-count])
    rows = f"{count} most influential rows" if count > 1 else "most influential row"
    models[f"Without the {rows}"] = replace(model, frame=model.frame.iloc[kept])
    estimates = {}
    for name, one in models.items():
        # A variant may leave too little to fit.
        with suppress(RefusedError, KeyError):
            estimates[name] = one.coefficient(lead)
    return Variants("effect", f"the coefficient of {lead}", estimates)


METHOD = Method(
    key="effect",
    domain="Statistics",
    subdomain="Inference",
    name="Adjusted effect",
    summary="A linear or logistic regression estimates what goes with a change in one column while "
    "the others are held equal.",
    keywords=(
        *("effect of", "adjusting for", "controlling for", "significant", "coefficient"),
        *("odds ratio", "logit", "confounder", "影响", "显著"),
    ),
    assumptions=("The rows' errors are independent, unless a task allows for clusters or time.",),
    equations=(
        Equation(
            r"g\bigl(\operatorname{E} y\bigr) = \beta_0 + \beta_1 x + \sum_j \gamma_j z_j",
            r"$\beta_1$ is the effect of $x$ with each $z_j$ held. For a number $y$, $g$ changes "
            "nothing; for an outcome of two values it is the log odds.",
        ),
    ),
    options=EffectOptions,
    check=lambda job: _model(job).fit,
    solve=_solve,
    verify=_verify,
    response=_variants,
)
