"""The debrief's slides about Bluff and Challenge."""

from collections.abc import Iterator

from facilitator.analysis.debrief import (
    LEARNED,
    Debrief,
    DebriefPart,
    Slide,
    bar_fields,
    missed_slides,
    slide,
)
from facilitator.analysis.detail_slides import ON_PAPER
from facilitator.analysis.marking import legend_for, statuses_of
from facilitator.analysis.mentions import caveats
from facilitator.analysis.wording import is_range, k_of_n, rate_bar, records, sentences
from facilitator.games.bluff.findings import bluffing, details, memory, rates
from facilitator.games.bluff.talking_points import talking_points
from facilitator.language import N_, _


class BluffDebrief(DebriefPart):
    feelings = (
        N_("When did your pulse go up?"),
        N_("Speaking, bluffing, doubting or being doubted?"),
    )
    at_work = (
        N_("Where do you accept a confident statement unchecked?"),
        N_("What does it cost to say “Challenge!” in your team?"),
    )
    what_if = (
        N_("What if a wrong challenge cost nothing?"),
        N_("What if you could take notes, or pool what you saw?"),
    )

    def results(self, debrief: Debrief) -> Iterator[Slide]:
        for slides in (_counts, _photos, talking_points, _check, _payoff):
            yield from slides(debrief)

    def highlights(self, debrief: Debrief) -> Iterator[Slide]:
        yield from talking_points(debrief)
        yield from missed_slides(debrief)
        yield from _counts(debrief)


def _counts(debrief: Debrief) -> Iterator[Slide]:
    if (said := rates.statements(debrief.log.turns)).empty:
        return
    (recall,), (bluffs,) = records(rates.recall_accuracy(said)), records(rates.bluff_success(said))
    bars = [
        rate_bar(_("Honest statements that were true"), recall),
        rate_bar(_("Bluffs that got through"), bluffs),
    ]
    lack = "" if bluffs["n"] or is_range(bluffs) else _(bluffing.NO_BLUFF)
    ask = _("Is that more or less than you expected?")
    yield slide("counts", _("What was said"), lack, ask=ask, **bar_fields(bars, "true", "bluff"))
    (heard,) = records(rates.detection(said))
    bars = bluffing.challenge_bars(
        heard, _("False statements caught"), _("True statements doubted")
    )
    if (fields := bar_fields(bars, "false", "true"))["bars"]:
        ask = _("What did you go by when you decided to challenge, or not to?")
        yield slide("challenges", _("What was challenged"), ask=ask, **fields)


def _photos(debrief: Debrief) -> Iterator[Slide]:
    for photo_id in filter(debrief.photo, details.photo_labels(debrief.log)):
        tally, marks = details.marked(debrief.log, photo_id)
        on_paper = photo_id in debrief.incomplete
        unproven = ("untagged", "unmentioned") if on_paper else ("untagged",)
        marks = [mark for mark in marks if mark.status not in unproven]
        named = int((tally["mentioned"] > 0).sum())
        title = _("{count} details came up", count=k_of_n(named, len(tally)))
        yield slide(
            f"photo-{photo_id}",
            title if named else _("The photo again"),
            marks=[mark._asdict() for mark in marks],
            legend=legend_for(statuses_of(marks)),
            small_print=sentences(caveats(debrief.log, [photo_id]), on_paper and _(ON_PAPER)),
            ask=_("What do you see now that you did not see then?"),
            **debrief.photo(photo_id),
        )


def _check(debrief: Debrief) -> Iterator[Slide]:
    if not (checks := debrief.log.memory_checks).empty:
        bars = memory.memory_bars(checks, _("Yes to true statements"), _("Yes to false ones"))
        words = _("The memory check"), memory.against_chance(checks)
        ask = _("How sure were you? Did being sure go with being right?")
        yield slide("check", *words, ask=ask, **bar_fields(bars, "true", "false"))


def _payoff(debrief: Debrief) -> Iterator[Slide]:
    text = bluffing.payoff(debrief.log).text
    for verdict in filter(text.startswith, map(_, bluffing.VERDICTS)):
        ask = _("What does your workplace pay for: being right, or sounding sure?")
        reasons = text.removeprefix(verdict).strip()
        yield slide("payoff", verdict.rstrip("."), reasons, step=LEARNED, ask=ask)


PART = BluffDebrief
