import json

import IPython.display
import pytest

from facilitator.analysis import findings, pick_workshop, picker
from facilitator.analysis.example import example
from facilitator.home import bundled
from tests.analysis import rooms


class Output:
    def __init__(self, bundle):
        self.update(bundle)

    def update(self, bundle, raw=True):
        self.text = bundle["text/plain"]


@pytest.fixture
def shown(monkeypatch, tmp_path):
    """What a notebook in an empty home displays."""
    outputs = []

    def display(bundle, **_):
        outputs.append(Output(bundle))
        return outputs[-1]

    monkeypatch.setattr(IPython.display, "display", display)
    monkeypatch.setattr(picker.Picker, "_last", None)
    monkeypatch.setenv("FACILITATOR_HOME", str(tmp_path))
    monkeypatch.delenv(picker.EXAMPLE_VARIABLE, raising=False)
    return outputs


def two_workshops(home):
    for title, truth in (("Monday", True), ("Tuesday", False)):
        with rooms.create(home / "data" / title, title=title) as ledger:
            for name in ("a", "b"):
                game = rooms.start(ledger, rooms.photo(f"{title}-{name}.jpg"))[0]
                rooms.say(ledger, game, "cat", truth=truth)


def test_without_games_it_opens_on_the_example_and_says_so(shown, tmp_path):
    rooms.create(tmp_path / "data" / "empty.sqlite").close()
    assert pick_workshop().log.turns["simulated"].all()
    assert shown[0].text.startswith("Simulated")


def test_the_variable_chooses_the_example(shown, tmp_path, monkeypatch):
    two_workshops(tmp_path)
    monkeypatch.setenv(picker.EXAMPLE_VARIABLE, "1")
    assert pick_workshop().log.turns["simulated"].all()


def test_findings_follow_the_choice_which_outlasts_a_second_run(shown, tmp_path):
    two_workshops(tmp_path)
    workshop = pick_workshop()
    workshop.show(findings.recall)
    assert "0 of 2" in shown[1].text
    workshop._list.value = "Monday"
    assert "2 of 2" in shown[1].text
    workshop._list.value = picker.EVERY
    assert "2 of 4" in shown[1].text
    assert len(pick_workshop().log.turns) == 4


def test_a_finding_about_one_photo_has_its_own_list(shown, tmp_path):
    two_workshops(tmp_path)
    workshop = pick_workshop()
    workshop.show(findings.first_details)
    chart, photos = shown[3], workshop._views[0]._list
    photos.value = "Tuesday-a.jpg"
    assert chart.text.endswith("Tuesday-a.jpg")
    workshop._list.value = "Monday"
    assert chart.text.endswith("Monday-b.jpg")
    assert photos.options == ("Monday-a.jpg", "Monday-b.jpg")


def last_cell(notebook, workshop):
    cells = json.loads((bundled("notebooks") / notebook).read_text("utf-8"))["cells"]
    code = [cell for cell in cells if cell["cell_type"] == "code"][-1]
    exec("".join(code["source"]), {"workshop": workshop, "findings": findings})


def test_the_first_notebooks_own_question_follows_the_choice(shown, tmp_path):
    two_workshops(tmp_path)
    workshop = pick_workshop()
    last_cell("1-recall-accuracy.ipynb", workshop)
    assert shown[-1].text.split()[-4:] == ["0", "2", "0.00", "0"]
    workshop._list.value = "Monday"
    assert shown[-1].text.split()[-4:] == ["2", "2", "1.00", "0"]


def test_the_third_notebook_compares_the_chosen_workshops_photo(shown, tmp_path):
    two_workshops(tmp_path)
    with rooms.create(tmp_path / "data" / "Wednesday", title="Wednesday") as ledger:
        for name in ("Monday-b.jpg", "Wednesday.jpg"):
            rooms.say(ledger, rooms.start(ledger, rooms.photo(name))[0], "cat", truth=True)
    workshop = pick_workshop()
    last_cell("3-photo-details.ipynb", workshop)
    assert workshop._views[0]._list.value == "Wednesday.jpg"
    workshop._list.value = "Monday"
    assert workshop._views[0]._list.options == ("Monday-a.jpg", "Monday-b.jpg")
    assert shown[-2].text == "Chart: Monday-b.jpg across workshops"
    assert shown[-1].text.split()[:3] == ["statement", "Monday", "Wednesday"]


def test_the_example_is_the_same_every_time():
    first, second = example(), example.__wrapped__()
    for name in ("turns", "votes", "details", "memory_checks"):
        one, other = (getattr(log, name).drop(columns="workshop") for log in (first, second))
        assert len(one)
        assert one.equals(other)
