"""Which page the projector shows, and how tables are spread over it."""

import math
from collections.abc import Sequence
from typing import TypeVar

from facilitator.workshop.roles.role_views import ProjectorView
from facilitator.workshop.serving import Show

TABLES_PER_PAGE = 12  # more cannot be read from the back, so pages take turns

T = TypeVar("T")


def projector_template(room: ProjectorView, show: Show) -> str:
    phases = {table.phase for table in room.tables}
    if show != "game":
        page: str = show
    elif room.page.template:
        return room.page.template
    elif not room.tables:
        page = "seats"
    elif room.revealed:
        page = "reveal"
    else:
        page = "rules" if "ready" in phases else "study" if "study" in phases else "tables"
    return f"projector/{page}.html"


def pages(items: Sequence[T]) -> list[Sequence[T]]:
    size = math.ceil(len(items) / math.ceil(len(items) / TABLES_PER_PAGE)) if items else 1
    return [items[start : start + size] for start in range(0, len(items), size)]


def columns(count: int, tall: bool = False) -> int:
    """Up to three tables side by side, or five tall ones; then two rows, or three."""
    rows = 1 if count <= (5 if tall else 3) else 2 if count <= 10 else 3
    return math.ceil(count / rows)
