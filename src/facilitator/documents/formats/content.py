"""What a document says. All its words are final: translated, and with names hidden."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from facilitator.analysis.finding import Series
from facilitator.workshop.look import Look


@dataclass
class Text:
    text: str
    tone: Literal["body", "lead", "note"] = "body"


@dataclass
class Bullets:
    items: Sequence[str]


@dataclass
class Figures:
    items: Sequence[tuple[str, str, str]]  # a number, what it is, and its counts


@dataclass
class Bars:
    series: Series


@dataclass
class Picture:
    image: bytes  # a JPEG or a PNG
    aspect: float
    alt: str
    caption: str = ""
    legend: Sequence[tuple[str, str, str]] = ()  # a symbol, its colour, and what it means


class Card(NamedTuple):
    image: bytes | None  # a JPEG of `crops.SHAPE`
    text: str
    tally: str
    label: str = ""
    flag: str = ""  # "Critical"


@dataclass
class Cards:
    items: Sequence[Card]


class KeyRow(NamedTuple):
    symbol: str
    colour: str
    number: str
    text: str
    note: str = ""
    flag: str = ""


@dataclass
class Key:
    """What the marks on a picture stand for."""

    items: Sequence[KeyRow]


@dataclass
class Table:
    head: Sequence[str]
    items: Sequence[Sequence[str]]


Block = Text | Bullets | Figures | Bars | Picture | Cards | Key | Table


@dataclass
class Section:
    """A slide, or as many as it needs. A `chapter` stands above the first of its sections."""

    heading: str
    blocks: Sequence[Block]
    chapter: str = ""
    notes: str = ""  # for whoever presents it


@dataclass
class Document:
    kind: str  # such as "Workshop report"
    title: str
    plain_title: str  # for the file's properties
    date: str
    client: str  # as a line of its own
    simulated: str  # the warning, if it is needed
    look: Look
    anonymous: bool
    figures: Figures
    answers: Sequence[Section]  # the first page
    sections: Sequence[Section]

    @property
    def footer(self) -> str:
        return " · ".join(filter(None, [shorten(self.plain_title, 80), self.simulated]))

    @property
    def keywords(self) -> str:
        """By these, a file that is about to be replaced says what it is."""
        return f"workshop-report{' is-anonymous' * self.anonymous}"


def shorten(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"
