"""A simulated workshop as format 1 saved it. Never write it again: every version must open it."""

import shutil
from pathlib import Path

import pytest

from facilitator import Workshop, load
from facilitator.workshop import party_moves
from facilitator.workshop.ledger import Ledger

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1.sqlite"


@pytest.fixture
def old(tmp_path):
    return Path(shutil.copy(FIXTURE, tmp_path))


def rows(frame, *columns):
    return [tuple(row) for row in frame[list(columns)].astype(object).fillna("-").to_numpy()]


def test_format_1_loads_whole(old):
    log = load(old)
    assert rows(log.turns, "judge", "speaker", "outcome", "truth", "intent", "text") == [
        ("Ana", "Benedict", "accepted", True, "honest", "=1+1 teapots"),
        ("Ana", "李", "caught", False, "bluff", "-"),
        ("Ana", "محمد", "void", "-", "-", "-"),
        ("Ana", "محمد", "passed", "-", "-", "-"),
        ("Eve", "Benedict", "bluffed", False, "bluff", "-"),
        ("Fay", "Gil", "accepted", True, "honest", "A lamp"),
        ("Fay", "Former player 8", "caught", False, "honest", "A cat"),
    ]
    assert rows(log.votes, "voter", "vote", "moved") == [
        ("Ana", "Benedict", True),
        ("Benedict", "Benedict", True),
        ("李", "Ana", False),
        ("محمد", "-", False),
    ]
    assert rows(log.memory_checks, "said_yes", "answered") == [(3, 5)]
    assert set(log.details.query("bluffed > 0").statement) == {
        "The kite is blue.",
        "There is a dog.",
    }
    assert old.read_bytes() == FIXTURE.read_bytes()


def test_format_1_plays_on_from_the_middle_of_a_round(old):
    with Ledger(old) as ledger:
        assert [note.text for note in ledger.state.notes.values()] == [
            "Former player 8 says: check first"
        ]
        assert all(ledger.image(card).startswith(b"\xff\xd8") for card in ledger.state.cards)
        party_moves.reveal(ledger, 3)
    with Workshop.open(old) as workshop:
        first, on_paper, party = workshop.games
        assert (first.winners, on_paper.scores) == (["Benedict"], {"Gil": 2, "Former player 8": -1})
        assert party.scores == {"Ana": 1, "Benedict": 1, "李": 1, "محمد": 0, "Late": 0}
