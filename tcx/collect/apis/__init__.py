"""The search services that a channel's `api` field may name, one module each.

To add one, copy hackernews.py, change its `params`, `parse` and `SERVICE`, and list it in
`SERVICES`. service.py plans and runs the searches.
"""

from tcx.collect.apis import arxiv, federal_register, github, hackernews, openalex
from tcx.collect.apis.service import Service
from tcx.model.channels import Channel
from tcx.net.failures import NetError

SERVICES = {
    "arxiv": arxiv.SERVICE,
    "federal_register": federal_register.SERVICE,
    "github": github.SERVICE,
    "hackernews": hackernews.SERVICE,
    "openalex": openalex.SERVICE,
}


def service_for(channel: Channel) -> Service:
    """Return the service that a channel names, or raise NetError."""
    if channel.api not in SERVICES:
        problem = f"unknown api {channel.api!r}: use one of {', '.join(SERVICES)}"
        raise NetError("misconfigured", problem)
    return SERVICES[channel.api]
