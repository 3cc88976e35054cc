"""The public `Workshop`: what every workshop can do, and a way to start each game."""

from typing import TYPE_CHECKING, Any

from facilitator.games.bluff.api import StartsBluff
from facilitator.games.party.api import StartsParty
from facilitator.games.recall.api import StartsRecall
from facilitator.workshop.api import newest
from facilitator.workshop.ledger import Ledger

if TYPE_CHECKING:
    from ipywidgets import HTML

    from facilitator.analysis.frames import Log
    from facilitator.console.watching import Watch, What


class Workshop(StartsBluff, StartsParty, StartsRecall):
    """One workshop, kept in one file. Every move is on disk before its call returns."""

    def __init__(self, ledger: Ledger) -> None:
        super().__init__(ledger)
        self._watches: list[Watch] = []

    @property
    def log(self) -> "Log":
        """As `load` of its file, at this moment."""
        from facilitator.analysis.loading import load  # pandas loads on first use

        return load(self._ledger.path)

    def watch(self, what: "What" = "turns", **options: Any) -> "HTML":
        """A widget that follows the game, wherever it is played, until the workshop is closed.

        `what` is a frame's name, with `options` as for `log.where`; or a finding with its options,
        or your own function from a log to a DataFrame.
        """
        from facilitator.console.watching import Watch

        self._watches.append(Watch(lambda: self._ledger.path, what, options))
        return self._watches[-1].widget

    def close(self) -> None:
        while self._watches:
            self._watches.pop().finish()
        super().close()

    def _repr_html_(self) -> str:
        from facilitator.views import notebook

        newest(self._ledger)
        return notebook.of_workshop(self._ledger)
