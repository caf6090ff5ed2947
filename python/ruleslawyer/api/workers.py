"""Shares a long list of independent jobs among the cores, and gives the results in order."""

import math
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, TypeAlias, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Job = TypeVar("Job")
Result = TypeVar("Result")
Work: TypeAlias = Callable[[Sequence[Job]], list[Result]]
_MOST_PROCESSES = 8
_JOBS_WORTH_A_PROCESS = 8


def processes_for(jobs: int) -> int:
    """Only a fork inherits what is loaded already, and only on Linux, with no other thread, is that safe."""
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    return max(min(len(os.sched_getaffinity(0)), _MOST_PROCESSES, jobs // _JOBS_WORTH_A_PROCESS), 1)


def even_batches(jobs: Sequence[Job], processes: int, largest: int) -> list[Sequence[Job]]:
    """As few as give each process the same number, so that all finish together."""
    count = processes * math.ceil(len(jobs) / (processes * largest))
    return [jobs[len(jobs) * number // count : len(jobs) * (number + 1) // count] for number in range(count)]


def shared_out(
    batches: Sequence[Sequence[Job]],
    processes: int,
    work: Work[Job, Result],
    start_worker: Callable[[], Work[Job, Result]],
) -> Iterator[Result]:
    """This process and its forks take the batches in turn. A fork first calls `start_worker`, to open its own files.

    What a fork fails to deliver is done here, so that an error is raised as it would be without forks.
    """
    import multiprocessing  # Only a long list pays for the import.

    context = multiprocessing.get_context("fork")
    readers: list[Connection] = []
    workers = []
    try:
        for turn in range(1, processes):
            reader, writer = context.Pipe(duplex=False)
            readers.append(reader)
            share = batches[turn::processes]
            worker = context.Process(target=_serve, args=(share, start_worker, writer, readers), daemon=True)
            with writer, suppress(OSError):
                worker.start()
                workers.append(worker)
        for number, batch in enumerate(batches):
            turn = number % processes
            results: list[Result] | None = _received(readers[turn - 1]) if turn else None
            yield from work(batch) if results is None else results
    finally:
        for worker in workers:
            worker.kill()
            worker.join()
        for reader in readers:
            reader.close()


def _serve(
    batches: Sequence[Sequence[Job]],
    start_worker: Callable[[], Work[Job, Result]],
    writer: "Connection",
    readers: Sequence["Connection"],
) -> None:
    for reader in readers:  # With these closed, sending fails once the parent is gone, and no fork outlives it long.
        reader.close()
    with suppress(Exception, KeyboardInterrupt):  # The parent meets the same, and reports it once.
        work = start_worker()
        for batch in batches:
            writer.send(work(batch))


def _received(reader: "Connection") -> "list[Result] | None":
    try:
        results: list[Result] = reader.recv()
    except (EOFError, OSError):
        return None
    return results
