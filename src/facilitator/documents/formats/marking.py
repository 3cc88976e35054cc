"""A photo with its marks drawn in, as one image that every format can hold."""

import io
import math
from collections.abc import Iterable, Sequence

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from facilitator import palette
from facilitator.analysis.marking import Mark
from facilitator.documents.formats import font_folder

WIDTH = 1400  # pixels
WHITE = "#ffffff"
# By status: a symbol for the legend, the colour, and the shape's corners, size and turn.
LOOKS = {
    "recalled": ("●", palette.TRUE, 32, 18, 0),
    "misreported": ("▲", palette.FALSE, 3, 28, 0),
    "bluffed": ("◆", palette.BLUFF, 4, 24, 45),
    "unclear": ("■", palette.MUTED, 4, 23, 0),
    "unmentioned": ("○", WHITE, 32, 15, 0),
    "untagged": ("⬡", WHITE, 6, 17, 30),
    "critical": ("◉", palette.GOLD, 32, 27, 0),
    "pin": ("●", palette.GOLD, 32, 20, 0),
}


def symbol(status: str) -> tuple[str, str]:
    sign, colour = LOOKS[status][:2]
    return sign, palette.INK if colour == WHITE else colour


def marked(
    jpeg: bytes,
    marks: Iterable[Mark] = (),
    lights: Sequence[tuple[Sequence[float], float]] = (),
    frames: Iterable[Sequence[float]] = (),
) -> bytes:
    """With `lights`, each a box and how bright it is, the rest lies in the dark."""
    with Image.open(io.BytesIO(jpeg)) as opened:
        scale = WIDTH / max(opened.size)
        size = max(1, round(opened.width * scale)), max(1, round(opened.height * scale))
        photo = opened.convert("RGB").resize(size, Image.Resampling.BICUBIC)
    unit = photo.width / 1000

    def corners(box: Sequence[float]) -> list[float]:
        x, y, width, height = (side * pixels for side, pixels in zip(box, size * 2, strict=True))
        return [x, y, x + width, y + height]

    if lights:
        dark = Image.new("L", size, 185)
        for box, level in lights:
            ImageDraw.Draw(dark).rounded_rectangle(corners(box), 20, round(185 * (1 - level)))
        photo.paste(palette.NIGHT, mask=dark.filter(ImageFilter.BoxBlur(12)))
    pen = ImageDraw.Draw(photo)
    font = ImageFont.truetype(font_folder() / "DejaVuSans-Bold.ttf", max(6, 16 * unit))
    for box in frames:
        pen.rectangle(corners(box), outline=palette.GOLD, width=max(1, round(4 * unit)))
    for mark in marks:
        x, y = mark.x * photo.width, mark.y * photo.height
        for status in ["critical"] * mark.critical + [mark.status]:
            _sign, colour, sides, radius, turn = LOOKS[status]
            circle = x, y, math.ceil(radius * unit * (1 if mark.main else 0.55))
            edge = palette.INK if colour == WHITE else WHITE
            pen.regular_polygon(circle, sides, turn, colour, edge, max(1, round(2.5 * unit)))
        ink = palette.INK if colour in (WHITE, palette.GOLD) else WHITE
        pen.text((x, y), mark.label, ink, font, "mm")
    photo.save(saved := io.BytesIO(), "JPEG", quality=84)
    return saved.getvalue()
