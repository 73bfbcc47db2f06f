"""Getting the model from a hub on loopback, and what each failure costs."""

import errno
import json
import shutil
import sys
from pathlib import Path

import pytest

import tcx as api
from tcx.app.doctor import check_sentence_model
from tcx.app.request import Note
from tcx.app.vectors import Vectors
from tcx.embed import prepare
from tcx.inputs.config import load_config
from tests.embed.models import COMMIT, MODEL, WEIGHTS_PATH, hub_routes, write_model
from tests.servers import Reply, Server, closed_port_url, hang

NAME = f"{MODEL}@{COMMIT}"


@pytest.fixture
def hub(web, tmp_path, monkeypatch):
    """A hub with a tiny model, which tcx.yaml names. Every round asks for a vector."""
    monkeypatch.delenv("TCX_SENTENCE_MODEL")
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
    Path("tcx.yaml").write_text(f"analysis: {{sentence_model: {MODEL}}}")
    create = Vectors.__init__

    def create_and_ask(vectors, *arguments):
        create(vectors, *arguments)
        vectors.of(["a title"])

    monkeypatch.setattr(Vectors, "__init__", create_and_ask)
    with Server(hub_routes(write_model(tmp_path / "tiny"))) as server:
        for name, value in {
            "HF_ENDPOINT": server.url(),
            "HF_HUB_DOWNLOAD_TIMEOUT": "30",
            "TCX_CACHE_DIR": str(tmp_path / "cache"),
            "no_proxy": "127.0.0.1",
        }.items():
            monkeypatch.setenv(name, value)
        yield server


def weights():
    return Path("tiny/model.safetensors").read_bytes()


def cut_off():
    head = f"HTTP/1.1 200 OK\r\nContent-Length: {len(weights())}\r\n\r\n".encode()
    return Reply(raw=lambda connection, _: connection.sendall(head + weights()[:1000]))


def damage_the_cache():
    [graph] = Path("cache").rglob("graph.onnx")
    content = graph.read_bytes()
    graph.write_bytes(content[:-1] + bytes([content[-1] ^ 1]))


def words_alone(web):
    """Make a round, check that it did without the model and said so once, and return why."""
    result = web.run()
    [warning] = [text for text in result.data.warnings if "words alone" in text]
    assert web.events.count(Note(warning)) == 1
    assert result.data.items
    assert result.manifest.execution.sentence_model is None
    return warning


def test_the_first_round_downloads_and_no_later_one_asks_the_hub(web, hub):
    assert web.run().manifest.execution.sentence_model == NAME
    assert Note(f"Downloading the sentence model {MODEL}, once (0 MB).") in web.events
    assert not list(Path("cache").rglob("*.safetensors"))
    hub.seen.clear()
    assert web.run().manifest.execution.sentence_model == NAME
    assert hub.seen == []


def test_a_download_that_is_cut_off_once_resumes(hub):
    def rest(seen):
        return Reply(206, weights()[int(seen.headers["range"][6:-1]) :])

    hub.routes[WEIGHTS_PATH] = [cut_off(), rest]
    assert (api.download() / "graph.onnx").is_file()


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        (lambda: Reply(503), "answered HTTP 503"),
        (lambda: Reply(404), "no public model.safetensors"),
        (cut_off, "was cut off"),
        (lambda: weights()[:-1] + b"?", "its hash is wrong"),
        (lambda: "<html>Please log in</html>", "its hash is wrong"),
        (lambda: weights() * 2, "too long"),
    ],
)
def test_a_bad_download_costs_a_warning_and_leaves_nothing(web, hub, reply, said):
    hub.routes[WEIGHTS_PATH] = reply()
    assert said in words_alone(web)
    assert [p.name for p in Path("cache/models").iterdir() if p.suffix != ".lock"] == []
    hub.routes[WEIGHTS_PATH] = weights()
    assert web.run().manifest.execution.sentence_model == NAME


@pytest.mark.parametrize("fault", ["down", "silent", "offline"])
def test_a_hub_that_cannot_be_reached_costs_a_warning(web, hub, monkeypatch, fault):
    if fault == "down":
        monkeypatch.setenv("HF_ENDPOINT", closed_port_url().replace("//", "//ann:sesame@"))
    elif fault == "silent":
        monkeypatch.setenv("HF_HUB_DOWNLOAD_TIMEOUT", "0.2")
        hub.routes = dict.fromkeys(hub.routes, hang)
    else:
        monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    warning = words_alone(web)
    assert "cannot download" in warning
    assert "sesame" not in warning


def test_a_read_only_cache_is_used_but_cannot_be_filled(web, hub, monkeypatch):
    # File modes would not stop root.
    def mkdir(path, *arguments, real=Path.mkdir, **options):
        if "cache" in path.parts:
            raise OSError(errno.EROFS, "Read-only file system")
        real(path, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "mkdir", mkdir)
        assert "Read-only file system. Fix: make that folder writable" in words_alone(web)
    api.download()
    monkeypatch.setattr(Path, "mkdir", mkdir)
    assert web.run().manifest.execution.sentence_model == NAME


@pytest.mark.parametrize("when", ["before", "during"])
def test_a_full_disk_costs_a_warning(web, hub, monkeypatch, when):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    if when == "before":
        usage = shutil.disk_usage(".")._replace(free=1000)
        monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    else:
        monkeypatch.setattr(prepare, "_write_words", full)
    assert "has no room" in words_alone(web)
    assert (WEIGHTS_PATH in hub.paths) == (when == "during")
    assert not list(Path("cache").rglob("*.partial"))


def test_a_damaged_cache_costs_one_round_its_model(web, hub):
    api.download()
    damage_the_cache()
    assert "is damaged" in words_alone(web)
    assert web.run().manifest.execution.sentence_model == NAME


def test_download_states_the_size_and_mends_damage(tcx, hub):
    first = tcx("download")
    assert (first.code, first.err.count("\n"), "MB" in first.err) == (0, 1, True)
    assert f"{NAME} is ready" in first.out
    assert tcx("download").err == ""
    damage_the_cache()
    mended = tcx("download", "--json")
    assert "Downloading" in mended.err
    assert json.loads(mended.out)["model"] == NAME


def test_download_shows_a_bar_on_a_terminal(tcx, hub, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(type(sys.stderr), "isatty", lambda self: True, raising=False)
    assert "Downloading: 0 of 0 MB" in tcx("download").err


def test_download_fails_with_the_cause_and_needs_no_model_for_none(tcx, hub):
    hub.routes.clear()
    failed = tcx("download")
    assert (failed.code, "no public config.json" in failed.err) == (1, True)
    Path("tcx.yaml").write_text("analysis: {sentence_model: none}")
    assert "nothing to download" in tcx("download").out
    assert api.download() is None


def test_a_folder_is_named_relative_to_the_config(hub):
    Path("conf").mkdir()
    Path("conf/tcx.yaml").write_text("analysis: {sentence_model: ../tiny}")
    assert api.download(config="conf/tcx.yaml").name.startswith("tiny-")
    assert hub.seen == []


def test_the_doctor_tells_the_state_of_the_model_and_never_downloads(hub):
    missing = check_sentence_model(load_config())
    assert (missing.status, hub.seen) == ("warning", [])
    assert "tcx download" in missing.fix
    api.download()
    assert check_sentence_model(load_config()).status == "ok"
    damage_the_cache()
    assert "damaged" in check_sentence_model(load_config()).detail
