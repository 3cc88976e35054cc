"""How a log and its frames look in a notebook."""

from collections.abc import Mapping
from typing import Any

import pandas as pd
from markupsafe import Markup

from facilitator.analysis.part import GAME
from facilitator.language import _, ngettext
from facilitator.palette import GOLD, INK

FIRST = (
    *("game", "turn", "round", "speaker", "player", "voter", "order", "question", "text"),
    *("statement", "vote", "truth", "outcome", "intent", "challenger"),
)
LAST = ("workshop_name", "simulated", "at", "photo_id", "workshop")


class Frame(pd.DataFrame):
    """A DataFrame that shows what was said before its identifiers. Its real order is unchanged."""

    @property
    def _constructor(self) -> type["Frame"]:
        return Frame

    def __repr__(self) -> str:
        return repr(as_shown(self))

    def _repr_html_(self) -> Any:
        return as_shown(self)._repr_html_()  # type: ignore[operator]

    def __reduce__(self) -> tuple[Any, ...]:
        return pd.DataFrame, (pd.DataFrame(self),)  # so that a pickle opens without the kit


def as_shown(frame: pd.DataFrame) -> pd.DataFrame:
    """Columns that someone has chosen or ordered stay as they are."""
    plain, columns = pd.DataFrame(frame), list(frame.columns)
    if columns[: len(GAME)] != list(GAME) or not frame.columns.is_unique:
        return plain
    first, last = ([each for each in end if each in columns] for end in (FIRST, LAST))
    return plain[[*first, *(each for each in columns if each not in (*first, *last)), *last]]


def of_log(frames: Mapping[str, pd.DataFrame]) -> str:
    games = frames["games"]
    people = len(frames["scores"].drop_duplicates(["workshop", "player"]))
    counts = (
        ngettext("{n} workshop", "{n} workshops", games["workshop"].nunique()),
        ngettext("{n} person", "{n} people", people),
        ngettext("{n} game at a table", "{n} games at tables", len(games)),
    )
    row = Markup(
        "<tr><td><code>log.{}</code></td><td>{}</td><td style='text-align:left'>{}</td></tr>"
    )
    rows = (
        row.format(
            name, f"{len(frame):,}", ", ".join(str(c) for c in as_shown(frame[:0]) if c not in LAST)
        )
        for name, frame in frames.items()
    )
    badge = Markup(" <span style='background:{};color:{};padding:0 .5em'>{}</span>")
    return Markup(
        "<p><b>{}</b>{}</p><table><tr><th>{}</th><th>{}</th><th></th></tr>{}</table>"
    ).format(
        " · ".join(counts),
        badge.format(GOLD, INK, _("Simulated")) if games["simulated"].any() else "",
        _("Frame"),
        _("Rows"),
        Markup().join(rows),
    )
