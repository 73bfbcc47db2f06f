"""A tiny random BERT, a mock hub that serves it, and a plain float forward pass."""

import hashlib
import json
import string

import numpy as np
from safetensors.numpy import load_file, save_file
from scipy.special import erf, softmax

from tests.servers import Reply

MODEL = "tests/tiny"
COMMIT = "ab" * 20
WIDTH, INNER, LAYERS, HEADS = 32, 64, 2, 4
SPECIAL = ["[CLS]", "[PAD]", "[SEP]", "[UNK]"]
WEIGHTS_PATH = "/storage/model.safetensors"


def tokenizer_spec(kind):
    letters = list(string.ascii_lowercase + string.digits)
    if kind == "Unigram":
        pieces = [*SPECIAL, "▁", *letters, "▁the"]
        spec = {
            "model": {"type": kind, "unk_id": 3, "vocab": [[piece, -1.0] for piece in pieces]},
            "normalizer": {"type": "Precompiled", "precompiled_charsmap": ""},
        }
    else:
        pieces = [*SPECIAL, *letters, *(f"##{letter}" for letter in letters), "the"]
        spec = {
            "model": {
                "type": kind,
                "unk_token": "[UNK]",
                "continuing_subword_prefix": "##",
                "max_input_chars_per_word": 100,
                "vocab": {piece: token for token, piece in enumerate(pieces)},
            },
            "pre_tokenizer": {"type": "BertPreTokenizer"},
        }
    flags = dict.fromkeys(["single_word", "lstrip", "rstrip", "normalized"], False)
    added = [{"id": i, "content": s, "special": True, **flags} for i, s in enumerate(SPECIAL)]
    template = {"type": "BertProcessing", "cls": ["[CLS]", 0], "sep": ["[SEP]", 2]}
    return {"version": "1.0", "added_tokens": added, "post_processor": template, **spec}


def write_model(folder, tokenizer="Unigram", seed=0):
    random = np.random.default_rng(seed)
    shapes = {
        "embeddings.word_embeddings": (80, WIDTH),
        "embeddings.position_embeddings": (64, WIDTH),
        "embeddings.token_type_embeddings": (2, WIDTH),
        "embeddings.LayerNorm": (WIDTH,),
    }
    for layer in range(LAYERS):
        for name, shape in {
            "attention.self.query": (WIDTH, WIDTH),
            "attention.self.key": (WIDTH, WIDTH),
            "attention.self.value": (WIDTH, WIDTH),
            "attention.output.dense": (WIDTH, WIDTH),
            "attention.output.LayerNorm": (WIDTH,),
            "intermediate.dense": (INNER, WIDTH),
            "output.dense": (WIDTH, INNER),
            "output.LayerNorm": (WIDTH,),
        }.items():
            shapes[f"encoder.layer.{layer}.{name}"] = shape
    weights = {}
    for name, shape in shapes.items():
        weights[f"{name}.weight"] = random.normal(len(shape) == 1, 0.2, shape).astype("f4")
        if not name.endswith("_embeddings"):
            weights[f"{name}.bias"] = random.normal(0, 0.1, shape[0]).astype("f4")
    (folder / "1_Pooling").mkdir(parents=True, exist_ok=True)
    save_file(weights, folder / "model.safetensors")
    for name, content in {
        "config.json": {
            "model_type": "bert",
            "hidden_act": "gelu",
            "hidden_size": WIDTH,
            "num_hidden_layers": LAYERS,
            "num_attention_heads": HEADS,
            "max_position_embeddings": 64,
        },
        "modules.json": [{"type": f"models.{kind}"} for kind in ("Transformer", "Pooling")],
        "sentence_bert_config.json": {"max_seq_length": 64, "do_lower_case": True},
        "1_Pooling/config.json": {"pooling_mode_mean_tokens": True},
        "tokenizer.json": tokenizer_spec(tokenizer),
    }.items():
        (folder / name).write_text(json.dumps(content))
    return folder


def hub_routes(folder):
    """Answer as the hub does: small files by their Git id, the weights by a redirect."""
    routes = {}
    for file in filter(lambda path: path.is_file(), folder.rglob("*")):
        body, name = file.read_bytes(), file.relative_to(folder).as_posix()
        headers = {"X-Repo-Commit": COMMIT}
        if name == "model.safetensors":
            headers["X-Linked-Etag"] = f'"{hashlib.sha256(body).hexdigest()}"'
            headers |= {"X-Linked-Size": len(body), "Location": WEIGHTS_PATH}
            reply, routes[WEIGHTS_PATH] = Reply(302, headers=headers), Reply(body=body)
        else:
            digest = hashlib.sha1(b"blob %d\0" % len(body) + body).hexdigest()
            routes[f"/cached/{name}"] = Reply(body=body, headers={**headers, "ETag": f'"{digest}"'})
            reply = Reply(307, headers={"Location": f"/cached/{name}"})
        for revision in ("main", COMMIT):
            routes[f"/{MODEL}/resolve/{revision}/{name}"] = reply
    return routes


def float_vectors(folder, token_lists):
    config = json.loads((folder / "config.json").read_text())
    weights = load_file(folder / "model.safetensors")

    def linear(states, name):
        return states @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def norm(states, name):
        states = (states - states.mean(1, keepdims=True)) / states.std(1, keepdims=True)
        return states * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    def forward(tokens):
        states = weights["embeddings.word_embeddings.weight"][tokens]
        states += weights["embeddings.position_embeddings.weight"][: len(tokens)]
        states = norm(states + weights["embeddings.token_type_embeddings.weight"][0], "embeddings")
        for number in range(config["num_hidden_layers"]):
            layer = f"encoder.layer.{number}"
            query, key, value = (
                linear(states, f"{layer}.attention.self.{part}")
                .reshape(len(tokens), config["num_attention_heads"], -1)
                .swapaxes(0, 1)
                for part in ("query", "key", "value")
            )
            attention = softmax(query @ key.swapaxes(1, 2) / key.shape[2] ** 0.5, axis=2)
            attended = (attention @ value).swapaxes(0, 1).reshape(states.shape)
            attended = linear(attended, f"{layer}.attention.output.dense")
            states = norm(states + attended, f"{layer}.attention.output")
            inner = linear(states, f"{layer}.intermediate.dense")
            outer = linear(inner * (1 + erf(inner / 2**0.5)) / 2, f"{layer}.output.dense")
            states = norm(states + outer, f"{layer}.output")
        return states.mean(0)

    return np.array([forward(list(tokens)) for tokens in token_lists])


def unit(vectors):
    vectors = vectors.astype(float)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
