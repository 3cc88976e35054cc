"""What a finding accepts in a notebook, and what it says when it is given something else."""

import inspect
from collections.abc import Callable
from functools import cache, wraps
from typing import Any, TypeVar

import pandas as pd

from facilitator.analysis.frames import Log, assemble, changed, frame_columns
from facilitator.errors import InputError
from facilitator.language import _

F = TypeVar("F", bound=Callable[..., Any])

_ENOUGH: dict[str, str] = {}  # by finding, the one frame that it needs


class WrongArgument(InputError, TypeError):
    pass


def needs_only(frame: str) -> Callable[[F], F]:
    """The finding also takes that frame, or some of its rows, in place of the log."""

    def mark(find: F) -> F:
        _ENOUGH[find.__name__] = frame
        return find

    return mark


@cache
def checked(find: Callable[..., Any]) -> Callable[..., Any]:
    signature = inspect.signature(find)

    @wraps(find)
    def public(*arguments: Any, **options: Any) -> Any:
        try:
            given = signature.bind(*arguments, **options)
        except TypeError as error:
            problem = _(
                "{finding} takes these arguments: {names}. Python says: {reason}.",
                finding=find.__name__,
                names=", ".join(signature.parameters),
                reason=error,
            )
            raise WrongArgument(problem) from None
        given.arguments["log"] = _as_log(given.arguments["log"], find.__name__)
        return find(*given.args, **given.kwargs)

    return public


def _as_log(given: object, finding: str) -> Log:
    if isinstance(given, Log):
        return given
    if (name := _ENOUGH.get(finding)) is None:
        problem = _(
            "{finding} needs a whole log, from load(...) or workshop.log. "
            "For a part of one, use log.where(table=2).",
            finding=finding,
        )
        raise WrongArgument(problem)
    if not isinstance(given, pd.DataFrame):
        raise WrongArgument(
            _("{finding} needs a log, or rows of log.{frame}.", finding=finding, frame=name)
        )
    if missing := [column for column in frame_columns()[name] if column not in given]:
        problem = _(
            "{finding} needs rows of log.{frame} with all their columns. "
            "These are missing: {columns}.",
            finding=finding,
            frame=name,
            columns=", ".join(missing),
        )
        raise WrongArgument(problem)
    rows = given.reset_index(drop=True)
    return changed(assemble([]), lambda each, empty: rows if each == name else empty)
