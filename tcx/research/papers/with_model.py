"""Have a model or an agent describe a paper. Its labels are its own; its facts are the paper's."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from tcx.llm.checks import addresses_a_model, question_faults
from tcx.llm.question import Fault, Question, RejectedError, Reply, check
from tcx.research.language.words import names, terms
from tcx.research.papers.by_rules import PaperText
from tcx.research.papers.stored import DescribedPaper
from tcx.text.quotes import QuoteFinder

_LONGEST_LABEL_WORDS = 10
_TASK = (
    "Describe the paper for a matrix of problems by methods. Give labels of 2 to 5 words, as its "
    "field would name them: research_scenario is the problem that it studies, foundation the "
    "method or intervention that it applies (not its study design), and innovation_modules any "
    "others. datasets, baselines and rejected (the methods that it tried and gave up) are names "
    "as the paper has them, divided by semicolons. blind_spot is one sentence, "
    "copied word for word, on what it leaves open. Leave empty what it does not say."
)


class _Described(Reply):
    research_scenario: str
    input_x: str
    output_y: str
    foundation: str
    innovation_modules: list[str] = Field(max_length=3)
    datasets: str
    baselines: str
    rejected: str = ""
    blind_spot: str


@dataclass(frozen=True, slots=True)
class _Paper:
    text: str
    by_rules: DescribedPaper


def description(
    paper: PaperText, own: DescribedPaper, characters: int, file: Path
) -> Question[DescribedPaper] | None:
    """Return None for a paper that gives orders to a model."""
    material = {
        "title": paper.title,
        "abstract": paper.abstract[: characters // 3],
        "opening": paper.body[: characters // 3],
        "ending": paper.body[characters // 3 :][-characters // 3 :],
    }
    if addresses_a_model(" ".join(material.values())):
        return None
    return Question(_description, _TASK, material, _Paper(paper.whole, own), sources=[file])


@check("description")
def _description(reply: _Described, paper: _Paper) -> DescribedPaper:
    labels = [reply.research_scenario, *filter(None, [reply.foundation, *reply.innovation_modules])]
    texts = (*labels, reply.input_x, reply.output_y)
    faults = [fault for text in texts for fault in question_faults(text, [paper.text])]
    for label in labels:
        if not 0 < len(label.split()) <= _LONGEST_LABEL_WORDS:
            faults.append(Fault("length", f"Give a label of 2 to 5 words, not {label[:60]!r}."))
    # One label may well be in the field's words, and not the paper's.
    if set(terms(paper.text)).isdisjoint(terms(" ".join(labels))):
        faults.append(Fault("topic", "No label shares a word with the paper. Is it another's?"))
    for name in f"{reply.datasets};{reply.baselines};{reply.rejected}".split(";"):
        if not names(paper.text, name):
            said = f"The paper does not name {name.strip()[:60]!r}. Write it as the paper does."
            faults.append(Fault("name", said))
    spot = QuoteFinder([paper.text]).find(reply.blind_spot)
    if reply.blind_spot and spot is None:
        faults.append(Fault("quote", "blind_spot is not in the paper. Copy one sentence exactly."))
    if faults:
        raise RejectedError(*faults)
    gap = {"unresolved_blind_spots": spot.quote} if spot else paper.by_rules.research_gap
    parts = dict.fromkeys(("task_definition", "core_mechanism", "evaluation"), reply.model_dump())
    return DescribedPaper.model_validate(
        paper.by_rules.model_dump() | parts | {"research_gap": gap}
    )
