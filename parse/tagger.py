"""The probability of each Penn Treebank tag for each token, from a small bidirectional LSTM."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .token_features import token_features

MODEL = Path(__file__).parent / "model" / "tagger.npz"
MAX_COST = 12.0

_Array = NDArray[np.float32]


def tag_costs(tokens: Sequence[str]) -> list[dict[str, float]]:
    """For each token, in its original case, -log P(tag | sentence) of every tag that costs less than `MAX_COST`."""
    if not tokens:
        return []
    tagger = _tagger()
    rows = tagger.costs(tokens).tolist()
    return [{tag: cost for tag, cost in zip(tagger.tags, row, strict=True) if cost < MAX_COST} for row in rows]


class Tagger:
    """The network's forward pass. An array of the LSTM has the direction first, and PyTorch's order of gates."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self.tags = arrays["tags"].tobytes().decode().split("\n")
        self._rows = {name: row for row, name in enumerate(arrays["features"].tobytes().decode().split("\n"))}
        self._embeddings, self._scales = arrays["embeddings"], arrays["scales"]
        self._input, self._recurrent, self._bias, self._direct, self._output, self._output_bias = (
            arrays[name].astype(np.float32)
            for name in ("input", "recurrent", "bias", "direct", "output", "output_bias")
        )
        self._alone = lru_cache(maxsize=5_000)(self._without_context)

    def costs(self, tokens: Sequence[str]) -> _Array:
        """A row for each token and a column for each tag."""
        alone = [self._alone(token, index == 0) for index, token in enumerate(tokens)]
        inputs = np.array([gates for gates, _ in alone])
        inputs[:, 1] = inputs[::-1, 1].copy()
        states = self._run(inputs)
        context = np.concatenate((states[:, 0], states[::-1, 1]), axis=-1)
        scores = (context @ self._output)[:, 0] + np.array([direct for _, direct in alone])
        scores -= scores.max(axis=1, keepdims=True)
        costs: _Array = np.log(np.exp(scores).sum(axis=1, keepdims=True)) - scores
        return costs

    def _without_context(self, token: str, initial: bool) -> tuple[_Array, _Array]:
        """What a token adds to the gates of both directions, and directly to its scores."""
        rows = [self._rows[name] for name in token_features(token, initial=initial) if name in self._rows]
        vector = (self._scales[rows] @ self._embeddings[rows])[None]
        return vector @ self._input + self._bias, (vector @ self._direct)[0] + self._output_bias

    def _run(self, inputs: _Array) -> _Array:
        size = self._recurrent.shape[1]
        state, cell = np.zeros((2, 2, 1, size), np.float32)
        states = np.empty((len(inputs), *state.shape), np.float32)
        for index, given in enumerate(inputs):
            gates = given + state @ self._recurrent
            opened = np.tanh(gates * 0.5) * 0.5 + 0.5  # the logistic function, without overflow
            new = np.tanh(gates[..., 2 * size : 3 * size])
            cell = opened[..., size : 2 * size] * cell + opened[..., :size] * new
            state = states[index] = opened[..., 3 * size :] * np.tanh(cell)
        return states


@cache
def _tagger() -> Tagger:
    with np.load(MODEL) as arrays:
        return Tagger(arrays)
