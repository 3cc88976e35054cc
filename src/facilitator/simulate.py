"""Seeded players, for the rehearsal, the example data and tests."""

import random
from dataclasses import dataclass

from facilitator.workshop import bluff_moves, memory_check, party_moves
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import BluffGame, Check, PartyGame, Tag
from facilitator.workshop.state import State
from facilitator.workshop.tagging import times_used

NAMES = (
    *("Ana", "Ben", "Chidi", "Dana", "Emre", "Farah", "Gus", "Hana", "Ivan", "Jo", "Kiran", "Lena"),
    *("Malik", "Noor", "Olu", "Priya", "Quinn", "Rosa", "Sven", "Tomás", "Uma", "Vik", "Wen"),
)


@dataclass(frozen=True)
class Habits:
    """The true rates behind simulated play, which the analysis should recover."""

    bluffs: float = 0.22  # share of turns meant as a bluff
    accuracy: float = 0.85  # honest statements that are true
    catches: float = 0.5  # false statements that are challenged
    doubts: float = 0.11  # true statements that are challenged
    unchecked: float = 0.0  # unchallenged honest statements that the judge leaves open
    silent: float = 0.0  # caught speakers who do not say what they meant
    tags: float = 1.0  # statements that the judge tags


USUAL = Habits()


@dataclass(frozen=True)
class Statement:
    truth: bool
    bluff: bool
    challenger: int | None
    text: str | None
    tag: Tag


def imagine_statement(
    state: State, game: BluffGame, rng: random.Random, habits: Habits = USUAL
) -> Statement:
    """What the speaker says next, and who doubts it. Larger details come to mind more easily."""
    bluff = rng.random() < habits.bluffs
    truth = not bluff and rng.random() < habits.accuracy
    others = [player for player in game.rules.speakers if player != game.rules.speaker]
    challenged = rng.random() < (habits.doubts if truth else habits.catches)
    challenger = rng.choice(others) if challenged else None
    used = times_used(game)
    fresh = [(c, d) for c in game.cards for d in state.details(c) if (c, d.id) not in used]
    if not fresh:
        spot = Tag(rng.choice(game.cards), None, rng.uniform(0.1, 0.9), rng.uniform(0.1, 0.9))
        return Statement(truth, bluff, challenger, None, spot)
    weights = [detail.region.area if detail.region else 0.02 for _, detail in fresh]
    ((card, detail),) = rng.choices(fresh, [min(max(w, 0.001), 0.1) for w in weights])
    text = detail.statement if truth else detail.twin
    return Statement(truth, bluff, challenger, text or None, Tag(card, detail.id))


def play_turn(ledger: Ledger, number: int, rng: random.Random, habits: Habits = USUAL) -> None:
    said = imagine_statement(ledger.state, ledger.state.bluff(number), rng, habits)
    unchecked = said.challenger is None and not said.bluff and rng.random() < habits.unchecked
    silent = said.challenger is not None and not said.truth and rng.random() < habits.silent
    bluff_moves.rule(
        ledger,
        number,
        truth=None if unchecked else said.truth,
        bluff=None if silent else said.bluff,
        challenger=said.challenger,
        text=said.text,
        tag=said.tag if rng.random() < habits.tags else Tag(said.tag.card),
    )


def imagine_votes(game: PartyGame, rng: random.Random, agreement: float = 0.4) -> dict[int, int]:
    """Each voter picks the obvious player with chance `agreement`, and otherwise anyone."""
    candidates = game.rules.candidates
    obvious = rng.choice(candidates)
    return {
        voter: obvious if rng.random() < agreement else rng.choice(candidates)
        for voter in game.rules.voters
    }


def play_game(ledger: Ledger, number: int, rng: random.Random, habits: Habits = USUAL) -> None:
    """Play a game of either kind to its end, in one commit."""
    with ledger.transaction() as state:
        game = state.game(number)
        while game.ending is None:
            if isinstance(game, BluffGame):
                play_turn(ledger, number, rng, habits)
            else:
                party_moves.reveal(ledger, number, votes=imagine_votes(game, rng))


def answer_check(ledger: Ledger, check: Check, rng: random.Random) -> None:
    """A show of hands that is better than chance, and leans towards yes."""
    people = len(memory_check.respondents(ledger.state, check))
    for position in range(check.position, len(check.questions)):
        chance = 0.72 if check.questions[position].shown_true else 0.38
        yes = sum(rng.random() < chance for _ in range(people))
        memory_check.count_hands(ledger, check.id, position, yes, people)
