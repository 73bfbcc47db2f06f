"""Put what passed the checks into the round."""

from tcx.analyze.synthesis.tensions import tensions
from tcx.app.refine.axes import Rescore, adjusted
from tcx.app.refine.jobs import Edits
from tcx.app.refine.prose import SYNTHESIS_PARTS
from tcx.model.findings import DomainAnalysis, Finding
from tcx.model.items import Item
from tcx.model.round import RoundData


def apply_edits(data: RoundData, edits: Edits, rescore: Rescore) -> RoundData:
    parts = {
        part: _with_lead(getattr(data.synthesis, part), edits.leads.get(("", part)))
        for part in SYNTHESIS_PARTS
    }
    items = [_item(item, edits, rescore) for item in data.items]
    if edits.axes and data.mode != "collect":
        parts["tensions"] = tensions(items)
    return data.model_copy(
        update={
            "items": items,
            "analysis": {id: _analysis(id, found, edits) for id, found in data.analysis.items()},
            "synthesis": data.synthesis.model_copy(update=parts),
        }
    )


def _item(item: Item, edits: Edits, rescore: Rescore) -> Item:
    if item.id in edits.axes:
        item = adjusted(item, edits.axes[item.id], rescore)
    if item.id in edits.titles:
        item = item.model_copy(update={"title_translated": edits.titles[item.id]})
    return item


def _analysis(domain_id: str, analysis: DomainAnalysis, edits: Edits) -> DomainAnalysis:
    dimensions = {
        key: dimension.model_copy(
            update={"findings": _with_lead(dimension.findings, edits.leads.get((domain_id, key)))}
        )
        for key, dimension in analysis.dimensions.items()
    }
    readings = {who: text for (id, who), text in edits.readings.items() if id == domain_id}
    return analysis.model_copy(
        update={"dimensions": dimensions, "persona_readings": analysis.persona_readings | readings}
    )


def _with_lead(findings: list[Finding], lead: Finding | None) -> list[Finding]:
    return [lead, *findings[1:]] if lead else findings
