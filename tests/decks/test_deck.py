import re
from gettext import NullTranslations

import pytest

from facilitator import Deck, language
from facilitator.decks import editing
from facilitator.decks.adding import add_photos
from facilitator.decks.model import Detail, Entry, Region
from facilitator.home import starter_deck
from tests.decks.pictures import write_scenes

COLUMNS = "photo id category statement twin x y width height critical labelled_by"


@pytest.mark.parametrize("photo", ["picnic.jpg", "PICNIC", starter_deck() / "picnic.jpg"])
def test_match_gives_ids_best_first(photo):
    deck = Deck(str(starter_deck()))
    assert deck.match("the radio was teal", photo=photo)[0] == "radio-colour"
    assert deck.match("a giraffe", photo=photo) == []


def test_match_uses_the_model_once_it_is_installed(request):
    deck = Deck(starter_deck())
    assert deck.match("клубника", photo="picnic") == []
    request.getfixturevalue("model")
    assert "strawberries" in deck.match("клубника", photo="picnic")


def test_details_follow_the_key(tmp_path):
    yard, _ = write_scenes(tmp_path, "yard.jpg", "hall.jpg")
    deck = Deck(tmp_path)
    assert (list(deck.details), len(deck.details), deck.match("oil")) == (COLUMNS.split(), 0, [])
    spill = Entry(Detail("", "hazard", "Oil spill", "", Region(0.1, 0.2, 0.3, 0.4)), True, True)
    editing.save_entries(yard, [spill, Entry(Detail("007", "", "NA"))])
    assert deck.details.fillna(-1).to_numpy().tolist() == [
        ["yard.jpg", "oil-spill", "hazard", "Oil spill", "", 0.1, 0.2, 0.3, 0.4, True, "model"],
        ["yard.jpg", "007", "object", "NA", "", -1, -1, -1, -1, False, ""],
    ]
    assert (deck.match("oil"), deck.match("oil", photo="hall")) == (["oil-spill"], [])


def test_a_mistake_is_named(tmp_path):
    with pytest.raises(ValueError, match="There is no folder"):
        Deck(tmp_path / "gone")
    with pytest.raises(ValueError, match="“gone” is not in this deck"):
        Deck(starter_deck()).match("a radio", photo="gone")
    with pytest.raises(ValueError, match="Say which photo"):
        Deck(starter_deck()).match("a radio")
    (tmp_path / "details.csv").write_text("photo,remarks\na,b", "utf-8")
    with pytest.raises(ValueError, match="no “statement” column"):
        Deck(tmp_path).match("a radio")


class Shouting(NullTranslations):
    def gettext(self, message):
        return re.sub(r"(\{\w+\})|\w+", lambda word: word[1] or word[0].upper(), message)

    def ngettext(self, singular, plural, n):
        return self.gettext(super().ngettext(singular, plural, n))


def test_messages_follow_the_language_onto_threads_and_past_caches(tmp_path):
    write_scenes(tmp_path / "deck", "a.jpg")
    (tmp_path / "deck" / "details.csv").write_text("photo,statement\na,", "utf-8")
    (tmp_path / "b.jpg").write_bytes(b"")
    add_photos([], tmp_path / "deck")
    token = language.catalogue.set(Shouting())
    try:
        result = add_photos([tmp_path / "b.jpg"], tmp_path / "deck")
        assert result.summary == "ADDED NO PHOTOS. 1 COULD NOT BE ADDED."
    finally:
        language.catalogue.reset(token)
    assert result.failed == ["b.jpg IS EMPTY."]
    assert result.warnings[-1].endswith("COLUMN statement: IT IS EMPTY, SO THE ROW IS LEFT OUT.")
