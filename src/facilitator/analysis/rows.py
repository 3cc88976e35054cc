"""A workshop's rows as plain tuples, in the order of `frames.COLUMNS`."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from facilitator.rules.bluff import Ruling
from facilitator.workshop.records import SPOT, BluffGame, Game, PartyGame, Tag
from facilitator.workshop.state import State

Row = tuple[Any, ...]
Block = tuple[Row, list[Row]]  # the columns that a game's rows share, and the rest of each row

STATUSES = ("recalled", "misreported", "bluffed", "unclear")


def blocks_of(state: State) -> dict[str, list[Block]]:
    """By the name of their frame."""
    blocks: dict[str, list[Block]] = defaultdict(list)
    names = {player.id: player.name for player in state.players.values()}
    workshop = state.uuid, state.title, state.simulated
    for game in state.games.values():
        if game.awaits_sheet:
            continue
        shared = *workshop, game.table, game.number
        blocks["scores"].append((shared, _scores(game, names)))
        if isinstance(game, BluffGame):
            blocks["turns"].append((shared, _turns(state, game, names)))
            blocks["details"].append((shared, _details(state, game)))
        else:
            blocks["votes"].append((shared, list(_votes(state, game, names))))
    blocks["memory_checks"] = list(_memory_checks(state, workshop))
    return blocks


def _turns(state: State, game: BluffGame, names: dict[int, str]) -> list[Row]:
    photos = {card: (state.cards[card].name, state.cards[card].photo_id) for card in game.cards}
    categories = {(card, d.id): d.category for card in game.cards for d in state.details(card)}
    unknown = photos[game.cards[0]] if len(game.cards) == 1 else (None, None)
    rows = []
    for number, turn in enumerate(game.turns, 1):
        speaker, outcome, truth, intent, challenger, points, challenger_points = turn.ruling
        card, detail, x, y = turn.tag
        photo, photo_id = unknown if card is None else photos[card]
        rows.append(
            (
                number,
                photo,
                photo_id,
                names[turn.judge],
                names[speaker],
                turn.text,
                detail,
                categories.get((card, detail)),  # type: ignore[arg-type]
                x,
                y,
                intent,
                turn.declared_before,
                truth,
                None if challenger is None else names[challenger],
                outcome,
                points,
                challenger_points,
                turn.at,
            )
        )
    return rows


def _votes(state: State, game: PartyGame, names: dict[int, str]) -> Iterator[Row]:
    for number, ((reveal, at), before) in enumerate(zip(game.rounds, game.before, strict=True), 1):
        card, candidates = state.cards[reveal.photo], len(before.candidates)
        for voter, vote in reveal.votes.items():
            choice, moved = None if vote is None else names[vote], voter in reveal.moved
            yield number, card.name, card.photo_id, names[voter], choice, moved, candidates, at


def _scores(game: Game, names: dict[int, str]) -> list[Row]:
    if isinstance(game, BluffGame):
        # Adding up the points is several times quicker than folding the turn order too.
        seats, scores = game.opening.seats, dict(game.opening.scores)
        for turn in game.turns:
            ruling = turn.ruling
            scores[ruling.speaker] += ruling.speaker_points
            if ruling.challenger is not None:
                scores[ruling.challenger] += ruling.challenger_points
    else:
        seats, scores = game.rules.seats, dict(game.rules.scores)
    kind, status, winners = game.kind, game.status, game.winners
    return [
        (
            kind,
            status,
            names[p],
            seat,
            "player" if p in scores else "judge",
            scores.get(p),
            p in winners,
        )
        for seat, p in enumerate(seats, 1)
    ]


def _status(ruling: Ruling) -> int:
    """A statement's place in STATUSES."""
    if ruling.truth is None or ruling.intent is None:
        return 3
    if ruling.intent == "bluff":
        return 2
    return 0 if ruling.truth else 1


def _details(state: State, game: BluffGame) -> list[Row]:
    said: dict[tuple[int | None, str], list[int]] = {}  # a count for each status, the first turn
    loose: list[Tag] = []  # statements that name no detail, but may have been about one
    for number, turn in enumerate(game.turns, 1):
        tag = turn.tag
        if not turn.ruling.is_statement:
            continue
        if tag.detail is None or tag.detail == SPOT:
            loose.append(tag)
        else:
            said.setdefault((tag.card, tag.detail), [0, 0, 0, 0, number])[_status(turn.ruling)] += 1
    rows: list[Row] = []
    for key in game.cards:
        card = state.cards[key]
        here = [tag for tag in loose if tag.card in (None, key)]
        spots = [(tag.x, tag.y) for tag in here if tag.x is not None and tag.y is not None]
        for detail, category, statement, _, region in state.details(key):
            untagged = len(here)
            if region and spots:  # a spot elsewhere on the photo was about something else
                untagged -= sum(not region.contains(x, y) for x, y in spots)
            counts = said.get((key, detail), (0, 0, 0, 0, None))
            box = region or (None, None, None, None)
            rows.append(
                (card.name, card.photo_id, detail, category, statement, *box, *counts, untagged)
            )
    return rows


def _memory_checks(state: State, workshop: Row) -> Iterator[Block]:
    for number, check in enumerate(state.checks.values(), 1):
        only = state.games[check.games[0]] if len(check.games) == 1 else None
        rows = []
        for question in check.questions:
            card = state.cards[question.card]
            detail = state.detail(Tag(question.card, question.detail))
            if question.answered and detail is not None:
                about = (
                    card.name,
                    card.photo_id,
                    detail.id,
                    detail.category,
                    state.wording(question),
                )
                rows.append(
                    (number, *about, question.shown_true, question.said_yes, question.answered)
                )
        yield (*workshop, only and only.table, only and only.number), rows
