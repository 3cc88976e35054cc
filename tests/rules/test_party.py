from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from facilitator import RuleError
from facilitator.rules import party

GREEN, YELLOW, RED, BLUE, PINK = range(5)


@pytest.mark.parametrize("ties", party.TIES)
def test_the_rulebooks_example(ties):
    votes = {GREEN: RED, YELLOW: RED, RED: RED, BLUE: GREEN, PINK: BLUE}
    game = party.start(range(5), [10, 11], ties=ties)
    after = game.after(game.reveal(10, votes))
    assert after.scores == {GREEN: 1, YELLOW: 1, RED: 1, BLUE: 0, PINK: 0}


@pytest.mark.parametrize(
    ("ties", "moved"), [("voters", (0, 1, 2, 3)), ("leaders", (0, 4)), ("nobody", ())]
)
def test_tied_votes(ties, moved):
    game = party.start(range(5), [10], ties=ties)
    assert game.reveal(10, {0: 4, 1: 4, 2: 0, 3: 0}).moved == moved


@pytest.mark.parametrize("ties", party.TIES)
def test_nobody_moves_when_all_abstain(ties):
    assert party.start(range(3), [10], ties=ties).reveal(10, {}).moved == ()


def test_pawns_that_arrive_together_share_the_win():
    game = party.start(range(3), [10], track=1)
    assert game.after(game.reveal(10, {0: 1, 2: 1, 1: 0})).ending() == ("finished", (0, 2))


def test_the_side_not_chosen_goes_to_the_back():
    game = party.start(range(3), [10, 11, 12, 13])
    after = game.after(game.reveal(11, {}))
    assert (game.card, after.pile, game.drawer, after.drawer) == ((10, 11), (12, 13, 10), 0, 1)


def test_someone_who_only_votes_cannot_be_voted_for_but_can_move():
    game = party.start(range(3), [10], voting_only=[2])
    assert game.reveal(10, {2: 0, 1: 0}).moved == (1, 2)
    with pytest.raises(RuleError, match="can be voted for"):
        game.reveal(10, {0: 2})


@pytest.mark.parametrize(
    "settings",
    [{"seats": range(2)}, {"seats": range(11)}, {"pile": []}, {"track": 0}, {"ties": "coin"}],
)
def test_bad_settings(settings):
    with pytest.raises(RuleError):
        party.start(**{"seats": range(4), "pile": [10]} | settings)


@given(
    st.integers(3, 10),
    st.integers(1, 7),
    st.sampled_from(party.TIES),
    st.randoms(use_true_random=False),
)
def test_any_game_keeps_the_rules(size, photos, ties, rng):
    game, shown = party.start(range(size), range(photos), track=5, ties=ties), []
    while game.ending() is None and len(shown) < 25:
        assert game.drawer == len(shown) % size
        votes = {voter: rng.choice([None, *range(size)]) for voter in range(size)}
        shown.append(rng.choice(game.card))
        after = game.after(game.reveal(shown[-1], votes))
        counts = Counter(vote for vote in votes.values() if vote is not None)
        top = {player for player in counts if counts[player] == max(counts.values())}
        movers = {voter for voter in votes if votes[voter] in top}
        if len(top) > 1 and ties != "voters":
            movers = top if ties == "leaders" else set()
        assert after.scores == {p: space + (p in movers) for p, space in game.scores.items()}
        game = after
    for start in range(0, len(shown), photos):
        cycle = shown[start : start + photos]
        assert len(set(cycle)) == len(cycle)
