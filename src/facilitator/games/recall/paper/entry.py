"""Parsed slips -> lines with their details; and writing those into a workshop."""

from dataclasses import dataclass
from typing import Any, NamedTuple, get_args

from facilitator.documents.importing import slips
from facilitator.documents.importing.tags import Pictures
from facilitator.games.recall import events, matching
from facilitator.games.recall.paper.sheet import SlipSheet, Typed
from facilitator.games.recall.records import Line, RecallGame
from facilitator.games.recall.words import ABSENT
from facilitator.language import _
from facilitator.rules import recall
from facilitator.rules.common import Ending
from facilitator.tabular import yes_no
from facilitator.workshop import placing
from facilitator.workshop.events.sittings import Ended
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import OTHER, SPOT, MatchedBy, Tag
from facilitator.workshop.sheets import Entry, Ids
from facilitator.workshop.state import State


class Entered(NamedTuple):
    player: int
    text: str
    tag: Tag
    matched_by: MatchedBy | None
    mark: bool | None


@dataclass(kw_only=True)
class RecallEntry(Entry):
    kind = RecallGame.kind

    def started(self, ids: Ids, **shared: Any) -> events.Started:
        return events.Started(**shared)

    def write(self, ledger: Ledger, game: RecallGame, ids: Ids, ending: Ending | None) -> None:
        for player, text, tag, matched_by, mark in self.moves:
            line = ledger.emit(
                events.Written(game.number, ids[player], ledger.store_text(text), True)
            )
            if tag.detail or matched_by or mark is not None:
                tag = tag._replace(card=game.card)
                ledger.emit(events.Marked(game.number, line, tag, matched_by, mark))
        if ending:
            ledger.emit(Ended(game.number, ending))

    def same_as(self, state: State, game: RecallGame) -> bool:
        photo = self.photos[0].id == state.cards[game.card].photo_id
        theirs = [(line.speaker, line.text, line.truth) for line in game.lines]
        mine = [(e.player, e.text, False if e.tag.detail == OTHER else e.mark) for e in self.moves]
        return photo and mine == theirs


def scored(
    game: SlipSheet, blank: RecallGame | None, earlier: RecallGame | None
) -> RecallEntry | None:
    played = [each for each in game.state.games.values() if isinstance(each, RecallGame)]
    named = any(row["photo"] for row in game.rows)
    pictures = Pictures(game, blank or (None if named else earlier or next(reversed(played), None)))
    if not game.lines or not pictures.gather(1):
        return None
    seats = slips.seated(game, game.seats or list(blank.seats if blank else game.named), blank)
    before = {(line.speaker, line.text): line for line in earlier.lines} if earlier else {}
    same_photo = earlier and game.state.cards[earlier.card].photo_id == pictures.photos[0].id
    lines = [
        _entered(game, pictures, each, before.get(each[1:]) if same_photo else None)
        for each in game.lines
    ]
    if not game.origin:
        _warn_of_second_lists(game, [g for g in played if g is not earlier], pictures)
        lines = _guessed(lines, pictures)
    return RecallEntry(
        tuple(seats), {}, pictures.photos, lines, recall.ENDING, new_details=pictures.new_details
    )


def _entered(game: SlipSheet, pictures: Pictures, typed: Typed, before: Line | None) -> Entered:
    """Where the sheet is silent, a line keeps what was said of it after an earlier import."""
    row = typed.row
    absent = row["detail"].casefold() == ABSENT
    tag = Tag(0, OTHER) if absent else pictures.tag(row)
    if not absent and not game.origin and tag.detail == OTHER:
        tag = Tag(0)  # the printed key's "something else" is in the photo
    by: Any = row["matched_by"] if row["matched_by"] in get_args(MatchedBy) else "trainer"
    mark = None if absent else game.page.cell(row, "true", yes_no)
    x, y = game.spot(row)
    entered = Entered(
        *typed[1:],
        Tag(0, tag.detail or (None if x is None else SPOT), x, y),
        by if tag.detail else None,
        mark,
    )
    if before and not tag.detail:
        entered = entered._replace(tag=before.tag, matched_by=before.matched_by)
    return entered._replace(mark=before.mark) if before and mark is None else entered


def _guessed(lines: list[Entered], pictures: Pictures) -> list[Entered]:
    if not (key := pictures.finder.key(pictures.photos[0])):
        return lines
    loose = [
        Line(at, each.player, each.text, Tag(0), 0, True)
        for at, each in enumerate(lines)
        if not (each.tag.detail or each.matched_by)
    ]
    for at, detail, _card, by, _doubt in placing.guess_each(
        loose, {0: key}, matching.usable_model()
    ):
        lines[at] = lines[at]._replace(tag=Tag(0, detail), matched_by=by)
    return lines


def _warn_of_second_lists(game: SlipSheet, others: list[RecallGame], pictures: Pictures) -> None:
    same = (g for g in others if game.state.cards[g.card].photo_id == pictures.photos[0].id)
    for player in {line.speaker for each in same for line in each.lines} & game.named.keys():
        text = _(
            "{name} has written about this photo already, and only that first list is counted.",
            name=game.roster.name(player),
        )
        game.page.warn(*game.named[player], text)
