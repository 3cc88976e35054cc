"""A key that is written or changed after a game reaches that game."""

import pytest

from facilitator import Deck, RuleError, Workshop, load
from facilitator.decks import editing
from facilitator.decks.model import Detail, Entry, Region
from facilitator.games.bluff import review
from facilitator.workshop import placing
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import Tag
from tests.decks.pictures import write_scenes

NAMES = ["Ana Ruiz", "Ana Lopez", "Will White", "李明"]
SHELF = Detail("shelf", "storage", "A steel shelf", "", Region(0, 0, 0.5, 0.5))
LADDER = Detail("ladder", "hazard", "A ladder blocks the exit", "", Region(0.1, 0.1, 0.1, 0.1))
HELMET = Detail("helmet", "PPE", "A yellow helmet lies on the floor")


@pytest.fixture
def photo(tmp_path):
    return write_scenes(tmp_path / "deck", "warehouse.jpg")[0]


@pytest.fixture
def workshop(tmp_path):
    with Workshop.create(tmp_path / "day.sqlite", NAMES) as opened:
        yield opened


def start(workshop, *photos):
    return workshop.start_bluff(NAMES, judge="Ana Ruiz", photos=photos, study_seconds=0, target=99)


def write_key(photo, *details):
    editing.save_entries(photo, [Entry(detail, critical=detail is LADDER) for detail in details])


def tags(workshop):
    turns = load(workshop._ledger.path).turns.astype(object).fillna("-")
    return list(zip(turns.detail, turns.matched_by, strict=True))


@pytest.fixture
def played(workshop, photo):
    game = start(workshop, photo)
    game.play(truth=True, spot=(0.15, 0.15))
    game.play(truth=True, spot=(0.4, 0.4))
    game.play(truth=False, bluff=True, text="there was a red helmet")
    game.play(truth=True, spot=(0.9, 0.9))
    game.play(truth=True, text="the ladder", detail="whole picture")
    game.play(truth=True)
    write_key(photo, SHELF, LADDER, HELMET)
    return game


def test_spots_go_to_the_smallest_box_and_words_to_their_match(workshop, photo, played):
    before, scores = load(workshop._ledger.path).turns, played.scores
    assert workshop.use_keys(Deck(photo.parent)) == 3
    assert tags(workshop) == [
        ("ladder", "spot"),
        ("shelf", "spot"),
        ("helmet", "words"),
        ("tapped spot", "-"),
        ("whole picture", "judge"),
        ("-", "-"),
    ]
    log = load(workshop._ledger.path)
    unchanged = ["truth", "intent", "speaker_points", "x", "y"]
    assert log.turns[unchanged].equals(before[unchanged]) and played.scores == scores
    details = log.details.set_index("detail")
    assert details.critical.to_dict() == {"shelf": False, "ladder": True, "helmet": False}
    assert (details.category.helmet, details.bluffed.helmet, details.guessed.sum()) == ("PPE", 1, 3)


def test_using_the_same_key_again_stores_nothing(workshop, photo, played):
    workshop.use_keys(photo.parent)
    seq = workshop._ledger.state.seq
    assert (workshop.use_keys(photo.parent), workshop._ledger.state.seq) == (0, seq)


def test_a_changed_key_moves_guesses_and_leaves_a_persons_tag_with_its_detail(
    workshop, photo, played
):
    workshop.use_keys(photo.parent)
    with Ledger(workshop._ledger.path) as ledger:
        review.set_tag(ledger, 1, ledger.state.games[1].turns[2].id, Tag(detail="helmet"))
    for gone in ("ladder", "helmet"):
        editing.delete_detail(photo, gone)
    workshop.use_keys(photo.parent)
    assert tags(workshop)[:3] == [("shelf", "spot"), ("shelf", "spot"), ("helmet", "trainer")]
    assert list(load(workshop._ledger.path).details.detail) == ["shelf", "helmet"]


def test_it_is_undone_whole_but_for_what_a_person_has_confirmed(workshop, photo, played):
    before = tags(workshop)
    workshop.use_keys(photo.parent)
    workshop.undo_keys()
    assert tags(workshop) == before and load(workshop._ledger.path).details.empty
    with pytest.raises(RuleError, match="No key"):
        workshop.undo_keys()

    workshop.use_keys(photo.parent)
    with Ledger(workshop._ledger.path) as ledger:
        first = placing.guessed([ledger.state.games[1]], doubtful=False)[1][:1]
        placing.place(ledger, {1: first})
    workshop.undo_keys()
    assert tags(workshop) == [("ladder", "trainer"), *before[1:]]
    assert list(load(workshop._ledger.path).details.detail) == ["ladder"]


def test_a_renamed_photo_is_found_and_a_namesake_is_not(workshop, photo, played, tmp_path):
    other = write_scenes(tmp_path / "other", "warehouse.jpg", first_seed=9)[0]
    write_key(other, SHELF)
    assert workshop.use_keys(other.parent) == 0
    write_key(renamed := photo.rename(photo.with_name("склад.jpg")), SHELF)
    assert workshop.use_keys(renamed.parent) == 2
    assert set(load(workshop._ledger.path).details.photo) == {"warehouse.jpg"}


def test_a_spot_on_a_photo_with_a_key_is_placed_at_once_and_undone_with_its_turn(workshop, photo):
    write_key(photo, SHELF, LADDER)
    game = start(workshop, photo)
    game.play(truth=True, spot=(0.15, 0.15))
    game.play(truth=True, spot=(0.15, 0.15), detail="shelf")
    game.play(truth=True, spot=(0.4, 0.4))
    game.undo()
    assert tags(workshop) == [("ladder", "spot"), ("shelf", "judge")]


@pytest.mark.parametrize("spot", [(1.2, 0.5), (0.5,), "ab", 3, (float("nan"), 0), ("0.1", "0.2")])
def test_a_spot_off_the_photo_is_refused(workshop, photo, spot):
    game = start(workshop, photo)
    with pytest.raises(RuleError, match="spot"):
        game.play(truth=True, spot=spot)
    assert tags(workshop) == []


def test_with_two_photos_words_find_their_photo_and_a_spot_must_name_it(workshop, photo, tmp_path):
    second = write_scenes(photo.parent, "yard.jpg", first_seed=5)[0]
    game = start(workshop, photo, second)
    with pytest.raises(RuleError, match="which photo"):
        game.play(truth=True, spot=(0.15, 0.15))
    game.play(truth=True, spot=(0.15, 0.15), photo="yard.jpg")
    game.play(truth=True, text="a helmet")
    write_key(photo, LADDER)
    write_key(second, HELMET)
    workshop.use_keys(photo.parent)
    assert tags(workshop) == [("tapped spot", "-"), ("helmet", "words")]
    assert list(load(workshop._ledger.path).turns.photo) == ["yard.jpg"] * 2


def test_the_model_finds_what_words_do_not(workshop, photo, model):
    start(workshop, photo).play(truth=True, text="собака")
    write_key(photo, SHELF, Detail("dog", "object", "A dog"))
    workshop.use_keys(photo.parent)
    assert tags(workshop) == [("dog", "model")]


def test_erasing_reaches_a_later_key_and_keeps_its_tags(workshop, photo):
    start(workshop, photo).play(truth=True, spot=(0.15, 0.15))
    his = LADDER._replace(id="", statement="The coat of Will White")
    editing.save_entries(photo, [Entry(his, critical=True)])
    workshop.use_keys(photo.parent)
    workshop.erase("Will White")
    assert b"white" not in workshop._ledger.path.read_bytes().lower()
    (row,) = load(workshop._ledger.path).details.itertuples()
    assert (row.recalled, row.critical) == (1, True)
