"""The phrases of a brief, as plain text that Markdown, pages and messages all use."""

from datetime import date

from tcx.model.brief import Brief, BriefName, Chronicle, CitedStep
from tcx.model.formats import round_day
from tcx.report.wording import long_day, month_of, short_day
from tcx.text.english import counted, listed

STATUSES = {"new": "new", "growing": "growing", "continuing": "continuing", "over": "gone quiet"}
NOTHING = "There is no development to report."
FOOTNOTE = (
    "Headlines and quotations are the sources' own words. Reprints and sister outlets count as one "
    "publisher, and a development's publishers are those of its last three weeks."
)
WRITERS = {"model": "a language model", "agent": "an agent"}


def title(brief: Brief) -> str:
    """Return "Brief for Friday 7 August 2026", or "Brief for 1 to 7 August 2026"."""
    first, last = date.fromisoformat(brief.since), date.fromisoformat(brief.until)
    name = f"{', '.join(brief.domains)}: brief" if brief.domains else "Brief"
    if brief.previous_round or first == last:
        return f"{name} for {long_day(last)}"
    start = f"{first.day} {month_of(first)}"
    start = start.removesuffix(f" {month_of(last)}").removesuffix(f" {last.year}")
    return f"{name} for {start} to {last.day} {month_of(last)}"


def basis(brief: Brief) -> str:
    """Say what the brief was made from."""
    if brief.previous_round:
        return f"What is new since the round of {day(round_day(brief.previous_round), brief)}."
    return f"From {counted(len(brief.round_ids), 'round')}."


def cautions(brief: Brief) -> str:
    """Say what the brief may lack, if anything."""
    failed = listed(brief.failed_gates).lower()
    why = f"The last round failed its check of {failed}; its quality report says what is missing."
    return " ".join([*brief.notes, *[why] * bool(failed)])


def day(when: date | str, brief: Brief) -> str:
    return short_day(when, this_year=int(brief.until[:4]))


def others(step: CitedStep, named: int = 0) -> str:
    """Return what follows a step's source: ", ft.com and 5 more publishers", or nothing."""
    more = step.publishers - 1
    names = step.other_sources[: min(named, more)]
    if more > len(names):
        names = [*names, counted(more - len(names), "more publisher")]
    return "".join(f", {name}" for name in names[:-1]) + "".join(f" and {n}" for n in names[-1:])


def meaning(step: CitedStep) -> str:
    """Help with a headline in another language, and say what kind of help it is."""
    if step.title_translated:
        return f"Machine translation: {step.title_translated}"
    return f"Tags, not a translation: {step.gloss}" if step.gloss else ""


def quiet(name: BriefName, brief: Brief) -> str:
    """Return "no new story; the last was on 3 August", for a followed name without any."""
    return "no new story" + (
        f"; the last was on {day(name.latest.date, brief)}" if name.latest else ""
    )


def standing(development: Chronicle) -> str:
    """Return "Energy Systems · growing · 12 publishers in 3 languages"."""
    reach = counted(development.publishers, "publisher")
    if len(development.languages) > 1:
        reach += f" in {len(development.languages)} languages"
    return " · ".join([*development.domains[:2], STATUSES[development.status], reach])
