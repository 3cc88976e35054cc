"""The kit's colours, for Python. views/static/theme.css holds the same for the browser."""

from typing import NamedTuple

INK = "#1b2430"
MUTED = "#566170"
LINE = "#ddd7cb"
PRIMARY = "#0b6670"
TRUE = "#1767aa"
FALSE = "#b8500f"
BLUFF = "#7a3e9d"
GOLD = "#f2b632"


class Pawn(NamedTuple):
    """A seat's colour in Picture Party. The symbol tells seats apart without colour."""

    name: str
    colour: str
    ink: str  # for the symbol on that colour
    symbol: str


PAWNS = (  # by seat
    Pawn("blue", "#1767aa", "#ffffff", "●"),
    Pawn("yellow", "#f2c230", INK, "▲"),
    Pawn("red", "#c2362b", "#ffffff", "■"),
    Pawn("green", "#1d7a4c", "#ffffff", "◆"),
    Pawn("purple", "#7a3e9d", "#ffffff", "★"),
    Pawn("orange", "#f08c2e", INK, "✚"),
    Pawn("pink", "#f3a6c8", INK, "♥\ufe0e"),
    Pawn("sky blue", "#8fd0f0", INK, "▼"),
    Pawn("brown", "#7a5230", "#ffffff", "♣\ufe0e"),
    Pawn("black", INK, "#ffffff", "✖\ufe0e"),
)
