import pytest

from facilitator import load
from facilitator.workshop import bluff_moves, erasure, memory_check, moves, notes, people
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.mentions import replace_mentions
from facilitator.workshop.records import Tag
from tests.decks.pictures import write_scenes
from tests.support import bluff_sitting

PEOPLE = {
    "José de Ruiz": "P1",
    "Anna (2)": "P2",
    "李明": "P3",
    "محمد": "P4",
    "A": "P5",
    "Ben": "P6",
}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("JOSE  DE RUIZ waves", "P1 waves"),
        ("Jose\u0301's hat, ruiz_2.jpg", "P1's hat, P1_2.jpg"),
        ("de facto, a banana for Anna", "de facto, a banana for P2"),
        ("我觉得李明说谎", "我觉得P3说谎"),
        ("ومحمد", "وP4"),
        ("Ben sat on a bench; ask A", "P6 sat on a bench; ask P5"),
    ],
)
def test_mentions(text, expected):
    assert replace_mentions(text, PEOPLE) == expected


def test_a_shared_first_name_points_to_neither():
    names = {"Anna Ruiz": "P1", "Anna Berg": "P2"}
    assert replace_mentions("Anna and Anna Berg", names) == "a player and P2"


def test_an_erased_name_is_in_no_byte_of_the_file(room_of_eight, tmp_path):
    ledger = room_of_eight
    people.rename(ledger, 2, "Zebedee Quill")
    (photo,) = write_scenes(tmp_path / "Zebedee", "zebedee-desk.jpg")
    key = "photo,category,statement,twin\n" + "".join(
        f"zebedee-desk.jpg,people,Zebedee {verb}.,Quill never {verb}.\n"
        for verb in ("sits", "nods")
    )
    (photo.parent / "details.csv").write_text(key, encoding="utf-8")
    ledger.set_desk("deck", str(photo.parent))
    sitting = bluff_sitting(ledger, photo)
    detail = ledger.state.details(1)[0].id
    bluff_moves.rule(ledger, 1, truth=True, text="ZEBEDEE is there", tag=Tag(detail=detail))
    bluff_moves.rule(ledger, 1, text="undone, but about Mr Quill")
    moves.undo(ledger, 1)
    moves.end(ledger, 1)
    memory_check.start(ledger, sitting.id, seed=1)
    notes.add_note(ledger, "commitment", "zebedee will ask first")
    people.rename(ledger, 2, "Xanthe")
    with Ledger(ledger.path) as other_window:
        assert erasure.erase_player(ledger, 2) == "Former player 2"
        other_window.sync()
        assert other_window.state.name(2) == "Former player 2"
    content = ledger.path.read_bytes().lower()
    assert [name for name in (b"zebedee", b"quill", b"xanthe") if name in content] == []
    log = load(ledger.path)
    assert list(log.turns.text) == ["Former player 2 is there"]
    assert (list(log.details.recalled), log.scores.score.sum()) == ([1, 0], 1)
    (check,) = ledger.state.checks.values()
    assert all("Former player 2" in ledger.state.wording(q) for q in check.questions)


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Zelda Quirk", "Zeldas hat, ZeldaQuirk, zeldaquirk", "Ps hat, P, P"),
        ("Sean O’Brien", "OBrien, Brien and O'Brien, o yes", "P, P and P, o yes"),
        ("Jürgen Søren", "Juergen, Jurgen, Soren", "P, P, P"),
        ("McDonald", "mcdonald or McDonald", "P or P"),
        ("王小明", "小明说", "P说"),
        ("김민수", "민수가", "P가"),
        ("Hi", "his hat", "his hat"),
    ],
)
def test_other_ways_to_write_a_name(name, text, expected):
    assert replace_mentions(text, {name: "P"}) == expected
