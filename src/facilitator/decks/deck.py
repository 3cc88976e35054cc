"""`facilitator.Deck`: a folder of photos and its key, for use from Python."""

import math
import os
from pathlib import Path
from typing import TYPE_CHECKING

from facilitator.decks import sentence_model
from facilitator.decks.folder import list_photos
from facilitator.decks.keys import BY_MODEL, DETAIL_COLUMNS, Key, photo_key, read_key, stem_key
from facilitator.decks.matching import match_lines
from facilitator.errors import InputError
from facilitator.language import _

if TYPE_CHECKING:
    import pandas as pd


class Deck:
    """A folder of photos. It is read afresh at each use, so it follows changes to the key."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path).expanduser().absolute()
        if not self.path.is_dir():
            raise InputError(_("There is no folder {folder}.", folder=path))

    def __repr__(self) -> str:
        return f"Deck({str(self.path)!r})"

    def __fspath__(self) -> str:
        return str(self.path)

    @property
    def details(self) -> "pd.DataFrame":
        """The key as it is played, a row for each detail, with details.csv's columns.

        `photo` is the file's name, `critical` is True or False, and a missing box is NaN.
        """
        import pandas as pd

        key = self._key()
        rows = [
            (
                photo.name,
                *detail[:4],
                *(detail.region or [math.nan] * 4),
                critical,
                BY_MODEL * model,
            )
            for photo in list_photos(self.path)
            for detail, critical, model in key.entries_for(photo)
        ]
        types = dict.fromkeys((column.name for column in DETAIL_COLUMNS), "str")
        types |= dict.fromkeys(("x", "y", "width", "height"), "float64") | {"critical": "bool"}
        return pd.DataFrame(rows, columns=list(types)).astype(types)

    def match(self, text: str, photo: str | os.PathLike[str] | None = None) -> list[str]:
        """The ids of up to three details that the text may be about, best first; [] if none fits.

        `photo` is a file's name, stem or path, and may be left out if only one photo has a key.
        The sentence model is used if it is installed. A match does not say that the text is true.
        """
        key = self._key()
        details = key.details_for(self._photo(photo, key))
        (matches,) = match_lines([text], details, sentence_model.load() if details else None)
        return [match.detail.id for match in matches]

    def _key(self) -> Key:
        key = read_key(self.path)
        if key.unread and not key.rows:  # a key that cannot be read is not an empty one
            raise InputError(key.unread[0])
        return key

    def _photo(self, asked: str | os.PathLike[str] | None, key: Key) -> Path:
        photos = list_photos(self.path)
        if asked is None:
            found = [photo for photo in photos if key.details_for(photo)] or photos[:1]
            if len(found) != 1:
                raise InputError(_("Say which photo is meant, as in photo='picnic.jpg'."))
            return found[0]
        name = os.fspath(asked)
        for same in (photo_key, stem_key):
            if found := [photo for photo in photos if same(photo.name) == same(name)]:
                return found[0]
        raise InputError(_("“{name}” is not in this deck.", name=name))
