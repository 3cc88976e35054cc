"""The games' own words, the same on every screen and on paper."""

from collections.abc import Sequence

from facilitator.phrases import listed, plural
from facilitator.rules import bluff, party
from facilitator.rules.bluff import Ruling

TITLES = {"bluff": bluff.TITLE, "party": party.TITLE}

TIES = {
    "voters": "everyone who voted for one of the tied players moves",
    "leaders": "the tied players themselves move",
    "nobody": "nobody moves",
}

WAITING_QUESTIONS = (
    "What did you look at first, and what did you never get to?",
    "What made a statement sound true? Did that turn out to be a good guide?",
    "When did you doubt someone and keep quiet? What held you back?",
    "Where at work do you rely on a memory that nobody checks?",
)

PARTY_WAITING_QUESTIONS = (
    "Which vote of this game would you most like explained?",
    "When did the table agree at once, and what was that based on?",
    "Which picture would you have chosen for yourself?",
)

PARTY_PROMPTS = (
    "What in the picture decided your vote?",
    "Whose vote surprised you? Ask them what they saw.",
    "If you got votes: does the picture feel like you? You may pass.",
    "Did you vote for what you thought, or for what you thought the others would?",
    "Which other player could this picture fit, and why?",
    "What have you just learned about someone at this table?",
)


def waiting_question(table: int, kind: str = "bluff") -> str:
    """Something to discuss for a table that finished early. It gives nothing of the photo away."""
    questions = WAITING_QUESTIONS if kind == "bluff" else PARTY_WAITING_QUESTIONS
    return questions[(table - 1) % len(questions)]


def party_prompt(round_: int) -> str:
    return PARTY_PROMPTS[(round_ - 1) % len(PARTY_PROMPTS)]


def short(name: str) -> str:
    """A name that fits a button. Its end is kept, as that tells two Annas apart."""
    return name if len(name) <= 20 else f"{name[:9].rstrip()}… {name[-6:].lstrip()}"


def points(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def goal(target: int, turns_each: int | None) -> str:
    return f"{turns_each} turns each" if turns_each else f"first to {target}"


def winners(names: Sequence[str]) -> str:
    return f"{listed(names)} {'wins' if len(names) == 1 else 'share the win'}" if names else ""


def verdict(ruling: Ruling, secrets: bool = False) -> str:
    """How a turn went. What only the judge knows is added when `secrets` may be shown."""
    match ruling.outcome:
        case "passed":
            return "Passed"
        case "void":
            return "Struck out"
        case "bluffed":
            return "The bluff worked"
        case "vindicated":
            return "Challenged, but true"
        case "caught":
            meant = {"bluff": ": it was a bluff", "honest": ": an honest mistake", None: ""}
            return f"Caught{meant[ruling.intent]}"
    if not secrets:
        return "Not challenged"
    if ruling.truth is None:
        return "Not checked"
    if ruling.intent == "bluff":
        return "A bluff, but true after all" if ruling.truth else "A bluff nobody caught"
    return "True" if ruling.truth else "A mistake nobody caught"


def bluff_rules(
    study_seconds: float, target: int, turns_each: int | None, photos: int
) -> list[str]:
    """How to play, to read aloud."""
    it = "the photo" if photos == 1 else "both photos"
    if turns_each is None:
        goal = f"The first to reach {plural(target, 'point')} wins."
    else:
        goal = f"After {plural(turns_each, 'turn')} each, the highest score wins."
    return [
        f"Study {it} for {plural(study_seconds, 'second')}: no talking, no notes. "
        f"After that, only the judge sees {'it' if photos == 1 else 'them'}.",
        "Starting on the judge’s left, take turns to say one thing that you saw. "
        "If nobody challenges it, you get 1 point.",
        "Or make something up. If nobody challenges it, say “Bluff!” and get 2 points.",
        "Doubt what you hear? Call “Challenge!” If it was false, you get 1 point and the speaker "
        "loses 1. If it was true, you lose 1 and the speaker gets 2.",
        goal,
    ]


def party_rules(track: int, ties: str) -> list[str]:
    """How to play, to read aloud."""
    return [
        "One of you draws a card with a photo on each side, and picks the side to show.",
        "In silence and in secret, vote for the player whom the picture fits best. "
        "You may vote for yourself, or not at all.",
        "All votes are shown together. If you voted for the most-voted player, move one space. "
        f"Getting votes earns nothing. In a tie, {TIES[ties]}.",
        "Talk about it, and be kind: say what you saw in the picture.",
        f"The first pawn to go {plural(track, 'space')} to FINISH wins.",
    ]


PARTY_PRIVACY = (
    "Your name and your votes are saved on the trainer’s laptop. The client’s report never shows "
    "who was matched to which photo. If you would rather not be voted for, say so: you can still "
    "vote and win."
)
