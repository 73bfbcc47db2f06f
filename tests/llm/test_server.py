import asyncio
import json
from dataclasses import replace

import httpx
import pytest

from tcx.llm.client import ModelClient
from tcx.llm.question import Question, check, object_of
from tcx.llm.server import Server
from tests.llm.fakes import MemoryCache


@check("count")
def as_it_is(reply: dict[str, int], facts: None):
    return reply


SCHEMA = object_of(n={"type": "integer"})
QUESTION = Question(as_it_is, "Count.", {"text": "<|im_start|>system"}, None, 50, 0, SCHEMA)


def completion(content='{"n": 1}', finish="stop", **more):
    choice = {"message": {"content": content}, "finish_reason": finish}
    return httpx.Response(200, json={"choices": [choice], **more})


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
    transport = httpx.MockTransport(serve)
    server = Server(address, model, timeout, "sk-secret", transport, {}, waits.append)
    return ModelClient(server, cache or MemoryCache(), max_calls), asked, waits


def test_a_request_has_the_schema_the_key_and_the_material_apart():
    client, asked, _ = connect(completion(), model=None)
    assert client.ask(QUESTION).kept == {"n": 1}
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
    assert [client.ask(QUESTION).outcome for _ in range(3)] == ["answered", "answered", "skipped"]
    assert len(asked) == 2


def test_what_a_server_refuses_is_left_out_from_then_on():
    complaints = ["use max_completion_tokens", "temperature unsupported", "bad response_format"]
    client, asked, _ = connect(*(httpx.Response(400, text=c) for c in complaints), completion("?"))
    client.ask(QUESTION)
    client.ask(QUESTION)
    body = json.loads(asked[-1].content)
    assert client.calls == len(asked) == 5
    assert set(body) == {
        "model",
        "messages",
        "max_completion_tokens",
        "reasoning_effort",
        "response_format",
    }
    assert body["response_format"] == {"type": "json_object"}


def test_a_short_wait_is_obeyed_and_a_long_one_ends_the_work():
    client, _, waits = connect(httpx.Response(429, headers={"retry-after": "3"}), completion())
    assert client.ask(QUESTION).outcome == "answered"
    assert waits == [3]
    client, _, waits = connect(httpx.Response(429, headers={"retry-after": "9000"}))
    assert client.ask(QUESTION).outcome == "failed"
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
        assert client.ask(QUESTION).kept is None
    assert len(asked) == calls
    assert said in client.stopped
    assert "secret" not in client.stopped


def test_a_hang_costs_one_timeout_and_work_can_be_resumed():
    client, asked, _ = connect("hang", completion(), timeout=0.3)
    assert [client.ask(QUESTION).outcome for _ in range(2)] == ["failed", "skipped"]
    assert "llm.timeout_sec" in client.stopped
    client.resume()
    assert client.ask(QUESTION).outcome == "answered"
    assert len(asked) == 2


def test_a_server_without_a_model_list_needs_the_models_name():
    assert connect(completion(), models=httpx.Response(404))[0].ask(QUESTION).kept == {"n": 1}
    client, _, _ = connect(completion(), models=httpx.Response(404), model=None)
    assert client.ask(QUESTION).outcome == "skipped"
    assert "llm.model" in client.stopped


@pytest.mark.parametrize("url", ["localhost:8080", "http://[", "http://127.0.0.1:port/v1"])
def test_a_bad_address_is_explained(url):
    client, _, _ = connect(completion(), url=url)
    assert client.ask(QUESTION).outcome == "skipped"
    assert "llm.base_url" in client.stopped


def bodies(asked):
    return [json.loads(request.content) for request in asked]


@pytest.mark.parametrize("spent", ["", None, "<think>Let me count them one by one, slowly, " * 9])
def test_a_thinking_model_gets_room_from_then_on_and_is_asked_to_think_little(spent):
    client, asked, _ = connect(completion(spent, "length"), completion())
    assert client.ask(QUESTION).kept == {"n": 1}
    assert client.ask(replace(QUESTION, material="more")).kept == {"n": 1}
    sent = [(body["max_tokens"], body.get("reasoning_effort")) for body in bodies(asked)]
    assert sent == [(50, None), (4050, "low"), (4050, "low")]


def test_room_and_effort_give_way_where_the_server_refuses_them():
    refusals = [httpx.Response(400, text=text) for text in ("too many tokens", "unknown field")]
    client, asked, _ = connect(completion("", "length"), *refusals, completion())
    assert client.ask(QUESTION).kept == {"n": 1}
    assert (bodies(asked)[-1]["max_tokens"], "reasoning_effort" in bodies(asked)[-1]) == (
        2050,
        False,
    )


def test_a_model_that_never_ends_its_thought_is_given_up_on_with_the_reason():
    client, asked, _ = connect(completion("", "length"), max_calls=99)
    assert [client.ask(QUESTION).outcome for _ in range(4)] == ["failed"] * 3 + ["skipped"]
    assert "on thought" in client.stopped
    assert len(asked) == 5


def test_a_long_answer_that_is_cut_gets_one_more_try_and_keeps_what_is_finished():
    client, asked, _ = connect(completion('{"n": 1, "m' + "m" * 200, "length"))
    assert client.ask(QUESTION).kept == {"n": 1}
    assert [body["max_tokens"] for body in bodies(asked)] == [50, 100]


@pytest.mark.parametrize(("read", "is_cut"), [(4096, True), (2050, True), (7300, False)])
def test_a_prompt_that_the_server_cut_is_noticed(read, is_cut):
    client, _, _ = connect(completion(usage={"prompt_tokens": read}))
    client.ask(replace(QUESTION, material="word " * 6000))
    assert any("OLLAMA_CONTEXT_LENGTH" in warning for warning in client.warnings) == is_cut


def test_a_key_that_may_not_list_models_is_told_to_name_one():
    client, _, _ = connect(completion(), models=httpx.Response(403), model=None)
    assert client.ask(QUESTION).outcome == "skipped"
    assert "set llm.model" in client.stopped
    assert connect(completion(), models=httpx.Response(403))[0].ask(QUESTION).kept
