"""Measure the sentence model: load time, texts a second, memory, and agreement with the original.

    python bench/measure_embedding.py FILE [--count N] [--model ID] [--peer-python PYTHON]

FILE has one text a line, of which a seeded sample is used. PYTHON is one that has
sentence-transformers; it encodes the same texts, cut at the same number of tokens.
"""

import argparse
import json
import random
import resource
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

from tcx.embed.cache import MAX_TOKENS
from tcx.embed.sentence_model import DEFAULT_MODEL, open_model

PEER = """
import json, sys, time
from sentence_transformers import SentenceTransformer
texts = json.load(sys.stdin)
model = SentenceTransformer(sys.argv[1], device="cpu")
model.max_seq_length = int(sys.argv[2])
model.encode(texts[:32])
started = time.perf_counter()
vectors = model.encode(texts, normalize_embeddings=True)
json.dump([time.perf_counter() - started, vectors.tolist()], sys.stdout)
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--count", type=int, default=1500)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--peer-python", metavar="PYTHON")
    given = parser.parse_args()
    lines = sorted(set(given.file.read_text(encoding="utf-8").splitlines()))
    texts = random.Random(0).sample(lines, min(given.count, len(lines)))

    model = open_model(given.model)
    started = time.perf_counter()
    model.load()
    loaded = time.perf_counter()
    ours = model.embed(texts).astype(float)
    rate = len(texts) / (time.perf_counter() - loaded)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak_mb = peak / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"{model.name}: {len(texts)} of {len(lines)} texts, {model.threads} threads")
    print(f"tcx: loads in {loaded - started:.2f} s, {rate:.0f} texts a second, {peak_mb:.0f} MB")

    if given.peer_python:
        command = [given.peer_python, "-c", PEER, given.model, str(MAX_TOKENS)]
        answer = subprocess.check_output(command, input=json.dumps(texts), text=True)
        seconds, theirs = json.loads(answer)
        rate = len(texts) / seconds
        print(f"sentence-transformers: {rate:.0f} a second, so {len(lines) / rate:.0f} s for all")
        cosines = (ours * theirs).sum(axis=1) / np.linalg.norm(ours, axis=1)
        print(f"cosine with its vectors: mean {cosines.mean():.4f}, least {cosines.min():.4f}")


if __name__ == "__main__":
    main()
