"""Three photo games for workshop trainers, logged to pandas."""

from importlib import import_module
from typing import TYPE_CHECKING

from facilitator.api import Workshop
from facilitator.errors import RuleError
from facilitator.games import registry
from facilitator.workshop.naming import read_names

__all__ = ["Deck", "RuleError", "Workshop", "analysis", "load", "read_names"]

registry.register_all()

if TYPE_CHECKING:
    from facilitator import analysis
    from facilitator.analysis.loading import load
    from facilitator.views.notebook import Deck
else:

    def __getattr__(name: str) -> object:
        # pandas loads on first use, so that the console's start does not wait for it.
        if name == "analysis":
            return import_module("facilitator.analysis")
        if name == "load":
            return import_module("facilitator.analysis.loading").load
        if name == "Deck":
            return import_module("facilitator.views.notebook").Deck
        raise AttributeError(f"module 'facilitator' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
