"""What the last build learnt, so that the next reads only the rounds that are new."""

from contextlib import suppress

from pydantic import Field, ValidationError

from tcx.app.site.folder import SiteFolder
from tcx.model.base import Record
from tcx.report.site.summary import RoundSummary

MEMO = ".tcx-site"


class Built(Record):
    summary: RoundSummary
    source_stamp: str
    page_stamp: str = ""
    neighbours: tuple[str | None, str | None] = (None, None)


class Memo(Record):
    design: str = ""
    """The digest of the templates with which the pages were made."""
    rounds: dict[str, Built] = Field(default_factory=dict)


def read_memo(folder: SiteFolder, design: str) -> Memo:
    with suppress(ValidationError):
        memo = Memo.model_validate_json(folder.read(MEMO) or b"")
        if memo.design == design:
            return memo
    return Memo(design=design)
