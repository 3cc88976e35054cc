import pytest

from tests.workshop.day import Day


@pytest.fixture
def day(tmp_path):
    day = Day(tmp_path / "day.sqlite")
    with day.ledger:
        yield day
