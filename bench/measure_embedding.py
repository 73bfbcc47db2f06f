"""Time the 1,000-feed round with the sentence model, against sentence-transformers. Linux only.

    python bench/measure_embedding.py [--data DIR] [--feeds N] [--peer-python PYTHON]

PYTHON is one that has sentence-transformers. It encodes a sample of the round's distinct titles,
on all cores and cut at the same number of tokens, and its time is scaled to all of them.
"""

import argparse
import json
import random
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
from benchmark import newest, run_tcx, serve_feeds, show_round
from recorded import LAST_DAY

from tcx.app.vectors import Vectors
from tcx.embed.cache import MAX_TOKENS
from tcx.embed.sentence_model import DEFAULT_MODEL, open_model
from tcx.store.history.caches import Caches
from tcx.store.history.database import open_history
from tcx.store.layout import Layout

SAMPLE = 1500
PEER = """
import json, os, sys, time, torch
from sentence_transformers import SentenceTransformer
texts = json.load(sys.stdin)
torch.set_num_threads(len(os.sched_getaffinity(0)))
model = SentenceTransformer(sys.argv[1], device="cpu")
model.max_seq_length = int(sys.argv[2])
model.encode(texts[:32])
started = time.perf_counter()
vectors = model.encode(texts, normalize_embeddings=True)
json.dump([time.perf_counter() - started, vectors.tolist()], sys.stdout)
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="serve the recorded texts of this data folder")
    parser.add_argument("--feeds", type=int, default=1000, metavar="N")
    parser.add_argument("--peer-python", metavar="PYTHON")
    given = parser.parse_args()
    model = open_model(DEFAULT_MODEL)

    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder, "store")
        with serve_feeds(given.feeds, given.data, Path(folder, "catalog")) as web:
            first = run_tcx(web, root, model=DEFAULT_MODEL)
            show_round("first run", first, root, "with the model")
            assert newest(root).manifest().execution.sentence_model == model.name
            titles = sorted({row["title"] for row in newest(root).observed()})
            show_round("nothing changed", run_tcx(web, root, model=DEFAULT_MODEL), root, "cached")
        with open_history(Layout(root).history) as database:
            started = time.perf_counter()
            Vectors(model, Caches(database, LAST_DAY)).of(titles)
            print(f"{len(titles)} cached vectors load in {time.perf_counter() - started:.2f} s")

    texts = random.Random(0).sample(titles, min(SAMPLE, len(titles)))
    model.load()
    started = time.perf_counter()
    ours = model.embed(texts).astype(float)
    print(f"tcx: {len(texts) / (time.perf_counter() - started):.0f} titles a second")
    if given.peer_python:
        command = [given.peer_python, "-c", PEER, DEFAULT_MODEL, str(MAX_TOKENS)]
        answer = subprocess.check_output(command, input=json.dumps(texts), text=True)
        seconds, theirs = json.loads(answer)
        rate = len(texts) / seconds
        print(f"sentence-transformers: {rate:.0f} a second, so {len(titles) / rate:.0f} s for all")
        print(f"the first run takes {first.seconds * rate / len(titles):.2f} x that")
        cosines = (ours * theirs).sum(axis=1) / np.linalg.norm(ours, axis=1)
        print(f"cosine with its vectors: mean {cosines.mean():.4f}, least {cosines.min():.4f}")


if __name__ == "__main__":
    main()
