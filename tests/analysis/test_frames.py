import random

import pandas as pd
import pytest

from facilitator import load, simulate
from facilitator.analysis.frames import frame_columns, log_of
from facilitator.decks.model import Region
from facilitator.games.bluff import commands as bluff_moves
from facilitator.games.bluff import memory_check, review
from facilitator.games.bluff.records import Checks
from facilitator.games.party import commands as party_moves
from facilitator.workshop import moves, notes, people
from facilitator.workshop.records import OTHER, SPOT
from tests.analysis import rooms
from tests.analysis.rooms import say
from tests.support import name_detail

BEN, CY, DI = 2, 3, 4


def rows(frame, *columns):
    return [
        tuple(None if pd.isna(cell) else cell for cell in row)
        for row in frame[list(columns)].itertuples(index=False)
    ]


def test_turns_keep_truth_and_intent_apart_from_the_points(ledger):
    (game,) = rooms.start(ledger)
    say(ledger, game, "cat", truth=True, text="A cat")
    say(ledger, game, truth=False, challenger=DI)
    bluff_moves.pass_turn(ledger, game)
    bluff_moves.void(ledger, game)
    say(ledger, game, spot=(0.25, 0.5), bluff=True)
    say(ledger, game)
    say(ledger, game, truth=True)
    moves.undo(ledger, game)
    turns = load(ledger.path).turns
    assert rows(turns, "turn", "speaker", "outcome", "truth", "intent", "challenger") == [
        (1, "Ben", "accepted", True, "honest", None),
        (2, "Cy", "caught", False, None, "Di"),
        (3, "Di", "passed", None, None, None),
        (4, "Ben", "void", None, None, None),
        (5, "Ben", "bluffed", False, "bluff", None),
        (6, "Cy", "accepted", None, "honest", None),
    ]
    assert rows(turns, "speaker_points", "challenger_points")[:2] == [(1, 0), (-1, 1)]
    assert rows(turns, "text", "detail", "category", "x")[::4] == [
        ("A cat", "cat", "object", None),
        (None, SPOT, None, 0.25),
    ]
    assert set(rows(turns, "workshop", "workshop_name", "judge", "photo", "photo_id")) == {
        (ledger.state.uuid, "Monday group", "Ana", "market.jpg", "id-market.jpg")
    }
    assert turns["at"][0].timestamp() == pytest.approx(ledger.state.games[1].turns[0].at, abs=1e-3)


def test_a_rename_and_a_review_edit_reach_earlier_turns(ledger):
    (game,) = rooms.start(ledger)
    say(ledger, game)
    people.rename(ledger, BEN, "Benedict")
    review.set_truth(ledger, game, ledger.state.games[game].turns[0].id, False)
    assert rows(load(ledger.path).turns, "speaker", "truth", "speaker_points") == [
        ("Benedict", False, 1)
    ]


def test_scores_have_the_judge_without_a_score(ledger):
    (game,) = rooms.start(ledger)
    say(ledger, game, truth=True, challenger=CY)
    assert set(load(ledger.path).scores["status"]) == {"playing"}
    moves.end(ledger, game)
    assert rows(load(ledger.path).scores, "player", "seat", "role", "score", "won", "status") == [
        ("Ana", 1, "judge", None, False, "cut_short"),
        ("Ben", 2, "player", 2, True, "cut_short"),
        ("Cy", 3, "player", -1, False, "cut_short"),
        ("Di", 4, "player", 0, False, "cut_short"),
    ]


@pytest.mark.parametrize("seed", range(5))
def test_scores_agree_with_the_rules(ledger, seed):
    rooms.play_everything(ledger, seed=seed)
    scores, state = load(ledger.path).scores.dropna(), ledger.state
    assert rows(scores, "game", "player", "score") == [
        (game.number, state.name(player), score)
        for game in state.games.values()
        for player, score in game.rules.scores.items()
    ]


def test_a_paper_game_is_in_no_frame_until_its_sheet_comes(ledger):
    people.set_mode(ledger, 1, "paper")
    rooms.start(ledger)
    log = load(ledger.path)
    assert log.scores.empty
    assert log.details.empty


def test_votes_are_of_revealed_rounds_only(ledger):
    game = rooms.start_party(ledger)
    party_moves.reveal(ledger, game, votes={1: BEN, BEN: BEN, CY: DI})
    party_moves.next_round(ledger, game, 2)
    party_moves.choose_side(ledger, game, 2, ledger.state.games[game].rules.card[0])
    party_moves.vote(ledger, game, 2, BEN, CY)
    assert rows(load(ledger.path).votes, "round", "voter", "vote", "moved", "candidates") == [
        (1, "Ana", "Ben", True, 4),
        (1, "Ben", "Ben", True, 4),
        (1, "Cy", "Di", False, 4),
        (1, "Di", None, False, 4),
    ]


def test_details_count_each_status(ledger):
    (game,) = rooms.start(ledger)
    say(ledger, game, OTHER, truth=True)
    say(ledger, game, "cat", truth=True)
    say(ledger, game, "cat", truth=False)
    say(ledger, game, "door", bluff=True)
    say(ledger, game, "door")
    say(ledger, game, "door", truth=False, challenger=BEN)
    bluff_moves.pass_turn(ledger, game)
    name_detail(ledger, 1, "A lamp is lit.", "object", Region(0, 0, 0.1, 0.1))
    counts = "recalled", "misreported", "bluffed", "unclear", "first_turn", "untagged"
    assert rows(load(ledger.path).details, "statement", *counts) == [
        ("A cat sleeps.", 1, 1, 0, 0, 2, 0),
        ("The door is blue.", 0, 0, 1, 2, 4, 0),
        ("There are 3 cups.", 0, 0, 0, 0, None, 0),
        ("The sign says OPEN.", 0, 0, 0, 0, None, 0),
        ("A lamp is lit.", 0, 0, 0, 0, None, 0),
    ]


def test_untagged_counts_what_may_have_been_about_a_detail(ledger):
    (game,) = rooms.start(ledger, rooms.photo(), rooms.photo("other.jpg"))
    say(ledger, game, truth=True)  # about either photo
    bluff_moves.rule(ledger, game, truth=True, tag=rooms.Tag(1, None, 0.15, 0.15))  # on the cat
    log = load(ledger.path)
    assert list(log.details["untagged"]) == [1] * 8
    assert list(log.details["guessed"]) == [1, 0, 0, 0, 0, 0, 0, 0]
    assert rows(log.turns, "photo") == [(None,), ("market.jpg",)]


@pytest.mark.parametrize(("tables", "where"), [(1, (1, 1)), (2, (None, None))])
def test_a_check_belongs_to_a_table_or_to_the_room(tmp_path, tables, where):
    with rooms.create(tmp_path / "w", simulate.NAMES[: 4 * tables]) as ledger:
        for game in rooms.start(ledger, tables=tables):
            simulate.play_game(ledger, game, random.Random(1))
        memory_check.start(ledger, ledger.state.sitting.id, seed=1)
        (check,) = ledger.state.own(Checks).values()
        memory_check.count_hands(ledger, check.id, 0, 2, 3)
        asked = check.questions[0]
        columns = "table", "game", "detail", "shown_true", "said_yes", "answered"
        assert rows(log_of([ledger.state]).memory_checks, *columns) == [
            (*where, asked.detail, asked.shown_true, 2, 3)
        ]


def test_empty_frames_are_like_full_ones(ledger):
    empty = load(ledger.path)
    rooms.play_everything(ledger)
    rooms.write_down(ledger, {1: ["a cat"]})
    notes.add_note(ledger, "takeaway", "Look twice")
    full = load(ledger.path)
    for name, columns in frame_columns().items():
        assert getattr(empty, name).empty
        assert not getattr(full, name).empty
        for log in (empty, full):
            assert getattr(log, name).dtypes.astype(str).to_dict() == columns
