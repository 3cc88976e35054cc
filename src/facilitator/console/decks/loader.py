"""Pictures that are made or fetched off to the side, so that a drawing never waits for long."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from facilitator.errors import KitError
from facilitator.language import carried


class Loader:
    def __init__(self, workers: int = 2) -> None:
        self._pool = ThreadPoolExecutor(workers)
        self._jobs: dict[Hashable, Future[bytes]] = {}
        self._awaited: set[Future[bytes]] = set()

    def get(self, key: Hashable, load: Callable[[], bytes]) -> bytes | None:
        """The picture; None while it is on its way; empty if it cannot be had."""
        if key not in self._jobs:
            self._jobs[key] = self._pool.submit(carried(load))
        job = self._jobs[key]
        if not job.done():
            self._awaited.add(job)
            return None
        try:
            return job.result()
        except KitError:
            return b""

    def has_news(self, patience: float = 0) -> bool:
        """Whether a picture has arrived since it was last asked for."""
        arrived, self._awaited = wait(self._awaited, patience)
        return bool(arrived)

    def forget_unfinished(self) -> None:
        """Make way for a new page, and let whatever failed be tried again."""
        for key, job in list(self._jobs.items()):
            if job.cancel() or (job.done() and job.exception()):
                del self._jobs[key]
        self._awaited.clear()

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
