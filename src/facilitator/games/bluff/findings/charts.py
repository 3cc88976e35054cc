"""The charts that only Bluff and Challenge has."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from facilitator.analysis import charts
from facilitator.analysis.charts import CENTRED, SIZE, TRACK, frame, short
from facilitator.analysis.finding import Chart
from facilitator.language import _
from facilitator.palette import BLUFF, FALSE, INK, MUTED, PRIMARY, TRUE

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SERIES = ((TRUE, "o"), (FALSE, "^"), (BLUFF, "D"), (PRIMARY, "s"), (INK, "X"))


def race(scores: Mapping[str, Sequence[int]]) -> Chart:
    """Each player's score after every turn, named at the end of its line."""

    def draw(ax: "Axes") -> None:
        everything = [score for line in scores.values() for score in line]
        gap = max(max(everything) - min(everything), 4) / 11
        height = -float("inf")
        for place, (name, line) in sorted(enumerate(scores.items()), key=lambda p: p[1][1][-1]):
            colour, marker = SERIES[place % len(SERIES)]
            last = len(line) - 1
            moved = [t for t in range(1, last) if line[t] != line[t - 1]] + [last]
            # A hair's breadth apart, so that equal scores do not hide each other.
            apart = [score + (place - len(scores) / 2) * gap / 11 for score in line]
            ax.plot(apart, color=colour, lw=2.6, marker=marker, ms=9, markevery=moved)
            height = max(line[-1], height + gap)
            beside = ax.get_yaxis_transform()
            ax.plot(1.02, height, marker, color=colour, ms=9, transform=beside, clip_on=False)
            ax.text(1.045, height, short(name, 20), size=SIZE, va="center", transform=beside)
        ax.set_ylim(min(everything) - 0.5, max(*everything, height, 3) + 0.5)
        frame(ax, "left", "bottom")
        charts.count_axis(ax, _("Turn"))
        ax.locator_params(axis="y", integer=True)
        ax.set_ylabel(_("Points"), size=SIZE, color=MUTED)
        ax.grid(axis="y", color=TRACK)

    return Chart(draw, 5.0)


def break_even(doubted: Sequence[float], caught: Sequence[float], even: Sequence[float]) -> Chart:
    """The room's two shares, each from lowest to highest, against the line of equal worth.

    `even` has the share of caught bluffs on that line, with no truth doubted and with all.
    """

    def draw(ax: "Axes") -> None:
        ax.fill_between([0, 1], even, color=BLUFF, alpha=0.16, linewidth=0)
        keys = ax.plot([0, 1], even, color=BLUFF, linewidth=3, label=_("Both pay the same"))
        ax.text(0.36, 0.07, _("A bluff pays more"), size=SIZE, color=BLUFF, **CENTRED)
        ax.text(0.72, 0.6, _("A sure truth pays more"), size=SIZE, color=TRUE, **CENTRED)
        star: dict[str, Any] = {"color": INK, "ms": 24, "mec": "white", "clip_on": False}
        keys += ax.plot(doubted[1], caught[0], "*", label=_("This room"), zorder=5, **star)
        if max(doubted[1] - doubted[0], caught[1] - caught[0]) > 0.04:  # else the star covers it
            look: dict[str, Any] = {"fc": "none", "ec": MUTED, "hatch": "///", "lw": 2.5}
            look["label"] = _("With the unknown ones")
            band: Any = ax.fill_between(doubted, caught[0], caught[1], **look)
            keys.append(band)
        frame(ax, "left", "bottom")
        charts.percent_axis(ax, _("True statements that were challenged"))
        ax.set_ylim(0, 1)
        ax.set_yticks([0, 1 / 3, 2 / 3, 1], ["0%", "33%", "67%", "100%"])
        ax.set_ylabel(_("Bluffs that were caught"), size=SIZE, color=MUTED)
        charts.legend(ax, keys)

    return Chart(draw, 4.4)
