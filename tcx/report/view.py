"""What a round's reports are rendered from."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from tcx.model.manifest import Inputs
from tcx.model.round import Item, RoundData
from tcx.model.sampling_log import Sampling, Visit


@dataclass(frozen=True)
class RoundView:
    """A round's data, inputs and sampling log, with the look-ups that templates share."""

    data: RoundData
    inputs: Inputs
    sampling: Sampling

    @cached_property
    def items_by_domain(self) -> dict[str, list[Item]]:
        grouped = defaultdict(list)
        for item in self.data.items:
            grouped[item.domain_id].append(item)
        return {domain.id: grouped[domain.id] for domain in self.data.domains}

    @cached_property
    def failed_channels(self) -> list[Visit]:
        return [visit for visit in self.sampling.visits if visit.outcome == "failed"]

    def channel_name(self, channel_id: str) -> str:
        return self.data.channel_names.get(channel_id, channel_id)

    def persona_name(self, persona_id: str) -> str:
        return next((p.name for p in self.data.personas if p.id == persona_id), persona_id)
