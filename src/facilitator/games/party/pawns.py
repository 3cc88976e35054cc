"""The pawns of Picture Party."""

from typing import NamedTuple

from facilitator.language import N_
from facilitator.palette import INK


class Pawn(NamedTuple):
    """A seat's colour in Picture Party. The symbol tells seats apart without colour."""

    name: str
    colour: str
    ink: str  # for the symbol on that colour
    symbol: str


PAWNS = (  # by seat
    Pawn(N_("blue"), "#1767aa", "#ffffff", "●"),
    Pawn(N_("yellow"), "#f2c230", INK, "▲"),
    Pawn(N_("red"), "#c2362b", "#ffffff", "■"),
    Pawn(N_("green"), "#1d7a4c", "#ffffff", "◆"),
    Pawn(N_("purple"), "#7a3e9d", "#ffffff", "★"),
    Pawn(N_("orange"), "#f08c2e", INK, "✚"),
    Pawn(N_("pink"), "#f3a6c8", INK, "♥\ufe0e"),
    Pawn(N_("sky blue"), "#8fd0f0", INK, "▼"),
    Pawn(N_("brown"), "#7a5230", "#ffffff", "♣\ufe0e"),
    Pawn(N_("black"), INK, "#ffffff", "✖\ufe0e"),
)
