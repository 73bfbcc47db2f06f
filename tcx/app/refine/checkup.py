"""Try the configured language model on a real question, for `tcx doctor`."""

from tcx.app.doctor import Diagnosis
from tcx.app.refine.items import title_question
from tcx.app.request import World
from tcx.llm.client import ModelClient, configured_door
from tcx.llm.server import Server
from tcx.model.settings import LlmSettings

_HEADLINE = {"D01-001": "Norvik construira 12 usines de batteries en 2031"}
# Enough for a server to refuse each option once.
_MOST_CALLS = 10


def check_model(settings: LlmSettings, world: World) -> Diagnosis:
    """Have a headline translated, through the client and the checks that a round uses."""
    door = configured_door(settings, world.environ, world.transport)
    if door is None:
        return Diagnosis("model", "ok", "None is set, and none is needed.")
    if isinstance(door, Server) and door.api_key == "":
        problem = "The variable that llm.api_key_env names is not set."
        fix = "set it where tcx is started, or remove llm.api_key_env"
        return Diagnosis("model", "fault", problem, fix)
    client = ModelClient(door, None, _MOST_CALLS)
    answer = client.ask(title_question(_HEADLINE, "en"))
    who = f"{door.model} at {door.origin}" if isinstance(door, Server) else door.origin
    if client.last_error:
        problem, _, fix = client.last_error.partition("; ")
        return Diagnosis("model", "fault", f"{problem}.", fix or "check the server and llm.model")
    if answer.kept:
        thinks = isinstance(door, Server) and door.dialect.room > 0
        room = " It thinks first, so it is given room for that." * thinks
        return Diagnosis("model", "ok", f"{who} answers, and its answer passed the checks.{room}")
    if any(fault.kind == "not_json" for fault in answer.faults):
        fix = "use a model that follows instructions; a command must print only the model's reply"
        return Diagnosis("model", "warning", f"{who} answers, but with no JSON.", fix)
    reason = answer.faults[0].message if answer.faults else "It is empty."
    detail = f"{who} answers, but its translation of a headline was refused. {reason}"
    return Diagnosis("model", "warning", detail, "use a larger model, or little is kept")
