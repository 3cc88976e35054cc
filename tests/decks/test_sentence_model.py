import hashlib
import random
import subprocess
import sys

import pytest

from facilitator import Deck
from facilitator.decks import sentence_model
from facilitator.decks.sentence_model import ModelError, store
from facilitator.errors import StorageError
from facilitator.home import starter_deck
from tests.decks.mock_hub import MockHub
from tests.test_cli import facilitator

WEIGHTS = "model.safetensors"
CONTENT = {"tokenizer.json": b"{}" * 500, WEIGHTS: random.Random(1).randbytes(3_000_000)}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Where a small stand-in for the model is to be installed."""
    files = [store.ModelFile(n, len(c), hashlib.sha256(c).hexdigest()) for n, c in CONTENT.items()]
    monkeypatch.setattr(store, "FILES", files)
    monkeypatch.setenv(sentence_model.VARIABLE, str(tmp_path / "model"))
    return tmp_path / "model"


@pytest.fixture
def hub(folder):
    hub = MockHub(dict(CONTENT))
    yield hub
    hub.close()


def is_whole(folder):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*")} == CONTENT


def test_the_model_is_fetched_once(hub, folder):
    assert sentence_model.load() is None
    steps = []
    assert sentence_model.fetch(lambda *step: steps.append(step), hub=hub.url) == folder
    assert (steps[0], steps[-1], steps) == ((0, 3), (3, 3), sorted(set(steps)))
    sentence_model.fetch(hub=hub.url)
    assert hub.asked == [("tokenizer.json", 0), (WEIGHTS, 0)]
    assert is_whole(folder) and sentence_model.is_installed()


@pytest.mark.parametrize(("ranges", "start"), [(True, 1_200_000), (False, 0)])
def test_a_download_that_was_cut_off_carries_on(hub, folder, ranges, start):
    hub.cut_at = 1_200_000
    with pytest.raises(ModelError, match="broke off"):
        sentence_model.fetch(hub=hub.url)
    assert not sentence_model.is_installed()
    hub.cut_at, hub.ranges, hub.asked = None, ranges, []
    sentence_model.fetch(hub=hub.url)
    assert hub.asked == [(WEIGHTS, start)]
    assert is_whole(folder)


def test_a_network_that_keeps_dropping_gets_there(hub, folder):
    hub.most_at_once = 500_000
    sentence_model.fetch(hub=hub.url)
    assert [start for _, start in hub.asked[1:]] == [*range(0, 3_000_000, 500_000)]
    assert is_whole(folder)


@pytest.mark.parametrize("sent", [b"?" + CONTENT[WEIGHTS][1:], CONTENT[WEIGHTS] + b"?"], ids=len)
def test_a_damaged_download_is_named_and_discarded(hub, folder, sent):
    hub.files[WEIGHTS] = sent
    with pytest.raises(ModelError, match="arrived damaged"):
        sentence_model.fetch(hub=hub.url)
    assert not sentence_model.is_installed()
    hub.files = CONTENT
    sentence_model.fetch(hub=hub.url)
    assert is_whole(folder)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"status": 503}, "error 503"),
        ({"content_type": "text/html"}, "sign-in page"),
        ({"cut_at": 0}, "cannot be reached"),
    ],
)
def test_a_failure_names_its_cause(hub, fault, cause):
    vars(hub).update(fault)
    with pytest.raises(ModelError, match=cause):
        sentence_model.fetch(hub=hub.url)


def test_two_windows_do_not_write_at_once(hub, folder):
    def second_window(*_):
        with pytest.raises(ModelError, match="Another window"):
            sentence_model.fetch(hub=hub.url)

    sentence_model.fetch(second_window, hub=hub.url)
    assert is_whole(folder)


def test_a_folder_that_cannot_be_written_is_named(hub, folder):
    folder.write_bytes(b"")
    with pytest.raises(StorageError, match="a file stands where a folder is needed"):
        sentence_model.fetch(hub=hub.url)


def test_a_model_damaged_later_is_named_and_mended(hub, folder):
    sentence_model.fetch(hub=hub.url)
    (folder / WEIGHTS).write_bytes(CONTENT[WEIGHTS][::-1])
    with pytest.raises(ModelError, match=r"model\.safetensors is damaged\. Fetch"):
        Deck(starter_deck()).match("a radio", photo="picnic")
    sentence_model.fetch(hub=hub.url)
    assert is_whole(folder)


def test_the_model_is_taken_from_a_folder(folder, tmp_path):
    stick = tmp_path / "stick"
    with pytest.raises(ModelError, match="There is no folder"):
        sentence_model.copy_from(stick)
    inner = stick / "snapshots" / "abc"
    inner.mkdir(parents=True)
    (inner / WEIGHTS).write_bytes(CONTENT[WEIGHTS][:-1])
    with pytest.raises(ModelError, match=r"needs the files tokenizer\.json, model\.safetensors"):
        sentence_model.copy_from(stick)
    (inner / "tokenizer.json").write_bytes(CONTENT["tokenizer.json"])
    with pytest.raises(ModelError, match="damaged, or belong to another model"):
        sentence_model.copy_from(stick)
    (inner / WEIGHTS).write_bytes(CONTENT[WEIGHTS])
    for source in (stick, folder):
        assert is_whole(sentence_model.copy_from(source))


def test_the_command_refuses_a_damaged_download(hub, monkeypatch):
    hub.files["tokenizer.json"] = bytes(9_081_518)
    monkeypatch.setenv("HF_ENDPOINT", hub.url)
    result = facilitator("model")
    assert result.returncode == 1
    assert result.stderr.strip().startswith("The download of the sentence model arrived damaged")


def test_the_command_takes_the_real_model_from_a_folder(model, tmp_path, monkeypatch):
    source = sentence_model.folder()
    monkeypatch.setenv(sentence_model.VARIABLE, str(tmp_path))
    result = facilitator("model", "--from", source)
    assert result.stdout.strip() == f"The sentence model is ready, in {tmp_path}."
    assert sentence_model.is_installed()
    (tmp_path / WEIGHTS).unlink()  # pytest keeps its last folders


def test_the_vectors_are_those_of_sentence_transformers(model):
    vectors = model.encode(["Das Radio war türkis", "a dog", "word " * 500])
    assert vectors[0, :4] == pytest.approx([0.0712, -0.0264, -0.0881, -0.0453], abs=5e-4)
    assert vectors[1, :4] == pytest.approx([0.0480, -0.0331, -0.0643, 0.0268], abs=5e-4)
    assert (vectors**2).sum(axis=1) == pytest.approx([1, 1, 1])


def test_nothing_of_the_model_loads_at_launch_or_for_a_suggestion(model):
    code = """
import sys, facilitator.cli, facilitator.console.app, facilitator.room.app
from facilitator.decks import grouping, matching, model, sentence_model
assert sentence_model.is_installed() and matching.suggest("dog", [model.Detail("a", "", "dog")])
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert not {"tokenizers", "safetensors", "huggingface_hub", "threadpoolctl"} & set(loaded)
