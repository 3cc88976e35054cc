"""Model-labelled statements in English, German and Spanish, each with the details it is about.

tuning.csv set the matcher's weights. held-out.csv is about other photos: never tune on it.
A row without details is about something that is not there. Photos that end in .jpg are the starter
deck's, with its English key. The others are imagined, and short-keys.csv has their keys as a
trainer would write them: a few words, no twin and no box, in each language.
"""

import csv
from pathlib import Path
from typing import NamedTuple

from facilitator.decks.keys import read_key
from facilitator.decks.model import Detail
from facilitator.home import starter_deck

LANGUAGES = ("en", "de", "es")


class Scene(NamedTuple):
    photo: str
    key: tuple[Detail, ...]
    lines: list[str]
    right: list[set[str]]  # for each line, the ids that count as right


def scenes(name: str, keys: str, language: str) -> list[Scene]:
    """Of the set "tuning" or "held-out", the photos whose keys are "starter" or "short"."""
    found: dict[str, Scene] = {}
    for row in _rows(name):
        photo = row["photo"]
        if photo.endswith(".jpg") == (keys == "starter"):
            if photo not in found:
                found[photo] = Scene(photo, _key(photo, language), [], [])
            found[photo].lines.append(row[language])
            found[photo].right.append(set(row["details"].split()))
    return list(found.values())


def _key(photo: str, language: str) -> tuple[Detail, ...]:
    rows = [row for row in _rows("short-keys") if row["photo"] == photo]
    short = tuple(Detail(row["id"], "object", row[language]) for row in rows)
    return short or read_key(starter_deck()).details_for(starter_deck() / photo)


def _rows(name: str) -> list[dict[str, str]]:
    with Path(__file__).with_name(f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
