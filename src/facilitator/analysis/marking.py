"""Marks on a photo, which say what became of each detail."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from facilitator.analysis.frames import Picture
from facilitator.language import N_, _

LABELS = {
    "recalled": N_("Recalled"),
    "misreported": N_("Misreported"),
    "bluffed": N_("Bluffed about"),
    "unclear": N_("Said but unclear"),
    "unmentioned": N_("Not mentioned"),
    "untagged": N_("No tag"),  # where no statement at all has been placed
    "critical": N_("Critical"),  # a ring around any of the others
}
SPACING = 0.046  # between marks, in photo widths


class Mark(NamedTuple):
    x: float
    y: float
    status: str
    label: str = ""
    main: bool = True  # the others are drawn small, beside their detail's main mark
    critical: bool = False


def aspect_of(picture: Picture | None) -> float:
    return picture.card.width / picture.card.height if picture and picture.card.height else 1.6


def statuses_of(marks: Sequence[Mark]) -> set[str]:
    return {mark.status for mark in marks} | {"critical" for mark in marks if mark.critical}


def legend_for(present: set[str]) -> list[dict[str, str]]:
    return [{"status": s, "label": _(label)} for s, label in LABELS.items() if s in present]


def spread(marks: list[Mark], aspect: float) -> list[Mark]:
    """Nudge marks apart: one object often carries several details, such as colour and count."""
    if not 1 < len(marks) <= 150:
        return marks
    size = np.array([1, 1 / aspect])
    turn = np.arange(len(marks)) * 2.4  # a different direction for each, to part equal points
    points = np.array([mark[:2] for mark in marks]) * size
    points += 1e-4 * np.column_stack([np.cos(turn), np.sin(turn)])
    for _step in range(40):
        apart = points[:, None] - points[None]
        distance = np.linalg.norm(apart, axis=2, keepdims=True) + 1e-9
        points += (apart / distance * np.maximum(SPACING - distance, 0)).sum(axis=1) / 3
        points = points.clip(SPACING / 2, size - SPACING / 2)
    places = (points / size).round(4).tolist()
    return [mark._replace(x=x, y=y) for mark, (x, y) in zip(marks, places, strict=True)]
