"""The part of a photo that shows one detail."""

import io
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from facilitator.decks.model import Region
from facilitator.palette import GOLD, LINE

if TYPE_CHECKING:
    from PIL.Image import Image

SHAPE = 4 / 3
MARGIN = 1.35  # times the box, so that its surroundings say where it is
LEAST = 0.16  # of the photo's width: a smaller crop would be a blur
PIXELS = 480, 360


def window(box: Sequence[float] | None, aspect: float) -> Region:
    """A crop of `SHAPE` around the box, as far as the photo reaches. Without a box, all of it."""
    if box is None:
        return Region(0, 0, 1, 1)
    x, y, width, height = box
    across = max(MARGIN * width, MARGIN * height / aspect * SHAPE, LEAST)
    across, down = min(across, 1), min(across / SHAPE * aspect, 1)
    left = min(max(x + (width - across) / 2, 0), 1 - across)
    top = min(max(y + (height - down) / 2, 0), 1 - down)
    return Region(left, top, across, down)


def crop(jpeg: bytes, box: Sequence[float] | None) -> "Image":
    """The `window` at `PIXELS`, with a frame around the box."""
    from PIL import ImageDraw, ImageOps

    photo = _decoded(jpeg).copy()
    size = photo.size * 2
    view = window(box, photo.width / photo.height)
    if box is not None:
        line = max(1, round(view.width * photo.width / 110))
        ImageDraw.Draw(photo).rectangle(_corners(box, size), outline=GOLD, width=line)
    return ImageOps.pad(photo.crop(_corners(view, size)), PIXELS, color=LINE)


def crop_jpeg(jpeg: bytes, box: Sequence[float] | None) -> bytes:
    saved = io.BytesIO()
    crop(jpeg, box).save(saved, "JPEG", quality=82)
    return saved.getvalue()


@lru_cache(maxsize=1)  # a photo's crops are cut one after another
def _decoded(jpeg: bytes) -> "Image":
    from PIL import Image

    with Image.open(io.BytesIO(jpeg)) as opened:
        return opened.convert("RGB")


def _corners(box: Sequence[float], size: Sequence[int]) -> tuple[int, int, int, int]:
    x, y, width, height = (side * pixels for side, pixels in zip(box, size, strict=True))
    return round(x), round(y), round(x + max(width, 2)), round(y + max(height, 2))
