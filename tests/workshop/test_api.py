import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from facilitator import RuleError, Workshop, load
from facilitator.errors import InputError
from tests.support import NAMES, make_deck


@pytest.fixture
def path(tmp_path):
    return tmp_path / "day one #1 100%.sqlite"


@pytest.fixture
def workshop(path):
    with Workshop.create(path, NAMES, name="Day one") as created:
        yield created


@pytest.fixture
def game(workshop, keyed_photos):
    started = workshop.start_bluff(NAMES, judge="Ana", photos=keyed_photos[:1])
    started.end_study()
    return started


def test_a_game_goes_on_where_it_stopped(game, path):
    game.play(truth=True, text="A blue teapot", detail="teapot")
    game.play(challenger="di", truth=False, bluff=True)
    with Workshop.open(path) as again:
        (same,) = again.games
        assert (same.scores, same.speaker) == ({"Ben": 1, "Cy": -1, "Di": 1}, "Di")
        assert (same.finished, same.winners) == (False, [])
    turns = load(path).turns
    assert list(turns.outcome) == ["accepted", "caught"]
    assert (turns.text[0], turns.category[0]) == ("A blue teapot", "colour")


def test_the_winning_move_can_be_undone(workshop, keyed_photos):
    game = workshop.start_bluff(NAMES, judge="Di", photos=keyed_photos[:1], target=2)
    game.end_study()
    game.play(bluff=True)
    assert (game.finished, game.winners, game.speaker) == (True, ["Ana"], None)
    with pytest.raises(RuleError, match="over"):
        game.play(truth=True)
    game.undo()
    assert (game.finished, game.speaker, game.scores["Ana"]) == (False, "Ana", 0)


def test_undoing_an_early_end_keeps_the_turns(game, path):
    game.play(truth=True)
    game.end()
    assert (game.winners, set(load(path).scores.status)) == (["Ben"], {"cut_short"})
    game.undo()
    assert (game.finished, game.scores["Ben"]) == (False, 1)


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ({"challenger": "Cy"}, "needs a ruling"),
        ({"challenger": "Ana", "truth": True}, "judge never"),
        ({"challenger": "Zed", "truth": True}, "no player called Zed"),
        ({"text": "x" * 501}, "500 characters"),
        ({"text": "fine", "detail": "unicorn"}, "no detail called 'unicorn'"),
        ({"photo": "other.jpg"}, "other.jpg"),
        ({"truth": "no"}, "True, False or None"),
    ],
)
def test_an_illegal_move_stores_nothing(game, path, move, message):
    before = path.read_bytes()
    with pytest.raises(RuleError, match=message):
        game.play(**move)
    assert path.read_bytes() == before
    game.play(truth=np.True_)
    assert game.scores == {"Ben": 1, "Cy": 0, "Di": 0}


def test_no_move_during_study_and_nothing_to_undo(workshop, keyed_photos):
    game = workshop.start_bluff(NAMES, judge="Ana", photos=keyed_photos[:1])
    with pytest.raises(RuleError, match="still being studied"):
        game.play(truth=True)
    with pytest.raises(RuleError, match="nothing to undo"):
        game.undo()


def test_a_game_that_cannot_start_leaves_nothing(workshop, path, keyed_photos):
    before = path.read_bytes()
    with pytest.raises(RuleError, match="one or two photos"):
        workshop.start_bluff([*NAMES, "Eve"], judge="Ana", photos=keyed_photos[:3])
    with pytest.raises(RuleError, match="listed twice"):
        workshop.start_party(["Ana", "ANA", "Ben"], photos=keyed_photos)
    with pytest.raises(InputError, match=r"missing\.jpg"):
        workshop.start_bluff(NAMES, judge="Ana", photos=["missing.jpg"])
    assert (path.read_bytes(), workshop.games) == (before, [])


def test_a_stale_game_object_raises_once(game, path):
    with Workshop.open(path) as other:
        other.games[0].play(truth=True)
    with pytest.raises(RuleError, match="moved on"):
        game.play(truth=True)
    game.play(truth=True)
    assert game.scores == {"Ben": 1, "Cy": 1, "Di": 0}


def test_another_tables_moves_do_not_make_a_game_stale(game, path, keyed_photos):
    with Workshop.open(path) as other:
        other.start_party(NAMES, photos=keyed_photos, table=np.int64(2)).play({"Ana": "Ben"})
    game.play(truth=True)
    assert game.scores["Ben"] == 1


def test_with_two_photos_a_detail_needs_its_photo(workshop, path, keyed_photos):
    game = workshop.start_bluff(NAMES, judge="Ana", photos=keyed_photos[:2], study_seconds=0)
    with pytest.raises(RuleError, match="Say which photo"):
        game.play(detail="lamp")
    game.play(detail="lamp", photo=keyed_photos[1])
    assert list(load(path).turns.photo) == ["photo-2.jpg"]


def test_results_outlive_the_deck(workshop, path, tmp_path):
    (photo,) = make_deck(tmp_path / "deck", 1)
    workshop.start_bluff(NAMES, judge="Ana", photos=[photo], study_seconds=0)
    for file in photo.parent.iterdir():
        file.unlink()
    with Workshop.open(path) as again:
        again.games[0].play(truth=True, detail="kite")
    details = load(path).details.set_index("detail")
    assert (details.statement["kite"], details.recalled["kite"]) == ("The kite is blue.", 1)


@pytest.mark.parametrize(
    ("players", "message"),
    [
        (["Zoë", "ZOE\u0308"], "already a player"),
        (["Ana", "Ana\u200b"], "already a player"),
        (["Ana", " "], "empty"),
        (["x" * 61], "60 characters"),
        ([f"P{number}" for number in range(301)], "300 players"),
        ("Ana", "list of names"),
    ],
)
def test_bad_names_leave_no_file(path, players, message):
    with pytest.raises(RuleError, match=message):
        Workshop.create(path, players)
    assert not path.exists()


def test_a_party_with_one_seed_has_one_order(tmp_path, keyed_photos):
    def photos_played(name, seed):
        with Workshop.create(tmp_path / name, NAMES) as workshop:
            party = workshop.start_party(NAMES, photos=keyed_photos, seed=seed)
            for _ in keyed_photos:
                party.play({"Ana": "Ben", "Ben": "Ben"})
            assert party.scores == {"Ana": 5, "Ben": 5, "Cy": 0, "Di": 0}
        return list(load(tmp_path / name).votes.photo.unique())

    assert photos_played("a", 1) == photos_played("b", 1) != photos_played("c", 2)


def test_importing_the_kit_leaves_pandas_for_later():
    code = "import sys, facilitator.console; sys.exit('pandas' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@settings(max_examples=30)
@given(st.booleans(), st.randoms(use_true_random=False))
def test_random_games_with_undo_replay_to_what_was_shown(keyed_photos, is_party, rng):
    def snapshot(game):
        return game.scores, game.finished, game.winners, getattr(game, "speaker", None)

    def move(game):
        if is_party:
            return game.play({name: rng.choice(NAMES) for name in NAMES if rng.random() < 0.8})
        challenger = rng.choice([None, *(n for n in NAMES[1:] if n != game.speaker)])
        statement = {"truth": rng.random() < 0.6, "bluff": rng.choice([None, True, False])}
        special = rng.choice([game.pass_turn, game.void, game.end, *[None] * 9])
        return special() if special else game.play(challenger=challenger, **statement)

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "w.sqlite"
        with Workshop.create(path, NAMES) as workshop:
            if is_party:
                game = workshop.start_party(NAMES, photos=keyed_photos[:3], track=3, seed=1)
            else:
                variation = {"target": 4, "turns_each": rng.choice([None, 2]), "study_seconds": 0}
                game = workshop.start_bluff(
                    NAMES, judge="Ana", photos=keyed_photos[:1], **variation
                )
            history = [snapshot(game)]
            for _ in range(25):
                if game.finished or (len(history) > 1 and rng.random() < 0.25):
                    game.undo()
                    history.pop()
                    assert snapshot(game) == history[-1]
                else:
                    move(game)
                    history.append(snapshot(game))
        with Workshop.open(path) as again:
            assert snapshot(again.games[0]) == history[-1]
        scores = load(path).scores.dropna(subset="score")
        assert dict(zip(scores.player, scores.score, strict=True)) == history[-1][0]
