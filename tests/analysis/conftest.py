import pytest

from tests.analysis import rooms


@pytest.fixture
def ledger(tmp_path):
    """Ana, Ben, Cy and Di, before any game."""
    with rooms.create(tmp_path / "monday.sqlite") as opened:
        yield opened
