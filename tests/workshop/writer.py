"""Another process that plays on, and names each move once it is saved, as a screen would."""

import contextlib
import multiprocessing

from facilitator import RuleError, Workshop

# Where there is a fork server, the kit is imported once and not for each of 200 writers.
_forks = "forkserver" in multiprocessing.get_all_start_methods()
_processes = multiprocessing.get_context("forkserver" if _forks else "spawn")
if _forks:
    _processes.set_forkserver_preload([__name__])


class Writer:
    def __init__(self, path, name, moves):
        self.pipe, theirs = _processes.Pipe(duplex=False)
        self.process = _processes.Process(target=_play, args=(path, name, moves, theirs))
        self.process.start()
        theirs.close()

    def rest(self):
        """What it says from now until it ends."""
        said = []
        with contextlib.suppress(EOFError, OSError), self.pipe:
            while True:
                said.append(self.pipe.recv())
        self.process.join()
        return said


def _play(path, name, moves, pipe):
    game, number = Workshop.open(path).games[0], 0
    while number < moves:
        with contextlib.suppress(RuleError):
            game.play(truth=True, text=f"{name}-{number}")
            pipe.send(f"{name}-{number}")
            number += 1
