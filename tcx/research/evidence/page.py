"""evidence.html."""

from collections import Counter
from urllib.parse import quote

from tcx.report.templating import render
from tcx.research.documents.reading import SOURCES
from tcx.research.evidence.stored import EvidenceTable

_MEANINGS = {
    "verified": "the quote is in the source, and holds the value's numbers",
    "edited": "entered by a person",
    "suggested": "the passage that fits best; nobody has read it",
    "unverified": "the model's answer failed the check, and is withheld",
    "not_found": "no answer was found",
    "error": "failed; the next run tries again",
}


def evidence_page(table: EvidenceTable) -> str:
    counts = Counter(str(cell.status) for cell in table.cells)
    return render(
        "research/evidence.html.jinja",
        table=table,
        cells={(cell.source, cell.column): cell for cell in table.cells},
        links={source: f"{SOURCES}/{quote(source)}" for source in table.sources},
        legend=[
            (status, counts[status], said) for status, said in _MEANINGS.items() if counts[status]
        ],
    )
