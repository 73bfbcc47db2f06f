"""Output that nobody reads or that cannot be written, usage errors as JSON, and SIGTERM."""

import errno
import io
import json
import signal
import subprocess
import sys

import pytest

from tcx.cli.output import stopping_on_signals
from tcx.store.layout import Layout


class Failing(io.StringIO):
    def __init__(self, code):
        super().__init__()
        self.code = code

    def write(self, text):
        raise OSError(self.code, "No room")


@pytest.mark.parametrize("log", [None, Failing(errno.ENOSPC), Failing(errno.EPIPE)])
def test_an_unusable_log_and_a_closed_pipe_cost_no_round(web, tcx, monkeypatch, log):
    web.run()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", log)
        patch.setattr(sys, "stdout", Failing(errno.EPIPE))
        assert tcx("analyze").code == 0
        if log is None:
            sys.stderr.close()
    assert len(Layout(web.root).find_rounds()) == 2


def test_results_that_cannot_be_written_are_an_error(demo_root, tcx, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", Failing(errno.ENOSPC))
        done = tcx("rounds", "--root", demo_root, "--json")
    assert (done.code, "Cannot write the output: No room" in done.err) == (1, True)


@pytest.mark.parametrize("words", ["rounds --bogus", "diff a b bogus", "search --since bogus"])
def test_a_usage_error_is_a_json_document_too(tcx, words):
    done = tcx(*words.split(), "--json")
    document = json.loads(done.out)
    assert (done.code, document["exit_code"], "bogus" in document["error"]) == (2, 2, True)


def test_sigterm_unwinds_a_run():
    with pytest.raises(SystemExit, match="143"), stopping_on_signals():
        signal.raise_signal(signal.SIGTERM)
    assert signal.getsignal(signal.SIGTERM) == signal.SIG_DFL


def test_a_run_that_is_stuck_while_stopping_is_ended():
    code = """
import signal, time
from tcx.cli.output import stopping_on_signals
with stopping_on_signals(grace_sec=0.05):
    try:
        signal.raise_signal(signal.SIGTERM)
    finally:
        time.sleep(60)
"""
    assert subprocess.run([sys.executable, "-c", code], timeout=30).returncode == 143
