import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from facilitator import RuleError
from facilitator.rules import bluff
from facilitator.rules.bluff import Ruling


@pytest.mark.parametrize(
    ("challenger", "truth", "meant", "expected"),
    [
        (None, True, None, ("accepted", True, "honest", 1, 0)),
        (None, False, False, ("accepted", False, "honest", 1, 0)),
        (None, None, None, ("accepted", None, "honest", 1, 0)),
        (None, False, True, ("bluffed", False, "bluff", 2, 0)),
        (None, None, True, ("bluffed", False, "bluff", 2, 0)),
        (None, True, True, ("accepted", True, "bluff", 1, 0)),
        (3, False, True, ("caught", False, "bluff", -1, 1)),
        (3, False, False, ("caught", False, "honest", -1, 1)),
        (3, False, None, ("caught", False, None, -1, 1)),
        (3, True, None, ("vindicated", True, "honest", 2, -1)),
        (3, True, True, ("vindicated", True, "bluff", 2, -1)),
    ],
)
def test_scoring_table(challenger, truth, meant, expected):
    r = bluff.score(2, challenger, truth, meant)
    assert (r.outcome, r.truth, r.intent, r.speaker_points, r.challenger_points) == expected


def play_out(game, choose):
    rulings = []
    while True:
        rulings.append(choose(game))
        game = game.after(rulings[-1])
        if ending := game.ending(rulings[-1]):
            return game, ending, rulings


def true_statement(game):
    return game.rule(None, True, None)


def test_four_truthful_speakers_finish_on_turn_25():
    _, ending, rulings = play_out(bluff.start([1, 2, 3, 4, 5], judge=3), true_statement)
    assert [ruling.speaker for ruling in rulings[:5]] == [4, 5, 1, 2, 4]
    assert (len(rulings), ending) == (25, ("finished", (4,)))


def test_a_challenger_can_win():
    game = bluff.start([1, 2, 3], judge=1, target=1)
    ruling = game.rule(3, False, None)
    assert game.after(ruling).scores == {2: -1, 3: 1}
    assert game.after(ruling).ending(ruling) == ("finished", (3,))


def test_equal_turns_ignores_the_target_and_shares_a_tie():
    game = bluff.start([1, 2, 3], judge=2, target=1, turns_each=3)
    _, ending, rulings = play_out(game, true_statement)
    assert (len(rulings), ending) == (6, ("finished", (1, 3)))


def test_a_pass_uses_the_turn_and_a_void_does_not():
    game = bluff.start([1, 2, 3], judge=1, turns_each=1)
    assert game.after(Ruling(2, "void")).speaker == 2
    assert game.after(Ruling(2, "passed")).speaker == 3


def test_the_last_lap_ends_on_the_judges_right():
    game = bluff.start([1, 2, 3, 4], judge=2)._replace(last_lap=True)
    _, ending, rulings = play_out(game, true_statement)
    assert [ruling.speaker for ruling in rulings] == [3, 4, 1]
    assert ending.status == "cut_short"


def test_the_first_seat_has_the_advantage():
    rng = random.Random(1)

    def anything(game):
        truth = rng.random() < 0.66
        doubter = rng.choice([p for p in game.speakers if p != game.speaker])
        challenged = rng.random() < (0.11 if truth else 0.5)
        return game.rule(doubter if challenged else None, truth, not truth and rng.random() < 0.65)

    games = (play_out(bluff.start(range(5), judge=0), anything) for _ in range(1500))
    wins = Counter(ending.winners[0] for _, ending, _ in games)
    assert wins[1] / 1500 == pytest.approx(0.31, abs=0.04)
    assert wins[4] / 1500 == pytest.approx(0.20, abs=0.04)


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (lambda game: game.rule(1, True, None), "judge never"),
        (lambda game: game.rule(2, True, None), "own statement"),
        (lambda game: game.rule(9, True, None), "at this table"),
        (lambda game: game.rule(3, None, True), "needs a ruling"),
        (lambda game: bluff.start([1, 2], 1), "3 to 6"),
        (lambda game: bluff.start(range(7), 1), "3 to 6"),
        (lambda game: bluff.start([1, 2, 2], 1), "two seats"),
        (lambda game: bluff.start([1, 2, 3], 4), "judge must be"),
        (lambda game: bluff.start([1, 2, 3], 1, target=0), "target"),
        (lambda game: bluff.start([1, 2, 3], 1, turns_each=1.5), "turns each"),
    ],
)
def test_illegal_moves_say_what_is_wrong(move, message):
    with pytest.raises(RuleError, match=message):
        move(bluff.start([1, 2, 3], judge=1))


@given(st.integers(3, 6), st.sampled_from([None, 1, 2, 4]), st.randoms(use_true_random=False))
def test_any_game_keeps_the_rules(size, turns_each, rng):
    judge = rng.randrange(size)
    ending, rulings, game = None, [], bluff.start(range(size), judge, turns_each=turns_each)
    while ending is None and len(rulings) < 80:
        assert turns_each or max(game.scores.values()) < 7
        others = [player for player in game.speakers if player != game.speaker]
        ruling = game.rule(rng.choice([None, *others]), rng.random() < 0.6, rng.random() < 0.3)
        rulings.append(ruling)
        game = game.after(ruling)
        ending = game.ending(ruling)
    lap = [(judge + step) % size for step in range(1, size)]
    assert [ruling.speaker for ruling in rulings] == (lap * 80)[: len(rulings)]
    for player, score in game.scores.items():
        spoken = sum(r.speaker_points for r in rulings if r.speaker == player)
        assert score == spoken + sum(r.challenger_points for r in rulings if r.challenger == player)
    if turns_each:
        assert len(rulings) == turns_each * (size - 1)
    if ending:
        best = max(game.scores.values())
        assert ending.winners == tuple(p for p in sorted(lap) if game.scores[p] == best)
