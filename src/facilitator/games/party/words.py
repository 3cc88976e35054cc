"""The words of Picture Party, the same on every screen and on paper."""

from facilitator.language import N_, _, ngettext

TIES = {
    "voters": N_("In a tie, everyone who voted for one of the tied players moves."),
    "leaders": N_("In a tie, the tied players themselves move."),
    "nobody": N_("In a tie, nobody moves."),
}
PROMPTS = (
    N_("What in the picture decided your vote?"),
    N_("Whose vote surprised you? Ask them what they saw."),
    N_("If you got votes: does the picture feel like you? You may pass."),
    N_("Did you vote for what you thought, or for what you thought the others would?"),
    N_("Which other player could this picture fit, and why?"),
    N_("What have you just learned about someone at this table?"),
)
PRIVACY = N_(
    "Your name and your votes are saved on the trainer’s laptop. The client’s report never shows "
    "who was matched to which photo. If you would rather not be voted for, say so: you can still "
    "vote and win."
)


def how_to_play(track: int, ties: str) -> list[str]:
    scoring = _(
        "All votes are shown together. If you voted for the most-voted player, move one space. "
        "Getting votes earns nothing."
    )
    return [
        _("One of you draws a card with a photo on each side, and picks the side to show."),
        _(
            "In silence and in secret, vote for the player whom the picture fits best. "
            "You may vote for yourself, or not at all."
        ),
        f"{scoring} {_(TIES[ties])}",
        _("Talk about it, and be kind: say what you saw in the picture."),
        ngettext(
            "The first pawn to go {n} space to FINISH wins.",
            "The first pawn to go {n} spaces to FINISH wins.",
            track,
        ),
    ]
