"""Turns, cancelling and dead workers, first with workers that the test steps, then real ones."""

import os
import time
from concurrent.futures import BrokenExecutor, Future, wait
from functools import partial
from threading import Event

import psutil
import pytest

from gameviz import GamevizError
from gameviz.analysis import pool
from gameviz.analysis.playouts import Progress
from gameviz.live.runner import ProcessRunner, Runner
from gameviz.record.examples import example_files
from gameviz.record.formats.files import loads


class Puppet:
    call = outcome = None
    killed = False

    def run(self, call):
        self.call, self.outcome = call, Future()
        return self.outcome

    def kill(self):
        self.killed = True


class Stepped(Runner):
    """Each task is `str(name)`, and ends when the test says so."""

    def __init__(self, places):
        super().__init__(places)
        self.workers, self.timers = [], []

    def new_worker(self):
        self.workers.append(Puppet())
        return self.workers[-1]

    def drive(self, job):
        pass

    def call_later(self, seconds, call):
        self.timers.append(call)

    @property
    def running(self):
        return {w.call(): w for w in self.workers if not w.killed and not w.outcome.done()}

    def finish(self, name):
        self.running[name].outcome.set_result(name)

    def crash(self, name):
        self.running[name].outcome.set_exception(BrokenExecutor())


def flood(submit, name, count=9):
    return [submit(str, f"{name}{number}") for number in range(count)]


def test_a_bots_move_starts_at_once_behind_any_number_of_exports_and_a_review():
    runner = Stepped(2)
    for user in "abcd":
        flood(runner.queue(user).submit_long, f"export {user}")
    flood(runner.queue("a").submit, "review")
    move = runner.queue("a").submit(str, "move")
    runner.finish("move")
    assert move.result(0) == "move"
    assert len(runner.workers) == 6


def test_one_users_tabs_cannot_take_every_place_for_exports():
    runner = Stepped(2)
    for tab in range(5):
        runner.queue("a").submit_long(str, f"a{tab}")
    runner.queue("b").submit_long(str, "b")
    assert set(runner.running) == {"a0", "a1", "b"}


def test_users_take_turns_however_many_tabs_and_tasks_they_have():
    runner, order = Stepped(1), []
    for tab in "xyz":
        flood(runner.queue("a").submit, f"a{tab}")
    flood(runner.queue("b").submit, "b")
    flood(runner.queue("c").submit, "c")
    for _ in range(14):
        for name in runner.running:
            runner.finish(name)
            order.append(name)
    users = [name[0] for name in order[2:20]]
    assert [users.count(user) for user in "abc"] == [6, 6, 6]
    assert {name[1] for name in order if name[0] == "a"} == set("xyz")


def test_closing_a_queue_stops_its_work_and_nobody_elses():
    runner = Stepped(1)
    gone, other = runner.queue("a"), runner.queue("a")
    futures = flood(gone.submit_long, "export") + flood(gone.submit, "batch")
    other.submit_long(str, "next")
    gone.close()
    assert set(runner.running) == {"batch0", "next"}
    (grace,) = runner.timers
    grace()
    assert set(runner.running) == {"next"}
    futures.append(gone.submit(str, "late"))
    assert not wait(futures, 0).not_done
    assert all(future.cancelled() for future in futures)


def test_a_cancelled_short_task_that_ends_in_time_keeps_its_worker():
    runner = Stepped(1)
    queue = runner.queue("a")
    assert queue.submit(str, "old").cancel()
    runner.finish("old")
    queue.submit(str, "new")
    runner.timers[0]()
    assert list(runner.running) == ["new"]
    assert len(runner.workers) == 1


def test_a_dead_worker_costs_one_retry_and_then_an_error():
    runner = Stepped(2)
    lucky, doomed = flood(runner.queue("a").submit, "task", 2)
    runner.crash("task0")
    runner.crash("task1")
    runner.finish("task0")
    runner.crash("task1")
    assert lucky.result(0) == "task0"
    with pytest.raises(GamevizError, match="stopped twice"):
        doomed.result(0)
    assert not runner.running


@pytest.fixture
def queue():
    runner = ProcessRunner(1)
    yield runner.queue("a")
    runner.close()


def test_a_real_worker_is_retried_when_it_dies_and_killed_when_its_queue_closes(queue, tmp_path):
    def die(times):
        with open(tmp_path / f"deaths{times}", "a") as deaths:
            survive = deaths.tell() == times
            deaths.write("x")
        return os.getpid() if survive else os._exit(1)

    with pytest.raises(GamevizError, match="stopped twice"):
        queue.submit(die, 2).result(60)
    worker = psutil.Process(queue.submit(die, 1).result(60))
    with pytest.raises(ZeroDivisionError):
        queue.submit(divmod, 1, 0).result(60)
    queue.submit_long(time.sleep, 600)
    queue.close()
    worker.wait(60)


def test_a_job_ends_with_its_queue(queue):
    begun, ended = Event(), Event()

    def steps():
        try:
            yield Progress(0.5, "half")
            begun.set()
            yield from pool.in_order(queue, [partial(time.sleep, 600)])
        finally:
            ended.set()

    job = queue.follow(steps())
    assert begun.wait(60)
    queue.close()
    assert ended.wait(60)
    assert (job.running, job.done, job.result, job.error) == (False, 0.5, "half", "")


def test_loading_in_this_process_stops_when_its_queue_closes(queue):
    begun, ended, text = Event(), Event(), example_files()["quebec"].read_bytes()

    def load_for_ever():
        try:
            while loads(text):
                begun.set()
        finally:
            ended.set()

    endless = queue.submit_here(load_for_ever)
    assert begun.wait(60)
    assert queue.submit_here(loads, text).result(60).game.id == "quebec"
    with pytest.raises(GamevizError, match="not a text file"):
        queue.submit_here(loads, b"\x89PNG\0").result(60)
    queue.close()
    assert ended.wait(60) and endless.cancelled()
