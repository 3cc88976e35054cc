import html
import re
from dataclasses import replace

import pytest
from matplotlib.figure import Figure

from facilitator import load, simulate
from facilitator.analysis import crops, findings
from facilitator.decks.model import Detail, Region
from facilitator.documents import report
from facilitator.games.bluff import commands as bluff_moves
from facilitator.views.slides import slide_html
from facilitator.workshop import later_keys
from facilitator.workshop.records import Tag
from tests.analysis import rooms
from tests.analysis.rooms import say
from tests.analysis.test_debrief import deck, finish
from tests.analysis.test_findings import KEYLESS, texts

SLIDE = "missed-id-market.jpg"


@pytest.fixture
def room(tmp_path, monkeypatch):
    with rooms.create(tmp_path / "w", ["Will White", *simulate.NAMES[:11]]) as ledger:
        yield ledger


def counts(path):
    return findings.missed(load(path)).table[["detail", "k", "n", "unsure"]].values.tolist()


def everywhere(ledger):
    """The words of the finding with its chart, of the slide, and of the report's page."""
    finish(ledger)
    finding = findings.missed(load(ledger.path))
    page = re.search(
        "<h2>What nobody or few.*?</section>", report.Report(ledger).html(), re.DOTALL
    )[0]
    chart = " ".join([finding.text, *texts(finding.plot(Figure().subplots()))])
    return chart, html.unescape(slide_html(deck(ledger)[SLIDE], "p.jpg")), html.unescape(page)


def test_tables_are_counted_once_and_critical_details_come_first(room):
    photo = replace(rooms.photo(), critical=frozenset({"sign"}))
    first, second, silent = rooms.start(room, photo, tables=3)
    say(room, first, "cat", truth=True)
    say(room, first, "sign", truth=False)
    say(room, second, "cat", bluff=True)
    say(room, second, truth=True)
    bluff_moves.pass_turn(room, silent)
    finish(room)
    again = rooms.start(room, photo, tables=3)[0]
    say(room, again, "cat", truth=True)
    say(room, again, "cups", truth=True)
    assert counts(room.path) == [
        ["sign", 1, 2, 1],
        ["door", 2, 2, 1],
        ["cups", 1, 2, 1],
        ["cat", 0, 2, 0],
    ]
    for words in everywhere(room):
        for part in ("Critical", "Not mentioned at 2 of 2 tables", "1 statement is unplaced"):
            assert part in words
        assert "A cat sleeps" not in words
    assert SLIDE in deck(room, short=True)


def test_with_nothing_placed_no_detail_is_shown_as_missed(room):
    say(room, rooms.start(room, tables=3)[0], truth=True)
    finish(room)
    assert counts(room.path) == [[detail.id, 1, 1, 1] for detail in rooms.KEY]
    assert findings.missed(load(room.path)).text.startswith("No statement is tagged")
    assert SLIDE not in deck(room)


def test_a_game_with_two_photos_counts_for_both(ledger):
    (game,) = rooms.start(ledger, rooms.photo(), rooms.photo("b.jpg", rooms.KEY[:1]))
    bluff_moves.rule(ledger, game, truth=True, tag=Tag(ledger.state.games[game].cards[1], "cat"))
    say(ledger, game, truth=True)
    log = load(ledger.path)
    finding = findings.missed(log)
    cats = finding.table[finding.table["detail"] == "cat"]
    assert cats[["photo", "k", "n"]].values.tolist() == [["market.jpg", 1, 1], ["b.jpg", 0, 1]]
    assert "1 statement is unplaced" in finding.text
    assert len(findings.missed(log, "b.jpg").table) == 1


def test_across_workshops_a_detail_counts_where_the_key_had_it(tmp_path):
    for name, key in (("a", rooms.KEY[:2]), ("b", rooms.KEY[:3]), ("c", rooms.KEY[:3])):
        with rooms.create(tmp_path / name) as ledger:
            game = rooms.start(ledger, rooms.photo(details=key))[0]
            say(ledger, game, "door" if name == "c" else "cat", truth=True)
    assert counts(tmp_path) == [["cups", 2, 2, 0], ["door", 2, 3, 0], ["cat", 1, 3, 0]]
    for find in (findings.marked_photo, findings.same_photo):
        text = find(load(tmp_path)).text
        assert "“A cat sleeps” came up at 2 of 3 tables." in text
        assert "recalled" not in text


def test_a_later_key_owns_up_to_guesses_and_names_nobody(room):
    say(room, rooms.start(room, KEYLESS, tables=3)[0], spot=(0.2, 0.2), truth=True)
    key = rooms.KEY[0], Detail("mug", "Will White’s bench", "Will left a mug <b>out</b>")
    photo = replace(rooms.photo(details=key), model_labelled=frozenset({"cat", "mug"}))
    later_keys.use(room, [photo], later_keys.guesses(room.state, [photo], None))
    chart, slide, page = everywhere(room)
    log = load(room.path)
    others = [find(log).text for find in (findings.marked_photo, findings.coverage)]
    for words in (chart, slide, page, *others, findings.recall(log, "category").text):
        assert "1 statement was tied to its detail by a guess" in words
        assert "is model-labelled" in words
    for words in (slide, page):
        assert "[a player] left a mug" in words
        assert "Will" not in words
    assert "<b>out" not in slide_html(deck(room)[SLIDE], None) + report.Report(room).html()


def test_own_categories_stay_as_typed_and_no_critical_detail_is_left_off(room):
    own = ["PPE", "hazard", "标识", "Пожар", "iPad", "$5 & $6", "exits", "5S", "Lärm", "ladders"]
    key = tuple(Detail(str(n), word, f"Thing {n}") for n, word in enumerate(own))
    photo = replace(rooms.photo(details=key), critical=frozenset(d.id for d in key))
    say(room, rooms.start(room, photo, tables=3)[0], "0", truth=True)
    finish(room)
    assert list(findings.coverage(load(room.path)).table["category"]) == own
    slides = [slide for name, slide in deck(room).items() if name.startswith(SLIDE)]
    assert [card["category"] for slide in slides for card in slide["details"]] == own[1:]


@pytest.mark.parametrize("aspect", [0.5, 1.5, 4])
@pytest.mark.parametrize("box", [(0, 0, 1, 1), (0.99, 0.99, 0.01, 0.01), (0.4, 0, 0.05, 0.9)])
def test_a_crop_holds_its_box_and_stays_on_the_photo(box, aspect):
    view, (x, y, width, height) = crops.window(box, aspect), box
    assert view.contains(x, y)
    assert view.contains(x + width, y + height)
    assert Region(0, 0, 1, 1).contains(view.x + view.width, round(view.y + view.height, 9))
    assert min(view) >= 0
