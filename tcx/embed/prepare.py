"""Turn a BERT sentence-transformers model into an int8 ONNX graph, word vectors and a tokenizer."""

import base64
import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper
from safetensors import SafetensorError, safe_open
from sentencepiece import sentencepiece_model_pb2

from tcx.embed import cache
from tcx.embed.cache import MAX_TOKENS, OTHER_MODEL_FIX, Layout, SentenceModelError

# Weights use seven bits: on x86 without VNNI, two products of a byte and a weight are added in
# 16 bits, which larger weights would overflow.
WEIGHT_LIMIT = 64
WORD_ROWS_AT_ONCE = 16_384
FUSED = "com.microsoft"

Floats = NDArray[np.float32]


def check_supported(source: Path, name: str) -> None:
    """Refuse a model whose settings ask for anything but BERT with mean pooling."""
    config = _read_json(source / "config.json")
    modules = [module["type"].rpartition(".")[2] for module in _read_json(source / "modules.json")]
    pooling = _read_json(source / "1_Pooling/config.json")
    modes = [key for key, on in pooling.items() if key.startswith("pooling_mode_") and on]
    modes = [pooling["pooling_mode"]] if "pooling_mode" in pooling else modes
    for what, found, accepted in (
        ("architecture", config.get("model_type"), ["bert"]),
        ("activation", config.get("hidden_act"), ["gelu"]),
        ("position encoding", config.get("position_embedding_type", "absolute"), ["absolute"]),
        ("pooling", " + ".join(map(str, modes)), ["mean", "pooling_mode_mean_tokens"]),
        ("pipeline", " + ".join(m for m in modules if m != "Normalize"), ["Transformer + Pooling"]),
    ):
        if found not in accepted:
            problem = f"the sentence model {name} is not supported: its {what} is {found}"
            raise SentenceModelError(f"{problem}, not {accepted[0]}", OTHER_MODEL_FIX)


def prepare(source: Path, target: Path) -> Layout:
    """Write the prepared files of the model in `source` to `target`."""
    config = _read_json(source / "config.json")
    settings = _read_json(source / "sentence_bert_config.json")
    limit = settings.get("max_seq_length") or MAX_TOKENS
    max_tokens = min(MAX_TOKENS, limit, config["max_position_embeddings"])
    first_token, last_token = _write_tokenizer(source / "tokenizer.json", target)
    weights = _Weights(source / "model.safetensors")
    word_scales = _write_words(weights, target / cache.WORDS)
    graph = _Graph(weights, config).build(word_scales, max_tokens)
    (target / cache.GRAPH).write_bytes(graph)
    return Layout(
        width=config["hidden_size"],
        max_tokens=max_tokens,
        lower_case=bool(settings.get("do_lower_case")),
        first_token=first_token,
        last_token=last_token,
    )


def _read_json(file: Path) -> Any:
    try:
        return json.loads(file.read_bytes())
    except (OSError, ValueError) as error:
        raise _unreadable(file, error) from error


def _unreadable(file: Path, error: Exception) -> SentenceModelError:
    return SentenceModelError(f"cannot read the sentence model's {file}: {error}", OTHER_MODEL_FIX)


def _write_tokenizer(file: Path, target: Path) -> tuple[int, int]:
    """Write the tokenizer, and return the tokens that open and close a text.

    A SentencePiece vocabulary goes back to that library's format. It gives the same tokens, and
    loads in under half the time and a sixth of the memory that `tokenizers` takes.
    """
    spec = _read_json(file)
    model, normalizer = spec["model"], spec.get("normalizer") or {}
    if model.get("type") == "Unigram" and normalizer.get("type") == "Precompiled":
        proto = sentencepiece_model_pb2.ModelProto()  # type: ignore[attr-defined]
        kind = proto.SentencePiece
        kinds = {token["id"]: kind.CONTROL for token in spec["added_tokens"] if token["special"]}
        kinds[model["unk_id"]] = kind.UNKNOWN
        for token, (piece, score) in enumerate(model["vocab"]):
            proto.pieces.add(piece=piece, score=score, type=kinds.get(token, kind.NORMAL))
        charsmap = base64.b64decode(normalizer["precompiled_charsmap"] or "")
        proto.normalizer_spec.precompiled_charsmap = charsmap
        (target / cache.SENTENCEPIECE).write_bytes(proto.SerializeToString())
    else:
        shutil.copyfile(file, target / cache.TOKENIZER)
    template = spec["post_processor"]
    if template["type"] != "TemplateProcessing":
        return template["cls"][1], template["sep"][1]
    first, _, last = template["single"]
    special = template["special_tokens"]
    return (
        special[first["SpecialToken"]["id"]]["ids"][0],
        special[last["SpecialToken"]["id"]]["ids"][0],
    )


class _Weights:
    """A safetensors file. It is mapped anew for each read, which keeps it out of memory."""

    def __init__(self, file: Path) -> None:
        self._file = file
        try:
            with safe_open(file, "numpy") as tensors:
                names = tensors.keys()
                self._names = {name.removeprefix("bert."): name for name in names}
        except (OSError, SafetensorError) as error:
            raise _unreadable(file, error) from error

    def shape(self, name: str) -> list[int]:
        with safe_open(self._file, "numpy") as tensors:
            return list(tensors.get_slice(self._names[name]).get_shape())

    def read(self, name: str, start: int = 0, stop: int | None = None) -> Floats:
        with safe_open(self._file, "numpy") as tensors:
            return np.asarray(tensors.get_slice(self._names[name])[start:stop], np.float32)


def _quantize(rows: Floats, limit: int) -> tuple[NDArray[np.int8], Floats]:
    """Return the rows as whole numbers up to `limit`, and the scale of each row."""
    scales = np.maximum(np.abs(rows).max(axis=1), np.float32(1e-12)) / np.float32(limit)
    return np.rint(rows / scales[:, None]).astype(np.int8), scales


def _write_words(weights: _Weights, file: Path) -> Floats:
    """Write the word vectors in int8, and return their scales."""
    name = "embeddings.word_embeddings.weight"
    count, width = weights.shape(name)
    scales = []
    with file.open("wb") as stream:
        header = {"descr": "|i1", "fortran_order": False, "shape": (count, width)}
        np.lib.format.write_array_header_1_0(stream, header)
        for start in range(0, count, WORD_ROWS_AT_ONCE):
            rows = weights.read(name, start, min(start + WORD_ROWS_AT_ONCE, count))
            whole, row_scales = _quantize(rows, 127)
            stream.write(whole.tobytes())
            scales.append(row_scales)
    return np.concatenate(scales)


class _Graph:
    """BERT: texts' `tokens` and their int8 `words` give the last state of each token.

    The texts of a call are equally long, and each token's activations are scaled by their own
    range, so no text can change another's vector.
    """

    def __init__(self, weights: _Weights, config: dict[str, Any]) -> None:
        self._weights = weights
        self._config = config
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def build(self, word_scales: Floats, max_tokens: int) -> bytes:
        states = self._embeddings(word_scales, max_tokens)
        for layer in range(self._config["num_hidden_layers"]):
            states = self._layer(states, f"encoder.layer.{layer}")
        width, declare = self._config["hidden_size"], helper.make_tensor_value_info
        inputs = [
            declare("tokens", TensorProto.INT64, ["texts", "length"]),
            declare("words", TensorProto.INT8, ["texts", "length", width]),
        ]
        outputs = [declare(states, TensorProto.FLOAT, ["texts", "length", width])]
        graph = helper.make_graph(self._nodes, "bert", inputs, outputs, self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=8)
        return bytes(model.SerializeToString())

    def _embeddings(self, word_scales: Floats, max_tokens: int) -> str:
        read, zero = self._weights.read, self._constant(np.zeros(1, np.int64))
        table = read("embeddings.position_embeddings.weight", 0, max_tokens)
        table = table + read("embeddings.token_type_embeddings.weight", 0, 1)
        length = self._op("Shape", "tokens", start=1)
        positions = self._op("Slice", self._constant(table), zero, length)
        scales = self._op("Gather", self._constant(word_scales[:, None]), "tokens")
        words = self._op("Mul", self._op("Cast", "words", to=TensorProto.FLOAT), scales)
        return self._add_and_norm(words, positions, "embeddings")

    def _layer(self, states: str, layer: str) -> str:
        names = [f"{layer}.attention.self.{part}" for part in ("query", "key", "value")]
        parts = self._linears(states, *names)
        heads = self._config["num_attention_heads"]
        attended = self._op("MultiHeadAttention", *parts, domain=FUSED, num_heads=heads)
        [attended] = self._linears(attended, f"{layer}.attention.output.dense")
        states = self._add_and_norm(attended, states, f"{layer}.attention.output")
        [inner] = self._linears(states, f"{layer}.intermediate.dense")
        [outer] = self._linears(self._op("Gelu", inner, domain=FUSED), f"{layer}.output.dense")
        return self._add_and_norm(outer, states, f"{layer}.output")

    def _linears(self, states: str, *names: str) -> list[str]:
        """Round the states to bytes once, and apply each of these layers to them."""
        step, middle = self._constant(np.float32(1 / 127)), self._constant(np.uint8(128))
        ranges = self._op("ReduceMax", self._op("Abs", states), axes=[-1])
        rounded = self._op("QuantizeLinear", self._op("Div", states, ranges), step, middle)
        outputs = []
        for name in names:
            whole, scales = _quantize(self._weights.read(f"{name}.weight"), WEIGHT_LIMIT)
            inputs = rounded, self._constant(whole.T), step, self._constant(scales), middle
            product = self._op("MatMulIntegerToFloat", *inputs, domain=FUSED)
            bias = self._constant(self._weights.read(f"{name}.bias"))
            outputs.append(self._op("Add", self._op("Mul", product, ranges), bias))
        return outputs

    def _add_and_norm(self, first: str, second: str, name: str) -> str:
        # The fused SkipLayerNormalization takes three times as long as these two steps.
        gain = self._constant(self._weights.read(f"{name}.LayerNorm.weight"))
        bias = self._constant(self._weights.read(f"{name}.LayerNorm.bias"))
        epsilon = float(self._config.get("layer_norm_eps", 1e-12))
        total = self._op("Add", first, second)
        return self._op("LayerNormalization", total, gain, bias, epsilon=epsilon)

    def _constant(self, values: ArrayLike) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(values), name))
        return name

    def _op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        output = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [output], **attributes))
        return output
