import pytest

from tests.room.stage import Room


@pytest.fixture
def room(tmp_path):
    """Ana, Ben, Cy, Di and Eli at one table with a phone each; phones are on."""
    with Room(tmp_path / "day.sqlite") as running:
        yield running.open()
