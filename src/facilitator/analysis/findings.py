"""The questions that the notebooks, the console and the report ask of a log, from every game.

Each takes a log and returns a `Finding`: `.text`, `.claims`, `.table` and `.plot(ax=None)`.
"""

from typing import Any

from facilitator.analysis.arguments import checked
from facilitator.analysis.part import FindingsPart


def __getattr__(name: str) -> Any:
    if not name.startswith("_") and name in (found := FindingsPart.offered("findings")):
        return checked(found[name])
    if name == "__all__":
        return __dir__()
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted(FindingsPart.offered("findings"))
