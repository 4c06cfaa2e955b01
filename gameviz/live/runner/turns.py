"""Who gets a worker next, and how work is cancelled. This is the same for every host."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, InvalidStateError
from concurrent.futures import wait as wait_for_all
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from threading import RLock
from typing import Any, ParamSpec, Protocol, TypeVar

from gameviz.analysis.playouts import Progress
from gameviz.engine.errors import GamevizError
from gameviz.live.runner.job import Job

P = ParamSpec("P")
T = TypeVar("T")

# A cancelled short task may run on for this long, since a new worker costs about as much.
GRACE_SECONDS = 1.0
WORKER_DIED = (
    "The process that did this work was stopped twice, perhaps for lack of memory. "
    "Your game is as it was."
)


class Worker(Protocol):
    """Something that does one task at a time, such as a process."""

    def run(self, call: Callable[[], T]) -> Future[T]:
        """Start a task. If the worker dies, the future fails with `BrokenExecutor`."""

    def kill(self) -> None:
        """End the worker at once. It is not used again."""


@dataclass(eq=False)
class Task:
    """One call, from when it is submitted until its worker is free again."""

    queue: WorkQueue
    call: Callable[[], Any]
    long: bool
    # It stays pending until the end, so that it can be cancelled while the call runs.
    future: Future[Any] = field(default_factory=Future)
    retried: bool = False


def carry_out(task: Task) -> None:
    """Do a task in the calling thread, and give its future the result or the error."""
    with suppress(InvalidStateError):  # It has been cancelled.
        try:
            if not task.future.cancelled():
                task.future.set_result(task.call())
        except Exception as error:
            task.future.set_exception(error)


class WorkQueue(Executor):
    """The heavy work of one page or match. Pass it as `executor=` to the analysis functions."""

    def __init__(self, runner: Runner, user: str) -> None:
        self.runner = runner
        self.user = user
        self.may_block = runner.may_block
        self.closed = False
        # When this queue last had a task started, by the runner's count.
        self.turn = 0
        self._futures: set[Future[Any]] = set()
        self._jobs: list[Job[Any]] = []

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """Run a task of a second or so in a worker: a bot's move, or a batch of playouts."""
        return self._add(Task(self, partial(fn, *args, **kwargs), long=False))

    def submit_long(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """Run a task that may take minutes, such as an export. Short ones never wait for it."""
        return self._add(Task(self, partial(fn, *args, **kwargs), long=True))

    def submit_here(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """Run a task in this process's spare time, for objects too large to send to a worker.

        Its loops must call `give_way`, as loading and writing a game do. It may run in another
        thread, so it must change nothing that a page is using.
        """
        task = Task(self, partial(fn, *args, **kwargs), long=True)
        self._hold(task.future)
        self.runner.run_here(task)
        return task.future

    def follow(self, steps: Iterator[Progress[T]], result: T | None = None) -> Job[T]:
        """Keep up with an analysis that has this queue as its executor."""
        job = Job(steps, result)
        self._jobs = [*(other for other in self._jobs if other.running), job]
        if self.closed:
            job.cancel()
        self.runner.drive(job)
        return job

    def close(self) -> None:
        """Cancel all of this queue's work, running or not, and any that is submitted later."""
        self.closed = True
        for job in self._jobs:
            job.cancel()
        for future in self._futures.copy():
            future.cancel()

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        if wait and not cancel_futures:
            wait_for_all(self._futures.copy())
        self.close()

    def _add(self, task: Task) -> Future[Any]:
        self._hold(task.future)
        self.runner.add(task)
        return task.future

    def _hold(self, future: Future[Any]) -> None:
        self._futures.add(future)
        future.add_done_callback(self._release)
        if self.closed:
            future.cancel()

    def _release(self, future: Future[Any]) -> None:
        self._futures.discard(future)
        if future.cancelled():
            future.set_running_or_notify_cancel()  # This wakes `concurrent.futures.wait`.


class Runner(ABC):
    """Shares workers fairly, first between users and then between each user's queues.

    Short and long tasks each have `places` workers, so neither kind waits for the other. Each
    kind has one more in reserve for whoever has nothing running. A host supplies the workers.
    """

    # Whether a job may wait for a task's result. Without threads, it pauses instead.
    may_block = True
    grace_seconds = GRACE_SECONDS

    def __init__(self, places: int) -> None:
        self.places = places
        self._lock = RLock()
        self._waiting: list[Task] = []
        self._running: dict[Task, Worker] = {}
        self._idle: list[Worker] = []
        self._clock = count(1)
        self._turns: Counter[str] = Counter()

    def queue(self, user: str) -> WorkQueue:
        """A new queue, whose turns count as this user's."""
        return WorkQueue(self, user)

    def close(self) -> None:
        """Cancel all work and end the workers."""
        with self._lock:
            tasks = [*self._waiting, *self._running]
            workers = [*self._running.values(), *self._idle]
            self._waiting, self._running, self._idle = [], {}, []
        for task in tasks:
            task.queue.close()
        for worker in workers:
            worker.kill()

    # What a host supplies

    @abstractmethod
    def new_worker(self) -> Worker:
        """Make a worker, without waiting for it to start."""

    @abstractmethod
    def drive(self, job: Job[Any]) -> None:
        """See that `job.advance` is called until it returns False, without blocking."""

    @abstractmethod
    def call_later(self, seconds: float, call: Callable[[], None]) -> None:
        """Call a function after a while, from any thread."""

    def run_here(self, task: Task) -> None:
        """Do a task in this process. A host that has threads does so without blocking."""
        carry_out(task)

    # Taking turns

    def add(self, task: Task) -> None:
        """Give a queue's task to a worker when its turn comes."""
        with self._lock:
            self._waiting.append(task)
        task.future.add_done_callback(lambda _: self._withdraw(task))
        self._start_tasks()

    def _start_tasks(self) -> None:
        while True:
            with self._lock:
                task = self._next_task(long=False) or self._next_task(long=True)
                if task is None:
                    return
                self._waiting.remove(task)
                self._turns[task.queue.user] = task.queue.turn = next(self._clock)
                worker = self._idle.pop() if self._idle else self.new_worker()
                self._running[task] = worker
                outcome = worker.run(task.call)
            outcome.add_done_callback(partial(self._finish, task, worker))

    def _next_task(self, long: bool) -> Task | None:
        busy = [task.queue for task in self._running if task.long == long]
        if len(busy) > self.places:
            return None
        users = Counter(queue.user for queue in busy)
        tasks = [task for task in self._waiting if task.long == long and not task.queue.closed]
        if len(busy) == self.places:
            # One user's tabs may share the reserve for short tasks, which soon give it back.
            tasks = [t for t in tasks if not (users[t.queue.user] if long else t.queue in busy)]

        def claim(task: Task) -> tuple[int, ...]:
            queue = task.queue
            return users[queue.user], self._turns[queue.user], busy.count(queue), queue.turn

        return min(tasks, key=claim, default=None)

    def _finish(self, task: Task, worker: Worker, outcome: Future[Any]) -> None:
        error = outcome.exception()
        died = isinstance(error, BrokenExecutor)
        with self._lock:
            if self._running.get(task) is not worker:
                return  # The worker was killed on purpose.
            del self._running[task]
            retry = died and not task.retried and not task.future.cancelled()
            if retry:
                task.retried = True
                self._waiting.insert(0, task)
            if died:
                # Whatever ended this one may have ended those that were resting, too.
                suspects, self._idle = [worker, *self._idle], []
            else:
                suspects = []
                self._idle.append(worker)
        for suspect in suspects:
            suspect.kill()
        with suppress(InvalidStateError):  # It has been cancelled.
            if error is None:
                task.future.set_result(outcome.result())
            elif not retry:
                task.future.set_exception(GamevizError(WORKER_DIED) if died else error)
        self._start_tasks()

    def _withdraw(self, task: Task) -> None:
        with self._lock:
            if task in self._waiting:
                self._waiting.remove(task)
            running = task in self._running
        if running and task.long:
            self._stop(task)
        elif running:
            self.call_later(self.grace_seconds, partial(self._stop, task))

    def _stop(self, task: Task) -> None:
        with self._lock:
            worker = self._running.pop(task, None)
        if worker:
            worker.kill()
            self._start_tasks()
