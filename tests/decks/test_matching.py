import pytest

from benchmarks.statements import LANGUAGES, scenes
from benchmarks.statements.scoring import cosine_alone, matcher, tally
from facilitator.decks.matching import detail_at, details_at, match_lines, suggest
from facilitator.decks.model import Detail, Region

KEY = [
    Detail(
        "teapot", "colour", "The teapot is blue", "The teapot is yellow", Region(0, 0, 0.5, 0.5)
    ),
    Detail("eggs", "count", "There are five eggs in the bowl", "There are six eggs in the bowl"),
    Detail("bowl", "colour", "The bowl is blue", "The bowl is white", Region(0.4, 0.4, 0.2, 0.2)),
    Detail("clock", "text", "The clock shows ten past two", "The clock shows four o'clock"),
    Detail("tool", "object", "A whisk lies on the table", "A ladle lies on the table"),
    Detail("cat", "object", "桌子上有一只猫"),
]


@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("blue teapot", "teapot"),
        ("I think the TEAPOT was green", "teapot"),
        ("teapto", "teapot"),
        ("5 eggs", "eggs"),
        ("an egg", "eggs"),
        ("white bowl", "bowl"),
        ("there was a ladle", "tool"),
        ("the clock says 3", "clock"),
        ("somebody must surely have left a whisk about", "tool"),
        ("有猫", "cat"),
        ("die Teekanne war grün", "teapot"),
        ("cinco huevos", "eggs"),
        ("eine Porzellanschüssel", "bowl"),
    ],
)
def test_the_detail_that_is_meant_comes_first(text, best):
    assert suggest(text, KEY)[0].id == best


@pytest.mark.parametrize(
    "text",
    [
        "",
        "?!",
        "there is a",
        "flour",
        "blue",
        "\ud83d",
        "er hat es gesehen",
        "a white cat",
        "A dog is in the corner",
        "five birds fly over a blue roof",
    ],
)
def test_a_poor_match_suggests_nothing(text):
    assert suggest(text, KEY) == []


def test_a_photo_without_a_key_suggests_nothing():
    assert suggest("blue teapot", []) == []


def test_overlapping_details_come_smallest_first():
    assert [detail.id for detail in details_at(KEY, 0.45, 0.45)] == ["bowl", "teapot"]
    assert details_at(KEY, 0.9, 0.9) == []
    assert (detail_at(KEY, 0.45, 0.45).id, detail_at(KEY, 0.9, 0.9)) == ("bowl", None)


def short_key(*labels):
    return [Detail(label, "object", label) for label in labels]


@pytest.mark.parametrize(
    ("labels", "text", "best"),
    [
        (["Saw", "Hat"], "I saw a hat", "Hat"),
        (["Saw", "Hat"], "saw a hat", "Hat"),
        (["Saw", "Hat"], "the saw", "Saw"),
        (["Saw", "Hat"], "er hat eine Säge", "Saw"),
        (["Oranges", "Whisk"], "an orange whisk", "Whisk"),
        (["Oranges", "Whisk"], "three oranges", "Oranges"),
        (["Red", "Blue"], "red", "Red"),
        (["Échelle", "Casque"], "il y avait une echelle", "Échelle"),
        (["Лестница", "Каска"], "лестницы", "Лестница"),
        (["Forklift"], "the forklift", "Forklift"),
    ],
)
def test_a_trainers_short_labels(labels, text, best):
    assert suggest(text, short_key(*labels))[0].id == best


def test_a_line_between_two_details_is_doubtful():
    steps = []
    sure, torn, nothing = match_lines(
        ["a forklift", "a sign", ""],
        short_key("Exit sign", "Stop sign", "Forklift"),
        None,
        progress=lambda *step: steps.append(step),
    )
    assert [(m.detail.id, m.by, m.doubtful) for m in sure] == [("Forklift", "words", False)]
    assert [(round(m.score, 1), m.doubtful) for m in torn] == [(0.5, True), (0.5, True)]
    assert (nothing, steps) == ([], [(3, 3)])


def test_a_match_says_whether_it_needed_the_model(model):
    lines = ["a poodle", "кошка", "the forklift", "a cathedral", " ", "\ud83d"]
    key = short_key("Dog", "Cat", "Forklift")
    found = [[(m.detail.id, m.by) for m in each[:1]] for each in match_lines(lines, key, model)]
    assert found == [[("Dog", "model")], [("Cat", "model")], [("Forklift", "words")], [], [], []]
    assert match_lines(lines[:2], key, None) == [[], []]


def test_a_false_statement_matches_what_it_is_about(model):
    (found,) = match_lines(["a purple teapot"], KEY, model)
    assert found[0].detail.id == "teapot"


@pytest.mark.parametrize(("language", "goal"), [("en", 0.85), ("de", 0.8), ("es", 0.8)])
def test_the_held_out_statements(model, language, goal):
    photos = scenes("held-out", "starter", language) + scenes("held-out", "short", language)
    both = tally(photos, matcher(model))
    assert both.right >= goal * both.present
    assert both.false <= 0.2 * both.absent
    assert both.right > max(
        tally(photos, each).right for each in (matcher(None), cosine_alone(model))
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_held_out_statements_by_words_alone(language):
    photos = scenes("held-out", "starter", language) + scenes("held-out", "short", language)
    words = tally(photos, matcher(None))
    assert words.right >= 0.7 * words.present
    assert words.false <= 0.1 * words.absent
