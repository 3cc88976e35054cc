"""The starter deck's files, read without the kit so that a fault in either cannot hide."""

import csv
import re
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

DECK = Path(__file__).parents[1] / "photos" / "starter"
PHOTOS = sorted(path.name for path in DECK.glob("*.jpg"))
CATEGORIES = {"people", "object", "count", "colour", "position", "action", "text", "setting"}
NUMBERS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]

each_photo = pytest.mark.parametrize("photo", PHOTOS)


def table(name):
    with (DECK / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def details(photo):
    return [row for row in table("details.csv") if row["photo"] == photo]


def changed_words(row):
    true, false = (Counter(re.findall(r"\w+", row[name].lower())) for name in ("statement", "twin"))
    return set(true - false), set(false - true)


def test_the_deck_has_twelve_different_pictures():
    assert len({(DECK / photo).read_bytes() for photo in PHOTOS}) == len(PHOTOS) == 12


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ("details.csv", b"photo,id,category,statement,twin,x,y,width,height\n"),
        ("credits.csv", b"photo,author,licence,source\n"),
    ],
)
def test_a_table_has_its_columns_and_covers_exactly_the_pictures(name, header):
    assert (DECK / name).read_bytes().replace(b"\r\n", b"\n").startswith(header)
    assert {row["photo"] for row in table(name)} == set(PHOTOS)


@each_photo
def test_a_picture_is_a_wide_light_jpeg_without_exif(photo):
    assert (DECK / photo).stat().st_size < 400_000
    with Image.open(DECK / photo) as image:
        image.load()
        assert (image.format, image.mode) == ("JPEG", "RGB")
        assert image.width >= 1600
        assert not image.getexif()


@each_photo
def test_a_picture_has_thirty_distinct_details(photo):
    rows = details(photo)
    assert len(rows) >= 30
    assert all(re.fullmatch(r"[a-z]+(-[a-z]+)*", row["id"]) for row in rows)
    assert len({row["id"] for row in rows}) == len(rows)


@each_photo
def test_categories_are_known_and_spread(photo):
    counts = Counter(row["category"] for row in details(photo))
    assert set(counts) <= CATEGORIES
    assert len(counts) >= 6
    assert max(counts.values()) <= counts.total() * 0.4


@each_photo
def test_regions_lie_inside_the_picture(photo):
    for row in details(photo):
        for start, extent in (("x", "width"), ("y", "height")):
            assert float(row[start]) >= 0, row
            assert float(row[extent]) >= 0.02, row
            assert round(float(row[start]) + float(row[extent]), 3) <= 1, row


@each_photo
def test_statements_and_twins_are_all_different_sentences(photo):
    sentences = [row[name] for row in details(photo) for name in ("statement", "twin")]
    assert len(set(sentences)) == len(sentences)
    assert [text for text in sentences if not re.fullmatch(r"[A-Z][^{|}]+\.", text)] == []


def test_no_twin_sets_red_against_green():
    for row in table("details.csv"):
        true, false = changed_words(row)
        assert not {"red", "green"} <= true | false, row


def test_false_counts_are_not_given_away_by_being_higher_or_lower():
    higher = []
    for row in table("details.csv"):
        true, false = (words & set(NUMBERS) for words in changed_words(row))
        if row["category"] == "count" and true and false:
            higher.append(NUMBERS.index(false.pop()) > NUMBERS.index(true.pop()))
    assert 0.35 <= sum(higher) / len(higher) <= 0.65


def test_credits_say_how_the_pictures_and_keys_were_made():
    credits = table("credits.csv")
    assert len(credits) == len(PHOTOS)
    for row in credits:
        assert "computer-rendered" in row["author"]
        assert "model-labelled" in row["author"]
        assert row["licence"] == "MIT"
