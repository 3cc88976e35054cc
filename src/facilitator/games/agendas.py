"""The agendas that come with the kit."""

from facilitator.language import N_
from facilitator.workshop.events.plans import Agenda, Step

_WELCOME = N_(
    "Open the projector window, and turn phones on if you use them. Say: “This is about how all of "
    "us see and remember. It is no test, and your manager gets no scores.”"
)
_FIRST_LOOK = N_(
    "Give no tips. Before the reveal, ask who is sure that they saw most of it. Stay longest on "
    "what nobody wrote down."
)
_SECOND_LOOK = N_(
    "A new photo, and the same time. Ask everyone to use the method that they have just chosen."
)
_LESSON = N_(
    "Ask those with long lists how they looked. Agree on one method, such as sweeping from left "
    "to right, or asking who, what and how many. Then name a place at work where it would help."
)
_BLUFF = N_(
    "Say: “Now you may lie. Can you tell a good memory from a confident voice?” Walk the room, "
    "and note one moment to bring up in the debrief."
)
_DEBRIEF = N_(
    "Feelings first, results second. Keep the last three minutes for the commitments and the "
    "rating: both stand on the first page of your report."
)

AGENDAS = [
    Agenda(
        N_("What did we miss?"),
        N_("An opener: the room sees how much it overlooks, and how much more it gets together."),
        (
            Step("talk", N_("Welcome"), 3, _WELCOME),
            Step("recall", N_("Write It Down"), 10, _FIRST_LOOK),
            Step("short-debrief", N_("Short debrief"), 7, _DEBRIEF),
        ),
    ),
    Agenda(
        N_("Look twice"),
        N_("People try, learn a way of looking, and try again. The report shows the change."),
        (
            Step("talk", N_("Welcome"), 3, _WELCOME),
            Step("recall", N_("Write It Down"), 10, _FIRST_LOOK),
            Step("talk", N_("A way of looking"), 8, _LESSON),
            Step("recall", N_("Write It Down, again"), 9, _SECOND_LOOK),
            Step("debrief", N_("Debrief"), 15, _DEBRIEF),
        ),
    ),
    Agenda(
        N_("Seeing, believing, checking"),
        N_("All three games: what we assume, what we overlook, and whom we believe."),
        (
            Step("talk", N_("Welcome"), 5, _WELCOME),
            Step(
                "party",
                N_("Picture Party"),
                15,
                N_("A warm-up. Anyone may choose only to vote. Ask once: “What did you go by?”"),
                options={"track": 5},
            ),
            Step("recall", N_("Write It Down"), 10, _FIRST_LOOK),
            Step("bluff", N_("Bluff and Challenge"), 15, _BLUFF, options={"limit_minutes": 10}),
            Step(
                "check",
                N_("Memory check"),
                5,
                N_("Do this before the photo comes back. Some of the statements are false."),
            ),
            Step(
                "details",
                N_("What did they notice?"),
                5,
                N_("Give the room a break. Meanwhile, name what was said if the photo has no key."),
            ),
            Step("talk", N_("A way of looking"), 8, _LESSON),
            Step("recall", N_("Write It Down, again"), 9, _SECOND_LOOK),
            Step("debrief", N_("Debrief"), 18, _DEBRIEF),
        ),
    ),
]
