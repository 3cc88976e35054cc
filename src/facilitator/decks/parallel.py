"""Work on many photos at once without holding many in memory."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from facilitator.language import carried

Progress = Callable[[int, int], None]  # called with (done, total), on the caller's thread

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

# Pillow releases the interpreter lock while it decodes and resizes.
WORKERS = min(os.cpu_count() or 1, 6)


def in_order(
    work: Callable[[_Item], _Result], items: Iterable[_Item], workers: int = WORKERS
) -> Iterator[_Result]:
    """Like `map` on threads, but never more than a few results ahead of the caller."""
    pool = ThreadPoolExecutor(workers)
    waiting: deque[Future[_Result]] = deque()
    try:
        for item in items:
            waiting.append(pool.submit(carried(work), item))
            if len(waiting) > 2 * workers:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
