"""From the log to tables and charts. docs/numbers.md says what each number means.

`recall_accuracy`, `bluff_success` and `detection` turn `log.turns` into tables. `findings` has the
notebooks' answers, each with its sentences, numbers and chart. `pick_workshop` lists workshops.
"""

from facilitator.analysis import findings
from facilitator.analysis.picker import pick_workshop
from facilitator.analysis.rates import bluff_success, detection, recall_accuracy

__all__ = ["bluff_success", "detection", "findings", "pick_workshop", "recall_accuracy"]


def __dir__() -> list[str]:
    return __all__
