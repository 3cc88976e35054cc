"""Groups under the labels that a trainer would give them, in the order of play."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextvars import Context

import pandas as pd

from facilitator.errors import InputError
from facilitator.files import name_key
from facilitator.language import ENGLISH, N_, _, catalogue
from facilitator.phrases import table_game
from facilitator.workshop.tagging import category_label, category_names

GROUPS = {  # each way to group, with the title of a chart that does so
    "room": "{title}",
    "workshop": N_("{title}, by workshop"),
    "table": N_("{title}, by table"),
    "game": N_("{title}, by game"),
    "player": N_("{title}, by player"),
    "photo": N_("{title}, by photo"),
    "category": N_("{title}, by category"),
    "half": N_("{title}, early and late in a game"),
}
PEOPLE = ("player", "speaker", "challenger", "voter", "vote")  # who are counted, and never ranked
GAME = ["workshop", "game"]
GROUP = ["group", "label"]  # in English, for tables; and in the user's language, for all else


def grouped(frame: pd.DataFrame, by: str, games: pd.DataFrame | None = None) -> pd.DataFrame:
    """The frame with the ordered categorical columns of `GROUP`.

    `by` is "room", "half" or one of its columns. With `log.games`, a game is labelled as its table
    knows it.
    """
    allowed = ["room", *(["half"] * ("turn" in frame)), *(c for c in frame if c not in GROUP)]
    if not isinstance(by, str) or by not in allowed:
        choices = ", ".join(map(repr, allowed))
        raise InputError(_("by must be one of {choices}, not {by}.", choices=choices, by=repr(by)))
    english = Context().run(_labels, frame, by)  # an empty context has no other language
    same = catalogue.get() is ENGLISH and by != "game"
    return frame.assign(group=english, label=english if same else _labels(frame, by, games))


def titled(title: str, by: str) -> str:
    if by not in GROUPS:
        return _("{title}, by {column}", title=title, column=by)
    return title if by == "room" else _(GROUPS[by], title=title)


def table_by(rows: pd.DataFrame, by: str) -> pd.DataFrame:
    """Rows with the columns of `GROUP` as a finding's table, which has one column called `by`."""
    return rows.drop(columns="label").rename(columns={"group": by})


def _labels(
    frame: pd.DataFrame, by: str, games: pd.DataFrame | None = None
) -> "pd.Categorical[str]":
    if by == "room":
        return _ordered([_("Everyone")] * len(frame), [_("Everyone")])
    if by == "category":
        spellings: dict[str, str] = {}  # two workshops may have written "PPE" and "ppe"
        named = {
            category: spellings.setdefault(name_key(category), category_label(category))
            for category in frame["category"].dropna().unique()
        }
        order = [*category_names().values(), *named.values(), _("No category")]
        return _ordered([named.get(each) or order[-1] for each in frame["category"]], order)
    if by == "half":
        turns = frame.groupby(GAME)["game"]
        late = turns.cumcount() >= turns.transform("size") / 2
        halves = [_("Early turns"), _("Late turns")]
        return _ordered([halves[is_late] for is_late in late], halves)
    if by in ("workshop", "photo"):
        key, name = ("workshop", "workshop_name") if by == "workshop" else ("photo_id", "photo")
        keys, names = frame[key].fillna(""), frame[name].fillna(_("Photo not noted"))
        label_of = distinct(dict(zip(keys, names, strict=True)))
        return _ordered(keys.map(label_of), label_of.values())
    if by not in (*PEOPLE, "judge", "table", "game"):
        order = [*map(str, frame[by].dropna().drop_duplicates().sort_values()), _("Not noted")]
        return _ordered([order[-1] if pd.isna(each) else str(each) for each in frame[by]], order)
    if by not in ("table", "game"):
        frame = frame.assign(**{by: frame[by].fillna(_("Nobody"))})
    workshops = distinct(dict(zip(frame["workshop"], frame["workshop_name"], strict=True)))
    place = {workshop: index for index, workshop in enumerate(workshops)}
    pairs = list(zip(frame["workshop"], frame[by], strict=True))
    tables = dict(zip(pairs, frame["table"], strict=True))
    game = N_("Game {game}, table {table}") if frame["table"].nunique() > 1 else N_("Game {game}")
    wording, labels_of = {"table": N_("Table {table}"), "game": game}.get(by), {}
    nth = {} if games is None or by != "game" else games.set_index(GAME)["nth_at_table"].to_dict()
    for workshop, value in sorted(
        tables, key=lambda pair: (place[pair[0]], pair[1] if wording else name_key(pair[1]))
    ):
        label = _(wording, game=value, table=tables[workshop, value]) if wording else value
        if (workshop, value) in nth:
            label = table_game(tables[workshop, value], nth[workshop, value])
        labels_of[workshop, value] = f"{label} · {workshops[workshop]}" if len(place) > 1 else label
    return _ordered([labels_of[pair] for pair in pairs], labels_of.values())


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


def labels_in(frame: pd.DataFrame, column: str = "label") -> list[str]:
    return list(frame[column].cat.remove_unused_categories().cat.categories)


def choose(labels: Sequence[str], wanted: str | None, problem: str) -> str:
    """The label that was asked for; without one, the latest. `problem` is the error's wording."""
    if wanted is None:
        return labels[-1]
    if wanted not in labels:
        raise InputError(_(problem, wanted=repr(wanted), choices="; ".join(labels)))
    return wanted


def one_game(
    frame: pd.DataFrame, game: int | str | None, games: pd.DataFrame
) -> tuple[pd.DataFrame, str, list[str]]:
    """The rows of the game with this number or label, its label, and every game's label."""
    frame = grouped(frame, "game", games)
    labels = labels_in(frame)
    numbered = frame[
        (frame["group"].astype("str") if isinstance(game, str) else frame["game"]) == game
    ]
    wanted = labels_in(numbered)[-1] if len(numbered) else None if game is None else str(game)
    label = choose(labels, wanted, N_("There is no game {wanted} here. Choose from: {choices}."))
    return frame[frame["label"] == label], label, labels


def _ordered(labels: Iterable[str], order: Iterable[str]) -> "pd.Categorical[str]":
    labels = list(labels)
    return pd.Categorical(labels, list(dict.fromkeys([*order, *labels])), True)
