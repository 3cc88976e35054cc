"""A workshop without its people's names, for slides and for the client."""

from dataclasses import replace

import pandas as pd

from facilitator.analysis.frames import COLUMNS, Log
from facilitator.decks.model import Credit
from facilitator.files import name_key
from facilitator.workshop.mentions import SOMEONE, replace_mentions
from facilitator.workshop.state import State

PEOPLE = ("judge", "speaker", "challenger", "voter", "vote", "player")
FREE_TEXT = ("workshop_name", "text", "statement")


class Mask:
    """Hides the players' present and former names; with `names`, lets everything through."""

    def __init__(self, state: State, names: bool) -> None:
        self._state, self._shown = state, names
        self._hidden = {} if names else {name: f"[{SOMEONE}]" for _, name in state.names.values()}

    def text(self, text: str) -> str:
        return replace_mentions(text, self._hidden)

    def credit(self, credit: Credit) -> str:
        """A published photo's author must be named, even one who shares a player's first name."""
        published = credit.source.startswith(("https://", "http://"))
        is_player = name_key(credit.author) in map(name_key, self._hidden)
        return credit.line if published and not is_player else self.text(credit.line)

    def log(self, log: Log) -> Log:
        if self._shown:
            return log
        return replace(log, **{name: self._frame(getattr(log, name)) for name in COLUMNS})  # type: ignore[arg-type]

    def _frame(self, frame: pd.DataFrame) -> pd.DataFrame:
        numbers = {player.name: f"Player {player.id}" for player in self._state.players.values()}
        frame = frame.copy()
        for column in frame.columns.intersection([*PEOPLE, *FREE_TEXT, "photo"]):
            mask = (
                numbers.get if column in PEOPLE else self._file if column == "photo" else self.text
            )
            masked = {value: mask(value) for value in frame[column].dropna().unique()}
            frame[column] = frame[column].map(masked).astype("str")
        return frame

    def _file(self, name: str) -> str:
        # File names run words together, as in AnaAtWork.jpg.
        words = (word for hidden in self._hidden for word in name_key(hidden).split())
        if self.text(name) == name and not any(len(w) > 2 and w in name_key(name) for w in words):
            return name
        return f"Photo {next(card.id for card in self._state.cards.values() if card.name == name)}"
