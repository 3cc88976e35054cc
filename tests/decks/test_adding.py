import shutil

import pytest

from facilitator.decks.adding import add_photos
from facilitator.decks.folder import list_photos, read_photo
from facilitator.errors import StorageError
from tests.decks.pictures import encoded, scene, write_scenes


@pytest.fixture
def source(tmp_path):
    (tmp_path / "camera").mkdir()
    return tmp_path / "camera"


@pytest.fixture
def deck(tmp_path):
    return tmp_path / "photos" / "mine"


def names(paths):
    return [path.name for path in paths]


def test_an_original_is_untouched_and_shares_its_id_with_the_copy(source, deck):
    original = source / "Day 1.5.png"
    original.write_bytes(data := encoded(scene(1, (2400, 1600)), "PNG"))
    result = add_photos([original], deck)
    assert names(result.added) == ["Day 1.5.jpg"]
    assert original.read_bytes() == data
    assert read_photo(result.added[0]).id == read_photo(original).id
    assert result.warnings == ["This deck has only 1 photo. The games work best with 10 or more."]


def test_an_untidy_folder(source, deck):
    first, *_ = write_scenes(source, "a.jpg", "._a.jpg", "Thumbs.db")
    write_scenes(source / "day two", "A.jpg", first_seed=7)
    shutil.copy(first, source / "copy of a.jpg")
    (source / "cut.jpg").write_bytes(first.read_bytes()[:5000])
    (source / "notes.txt").write_bytes(b"hello")
    (source / "tiny.jpg").write_bytes(encoded(scene(8, (300, 200))))
    steps = []
    result = add_photos([source, source / "gone.jpg"], deck, lambda *step: steps.append(step))
    assert names(result.added) == ["a.jpg", "tiny.jpg", "A-2.jpg"]
    assert result.duplicates == ["copy of a.jpg"]
    assert "cut.jpg is damaged" in result.failed[0]
    assert "gone.jpg" in result.failed[1]
    assert "tiny.jpg (300×200)" in result.warnings[0]
    assert result.summary == "Added 3 photos. 1 was already in the deck. 2 could not be added."
    assert steps == [(done, 6) for done in range(1, 7)]
    assert add_photos([source], deck).added == []
    assert len(list(deck.iterdir())) == 3


def test_keys_and_credits_follow_a_photo_to_its_new_name(source, deck):
    write_scenes(deck, "a.jpg", first_seed=5)
    write_scenes(source, "a.jpeg")
    (source / "credits.csv").write_bytes(b"file;author;camera\na.jpeg;Ana;Leica")
    (source / "details.csv").write_bytes(b"photo,category,statement\na,count,Two dogs")
    for _ in range(2):
        assert add_photos(sorted(source.iterdir()), deck).failed == []
        old, new = map(read_photo, list_photos(deck))
        assert (old.details, old.credit.author) == ((), "")
        assert (new.name, new.credit.author) == ("a-2.jpg", "Ana")
        assert [detail.statement for detail in new.details] == ["Two dogs"]
    assert b"Leica" in (deck / "credits.csv").read_bytes()


def test_an_interrupted_run_keeps_the_credits_of_what_got_in(source, deck):
    write_scenes(source, "a.jpg", "b.jpg")
    (source / "credits.csv").write_bytes(b"photo,author\na,Ana\nb,Ben")

    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        add_photos([source], deck, interrupt)
    assert [read_photo(path).credit.author for path in list_photos(deck)] == ["Ana"]


def test_a_table_that_cannot_be_carried_over_is_reported(source, deck):
    write_scenes(source, "a.jpg")
    (source / "credits.csv").write_bytes(b"who,what\nAna,a")
    assert "In camera: credits.csv has no header row" in add_photos([source], deck).warnings[0]


def test_a_deck_inside_the_source_is_not_read_again(source):
    write_scenes(source, "a.jpg")
    add_photos([source], source / "deck")
    assert add_photos([source], source / "deck").duplicates == ["a.jpg"]


def test_an_empty_folder_is_named_and_makes_no_deck(source, deck):
    assert add_photos([source], deck).failed == [f"There are no photos in {source}."]
    assert not deck.exists()


def test_a_deck_must_be_a_folder(source):
    (photo,) = write_scenes(source, "a.jpg")
    with pytest.raises(StorageError, match="A deck is a folder"):
        add_photos([source], photo)
