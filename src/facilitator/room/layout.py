"""Which page a sight calls for, and how tables are spread over the wall."""

import math
from collections.abc import Sequence
from typing import TypeVar

from facilitator.workshop.roles.public import PartyTable
from facilitator.workshop.roles.sights import Phone, Wall
from facilitator.workshop.serving import Show

TABLES_PER_PAGE = 12  # more cannot be read from the back, so pages take turns

T = TypeVar("T")


def phone_template(me: Phone) -> str:
    if me.table is None:
        page = "waiting"
    elif me.asked:
        page = "check"
    elif me.judging:
        page = "judge"
    else:
        page = me.table.kind
    return f"phone/{page}.html"


def wall_template(wall: Wall, show: Show) -> str:
    return f"wall/{_wall_page(wall, show)}.html"


def pages(items: Sequence[T]) -> list[Sequence[T]]:
    size = math.ceil(len(items) / math.ceil(len(items) / TABLES_PER_PAGE)) if items else 1
    return [items[start : start + size] for start in range(0, len(items), size)]


def columns(count: int, tall: bool = False) -> int:
    """Up to three tables side by side, or five tall ones; then two rows, or three."""
    rows = 1 if count <= (5 if tall else 3) else 2 if count <= 10 else 3
    return math.ceil(count / rows)


def _wall_page(wall: Wall, show: Show) -> str:
    if show != "game":
        return show
    if not wall.tables:
        return "seats"
    if wall.asked:
        return "check"
    phases = {table.phase for table in wall.tables}
    if parties := [table for table in wall.tables if isinstance(table, PartyTable)]:
        if all(table.phase == "draw" and table.round == 1 for table in parties):
            return "rules"
        return "party" if len(wall.tables) == 1 and not wall.tables[0].on_paper else "tables"
    if wall.revealed:
        return "reveal"
    if "ready" in phases:
        return "rules"
    return "study" if "study" in phases else "tables"
