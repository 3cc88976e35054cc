"""From the log to tables and charts. docs/numbers.md says what each number means."""

from facilitator.analysis.rates import bluff_success, detection, recall_accuracy

__all__ = ["bluff_success", "detection", "recall_accuracy"]


def __dir__() -> list[str]:
    return __all__
