"""The debrief's slides about Picture Party."""

from collections.abc import Iterator

from facilitator.analysis.debrief import Debrief, DebriefPart, Slide, bar_fields, slide
from facilitator.analysis.wording import Bar, percent, records, share_bar
from facilitator.games.party.findings import pairs
from facilitator.language import N_, _


class PartyDebrief(DebriefPart):
    feelings = N_("How did it feel to be chosen, or not?"), N_("Share only what you want to.")
    at_work = (
        N_("Where do you say what you expect the others to say?"),
        N_("Think of a meeting in the last month."),
    )
    what_if = (
        N_("What if you scored for a vote that nobody else cast?"),
        N_("What if the votes were given aloud, one by one?"),
    )

    def results(self, debrief: Debrief) -> Iterator[Slide]:
        for row in records(pairs(debrief.log.votes).query("pairs > 0")):
            agreed = share_bar(_("Pairs of voters who agreed"), row["agreeing"], row["pairs"])
            chance = Bar(
                _("If everyone had voted at random"), percent(row["chance"]), row["chance"]
            )
            yield slide(
                "agreement",
                _("How alike were your votes?"),
                _("The game pays for guessing the majority. It says nothing of who anyone is."),
                ask=_("Did you vote for your own view, or for the one you expected?"),
                **bar_fields([agreed, chance], "primary", "chance"),
            )


PART = PartyDebrief
