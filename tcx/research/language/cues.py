"""What the wording of a title or an abstract says about the kind of paper."""

import re

from tcx.research.language.words import terms
from tcx.text.sentences import sentences


def _any_of(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})", re.IGNORECASE)


REVIEW = _any_of(
    r"(?:systematic|literature|scoping|narrative|umbrella|critical|rapid|integrative|a|this)"
    r" (?:literature )?review\b|review of\b|meta-?analy|mapping study|systematic map|survey o[fn]"
    r" (?:the )?(?:literature|research)|: an? (?:survey|overview)|^an? (?:survey|overview) o[fn]"
    r"|state of the art\b|state-of-the-art review"
)
METHOD = _any_of(
    r"method(?:s|ology|ological)?\b|framework|protocol|guidelines? for|toolkit|benchmark|dataset"
    r"|instrument|measuring|measurement|validation|scale for|algorithm|technique"
    r"|approach (?:to|for)"
    r"|study design|how to\b|tutorial"
)
STUDY = _any_of(
    r"randomi[sz]ed|trial\b|experiment|cohort|case[- ]control|case stud"
    r"|cross-sectional|longitudinal"
    r"|survey(?:ed)?\b|interview|regression|panel data|difference-in-diff|time[- ]series|simulat"
    r"|benchmark|dataset|participants|we (?:measure|estimate|evaluate|analy[sz]e|test|compare)"
    r"|empirical|field (?:study|test)|before[- ](?:and[- ])?after|prospective|retrospective"
)
CONTROLLED = _any_of(
    r"randomi[sz]ed|randomly (?:assigned|allocated)|controlled (?:trial|study|experiment)"
    r"|control (?:group|arm)|quasi-experiment|field experiment|natural experiment"
    r"|difference-in-diff|interrupted time|before[- ](?:and[- ])?after|pre-?(?: and )?post"
)
OPPOSING = _any_of(
    r"no (?:statistically )?(?:significant |measurable |detectable )?(?:effect|evidence|association"
    r"|benefit|improvement|impact)|(?:did|does"
    r"|do) not (?:significantly )?(?:improve|reduce|increase"
    r"|affect|change|replicate|support|predict|work)|fail(?:ed|s"
    r"|ure) to (?:replicate|improve|reduce"
    r"|find|show)|null (?:results?|effects?|findings?)|ineffective|contrary to|overestimat"
    r"|backfire|myth\b|critique|considered harmful|calls? into question|casts? doubt|debunk"
)
DISPUTED = _any_of(
    r"controvers|debated?\b|inconsistent|conflicting (?:evidence|results|findings)|inconclusive"
    r"|mixed (?:evidence|results|findings)|(?:evidence|results|findings) (?:is|are|were) mixed"
)
FINDING = _any_of(
    r"we (?:find|found|show|observe|demonstrate)|(?:results|findings|data|experiments) (?:show"
    r"|suggest|indicate|reveal|demonstrate)|(?:was|were|is|are) associated with|significantly"
    r"|conclu(?:de|sion)|outperform|(?:increased|decreased|reduced|improved) (?:by|from)"
)
NOTICE = re.compile(
    r"(?:(?:author |publisher )?correction(?: to|:)|erratum|corrigendum|retraction(?: note|:| of)"
    r"|expression of concern|(?:table of contents|front matter|editorial board|index)$)",
    re.IGNORECASE,
)


def sentence_with(cue: re.Pattern[str], text: str, about: str) -> str | None:
    """Of the sentences with the cue, the one that shares most words with `about`."""
    wanted = set(terms(about))
    cued = [s for s in sentences(text) if cue.search(s) and 30 < len(s) < 400 and s.endswith(".")]
    return max(reversed(cued), key=lambda s: len(wanted & set(terms(s))), default=None)
