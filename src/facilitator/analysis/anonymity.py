"""A workshop without its people's names, for slides and for the client."""

import hashlib
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

import pandas as pd

from facilitator.analysis.frames import Log, changed, frame_columns
from facilitator.analysis.part import CODE
from facilitator.decks.model import Credit
from facilitator.language import _
from facilitator.workshop import notes
from facilitator.workshop.mentions import STAND_IN, Kind, Mention, credit_mentions, finder_for
from facilitator.workshop.state import State


class Word(NamedTuple):
    """Words that are, or may be, a player's name."""

    key: str  # under which the trainer's choice is stored
    text: str
    stand_in: str
    hidden: bool
    doubtful: bool  # and the trainer has not decided


Pieces = list[str | Word]


def plain(pieces: Iterable[str | Word]) -> str:
    """The text as the client or the room reads it."""
    return "".join(p if isinstance(p, str) else p.stand_in if p.hidden else p.text for p in pieces)


class Mask:
    """Hides the players' present and former names; with `names`, lets everything through.

    `words` collects every name and doubtful word that it has met, by key.
    """

    def __init__(self, state: State, names: bool) -> None:
        self._state, self._finder = state, None if names else finder_for(state)
        self._from_decks = {
            text for c in state.cards.values() for d in c.details for text in (d.statement, d.twin)
        }
        self.words: dict[str, Word] = {}

    def text(self, text: str) -> str:
        return plain(self.text_pieces(text))

    def credit(self, credit: Credit) -> str:
        return plain(self.credit_pieces(credit))

    def text_pieces(self, text: str) -> Pieces:
        return self._pieces(text, self._find(text, "text"))

    def detail_pieces(self, statement: str) -> Pieces:
        kind: Kind = "key" if statement in self._from_decks else "text"
        return self._pieces(statement, self._find(statement, kind))

    def credit_pieces(self, credit: Credit) -> Pieces:
        if self._finder is None:
            return [credit.line] if credit.line else []
        fields = zip(credit, credit_mentions(self._finder, credit), strict=True)
        return [p for text, found in fields if text for p in (" · ", *self._pieces(text, found))][
            1:
        ]

    def file_piece(self, name: str) -> str | Word:
        """A file name is kept whole, or replaced whole by "Photo 3"."""
        found = self._find(name, "file")
        if not found:
            return name
        card = next(card.id for card in self._state.cards.values() if card.name == name)
        stand_in = _("Photo {number}", number=card)
        return self._word(f"card {card}", name, stand_in, any(m.named for m in found))

    def log(self, log: Log) -> Log:
        """The log with every column of text masked, unless its game has declared it a `CODE`."""
        return changed(log, self._frame) if self._finder else log

    def _frame(self, name: str, frame: pd.DataFrame) -> pd.DataFrame:
        people = {p.name: _("Player {number}", number=p.id) for p in self._state.players.values()}
        masks: dict[str, Callable[[str], str]] = {
            **dict.fromkeys(("workshop_name", "text"), self.text),
            "statement": lambda statement: plain(self.detail_pieces(statement)),
            "photo": lambda name: plain([self.file_piece(name)]),
        }
        frame, dtypes = frame.copy(), frame_columns()[name]
        for column in frame.select_dtypes(exclude=["number", "bool", "datetimetz"]).columns:
            if dtypes[column] is not CODE:
                mask = masks.get(column, lambda cell: people.get(cell) or self.text(cell))
                masked = {cell: mask(cell) for cell in frame[column].dropna().unique()}
                frame[column] = frame[column].map(masked).astype("str")
        return frame

    def _find(self, text: str, kind: Kind) -> list[Mention]:
        return self._finder.find(text, kind) if self._finder else []

    def _pieces(self, text: str, found: list[Mention]) -> Pieces:
        starts = [0, *(mention.end for mention in found)]
        ends = [*(mention.start for mention in found), len(text)]
        between = [text[start:end] for start, end in zip(starts, ends, strict=True)]
        pieces: Pieces = [between[0]]
        for n, mention in enumerate(found, 1):
            # A choice belongs to its sentence with all names blanked: so it holds no name, and
            # outlasts both an edit elsewhere in the text and the erasing of somebody else.
            before = re.split(r"[.!?]\s|\n", "_".join(between[:n]))[-1]
            after = re.split(r"[.!?](?:\s|$)|\n", "_".join(between[n:]))[0]
            place = STAND_IN.sub("_", f"{before}\0{min(mention.players)} {mention.named}\0{after}")
            words = text[mention.start : mention.end]
            pieces += [self._word(place, words, _("[a player]"), mention.named), between[n]]
        return pieces

    def _word(self, place: str, text: str, stand_in: str, named: bool) -> Word:
        key = hashlib.sha256(f"{self._state.uuid}{place}".encode()).hexdigest()[:16]
        choice = notes.word_choice(self._state, key)
        hidden = named if choice is None else choice
        self.words[key] = Word(key, text, stand_in, hidden, not named and choice is None)
        return self.words[key]
