import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from facilitator.decks.model import Detail, Entry, Region
from facilitator.decks.pasting import prompt, read_answer, read_list
from facilitator.errors import InputError

SPILL, VEST = "Oil, dark and wet, covers the floor", "A worker wears a vest"
NO_SPILL, NO_VEST = "The floor is dry", "A worker wears a coat"
WANTED = [
    Entry(Detail("", "hazard", SPILL, NO_SPILL), True, True),
    Entry(Detail("", "PPE", VEST, NO_VEST), False, True),
]
OBJECTS = [
    {"statement": SPILL, "category": "hazard", "critical": True, "twin": NO_SPILL},
    {"statement": VEST, "category": "PPE", "critical": False, "twin": NO_VEST},
]
ANSWERS = {
    "markdown": f"""| # | **Statement** | Category | Critical? | False twin |
|--:|:--|---|---|---|
| 1 | **{SPILL}** | hazard | ⚠️ Yes (a slip) | {NO_SPILL} |
| 2 | {VEST} | `PPE` | ❌ | {NO_VEST} |""",
    "two tables": f"""### One
statement | category | critical | twin
--- | --- | --- | ---
{SPILL} | hazard | yes | {NO_SPILL}

### Two
| Zwilling | Aussage | Kategorie | Kritisch |
|-|-|-|-|
| {NO_VEST} | {VEST} | PPE | nein |""",
    "unknown headings": f"""| Nr | Waarneming | Soort | Kritiek | Tweeling |
|-|-|-|-|-|
| 1 | {SPILL} | hazard | ja | {NO_SPILL} |
| 2 | {VEST} | PPE | nee | {NO_VEST} |""",
    "cells": f"Statement\tCategory\tCritical\tTwin\n{SPILL}\thazard\tYes\t{NO_SPILL}\n"
    f"{VEST}\tPPE\tNo\t{NO_VEST}",
    "cells alone": f"{SPILL}\thazard\tYes\t{NO_SPILL}\n{VEST}\tPPE\tNo\t{NO_VEST}\n" * 2,
    "csv": f'statement,category,critical,twin\n"{SPILL}",hazard,yes,{NO_SPILL}\n'
    f"{VEST},PPE,no,{NO_VEST}",
    "unquoted csv": f"```csv\nstatement,category,critical,twin\n{SPILL},hazard,yes,{NO_SPILL}\n"
    f"{VEST},PPE,no,{NO_VEST}\n```",
    "json": f"```json\n{json.dumps({'photo': 'a.jpg', 'details': OBJECTS}, indent=2)}\n```",
    "json lines": "\n".join(map(json.dumps, OBJECTS)),
    "trailing commas": json.dumps(OBJECTS).replace("}", ",}").replace("]", ",]"),
    "curly": json.dumps(OBJECTS).replace('{"', "{“").replace(' "', " “").replace('"', "”"),
    "python": repr(OBJECTS),
    "dashes": f"1. {SPILL} – hazard – yes – {NO_SPILL}\n2. {VEST} – PPE – no – {NO_VEST}",
    "labels": f"- {SPILL} (Category: hazard, Critical: yes, Twin: {NO_SPILL})\n"
    f"- {VEST} — category: PPE; critical: no; false twin: {NO_VEST}",
    "nested": f"""1. **{SPILL}**
   - **Category:** hazard
   - **Critical:** Yes
   - **Twin:** {NO_SPILL}
2. **Statement:** {VEST}
   Category: PPE
   Twin: {NO_VEST}""",
}
TALK = "Sure! I looked at the photo [1], and here are the details:\n\n{}\n\n{}"
ENDINGS = ["Let me know if you'd like more, or fewer.", "Want more, fewer, harder, or easier ones?"]


def statements(pasted):
    return [entry.detail.statement for entry in pasted.entries]


def parts(pasted):
    return [(e.detail.statement, e.detail.category, e.critical) for e in pasted.entries]


@pytest.mark.parametrize("form", ANSWERS)
def test_an_answer_reads_the_same_in_any_form(form):
    answer = ANSWERS[form]
    talkative = [TALK.format(answer, ending) for ending in ENDINGS]
    windows = "\ufeff" + answer.replace("\n", "\r\n")
    for text in (answer, windows, *talkative, f"{prompt()}\n\n{answer}"):
        assert read_answer(text) == (WANTED, []), text


def test_a_list_under_headings_with_talk_round_it():
    text = """The photo shows a warehouse.

**Hazards:**
* Oil spill (critical)
* A ladder leans on the
  top shelf (left)

## PPE
• Vest

Those are the main ones."""
    assert parts(read_answer(text)) == [
        ("Oil spill", "Hazards", True),
        ("A ladder leans on the top shelf (left)", "Hazards", False),
        ("Vest", "PPE", False),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Here is what I see:\nOil spill\nVest\nWould you like more?",
        "Details:\n- Oil spill\n- Vest\n\n**Notes:**\n- I left out what is unclear",
        '["Oil spill", "Vest"]',
        '{"hazard": ["Oil spill"], "PPE": [{"name": "vest", "description": "Vest"}]}',
        "| Detail |\n|---|\n| Oil spill |\n| Vest |",
    ],
)
def test_bare_statements(text):
    assert statements(read_answer(text)) == ["Oil spill", "Vest"]


def test_the_trainers_list_keeps_every_line_as_written():
    lines = ["3 dogs", "1.5 m gap, unfenced", "Please-wait sign?", 'Tag: ["A", "B"] (torn)', "=1+1"]
    lines += [
        "Name, type and date on the label",
        "Sign says Type: B",
        "In | Out",
        "Up | Down",
        "猫",
    ]
    pasted = read_list("\n\n".join([*lines, "3 DOGS"]))
    assert (statements(pasted), pasted.warnings) == (lines, [])
    assert not any(entry.model_labelled for entry in pasted.entries)


def test_a_heading_in_the_plural_is_the_category_that_the_deck_has():
    pasted = read_list("Hazards:\n- Loose cable\n- Wet floor", [Detail("a", "hazard", "Oil spill")])
    assert [entry.detail.category for entry in pasted.entries] == ["hazard", "hazard"]


def test_the_trainers_list_with_bullets_and_notes():
    text = "1) Two dogs\n\uf0b7\tSpill (Hazard, critical)\nPPE: no helmet\nCritical: exit blocked"
    assert parts(read_list(text, [Detail("a", "hazard", "Blocked exit")])) == [
        ("Two dogs", "count", False),
        ("Spill", "hazard", True),
        ("no helmet", "PPE", False),
        ("exit blocked", "object", True),
    ]
    assert parts(read_list("Two dogs\nA red van")) == [
        ("Two dogs", "count", False),
        ("A red van", "colour", False),
    ]


def test_what_cannot_be_used_is_named():
    rows = [
        {"statement": "Boxed\0", "box": {"x": 0.1, "y": "20%", "w": 0.3, "h": 0.4}},
        {"statement": "Pixels", "x": 120, "y": 40, "width": 30, "height": 20},
        {"statement": "Unsure", "critical": "perhaps", "twin": "unsure"},
        {"statement": "long " * 200},
        {"statement": None, "category": "hazard"},
        {"statement": "Cut off"},
    ]
    pasted = read_answer(json.dumps(rows)[:-5])
    assert statements(pasted) == ["Boxed", "Pixels", "Unsure"]
    assert [e.detail.region for e in pasted.entries] == [Region(0.1, 0.2, 0.3, 0.4), None, None]
    causes = [
        "cut off",
        "not a fraction",
        "says the same",
        "not yes or no",
        "over 500",
        "no statement",
    ]
    assert all(cause in text for cause, text in zip(causes, pasted.warnings, strict=True))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "no details"),
        ("No image seems to be attached. Upload it, and I will list the details.", "no details"),
        (prompt(focus="hazards"), "no details"),
        ("| statement | category |\n|---|---|", "no details"),
        ("I'm sorry.\nThe upload failed.\nAttach it again.", "no details"),
        ("Statement\nCategory\nCritical\nOil\nhazard\nyes", "lost its columns"),
        ("statement,category", "no details"),
        ('[{"statement": "Oil sp', "cut off"),
        ("photo,statement\na.jpg,Oil\nb.jpg,Vest", "several photos"),
        ("statement,category\nOil, dark,hazard", "more cells"),
        ("x" * 100_001, "too much"),
    ],
    ids=lambda value: value[:20],
)
def test_a_text_without_a_key_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_answer(text)


PIECES = [*"|\n\t,;:\"{}[]()-*#'", " ", "- ", " – ", "```", "statement", "critical", "yes", "Oil"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_details_or_a_plain_error(text):
    for read in (read_list, read_answer):
        try:
            assert all(statements(read(text)))
        except InputError as error:
            assert str(error).endswith(".")


def test_the_prompt_offers_the_decks_categories_and_the_focus():
    text = prompt([entry.detail for entry in WANTED], focus="{trip} hazards", count=12)
    assert all(part in text for part in ("hazard, PPE.", "{trip} hazards", "up to 12 details"))
    assert "people, object, count" in prompt()
