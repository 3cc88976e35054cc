"""Recollections in the form that memory researchers' tools take."""

import pandas as pd

from facilitator.analysis.frames import Log
from facilitator.analysis.groups import GAME
from facilitator.errors import InputError
from facilitator.games.recall.words import ABSENT
from facilitator.language import _

COLUMNS = [
    "subject",
    "list",
    "trial_type",
    "position",
    "item",
    "category",
    "player",
    "photo",
    *GAME,
]


def free_recall(log: Log) -> pd.DataFrame:
    """A long table for psifr: for each list, a "study" row a detail and a "recall" row a line.

    `subject` numbers the people, and `list` is `nth_game`. A photo is seen all at once, so a study
    `position` is only the detail's place in the key. A line that is tied to no detail is an
    intrusion, and its `item` is its text in quotation marks.
    """
    if not isinstance(log, Log):
        raise InputError(_("Give the whole log, as in free_recall(log)."))
    lines = log.recollections.rename(columns={"nth_game": "list"})
    lines = lines.assign(subject=lines.groupby(["workshop", "player"], sort=False).ngroup() + 1)
    tied = lines["detail"].notna() & (lines["detail"] != ABSENT)
    item = lines["detail"].where(tied, "“" + lines["text"] + "”")
    recalled = lines.assign(trial_type="recall", position=lines["order"], item=item)
    keys = log.recall_details[[*GAME, "detail", "category"]].rename(columns={"detail": "item"})
    keys = keys.assign(trial_type="study", position=keys.groupby(GAME).cumcount() + 1)
    studied = lines[[*GAME, "subject", "list", "player", "photo"]].drop_duplicates().merge(keys)
    both = pd.concat([studied[COLUMNS], recalled[COLUMNS]])
    return both.sort_values(["subject", "list"], kind="stable", ignore_index=True)
