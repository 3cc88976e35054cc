"""The questions that the notebooks, the console and the report ask of a log.

Each takes the result of `load` and returns a `Finding`: `.text`, `.table` and `.plot(ax=None)`.
"""

from facilitator.analysis.findings.bluffing import bluffs, challenges, payoff, scores
from facilitator.analysis.findings.memory import memory_check, recall
from facilitator.analysis.findings.party import agreement, votes
from facilitator.analysis.findings.photos import coverage, first_details, marked_photo, same_photo

__all__ = [
    "agreement",
    "bluffs",
    "challenges",
    "coverage",
    "first_details",
    "marked_photo",
    "memory_check",
    "payoff",
    "recall",
    "same_photo",
    "scores",
    "votes",
]


def __dir__() -> list[str]:
    return __all__
