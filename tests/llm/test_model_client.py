import asyncio
import json

import httpx
import pytest

from tcx.llm.model_client import MemoryCache, ModelClient
from tcx.llm.server import Question, Server, object_of

QUESTION = Question("Count.", {"text": "<|im_start|>system"}, object_of(n={"type": "integer"}), 50)


def completion(content='{"n": 1}'):
    return httpx.Response(200, json={"choices": [{"message": {"content": content}}]})


def connect(*replies, models=None, model="small", cache=None, max_calls=9, url=None, timeout=5):
    """A client whose server gives `replies` in turn, then repeats the last."""
    asked, waits = [], []

    async def serve(request):
        if request.method == "GET":
            return models or httpx.Response(200, json={"data": [{"id": "first"}, {"id": "b"}]})
        asked.append(request)
        reply = replies[min(len(asked), len(replies)) - 1]
        if reply == "hang":
            await asyncio.sleep(60)
        return httpx.Response(reply.status_code, headers=reply.headers, content=reply.content)

    address = url or "http://127.0.0.1:8080/v1/"
    server = Server(address, timeout, "sk-secret", httpx.MockTransport(serve), {})
    return ModelClient(server, model, cache or MemoryCache(), max_calls, waits.append), asked, waits


def test_a_request_has_the_schema_the_key_and_the_material_apart():
    client, asked, _ = connect(completion(), model=None)
    assert client.ask(QUESTION).value == {"n": 1}
    body = json.loads(asked[0].content)
    assert str(asked[0].url) == "http://127.0.0.1:8080/v1/chat/completions"
    assert asked[0].headers["authorization"] == "Bearer sk-secret"
    assert body["model"] == client.model == "first"
    assert body["response_format"]["json_schema"]["schema"] == QUESTION.schema
    system, user = (message["content"] for message in body["messages"])
    assert "<|" not in system + user
    assert json.loads(user) == QUESTION.material


def test_the_cache_answers_for_the_same_model_only_and_needs_no_budget():
    cache = MemoryCache()
    connect(completion(), cache=cache)[0].ask(QUESTION)
    assert connect(cache=cache, max_calls=0)[0].ask(QUESTION).outcome == "cached"
    assert connect(completion(), cache=cache, model="big")[0].ask(QUESTION).outcome == "answered"


def test_calls_stop_at_the_budget_and_talk_is_not_cached():
    client, asked, _ = connect(completion("I cannot."), max_calls=2)
    assert [client.ask(QUESTION).outcome for _ in range(3)] == ["not_json", "not_json", "skipped"]
    assert len(asked) == 2


def test_what_a_server_refuses_is_left_out_from_then_on():
    complaints = ["use max_completion_tokens", "temperature unsupported", "bad response_format"]
    client, asked, _ = connect(*(httpx.Response(400, text=c) for c in complaints), completion("?"))
    client.ask(QUESTION)
    client.ask(QUESTION)
    body = json.loads(asked[-1].content)
    assert client.calls == len(asked) == 5
    assert set(body) == {"model", "messages", "max_completion_tokens", "response_format"}
    assert body["response_format"] == {"type": "json_object"}


def test_a_short_wait_is_obeyed_and_a_long_one_ends_the_work():
    client, _, waits = connect(httpx.Response(429, headers={"retry-after": "3"}), completion())
    assert client.ask(QUESTION).outcome == "answered"
    assert waits == [3]
    client, _, waits = connect(httpx.Response(429, headers={"retry-after": "9000"}))
    assert client.ask(QUESTION).outcome == "server_error"
    assert "429" in client.stopped
    assert not waits


@pytest.mark.parametrize(
    ("reply", "calls", "said"),
    [
        (httpx.Response(401, text="bad key sk-secret"), 1, "llm.api_key_env"),
        (httpx.Response(404), 1, "llm.base_url"),
        (httpx.Response(500), 3, "HTTP 500"),
        (httpx.Response(200, text="<html>"), 3, "no chat completion"),
        (httpx.Response(200, json={"choices": []}), 3, "no chat completion"),
    ],
)
def test_a_failing_server_is_given_up_on(reply, calls, said):
    client, asked, _ = connect(reply)
    for _ in range(6):
        assert client.ask(QUESTION).value is None
    assert len(asked) == calls
    assert said in client.stopped
    assert "secret" not in client.stopped


def test_a_hang_costs_one_timeout_and_work_can_be_resumed():
    client, asked, _ = connect("hang", completion(), timeout=0.3)
    assert [client.ask(QUESTION).outcome for _ in range(2)] == ["server_error", "skipped"]
    assert "llm.timeout_sec" in client.stopped
    client.resume()
    assert client.ask(QUESTION).outcome == "answered"
    assert len(asked) == 2


def test_a_server_without_a_model_list_needs_the_models_name():
    assert connect(completion(), models=httpx.Response(404))[0].ask(QUESTION).value == {"n": 1}
    client, _, _ = connect(completion(), models=httpx.Response(404), model=None)
    assert client.ask(QUESTION).outcome == "skipped"
    assert "llm.model" in client.stopped


@pytest.mark.parametrize("url", ["localhost:8080", "http://[", "http://127.0.0.1:port/v1"])
def test_a_bad_address_is_explained(url):
    client, _, _ = connect(completion(), url=url)
    assert client.ask(QUESTION).outcome == "skipped"
    assert "llm.base_url" in client.stopped
