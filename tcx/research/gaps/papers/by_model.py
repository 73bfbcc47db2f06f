"""Describe a paper with a model, in words that the paper itself has."""

from pydantic import Field

from tcx.llm.checks import addresses_a_model
from tcx.research.consultant import Consultant, RejectedError, Reply
from tcx.research.evidence.quotes import QuoteFinder
from tcx.research.gaps.papers.by_rules import PaperText
from tcx.research.gaps.papers.stored import DescribedPaper
from tcx.research.language.grounding import names

_TASK = (
    "Describe the paper in short phrases copied from it: the problem that it "
    "studies, its input and "
    "output, the method that it builds on, what it adds, its datasets and baselines. blind_spot is "
    "one sentence, copied word for word, on what it leaves open. Leave empty what it does not say."
)
_LONGEST_LABEL_WORDS = 10


class _Described(Reply):
    research_scenario: str
    input_x: str
    output_y: str
    foundation: str
    innovation_modules: list[str] = Field(max_length=3)
    datasets: str
    baselines: str
    blind_spot: str


def improve(
    consultant: Consultant, paper: PaperText, own: DescribedPaper, characters: int
) -> DescribedPaper | None:
    def accept(reply: _Described) -> DescribedPaper:
        labels = [reply.research_scenario, reply.foundation, *reply.innovation_modules]
        if not all(labels) or any(len(label.split()) > _LONGEST_LABEL_WORDS for label in labels):
            raise RejectedError("gives no short problem and method")
        for text in (*labels, reply.input_x, reply.output_y, reply.datasets, reply.baselines):
            if not names(paper.whole, text):
                raise RejectedError(f"says {text[:60]!r}, which the paper does not")
        spot = QuoteFinder([paper.whole]).find(reply.blind_spot)
        if reply.blind_spot and spot is None:
            raise RejectedError("quotes what the paper does not say")
        fields = reply.model_dump()
        gap = {"unresolved_blind_spots": spot.quote} if spot else own.research_gap
        parts = dict.fromkeys(("task_definition", "core_mechanism", "evaluation"), fields)
        return DescribedPaper.model_validate(own.model_dump() | parts | {"research_gap": gap})

    material = {
        "title": paper.title,
        "abstract": paper.abstract[: characters // 3],
        "opening": paper.body[: characters // 3],
        "ending": paper.body[characters // 3 :][-characters // 3 :],
    }
    if addresses_a_model(" ".join(material.values())):
        return None
    return consultant.ask("description", _TASK, material, _Described, accept)
