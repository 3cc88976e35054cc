"""Groups under the labels that a trainer would give them, in the order of play."""

from collections import Counter
from collections.abc import Iterable, Sequence

import pandas as pd

from facilitator.decks.model import CATEGORIES
from facilitator.errors import InputError
from facilitator.files import name_key

GROUPS = ("room", "workshop", "table", "game", "player", "photo", "category", "half")
GAME = ["workshop", "game"]


def grouped(frame: pd.DataFrame, by: str) -> pd.DataFrame:
    """The frame with an ordered categorical column `group`."""
    if by not in GROUPS:
        raise InputError(f"by must be one of {', '.join(map(repr, GROUPS))}, not {by!r}.")
    if by == "room":
        return _labelled(frame, ["Everyone"] * len(frame), ["Everyone"])
    if by == "category":
        labels = frame["category"].fillna("no category").str.capitalize()
        return _labelled(frame, labels, [*map(str.capitalize, CATEGORIES), "No category"])
    if by == "half":
        games = frame.groupby(GAME)["turn"]
        late = games.cumcount() >= games.transform("size") / 2
        halves = ["Early turns", "Late turns"]
        return _labelled(frame, [halves[is_late] for is_late in late], halves)
    column = {"player": "speaker", "photo": "photo_id"}.get(by, by)
    if by in ("workshop", "photo"):
        keys = frame[column].fillna("")
        names = frame["workshop_name" if by == "workshop" else "photo"].fillna("Photo not noted")
        label_of = distinct(dict(zip(keys, names, strict=True)))
        return _labelled(frame, keys.map(label_of), label_of.values())
    workshops = distinct(dict(zip(frame["workshop"], frame["workshop_name"], strict=True)))
    place = {workshop: index for index, workshop in enumerate(workshops)}
    pairs = list(zip(frame["workshop"], frame[column], strict=True))
    tables = dict(zip(pairs, frame["table"], strict=True))
    several_tables = frame["table"].nunique() > 1
    labels_of = {}
    for workshop, value in sorted(
        tables, key=lambda pair: (place[pair[0]], name_key(pair[1]) if by == "player" else pair[1])
    ):
        label = value if by == "player" else f"{by.capitalize()} {value}"
        if by == "game" and several_tables:
            label += f", table {tables[workshop, value]}"
        labels_of[workshop, value] = f"{label} · {workshops[workshop]}" if len(place) > 1 else label
    return _labelled(frame, [labels_of[pair] for pair in pairs], labels_of.values())


def distinct(names: dict[str, str]) -> dict[str, str]:
    """The same labels, with a second "market.jpg" as "market.jpg (2)"."""
    seen: Counter[str] = Counter()
    labels = {}
    for key, name in names.items():
        label = name
        while seen[label]:
            seen[name] += 1
            label = f"{name} ({seen[name]})"
        seen[label] += 1
        labels[key] = label
    return labels


def labels_in(frame: pd.DataFrame) -> list[str]:
    return list(frame["group"].cat.remove_unused_categories().cat.categories)


def choose(labels: Sequence[str], wanted: str | None, what: str) -> str:
    """The label that was asked for; without one, the latest."""
    if wanted is None:
        return labels[-1]
    if wanted not in labels:
        raise InputError(f"There is no {what} {wanted!r} here. Choose from: {'; '.join(labels)}.")
    return wanted


def one_game(frame: pd.DataFrame, game: int | str | None) -> tuple[pd.DataFrame, str, list[str]]:
    """The rows of the game with this number or label, its label, and every game's label."""
    frame = grouped(frame, "game")
    labels, numbered = labels_in(frame), frame[frame["game"] == game]
    wanted = labels_in(numbered)[-1] if len(numbered) else None if game is None else str(game)
    label = choose(labels, wanted, "game")
    return frame[frame["group"] == label], label, labels


def _labelled(frame: pd.DataFrame, labels: Iterable[str], order: Iterable[str]) -> pd.DataFrame:
    labels = list(labels)
    return frame.assign(group=pd.Categorical(labels, list(dict.fromkeys([*order, *labels])), True))
