"""Uploaded files wait on disk until the last has come, so that a key can travel with its photos."""

import tempfile
from itertools import count
from pathlib import Path

from facilitator.decks.adding import AddResult, add_photos
from facilitator.decks.folder import is_junk
from facilitator.decks.parallel import Progress
from facilitator.errors import StorageError
from facilitator.files import safe_name, write_atomically
from facilitator.language import N_, _

FIRST_DECK = N_("My photos")
MAX_UPLOAD_BYTES = 500 * 2**20  # an upload passes through memory; a path has no such limit


class Staging:
    def __init__(self, deck: Path) -> None:
        self.deck = deck
        self._scratch = tempfile.TemporaryDirectory(prefix="facilitator-")
        self._files: list[Path] = []
        self._failed: list[str] = []

    def take(self, name: str, content: bytes) -> None:
        if is_junk(name):
            return
        if len(content) > MAX_UPLOAD_BYTES:
            self._failed.append(
                _(
                    "{name} is over {size} MB, too large to upload. Press “Add a folder” and "
                    "paste the file’s path instead.",
                    name=name,
                    size=MAX_UPLOAD_BYTES // 2**20,
                )
            )
            return
        # A second file of the same name goes into the next folder.
        folders = (Path(self._scratch.name, str(n), _("the upload")) for n in count())
        path = next(path for each in folders if not (path := each / safe_name(name)).exists())
        try:
            write_atomically(path, content)
            self._files.append(path)
        except StorageError as error:
            self._failed.append(str(error))

    def add(self, progress: Progress) -> AddResult:
        with self._scratch:
            result = add_photos(self._files, self.deck, progress)
        result.failed += self._failed
        if not (result.added or result.duplicates or result.failed):
            result.failed.append(
                _("No photos came. Choose a key or credits together with its photos.")
            )
        return result
