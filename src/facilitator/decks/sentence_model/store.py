"""Where the sentence model lies on this computer, whether it is whole, and loading it."""

import functools
import hashlib
import os
import threading
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from facilitator.decks.keys import file_version
from facilitator.errors import KitError
from facilitator.language import _

if TYPE_CHECKING:
    from facilitator.decks.sentence_model.encoder import Encoder

VARIABLE = "FACILITATOR_MODEL"
REPOSITORY = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"


class ModelError(KitError):
    """The sentence model could not be fetched, or its files are damaged."""


class ModelFile(NamedTuple):
    name: str
    size: int
    sha256: str

    def matches(self, path: Path) -> bool:
        """Whether the file at this path is this one, byte for byte."""
        try:
            if path.stat().st_size != self.size:
                return False
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest() == self.sha256
        except OSError:
            return False


FILES = (
    ModelFile(
        "tokenizer.json",
        9_081_518,
        "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
    ),
    ModelFile(
        "model.safetensors",
        470_641_600,
        "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    ),
)
MEGABYTES = round(sum(file.size for file in FILES) / 10**6)

_one_load_at_a_time = threading.Lock()
_refused: set[tuple[Path, object]] = set()  # files that failed their check, with their versions


def folder() -> Path:
    """One place for each user, outside any home, so that cloud drives do not copy it."""
    if named := os.environ.get(VARIABLE):
        return Path(named).expanduser()
    from platformdirs import user_data_path

    return user_data_path("facilitator", appauthor=False) / "model"


def is_installed() -> bool:
    """Whether the files are there. Quick enough for every redraw; `load` checks their content."""
    return all((folder() / file.name).is_file() for file in FILES)


def is_damaged() -> bool:
    """Whether a file has the wrong size, or `load` has refused it. As quick as `is_installed`."""
    for file in FILES:
        version = file_version(path := folder() / file.name)
        if version and (version[1] != file.size or (path, version) in _refused):
            return True
    return False


def load() -> "Encoder | None":
    """The model, or None if it is not installed. Raises ModelError if its files are damaged.

    The first call takes a few seconds.
    """
    if not is_installed():
        return None
    with _one_load_at_a_time:
        return _load(folder(), tuple(file_version(folder() / file.name) for file in FILES))


@functools.lru_cache(maxsize=1)
def _load(place: Path, version: object) -> "Encoder":
    for file in FILES:
        if not file.matches(place / file.name):
            _refused.add((place / file.name, file_version(place / file.name)))
            raise ModelError(
                _(
                    "The sentence model's file {path} is damaged. Fetch the model again, in the "
                    "console or with “facilitator model”.",
                    path=place / file.name,
                )
            )
    from facilitator.decks.sentence_model.encoder import Encoder

    return Encoder(place)
