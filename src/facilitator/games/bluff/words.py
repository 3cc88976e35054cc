"""The words of Bluff and Challenge, the same on every screen and on paper."""

from facilitator.language import N_, _, ngettext
from facilitator.rules.bluff import POINTS, Ruling

VERDICTS = {
    "passed": N_("Passed"),
    "void": N_("Struck out"),
    "bluffed": N_("The bluff worked"),
    "vindicated": N_("Challenged, but true"),
}
CAUGHT = {
    "bluff": N_("Caught: it was a bluff"),
    "honest": N_("Caught: an honest mistake"),
    None: N_("Caught"),
}


def points(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def goal(target: int, turns_each: int | None) -> str:
    if turns_each:
        return ngettext("{n} turn each", "{n} turns each", turns_each)
    return _("first to {target}", target=target)


def verdict(ruling: Ruling, secrets: bool = False) -> str:
    """How a turn went. What only the judge knows is added when `secrets` may be shown."""
    if ruling.outcome != "accepted":
        return _(VERDICTS.get(ruling.outcome) or CAUGHT[ruling.intent])
    if not secrets:
        return _("Not challenged")
    if ruling.truth is None:
        return _("Not checked")
    if ruling.intent == "bluff":
        return _("A bluff, but true after all") if ruling.truth else _("A bluff nobody caught")
    return _("True") if ruling.truth else _("A mistake nobody caught")


def how_to_play(seconds: float, target: int, turns_each: int | None, photos: int) -> list[str]:
    if photos == 1:
        study = ngettext(
            "Study the photo for {n} second: no talking, no notes. "
            "After that, only the judge sees it.",
            "Study the photo for {n} seconds: no talking, no notes. "
            "After that, only the judge sees it.",
            seconds,
        )
    else:
        study = ngettext(
            "Study both photos for {n} second: no talking, no notes. "
            "After that, only the judge sees them.",
            "Study both photos for {n} seconds: no talking, no notes. "
            "After that, only the judge sees them.",
            seconds,
        )
    if turns_each is None:
        end = ngettext(
            "The first to reach {n} point wins.", "The first to reach {n} points wins.", target
        )
    else:
        end = ngettext(
            "After {n} turn each, the highest score wins.",
            "After {n} turns each, the highest score wins.",
            turns_each,
        )
    caught, vindicated = POINTS["caught"], POINTS["vindicated"]
    return [
        study,
        ngettext(
            "Starting on the judge’s left, take turns to say one thing that you saw. "
            "If nobody challenges it, you get {n} point.",
            "Starting on the judge’s left, take turns to say one thing that you saw. "
            "If nobody challenges it, you get {n} points.",
            POINTS["accepted"][0],
        ),
        ngettext(
            "Or make something up. If nobody challenges it, say “Bluff!” and get {n} point.",
            "Or make something up. If nobody challenges it, say “Bluff!” and get {n} points.",
            POINTS["bluffed"][0],
        ),
        _(
            "Doubt what you hear? Call “Challenge!” If it was false, you get {won} and the speaker "
            "loses {caught}. If it was true, you lose {lost} and the speaker gets {right}.",
            won=caught[1],
            caught=-caught[0],
            lost=-vindicated[1],
            right=vindicated[0],
        ),
        end,
    ]
