"""What a deck holds, as plain values."""

from dataclasses import dataclass, field
from typing import NamedTuple

CATEGORIES = ("people", "object", "count", "colour", "position", "action", "text", "setting")
MAX_STATEMENT = 500  # characters, in a key and in play


class Region(NamedTuple):
    """A box on a photo, in fractions of its width and height from the top left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def area(self) -> float:
        return self.width * self.height

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.width and self.y <= y <= self.y + self.height


class Detail(NamedTuple):
    """One checkable fact about a photo. Its id is unique within that photo."""

    id: str
    category: str
    statement: str
    twin: str = ""
    region: Region | None = None


class Credit(NamedTuple):
    author: str = ""
    licence: str = ""
    source: str = ""

    @property
    def line(self) -> str:
        return " · ".join(part for part in self if part)


@dataclass(frozen=True)
class Photo:
    """A photo ready to play. One that is known only from a score sheet has no image."""

    id: str  # a hash of the display copy
    name: str  # the file's name, such as "market.jpg"
    jpeg: bytes | None = field(default=None, repr=False)
    width: int = 0
    height: int = 0
    details: tuple[Detail, ...] = ()
    credit: Credit = field(default_factory=Credit)
