"""The model's forward pass in NumPy: twelve BERT layers, then the mean over the tokens."""

import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from threadpoolctl import ThreadpoolController
from tokenizers import Tokenizer

from facilitator.decks.words import glossed

Vectors = NDArray[np.float32]

WIDTH, HEADS, LAYERS = 384, 12, 12
_TOKENS_AT_ONCE = 512
_REMEMBERED = 20_000  # texts, at 1.5 kB each
_VOCABULARY = "embeddings.word_embeddings.weight"


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(folder / "tokenizer.json").compile()
        self._path = folder / "model.safetensors"
        with safe_open(self._path, "numpy", backend="pread") as file:
            names = set(file.keys()) - {_VOCABULARY}
            self._weights: dict[str, Vectors] = {name: file.get_tensor(name) for name in names}
        self._known: dict[str, Vectors] = {}
        self._lock = threading.Lock()
        self._pools = ThreadpoolController()

    def encode(self, texts: Sequence[str]) -> Vectors:
        """A row of length 1 for each text, so that the product of two rows is their cosine."""
        # On a busy laptop, BLAS threads that wait for each other are many times slower than one.
        with self._lock, self._pools.limit(limits=1):
            if len(self._known) > _REMEMBERED:
                self._known.clear()
            for batch, ids in self._batches(
                [t for t in dict.fromkeys(texts) if t not in self._known]
            ):
                self._known.update(zip(batch, self._forward(ids), strict=True))
            return np.array([self._known[text] for text in texts], np.float32).reshape(-1, WIDTH)

    def meanings(self, texts: Sequence[str]) -> Vectors:
        """As `encode`, but halfway between each text and that text with its things in English."""
        both = self.encode([*texts, *map(glossed, texts)]).reshape(2, -1, WIDTH)
        halfway: Vectors = both.sum(axis=0)
        halfway /= np.linalg.norm(halfway, axis=1, keepdims=True)
        return halfway

    def _batches(self, texts: list[str]) -> Iterator[tuple[list[str], NDArray[np.int64]]]:
        """Texts with equally many tokens go together, so nothing is padded or masked."""
        by_length = defaultdict(list)
        for text in texts:
            ids = self._tokenizer.encode(text.encode("utf-8", "replace").decode("utf-8")).ids
            by_length[len(ids)].append((text, ids))
        for length, rows in by_length.items():
            step = _TOKENS_AT_ONCE // length
            for start in range(0, len(rows), step):
                batch = rows[start : start + step]
                yield [text for text, _ in batch], np.array([ids for _, ids in batch])

    def _forward(self, ids: NDArray[np.int64]) -> Vectors:
        count, length = ids.shape
        x = self._token_rows(ids) + self._weights["embeddings.position_embeddings.weight"][:length]
        x += self._weights["embeddings.token_type_embeddings.weight"][0]
        x = self._norm(x.reshape(-1, WIDTH), "embeddings")
        for number in range(LAYERS):
            layer = f"encoder.layer.{number}"
            heard = self._dense(self._attend(x, layer, count), f"{layer}.attention.output.dense")
            x = self._norm(x + heard, f"{layer}.attention.output")
            wide = _gelu(self._dense(x, f"{layer}.intermediate.dense"))
            x = self._norm(x + self._dense(wide, f"{layer}.output.dense"), f"{layer}.output")
        mean: Vectors = x.reshape(count, length, WIDTH).mean(axis=1)
        mean /= np.linalg.norm(mean, axis=1, keepdims=True)
        return mean

    def _token_rows(self, ids: NDArray[np.int64]) -> Vectors:
        """The vocabulary is four fifths of the file, so only the rows in use are read."""
        tokens, places = np.unique(ids, return_inverse=True)
        with safe_open(self._path, "numpy") as file:
            vocabulary = file.get_slice(_VOCABULARY)
            rows: Vectors = np.vstack([vocabulary[token : token + 1] for token in tokens.tolist()])
        return rows[places]

    def _attend(self, x: Vectors, layer: str, count: int) -> Vectors:
        query, key, value = (
            self._dense(x, f"{layer}.attention.self.{part}")
            .reshape(count, -1, HEADS, WIDTH // HEADS)
            .swapaxes(1, 2)
            for part in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(2, 3) * (WIDTH // HEADS) ** -0.5
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed: Vectors = shares / shares.sum(axis=-1, keepdims=True) @ value
        return mixed.swapaxes(1, 2).reshape(-1, WIDTH)

    def _dense(self, x: Vectors, name: str) -> Vectors:
        out: Vectors = x @ self._weights[f"{name}.weight"].T
        out += self._weights[f"{name}.bias"]
        return out

    def _norm(self, x: Vectors, name: str) -> Vectors:
        x = x - x.mean(axis=-1, keepdims=True)
        x /= np.sqrt((x * x).mean(axis=-1, keepdims=True) + 1e-12)
        out: Vectors = x * self._weights[f"{name}.LayerNorm.weight"]
        out += self._weights[f"{name}.LayerNorm.bias"]
        return out


def _gelu(x: Vectors) -> Vectors:
    """The usual tanh form, because NumPy has no erf."""
    gate: Vectors = 1 + np.tanh(x * (0.7978845608 + 0.0356774081 * x * x))
    return gate * x * np.float32(0.5)
