"""What a round's reports are rendered from."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from tcx.model.brief import Brief
from tcx.model.manifest import Inputs
from tcx.model.record import Evidence
from tcx.model.round import Finding, Item, RoundData, Step
from tcx.model.sampling_log import Sampling, Visit
from tcx.report.brief import round_brief
from tcx.text.languages import language_of


@dataclass(frozen=True)
class RoundView:
    """A round's data, inputs and sampling log, with the look-ups that templates share."""

    data: RoundData
    inputs: Inputs
    sampling: Sampling

    @cached_property
    def brief(self) -> Brief:
        return round_brief(self.data)

    @cached_property
    def items_by_domain(self) -> dict[str, list[Item]]:
        grouped = defaultdict(list)
        for item in self.data.items:
            grouped[item.domain_id].append(item)
        return {domain.id: grouped[domain.id] for domain in self.data.domains}

    @cached_property
    def failed_channels(self) -> list[Visit]:
        return [visit for visit in self.sampling.visits if visit.outcome == "failed"]

    @cached_property
    def item_by_id(self) -> dict[str, Item]:
        return {item.id: item for item in self.data.items}

    @cached_property
    def visit_by_id(self) -> dict[str, Visit]:
        return {visit.id: visit for visit in self.sampling.visits}

    def language(self, report: Item | Step | Evidence) -> str:
        """Return the code of the language that a headline is in."""
        if isinstance(report, Evidence):
            visit = self.visit_by_id.get(report.channel_id)
            return language_of(report.title, visit.language if visit else None)
        return language_of(report.title, report.language)

    def languages(self, reports: Iterable[Item | Step | Evidence]) -> list[str]:
        """Return the languages of these headlines, the commonest first."""
        return [code for code, _ in Counter(map(self.language, reports)).most_common()]

    def cited_by(self, finding: Finding) -> list[Item | Evidence]:
        items = self.item_by_id
        return [*(items[id] for id in finding.item_ids if id in items), *finding.links]

    def source(self, report: Item | Step | Evidence) -> str:
        return report.credit if isinstance(report, Item) else self.channel_name(report.channel_id)

    def channel_name(self, channel_id: str) -> str:
        return self.data.channel_names.get(channel_id, channel_id)

    def persona_name(self, persona_id: str) -> str:
        return next((p.name for p in self.data.personas if p.id == persona_id), persona_id)
