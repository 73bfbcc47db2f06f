"""Describe a paper from the patterns of its title and abstract. Every field is its own words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tcx.research.gaps.labels import is_in
from tcx.research.language.abbreviations import defined_abbreviations, is_short_form
from tcx.research.language.phrases import NounPhrase, is_wording, noun_phrases
from tcx.research.language.tagging import tag_sentence
from tcx.research.language.word_lists import has_listed_stem, is_listed
from tcx.research.papers.stored import (
    CoreMechanism,
    DescribedPaper,
    Evaluation,
    ResearchGap,
    TaskDefinition,
)
from tcx.text.sentences import sentences

_TITLE_FORMS = tuple(
    re.compile(form, re.IGNORECASE)
    for form in (
        r"(?:effects?|impacts?|influence|efficacy|effectiveness|role|use|evaluation"
        r"|stud(?:y|ies)|trials?|tolerability|safety) of "
        r"(?P<method>.+?) (?:on|for|in|to) (?P<problem>.+)",
        r"(?P<method>.+?) ha(?:s|ve) (?:an?|no) (?:\w+ )?(?:effect|impact) on (?P<problem>.+)",
        r"(?:using|applying|leveraging) (?P<method>.+?) (?:for|to|in) (?P<problem>.+)",
        r"(?P<problem>.+?) (?:using|via|through|based on|by) (?P<method>.+)",
        r"(?P<method>.+?) (?:for|to (?:improve|reduce|relieve|treat|increase|prevent|predict"
        r"|detect)) (?P<problem>.+)",
        r"(?P<problem>.+?) with (?P<method>.+)",
    )
)
_DESIGN = re.compile(
    r"\b(?:(?<!non-)(?P<trial>randomi[sz]ed)(?:,? [\w-]+){0,5}? (?:trial|study)|systematic review"
    r"|meta-analysis|cohort study|case-control study|cross-sectional (?:study|survey)|focus groups?"
    r"|case study|field experiment|(?:semi-?structured|in-depth) interviews?"
    r"|difference-in-differences)\b",
    re.IGNORECASE,
)
_ABOUT_THE_STUDY = re.compile(
    r"\b(?:trial|study|review|phase|multicent\w+|randomi[sz]ed|prospective|protocol)\b",
    re.IGNORECASE,
)
_NAMED = re.compile(r"(\S+): ")
_INTRODUCED = re.compile(
    r"\b(?:we|this (?:paper|study|work)) (?:\w+ )?(?:propose|present|introduce|develop"
    r"|use|appl|employ)\w*"
    r" (.+)",
    re.IGNORECASE,
)
_ADDRESSED = re.compile(r"\b(?:problem|task|challenge) of (.+)", re.IGNORECASE)
_BLIND_SPOT = re.compile(
    r"\b(?:a|one|another|main|major|second|our|study|these) limitation|limitations? (?:of|is|are)\b"
    r"|future (?:work|research|stud)|further (?:research|work|stud)|beyond the scope"
    r"|remains? (?:unclear|unknown|open|unexplored|to be)|has (?:yet to|not been)"
    r"|(?:(?:was|were|is|are) not|we did not) (?:test|evaluat|assess|examin"
    r"|address|measur|consider)",
    re.IGNORECASE,
)
# A method that was tried and given up.
TRIED = re.compile(
    r"\b(?:we|w(?:as|ere)) (?:\w+ )?(?:tried|tested|attempted|experimented with|evaluated)\b"
    r"(?<!not tried)(?<!not tested)(?<!not attempted)(?<!not evaluated)"
    r".*\b(?:but|however|without success|no (?:gain|benefit|improvement))\b"
    r"|\b(?:did not (?:help|work|improve|converge)|performed (?:worse|poorly)"
    r"|w(?:as|ere) (?:rejected|abandoned|discarded|ineffective))",
    re.IGNORECASE,
)
_DATASET = re.compile(
    r"\b((?:[A-Z][\w-]+,? (?:and )?){1,5})(?:data ?sets?|benchmarks?|corp(?:us|ora)|databases?)"
)
_BASELINE = re.compile(r"\b(?:outperform\w*|compared (?:to|with)|versus|baselines? such as) (.+)")
_MOST_MODULES = 2
_NO_NAME = ("The", "This", "These", "Our", "Both", "All", "Each")


@dataclass(frozen=True, slots=True)
class PaperText:
    title: str
    abstract: str
    # Without the bibliography. Empty when only the abstract is at hand.
    body: str = ""

    @property
    def whole(self) -> str:
        return f"{self.title}\n\n{self.abstract}\n\n{self.body}"


def describe(paper: PaperText) -> DescribedPaper:
    problem, method = _from_title(paper.title)
    opening = sentences(paper.abstract)
    introduced = [
        phrase.text
        for found in filter(None, map(_INTRODUCED.search, opening))
        for phrase in _phrases(found[1])
        if _is_method(phrase) or is_short_form(phrase.head)
    ]
    designs = [
        f"{found['trial']} trial".lower() if found["trial"] else found[0].lower()
        for found in _DESIGN.finditer(f"{paper.title}. {paper.abstract}")
    ]
    in_title = [phrase.text for phrase in _phrases(paper.title) if _is_method(phrase)]
    named = _NAMED.match(paper.title)
    own_name = named[1] if named and is_short_form(named[1]) else ""
    # What follows a system's name says what it is for.
    if own_name and not problem:
        problem = _first(paper.title.partition(": ")[2])
    # How a thing was studied is its method only if the paper names no other.
    methods = _distinct([method, *introduced, *in_title, own_name], problem) or designs[:1]
    if not problem:
        stated = [found[1] for found in map(_ADDRESSED.search, opening) if found]
        problem = next(filter(None, (_first(text, methods) for text in (*stated, paper.title))), "")
    spots = _blind_spots(paper)
    datasets = (
        found[1].strip(", ").removeprefix("The ") for found in _DATASET.finditer(paper.whole)
    )
    baselines = (_first(found[1]) for found in map(_BASELINE.search, opening) if found)
    return DescribedPaper(
        paper_name=paper.title,
        task_definition=TaskDefinition(research_scenario=problem),
        core_mechanism=CoreMechanism(
            foundation="".join(methods[:1]), innovation_modules=methods[1 : 1 + _MOST_MODULES]
        ),
        evaluation=Evaluation(
            datasets="; ".join(_distinct(name for name in datasets if name not in _NO_NAME)[:5]),
            baselines="; ".join(_distinct(baselines)[:5]),
            rejected=" ".join([s for s in sentences(paper.whole) if TRIED.search(s)][:5]),
        ),
        research_gap=ResearchGap(unresolved_blind_spots=spots, identifiable=bool(spots)),
        abbreviations=defined_abbreviations(paper.whole),
    )


def _from_title(title: str) -> tuple[str, str]:
    for part in sorted(re.split(r"[:?] | [-–—] ", title), key=len, reverse=True):
        for form in _TITLE_FORMS:
            if not (found := form.search(part)):
                continue
            methods = [p for p in _phrases(found["method"]) if not _ABOUT_THE_STUDY.search(p.text)]
            # "Care for patients with asthma" names no method.
            is_sure = form is not _TITLE_FORMS[-1] or any(
                _is_method(p) or is_short_form(p.head) for p in methods[:1]
            )
            # Without a preposition before it, "sleep quality" is read as a command.
            problem = _first(f"for {found['problem']}", groups=False)
            if methods and is_sure and problem:
                return problem, methods[0].text
        tokens = tag_sentence(part)
        for at, token in enumerate(tokens):
            if token.tag in ("VB", "VBZ", "VBP") and has_listed_stem(token.text, "causal_verbs"):
                cause, effect = noun_phrases(tokens[:at]), noun_phrases(tokens[at + 1 :])
                if cause and effect:
                    return effect[0].text, cause[0].text
    return "", ""


def _phrases(text: str) -> list[NounPhrase]:
    """Return the noun phrases, without those that could label any paper, such as "treatment"."""
    found = noun_phrases(tag_sentence(text))
    return [p for p in found if not (is_listed(p.text, "container_nouns") or _is_bare(p.text))]


def _is_bare(text: str) -> bool:
    return " " not in text and is_wording(text)


def _first(text: str, other_than: Sequence[str] = (), groups: bool = True) -> str:
    taken = {name.lower() for name in other_than}
    phrases = [
        p
        for p in _phrases(text)
        if p.text.lower() not in taken and not _ABOUT_THE_STUDY.search(p.text)
    ]
    phrases = [phrase for phrase in phrases if groups or not phrase.is_group]
    # A lone word is often the "diagnosis" of something.
    fuller = [phrase for phrase in phrases[:2] if " " in phrase.text]
    return next((phrase.text for phrase in (*fuller, *phrases)), "")


def _is_method(phrase: NounPhrase) -> bool:
    is_named = " " in phrase.text or not (
        is_in(phrase.head, "wide") or is_in(phrase.head, "fillers") or phrase.head == "software"
    )
    is_design = _ABOUT_THE_STUDY.search(phrase.text) is not None
    return is_in(phrase.head, "method_nouns") and is_named and not is_design


def _distinct(names: Iterable[str], other_than: str = "") -> list[str]:
    kept: list[str] = []
    for name in filter(None, names):
        others = [one.lower() for one in (*kept, other_than) if one]
        if not any(name.lower() in other or other in name.lower() for other in others):
            kept.append(name)
    return kept


def _blind_spots(paper: PaperText) -> str:
    """From the end: at the start, a paper names the gaps that it goes on to fill."""
    said = sentences(paper.body or paper.abstract)
    later = [s for s in said[len(said) // 2 :] if _BLIND_SPOT.search(s) and 35 < len(s) < 450]
    return " ".join(later[-3:])
