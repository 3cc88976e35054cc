"""What a list was taken to say, and what the trainer can say otherwise."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

# "Ruiz, Ana" is Ana Ruiz; "Ana, Ruiz" is too; "Ana, Sales" is Ana; "Ana, Ben" is two people.
Commas = Literal["surname first", "surname last", "remark", "people"]


@dataclass(frozen=True)
class Choices:
    """None leaves the matter to the guess."""

    spelling: int = 0  # which of a file's possible code pages
    part: int | None = None  # which sheet, or which table of a document
    columns: tuple[int, ...] | None = None  # joined in this order
    apart: bool | None = None  # each of those columns holds other people
    headed: bool | None = None  # the first row is a header
    commas: Commas | None = None
    kept: frozenset[str] = frozenset()  # taken as people after all


class Entry(NamedTuple):
    name: str
    address: str = ""  # only to tell namesakes from someone who is listed twice
    doubtful: bool = False  # more likely a title, a room or a machine


class Offer(NamedTuple):
    """A column that the trainer may pick."""

    position: int
    heading: str
    examples: list[str]
    guessed: bool


@dataclass
class Reading:
    entries: list[Entry] = field(default_factory=list)
    repeats: int = 0  # lines that named someone again
    known_heading: bool = False
    # What can be chosen, and what was. Each is empty or None where there is nothing to choose.
    offers: list[Offer] = field(default_factory=list)
    columns: tuple[int, ...] = ()
    apart: bool = False
    headed: bool | None = None
    commas: Commas | None = None
    comma_example: str = ""
    spellings: list[str] = field(default_factory=list)  # a few words in each code page
    parts: list[str] = field(default_factory=list)
    part: int = 0
    kept: frozenset[str] = frozenset()

    @property
    def names(self) -> list[str]:
        return [e.name for e in self.entries if not e.doubtful or e.name in self.kept]

    @property
    def left_out(self) -> list[str]:
        doubtful = (e.name for e in self.entries if e.doubtful and e.name not in self.kept)
        return list(dict.fromkeys(doubtful))
