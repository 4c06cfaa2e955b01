"""Heavy work that never blocks a page, with cancelling and fair turns between users."""

from gameviz.live.runner.job import POLL_SECONDS, Job
from gameviz.live.runner.processes import ProcessRunner, default_runner
from gameviz.live.runner.turns import Runner, WorkQueue

__all__ = ["POLL_SECONDS", "Job", "ProcessRunner", "Runner", "WorkQueue", "default_runner"]
