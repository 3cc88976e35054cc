import pytest

from tests.support import make_deck, room


@pytest.fixture(scope="session")
def keyed_photos(tmp_path_factory):
    return make_deck(tmp_path_factory.mktemp("deck"), 5)


@pytest.fixture
def room_of_eight(tmp_path):
    with room(tmp_path / "room.sqlite", 8) as ledger:
        yield ledger
