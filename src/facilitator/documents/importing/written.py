"""A game as a sheet has it, before any rule is applied."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from facilitator.decks.keys import stem_key
from facilitator.documents.importing.cells import plain_number
from facilitator.documents.importing.notes import Page
from facilitator.rules import bluff
from facilitator.tabular import Row
from facilitator.workshop import origins


class Line(NamedTuple):
    """One turn of a score sheet."""

    row: Row
    ruling: bluff.Ruling
    judge: int | None
    text: str | None
    declared_before: bool
    spot: tuple[float | None, float | None]


class Ballot(NamedTuple):
    """One row of a vote sheet."""

    row: Row
    round: int
    voter: int
    vote: int | None


@dataclass
class Written:
    """One game. Whatever the sheet leaves open is None or empty."""

    kind: str
    page: Page
    rows: list[Row]
    label: str
    origin: str  # the workshop that exported it
    table: int | None = None
    seats: list[int] = field(default_factory=list)
    judge: int | None = None
    target: int | None = None
    turns_each: int | None = None
    track: int | None = None
    ties: str | None = None
    status: str | None = None
    simulated: bool = False
    lines: list[Line] = field(default_factory=list)
    ballots: list[Ballot] = field(default_factory=list)
    named: dict[int, tuple[Row, str]] = field(default_factory=dict)  # where each player first is

    @property
    def first(self) -> Row:
        return self.rows[0]

    @cached_property
    def label_hash(self) -> str:
        return origins.sheet_label(self.kind, self.origin, self.label)

    @cached_property
    def digest(self) -> str:
        """Equal however the sheet was saved. People count by their place, so no name is hashed."""
        place: dict[int | None, int] = {player: n for n, player in enumerate(self.named)}
        turns = [
            (
                [place.get(player) for player in (judge, ruling.speaker, ruling.challenger)],
                (ruling.outcome, ruling.truth, ruling.intent, declared_before, spot),
                (" ".join((text or "").split()), _photo(row), plain_number(row["detail"])),
            )
            for row, ruling, judge, text, declared_before, spot in self.lines
        ]
        votes = [
            (round_, place[voter], place.get(vote), _photo(row))
            for row, round_, voter, vote in self.ballots
        ]
        settings = self.table, self.target, self.turns_each, self.track, self.ties, self.status
        seats = [place[player] for player in self.seats]
        return origins.digest((self.label_hash, settings, seats, turns, votes))


def _photo(row: Row) -> str:
    return plain_number(stem_key(row["photo"]))
