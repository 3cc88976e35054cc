"""The four notebooks' analyses, as the console lists them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from facilitator.analysis import findings
from facilitator.analysis.finding import Finding


class Question(NamedTuple):
    label: str
    find: Callable[..., Finding]
    ask: str  # the room; nothing, where the chart is for the trainer alone
    subject: str = ""  # "photo" or "game", where it is about one


def _by(find: Callable[..., Finding], by: str) -> Callable[..., Finding]:
    return partial(find, by=by)


ANALYSES = {
    "Recall accuracy": [
        Question("The whole room", findings.recall, "How sure were you when you spoke?"),
        Question("By table", _by(findings.recall, "table"), "How did your table study the photo?"),
        Question("By player", _by(findings.recall, "player"), ""),
        Question("By photo", _by(findings.recall, "photo"), "What made a picture easy to hold?"),
        Question("By category", _by(findings.recall, "category"), "Which facts do you write down?"),
        Question(
            "Early and late", _by(findings.recall, "half"), "What did you do when you ran out?"
        ),
    ],
    "Bluff success": [
        Question("Tried and caught", findings.bluffs, "What made a bluff believable?"),
        Question("By table", _by(findings.bluffs, "table"), "Who dared first, and what followed?"),
        Question("False from true", findings.challenges, "When did you doubt, and keep quiet?"),
        Question(
            "False from true, by table", _by(findings.challenges, "table"), "What did you go by?"
        ),
        Question("Did bluffing pay?", findings.payoff, "Where at work does sounding sure pay?"),
        Question(
            "How the scores developed",
            findings.scores,
            "Did the score change how you played?",
            "game",
        ),
    ],
    "Photo details": [
        Question(
            "The marked photo", findings.marked_photo, "What had you seen, but never said?", "photo"
        ),
        Question("What came first", findings.first_details, "What drew your eye?", "photo"),
        Question("Coverage by category", findings.coverage, "What kind of thing do you overlook?"),
        Question("The memory check", findings.memory_check, "Which false statement felt true?"),
        Question(
            "The same photo elsewhere",
            findings.same_photo,
            "Why did you notice the same things?",
            "photo",
        ),
    ],
    "Picture Party": [
        Question("Each photo’s votes", findings.votes, "Whose vote surprised you?", "game"),
        Question(
            "Agreement against chance",
            _by(findings.agreement, "table"),
            "Whose view did you vote for?",
        ),
        Question(
            "Agreement by photo",
            _by(findings.agreement, "photo"),
            "Which picture divided you, and why?",
        ),
    ],
}
