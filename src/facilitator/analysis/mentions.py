"""At how many tables each detail came up, over every game in which people recall a photo."""

from collections.abc import Collection
from typing import NamedTuple

import pandas as pd

from facilitator.analysis.frames import Log
from facilitator.analysis.groups import distinct
from facilitator.analysis.part import BOX, FindingsPart
from facilitator.analysis.wording import Record, k_of_n, records, sentences
from facilitator.language import _, ngettext

DETAIL = ["photo_id", "detail"]
FACTS = ["photo", "statement", "category", *BOX]


class DetailCard(NamedTuple):
    """A detail as a chart, a slide or a page shows it, beside its crop."""

    photo_id: str
    statement: str
    tables: str  # such as "Not mentioned at 3 of 4 tables"
    critical: bool
    category: str
    unplaced: str
    box: list[float] | None


def _parts(every_game: bool) -> list[FindingsPart]:
    return [part for part in FindingsPart.of_all() if every_game or not part.counts_people]


def mentions(log: Log, photo_id: str | None = None, every_game: bool = False) -> pd.DataFrame:
    """The games' `FindingsPart.mentions`; of one photo, if given."""
    own = (part.mentions(log) for part in _parts(every_game))
    rows = pd.concat([each for each in own if each is not None], ignore_index=True)
    return rows if photo_id is None else rows[rows["photo_id"] == photo_id]


def photos_in(rows: pd.DataFrame) -> dict[str, str]:
    """Their labels by id, in the order of play."""
    return distinct(dict(rows[["photo_id", "photo"]].drop_duplicates("photo_id").to_numpy()))


def ranked(rows: pd.DataFrame) -> pd.DataFrame:
    """From `mentions`, a row for each detail: the critical first, and then the most missed.

    `n` tables had it in their key, and `k` of them mentioned it in none of their games. `unsure` of
    those made statements, `unplaced` in all, that may have been about it.
    """
    each = rows.groupby([*DETAIL, "workshop", "table"], sort=False)
    tables = each[["mentions", "unplaced", "guessed"]].sum()
    silent = tables["mentions"] == 0
    unplaced = tables["unplaced"] * silent
    counts = tables[["guessed"]].assign(k=silent, n=1, unsure=unplaced > 0, unplaced=unplaced)
    details = rows.groupby(DETAIL, sort=False)
    marks = details[["critical", "model_labelled"]].any()
    table = details[FACTS].last().join(marks).join(counts.groupby(DETAIL).sum()).reset_index()
    order = {"critical": False, "k": False, "n": True, "unsure": True}
    return table.sort_values(list(order), ascending=list(order.values()), ignore_index=True)


def nothing_placed(table: pd.DataFrame) -> bool:
    """Whether, in a `ranked` table, any detail may have come up and none is known to have."""
    return bool(((table["k"] == table["n"]) & (table["unsure"] > 0)).all())


def _placed(table: pd.DataFrame) -> list[object]:
    return [photo for photo, rows in table.groupby("photo_id") if not nothing_placed(rows)]


def most_missed(table: pd.DataFrame) -> list[DetailCard]:
    """What half of the tables or more did not mention, and what is critical if any did not."""
    shown = table[(2 * table["k"] >= table["n"]) | (table["critical"] & (table["k"] > 0))]
    return [
        _card(row, _not_mentioned_at(row["k"], row["n"]), row["unplaced"])
        for row in records(shown[shown["photo_id"].isin(_placed(table))])
    ]


def most_noticed(table: pd.DataFrame) -> list[DetailCard]:
    """What came up at most tables, of two or more: the most widely mentioned first."""
    shown = table[(2 * table["k"] < table["n"]) & (table["n"] > 1)].sort_values("k", kind="stable")
    return [_card(row, mentioned_at(row["n"] - row["k"], row["n"])) for row in records(shown)]


def mentioned_at(k: int, n: int) -> str:
    return ngettext("Mentioned at {k} of {n} table", "Mentioned at {k} of {n} tables", n, k=k)


def _not_mentioned_at(k: int, n: int) -> str:
    return ngettext(
        "Not mentioned at {k} of {n} table", "Not mentioned at {k} of {n} tables", n, k=k
    )


def _card(row: Record, count: str, unplaced: int = 0) -> DetailCard:
    box: list[float] | None = [row[side] for side in BOX] if pd.notna(row["width"]) else None
    note = ngettext("{n} statement unplaced", "{n} statements unplaced", unplaced)
    marks = row["critical"], row["category"], note if unplaced else ""
    return DetailCard(row["photo_id"], row["statement"], count, *marks, box)


def in_words(table: pd.DataFrame) -> str:
    """The counts of a `ranked` table. It quotes nobody, so it needs no masking."""
    if placed := _placed(table):  # a photo with no tag at all says nothing about its details
        table = table[table["photo_id"].isin(placed)]
    nowhere, critical = table["k"] == table["n"], table[table["critical"]]
    return sentences(
        _("Details that no table mentioned: {count}.", count=k_of_n(nowhere.sum(), len(table))),
        len(critical)
        and _(
            "Critical details that at least one table did not mention: {count}.",
            count=k_of_n((critical["k"] > 0).sum(), len(critical)),
        ),
    )


def caveats(log: Log, photo_ids: Collection[str], every_game: bool = False) -> str:
    """What any count of these photos' details rests on: unplaced statements, guesses, the key."""
    rows = mentions(log, every_game=every_game)
    rows = rows[rows["photo_id"].isin(photo_ids)]
    unplaced = sum(part.unplaced(log, set(rows["photo_id"])) for part in _parts(every_game))
    note = ngettext(
        "{n} statement is unplaced: it can be about one detail at most.",
        "{n} statements are unplaced: each can be about one detail at most.",
        unplaced,
    )
    return sentences(unplaced and note, provenance(rows))


def provenance(rows: pd.DataFrame) -> str:
    """What no person has checked, in rows with `guessed` and `model_labelled`."""
    guessed = int(rows["guessed"].sum())
    note = ngettext(
        "{n} statement was tied to its detail by a guess that nobody has confirmed.",
        "{n} statements were tied to their details by guesses that nobody has confirmed.",
        guessed,
    )
    if rows["model_labelled"].all():
        key = _("The list of details is model-labelled.")
    else:
        key = _("The list of details is partly model-labelled.")
    return sentences(guessed and note, rows["model_labelled"].any() and key)
