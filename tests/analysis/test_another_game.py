"""A game that has frames, and no findings, slides or part of the report."""

import random
from unittest import mock

import pytest

from facilitator import load, simulate
from facilitator.analysis import debrief
from facilitator.analysis.anonymity import Mask
from facilitator.documents.report import Report
from facilitator.games import registry
from facilitator.home import Home
from facilitator.workshop import sittings
from facilitator.workshop.kinds import KINDS, Options
from tests.analysis import rooms
from tests.console.driver import Driver
from tests.toy_game.frames import ToyFrames

NAMES = ["Will White", "María del Pilar Rodríguez", "李明"]


@pytest.fixture
def ledger(tmp_path):
    with mock.patch.dict(KINDS), rooms.create(tmp_path / "data" / "w.sqlite", NAMES) as opened:
        registry.register("tests.toy_game")
        with opened.transaction() as state:
            KINDS["toy"].start(opened, Options(), [state.present], [rooms.photo()])
            sittings.end_study(opened, state.sitting.id)
            simulate.play_game(opened, 1, random.Random(1))
        yield opened


def test_names_are_masked_in_columns_that_no_shell_knows(ledger, monkeypatch):
    columns = ToyFrames.columns["guesses"] | {"outcome": "str"}  # a code in Bluff, but not here
    row = "market.jpg", "id", NAMES[0], 1, "As 李明 said"
    monkeypatch.setattr(ToyFrames, "columns", {"guesses": columns})
    monkeypatch.setattr(ToyFrames, "rows", lambda *_: {"guesses": [row]})
    masked = Mask(ledger.state, names=False).log(load(ledger.path))
    assert masked.guesses[["player", "outcome"]].values.tolist() == [
        ["Player 1", "As [a player] said"]
    ]
    assert list(masked.scores["player"]) == ["Player 1", "Player 2", "Player 3"]


def test_its_debrief_has_every_phase_and_its_winners_and_no_other_games_words(ledger):
    slides = debrief.slides(ledger, names=True)
    assert tuple(dict.fromkeys(slide["phase"] for slide in slides)) == debrief.PHASES
    assert "winners-1" in [slide["id"] for slide in slides]
    assert not any(word in str(slides).lower() for word in ("bluff", "challenge", "vote"))


def test_its_report_counts_it_and_names_nobody(ledger):
    page = Report(ledger).html()
    assert "3 people played 1 game of How Many?" in page
    assert not any(words in page for words in (*NAMES, "Thiagi", "Picture Party"))


def test_the_charts_screen_opens(ledger, tmp_path):
    trainer = Driver(Home(tmp_path))
    trainer.console.loop.act(lambda: trainer.console.use(ledger, "analysis"))
    assert "No statements yet" in trainer.text
    trainer.app.close()
