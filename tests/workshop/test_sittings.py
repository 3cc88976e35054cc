import random

import pytest

from facilitator import RuleError
from facilitator.decks.folder import read_photo
from facilitator.games.bluff import commands as bluff_moves
from facilitator.games.bluff import memory_check
from facilitator.games.bluff.starting import BluffOptions
from facilitator.workshop import moves, people, planning, sittings
from facilitator.workshop.kinds import KINDS
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.moves import StaleMove
from facilitator.workshop.records import Tag
from tests.support import THINGS, bluff_sitting

TWO_TABLES = ((1, 2, 3, 4), (5, 6, 7, 8))


@pytest.fixture
def ledger(room_of_eight):
    return room_of_eight


def test_the_deadline_survives_a_pause_and_a_reload(ledger, keyed_photos):
    sitting = bluff_sitting(ledger, keyed_photos[0], study=True)
    clock = ledger.clock
    assert sitting.stage(clock.now + 999) == "ready"
    sittings.run_clock(ledger, sitting.id)
    clock.now += 20
    sittings.pause_clock(ledger, sitting.id)
    clock.now += 500
    for _ in range(2):  # a second tap must not restart it
        sittings.run_clock(ledger, sitting.id)
        clock.now += 10
    with Ledger(ledger.path) as reloaded:
        again = reloaded.state.sitting
        assert (again.stage(clock.now + 19), again.stage(clock.now + 20)) == ("study", "play")
    clock.now += 21
    sittings.pause_clock(ledger, sitting.id)
    assert sitting.stage(clock.now) == "play"


def test_the_photo_is_revealed_only_after_the_last_table(ledger, keyed_photos):
    people.set_mode(ledger, 2, "paper")
    sitting = bluff_sitting(ledger, keyed_photos[0], TWO_TABLES)
    moves.end(ledger, 1)
    with pytest.raises(RuleError, match="last table"):
        sittings.reveal(ledger, sitting.id)
    sittings.end_all(ledger, sitting.id)
    sittings.reveal(ledger, sitting.id)
    assert sitting.revealed
    assert ledger.state.games[2].awaits_sheet
    people.set_mode(ledger, 2, "judge")  # for the next game: this one stays done
    assert ledger.state.all_over(sitting)
    moves.undo(ledger, 1)
    assert not sitting.revealed
    moves.end(ledger, 1)
    assert not memory_check.available(ledger.state, sitting)  # the room has seen it again


def test_the_time_limit_finishes_the_lap(ledger, keyed_photos):
    bluff_sitting(ledger, keyed_photos[0], limit_seconds=60)
    for _ in range(4):
        bluff_moves.rule(ledger, 1)
    ledger.clock.now += 61
    bluff_moves.rule(ledger, 1)
    assert ledger.state.games[1].status == "playing"
    bluff_moves.rule(ledger, 1)
    assert ledger.state.games[1].ending == ("cut_short", (2, 3, 4))


def test_a_double_tap_scores_once(ledger, keyed_photos):
    bluff_sitting(ledger, keyed_photos[0])
    seen = ledger.state.games[1].revision
    bluff_moves.rule(ledger, 1, seen, truth=True)
    for move in (bluff_moves.rule, bluff_moves.pass_turn, moves.undo, moves.end):
        with pytest.raises(StaleMove):
            move(ledger, 1, seen)
    assert ledger.state.games[1].moves == 1


def test_a_bluff_called_after_the_turn_keeps_its_words_and_tag(ledger, keyed_photos):
    bluff_sitting(ledger, keyed_photos[0], target=2)
    bluff_moves.rule(ledger, 1, text="A yellow kite", tag=Tag(detail="kite"))
    bluff_moves.call_bluff(ledger, 1, None, truth=False)
    game = ledger.state.games[1]
    (turn,) = game.turns
    assert (turn.ruling.outcome, turn.text, turn.tag.detail) == ("bluffed", "A yellow kite", "kite")
    assert game.winners == (2,)
    with pytest.raises(RuleError):
        bluff_moves.call_bluff(ledger, 1, None, truth=False)


def test_a_turn_sent_in_three_parts(ledger, keyed_photos):
    bluff_sitting(ledger, keyed_photos[0])
    bluff_moves.declare(ledger, 1, 1, 2, "bluff")
    bluff_moves.challenge(ledger, 1, 1, 4)
    with pytest.raises(RuleError, match="Di challenged first"):
        bluff_moves.challenge(ledger, 1, 1, 3)
    bluff_moves.rule(ledger, 1, truth=False, bluff=False)
    (turn,) = ledger.state.games[1].turns
    assert (turn.ruling.intent, turn.ruling.challenger, turn.declared_before) == ("bluff", 4, True)
    with pytest.raises(StaleMove):
        bluff_moves.challenge(ledger, 1, 1, 4)


@pytest.mark.parametrize(
    ("judging", "judges"),
    [("rotate", [[1, 5], [2, 6], [3, 7]]), ("keep", [[1, 5]] * 3), ("trainer", [[9, 9]] * 3)],
)
def test_who_judges_the_next_game_and_on_which_photo(ledger, keyed_photos, judging, judges):
    rng, state = random.Random(1), ledger.state
    for expected in judges:
        photos, _ = planning.draw_photos(keyed_photos[:3], 1, sittings.seen_photos(state), rng)
        planning.start(
            ledger,
            KINDS["bluff"],
            BluffOptions(judging=judging),
            photos,
            state.sitting and state.sitting.id,
        )
        assert [game.judge for game in state.games_of(state.sitting)] == expected
        sittings.end_study(ledger, state.sitting.id)
        sittings.end_all(ledger, state.sitting.id)
    assert len(sittings.seen_photos(state)) == 3
    assert state.tables == [[1, 2, 3, 4], [5, 6, 7, 8]]


def test_a_damaged_photo_is_named_and_another_is_played(keyed_photos, tmp_path):
    broken = tmp_path / "broken.jpg"
    broken.write_bytes(keyed_photos[0].read_bytes()[:300])
    photos, problems = planning.draw_photos([broken, keyed_photos[1]], 2, set(), random.Random(1))
    assert [photo.name for photo in photos] == ["photo-2.jpg"]
    assert "broken.jpg" in problems[0]


def test_a_second_window_cannot_start_the_game_again(ledger, keyed_photos):
    photos = [read_photo(keyed_photos[0])]
    planning.start(ledger, KINDS["bluff"], BluffOptions(), photos, None)
    with pytest.raises(StaleMove):
        planning.start(ledger, KINDS["bluff"], BluffOptions(), photos, None)
    sittings.call_off(ledger, ledger.state.sitting.id)
    assert (ledger.state.games, ledger.state.sitting) == ({}, None)


def test_the_memory_check_is_balanced_and_prefers_what_nobody_said(ledger, keyed_photos):
    sitting = bluff_sitting(ledger, keyed_photos[0], TWO_TABLES)
    for game, thing in zip((1, 2, 1), THINGS, strict=False):
        bluff_moves.rule(ledger, game, tag=Tag(detail=thing))
    assert not memory_check.available(ledger.state, sitting)
    sittings.end_all(ledger, sitting.id)
    memory_check.start(ledger, sitting.id, seed=1)
    check = memory_check.running(ledger.state, sitting)
    assert {question.detail for question in check.questions} == {*THINGS[3:], "table"}
    assert sum(question.shown_true for question in check.questions) == 4
    with pytest.raises(RuleError, match="not for the judges"):
        memory_check.answer(ledger, check.id, 0, 5, True)
    memory_check.answer(ledger, check.id, 0, 2, True)
    memory_check.count_hands(ledger, check.id, 0, 3, 5)
    with pytest.raises(StaleMove):
        memory_check.count_hands(ledger, check.id, 0, 3, 5)
    assert (check.questions[0].said_yes, check.questions[0].answered, check.position) == (4, 6, 1)
    sittings.reveal(ledger, sitting.id)
    assert check.done
