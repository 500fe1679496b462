"""Train the tagger and write it into the package."""

# ruff: noqa: T201

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from distruct.parse.tagger import MODEL
from distruct.parse.token_features import token_features

from .clauses import Simplifier
from .corpora import Tagged, ewt, masc, tagged

SEED = 1
EMBEDDING = 64
HIDDEN = 80
EPOCHS = 9
MASC_SHARE = 0.25  # of its sentences in an epoch; none in the last two, as its tags are less reliable
BATCH_TOKENS = 600
LEARNING_RATE = 0.008
DROPOUT = 0.25
HIDE_WORD = 1.0  # a word seen n times is hidden with probability HIDE_WORD / (HIDE_WORD + n)
MIN_COUNT = 2
HELD_OUT = 25  # one sentence in so many sets the temperature
# Marks MASC's tokens, so that its own conventions ("to" is always TO) are learnt apart.
FROM_MASC = "from masc"

# A sentence, and whether it is MASC's.
_Example = tuple[Tagged, bool]


class Network(nn.Module):  # type: ignore[misc]  # mypy does not read PyTorch
    def __init__(self, features: int, tags: int) -> None:
        super().__init__()
        self.embeddings = nn.EmbeddingBag(features, EMBEDDING, mode="sum", sparse=True)
        nn.init.normal_(self.embeddings.weight, std=0.05)
        self.dropout = nn.Dropout(DROPOUT)
        self.lstm = nn.LSTM(EMBEDDING, HIDDEN, batch_first=True, bidirectional=True)
        self.direct = nn.Linear(EMBEDDING, tags, bias=False)
        self.output = nn.Linear(2 * HIDDEN, tags)

    def forward(self, rows: Tensor, offsets: Tensor, length: int) -> Tensor:
        vectors = self.dropout(self.embeddings(rows, offsets)).view(-1, length, EMBEDDING)
        scores: Tensor = self.output(self.dropout(self.lstm(vectors)[0])) + self.direct(vectors)
        return scores.flatten(0, 1)


class Encoder:
    """Numbers the features and tags, and makes batches."""

    def __init__(self, sentences: list[Tagged], tags: list[str], random: Random) -> None:
        self._counts = Counter(
            name for sentence in sentences for at, (word, _) in enumerate(sentence) for name in _features(word, at == 0)
        )
        self.features = [FROM_MASC, *sorted(name for name, count in self._counts.items() if count >= MIN_COUNT)]
        self.tags = tags
        self._rows = {name: row for row, name in enumerate(self.features)}
        self._random = random

    def batches(self, examples: list[_Example]) -> list[list[_Example]]:
        """Each has sentences of one length, so nothing is padded."""
        batches: list[list[_Example]] = []
        for example in sorted(self._random.sample(examples, len(examples)), key=lambda example: len(example[0])):
            length = len(example[0])
            if not batches or len(batches[-1][0][0]) != length or len(batches[-1]) * length >= BATCH_TOKENS:
                batches.append([])
            batches[-1].append(example)
        return self._random.sample(batches, len(batches))

    def scores(self, network: Network, batch: list[_Example]) -> tuple[Tensor, Tensor]:
        """The network's scores for each token, and the right tags."""
        rows: list[int] = []
        offsets, right = [], []
        for sentence, from_masc in batch:
            for index, (word, tag) in enumerate(sentence):
                names = _features(word, index == 0)
                hidden = network.training and self._random.random() * (HIDE_WORD + self._counts[names[0]]) < HIDE_WORD
                offsets.append(len(rows))
                rows += [self._rows[name] for name in names[hidden:] + [FROM_MASC] * from_masc if name in self._rows]
                right.append(self.tags.index(tag))
        return network(torch.tensor(rows), torch.tensor(offsets), len(batch[0][0])), torch.tensor(right)


@cache
def _features(word: str, initial: bool) -> list[str]:
    return token_features(word, initial=initial)


def fit(network: Network, encoder: Encoder, epochs: Iterator[list[_Example]]) -> None:
    dense = [parameter for parameter in network.parameters() if parameter is not network.embeddings.weight]
    optimisers = [torch.optim.SparseAdam([network.embeddings.weight]), torch.optim.Adam(dense)]
    for epoch, examples in enumerate(epochs):
        batches, total = encoder.batches(examples), 0.0
        for step, batch in enumerate(batches):
            loss = nn.functional.cross_entropy(*encoder.scores(network, batch), reduction="sum") / BATCH_TOKENS
            network.zero_grad()
            torch.autograd.backward(loss)
            for optimiser in optimisers:
                optimiser.param_groups[0]["lr"] = LEARNING_RATE * (1 - (epoch + step / len(batches)) / EPOCHS)
                optimiser.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / len(batches):.3f}", flush=True)
    network.eval()


def temperature(network: Network, encoder: Encoder, held_out: list[Tagged]) -> float:
    """What to divide the scores by for the best likelihood on unseen sentences."""
    with torch.no_grad():
        pairs = [encoder.scores(network, [(sentence, False)]) for sentence in held_out]
    scores, right = (torch.cat(part) for part in zip(*pairs, strict=True))
    return min(
        (step / 20 for step in range(10, 50)), key=lambda t: nn.functional.cross_entropy(scores / t, right).item()
    )


def arrays(network: Network, encoder: Encoder, divisor: float) -> dict[str, NDArray[Any]]:
    """What `Tagger` takes. Each embedding is scaled to fill a byte."""
    weights = {name: tensor.numpy() for name, tensor in network.state_dict().items()}

    def both(name: str) -> NDArray[Any]:
        return np.array([np.atleast_2d(weights[f"lstm.{name}_l0{way}"].T) for way in ("", "_reverse")])

    scales = np.abs(weights["embeddings.weight"]).max(axis=1) / 127
    dense = {
        "input": both("weight_ih"),
        "recurrent": both("weight_hh"),
        "bias": both("bias_ih") + both("bias_hh"),
        "direct": weights["direct.weight"].T / divisor,
        "output": weights["output.weight"].T / divisor,
        "output_bias": weights["output.bias"] / divisor,
    }
    return {
        "tags": np.frombuffer("\n".join(encoder.tags).encode(), np.uint8),
        "features": np.frombuffer("\n".join(encoder.features).encode(), np.uint8),
        "embeddings": np.round(weights["embeddings.weight"] / scales[:, None]).astype(np.int8),
        "scales": scales,
        **{name: np.ascontiguousarray(array, np.float16) for name, array in dense.items()},
    }


def main() -> None:
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    random = Random(SEED)
    trees = ewt("train")
    # Runs of sentences are held out, as neighbours share their rare words.
    held_out = [tagged(tree) for index, tree in enumerate(trees) if index // 50 % HELD_OUT == 0]
    trees = [tree for index, tree in enumerate(trees) if index // 50 % HELD_OUT]
    gold = [tagged(tree) for tree in trees]
    tags = sorted({tag for sentence in gold + held_out for _, tag in sentence})
    silver = [sentence for sentence in masc() if all(tag in tags for _, tag in sentence)]
    simplifier = Simplifier(trees, random)
    encoder = Encoder(gold + silver, tags, random)
    network = Network(len(encoder.features), len(tags))

    def examples(epoch: int) -> list[_Example]:
        extra = random.sample(silver, round(len(silver) * MASC_SHARE)) if epoch < EPOCHS - 2 else []
        plain = (*simplifier.sentences(), *simplifier.sentences())
        return [(sentence, False) for sentence in (*gold, *plain)] + [(s, True) for s in extra]

    fit(network, encoder, map(examples, range(EPOCHS)))
    divisor = temperature(network, encoder, held_out)
    np.savez(MODEL, allow_pickle=False, **arrays(network, encoder, divisor))
    print(f"temperature {divisor}; wrote {MODEL}")


if __name__ == "__main__":
    main()
