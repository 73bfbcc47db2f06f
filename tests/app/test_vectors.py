"""A round's sentence vectors: their cache, and what a failing model costs."""

import shutil
import sqlite3
import threading
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import numpy as np
import pytest

from tcx.app import pipeline
from tcx.app.request import ChannelRead, Note
from tcx.app.vectors import Vectors
from tcx.embed.sentence_model import SentenceModelError
from tcx.store.history.caches import Caches
from tcx.store.history.database import open_history
from tests.compatibility.scenario import unpack
from tests.embed.fake import FakeEmbedder
from tests.mini_web import DAY

TEXTS = ["a widget", "반도체 \ud800", "a widget", ""]


@pytest.fixture
def database(tmp_path):
    with open_history(tmp_path / "history.db") as database:
        yield database


def stored(database, embedder, day=DAY):
    vectors = Vectors(embedder, Caches(database, day))
    rows = vectors.of(TEXTS)
    vectors.save()
    return rows


def test_each_text_is_embedded_once_and_then_read_from_the_cache(database, fake_embedder):
    first, second = stored(database, fake_embedder), stored(database, fake_embedder)
    assert sorted(fake_embedder.embedded) == sorted(set(TEXTS))
    assert np.array_equal(first, FakeEmbedder().embed(TEXTS))
    assert np.array_equal(first, second)


def test_no_texts_and_no_model(database, fake_embedder):
    assert Vectors(fake_embedder, Caches(database, DAY)).of([]).shape == (0, fake_embedder.width)
    assert Vectors(None, Caches(database, DAY)).of(TEXTS) is None


@pytest.mark.parametrize("loss", ["another model", "damage", "age"])
def test_vectors_that_cannot_be_trusted_or_are_old_are_made_again(database, loss):
    stored(database, FakeEmbedder())
    embedder = FakeEmbedder({"widget": "gadget"} if loss == "another model" else {})
    if loss == "damage":
        [(block,)] = database.execute("SELECT block FROM vectors")
        database.execute("UPDATE vectors SET block = ?", (block[:-1] + bytes([block[-1] ^ 1]),))
    if loss == "age":
        Caches(database, DAY + timedelta(days=61)).prune(60)
    stored(database, embedder)
    assert len(embedder.embedded) == 3


def test_a_released_history_is_rebuilt_with_room_for_vectors(tmp_path, fake_embedder):
    path = unpack(tmp_path) / ".tcx/history.db"
    with closing(sqlite3.connect(path)) as released:
        assert not released.execute("SELECT 1 FROM sqlite_master WHERE name = 'vectors'").fetchall()
    with open_history(path) as database:
        stored(database, fake_embedder)
        stored(database, fake_embedder)
    assert len(fake_embedder.embedded) == 3


@pytest.fixture
def asked(monkeypatch):
    """Ask for vectors at the start of a round and again before its items are described."""
    answers = []

    def asking(step):
        def wrapper(run, *arguments):
            answers.append(run.vectors.of([step.__name__]))
            return step(run, *arguments)

        return wrapper

    for name in ("sample_channels", "describe_round"):
        monkeypatch.setattr(pipeline, name, asking(getattr(pipeline, name)))
    return answers


def test_a_round_names_its_model_and_keeps_its_vectors(web, fake_embedder, asked):
    assert web.run().manifest.execution.sentence_model is None
    web.embedder = fake_embedder
    assert web.run().manifest.execution.sentence_model == "tests/fake"
    web.run()
    assert fake_embedder.embedded.count("describe_round") == 1


def test_titles_are_embedded_while_channels_are_still_being_read(web):
    began, waits = threading.Event(), []

    class Signalling(FakeEmbedder):
        def embed(self, texts):
            began.set()
            return super().embed(texts)

    def on_event(event):
        if isinstance(event, ChannelRead) and not waits:
            waits.append(began.wait(20))

    list(
        pipeline.make_rounds(
            "full", web.request(), web.world(embedder=Signalling(), on_event=on_event)
        )
    )
    assert waits == [True]
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("tcx-vectors")]


def test_a_model_that_fails_in_the_background_costs_one_warning(web):
    class Broken(FakeEmbedder):
        def embed(self, texts):
            raise SentenceModelError("it broke", "mend it")

    web.embedder = Broken()
    result = web.run()
    assert sum("it broke" in warning for warning in result.data.warnings) == 1
    assert {visit.outcome for visit in result.sampling.visits} == {"ok"}
    assert result.manifest.execution.sentence_model is None


def test_deleting_history_gives_the_same_round_with_a_model(web, fake_embedder):
    web.embedder = fake_embedder
    web.run()
    web.publish(DAY)
    shutil.copytree(web.root, "copy", ignore=shutil.ignore_patterns("history.db"))
    kept, rebuilt = (
        web.run(as_of=DAY + timedelta(days=1), root=r) for r in (web.root, Path("copy"))
    )
    assert kept.manifest.files == rebuilt.manifest.files


def test_a_model_that_fails_late_gives_a_round_wholly_from_words(web, asked):
    class Failing(FakeEmbedder):
        def embed(self, texts):
            if "describe_round" in texts:
                raise SentenceModelError("it broke", "mend it")
            return super().embed(texts)

    plain = web.run(root=Path("plain")).data
    web.embedder = Failing()
    result = web.run()
    warning = "This round was made from words alone: it broke. Fix: mend it."
    assert result.data == plain.model_copy(update={"warnings": [warning, *plain.warnings]})
    assert web.events.count(Note(warning)) == 1
    assert result.manifest.execution.sentence_model is None
    assert [answer is None for answer in asked[2:]] == [False, True, True]
