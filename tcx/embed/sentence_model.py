"""Open a sentence model, downloading and preparing it on first use, and turn texts into vectors."""

import hashlib
import os
import platform
import re
import shutil
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cached_property, partial
from importlib.metadata import version
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from tcx.embed import cache
from tcx.embed.cache import Layout, OnProgress, Record, SentenceModelError

__all__ = ["DEFAULT_MODEL", "Embedder", "SentenceModelError", "find_model", "open_model"]

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
DEFAULT_REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"

SETTINGS_FILES = (
    "config.json",
    "modules.json",
    "sentence_bert_config.json",
    "1_Pooling/config.json",
)
LARGE_FILES = ("tokenizer.json", "model.safetensors")
# Far more than MAX_TOKENS tokens can span. It spares the tokenizer the rest of a long text.
MAX_CHARACTERS = 2000
# Larger batches outgrow the processor's cache, and are no faster.
TEXTS_PER_BATCH = 8

_HUB_ID = re.compile(r"(\w[\w.-]*/\w[\w.-]*)(?:@(\w[\w./-]*))?", re.ASCII)


class Embedder(Protocol):
    """What the rest of tcx needs of a sentence model."""

    @property
    def name(self) -> str: ...

    @property
    def fingerprint(self) -> str: ...

    @property
    def width(self) -> int: ...

    def embed(self, texts: Sequence[str]) -> NDArray[np.int8]: ...


class SentenceModel:
    """A prepared model. It is loaded when first needed, and any thread may use it."""

    def __init__(self, folder: Path, record: Record) -> None:
        self.name = record.name
        self.folder = folder
        self.width = record.layout.width
        self.threads = _usable_cores()
        self._record = record
        self._encoder: _Encoder | None = None
        self._lock = threading.Lock()

    @cached_property
    def fingerprint(self) -> str:
        """A key for stored vectors, which changes with the model, this code and the runtime."""
        model = self._record.model_dump_json(include={"layout", "sizes", "checksums"})
        key = f"{cache.FORMAT} {model} {version('onnxruntime')} {platform.machine()}"
        return hashlib.sha256(key.encode()).hexdigest()[:16]

    def load(self) -> None:
        """Check the prepared files and load them, if that has not been done."""
        self._loaded()

    def embed(self, texts: Sequence[str]) -> NDArray[np.int8]:
        """Return a row for each text: its direction, scaled so that its largest part is ±127.

        A row depends on its text alone. Rows differ in length: normalise them to take cosines.
        """
        encoder, vectors = self._loaded(), np.zeros((len(texts), self.width), np.int8)

        def fill(rows: list[int]) -> None:
            vectors[rows] = encoder.encode(np.array([tokens[row] for row in rows]))

        with (
            _as_model_error(f"run the sentence model {self.name}"),
            ThreadPoolExecutor(self.threads, "tcx-embed") as pool,
        ):
            tokens = [encoder.tokens(text) for text in texts]
            batches = _equally_long(tokens)
            # A single batch needs no thread. On an error or Ctrl-C, `map` cancels the others.
            list(pool.map(fill, batches) if len(batches) > 1 else map(fill, batches))
        return vectors

    def _loaded(self) -> "_Encoder":
        with self._lock, _as_model_error(f"load the sentence model {self.name}"):
            if self._encoder is None:
                cache.verify(self.folder, self._record)
                self._encoder = _Encoder(self.folder, self._record.layout)
            return self._encoder


def open_model(
    setting: str,
    on_progress: OnProgress = lambda *step: None,
    environ: Mapping[str, str] = os.environ,
) -> SentenceModel:
    """Open the model that `setting` names: a folder, a hub id, or `id@revision`.

    The first use downloads and prepares it. Later uses neither contact the hub nor write.
    """
    with _as_model_error(f"prepare the sentence model {setting}"):
        source, stamp = _source(setting)
        if isinstance(source, Path):
            build = partial(_build_from_folder, source, on_progress)
        else:
            build = partial(_build_from_hub, source, environ, on_progress)
        folder = cache.folder_for(str(source), environ)
        on_wait = partial(on_progress, "wait", 0, 0)
        return SentenceModel(folder, cache.find_or_build(folder, stamp, build, on_wait))


def find_model(setting: str) -> SentenceModel | None:
    """Return the model if it has been prepared, without downloading anything."""
    with _as_model_error(f"find the sentence model {setting}"):
        source, stamp = _source(setting)
        folder = cache.folder_for(str(source), os.environ)
        record = cache.find(folder, stamp)
        return SentenceModel(folder, record) if record else None


def _source(setting: str) -> tuple[Path | str, str]:
    """Return the model's folder and its stamp, or `id@revision` and no stamp."""
    path = Path(setting).expanduser()
    if path.is_dir():
        return path.resolve(), _stamp(path)
    if match := _HUB_ID.fullmatch(setting):
        revision = match[2] or (DEFAULT_REVISION if match[1] == DEFAULT_MODEL else "main")
        return f"{match[1]}@{revision}", ""
    problem = f"the sentence model {setting!r} is neither a folder nor a hub id"
    raise SentenceModelError(problem, cache.OTHER_MODEL_FIX)


def _stamp(folder: Path) -> str:
    """Return the sizes and times of a model folder's files, which change when the model does."""
    names = SETTINGS_FILES + LARGE_FILES
    if missing := [name for name in names if not (folder / name).is_file()]:
        problem = f"the sentence model's folder {folder} lacks {', '.join(missing)}"
        raise SentenceModelError(problem, cache.OTHER_MODEL_FIX)
    stats = [(folder / name).stat() for name in names]
    return " ".join(f"{stat.st_size}:{stat.st_mtime_ns}" for stat in stats)


def _build_from_hub(
    source: str, environ: Mapping[str, str], on_progress: OnProgress, target: Path
) -> tuple[str, Layout]:
    from tcx.embed.download import Download
    from tcx.embed.prepare import check_supported, prepare

    model, _, revision = source.partition("@")
    download, original = Download(model, revision, environ, on_progress), target / "original"
    download.start(SETTINGS_FILES + LARGE_FILES, target)
    download.fetch(SETTINGS_FILES, original)
    check_supported(original, model)
    download.fetch(LARGE_FILES, original)
    on_progress("prepare", 0, 0)
    layout = prepare(original, target)
    shutil.rmtree(original)
    return f"{model}@{download.revision}", layout


def _build_from_folder(source: Path, on_progress: OnProgress, target: Path) -> tuple[str, Layout]:
    from tcx.embed.prepare import check_supported, prepare

    check_supported(source, source.name)
    on_progress("prepare", 0, 0)
    return source.name, prepare(source, target)


@contextmanager
def _as_model_error(action: str) -> Iterator[None]:
    """Report any failure as ours: the libraries' errors share no base, and none may end a round."""
    try:
        yield
    except SentenceModelError:
        raise
    except Exception as error:
        problem = f"cannot {action}: {type(error).__name__}: {str(error)[:300]}"
        raise SentenceModelError(problem, cache.OTHER_MODEL_FIX) from error


class _Encoder:
    """The loaded model. Each call runs on the calling thread alone, and releases the GIL."""

    def __init__(self, folder: Path, layout: Layout) -> None:
        # Unless this is set before the import, the runtime sends usage reports to its maker.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        # The graph is already fused where that helps.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        self._session = onnxruntime.InferenceSession(
            folder / cache.GRAPH, options, ["CPUExecutionProvider"], enable_fallback=False
        )
        self._words = np.asarray(np.load(folder / cache.WORDS, mmap_mode="r"))
        self._tokenize = _load_tokenizer(folder)
        self._layout = layout

    def tokens(self, text: str) -> NDArray[np.int64]:
        layout = self._layout
        text = text[:MAX_CHARACTERS].encode(errors="ignore").decode()
        inner = self._tokenize(text.lower() if layout.lower_case else text)
        tokens = [layout.first_token, *inner[: layout.max_tokens - 2], layout.last_token]
        return np.array(tokens, np.int64)

    def encode(self, tokens: NDArray[np.int64]) -> NDArray[np.int8]:
        [states] = self._session.run(None, {"tokens": tokens, "words": self._words[tokens]})
        # One by one, since the runtime's own mean rounds differently in a batch.
        vectors = np.array([text.mean(axis=0) for text in states])
        scales = 127 / np.maximum(np.abs(vectors).max(axis=1, keepdims=True), 1e-12)
        return np.asarray(np.rint(vectors * scales), np.int8)


def _equally_long(tokens: Sequence[NDArray[np.int64]]) -> list[list[int]]:
    """Return the texts' numbers in batches that need no padding."""
    by_length = defaultdict(list)
    for row, text in enumerate(tokens):
        by_length[len(text)].append(row)
    return [
        rows[start : start + TEXTS_PER_BATCH]
        for rows in by_length.values()
        for start in range(0, len(rows), TEXTS_PER_BATCH)
    ]


def _load_tokenizer(folder: Path) -> Callable[[str], list[int]]:
    """Return a function from a text to its tokens, without the opening and closing ones."""
    if (file := folder / cache.SENTENCEPIECE).exists():
        from sentencepiece import SentencePieceProcessor

        pieces = SentencePieceProcessor(model_proto=file.read_bytes())
        return lambda text: list(pieces.encode(text))

    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(folder / cache.TOKENIZER))
    tokenizer.padding = tokenizer.truncation = None
    compiled = tokenizer.compile()
    return lambda text: list(map(int, compiled.encode(text, add_special_tokens=False).ids))


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
