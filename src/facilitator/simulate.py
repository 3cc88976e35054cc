"""Seeded players, for the rehearsal, the example data and tests."""

import random

from facilitator.language import N_, _
from facilitator.workshop import questions
from facilitator.workshop.kinds import kind_of
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import Question

NAMES = (
    *("Ana", "Ben", "Chidi", "Dana", "Emre", "Farah", "Gus", "Hana", "Ivan", "Jo", "Kiran", "Lena"),
    *("Malik", "Noor", "Olu", "Priya", "Quinn", "Rosa", "Sven", "Tomás", "Uma", "Vik", "Wen"),
)
WORDS = (N_("surprised"), N_("humbling"), N_("fun"), N_("rushed"), N_("curious"), N_("annoyed"))
SENTENCES = (
    N_("Look twice before I say that something is not there."),
    N_("Ask a colleague what they saw before I tell them what I saw."),
    N_("Write things down straight after a site visit."),
    N_("Say so when I am not sure."),
)


def answer(ledger: Ledger, question: Question, rng: random.Random) -> None:
    """Everyone answers, as if on a phone."""
    with ledger.transaction() as state:
        for player in state.present:
            given: str | int
            if question.counted:
                most = len(questions.labels(question))
                given = max(rng.randint(1, most), rng.randint(1, most))
            else:
                texts = WORDS if question.form == "word" else SENTENCES
                given = _(rng.choices(texts, range(len(texts), 0, -1))[0])
            questions.answer(ledger, question.key, given, player, None)


def play_game(ledger: Ledger, number: int, rng: random.Random) -> None:
    """Play a game of any kind to its end, in one commit."""
    with ledger.transaction() as state:
        game = state.game(number)
        while game.ending is None:
            kind_of(game).simulate(ledger, game, rng)
