"""Time calls, in a process of their own when they might never return."""

import multiprocessing
import time

PEER_SECONDS = 5


def milliseconds(function, *arguments, repeats=1):
    """The quickest of so many calls, which leaves out what other programs cost."""
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        function(*arguments)
        times.append(time.perf_counter() - began)
    return 1000 * min(times)


def percentile(times, share):
    return sorted(times)[min(int(share * len(times)), len(times) - 1)]


class Stopwatch:
    """A worker process that is replaced when a call overruns. Such a call counts as the limit."""

    def __enter__(self):
        self._pool = multiprocessing.Pool(1)
        return self

    def __exit__(self, *_):
        self._pool.terminate()

    def milliseconds(self, function, *arguments, repeats=1):
        times = []
        for _ in range(repeats):
            try:
                call = self._pool.apply_async(milliseconds, (function, *arguments))
                times.append(call.get(PEER_SECONDS))
            except multiprocessing.TimeoutError:
                self._pool.terminate()
                self._pool = multiprocessing.Pool(1)
                return 1000 * PEER_SECONDS
        return min(times)
