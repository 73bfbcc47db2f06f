import json
import os
import subprocess
import sys
import time

import pytest

from tcx.errors import InputError
from tcx.inputs.config import load_config
from tcx.llm.client import ModelClient
from tcx.llm.command import Command
from tcx.llm.question import Question, Reply, check
from tests.llm.fakes import MemoryCache


class Said(Reply):
    text: str


@check("echo")
def said(reply: Said, facts: None):
    return reply.text


QUESTION = Question(said, "Repeat it.", "배터리; $(touch x)")
ECHO = """
import json, sys
material = json.loads(sys.stdin.buffer.read().splitlines()[-1])
print("Sure:", json.dumps({"text": material + sys.argv[1]}))
"""


def client_for(script, *arguments, timeout=60, cache=None):
    command = Command([sys.executable, "-S", "-c", script, *arguments], None, timeout)
    return ModelClient(command, cache, 9)


def test_the_prompt_goes_to_stdin_no_shell_reads_the_arguments_and_the_reply_is_cached():
    cache = MemoryCache()
    answer = client_for(ECHO, " $HOME *", cache=cache).ask(QUESTION)
    assert answer.kept == "배터리; $(touch x) $HOME *"
    assert client_for(ECHO, " $HOME *", cache=cache).ask(QUESTION).outcome == "cached"
    assert client_for(ECHO, "other", cache=cache).ask(QUESTION).outcome == "answered"


@pytest.mark.parametrize(
    ("script", "calls", "message"),
    [
        ("import sys; print('{\"text\": \"x\"}'); sys.exit('bad sk-secret')", 3, "exited with 1"),
        ("while True: print('x' * 9999)", 1, "over 4 MB"),
    ],
)
def test_a_failing_command_is_given_up_on_without_its_secrets(script, calls, message):
    client = client_for(script, "--key=sk-secret")
    assert [client.ask(QUESTION).kept for _ in range(4)] == [None] * 4
    assert (client.calls, message in client.stopped) == (calls, True)
    assert "secret" not in client.stopped


def test_a_missing_program_is_named():
    client = ModelClient(Command(["no-such-program-here"], None, 5), None, 9)
    assert client.ask(QUESTION).outcome == "skipped"
    assert "(no-such-program-here) is no program" in client.stopped


@pytest.mark.skipif(os.name != "posix", reason="needs sh")
def test_a_hung_command_is_killed_with_its_children(tmp_path):
    beat = tmp_path / "beat"
    script = '(while :; do echo >> "$0"; sleep 0.02; done) & wait'
    client = ModelClient(Command(["sh", "-c", script, str(beat)], None, 0.5), None, 9)
    assert client.ask(QUESTION).outcome == "failed"
    assert "llm.timeout_sec" in client.stopped
    size = beat.stat().st_size
    time.sleep(0.15)
    assert beat.stat().st_size == size


@pytest.mark.skipif(os.name != "posix", reason="needs sh")
def test_a_command_does_not_outlive_a_tcx_that_is_killed(tmp_path):
    beat = tmp_path / "beat"
    # It gives up by itself after a while, so that a failure leaves nothing running.
    script = 'for n in $(seq 200); do echo >> "$0"; [ $n = 10 ] && kill -9 $PPID; sleep 0.02; done'
    ask = (
        "from tcx.llm.command import Command; import sys, types; "
        "question = types.SimpleNamespace(prompt=lambda: ('', '')); "
        "Command(sys.argv[1:], None, 60).reply(question, 1)"
    )
    ended = subprocess.run([sys.executable, "-c", ask, "sh", "-c", script, beat], check=False)
    sizes = [-1, beat.stat().st_size]
    while sizes[-1] != sizes[-2]:
        time.sleep(0.2)
        sizes.append(beat.stat().st_size)
    assert (ended.returncode, sizes[-1] < 200) == (-9, True)


@pytest.mark.parametrize(
    ("llm", "message"),
    [
        ({"command": "llm -m big"}, "as a list"),
        ({"command": [""]}, "name a program"),
        ({"command": ["llm"], "base_url": "http://localhost/v1"}, "not both"),
    ],
)
def test_a_wrong_setting_is_explained(tmp_path, llm, message):
    (tmp_path / "tcx.yaml").write_text(json.dumps({"llm": llm}))
    with pytest.raises(InputError, match=message):
        load_config(tmp_path / "tcx.yaml")
