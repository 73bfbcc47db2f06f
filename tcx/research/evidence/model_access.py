"""The model that may read the user's papers."""

import sys
from urllib.parse import urlsplit

from tcx.errors import InputError
from tcx.llm.model_client import MemoryCache, ModelClient
from tcx.net.addresses import is_this_machine
from tcx.research.assistant import model_server
from tcx.research.surroundings import Surroundings


def open_extraction_model(outside: Surroundings, allow_remote: bool) -> ModelClient | None:
    settings = outside.config.llm
    if (server := model_server(outside, settings.extract.timeout_sec)) is None:
        return None
    if server.origin is None:
        fix = "write it like http://localhost:8080/v1"
        raise InputError("llm.base_url is not an http(s) address.", fix)
    if not (allow_remote or is_this_machine(urlsplit(server.origin).hostname or "")):
        problem = f"Your papers would be sent to {server.origin}, which is not this machine."
        raise InputError(problem, "add --allow-remote, or set llm.base_url to a local server")
    model = settings.extract.model or settings.model
    return ModelClient(server, model, MemoryCache(), sys.maxsize, outside.sleep)
