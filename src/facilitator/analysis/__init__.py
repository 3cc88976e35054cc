"""From the log to tables and charts. docs/numbers.md says what each number means.

The games' rates, such as `recall_accuracy`, turn a frame into a table. `findings` has the
notebooks' answers, each with its sentences, numbers and chart. `pick_workshop` lists workshops.
"""

from importlib.util import find_spec
from typing import Any

from facilitator.analysis import findings as findings
from facilitator.analysis.part import FindingsPart
from facilitator.analysis.picker import pick_workshop as pick_workshop


def __getattr__(name: str) -> Any:
    # Importing a module of this package asks here first, perhaps while a game is still loading.
    if not find_spec(f"{__name__}.{name}") and name in (rates := FindingsPart.offered("rates")):
        return rates[name]
    if name == "__all__":
        return __dir__()
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted(["findings", "pick_workshop", *FindingsPart.offered("rates")])
