"""What Bluff and Challenge adds to the analysis."""

from collections.abc import Collection
from random import Random
from typing import ClassVar

import pandas as pd

from facilitator.analysis.change import change
from facilitator.analysis.frames import Log
from facilitator.analysis.missed import missed
from facilitator.analysis.part import MENTIONS, Attempts, FindingsPart, Question
from facilitator.decks.model import Photo
from facilitator.games.bluff import simulation
from facilitator.games.bluff.findings import details
from facilitator.games.bluff.findings.bluffing import bluffs, challenges, payoff, scores
from facilitator.games.bluff.findings.memory import attempts, memory_check, recall
from facilitator.games.bluff.findings.photos import (
    coverage,
    first_details,
    marked_photo,
    same_photo,
)
from facilitator.games.bluff.findings.rates import bluff_success, detection, recall_accuracy
from facilitator.games.bluff.frames import STATUSES
from facilitator.language import N_
from facilitator.rules.seating import Tables
from facilitator.workshop.ledger import Ledger

RECALL = [
    Question(N_("The whole room"), N_("How sure were you when you spoke?"), recall),
    Question(
        N_("First game and later"), N_("What did you do differently the second time?"), change
    ),
    Question(N_("By table"), N_("How did your table study the photo?"), recall, "table"),
    Question(N_("By player"), "", recall, "player"),
    Question(N_("By photo"), N_("What made a picture easy to hold?"), recall, "photo"),
    Question(N_("By category"), N_("Which facts do you write down?"), recall, "category"),
    Question(N_("Early and late"), N_("What did you do when you ran out?"), recall, "half"),
]
BLUFFS = [
    Question(N_("Tried and caught"), N_("What made a bluff believable?"), bluffs),
    Question(N_("By table"), N_("Who dared first, and what followed?"), bluffs, "table"),
    Question(N_("False from true"), N_("When did you doubt, and keep quiet?"), challenges),
    Question(N_("False from true, by table"), N_("What did you go by?"), challenges, "table"),
    Question(N_("Did bluffing pay?"), N_("Where at work does sounding sure pay?"), payoff),
    Question(N_("How the scores developed"), N_("Did the score change how you played?"), scores),
]
DETAILS = [
    Question(N_("What was not mentioned"), N_("Who had seen these?"), missed),
    Question(N_("The marked photo"), N_("What had you seen, but never said?"), marked_photo),
    Question(N_("What came first"), N_("What drew your eye?"), first_details),
    Question(N_("Coverage by category"), N_("What kind of thing do you overlook?"), coverage),
    Question(N_("The memory check"), N_("Which false statement felt true?"), memory_check),
    Question(N_("The same photo elsewhere"), N_("Why did you notice the same things?"), same_photo),
]


class BluffFindings(FindingsPart):
    rates = bluff_success, detection, recall_accuracy
    analyses: ClassVar = {
        N_("Recall accuracy"): RECALL,
        N_("Bluff success"): BLUFFS,
        N_("Photo details"): DETAILS,
    }

    def mentions(self, log: Log) -> pd.DataFrame:
        """A mistake or a bluff about a detail is a mention too: the table spoke of it."""
        rows = details.spoken_of(log)
        said = rows[list(STATUSES)].sum(axis=1)
        return rows.assign(mentions=said, unplaced=rows["untagged"])[MENTIONS]

    def attempts(self, log: Log) -> Attempts:
        return attempts(log)

    def unplaced(self, log: Log, photo_ids: Collection[str]) -> int:
        return details.untagged_count(log, photo_ids)

    def play_example(
        self, ledger: Ledger, tables: Tables, studied: list[Photo], pile: list[Photo], rng: Random
    ) -> None:
        for seat, photo in enumerate(studied):
            simulation.play_sitting(ledger, tables, seat, photo, rng)


PART = BluffFindings
