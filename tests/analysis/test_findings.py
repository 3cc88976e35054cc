import io
import itertools
import re
from contextvars import Context
from pathlib import Path

import pytest
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, fontManager
from matplotlib.ft2font import FT2Font
from matplotlib.text import Text
from matplotlib.textpath import TextPath

from facilitator import load
from facilitator.analysis import findings
from facilitator.analysis.finding import picture, table_html
from facilitator.analysis.fonts import families_for
from facilitator.analysis.frames import log_of
from facilitator.analysis.groups import GROUPS, distinct
from facilitator.analysis.wording import percent
from facilitator.decks.model import Detail, Photo
from facilitator.errors import InputError
from facilitator.games.bluff import commands as bluff_moves
from facilitator.games.bluff import memory_check, simulation
from facilitator.games.bluff.records import Checks
from facilitator.games.party import commands as party_moves
from facilitator.games.party.findings import pairs
from facilitator.language import catalogue
from facilitator.rules import bluff, party
from facilitator.workshop import moves, people
from tests.analysis import rooms
from tests.analysis.rooms import say
from tests.language.pseudo import Pseudo, bypassing

BEN, CY, DI = 2, 3, 4


def every_finding(log):
    yield from (getattr(findings, name)(log) for name in findings.__all__)
    for by in list(GROUPS)[1:]:
        yield from (findings.recall(log, by), findings.bluffs(log, by))
    yield findings.challenges(log, "table")
    yield from (findings.agreement(log, by) for by in ("table", "photo"))


def texts(ax):
    return [text.get_text() for text in ax.findobj(Text)]


def speak(ledger, photo, *rulings):
    (game,) = rooms.start(ledger, *photo)
    for ruling in rulings:
        say(ledger, game, **ruling)


TRUE, KEYLESS = {"truth": True}, rooms.photo(details=())
SCANT = {
    "no games": lambda ledger: None,
    "not begun": rooms.start,
    "only a pass": lambda ledger: bluff_moves.pass_turn(ledger, rooms.start(ledger)[0]),
    "unchecked": lambda ledger: speak(ledger, [], {}),
    "only a bluff": lambda ledger: speak(ledger, [], {"bluff": True, "detail": "cat"}),
    "caught in silence": lambda ledger: speak(ledger, [], {"truth": False, "challenger": CY}),
    "no key": lambda ledger: speak(ledger, [KEYLESS], TRUE, TRUE | {"spot": (0.5, 0.5)}),
    "no image": lambda ledger: speak(ledger, [Photo("id", "paper.jpg")], TRUE),
    "two photos": lambda ledger: speak(ledger, [KEYLESS, rooms.photo("b.jpg", ())], TRUE),
    "nobody voted": lambda ledger: party_moves.reveal(ledger, rooms.start_party(ledger), votes={}),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("play", SCANT.values(), ids=SCANT)
@pytest.mark.slow
def test_every_finding_copes_with_little_data(ledger, play):
    play(ledger)
    blank = Figure().subplots()  # new axes cost more than the few words that go on this one
    for finding in every_finding(load(ledger.path)):
        assert finding.text.endswith(".")
        assert not re.search(r"\bnan\b|<NA>|None\b(?! of)", finding.text + finding.title)
        ax = Figure().subplots() if finding._chart else blank
        assert finding.plot(ax=ax) is ax
        assert ax.get_title().replace("\n", " ") == finding.title


def test_what_is_missing_is_said(ledger):
    assert findings.recall(load(ledger.path)).text.startswith("No statements yet")
    speak(ledger, [KEYLESS], TRUE)
    log = load(ledger.path)
    assert findings.bluffs(log).text == "No bluff is on record."
    assert "has no key" in findings.marked_photo(log).text
    assert "has a key" in findings.coverage(log).text
    assert findings.memory_check(log).text.startswith("No memory check")
    assert findings.votes(log).text.startswith("No votes yet")
    assert "No bluff is on record." in texts(findings.bluffs(log).plot(Figure().subplots()))


def test_a_range_replaces_the_rate_when_over_a_tenth_is_unknown(ledger):
    speak(ledger, [], *[TRUE] * 8, {"truth": False}, {})
    assert "8 of 9 (89%)" in findings.recall(load(ledger.path)).text
    say(ledger, 1)
    finding = findings.recall(load(ledger.path))
    drawn = " ".join(texts(finding.plot(Figure().subplots())))
    assert "review screen" in finding.text
    for words in (finding.text, drawn):
        assert "73% to 91%" in words
        assert "89%" not in words


def test_players_are_counted_in_order_of_name_and_not_ranked(ledger):
    people.rename(ledger, BEN, "Zed")
    speak(ledger, [], TRUE, {"truth": False}, TRUE)
    table = findings.recall(load(ledger.path), "player").table
    assert table.values.tolist() == [["Cy", 0, 1, 0], ["Di", 1, 1, 0], ["Zed", 1, 1, 0]]
    with pytest.raises(InputError, match="tables and rooms"):
        findings.challenges(load(ledger.path), "player")


def test_early_and_late_are_the_halves_of_each_game(ledger):
    speak(ledger, [], TRUE, TRUE, {"truth": False}, TRUE)
    speak(ledger, [], TRUE, {"truth": False})
    table = findings.recall(load(ledger.path), "half").table
    assert table[["half", "k", "n"]].values.tolist() == [
        ["Early turns", 3, 3],
        ["Late turns", 1, 3],
    ]


def test_intents_given_afterwards_are_counted(ledger):
    (game,) = rooms.start(ledger)
    bluff_moves.declare(ledger, game, 1, BEN, "bluff")
    say(ledger, game, truth=False, challenger=CY)
    say(ledger, game, truth=False, challenger=DI, bluff=True)
    assert "For 1 of 2 caught statements" in findings.bluffs(load(ledger.path)).text


@pytest.mark.parametrize(
    ("through", "caught", "silent", "verdict"),
    [
        (90, 10, 0, "paid here"),
        (9, 1, 0, "cannot tell"),
        (66, 33, 0, "cannot tell"),
        (40, 60, 0, "did not pay"),
        (90, 10, 60, "Too much is"),
    ],
)
def test_bluffing_pays_while_under_one_in_three_is_caught(ledger, through, caught, silent, verdict):
    doubted = {"truth": False, "challenger": DI}
    speak(ledger, [], doubted | {"bluff": True}, doubted, {"bluff": True}, TRUE)
    turns = load(ledger.path).turns
    finding = findings.payoff(turns.loc[turns.index.repeat([caught, silent, through, 100])])
    assert verdict in finding.text and finding.claims == ("pa" in verdict)


def test_the_worth_of_a_bluff_follows_the_points_in_the_rules(ledger, monkeypatch):
    speak(ledger, [], {"truth": False, "challenger": DI, "bluff": True}, {"bluff": True}, TRUE)
    monkeypatch.setitem(bluff.POINTS, "bluffed", (5, 0))
    finding = findings.payoff(load(ledger.path))
    assert "a bluff earned 2.00 points on average and a sure truth 1.00" in finding.text
    line = finding.plot(Figure().subplots()).lines[0]
    assert list(line.get_ydata()) == pytest.approx([4 / 6, 3 / 6])


def test_scores_develop_to_the_final_scores(ledger):
    rooms.play_everything(ledger)
    log = load(ledger.path)
    final = {ledger.state.name(p): s for p, s in ledger.state.games[1].rules.scores.items()}
    assert findings.scores(log, game=1).table.iloc[-1].drop("turn").to_dict() == final
    with pytest.raises(InputError, match="no game '9'"):
        findings.scores(log, game=9)


def test_not_mentioned_is_still_said_beside_an_unplaced_statement(ledger):
    speak(ledger, [], TRUE | {"detail": "cat"}, {"bluff": True, "detail": "door"})
    finding = findings.marked_photo(load(ledger.path))
    assert list(finding.table["mark"]) == ["Recalled", "Bluffed about", *["Not mentioned"] * 2]
    assert "2 details were not mentioned so far" in finding.text
    say(ledger, 1, truth=True)
    finding = findings.marked_photo(load(ledger.path))
    assert list(finding.table["mark"])[2:] == ["Not mentioned"] * 2
    assert "1 statement is unplaced" in finding.text


def test_a_photo_is_marked_where_its_details_and_spots_are(ledger):
    speak(ledger, [], {"truth": False, "detail": "door"}, {"bluff": True, "spot": (0.9, 0.95)})
    ax = findings.marked_photo(load(ledger.path), "market.jpg").plot(Figure().subplots())
    drawn = {line.get_label(): line.get_xydata() for line in ax.lines if len(line.get_xdata())}
    assert drawn["Misreported"][0] == pytest.approx((0.7, 0.5), abs=0.01)
    assert drawn["Bluffed about"][0] == pytest.approx((0.9, 0.95), abs=0.01)
    assert ax.images[0].get_array().shape == (200, 320, 3)
    assert "Pat Camera · CC BY 4.0" in texts(ax)


def test_the_same_photo_is_compared_across_workshops_of_one_name(tmp_path):
    for name, details in (("a", ["door", "cat"]), ("b", ["cat"])):
        with rooms.create(tmp_path / name) as ledger:
            speak(ledger, [], *(TRUE | {"detail": detail} for detail in details))
    log = load(tmp_path)
    table = findings.same_photo(log).table
    assert list(table) == ["statement", "Monday group", "Monday group (2)"]
    assert table.values.tolist() == [
        ["A cat sleeps.", "Recalled", "Recalled"],
        ["The door is blue.", "Recalled", "Not mentioned"],
    ]
    assert list(findings.first_details(log).table["games"]) == [2, 1]
    coverage = findings.coverage(log).table.set_index("category")["mentioned"]
    assert coverage.to_dict() == {"Object": 2, "Count": 0, "Colour": 1, "Text": 0}


@pytest.mark.parametrize("asked", [3, 4])
def test_a_room_that_always_says_yes_is_at_chance(ledger, asked):
    moves.end(ledger, rooms.start(ledger)[0])
    memory_check.start(ledger, ledger.state.sitting.id, seed=1)
    for position in range(asked):
        memory_check.count_hands(ledger, next(iter(ledger.state.own(Checks))), position, 3, 3)
    assert "(50%) were right" in findings.memory_check(load(ledger.path)).text


def test_agreement_counts_pairs_and_leaves_out_abstainers(ledger):
    game = rooms.start_party(ledger)
    party_moves.reveal(ledger, game, votes={1: BEN, BEN: BEN, CY: BEN, DI: CY})
    party_moves.set_voting_only(ledger, 1, True)
    party_moves.reveal(ledger, game, votes={1: CY, BEN: CY})
    log = load(ledger.path)
    (row,) = findings.agreement(log).table.to_dict("records")
    assert (row["rounds"], row["agreeing"], row["pairs"]) == (2, 4, 7)
    assert row["chance"] == pytest.approx((6 / 4 + 1 / 3) / 7)
    assert findings.votes(log).table.iloc[:, 1:].values.tolist() == [[0, 3, 1, 0], [0, 0, 2, 0]]


def test_every_possible_vote_together_agrees_at_exactly_chance(ledger):
    game = rooms.start_party(ledger, track=999)
    with ledger.transaction():
        for choices in itertools.product(range(1, 5), repeat=3):
            party_moves.reveal(ledger, game, votes=dict(enumerate(choices, 1)))
    (row,) = pairs(log_of([ledger.state]).votes).to_dict("records")
    assert row["rate"] == row["chance"] == 1 / 4


def test_the_notebook_quotes_how_often_six_random_voters_give_someone_three_votes():
    notebook = Path(__file__).parents[2] / "notebooks" / "4-picture-party.ipynb"
    (quoted,) = re.findall(r"votes in (\d+%) of rounds", notebook.read_text(encoding="utf-8"))
    ballots = (dict(enumerate(votes)) for votes in itertools.product(range(6), repeat=6))
    reveals = [party.score(1, 0, votes, "voters") for votes in ballots]
    lucky = sum(len(reveal.moved) >= 3 * len(reveal.favourites) for reveal in reveals)
    assert percent(lucky / len(reveals)) == quoted


@pytest.mark.filterwarnings("ignore:Glyph")
@pytest.mark.slow
def test_every_chart_draws_names_as_typed(tmp_path):
    with rooms.create(tmp_path / "w", rooms.AWKWARD) as ledger:
        key = *rooms.KEY, *(Detail(f"odd-{n}", "object", rf"$\oops$ <i>{n}") for n in range(40))
        rooms.play_everything(
            ledger, [rooms.photo(r"$\oops$ <i>.jpg", details=key)]
        )  # some go unsaid
    log = load(ledger.path)
    for finding in every_finding(log):
        assert finding.table.empty or picture(finding, titled=True, dpi=20)
        assert not re.search("<[bi]>", table_html(finding))
    for finding in (findings.recall(log, "player"), findings.scores(log), findings.votes(log)):
        ax = finding.plot(Figure().subplots())
        ax.figure.savefig(io.BytesIO(), dpi=20)
        labels = [text for text in ax.findobj(Text) if text.get_text() in rooms.AWKWARD]
        assert {label.get_text() for label in labels} >= set(rooms.AWKWARD[1:])
        assert not any(label.get_parse_math() for label in labels)


def test_a_font_is_found_for_chinese():
    def has_it(path):
        return "LastResort" not in path and FT2Font(path).get_char_index(ord("李"))

    if not any(has_it(font.fname) for font in fontManager.ttflist):
        pytest.skip("This machine has no font for Chinese.")
    assert has_it(str(findfont(families_for("李")[-1])))


def test_arabic_is_joined_and_runs_right_to_left():
    def outline(text):
        return TextPath((0, 0), text, prop=FontProperties(family=families_for(text))).vertices

    assert outline("محمد") == pytest.approx(outline("\ufee3\ufea4\ufee4\ufeaa"))  # joined forms
    x, y = outline("اس").T  # the first letter is the tall one
    assert x[y.argmax()] > 0.8 * x.max()


def test_labels_stay_distinct_and_percentages_honest():
    assert len(set(distinct({"1": "a", "2": "a (2)", "3": "a"}).values())) == 3
    assert [percent(x) for x in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "1%", "50%", "99%", "100%"]


@pytest.mark.slow
def test_another_language_changes_the_words_and_charts_and_leaves_the_tables(tmp_path):
    key = tuple(detail._replace(statement=f"Φράση {n}") for n, detail in enumerate(rooms.KEY))
    with rooms.create(tmp_path / "w", list("ΑΒΓΔΕΖΗΘ"), "Δευτέρα") as ledger:
        photo, gaps = rooms.photo("α.jpg", key, ("Φ", "", "")), simulation.Habits(unchecked=0.3)
        rooms.play_everything(ledger, [photo], tables=2, habits=gaps)
    log, foreign = load(ledger.path), Context()
    foreign.run(catalogue.set, Pseudo())
    for english, other in zip(
        every_finding(log), foreign.run(list, every_finding(log)), strict=True
    ):
        assert other.table.equals(english.table), english.title
        drawn = texts(foreign.run(other.plot, Figure().subplots()))
        assert bypassing("<p>".join([other.text, *drawn])) == set()
