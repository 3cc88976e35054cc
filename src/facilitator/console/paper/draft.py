"""A paper table's lines, as far as they have been copied.

They wait on the desk, so a reload loses none, and enter the game as a sheet like any other.
They are what the paper says: an edit under Review lies on top of them and never changes the points.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from facilitator.documents import numbering
from facilitator.documents.importing import Imported, Plan, Sheet, SheetError
from facilitator.documents.importing.columns import join_list
from facilitator.errors import RuleError
from facilitator.tabular import csv_bytes
from facilitator.workshop import sheets
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import BluffGame, Game, Tag, Turn


class Ticks(NamedTuple):
    """A line of a score sheet."""

    speaker: int
    card: int | None = None
    detail: str = ""  # as on paper: a number, or a letter
    challenger: int | None = None
    truth: bool | None = None
    bluff: bool | None = None
    outcome: str = ""
    turn: int | None = None  # the turn that it was, whose words and edits are kept


class Votes(NamedTuple):
    """A line of a vote sheet."""

    photo_id: str
    votes: list[int | None]  # by seat


Line = Ticks | Votes


class Draft:
    def __init__(self, ledger: Ledger, number: int, photos: Path) -> None:
        self.ledger, self.number, self.photos = ledger, number, photos
        self.printed = numbering.recall(ledger)
        self._key = f"ticks.{number}"

    @property
    def game(self) -> Game:
        return self.ledger.state.game(self.number)

    @property
    def _version(self) -> int:
        """Changes when a sheet is entered for this game, which makes the draft out of date."""
        sheet = self.ledger.state.sheets.get(self.number)
        return sheet.batch if sheet else 0

    def lines(self) -> list[Line]:
        version, stored = self.ledger.desk(self._key) or (None, [])
        game = self.game
        if version == self._version:
            return [(Ticks if isinstance(game, BluffGame) else Votes)(*line) for line in stored]
        if isinstance(game, BluffGame):
            entered = sheets.as_entered(self.ledger.state, game)
            return [self._ticks_of(entered[turn.id]) for turn in game.turns]
        cards, seats = self.ledger.state.cards, game.rules.seats
        return [
            Votes(cards[reveal.photo].photo_id, [reveal.votes.get(player) for player in seats])
            for reveal, _ in game.rounds
        ]

    def store(self, lines: list[Line], new: Line | None) -> None:
        """Refuses a `new` line that a sheet would be refused for."""
        self.plan([new] if new else [])
        self.ledger.set_desk(self._key, [self._version, lines])

    def plan(self, lines: list[Line]) -> Plan | None:
        try:
            return self._sheet(lines).plan(self.ledger, replace=True) if lines else None
        except SheetError as error:
            problem = error.problems[0].text
            raise RuleError(problem[0].upper() + problem[1:]) from error

    def enter(self) -> Imported:
        with self.ledger.transaction():
            result = self._sheet(self.lines()).enter(self.ledger, replace=True)
            self.ledger.set_desk(self._key, None)
        return result

    def key(self, card: int) -> dict[str, tuple[str, str]]:
        """What the judge wrote -> the detail's id and statement."""
        state = self.ledger.state
        printed, details = self.printed.get(state.cards[card].photo_id), state.details(card)
        numbers = numbering.detail_numbers(details, printed.details if printed else {})
        ordered = sorted(details, key=lambda detail: numbers[detail.id])
        key = {str(numbers[detail.id]): (detail.id, detail.statement) for detail in ordered}
        return key | {letter: (tag, tag.capitalize()) for letter, tag in numbering.LETTERS.items()}

    def pictures(self) -> dict[str, str]:
        """The names of the photos that this table may have played, by id, as on their cards."""
        printed = sorted(self.printed.values())
        cards = sorted((self.ledger.state.cards[c] for c in self.game.cards), key=lambda c: c.name)
        return {p.photo_id: p.name for p in printed} | {c.photo_id: c.name for c in cards}

    def label(self, photo_id: str, name: str) -> str:
        printed = self.printed.get(photo_id)
        return f"{printed.number} · {Path(name).stem}" if printed else Path(name).stem

    def _ticks_of(self, turn: Turn) -> Ticks:
        ruling, (card, detail, _, _) = turn.ruling, turn.tag
        key = self.key(card or self.game.cards[0])
        written = next((written for written, (id_, _) in key.items() if id_ == detail), "")
        meant: bool | None = ruling.intent == "bluff"
        if not meant and (ruling.intent is None or ruling.outcome != "caught"):
            meant = None  # only a caught speaker is asked
        outcome = "" if ruling.is_statement else ruling.outcome
        return Ticks(
            ruling.speaker, card, written, ruling.challenger, ruling.truth, meant, outcome, turn.id
        )

    def _sheet(self, lines: list[Line]) -> Sheet:
        state, game = self.ledger.state, self.game
        shared = {
            "workshop": state.uuid,  # with the number, this names the very game
            "simulated": state.simulated,
            "game": game.number,
            "seats": join_list(map(state.name, game.rules.seats)),
        }
        entered = sheets.as_entered(state, game)
        rows = [
            shared | row
            for place, line in enumerate(lines, 1)
            for row in self._rows(place, line, entered)
        ]
        if not rows:
            raise RuleError("Copy at least one line of the sheet first.")
        content = csv_bytes(list(rows[0]), [row.values() for row in rows])
        sheet = Sheet(content, f"table {game.table}’s sheet", self.photos)
        sheet.turn_ids = [line.turn for line in lines if isinstance(line, Ticks)]
        return sheet

    def _ticked(self, line: Ticks, before: Turn | None) -> dict[str, Any]:
        """The cells for a line's ticks. Those left alone stay exactly as they were entered."""
        key = self.key(line.card or self.game.cards[0])
        tag = Tag(line.card, key[line.detail][0] if line.detail in key else None)
        cells: dict[str, Any] = {"true": line.truth, "bluff": line.bluff, "outcome": line.outcome}
        cells["declared_before"] = None
        if before:
            was = self._ticks_of(before)
            if line[1:3] == was[1:3]:
                tag = before.tag
            if line._replace(card=was.card, detail=was.detail) == was:
                intent = before.ruling.intent
                cells["bluff"], cells["outcome"] = (
                    intent and intent == "bluff",
                    before.ruling.outcome,
                )
                cells["declared_before"] = before.declared_before
        return cells | {"detail": tag.detail, "x": tag.x, "y": tag.y}

    def _rows(self, place: int, line: Line, entered: dict[int, Turn]) -> Iterator[dict[str, Any]]:
        state, game = self.ledger.state, self.game
        if isinstance(line, Ticks) and isinstance(game, BluffGame):
            cards = [state.cards[card] for card in game.cards]
            card = state.cards[line.card] if line.card else None
            before = entered.get(line.turn or 0)
            yield {
                "photos": join_list(each.name for each in cards),
                "photo_ids": join_list(each.photo_id for each in cards),
                "photo": card and card.name,
                "photo_id": card and card.photo_id,
                "judge": state.name(game.opening.judge),
                "target": game.opening.target,
                "turns_each": game.opening.turns_each,
                "speaker": state.name(line.speaker),
                "statement": before and before.text,
                "challenger": line.challenger and state.name(line.challenger),
                **self._ticked(line, before),
            }
        elif isinstance(line, Votes) and not isinstance(game, BluffGame):
            name = self.pictures().get(line.photo_id)
            for voter, vote in zip(game.rules.seats, line.votes, strict=False):
                yield {
                    "track": game.rules.track,
                    "ties": game.rules.ties,
                    "round": place,
                    "photo": name,
                    "photo_id": line.photo_id,
                    "voter": state.name(voter),
                    "vote": vote and state.name(vote),
                }
