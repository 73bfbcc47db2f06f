"""Download a model's files from a Hugging Face hub, each checked against its hash.

huggingface_hub checks no hash, retries at length when offline, and fetches by another protocol
where it can, so it is not used.
"""

import hashlib
import re
import shutil
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO
from urllib.parse import quote

import httpx

from tcx.embed.cache import OTHER_MODEL_FIX, OnProgress, SentenceModelError, disk_full
from tcx.net.failures import NetError, translate
from tcx.net.transport import Environment
from tcx.version import __version__

HUB = "https://huggingface.co"
# The longest silence from the hub, unless HF_HUB_DOWNLOAD_TIMEOUT sets it.
TIMEOUT_SEC = 30.0
# A download that is slower than this on average is given up, so that it ends in bounded time.
MIN_BYTES_PER_SEC = 100_000
ATTEMPTS = 3
PROGRESS_STEP_BYTES = 1_000_000
# The prepared model takes about a quarter of the original's size.
PREPARED_SHARE = 0.3

NETWORK_FIX = (
    "check the network, the proxy and HF_ENDPOINT, then run `tcx download`; "
    "or set analysis.sentence_model to a model folder, or to none"
)


@dataclass(frozen=True, slots=True)
class HubFile:
    size: int
    # A large file's SHA-256, or a small file's Git object id.
    digest: str

    def matches(self, file: Path) -> bool:
        large = len(self.digest) == 64
        start = hashlib.sha256() if large else hashlib.sha1(b"blob %d\0" % self.size)
        with file.open("rb") as stream:
            return hashlib.file_digest(stream, lambda: start).hexdigest() == self.digest


# The default model's files by commit, so that no mirror can give others in their place.
PINNED = {
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42": {
        "config.json": HubFile(645, "c06d5b49495f044e6380e68a60538be17a6bd5d1"),
        "modules.json": HubFile(229, "f7640f94e81bb7f4f04daf1668850b38763a13d9"),
        "sentence_bert_config.json": HubFile(53, "5fd10429389515d3e5cccdeda08cae5fea1ae82e"),
        "1_Pooling/config.json": HubFile(190, "d1514c3162bbe87b343f565fadc62e6c06f04f03"),
        "tokenizer.json": HubFile(
            9_081_518, "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8"
        ),
        "model.safetensors": HubFile(
            470_641_600, "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b"
        ),
    }
}


class Download:
    """The files of one revision of one model. After `start`, `revision` is a commit."""

    def __init__(
        self, model: str, revision: str, environ: Mapping[str, str], on_progress: OnProgress
    ) -> None:
        self.model = model
        self.revision = revision
        self._environment = Environment(environ)
        if environ.get("HF_HUB_OFFLINE", "").lower() in ("1", "true", "yes", "on"):
            raise self._failure("HF_HUB_OFFLINE is set", "unset it and run `tcx download`")
        self._on_progress = on_progress
        self._endpoint = (environ.get("HF_ENDPOINT") or HUB).rstrip("/")
        self._timeout = TIMEOUT_SEC
        with suppress(KeyError, ValueError):
            self._timeout = float(environ["HF_HUB_DOWNLOAD_TIMEOUT"])
        self._files: dict[str, HubFile] = {}
        self._done = self._reported = self._total = 0

    def start(self, names: tuple[str, ...], folder: Path) -> None:
        """Learn each file's size and hash, check that there is room, and state the size."""
        self._files = PINNED.get(self.revision) or {name: self._head(name) for name in names}
        self._total = sum(file.size for file in self._files.values())
        if shutil.disk_usage(folder).free < self._total * (1 + PREPARED_SHARE):
            raise disk_full(folder.parent)
        self._on_progress("download", 0, self._total)

    def fetch(self, names: tuple[str, ...], folder: Path) -> None:
        for name in names:
            target = folder / name
            target.parent.mkdir(parents=True, exist_ok=True)
            with self._client() as client, target.open("wb") as stream:
                self._get_resuming(client, name, stream)
            if not self._files[name].matches(target):
                raise self._failure(f"{name} arrived damaged (its hash is wrong)")

    def _get_resuming(self, client: httpx.Client, name: str, stream: BinaryIO) -> None:
        started = time.monotonic()

        def write(block: bytes) -> None:
            stream.write(block)
            if stream.tell() > self._files[name].size:
                raise self._failure(f"{name} arrived damaged (it is too long)")
            if time.monotonic() - started > self._timeout + stream.tell() / MIN_BYTES_PER_SEC:
                raise self._failure("the hub is too slow")
            self._advance(len(block))

        for _ in range(ATTEMPTS - 1):
            with suppress(httpx.ReadError, httpx.RemoteProtocolError):
                return self._get(client, name, stream.tell(), write)
        return self._get(client, name, stream.tell(), write)

    def _get(
        self, client: httpx.Client, name: str, offset: int, write: Callable[[bytes], None]
    ) -> None:
        headers = {"Range": f"bytes={offset}-"} if offset else {}
        with client.stream("GET", self._url(name), headers=headers, follow_redirects=True) as reply:
            self._check(reply, name)
            if offset and reply.status_code != httpx.codes.PARTIAL_CONTENT:
                raise self._failure(f"{name} was cut off")
            for block in reply.iter_bytes():
                write(block)

    def _head(self, name: str) -> HubFile:
        with self._client() as client:
            reply = client.head(self._url(name))
            # The hub states a file's hash. The storage hosts to which it redirects do not.
            for _ in range(client.max_redirects):
                if reply.next_request is None or "x-linked-size" in reply.headers:
                    break
                reply = client.send(reply.next_request)
        self._check(reply, name)
        headers = reply.headers
        commit = headers.get("x-repo-commit", self.revision)
        size = headers.get("x-linked-size") or headers.get("content-length", "")
        digest = (headers.get("x-linked-etag") or headers.get("etag", "")).strip('W/"')
        if not re.fullmatch(r"[0-9a-f]{40} \d+ [0-9a-f]{40,64}", f"{commit} {size} {digest}"):
            raise self._failure(f"the hub did not state the commit, size and hash of {name}")
        self.revision = commit
        return HubFile(int(size), digest)

    def _check(self, reply: httpx.Response, name: str) -> None:
        if reply.status_code in (401, 404):
            problem = f"{self.model} is not a folder, and the hub has no public {name} for it"
            raise SentenceModelError(f"{problem} at revision {self.revision}", OTHER_MODEL_FIX)
        if reply.is_error:
            raise self._failure(f"{reply.url.host} answered HTTP {reply.status_code}")

    @contextmanager
    def _client(self) -> Iterator[httpx.Client]:
        """Yield a client for the hub, and turn its errors into ours."""
        try:
            url = httpx.URL(self._endpoint)
            if url.scheme not in ("http", "https") or not url.host:
                raise httpx.InvalidURL(self._endpoint)
            with httpx.Client(
                verify=self._environment.ssl_context,
                proxy=self._environment.proxy_for(url),
                trust_env=False,
                timeout=self._timeout,
                headers={"User-Agent": f"tcx/{__version__}", "Accept-Encoding": "identity"},
            ) as client:
                yield client
        except httpx.InvalidURL as error:
            raise self._failure("HF_ENDPOINT or the proxy is not a web address") from error
        except NetError as error:
            raise self._failure(str(error)) from error
        except httpx.HTTPError as error:
            raise self._failure(str(translate(error, url.host))) from error

    def _url(self, name: str) -> str:
        return f"{self._endpoint}/{self.model}/resolve/{quote(self.revision, safe='')}/{name}"

    def _advance(self, size: int) -> None:
        self._done += size
        if self._done - self._reported >= PROGRESS_STEP_BYTES or self._done == self._total:
            self._reported = self._done
            self._on_progress("download", self._done, self._total)

    def _failure(self, cause: str, fix: str = NETWORK_FIX) -> SentenceModelError:
        return SentenceModelError(f"cannot download the sentence model {self.model}: {cause}", fix)
