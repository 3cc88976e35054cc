"""Moves in Write It Down: writing, closing, and saying what a line was about."""

from collections.abc import Collection, Iterable

from facilitator.errors import RuleError
from facilitator.games.recall import events
from facilitator.games.recall.records import Line, RecallGame, Steps, games_of, recall_game
from facilitator.language import _
from facilitator.rules import recall
from facilitator.workshop import moves, people, placing, sittings
from facilitator.workshop.events.keys import Placing
from facilitator.workshop.events.sittings import Reopened, RevealUndone
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.naming import clean_text
from facilitator.workshop.records import OTHER, SPOT, MatchedBy, Tag
from facilitator.workshop.tagging import checked_tag

VERDICTS: dict[str, bool | None] = {"right": True, "wrong": False, "absent": None, "open": None}


def clean_line(text: object) -> str:
    line = " ".join(clean_text(text, limit=10**6).split())
    recall.check_line(line)
    return line


@command
def write(
    ledger: Ledger, number: int, player: int, lines: Iterable[object], slip: bool = False
) -> None:
    """Add lines, in the order remembered. Only a paper `slip` is taken once the photo is back."""
    state = ledger.state
    game, name = recall_game(state, number), state.name(player)
    if player not in game.seats:
        raise RuleError(_("{name} is not playing in this game.", name=name))
    if game.phase(ledger.clock()) in ("ready", "study"):
        raise RuleError(_("It is still study time. Writing starts when the photo is hidden."))
    if game.over and not slip:
        raise RuleError(_("The photo is back, so no more lines can be sent."))
    texts = list(map(clean_line, lines))
    recall.check_room(name, len(game.lines_of(player)) + len(texts))
    for text in texts:
        ledger.emit(events.Written(number, player, ledger.store_text(text), game.over))


@command
def strike(ledger: Ledger, number: int, line: int) -> None:
    if recall_game(ledger.state, number).line(line):
        ledger.emit(events.Struck(number, line))


@command
def close(ledger: Ledger, sitting_id: int) -> None:
    """End the writing, and bring the photo back unless another game still needs it hidden."""
    sittings.end_all(ledger, sitting_id)
    if not sittings.holding_back(ledger.state, ledger.state.sittings[sitting_id]):
        sittings.reveal(ledger, sitting_id)


@command
def reopen(ledger: Ledger, sitting_id: int) -> None:
    """Closing was a slip: hide the photo again, and let people write on."""
    state = ledger.state
    sitting = state.sittings[sitting_id]
    if sitting.revealed:
        ledger.emit(RevealUndone(sitting_id))
    for game in games_of(state, sitting):
        if game.over:
            ledger.emit(Reopened(game.number))
            people.drop_absent(ledger, game)
    show(ledger, sitting_id, "")


@command
def show(ledger: Ledger, sitting_id: int, step: str) -> None:
    if ledger.state.own(Steps).get(sitting_id, "") != step:
        ledger.emit(events.StepShown(sitting_id, step))


@command
def retag(ledger: Ledger, number: int, line_id: int, tag: Tag, by: MatchedBy) -> None:
    """Tie a line to a detail, to a spot on the photo, or with an empty tag to none of the key."""
    state = ledger.state
    game, line = _line(ledger, number, line_id)
    tag = checked_tag(state, game, tag._replace(card=game.card))
    if tag.detail not in (None, SPOT) and not state.detail(tag):
        raise RuleError(
            _("The photo's key has no detail called {detail}.", detail=repr(tag.detail))
        )
    ledger.emit(events.Marked(number, line.id, tag, None if tag.detail == SPOT else by, line.mark))
    if tag.detail == SPOT and (
        found := placing.by_spot(line, {game.card: state.details(game.card)})
    ):
        placing.store(ledger, {number: [found]})


@command
def judge(ledger: Ledger, number: int, line_id: int, verdict: str, by: MatchedBy) -> None:
    """Mark a line. Right or wrong also confirms the detail that it was taken for."""
    game, line = _line(ledger, number, line_id)
    if verdict not in VERDICTS:
        raise RuleError(
            _(
                "A line is marked as one of {choices}, not {value}.",
                choices=", ".join(VERDICTS),
                value=repr(verdict),
            )
        )
    tag, matched_by = line.tag, line.matched_by
    if verdict == "absent":
        tag, matched_by = Tag(game.card, OTHER), by
    elif line.absent:
        tag, matched_by = Tag(game.card), None
    elif verdict != "open" and placing.is_open(line) and ledger.state.detail(tag):
        matched_by = by
    ledger.emit(events.Marked(number, line.id, tag, matched_by, VERDICTS[verdict]))


@command
def put_on_wall(ledger: Ledger, lines: Collection[int], shown: bool) -> None:
    """The trainer shows what these lines name as never there; or takes it down again."""
    for game in ledger.state.games.values():
        if isinstance(game, RecallGame) and (own := [e for e in game.lines if e.id in lines]):
            ruled = (line for line in own if shown and not line.absent)
            absent = [Placing(line.id, OTHER, game.card, "trainer") for line in ruled]
            placing.store(ledger, {game.number: absent})
            ledger.emit(events.LinesShown(game.number, tuple(line.id for line in own), shown))


def seat(ledger: Ledger, game: RecallGame, player: int) -> None:
    if player not in game.seats or player in game.away:
        ledger.emit(events.SatDown(game.number, player))


def _line(ledger: Ledger, number: int, line_id: int) -> tuple[RecallGame, Line]:
    game = recall_game(ledger.state, number)
    if not game.over:
        raise RuleError(_("Lines are checked once the photo is back."))
    if (line := game.line(line_id)) is None:
        raise moves.StaleMove(_("That line has been removed."))
    return game, line
