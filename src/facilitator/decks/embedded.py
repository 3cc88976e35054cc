"""The pictures placed in a document, and which of them are photos and not logos or icons."""

import hashlib
import io
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from PIL import ExifTags, Image

from facilitator.decks.formats import HEAD, is_picture
from facilitator.decks.imaging import display_copy, open_image
from facilitator.errors import InputError

LEAST_SIDES = 150, 300  # pixels, shorter and longer
LONGEST_SHAPE = 5  # a banner or a rule is longer than this many times its width
ICON_CM, LOGO_CM = 3, 7  # the longer side on the page; a logo also has to be repeated


class Placed(NamedTuple):
    """One appearance of a picture."""

    data: bytes
    page: int
    cm: float | None = None  # its longer side on the page
    turns: int = 0  # quarter turns clockwise
    cut_out: bool = False  # known to be see-through, though `data` does not show it


@dataclass
class _Picture:
    path: Path | None  # None for what cannot be a photo
    cut_out: bool
    cm: float | None
    pages: set[int] = field(default_factory=set)


class Gallery:
    """Takes a document's pictures in order. `store` puts each new one on disk."""

    def __init__(self, store: Callable[[bytes], Path]) -> None:
        self._store = store
        self._pictures: dict[bytes, _Picture] = {}

    def add(self, placed: Placed) -> None:
        digest = hashlib.sha256(placed.data).digest()
        if digest not in self._pictures:
            data, cut_out = _examine(placed)
            path = self._store(data) if data else None
            self._pictures[digest] = _Picture(path, cut_out, placed.cm)
        picture = self._pictures[digest]
        picture.pages.add(placed.page)
        picture.cm = max(filter(None, (picture.cm, placed.cm)), default=None)

    def photos(self) -> tuple[list[Path], int]:
        """The photos, each once, and how many pictures were left out as decoration."""
        pictures = self._pictures.values()
        pages = len({page for picture in pictures for page in picture.pages})
        possible = {each.path: each for each in pictures if each.path}
        likely = [path for path, each in possible.items() if not _decorates(each, pages)]
        # Where nothing else is left, one photo that is shown again and again is what was meant.
        kept = likely or [
            path for path, each in possible.items() if not _decorates(each, pages + 1)
        ]
        return kept, len(pictures) - len(kept)


def _decorates(picture: _Picture, pages: int) -> bool:
    repeats = len(picture.pages)
    small = picture.cm is not None and picture.cm < (LOGO_CM if repeats > 1 else ICON_CM)
    return picture.cut_out or small or repeats == pages >= 3


def _examine(placed: Placed) -> tuple[bytes, bool]:
    """The picture as it stands on the page (empty if it is no photo), and if it is a cut-out."""
    if not is_picture(placed.data[:HEAD]):
        return b"", False
    try:
        with open_image(placed.data) as image:
            short, long = sorted(image.size)
            if short < LEAST_SIDES[0] or long < LEAST_SIDES[1] or long > LONGEST_SHAPE * short:
                return b"", False
            cut_out = placed.cut_out or is_cut_out(image)
            # Office turns a picture on the page to make up for a camera's note that it ignores.
            if not placed.turns or image.getexif().get(ExifTags.Base.Orientation, 1) != 1:
                return placed.data, cut_out
        upright = Image.open(io.BytesIO(display_copy(placed.data).jpeg))
    except InputError:
        return placed.data, False  # it is named, with the cause, when it is added
    return as_jpeg(upright.rotate(-90 * placed.turns, expand=True)), cut_out


def is_cut_out(image: Image.Image) -> bool:
    """Whether much more of it is see-through than the corners of a photo in a round frame."""
    if not image.has_transparency_data:
        return False
    alpha = image.resize((64, 64), Image.Resampling.NEAREST).convert("RGBA").getchannel("A")
    return sum(alpha.histogram()[:32]) > 0.3 * 64 * 64


def as_jpeg(image: Image.Image) -> bytes:
    out = io.BytesIO()
    image.convert("RGB").save(out, "JPEG", quality=95)
    return out.getvalue()
