import contextlib
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from facilitator import RuleError, load
from facilitator.analysis.frames import log_of
from facilitator.games.bluff import commands as bluff_moves
from facilitator.games.party import commands as party_moves
from facilitator.workshop import moves, people
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.naming import numbered
from facilitator.workshop.roles.part import table_view
from tests.support import bluff_sitting, party_game, room


@pytest.fixture
def ledger(room_of_eight):
    return room_of_eight


def choose(ledger, number):
    game = ledger.state.games[number]
    party_moves.choose_side(ledger, number, game.moves + 1, game.rules.card[0])


def test_two_annas_stay_two_people():
    assert numbered(["Anna", "anna", "Ben"], ["Anna (2)"]) == ["Anna", "anna (3)", "Ben"]
    assert numbered(["x" * 60] * 2)[1] == "x" * 56 + " (2)"


def test_renaming_keeps_history_and_undo_keeps_the_name(ledger, keyed_photos):
    bluff_sitting(ledger, keyed_photos[0])
    bluff_moves.rule(ledger, 1)
    bluff_moves.rule(ledger, 1)
    people.rename(ledger, 2, "Benedict")
    moves.undo(ledger, 1)
    assert list(load(ledger.path).turns.speaker) == ["Benedict"]
    with pytest.raises(RuleError, match="already a player"):
        people.rename(ledger, 3, "benedict")


def test_a_speaker_who_leaves_is_passed_over(ledger, keyed_photos):
    bluff_sitting(ledger, keyed_photos[0], turns_each=1)
    people.leave(ledger, 2)
    assert ledger.state.games[1].rules.speaker == 3
    bluff_moves.rule(ledger, 1)
    bluff_moves.rule(ledger, 1, bluff=True)
    assert ledger.state.games[1].ending == ("finished", (4,))


def test_a_table_with_one_speaker_left_ends(ledger, keyed_photos):
    bluff_sitting(ledger, keyed_photos[0], [(1, 2, 3)])
    people.leave(ledger, 3)
    assert ledger.state.games[1].status == "cut_short"


def test_a_speaker_takes_over_from_a_judge_who_left(ledger, keyed_photos):
    bluff_sitting(ledger, keyed_photos[0])
    people.leave(ledger, 1)
    bluff_moves.rule(ledger, 1)
    bluff_moves.hand_over(ledger, 1, 3)
    bluff_moves.rule(ledger, 1)
    turns = load(ledger.path).turns
    assert (list(turns.judge), list(turns.speaker)) == (["Ana", "Cy"], ["Ben", "Di"])


def test_a_latecomer_joins_the_party_from_the_next_round(ledger, keyed_photos):
    people.seat(ledger, [[1, 2, 3, 4], [5, 6, 7, 8]])
    number = party_game(ledger, keyed_photos)
    choose(ledger, number)
    eve = people.arrive(ledger, "Eve")
    with pytest.raises(RuleError, match="this round"):
        party_moves.vote(ledger, number, 1, eve, 1)
    party_moves.reveal(ledger, number)
    choose(ledger, number)
    party_moves.vote(ledger, number, 2, eve, 1)
    party_moves.reveal(ledger, number)
    assert ledger.state.games[number].rules.scores[eve] == 1


def test_a_vote_can_change_and_one_for_a_leaver_is_cast_again(ledger, keyed_photos):
    number = party_game(ledger, keyed_photos)
    choose(ledger, number)
    for voter, choice in ((1, 2), (1, 3), (2, 4), (4, 3)):
        party_moves.vote(ledger, number, 1, voter, choice)
    people.leave(ledger, 4)
    assert ledger.state.games[number].votes == {1: 3}


def test_undo_brings_back_the_votes_but_not_a_skipped_photo(ledger, keyed_photos):
    number = party_game(ledger, keyed_photos)
    game = ledger.state.games[number]
    party_moves.reveal(ledger, number, votes={1: 2})
    skipped = game.rules.card[0]
    party_moves.skip(ledger, number, None, skipped)
    moves.undo(ledger, number)
    assert (game.votes, game.rules.scores[1]) == ({1: 2}, 0)
    assert skipped not in game.rules.pile


@settings(max_examples=60)
@given(st.randoms(use_true_random=False))
def test_whatever_happens_in_the_room_a_reload_agrees(keyed_photos, rng):
    with tempfile.TemporaryDirectory() as folder, room(Path(folder) / "w", 8) as ledger:
        people.seat(ledger, [[1, 2, 3, 4], [5, 6, 7, 8]])
        bluff_sitting(ledger, keyed_photos[0], [(5, 6, 7, 8)], target=3)
        party_game(ledger, keyed_photos[:3], track=3)

        def someone():
            return rng.randint(1, len(ledger.state.players))

        def party():
            return ledger.state.games[2]

        happenings = [
            lambda: people.leave(ledger, someone()),
            lambda: people.come_back(ledger, someone()),
            lambda: people.arrive(ledger, f"Late {rng.randrange(9)}"),
            lambda: party_moves.set_voting_only(ledger, someone(), rng.random() < 0.5),
            lambda: moves.undo(ledger, rng.choice([1, 2])),
            lambda: moves.end(ledger, rng.choice([1, 2])),
            lambda: bluff_moves.rule(ledger, 1, truth=True, challenger=rng.choice([None, 6, 7])),
            lambda: bluff_moves.call_bluff(ledger, 1, None, False),
            lambda: bluff_moves.hand_over(ledger, 1, someone()),
            lambda: choose(ledger, 2),
            lambda: party_moves.vote(ledger, 2, party().moves + 1, someone(), someone()),
            lambda: party_moves.reveal(ledger, 2),
            lambda: party_moves.reveal(ledger, 2, votes={1: 2}),
            lambda: party_moves.skip(ledger, 2, None, rng.choice(party().rules.card)),
        ]
        with ledger.transaction():
            for _ in range(60):
                with contextlib.suppress(RuleError):
                    rng.choice(happenings)()
                assert party().rules.card
                assert table_view(ledger.state, party(), 0).standings
        with Ledger(ledger.path) as reloaded:
            for number, game in ledger.state.games.items():
                again = reloaded.state.games[number]
                assert (again.rules, again.ending) == (game.rules, game.ending)
            assert log_of([reloaded.state]).votes.equals(log_of([ledger.state]).votes)


def test_marking_someone_as_gone_can_be_taken_back_without_losing_a_turn(ledger, keyed_photos):
    bluff_sitting(ledger, keyed_photos[0], [(1, 2, 3)])
    bluff_moves.rule(ledger, 1)
    people.leave(ledger, 3)
    people.come_back(ledger, 3)
    game = ledger.state.games[1]
    assert (game.status, game.moves, game.rules.speaker) == ("playing", 1, 3)


def test_whoever_took_over_as_judge_never_speaks_again(ledger, keyed_photos):
    bluff_sitting(ledger, keyed_photos[0])
    bluff_moves.hand_over(ledger, 1, 2)
    people.leave(ledger, 2)
    people.come_back(ledger, 2)
    assert ledger.state.games[1].rules.speakers == (3, 4)


def test_a_latecomer_who_opts_out_and_steps_out_still_only_votes(ledger, keyed_photos):
    people.seat(ledger, [[1, 2, 3, 4], [5, 6, 7, 8]])
    number = party_game(ledger, keyed_photos)
    choose(ledger, number)
    eve = people.arrive(ledger, "Eve")
    party_moves.set_voting_only(ledger, eve, True)
    people.leave(ledger, eve)
    people.come_back(ledger, eve)
    party_moves.reveal(ledger, number)
    rules = ledger.state.games[number].rules
    assert (eve in rules.voters, eve in rules.candidates) == (True, False)
