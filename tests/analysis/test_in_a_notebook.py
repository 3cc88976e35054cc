import pickle
import re

import pandas as pd
import pytest

from facilitator import Deck, Workshop, load
from facilitator.analysis import findings
from facilitator.console import watching
from tests.analysis import rooms
from tests.room.stage import until

NAMES = ["Sarah Johnson", "Will White", "<b>李</b>", "José Núñez"]


@pytest.fixture
def workshop(tmp_path, keyed_photos):
    """Two tables have played Bluff and Challenge, on a photo each, and one Picture Party."""
    with Workshop.create(tmp_path / "w.sqlite", NAMES, "Monday") as workshop:
        for table in (1, 2):
            photos = keyed_photos[table : table + 1]
            game = workshop.start_bluff(NAMES, judge=NAMES[table], photos=photos, table=table)
            game.end_study()
            game.play(truth=True, text="A blue teapot", detail="teapot")
            game.play(truth=False, challenger=NAMES[3 * (table - 1)], bluff=True, text="=1+1 <i>")
        party = workshop.start_party(NAMES, photos=keyed_photos[3:], seed=1)
        party.play(dict.fromkeys(NAMES[:3], NAMES[1]) | {NAMES[3]: NAMES[0]})
        yield workshop


def test_the_games_frame(workshop):
    games = workshop.log.games[["table", "kind", "nth_at_table", "judge", "people", "moves"]]
    assert games.fillna("-").to_numpy().tolist() == [
        [1, "bluff", 1, "Will White", 4, 2],
        [2, "bluff", 1, "<b>李</b>", 4, 2],
        [1, "party", 1, "-", 4, 1],
    ]


@pytest.mark.parametrize(
    ("wanted", "games"),
    [
        ({"table": 2}, [2]),
        ({"table": 1, "kind": "party"}, [3]),
        ({"game": [1, 3]}, [1, 3]),
        ({"photo": "photo-2.jpg"}, [1]),
        ({"workshop": "Monday"}, [1, 2, 3]),
    ],
)
def test_where_gives_a_log_again(workshop, wanted, games):
    log = workshop.log.where(**wanted)
    assert list(log.games.game) == sorted({*log.scores.game}) == games
    assert {*log.turns.game, *log.votes.game} == {*games}
    assert findings.recall(log).text


def test_a_near_miss_in_where_lists_what_there_is(workshop):
    with pytest.warns(UserWarning, match="No game has kind='Picture Party'.*'bluff', 'party'"):
        assert workshop.log.where(kind="Picture Party").games.empty


def test_load_takes_a_list_and_counts_a_workshop_once(workshop, tmp_path):
    with rooms.create(tmp_path / "more" / "rehearsal.sqlite", simulated=True) as ledger:
        rooms.say(ledger, rooms.start(ledger)[0], truth=True)
    assert len(load([tmp_path, tmp_path / "w.sqlite", tmp_path / "more"]).turns) == 4
    assert len(load((str(tmp_path), ledger.path)).turns) == 5
    assert load([]).turns.empty
    with pytest.raises(FileNotFoundError):
        load([tmp_path, tmp_path / "none.sqlite"])


def test_findings_take_any_column_and_rows_of_a_frame(workshop):
    log = workshop.log
    for find, frame in (
        (findings.recall, log.turns),
        (findings.bluffs, log.turns),
        (findings.agreement, log.votes),
    ):
        for column in frame:
            assert find(log, column).text and find(frame[frame.table == 1], column).text
    assert list(findings.recall(log, by="judge").table.judge) == ["<b>李</b>", "Will White"]
    assert "rate" not in findings.recall(log, by="speaker").table, "nobody is ranked"
    assert list(findings.recall(log.turns.query("table == 2")).table.n) == [1]
    assert findings.agreement(log, "voter").table.agreeing.tolist() == [2, 0, 2, 2]


@pytest.mark.parametrize(
    ("call", "listed"),
    [
        (lambda w: findings.recall(w.log, by="juge"), "'judge'"),
        (lambda w: findings.recall(w.log, group="table"), "log, by"),
        (lambda w: findings.recall(w.log.votes), "speaker"),
        (lambda w: findings.missed(w.log.turns), "log.where"),
        (lambda w: w.log.where(tabel=2), "table, game"),
        (lambda w: w.watch("turn"), "'turns'"),
        (lambda w: w.watch("turns", tabel=2), "table, game"),
        (lambda w: load(7), "a list of them"),
    ],
)
def test_a_wrong_argument_lists_the_right_ones(workshop, call, listed):
    with pytest.raises(ValueError, match=listed):
        call(workshop)


def test_a_frame_shows_its_words_first_and_keeps_its_order(workshop):
    turns = workshop.log.turns
    shown = re.findall(r"<th>(\w+)</th>", turns.query("table == 1").head()._repr_html_())
    assert shown[:6] == ["game", "turn", "speaker", "text", "truth", "outcome"]
    assert list(turns.columns[:3]) == ["workshop", "workshop_name", "simulated"]
    assert turns.to_csv(index=False).startswith("workshop,")
    assert repr(turns[["truth", "speaker"]]).split()[:2] == ["truth", "speaker"]
    assert type(pickle.loads(pickle.dumps(turns))) is pd.DataFrame


def test_everything_displays_itself_and_keeps_its_secrets(workshop, keyed_photos):
    recall = workshop.start_recall(NAMES, photos=keyed_photos[:1])
    recall.end_study()
    recall.write(NAMES[0], ["a private line"])
    bluff, _other, party, _recall = (game._repr_html_() for game in workshop.games)
    assert "fc-scores" in bluff and "&lt;b&gt;李" in bluff and "fc-board" in party
    assert "1 of 4 people" in recall._repr_html_()
    everything = workshop._repr_html_() + bluff + recall._repr_html_()
    assert "Table 2, first game" in everything
    assert not any(secret in everything for secret in ("private", "teapot", "<img", "<b>李"))
    assert "log.recollections" in workshop.log._repr_html_()
    assert Deck(keyed_photos[0].parent)._repr_html_().count("The teapot is blue.") == 5


def test_a_watch_follows_another_writer_until_the_workshop_closes(workshop, tmp_path):
    table, finding = workshop.watch("turns", table=2), workshop.watch(findings.recall)
    assert "2 rows" in table.value and "=1+1 &lt;i&gt;" in table.value and "2 of 2" in finding.value
    with Workshop.open(tmp_path / "w.sqlite") as other:
        other.games[1].play(truth=False, text="Two dogs")
    until(lambda: "Two dogs" in table.value and "2 of 3" in finding.value)
    workshop.games[1].play(truth=True, text="The last word")
    workshop.close()
    assert "The last word" in table.value


def test_a_cell_that_is_run_again_and_again_leaves_few_watchers(workshop, monkeypatch):
    monkeypatch.setattr(watching, "MOST", 1)
    monkeypatch.setattr(watching.Watch, "_running", watching.deque())
    first, second = workshop.watch(), workshop.watch()
    assert "no longer follows" in first.value and "no longer follows" not in second.value
