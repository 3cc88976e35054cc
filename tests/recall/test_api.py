import pytest

from facilitator import Deck, RuleError, Workshop, analysis, load
from tests.decks.pictures import write_scenes
from tests.recall.conftest import NAMES

SARAH, OTHER_SARAH, WILL, LI = NAMES[:4]


@pytest.fixture
def workshop(tmp_path):
    with Workshop.create(tmp_path / "w.sqlite", NAMES) as workshop:
        yield workshop


@pytest.fixture
def game(workshop, keyed_photos):
    game = workshop.start_recall(NAMES[:4], photos=keyed_photos[:1])
    game.end_study()
    return game


def lines(tmp_path, *columns):
    frame = load(tmp_path / "w.sqlite").recollections[list(columns)]
    return [tuple(row) for row in frame.astype(object).fillna("-").to_numpy()]


def test_lines_are_kept_in_order_and_matched_at_the_end(game, tmp_path):
    game.write(SARAH, ["a blue teapot", "  the\nclock "])
    game.write(LI, "teapot")
    game.write(SARAH, ["a giraffe"])
    game.end()
    assert lines(tmp_path, "player", "order", "text", "detail", "matched_by", "truth") == [
        (SARAH, 1, "a blue teapot", "teapot", "words", "-"),
        (SARAH, 2, "the clock", "clock", "words", "-"),
        (LI, 1, "teapot", "teapot", "words", "-"),
        (SARAH, 3, "a giraffe", "-", "-", "-"),
    ]
    assert (game.finished, game.winners, game.scores) == (True, [], {})
    scores = load(tmp_path / "w.sqlite").scores
    assert set(scores.role) == {"player"} and scores.score.isna().all() and not scores.won.any()


def test_only_a_slip_is_taken_outside_the_writing_time(workshop, keyed_photos, tmp_path):
    game = workshop.start_recall([WILL], photos=keyed_photos[:1])
    with pytest.raises(RuleError, match="still study time"):
        game.write(WILL, ["a lamp"])
    game.end_study()
    game.end()
    with pytest.raises(RuleError, match="photo is back"):
        game.write(WILL, ["a lamp"])
    game.write(WILL, ["a lamp"], slip=True)
    assert lines(tmp_path, "detail", "slip") == [("lamp", True)]


@pytest.mark.parametrize(
    ("player", "written", "cause"),
    [
        (SARAH, ["fine", "x" * 121], "120 characters at most"),
        (SARAH, ["thing"] * 31, "30 lines at most"),
        (SARAH, ["fine", " "], "cannot be empty"),
        (SARAH, ["fine", 7], "must be text"),
        (SARAH, None, "as a list"),
        (NAMES[5], ["fine"], "not playing in this game"),
    ],
)
def test_a_refused_list_stores_nothing(game, tmp_path, player, written, cause):
    with pytest.raises(RuleError, match=cause):
        game.write(player, written)
    assert lines(tmp_path, "text") == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"write_seconds": -1}, "seconds"), ({"photos": []}, "one photo"), ({"table": 0}, "whole")],
)
def test_a_bad_start_is_refused(workshop, keyed_photos, change, cause):
    with pytest.raises(RuleError, match=cause):
        workshop.start_recall(NAMES, **{"photos": keyed_photos[:1]} | change)
    assert workshop.games == []


def test_undo_reopens_and_then_takes_back_a_line(game, tmp_path):
    game.write(SARAH, ["a drum", "a kite"])
    game.end()
    game.undo()
    game.undo()
    game.write(SARAH, ["a globe"])
    assert lines(tmp_path, "order", "text") == [(1, "a drum"), (2, "a globe")]


def test_marks_and_corrections(game, tmp_path):
    game.write(WILL, ["a yellow teapot", "a fiddle", "a lamp"])
    with pytest.raises(RuleError, match="once the photo is back"):
        game.mark(WILL, 1, "wrong")
    game.end()
    game.mark(WILL, 1, "wrong")
    game.mark(WILL, 2, "right", detail="violin")
    game.mark(WILL, 3, "absent")
    assert lines(tmp_path, "detail", "matched_by", "truth") == [
        ("teapot", "trainer", False),
        ("violin", "trainer", True),
        ("not in the photo", "trainer", False),
    ]
    for order, verdict, detail in ((4, "right", None), (1, "true", None), (1, None, "cow")):
        with pytest.raises(RuleError):
            game.mark(WILL, order, verdict, detail=detail)


def test_a_key_written_afterwards_reaches_the_lines(workshop, tmp_path):
    (photo,) = write_scenes(tmp_path / "deck", "yard.jpg")
    game = workshop.start_recall(NAMES, photos=[photo])
    game.end_study()
    game.write(WILL, ["a forklift"])
    game.end()
    assert "No line is tied" in analysis.findings.noticed(load(tmp_path / "w.sqlite")).text
    key = "photo,id,statement\nyard.jpg,truck,A forklift is parked.\nyard.jpg,oil,Oil is spilt."
    (tmp_path / "deck" / "details.csv").write_text(key, "utf-8")
    assert workshop.use_keys(Deck(tmp_path / "deck")) == 1
    table = analysis.findings.noticed(load(tmp_path / "w.sqlite")).table
    assert table[["detail", "k", "n"]].to_numpy().tolist() == [["truck", 1, 1], ["oil", 0, 1]]


def test_erasing_reaches_the_lines(game, workshop, tmp_path):
    game.write(SARAH, ["Will White has such a clock"])
    game.write(WILL, ["a clock"])
    game.end()
    workshop.erase(WILL)
    assert WILL.encode() not in (tmp_path / "w.sqlite").read_bytes()
    assert lines(tmp_path, "player", "detail")[1] == ("Former player 3", "clock")
