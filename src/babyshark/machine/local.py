"""This `Machine` is the user's own computer."""

import threading
from collections import defaultdict, deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path
from queue import LifoQueue
from typing import TypeVar

from ..languages.source import Source
from . import Item, Job, Program, Run, toolchain
from .confinement import can_confine
from .process import Workspace, never
from .tools import access_of
from .warm import Server

Done = TypeVar("Done")
WAKE_SECONDS = 0.1  # on Windows, an endless wait would ignore Ctrl-C
MOST_THREADS = 1024  # far more than is ever used, so that no work waits for a thread


class LocalMachine:
    """Runs `workers` jobs of a batch at once. Leaving it ends all that it still runs, and removes its files."""

    def __init__(self, workers: int, is_abandoned: Callable[[], object] = never, *, unconfined: bool = False) -> None:
        self.workers, self._closed = workers, threading.Event()
        is_confined = not unconfined and can_confine()
        self._workspace = Workspace(lambda: self._closed.is_set() or is_abandoned(), is_confined=is_confined)
        self._threads = ThreadPoolExecutor(MOST_THREADS)
        self._idle_servers: dict[Path, LifoQueue[Server | None]] = defaultdict(self._no_servers_yet)
        self._fresh_only: set[Path] = set()  # the programs that cannot be run warm, by their folders

    def __enter__(self) -> "LocalMachine":
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self._closed.set()
            self._threads.shutdown()
            for idle in self._idle_servers.values():
                for server in filter(None, idle.queue):
                    server.close()
        finally:
            self._workspace.close()

    def build(self, source: Source) -> Program:
        return toolchain.build(source, self._workspace)

    def check(self, program: Program) -> None:
        toolchain.check_disk(program.command[0], self._workspace)
        if program.source:
            toolchain.check_tools(program.source, self._workspace)

    def begin(self, work: Callable[[], Item]) -> Callable[[], Item]:
        return partial(_result, self._threads.submit(work))

    def run(self, program: Program, jobs: Iterable[Job], *, warm: bool = False) -> Generator[Run, None, None]:
        idle, dropped = self._idle_servers[program.folder], threading.Event()

        def run_one(job: Job) -> Run:
            is_warm = warm and program.warm_command and program.folder not in self._fresh_only
            run = self._run_warm(program, job, idle) if is_warm else None
            return run or self._workspace.run(program.command, job, access_of(program), program.run_in, dropped.is_set)

        try:
            yield from _in_order(self._threads, run_one, jobs, self.workers)
        finally:
            dropped.set()

    def _run_warm(self, program: Program, job: Job, idle: "LifoQueue[Server | None]") -> Run | None:
        """Lets a run finish even if it is no longer wanted, which costs less than a new server."""
        server = idle.get()
        try:
            server = server or Server(program, self._workspace)
            run = server.run(job) if server.is_ready else None
        finally:
            idle.put(server if server and server.is_ready else None)
        if not run:
            self._fresh_only.add(program.folder)
        return run

    def _no_servers_yet(self) -> "LifoQueue[Server | None]":
        """Returns a pool with an empty place for each worker. A server is started when its place is first taken."""
        places: LifoQueue[Server | None] = LifoQueue()
        places.queue += [None] * self.workers
        return places


def on_separate_machines(
    work: Callable[[Item, LocalMachine], Done], items: list[Item], workers: int, *, unconfined: bool
) -> Generator[Done, None, None]:
    """Yields the results in order. It works on several items at once, since no one program keeps every core busy."""
    abandoned = threading.Event()

    def run_one(item: Item) -> Done:
        with LocalMachine(max(1, workers // len(items)), abandoned.is_set, unconfined=unconfined) as machine:
            return work(item, machine)

    with ThreadPoolExecutor(workers) as threads:
        try:
            yield from _in_order(threads, run_one, items, workers)
        finally:
            abandoned.set()


def _in_order(
    threads: ThreadPoolExecutor, work: Callable[[Item], Done], items: Iterable[Item], most: int
) -> Generator[Done, None, None]:
    started: deque[Future[Done]] = deque()
    running: set[Future[Done]] = set()
    for item in items:
        started.append(threads.submit(work, item))
        running.add(started[-1])
        while len(running) >= most:
            running = wait(running, WAKE_SECONDS, FIRST_COMPLETED).not_done
        while started and started[0].done():
            yield started.popleft().result()
    yield from map(_result, started)


def _result(work: Future[Done]) -> Done:
    while wait([work], WAKE_SECONDS).not_done:
        pass
    return work.result()
