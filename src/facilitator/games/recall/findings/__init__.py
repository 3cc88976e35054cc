"""What Write It Down adds to the analysis."""

from collections.abc import Collection
from random import Random
from typing import ClassVar

import pandas as pd

from facilitator.analysis.change import change
from facilitator.analysis.frames import Log
from facilitator.analysis.groups import GAME
from facilitator.analysis.mentions import provenance
from facilitator.analysis.part import MENTIONS, Attempts, FindingsPart, Question
from facilitator.analysis.wording import sentences
from facilitator.decks.model import Photo
from facilitator.games.recall import starting
from facilitator.games.recall.findings.answers import (
    never_there,
    noticed,
    together,
    unnoticed,
    written_first,
)
from facilitator.games.recall.findings.long_table import free_recall
from facilitator.games.recall.words import ABSENT
from facilitator.language import N_, _
from facilitator.rules.recall import TITLE
from facilitator.rules.seating import Tables
from facilitator.simulate import play_game
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import GUESSES

QUESTIONS = [
    Question(N_("What the room noticed"), N_("What drew your eye?"), noticed),
    Question(N_("What nobody or few wrote down"), N_("What hid it from you?"), unnoticed),
    Question(
        N_("Remembered, but never there"), N_("Where did that memory come from?"), never_there
    ),
    Question(N_("What people wrote first"), N_("Why did that come to mind first?"), written_first),
    Question(N_("Alone and together"), N_("Who sees what you do not?"), together),
]
CHANGE = Question(
    N_("First game and later"), N_("What did you do differently the second time?"), change
)


class RecallFindings(FindingsPart):
    rates = (free_recall,)
    analyses: ClassVar = {TITLE: [*QUESTIONS, CHANGE]}
    counts_people = True

    def mentions(self, log: Log) -> pd.DataFrame:
        lines, rows = log.recollections, log.recall_details.query("writers > 0")
        loose = lines[lines["detail"].isna()].groupby(GAME).size()
        guesses = lines[lines["matched_by"].isin(GUESSES)].groupby([*GAME, "detail"]).size()
        games, details = (pd.MultiIndex.from_frame(rows[by]) for by in (GAME, [*GAME, "detail"]))
        return rows.assign(
            mentions=rows["wrote"],
            unplaced=loose.reindex(games, fill_value=0).to_numpy(),
            guessed=guesses.reindex(details, fill_value=0).to_numpy(),
        )[MENTIONS]

    def attempts(self, log: Log) -> Attempts:
        """A list counts only once some line of its game is tied to a detail."""
        keys = log.recall_details.groupby(GAME)["wrote"].agg(n="size", tied="sum").query("tied > 0")
        lines = log.recollections
        lines = lines.assign(detail=lines["detail"].where(lines["detail"] != ABSENT))
        lists = lines.groupby([*GAME, "player", "nth_game", "photo_id"])["detail"].nunique()
        counts = lists.rename("k").reset_index().merge(keys.reset_index())
        return Attempts(
            counts.assign(unknown=0, may_succeed=0),
            _("Details written down"),
            sentences(
                _("The counts add up each person’s list, against all the details of its photo."),
                not (rows := self.mentions(log)).empty and provenance(rows),
            ),
            fixed_n=True,
        )

    def unplaced(self, log: Log, photo_ids: Collection[str]) -> int:
        lines = log.recollections
        return int((lines["photo_id"].isin(photo_ids) & lines["detail"].isna()).sum())

    def play_example(
        self, ledger: Ledger, tables: Tables, studied: list[Photo], pile: list[Photo], rng: Random
    ) -> None:
        for photo in [photo for photo in pile if photo not in studied][:1]:
            for game in starting.start(ledger, dict(enumerate(tables, 1)), [photo]).games:
                play_game(ledger, game, rng)


PART = RecallFindings
