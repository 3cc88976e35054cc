"""A game of the public interface, as a notebook shows it."""

from facilitator.workshop.api import GameHandle


class ShownHandle(GameHandle):
    def _repr_html_(self) -> str:
        from facilitator.views import notebook  # brings Jinja and Pillow

        return notebook.of_game(self._ledger, self._game)
