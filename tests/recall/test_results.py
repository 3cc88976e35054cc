"""The findings, the reveal and the report, on lists that can be counted by eye."""

from dataclasses import replace

import pytest

from facilitator import load
from facilitator.analysis import debrief, findings
from facilitator.analysis.finding import picture
from facilitator.decks.model import Detail, Region
from facilitator.documents.report import Report
from facilitator.games.recall import commands, counting, reveal
from facilitator.views.slides import slide_html
from tests.analysis import rooms

LISTS = {
    1: ["a cat", "sleeping cat", "blue door", "a $5 kite <b>$"],
    2: ["the door", "a $5 kite <b>$"],
    3: ["cat", "three cups", "Will White's umbrella"],
    4: ["pink door", "Will White's umbrella"],
    5: ["a cat"],
}
ALL = (
    findings.noticed,
    findings.unnoticed,
    findings.never_there,
    findings.written_first,
    findings.together,
)


@pytest.fixture
def sitting(ledger):
    photo = replace(rooms.photo(), critical=frozenset({"cups"}))
    sitting = rooms.write_down(ledger, LISTS, photo, [[1, 2], [3, 4], [5, 6]])
    for game in ledger.state.current_games:
        for line in game.lines:
            verdict = "wrong" if "pink" in line.text else "" if line.tag.detail else "absent"
            if verdict:
                commands.judge(ledger, game.number, line.id, verdict, "player")
    return sitting


def cells(finding, *columns):
    return finding.table[list(columns)].to_numpy().tolist()


def test_people_are_counted_once_for_each_detail(ledger, sitting):
    found = findings.noticed(load(ledger.path))
    assert cells(found, "detail", "k", "n", "wrong", "first", "guessed") == [
        ["cat", 3, 5, 0, 3, 4],
        ["door", 3, 5, 1, 2, 2],
        ["cups", 1, 5, 0, 0, 1],
        ["sign", 0, 5, 0, 0, 0],
    ]
    assert "3 of 5 people wrote it down" in found.text
    assert "1 person handed in nothing" in found.text and "7 lines were matched by" in found.text


def test_the_other_findings(ledger, sitting):
    log = load(ledger.path)
    assert cells(findings.unnoticed(log), "detail", "k") == [["cups", 1], ["sign", 0]]
    assert cells(findings.never_there(log), "k", "n") == [[2, 5], [2, 5]]
    assert cells(findings.written_first(log), "detail", "k") == [["cat", 3], ["door", 2]]
    assert cells(findings.together(log), "table", "people", "alone", "together", "more") == [
        ["Table 1", 2, 1.5, 2, 0.5],
        ["Table 2", 2, 1.5, 3, 1.5],
    ]
    assert cells(findings.missed(log), "detail", "k", "n")[:2] == [["cups", 2, 3], ["sign", 3, 3]]


@pytest.mark.slow
@pytest.mark.parametrize("find", ALL)
def test_each_has_a_chart_and_says_what_is_missing_without_lines(ledger, find, request):
    assert "play Write It Down first" in find(load(ledger.path)).text
    request.getfixturevalue("sitting")
    assert picture(find(load(ledger.path)), dpi=40)
    with pytest.raises(ValueError, match=r"Choose from: market\.jpg"):
        find(load(ledger.path), "other.jpg")


def test_a_second_go_at_the_photo_counts_only_those_who_are_new(ledger, sitting):
    again = rooms.write_down(ledger, {1: ["the sign"], 6: ["the sign"]})
    assert ["sign", 1, 6] in cells(findings.noticed(load(ledger.path)), "detail", "k", "n")
    assert reveal.current(ledger.state, again)[0][0]["rows"][0]["count"] == "2 of 2 people"


@pytest.mark.slow
def test_what_was_never_there_needs_the_trainer_to_reach_a_slide_or_the_client(ledger, sitting):
    def never_there():
        return next(s for s in reveal.current(ledger.state, sitting)[0] if s["name"] == "never")

    assert never_there()["rows"] == []
    assert "never there" not in Report(ledger).html()
    games = ledger.state.current_games
    commands.put_on_wall(ledger, [e.id for game in games for e in game.lines if e.absent], True)
    assert "never there" in Report(ledger).html()
    assert "A $5 kite &lt;b&gt;$" in slide_html(never_there(), "photo")
    (masked,) = (s for s in debrief.slides(ledger) if s.get("name") == "never")
    assert [row["text"] for row in masked["rows"]] == ["A $5 kite <b>$", "[a player]'s umbrella"]


def test_no_slide_tells_of_a_photo_while_people_write(ledger):
    rooms.write_down(ledger, LISTS, close=False)
    assert not any(slide["card"] for slide in debrief.slides(ledger))


@pytest.mark.slow
def test_the_report_counts_people_and_names_nobody(ledger, sitting):
    page = Report(ledger).html()
    assert "5 people wrote down 3 of 4 details between them, and 1.4 each" in page
    assert "What people wrote first" in page and "no table mentioned" not in page
    assert "Will White" not in page and "Sarah" not in page


def test_light_follows_the_counts_and_the_unseen_list_names_different_things():
    boxes = {
        "wall": Region(0, 0, 1, 0.5),
        "jug": Region(0.1, 0.1, 0.2, 0.2),
        "handle": Region(0.2, 0.15, 0.05, 0.05),
        "loaf": Region(0.5, 0.1, 0.2, 0.2),
        "crust": Region(0.55, 0.15, 0.1, 0.1),
        "egg": Region(0.8, 0.1, 0.1, 0.1),
    }
    details = [Detail(name, "object", name, region=box) for name, box in boxes.items()]
    counts = {"wall": 8, "jug": 4}
    levels = dict(counting.lights(details, counts))
    assert levels[boxes["egg"]] == 0 < levels[boxes["wall"]] < levels[boxes["jug"]]
    assert boxes["handle"] not in levels, "a thing that was seen has no hole in it"
    ranked = counting.least_written(details, counts, critical=["handle"])
    assert [detail.id for detail in ranked[:4]] == ["handle", "loaf", "egg", "crust"]
