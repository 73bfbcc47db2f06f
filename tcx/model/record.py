"""The base of every stored model."""

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """The base of every stored model. It ignores unknown fields, so newer files still open."""

    model_config = ConfigDict(
        frozen=True, extra="ignore", use_attribute_docstrings=True, defer_build=True
    )


class Evidence(Record):
    """One fetched entry, cited."""

    title: str
    url: str | None
    channel_id: str
    date: str
    """YYYY-MM-DD, in UTC."""
