import pytest

from facilitator.decks import sentence_model
from tests.analysis import rooms

NAMES = ["Sarah Johnson", "Sarah Jones", "Will White", "李明", "محمد الأحمد", "José Núñez"]


@pytest.fixture(autouse=True)
def words_alone(monkeypatch):
    monkeypatch.setattr(sentence_model, "load", lambda: None)


@pytest.fixture
def ledger(tmp_path):
    with rooms.create(tmp_path / "room.sqlite", NAMES) as ledger:
        yield ledger
