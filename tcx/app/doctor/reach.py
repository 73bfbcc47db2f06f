"""Can the catalog's channels and the language model be reached?"""

import os
from dataclasses import replace

from tcx.app.channels.check import read_now
from tcx.app.doctor.finding import Finding
from tcx.app.request import RunRequest, World
from tcx.collect.batch import first_host
from tcx.inputs.config import LoadedConfig
from tcx.llm.server import Server, ServerError
from tcx.model.catalog import Catalog, Channel
from tcx.model.config import LlmSettings

_PROBES = 5
_PROBE_SEC = 15.0
_NETWORK_FIXES = {
    "dns": "check the connection, the name servers and any proxy (HTTPS_PROXY)",
    "connect": "check the connection, the firewall and any proxy (HTTPS_PROXY)",
    "timeout": "check the connection and any proxy, or raise collection.timeout_per_channel_sec",
    "tls": "check the system's clock; behind a proxy with its own CA, set SSL_CERT_FILE",
}
_CHANNEL_FIX = "`tcx channels check` tries every channel and gives its error"


def check_network(catalog: Catalog, loaded: LoadedConfig, world: World) -> Finding:
    probes = _probes(catalog)
    if not probes:
        fix = "add one with `tcx channels add URL`, or use --catalog builtin"
        return Finding("network", "fault", "The catalog has no live channel.", fix)
    settings = loaded.config.collection
    patience = min(settings.timeout_per_channel_sec, _PROBE_SEC)
    brief = settings.model_copy(
        update={"timeout_per_channel_sec": patience, "max_retries_per_channel": 0}
    )
    loaded = replace(loaded, config=loaded.config.model_copy(update={"collection": brief}))
    readings = [check.reading for check in read_now(probes, RunRequest(), loaded, world)]
    failures = [(reading.channel_id, reading.failure) for reading in readings if reading.failure]
    detail = f"{len(readings) - len(failures)} of {len(readings)} channels tried answered"
    if not failures:
        return Finding("network", "ok", f"{detail}.")
    channel_id, failure = failures[0]
    detail += f" ({channel_id}: {failure.message})."
    if len(failures) < len(readings):
        return Finding("network", "warning", detail, _CHANNEL_FIX)
    return Finding("network", "fault", detail, _NETWORK_FIXES.get(failure.kind, _CHANNEL_FIX))


def _probes(catalog: Catalog) -> list[Channel]:
    """Spread over the catalog, and on different hosts where it has several."""
    alive = [channel for channel in catalog.channels.values() if channel.alive]
    by_host = list({first_host(channel): channel for channel in alive}.values())
    pool = by_host if len(by_host) >= _PROBES else alive
    spread = pool[:: max(len(pool) // _PROBES, 1)]
    few_hosts = by_host if pool is alive else []
    return list({channel.id: channel for channel in (*few_hosts, *spread)}.values())[:_PROBES]


def check_model(settings: LlmSettings, world: World) -> Finding:
    if not settings.base_url:
        return Finding("model", "ok", "None is set, and none is needed.")
    variables = os.environ if world.environ is None else world.environ
    key = variables.get(settings.api_key_env, "").strip() if settings.api_key_env else None
    if key == "":
        fix = "set it where tcx is started, or remove llm.api_key_env"
        return Finding("model", "fault", "The variable that llm.api_key_env names is not set.", fix)
    server = Server(settings.base_url, settings.timeout_sec, key, world.transport, world.environ)
    try:
        model = settings.model or server.first_model()
        question = {"role": "user", "content": "Reply with the word OK."}
        server.reply_text(server.complete({"model": model, "messages": [question]}))
    except ServerError as error:
        problem, _, fix = str(error).partition("; ")
        return Finding("model", "fault", f"{problem}.", fix or "check the server and llm.model")
    return Finding("model", "ok", f"{model} at {server.origin} answers.")
