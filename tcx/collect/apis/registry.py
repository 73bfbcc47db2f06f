"""The services that a channel's `api` field may name."""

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
    if channel.api not in SERVICES:
        problem = f"unknown api {channel.api!r}: use one of {', '.join(SERVICES)}"
        raise NetError("misconfigured", problem)
    return SERVICES[channel.api]
