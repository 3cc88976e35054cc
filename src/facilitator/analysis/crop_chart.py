"""A chart of details, each beside its crop from the photo."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any
from unicodedata import east_asian_width

import numpy as np

from facilitator.analysis import crops
from facilitator.analysis.charts import TRACK, short
from facilitator.analysis.finding import WIDTH, Chart
from facilitator.analysis.frames import Log, picture_of
from facilitator.analysis.mentions import DetailCard
from facilitator.analysis.photo_charts import credit
from facilitator.language import _
from facilitator.palette import FALSE, INK, MUTED, PRIMARY
from facilitator.workshop.tagging import category_label

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SHOWN = 8
ROW, CROP = 1.36, 1.6  # inches: a row's height, and a crop's width


def crop_chart(log: Log, cards: Sequence[DetailCard]) -> Chart:
    """The first `SHOWN`, two in a row."""
    cards = cards[:SHOWN]
    height = ROW * math.ceil(len(cards) / 2)

    def draw(ax: "Axes") -> None:
        pictures = {card.photo_id: picture_of(log, card.photo_id) for card in cards}
        jpegs = {key: picture and picture.jpeg() for key, picture in pictures.items()}
        for place, card in enumerate(cards):
            left, top = place % 2 * WIDTH / 2, place // 2 * ROW
            bottom = top + CROP / crops.SHAPE
            if jpeg := jpegs[card.photo_id]:
                pixels = np.asarray(crops.crop(jpeg, card.box))
                ax.imshow(pixels, extent=(left, left + CROP, bottom, top))
                left += CROP
            else:
                ax.fill_between([left, left + 0.08], top, bottom, color=TRACK)
                left += 0.08
            _words(ax, card, left + 0.12, top, letters=28 if jpeg else 42)
        ax.set(xlim=(0, WIDTH), ylim=(height, 0), aspect="equal", anchor="N")
        ax.set_axis_off()
        lines = (picture.card.credit.line for picture in pictures.values() if picture)
        credit(ax, "; ".join(filter(None, lines)), drop=0)

    return Chart(draw, height + 0.8, photographic=True)


def _words(ax: "Axes", card: DetailCard, left: float, top: float, letters: int) -> None:
    look: dict[str, Any] = {"va": "top", "in_layout": False}
    labels = " · ".join(
        filter(None, (_("Critical") * card.critical, category_label(card.category)))
    )
    colour, weight = (FALSE, "bold") if card.critical else (MUTED, "normal")
    ax.text(left, top, short(labels, letters + 4), size=10.5, color=colour, weight=weight, **look)
    if any(east_asian_width(letter) == "W" for letter in card.statement):
        letters = letters * 4 // 7
    statement, size = short(card.statement, letters, lines=2), 14.0
    if statement.endswith("…"):
        statement, size = short(card.statement, letters * 4 // 3, lines=3), 10.5
    ax.text(left, top + 0.23, statement, size=size, color=INK, linespacing=1.1, **look)
    ax.text(left, top + 0.82, card.tables, size=11.5, color=PRIMARY, weight="bold", **look)
    ax.text(left, top + 1.04, card.unplaced, size=10.5, color=MUTED, **look)
