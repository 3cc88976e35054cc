"""Charts that show photos, or their details' marks."""

import io
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from facilitator.analysis.charts import CENTRED, SIZE, TRACK, frame, legend, rows, short
from facilitator.analysis.finding import WIDTH, Chart
from facilitator.analysis.frames import Picture
from facilitator.analysis.marking import LABELS, Mark, aspect_of, statuses_of
from facilitator.language import _
from facilitator.palette import BLUFF, FALSE, GOLD, INK, MUTED, TRUE

if TYPE_CHECKING:
    from matplotlib.axes import Axes

LOOKS = {  # marker, colour, size in points
    "recalled": ("o", TRUE, 25),
    "misreported": ("^", FALSE, 32),
    "bluffed": ("D", BLUFF, 22),
    "unclear": ("s", MUTED, 22),
    "unmentioned": ("o", "white", 21),
    "untagged": ("h", "white", 23),
    "critical": ("o", GOLD, 38),
}
MAX_PHOTO_HEIGHT = 7.5  # inches


def marked_photo(picture: Picture, marks: Sequence[Mark]) -> Chart:
    aspect = aspect_of(picture)

    def draw(ax: "Axes") -> None:
        pixels = pixels_of(picture, 1400)
        extent = (0, 1, 1, 0)
        ax.imshow(np.full((1, 1, 3), 0.93) if pixels is None else pixels, extent=extent)
        ax.set(xlim=(0, 1), ylim=(1, 0), aspect=1 / aspect, anchor="N")
        ax.set_axis_off()
        for x, y, status, label, main, critical in marks:
            if critical:
                _mark(ax, x, y, "critical", 1)
            _mark(ax, x, y, status, 1 if main and label else 0.75 if main else 0.5)
            ink = INK if LOOKS[status][1] == "white" else "white"
            if label:
                low = -3.5 if status == "misreported" else 0  # a triangle is widest at its foot
                at: dict[str, Any] = {"xytext": (0, low), "textcoords": "offset points"}
                ax.annotate(label, (x, y), color=ink, size=11, zorder=4, **at, **CENTRED)
        _status_legend(ax, statuses_of(marks))
        credit(ax, picture.card.credit.line, drop=58)

    return Chart(draw, min(WIDTH / aspect, MAX_PHOTO_HEIGHT) + 1.55, photographic=True)


def status_grid(statuses: pd.DataFrame, notes: Sequence[str] = ()) -> Chart:
    """A mark for what happened to each detail (the rows) in each group (the columns)."""

    def draw(ax: "Axes") -> None:
        for row, cells in enumerate(statuses.to_numpy()):
            ax.axhline(row, color=TRACK, linewidth=2, zorder=0)
            for column, status in enumerate(cells):
                if status in LOOKS:
                    _mark(ax, column, row, status, 0.8)
        rows(ax, list(statuses.index), notes, width=40)
        columns(ax, list(statuses.columns))
        _status_legend(ax, set(statuses.to_numpy().flat), right=True)

    return Chart(draw, 2.2 + 0.52 * len(statuses))


def columns(ax: "Axes", labels: list[str]) -> None:
    frame(ax)
    ax.xaxis.tick_top()
    ax.tick_params(length=0)
    ax.set_xlim(-0.5, len(labels) - 0.5)
    if max(map(len, labels)) * len(labels) <= 44:  # characters across the chart
        ax.set_xticks(range(len(labels)), labels, size=SIZE - 1)
    else:
        slanted: dict[str, Any] = {"rotation": 35, "ha": "left", "rotation_mode": "anchor"}
        ax.set_xticks(range(len(labels)), [short(x, 22) for x in labels], size=SIZE - 2, **slanted)


def _mark(ax: "Axes", x: Any, y: Any, status: str, scale: float) -> Any:
    marker, colour, size = LOOKS[status]
    edge = INK if colour == "white" else "white"
    look: dict[str, Any] = {"color": colour, "mec": edge, "mew": 1.5, "zorder": 3}
    return ax.plot(x, y, marker, ms=size * scale, label=_(LABELS[status]), **look)[0]


def _status_legend(ax: "Axes", present: set[str], right: bool = False) -> None:
    keys = [_mark(ax, [], [], status, 0.62) for status in LOOKS if status in present]
    legend(ax, keys, drop=6, columns=4 if len(keys) == 4 else 3, right=right)


def credit(ax: "Axes", line: str, drop: float) -> None:
    below: dict[str, Any] = {"xycoords": "axes fraction", "textcoords": "offset points"}
    words = short(line, 100, lines=8)
    ax.annotate(words, (0.5, 0), (0, -drop), size=9, color=MUTED, ha="center", va="top", **below)


def pixels_of(picture: Picture | None, longest: int) -> Any:
    from PIL import Image

    jpeg = picture.jpeg() if picture else None
    if jpeg is None:
        return None
    with Image.open(io.BytesIO(jpeg)) as image:
        image.thumbnail((longest, longest), Image.Resampling.BILINEAR)
        return np.asarray(image.convert("RGB"))
