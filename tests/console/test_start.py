"""The start screen: saying what a list means, and opening a saved copy."""

import pytest

from facilitator.console import library
from facilitator.home import Home
from facilitator.workshop import people
from facilitator.workshop.ledger import Ledger
from tests.console.driver import Driver

THREE = ["Ana Ruiz", "Will White", "Marta Sala"]
LIST = b"Name,Badge,Team\nAna Ruiz,Annie,A\nWill White,Bill,A\nMarta Sala,Mar,B\nRoom 4,,"


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home")


def players(trainer):
    return [player.name for player in trainer.state.players.values()]


def test_another_column_is_picked_and_typed_names_stay(home):
    trainer = Driver(home)
    trainer.fill("Names", "Bo, Cy")
    trainer.fire("file", "list.csv", LIST)
    assert "Name Guess Ana Ruiz" in trainer.text
    trainer.pick("Guess")
    trainer.pick("Badge")
    trainer.tap("Continue")
    assert players(trainer) == ["Bo", "Cy", "Annie", "Bill", "Mar"]


def test_a_name_taken_out_stays_out_when_one_is_brought_in(home):
    trainer = Driver(home)
    trainer.fire("file", "list.csv", LIST)
    trainer.fill("Names", "Ana Ruiz\nMarta Sala")
    trainer.pick("Room 4")
    trainer.tap("Continue")
    assert players(trainer) == ["Ana Ruiz", "Marta Sala", "Room 4"]


def test_latecomers_columns_are_picked_too(home):
    trainer = Driver(home)
    trainer.fill("Names", "\n".join(THREE))
    trainer.tap("Continue", "People")
    trainer.fill("Names", "Bo\tCy\nDi\tEd")
    trainer.fill("Each of these columns has different people", True)
    trainer.tap("Add to the room")
    assert players(trainer)[3:] == ["Bo", "Di", "Cy", "Ed"]


def test_a_later_list_adds_only_those_who_are_new(home):
    trainer = Driver(home)
    trainer.fill("Names", "\n".join(THREE))
    trainer.tap("Continue", "People")
    trainer.fire("file", "list.csv", LIST + b"\nBo King,Bo,B")
    trainer.tap("Leave out those who are here already", "Add to the room")
    assert players(trainer) == [*THREE, "Bo King"]


@pytest.mark.parametrize(
    ("answer", "names"),
    [
        ("Two people", ["Ana", "Ben", "Cy", "Di", "Ed", "Flo"]),
        ("One: Ben Ana", ["Ben Ana", "Di Cy", "Flo Ed"]),
        ("One: Ana Ben", ["Ana Ben", "Cy Di", "Ed Flo"]),
        ("One: Ana", ["Ana", "Cy", "Ed"]),
    ],
)
def test_the_trainer_says_what_a_comma_means(home, answer, names):
    trainer = Driver(home)
    trainer.fill("Names", "Ana, Ben\nCy, Di\nEd, Flo")
    trainer.tap(answer, "Continue")
    assert players(trainer) == names


def test_the_trainer_says_which_spelling_is_right(home):
    trainer = Driver(home)
    trainer.fire("file", "list.txt", "Jana Peřina\nBo\nCy".encode("cp1250"))
    trainer.tap("Peřina", "Continue")
    assert players(trainer) == ["Jana Peřina", "Bo", "Cy"]


def saved(home):
    with library.create(home, "Spring", THREE) as ledger:
        ledger.save_copy(home.output / "Spring.sqlite")
    return ledger.path, home.output / "Spring.sqlite"


def arrive(path, name):
    with Ledger(path) as ledger:
        people.arrive(ledger, name)


def opening(home):
    trainer = Driver(home)
    trainer.tap("Open a saved copy")
    return trainer


def test_a_copy_from_a_stick_never_replaces_a_workshop_of_the_same_name(home, tmp_path):
    _, copy = saved(Home(tmp_path / "other"))
    library.create(home, "Spring", ["Bo", "Cy", "Di"]).close()
    before = (home.data / "Spring.sqlite").read_bytes()
    trainer = opening(home)
    trainer.fire("file", "Spring.sqlite", copy.read_bytes())
    assert players(trainer) == THREE
    assert "as Spring-2.sqlite" in trainer.text
    assert (home.data / "Spring.sqlite").read_bytes() == before


@pytest.mark.parametrize(
    ("here", "there", "said", "files"),
    [
        ("", "", "just as in the copy", 1),
        ("", "Cy", "the copy goes further", 2),
        ("Bo", "Cy", "Each has what the other lacks", 2),
    ],
)
def test_a_copy_of_a_workshop_that_is_here(home, here, there, said, files):
    paths = saved(home)
    for path, name in zip(paths, (here, there), strict=True):
        if name:
            arrive(path, name)
    before = [path.read_bytes() for path in paths]
    trainer = opening(home)
    trainer.pick("Spring")
    assert said in trainer.text
    assert players(trainer) == THREE + [there] * bool(there)
    assert len(library.files(home)) == files
    assert [path.read_bytes() for path in paths] == before


@pytest.mark.parametrize(
    ("answer", "count"), [("Open the later one", 4), ("Keep both, and open the older copy", 3)]
)
def test_an_older_copy_asks_first(home, answer, count):
    arrive(saved(home)[0], "Bo")
    trainer = opening(home)
    trainer.pick("Spring")
    assert "already here as Spring.sqlite" in trainer.text
    trainer.tap(answer)
    assert len(players(trainer)) == count


def test_a_file_that_is_no_whole_workshop_leaves_nothing_behind(home, tmp_path):
    whole = saved(Home(tmp_path / "other"))[1].read_bytes()
    trainer = opening(home)
    for content, cause in ((b"Ana, Ben" * 99, "not a workshop"), (whole[:-5000], "damaged")):
        with pytest.raises(AssertionError, match=cause):  # the driver's word for a red banner
            trainer.fire("file", "Spring.sqlite", content)
    assert library.files(home) == []
