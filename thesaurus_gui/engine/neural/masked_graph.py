"""Writes RoBERTa's weights as an ONNX graph, in about a third of their size.

The graph reads several texts as one row of tokens, in which each text attends only to itself.
Products are taken in 8 bits. Each token has a scale of its own, so that no text blurs another.
"""

from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper, save_model

HEAD_WIDTH, EPSILON = 64, 1e-5
# Processors without VNNI add two products in 16 bits, which a larger weight could overflow.
LARGEST_WEIGHT = 63
# These dimensions of DistilRoBERTa's states are 4 to 70 times as large as most. They are not
# rounded, since they would set the scale for all others.
OUTLIERS = 61, 77, 217, 330, 453, 496, 551, 588
VECTOR_LAYERS = 3  # A token's vector is the sum of its states in this many last layers.
OPSETS, IR_VERSION = {"": 20, "com.microsoft": 1}, 9


def _rounded(rows: np.ndarray, largest: int) -> tuple[np.ndarray, np.ndarray]:
    """Whole numbers up to that size, and the scale of each row."""
    scales = np.abs(rows).max(axis=1, keepdims=True).clip(min=1e-12) / largest
    return np.rint(rows / scales).astype(np.int8), scales


class _Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, weights: Mapping[str, np.ndarray]) -> None:
        self._weights, self._numbers = weights, count()
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def node(self, operator: str, *inputs: str | np.ndarray, name: str = "", **options: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        name = name or f"{operator}{next(self._numbers)}"
        self.nodes.append(helper.make_node(operator, names, [name], **options))
        return name

    def _constant(self, array: np.ndarray) -> str:
        self.constants.append(numpy_helper.from_array(array, f"constant{next(self._numbers)}"))
        return self.constants[-1].name

    def product(self, states: str, matrix: np.ndarray, bias: np.ndarray) -> str:
        is_outlier = np.isin(np.arange(matrix.shape[1]), OUTLIERS)
        outliers = self.node("Gather", states, np.flatnonzero(is_outlier), axis=1)
        exact = self.node("Add", self.node("MatMul", outliers, matrix[:, is_outlier].T), bias)

        usual = self.node("Mul", states, (~is_outlier).astype(np.float32))
        sizes = self.node("ReduceMax", self.node("Abs", usual), np.array([1], np.int64))
        step, zero = np.array(1 / 127, np.float32), np.array(128, np.uint8)
        numbers = self.node("QuantizeLinear", self.node("Div", usual, sizes), step, zero)
        weights, scales = _rounded(matrix * ~is_outlier, LARGEST_WEIGHT)
        arguments = numbers, weights.T, step, scales[:, 0], zero
        rounded = self.node("MatMulIntegerToFloat", *arguments, domain="com.microsoft")
        return self.node("Add", self.node("Mul", rounded, sizes), exact)

    def dense(self, states: str, layer: str) -> str:
        return self.product(states, *self._parameters(layer))

    def normalised(self, states: str, layer: str) -> str:
        return self.node("LayerNormalization", states, *self._parameters(layer), epsilon=EPSILON)

    def _parameters(self, layer: str) -> tuple[np.ndarray, np.ndarray]:
        return self._weights[f"{layer}.weight"], self._weights[f"{layer}.bias"]

    def embedded(self) -> str:
        words, places, kinds = (
            self._weights[f"roberta.embeddings.{name}_embeddings.weight"]
            for name in ("word", "position", "token_type")
        )
        numbers, scales = (self.node("Gather", each, "tokens") for each in _rounded(words, 127))
        states = self.node("Mul", self.node("Cast", numbers, to=TensorProto.FLOAT), scales)
        states = self.node("Add", states, self.node("Gather", places + kinds[0], "positions"))
        return self.normalised(states, "roberta.embeddings.LayerNorm")

    def attended(self, states: str, layer: str) -> str:
        width = len(self._weights[f"{layer}.query.bias"])

        def by_head(part: str, order: list[int]) -> str:
            shape = np.array([-1, width // HEAD_WIDTH, HEAD_WIDTH], np.int64)
            heads = self.node("Reshape", self.dense(states, f"{layer}.{part}"), shape)
            return self.node("Transpose", heads, perm=order)

        scores = self.node("MatMul", by_head("query", [1, 0, 2]), by_head("key", [1, 2, 0]))
        scores = self.node("Mul", scores, np.array(HEAD_WIDTH**-0.5, np.float32))
        shares = self.node("Softmax", self.node("Add", scores, "barriers"))
        mixed = self.node("MatMul", shares, by_head("value", [1, 0, 2]))
        mixed = self.node("Transpose", mixed, perm=[1, 0, 2])
        return self.node("Reshape", mixed, np.array([-1, width], np.int64))

    def layer(self, states: str, name: str) -> str:
        def added(states: str, update: str, part: str) -> str:
            total = self.node("Add", states, self.dense(update, f"{name}.{part}.dense"))
            return self.normalised(total, f"{name}.{part}.LayerNorm")

        states = added(states, self.attended(states, f"{name}.attention.self"), "attention.output")
        wide = self.node("Gelu", self.dense(states, f"{name}.intermediate.dense"))
        return added(states, wide, "output")

    def fillers(self, states: str) -> str:
        states = self.node("Gelu", self.dense(self.node("Gather", states, "gaps"), "lm_head.dense"))
        words = self._weights["roberta.embeddings.word_embeddings.weight"]
        states = self.normalised(states, "lm_head.layer_norm")
        scores = self.product(states, words, self._weights["lm_head.bias"])
        return self.node("LogSoftmax", scores, name="fillers")


def write_masked_graph(weights: Mapping[str, np.ndarray], path: Path) -> None:
    """`weights` has the names of a `RobertaForMaskedLM` checkpoint."""
    graph = _Graph(weights)
    states = [graph.embedded()]
    while f"{(name := f'roberta.encoder.layer.{len(states) - 1}')}.output.dense.bias" in weights:
        states.append(graph.layer(states[-1], name))
    outputs = graph.node("Sum", *states[-VECTOR_LAYERS:], name="vectors"), graph.fillers(states[-1])
    value = helper.make_tensor_value_info
    inputs = [value(name, TensorProto.INT64, [None]) for name in ("tokens", "positions", "gaps")]
    inputs.append(value("barriers", TensorProto.FLOAT, [None, None]))
    results = [value(name, TensorProto.FLOAT, [None, None]) for name in outputs]
    whole = helper.make_graph(graph.nodes, "masked", inputs, results, graph.constants)
    opsets = [helper.make_opsetid(*each) for each in OPSETS.items()]
    save_model(helper.make_model(whole, opset_imports=opsets, ir_version=IR_VERSION), path)
